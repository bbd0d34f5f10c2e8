//! The naive interpreter's grids and curves, which it draws cell by cell.

use crate::naive::{Expr, Naive, Spelling, expr};
use crate::sequences::sliced;

type Cells = Vec<Vec<i64>>;
type Path = Vec<(i64, i64)>;

/// The cells of a curve as (row, column) in the order visited, from copies of the order below.
fn path(name: &str, order: u32) -> Path {
    let Some(below) = order.checked_sub(1) else { return vec![(0, 0)] };
    let (inner, side) = (path(name, below), if name == "peano" { 3_i64 } else { 2 }.pow(below));
    let mirror = |at: i64, is_mirrored: bool| if is_mirrored { side - 1 - at } else { at };
    let place = |part: i64, (row, col): (i64, i64)| match (name, part) {
        ("zorder", _) => (row + part / 2 * side, col + part % 2 * side),
        ("hilbert", 0) => (col, row),
        ("hilbert", 3) => (side - 1 - col, 2 * side - 1 - row),
        ("hilbert", _) => (row + side, col + (part - 1) * side),
        _ => {
            let (across, down) = (part / 3, if part / 3 == 1 { 2 - part % 3 } else { part % 3 });
            (mirror(row, across == 1) + down * side, mirror(col, down == 1) + across * side)
        }
    };
    let parts = 0..if name == "peano" { 9 } else { 4 };
    parts.flat_map(|part| inner.iter().map(move |&cell| place(part, cell))).collect()
}

impl Naive {
    fn block(&mut self, rows: usize, cols: usize) -> Expr<Cells> {
        if self.rng.u32(..4) == 0 {
            return expr(format!("fill(\"b\", {rows}, {cols})"), vec![vec![1; cols]; rows]);
        }
        let (sources, value): (Vec<_>, _) = (0..rows)
            .map(|_| self.word(Spelling::Text, cols..cols + 1))
            .map(|row| (row.source, row.value))
            .unzip();
        expr(format!("grid({})", sources.join(", ")), value)
    }

    /// A grid with at least one cell.
    pub(crate) fn grid(&mut self, depth: u32) -> Expr<Cells> {
        let (height, width) = (self.rng.usize(1..4), self.rng.usize(1..4));
        let Some(below) = depth.checked_sub(1) else { return self.block(height, width) };
        let Expr { source, mut value } = self.grid(below);
        let (rows, cols) = (value.len(), value[0].len());
        match self.rng.u32(..4) {
            0 => {
                let right = self.block(rows, width);
                value.iter_mut().zip(right.value).for_each(|(row, more)| row.extend(more));
                expr(format!("beside({source}, {})", right.source), value)
            }
            1 => {
                let top = self.block(height, cols);
                expr(format!("above({}, {source})", top.source), [top.value, value].concat())
            }
            2 if rows * cols < 50 => {
                let (name, level) = (self.fresh_name(), self.rng.u32(..3));
                let blocks = [
                    self.block(height, width),
                    self.block(height, width),
                    expr(String::new(), vec![vec![2; width]; height]),
                ];
                self.define(format!(
                    "{name}(\"a\") = {}; {name}(\"b\") = {}",
                    blocks[0].source, blocks[1].source
                ));
                for _ in 0..level {
                    let line = |row: &[i64], down: usize| {
                        row.iter()
                            .flat_map(|&cell| blocks[cell as usize].value[down].clone())
                            .collect()
                    };
                    value = value
                        .iter()
                        .flat_map(|row| (0..height).map(|down| line(row, down)))
                        .collect();
                }
                expr(format!("iterate({name}, {source}, {level})"), value)
            }
            _ => {
                let (top, left) = (self.rng.i64(0..rows as i64), self.rng.i64(0..cols as i64));
                let (bottom, right) = (top + self.rng.i64(1..20), left + self.rng.i64(1..20));
                let window = sliced(&value, top, bottom)
                    .iter()
                    .map(|row| sliced(row, left, right))
                    .collect();
                expr(format!("{source}[{top}:{bottom}, {left}:{right}]"), window)
            }
        }
    }

    pub(crate) fn grid_query(&mut self, depth: u32) -> Expr<i64> {
        let Expr { source, value } = self.grid(depth);
        let (row, col) = (self.rng.usize(..value.len()), self.rng.usize(..value[0].len()));
        match self.rng.u32(..5) {
            0 => expr(format!("ord({source}[{row}, {col}])"), 97 + value[row][col]),
            1 => expr(
                format!("(100 * rows({source}) + cols({source}))"),
                (100 * value.len() + value[0].len()) as i64,
            ),
            2 => expr(
                format!("count({source}, \"a\")"),
                value.iter().flatten().filter(|&&cell| cell == 0).count() as i64,
            ),
            _ => self.curve_query(),
        }
    }

    fn curve_query(&mut self) -> Expr<i64> {
        let (name, order) =
            (["zorder", "hilbert", "peano"][self.rng.usize(..3)], self.rng.u32(..4));
        let (cells, curve) = (path(name, order), format!("{name}({order})"));
        let visit = self.rng.usize(..cells.len());
        let (row, col) = cells[visit];
        match self.rng.u32(..3) {
            0 => expr(format!("{curve}[{row}, {col}]"), visit as i64),
            1 => expr(
                format!("(100 * find({curve}, {visit})[0] + find({curve}, {visit})[1])"),
                100 * row + col,
            ),
            _ => {
                let inside: Vec<_> =
                    cells.iter().map(|&(down, across)| down >= row && across <= col).collect();
                let runs = inside.chunk_by(|a, b| a == b).filter(|run| run[0]).count();
                expr(format!("rows(ranges({curve}[{row}:, :{}]))", col + 1), runs as i64)
            }
        }
    }
}
