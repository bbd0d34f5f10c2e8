//! The syntax tree. Chains of operators are flat, so its depth is that of the brackets.

use nthly_core::Int;

use super::Span;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum Statement {
    Bind(Name, Expr),
    Clause { name: Name, parameters: Vec<Parameter>, body: Expr },
    Show(Expr),
    Read(Vec<Field>),
    Repeat { times: Option<Expr>, counter: Option<Name>, body: Vec<Statement>, span: Span },
    Require(Expr),
    Assert(Expr),
}

#[derive(Debug)]
pub(crate) enum Parameter {
    Name(Name),
    Literal(Literal),
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) name: Name,
    /// The kind of value, such as `int`, and its bounds.
    pub(crate) domain: Option<(Name, Vec<Expr>)>,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Int(Int),
    Text(String),
    Bool(bool),
    None,
    Inf,
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    Literal(Literal),
    Name(String),
    List(Vec<Expr>),
    Unary(Unary, Box<Expr>),
    /// Operands of one precedence, each after the first with its operator and that one's place.
    Chain(Box<Expr>, Vec<(Binary, Span, Expr)>),
    Postfix(Box<Expr>, Vec<(Suffix, Span)>),
    If {
        arms: Vec<(Expr, Expr)>,
        otherwise: Box<Expr>,
    },
    Least {
        name: Name,
        from: Box<Expr>,
        condition: Box<Expr>,
    },
}

#[derive(Debug)]
pub(crate) enum Suffix {
    Call { arguments: Vec<Expr>, named: Option<(Name, Expr)> },
    Subscripts(Vec<Subscript>),
}

#[derive(Debug)]
pub(crate) enum Subscript {
    At(Expr),
    Slice(Option<Expr>, Option<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Minus,
    Plus,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Otherwise,
    Or,
    And,
    Compare(Comparison),
    Arithmetic(Arithmetic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub(crate) fn symbol(self) -> &'static str {
        let own = OPERATORS.iter().find(|(_, operator, _)| *operator == Binary::Compare(self));
        own.map_or("", |(symbol, ..)| symbol)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

/// Each binary operator as it is written, with its precedence.
pub(super) const OPERATORS: [(&str, Binary, u8); 17] = [
    ("??", Binary::Otherwise, 1),
    ("or", Binary::Or, 2),
    ("and", Binary::And, 3),
    ("==", Binary::Compare(Comparison::Equal), 5),
    ("!=", Binary::Compare(Comparison::Unequal), 5),
    ("<", Binary::Compare(Comparison::Less), 5),
    ("<=", Binary::Compare(Comparison::AtMost), 5),
    (">", Binary::Compare(Comparison::Greater), 5),
    (">=", Binary::Compare(Comparison::AtLeast), 5),
    ("+", Binary::Arithmetic(Arithmetic::Add), 6),
    ("-", Binary::Arithmetic(Arithmetic::Subtract), 6),
    ("*", Binary::Arithmetic(Arithmetic::Multiply), 7),
    ("/", Binary::Arithmetic(Arithmetic::Divide), 7),
    ("//", Binary::Arithmetic(Arithmetic::FloorDivide), 7),
    ("%", Binary::Arithmetic(Arithmetic::Remainder), 7),
    ("^", Binary::Arithmetic(Arithmetic::Power), 9),
    ("**", Binary::Arithmetic(Arithmetic::Power), 9),
];

/// The precedences of `not` and of a sign, among those of [`OPERATORS`].
pub(super) const NOT: u8 = 4;
pub(super) const SIGN: u8 = 8;

impl Binary {
    pub(crate) fn symbol(self) -> &'static str {
        OPERATORS
            .iter()
            .find(|(_, operator, _)| *operator == self)
            .map_or("", |(symbol, ..)| symbol)
    }
}

impl Expr {
    pub(crate) fn as_name(&self) -> Option<&str> {
        if let ExprKind::Name(name) = &self.kind { Some(name) } else { None }
    }

    /// The name, the arguments and the named argument of a plain call.
    pub(crate) fn as_call(&self) -> Option<(&str, &[Self], Named<'_>)> {
        let ExprKind::Postfix(callee, suffixes) = &self.kind else { return None };
        let [(Suffix::Call { arguments, named }, _)] = suffixes.as_slice() else { return None };
        Some((callee.as_name()?, arguments, named.as_ref()))
    }
}

/// The argument of a call that is given by name, if there is one.
pub(crate) type Named<'a> = Option<&'a (Name, Expr)>;
