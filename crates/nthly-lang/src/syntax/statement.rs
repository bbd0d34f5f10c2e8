//! Parses statements.

use super::ast::{Expr, ExprKind, Field, Literal, Parameter, Statement, Unary};
use super::lexer::Token;
use super::parser::Parser;
use crate::{Error, Result};

impl Parser<'_> {
    /// The statements up to the end of the program or of the block.
    pub(super) fn statements(&mut self) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        loop {
            while matches!(self.peek(), Token::LineEnd | Token::Fixed(";")) {
                self.advance();
            }
            self.statement_start = self.at;
            if matches!(self.peek(), Token::End | Token::Fixed("}")) {
                return Ok(statements);
            }
            let statement = self.statement()?;
            let is_block = matches!(statement, Statement::Repeat { .. });
            if !is_block
                && !matches!(self.peek(), Token::End | Token::LineEnd | Token::Fixed(";" | "}"))
            {
                return Err(self.after_statement(&statement));
            }
            statements.push(statement);
        }
    }

    fn after_statement(&mut self, statement: &Statement) -> Error {
        let error = self.unexpected("an operator or the end of the line");
        match statement {
            Statement::Show(shown) if shown.as_name() == Some("print") => {
                error.with_help("write `print(x)`")
            }
            _ if error.help().is_some() => error,
            _ if self.sees(",") => error
                .with_help("a list goes in square brackets, and `print(a, b)` prints two values"),
            _ => error
                .with_help("put an operator between two values, and `;` between two statements"),
        }
    }

    fn statement(&mut self) -> Result<Statement> {
        if self.ahead().nth(1) == Some(&Token::Fixed("="))
            && !matches!(self.peek(), Token::Int(_) | Token::Text(_))
        {
            let name = self.name()?;
            self.advance();
            return Ok(Statement::Bind(name, self.continued_expr()?));
        }
        if self.sees_clause() {
            let name = self.name()?;
            let parameters = self.listed(["(", ")"], Self::parameter)?;
            self.advance();
            return Ok(Statement::Clause { name, parameters, body: self.continued_expr()? });
        }
        if self.take("read") {
            let mut fields = vec![self.field()?];
            while self.take(",") {
                self.skip_line_ends();
                fields.push(self.field()?);
            }
            Ok(Statement::Read(fields))
        } else if self.sees("repeat") {
            self.repeat()
        } else if self.take("require") {
            Ok(Statement::Require(self.expr()?))
        } else if self.take("assert") {
            Ok(Statement::Assert(self.expr()?))
        } else {
            Ok(Statement::Show(self.expr()?))
        }
    }

    /// Whether a name, a pair of round brackets and `=` come next.
    fn sees_clause(&self) -> bool {
        let mut ahead = self.ahead();
        if !matches!([ahead.next(), ahead.next()], [Some(Token::Name(_)), Some(Token::Fixed("("))])
        {
            return false;
        }
        let mut depth = 1;
        let closes = |token: &Token| {
            depth +=
                i32::from(*token == Token::Fixed("(")) - i32::from(*token == Token::Fixed(")"));
            depth == 0
        };
        ahead.any(closes) && ahead.next() == Some(&Token::Fixed("="))
    }

    fn parameter(&mut self) -> Result<Parameter> {
        let Expr { kind, span } = self.expr()?;
        match kind {
            ExprKind::Name(text) => return Ok(Parameter::Name(super::ast::Name { text, span })),
            ExprKind::Literal(literal) if literal != Literal::Inf => {
                return Ok(Parameter::Literal(literal));
            }
            ExprKind::Unary(Unary::Minus, operand) => {
                if let ExprKind::Literal(Literal::Int(magnitude)) = operand.kind {
                    return Ok(Parameter::Literal(Literal::Int(-magnitude)));
                }
            }
            _ => {}
        }
        let error = Error::mistake("a parameter is a name, a number or text in quotes");
        Err(error
            .with_help("write `f(n) = f(n-1) + …` for `f(n+1) = f(n) + …`")
            .at(self.source, span))
    }

    fn field(&mut self) -> Result<Field> {
        let name = self.name()?;
        let domain = if self.take(":") {
            let kind = self.name()?;
            let bounds =
                if self.sees("(") { self.listed(["(", ")"], Self::expr)? } else { Vec::new() };
            Some((kind, bounds))
        } else {
            None
        };
        Ok(Field { span: name.span.start..self.end, name, domain })
    }

    fn repeat(&mut self) -> Result<Statement> {
        let start = self.advance().start;
        let is_counted = !matches!(self.peek(), Token::Fixed("{" | "as") | Token::LineEnd);
        let times = is_counted.then(|| self.expr()).transpose()?;
        let counter = self.take("as").then(|| self.name()).transpose()?;
        let span = start..self.end;
        self.skip_line_ends();
        if !self.sees("{") {
            return Err(self.unexpected("`{`").with_help("a block reads `repeat q { … }`"));
        }
        self.open("{")?;
        let body = self.statements()?;
        self.close("}")?;
        Ok(Statement::Repeat { times, counter, body, span })
    }
}
