//! Parses expressions, by precedence climbing.

use super::ast::{
    Arithmetic, Binary, Expr, ExprKind, Literal, NOT, OPERATORS, SIGN, Subscript, Suffix, Unary,
};
use super::lexer::Token;
use super::parser::Parser;
use crate::{Error, Result};

const CONDITIONAL: &str = "a conditional reads `if c then a else b`";
const LEAST: &str = "a search reads `least d from 1 where d * d >= 50`";

impl Parser<'_> {
    pub(super) fn expr(&mut self) -> Result<Expr> {
        self.binding(0)
    }

    /// An expression that may start on a later line.
    pub(super) fn continued_expr(&mut self) -> Result<Expr> {
        self.skip_line_ends();
        self.expr()
    }

    fn ending_here(&self, start: usize, kind: ExprKind) -> Expr {
        Expr { kind, span: start..self.end }
    }

    fn operator(&mut self) -> Option<(Binary, u8)> {
        let &Token::Fixed(fixed) = self.peek() else { return None };
        let found = OPERATORS.iter().find(|(symbol, ..)| *symbol == fixed);
        found.map(|&(_, operator, precedence)| (operator, precedence))
    }

    /// An expression whose operators bind more tightly than `floor`.
    fn binding(&mut self, floor: u8) -> Result<Expr> {
        self.nested(|parser| {
            let start = parser.span().start;
            let mut left = parser.operand(start)?;
            while let Some((_, precedence)) =
                parser.operator().filter(|(_, precedence)| *precedence > floor)
            {
                let rest = parser.chain(precedence)?;
                left = parser.ending_here(start, ExprKind::Chain(Box::new(left), rest));
            }
            Ok(left)
        })
    }

    fn chain(&mut self, precedence: u8) -> Result<Vec<(Binary, super::Span, Expr)>> {
        let mut rest = Vec::new();
        while let Some((operator, _)) = self.operator().filter(|(_, other)| *other == precedence) {
            let span = self.advance();
            self.skip_line_ends();
            let floor =
                if operator == Binary::Arithmetic(Arithmetic::Power) { SIGN } else { precedence };
            rest.push((operator, span, self.binding(floor)?));
        }
        Ok(rest)
    }

    fn operand(&mut self, start: usize) -> Result<Expr> {
        let (operator, floor) = match self.peek() {
            Token::Fixed("-") => (Unary::Minus, SIGN),
            Token::Fixed("+") => (Unary::Plus, SIGN),
            Token::Fixed("not") => (Unary::Not, NOT),
            Token::Fixed("if") => return self.conditional(start),
            Token::Fixed("least") => return self.least(start),
            _ => {
                let atom = self.atom(start)?;
                return self.suffixes(start, atom);
            }
        };
        self.advance();
        self.skip_line_ends();
        let operand = Box::new(self.binding(floor)?);
        Ok(self.ending_here(start, ExprKind::Unary(operator, operand)))
    }

    fn atom(&mut self, start: usize) -> Result<Expr> {
        let kind = match self.peek().clone() {
            Token::Int(value) => ExprKind::Literal(Literal::Int(value)),
            Token::Text(text) => ExprKind::Literal(Literal::Text(text)),
            Token::Name(name) => ExprKind::Name(name),
            Token::Fixed(word @ ("true" | "false")) => {
                ExprKind::Literal(Literal::Bool(word == "true"))
            }
            Token::Fixed("none") => ExprKind::Literal(Literal::None),
            Token::Fixed("inf") => ExprKind::Literal(Literal::Inf),
            Token::Fixed("(") => {
                self.open("(")?;
                let inner = self.expr()?;
                if self.sees(",") {
                    return Err(self
                        .unexpected("`)`")
                        .with_help("a list goes in square brackets, as in `[1, 2]`"));
                }
                self.close(")")?;
                return Ok(self.ending_here(start, inner.kind));
            }
            Token::Fixed("[") => {
                let items = self.listed(["[", "]"], Self::expr)?;
                return Ok(self.ending_here(start, ExprKind::List(items)));
            }
            _ => return Err(self.unexpected("a value")),
        };
        self.advance();
        Ok(self.ending_here(start, kind))
    }

    fn suffixes(&mut self, start: usize, atom: Expr) -> Result<Expr> {
        let mut suffixes = Vec::new();
        loop {
            let suffix = match self.peek() {
                Token::Fixed("(") => self.call()?,
                Token::Fixed("[") => Suffix::Subscripts(self.listed(["[", "]"], Self::subscript)?),
                _ if suffixes.is_empty() => return Ok(atom),
                _ => {
                    return Ok(self.ending_here(start, ExprKind::Postfix(Box::new(atom), suffixes)));
                }
            };
            let span = start..self.end;
            if matches!(&suffix, Suffix::Subscripts(subscripts) if !matches!(subscripts.len(), 1 | 2))
            {
                let error =
                    Error::mistake("square brackets take one position, or a row and a column");
                return Err(error.at(self.source, span));
            }
            suffixes.push((suffix, span));
        }
    }

    fn call(&mut self) -> Result<Suffix> {
        let (mut arguments, mut named) = (Vec::new(), None);
        self.listed(["(", ")"], |parser| {
            if named.is_some() {
                return Err(parser
                    .unexpected("`)`")
                    .with_help("an argument with a name comes last"));
            }
            if matches!(parser.peek(), Token::Name(_))
                && parser.ahead().nth(1) == Some(&Token::Fixed("="))
            {
                let name = parser.name()?;
                parser.advance();
                named = Some((name, parser.expr()?));
            } else {
                arguments.push(parser.expr()?);
            }
            Ok(())
        })?;
        Ok(Suffix::Call { arguments, named })
    }

    fn subscript(&mut self) -> Result<Subscript> {
        let start = if self.sees(":") { None } else { Some(self.expr()?) };
        let start = match (self.take(":"), start) {
            (false, Some(position)) => return Ok(Subscript::At(position)),
            (_, start) => start,
        };
        let end = if matches!(self.peek(), Token::Fixed("]" | "," | ":")) {
            None
        } else {
            Some(self.expr()?)
        };
        if self.sees(":") {
            let error =
                Error::mistake("a slice has no step").with_help("`reverse(s)` is `s[::-1]`");
            return Err(error.at(self.source, self.span()));
        }
        Ok(Subscript::Slice(start, end))
    }

    fn conditional(&mut self, start: usize) -> Result<Expr> {
        let mut arms = Vec::new();
        while self.take("if") {
            let condition = self.continued_expr()?;
            self.expect("then", CONDITIONAL)?;
            arms.push((condition, self.continued_expr()?));
            self.expect("else", CONDITIONAL)?;
            self.skip_line_ends();
        }
        let otherwise = Box::new(self.expr()?);
        Ok(self.ending_here(start, ExprKind::If { arms, otherwise }))
    }

    fn least(&mut self, start: usize) -> Result<Expr> {
        self.advance();
        let name = self.name()?;
        self.expect("from", LEAST)?;
        let from = Box::new(self.continued_expr()?);
        self.expect("where", LEAST)?;
        let condition = Box::new(self.continued_expr()?);
        Ok(self.ending_here(start, ExprKind::Least { name, from, condition }))
    }
}
