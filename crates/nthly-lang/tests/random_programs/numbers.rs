//! The naive interpreter's bits, digits, matrices and searches.

use crate::naive::{Expr, Naive, expr};

type Matrix = Vec<Vec<i64>>;

fn product(left: &Matrix, right: &Matrix) -> Matrix {
    let cell =
        |row: &[i64], col: usize| row.iter().zip(right).map(|(own, other)| own * other[col]).sum();
    left.iter().map(|row| (0..right[0].len()).map(|col| cell(row, col)).collect()).collect()
}

type Relation = fn(&i64, &i64) -> bool;

/// A side of a comparison: as it is written, and its value at `d`.
type Side = (String, Box<dyn Fn(i64) -> i64>);

impl Naive {
    pub(crate) fn number_query(&mut self, depth: u32) -> Expr<i64> {
        let (Expr { source: left, value: a }, Expr { source: right, value: b }) =
            (self.integer(depth), self.integer(depth));
        let (small, base) = (self.rng.u32(..7), self.rng.i64(2..12));
        match self.rng.u32(..8) {
            0 => expr(format!("({left} & {right} | {small})"), a & b | i64::from(small)),
            1 => expr(format!("xor({left} << {small}, {right} >> {small})"), a << small ^ b >> small),
            2 => expr(format!("(({left} << 70 | 1) & ({right} << 70)) >> 70"), a & b),
            3 => expr(format!("gcd({left}, {right})"), (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0)),
            4 => expr(format!("pow({left}, {small}, {base})"), (0..small).fold(1, |power, _| (power * a).rem_euclid(base))),
            5 => {
                let digits = std::iter::successors(Some(a.abs()), |rest| Some(rest / base)).take_while(|rest| *rest > 0);
                let digits: Vec<_> = digits.map(|rest| rest % base).collect();
                let weighed = digits.iter().enumerate().map(|(place, digit)| (place as i64 + 1) * (digit + 1));
                let padding = (digits.len() as i64 + 1..=i64::from(small)).sum::<i64>();
                let source = format!("sum(i * (x + 1) for i, x in enumerate(reverse(digits(abs({left}), {base}, {small})), 1))");
                expr(source, weighed.sum::<i64>() + padding)
            }
            6 => {
                let ones = (a % 50..a % 50 + 9 * base).map(|n| n.to_string().matches('1').count() as i64);
                expr(format!("count(join(range({0}, {0} + 9 * {base})), \"1\")", a % 50), ones.sum())
            }
            _ => expr(format!("sum(range({}, {}, -{base}))", a % 90, b % 90), (b % 90 + 1..=a % 90).rev().step_by(base as usize).sum()),
        }
        .in_brackets()
    }

    fn matrix(&mut self, rows: usize, cols: usize) -> Expr<Matrix> {
        let value: Matrix =
            (0..rows).map(|_| (0..cols).map(|_| self.rng.i64(-3..4)).collect()).collect();
        expr(format!("grid({value:?})"), value)
    }

    pub(crate) fn matrix_query(&mut self) -> Expr<i64> {
        let [rows, inner, cols] = [(); 3].map(|()| self.rng.usize(1..4));
        let (left, right, square) =
            (self.matrix(rows, inner), self.matrix(inner, cols), self.matrix(rows, rows));
        let (made, cells) =
            (format!("({} @ {})", left.source, right.source), product(&left.value, &right.value));
        let (row, col, power) = (self.rng.usize(..rows), self.rng.usize(..cols), self.rng.u32(..6));
        match self.rng.u32(..5) {
            0 => expr(format!("transpose({made})[{col}][{row}]"), cells[row][col]),
            1 => expr(format!("sum(reverse({made})[{row}])"), cells[rows - 1 - row].iter().sum()),
            2 => expr(
                format!("max({made}[:, {col}])"),
                cells.iter().map(|row| row[col]).max().unwrap(),
            ),
            3 => expr(
                format!("(sum({made}) - min({made}))"),
                cells.concat().iter().sum::<i64>() - cells.concat().iter().min().unwrap(),
            ),
            _ => {
                let identity = (0..rows)
                    .map(|row| (0..rows).map(|col| i64::from(row == col)).collect())
                    .collect();
                let value = (0..power).fold(identity, |so_far, _| product(&so_far, &square.value));
                expr(
                    format!("pow({}, {power}, 7)[{row}, 0]", square.source),
                    value[row][0].rem_euclid(7),
                )
            }
        }
    }

