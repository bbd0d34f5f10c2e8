//! A rule's clauses as data, from which an explanation reads off recurrences.

use std::collections::BTreeSet;
use std::ops::Range;

use nthly_core::Int;

use crate::source::Source;
use crate::syntax::ast::{ClauseSyntax, Expr, ExprKind, Literal};
use crate::syntax::operator::{Arithmetic, Binary, Unary};
use crate::syntax::quotation::{names_in, one_line};

/// One clause of a rule.
///
/// ```
/// # use nthly_lang::{Form, Session, Source, TextInput};
/// let mut session = Session::default().recording();
/// session.run(&[Source::new("bar(2)")], &mut TextInput::default(), &mut Vec::new())?;
/// let Form::Sum(halves) = &session.definitions()[1].body.form else { unreachable!() };
/// assert_eq!([&halves[0].text, &halves[1].text], ["bar(n-1)", "bar(n-1)"]);
/// # Ok::<(), nthly_lang::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Definition {
    /// The rule's name.
    pub rule: String,
    /// Each is a name or a literal.
    pub parameters: Vec<Formula>,
    /// What stands after `=`.
    pub body: Formula,
    /// The whole clause, as written.
    pub text: String,
    /// Its place.
    pub span: Range<usize>,
    /// The source that it is in.
    pub source: Source,
}

/// An expression in a [`Definition`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Formula {
    /// As written, on one line.
    pub text: String,
    /// The names in it.
    pub names: BTreeSet<String>,
    /// What it is made of.
    pub form: Form,
}

/// The kinds of [`Formula`] that a recurrence can be read from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Form {
    /// An integer literal.
    Integer(Int),
    /// Text in quotes.
    Text(String),
    /// A name.
    Name,
    /// `[a, b]`.
    List(Vec<Formula>),
    /// `a + b + c`, of numbers or of sequences.
    Sum(Vec<Formula>),
    /// `a * b * c`, of numbers or of a sequence and its copies.
    Product(Vec<Formula>),
    /// A call of a rule or a builtin, with no argument by name.
    Call {
        /// What is called.
        name: String,
        /// The arguments.
        arguments: Vec<Formula>,
    },
    /// `if c then a else b`.
    Cases {
        /// Each condition, and the value where it is the first to hold.
        arms: Vec<(Formula, Formula)>,
        /// The value where none holds.
        otherwise: Box<Formula>,
    },
    /// `a - b`, perhaps with more terms, or `-a`.
    Difference,
    /// Anything else.
    Other,
}

impl Definition {
    pub(crate) fn of(clause: &ClauseSyntax, source: &Source) -> Self {
        let span = clause.head.start..clause.body.span.end;
        Self {
            rule: clause.name.text.clone(),
            parameters: clause.parameters.iter().map(|it| Formula::of(it, source)).collect(),
            body: Formula::of(&clause.body, source),
            text: source.text()[span.clone()].to_owned(),
            span,
            source: source.clone(),
        }
    }
}

impl Formula {
    fn of(expr: &Expr, source: &Source) -> Self {
        let form = Form::of(expr, source).unwrap_or(Form::Other);
        let text = one_line(&source.text()[expr.span.clone()]);
        Self { text, names: names_in(source, expr.span.clone()), form }
    }
}

impl Form {
    fn of(expr: &Expr, source: &Source) -> Option<Self> {
        let formula = |expr: &Expr| Formula::of(expr, source);
        Some(match &expr.kind {
            ExprKind::Literal(Literal::Int(integer)) => Self::Integer(integer.clone()),
            ExprKind::Literal(Literal::Text(text)) => Self::Text(text.clone()),
            ExprKind::Name(_) => Self::Name,
            ExprKind::List(items) => Self::List(items.iter().map(formula).collect()),
            ExprKind::Unary(Unary::Minus, _) => Self::Difference,
            ExprKind::Chain(_, rest)
                if rest.iter().any(|link| link.0 == Binary::Arithmetic(Arithmetic::Subtract)) =>
            {
                Self::Difference
            }
            ExprKind::Chain(first, rest) => {
                let are_all = |own| rest.iter().all(|link| link.0 == Binary::Arithmetic(own));
                let operands = [&**first].into_iter().chain(rest.iter().map(|link| &link.2));
                match [Arithmetic::Add, Arithmetic::Multiply].map(are_all) {
                    [true, _] => Self::Sum(operands.map(formula).collect()),
                    [_, true] => Self::Product(operands.map(formula).collect()),
                    _ => return None,
                }
            }
            ExprKind::If { arms, otherwise } => Self::Cases {
                arms: arms.iter().map(|(test, value)| (formula(test), formula(value))).collect(),
                otherwise: Box::new(formula(otherwise)),
            },
            _ => {
                let (name, arguments) = expr.as_call().filter(|(_, it)| it.named.is_empty())?;
                let arguments = arguments.placed.iter().map(formula).collect();
                Self::Call { name: name.to_owned(), arguments }
            }
        })
    }
}