    fn side(&mut self, depth: u32) -> Side {
        let (constant, divisor) = (self.rng.i64(-40..200), [2, 3, 7, 50, -5][self.rng.usize(..5)]);
        let Some(below) = depth.checked_sub(1) else {
            return match self.rng.u32(..4) {
                0 => (format!("({constant})"), Box::new(move |_| constant)),
                _ => (format!("(d - {constant})"), Box::new(move |d| d - constant)),
            };
        };
        let ((left, a), (right, b)) = (self.side(below), self.side(below));
        let floor = move |n: i64| {
            if divisor < 0 { (-n).div_euclid(-divisor) } else { n.div_euclid(divisor) }
        };
        match self.rng.u32(..9) {
            0 | 1 => (format!("({left} * {right})"), Box::new(move |d| a(d) * b(d))),
            2 => (format!("({left} - {right})"), Box::new(move |d| a(d) - b(d))),
            3 => (format!("({left} // {divisor})"), Box::new(move |d| floor(a(d)))),
            4 => (format!("ceil_div({left}, {divisor})"), Box::new(move |d| -floor(-a(d)))),
            5 => (format!("(-{left}^2)"), Box::new(move |d| -a(d) * a(d))),
            6 => {
                let name = self.fresh_name();
                self.define(format!("{name}(d, k) = {left} + k"));
                (format!("{name}(d + 1, {constant})"), Box::new(move |d| a(d + 1) + constant))
            }
            7 => (format!("({left} % 5)"), Box::new(move |d| a(d).rem_euclid(5))),
            _ => (left, a),
        }
    }

    fn comparison(&mut self) -> (String, Box<dyn Fn(i64) -> bool>) {
        let (mut left, mut right) = (self.side(2), self.side(1));
        if self.rng.u32(..4) == 0 {
            let (letters, bound, start) = (
                self.word(crate::naive::Spelling::List, 1..6),
                self.rng.i64(0..90),
                self.rng.usize(..9),
            );
            let (is_count, word) = (self.rng.bool(), letters.value.repeat(200));
            let prefix = format!("({} * 200)[{start}:d + 30]", letters.source);
            let total = move |d: i64| {
                let prefix = &word[start..((d + 30) as usize).clamp(start, word.len())];
                if is_count {
                    prefix.windows(2).filter(|it| it == &[1, 1]).count() as i64
                } else {
                    prefix.iter().sum()
                }
            };
            left = (
                if is_count {
                    format!("count({prefix}, [1, 1])")
                } else {
                    format!("sum({prefix})")
                },
                Box::new(total),
            );
            right = (bound.to_string(), Box::new(move |_| bound));
        }
        let ((left, a), (right, b)) = if self.rng.bool() { (left, right) } else { (right, left) };
        let relations: [(_, Relation); 6] = [
            ("<", i64::lt),
            ("<=", i64::le),
            (">", i64::gt),
            (">=", i64::ge),
            ("==", i64::eq),
            ("!=", i64::ne),
        ];
        let (symbol, holds) = relations[self.rng.usize(..6)];
        (format!("{left} {symbol} {right}"), Box::new(move |d| holds(&a(d), &b(d))))
    }

    /// `least` skips, and must still find what trying each value finds.
    pub(crate) fn search_query(&mut self) -> Expr<i64> {
        let ((first, a), (second, b), (from, to)) =
            (self.comparison(), self.comparison(), (self.rng.i64(-30..9), 400));
        let (condition, found) = match self.rng.u32(..4) {
            0 => (format!("{first} and not {second}"), (from..=to).find(|d| a(*d) && !b(*d))),
            1 => (format!("d > 50 and ({first} or {second})"), (51..=to).find(|d| a(*d) || b(*d))),
            2 => {
                let bound = self.rng.i64(-50..500);
                return expr(
                    format!("((bisect d from {from} to {to} where d >= {bound}) ?? -99)"),
                    if bound > to { -99 } else { bound.max(from) },
                );
            }
            _ => (first, (from..=to).find(|d| a(*d))),
        };
        expr(
            format!("((least d from {from} to {to} where {condition}) ?? -99)"),
            found.unwrap_or(-99),
        )
    }
}
