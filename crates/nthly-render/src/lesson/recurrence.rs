//! The recurrence of a length, a count or a sum, read off clauses that are joins of calls.

use nthly_core::event::{Descent, Goal, PartName};
use nthly_core::{Int, Letter};
use nthly_lang::{Definition, Form, Formula};
use nthly_text::{Message, message};

use super::clauses::Rulebook;
use super::linear::LinearSum;
use crate::words::formula;

/// What a recurrence is of. Each adds up over the parts of a join.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Additive<'a> {
    Length,
    Count(&'a Letter),
    Sum,
}

impl<'a> Additive<'a> {
    /// Those that a descent goes by.
    pub(super) fn all_of(goal: &'a Goal) -> Vec<Self> {
        let total = match goal {
            Goal::Count { pattern, .. } | Goal::Find { pattern, .. } if pattern.len() == 1 => {
                Some(Self::Count(&pattern[0]))
            }
            Goal::Sum { .. } | Goal::Reach { .. } => Some(Self::Sum),
            _ => None,
        };
        let is_whole =
            matches!(goal, Goal::Count { prefix: None, .. } | Goal::Sum { prefix: None });
        (!is_whole).then_some(Self::Length).into_iter().chain(total).collect()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Length => "len",
            Self::Count(_) => "count",
            Self::Sum => "sum",
        }
    }

    /// The sentence that leads to its recurrence for `whole`, which the recurrence calls `term`.
    pub(super) fn introduction(self, term: &str, whole: &str) -> Message {
        match self {
            Self::Length => message!(recurrence_of_length, term, whole),
            Self::Count(letter) => {
                message!(recurrence_of_count, term, whole, letter = format!("{letter:?}"))
            }
            Self::Sum => message!(recurrence_of_sum, term, whole),
        }
    }

    fn of_letter(self, letter: &Letter) -> Option<Int> {
        match self {
            Self::Length => Some(Int::ONE),
            Self::Count(own) => Some(i64::from(own == letter).into()),
            Self::Sum => letter.as_int().cloned(),
        }
    }
}

pub(super) struct Derivation<'a> {
    measure: Additive<'a>,
    rulebook: &'a Rulebook,
    clauses: Vec<&'a Definition>,
    /// The rules that keep a sequence's length when they are applied to it.
    keep_length: Vec<&'a str>,
    /// For each parameter, whether the measure depends on it.
    matters: Vec<bool>,
}

impl<'a> Derivation<'a> {
    /// The sentence and the equations for `rule`, if it calls itself and every clause is a join.
    pub(super) fn of(
        measure: Additive<'a>,
        rule: &str,
        rulebook: &'a Rulebook,
        descent: Option<&'a Descent>,
    ) -> Option<[Message; 2]> {
        let clauses: Vec<_> = rulebook.of_rule(rule).collect();
        let arity = clauses.first()?.parameters.len();
        let is_recursive = clauses.iter().any(|clause| clause.body.names.contains(rule));
        if !is_recursive || clauses.iter().any(|clause| clause.parameters.len() != arity) {
            return None;
        }
        let mut keep_length = descent.map(keep_length).unwrap_or_default();
        keep_length.retain(|rule| !rulebook.changes_lengths(rule));
        let mut recurrence =
            Self { measure, rulebook, clauses, keep_length, matters: vec![false; arity] };
        while let Some(place) = recurrence.parameter_that_matters() {
            recurrence.matters[place] = true;
        }
        recurrence.written()
    }

    /// One not yet known to, which a clause matches on or a right side uses.
    fn parameter_that_matters(&self) -> Option<usize> {
        let is_used = |clause: &Definition, place: usize| {
            let Formula { text, form: Form::Name, .. } = &clause.parameters[place] else {
                return true;
            };
            self.arms(&clause.body).into_iter().flatten().any(|(condition, right)| {
                condition.is_some_and(|it| it.names.contains(text)) || right.names.contains(text)
            })
        };
        (0..self.matters.len())
            .find(|&place| !self.matters[place] && self.clauses.iter().any(|it| is_used(it, place)))
    }

    /// The general clauses come first, and the bases after them.
    fn written(mut self) -> Option<[Message; 2]> {
        let is_base = |clause: &&Definition| !clause.body.names.contains(&clause.rule);
        self.clauses.sort_by_key(is_base);
        let (mut equations, mut has_cases) = (Vec::new(), false);
        for clause in &self.clauses {
            let (left, arms) = (self.term(&clause.parameters), self.arms(&clause.body)?);
            has_cases |= arms.len() > 1;
            equations.extend(arms.iter().map(|(condition, right)| match (condition, arms.len()) {
                (Some(condition), _) => {
                    message!(recurrence_where, left, right, condition = condition.text)
                }
                (None, 1) => formula![left, " = ", right],
                (None, _) => message!(recurrence_otherwise, left, right),
            }));
        }
        let Definition { rule, parameters, .. } = self.clauses[0];
        let whole = format!("{rule}({})", listed(parameters.iter()));
        let separator = if has_cases || equations.len() > 3 { "\n" } else { ", " };
        Some([
            self.measure.introduction(&self.term(parameters), &whole),
            Message::joined(equations, separator),
        ])
    }

    /// The measure of each case of a body, after its condition.
    fn arms<'f>(&self, body: &'f Formula) -> Option<Vec<(Option<&'f Formula>, LinearSum)>> {
        let Form::Cases { arms, otherwise } = &body.form else {
            return Some(vec![(None, self.measured(body)?)]);
        };
        let arms = arms.iter().map(|(condition, value)| (Some(condition), value));
        arms.chain([(None, &**otherwise)])
            .map(|(it, value)| Some((it, self.measured(value)?)))
            .collect()
    }

    fn term(&self, arguments: &[Formula]) -> String {
        format!("{}({})", self.measure.name(), listed(self.that_matter(arguments)))
    }

    fn that_matter<'f>(&self, arguments: &'f [Formula]) -> impl Iterator<Item = &'f Formula> {
        arguments.iter().zip(&self.matters).filter(|(_, matters)| **matters).map(|(it, _)| it)
    }

    /// `None` unless `sequence` is made only of literals, names, repeats and the rule's own calls.
    fn measured(&self, sequence: &Formula) -> Option<LinearSum> {
        let (rule, is_length) = (&self.clauses[0].rule, self.measure == Additive::Length);
        match &sequence.form {
            Form::Text(text) => total(
                text.chars().map(|it| self.measure.of_letter(&it.into()).map(LinearSum::constant)),
            ),
            Form::List(items) => total(items.iter().map(|item| self.of_item(item))),
            Form::Sum(parts) => total(parts.iter().map(|part| self.measured(part))),
            Form::Product(factors) => self.of_repeat(factors),
            Form::Name if is_length => {
                Some(LinearSum::term(format!("|{}|", sequence.text)).using(&sequence.names))
            }
            Form::Call { name, arguments } => match (name.as_str(), &arguments[..]) {
                // A call on what another rule gives follows no pattern of levels.
                _ if name == rule
                    && arguments.iter().any(|it| matches!(it.form, Form::Call { .. })) =>
                {
                    None
                }
                _ if name == rule => {
                    let term = LinearSum::term(self.term(arguments));
                    Some(self.that_matter(arguments).fold(term, |term, it| term.using(&it.names)))
                }
                // A rule hides the builtin of its name.
                _ if self.rulebook.of_rule(name).next().is_some() => None,
                ("reverse", [inner]) => self.measured(inner),
                ("apply", [map, inner]) if is_length && self.keep_length.contains(&&*map.text) => {
                    self.measured(inner)
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn of_item(&self, item: &Formula) -> Option<LinearSum> {
        Some(match (&item.form, self.measure) {
            (Form::Integer(value), _) => {
                LinearSum::constant(self.measure.of_letter(&value.clone().into())?)
            }
            (_, Additive::Length) => LinearSum::constant(Int::ONE),
            (_, Additive::Count(letter)) => {
                LinearSum::term(format!("({} == {letter:?})", typeset(item))).using(&item.names)
            }
            (_, Additive::Sum) => LinearSum::term(bracketed(item)).using(&item.names),
        })
    }

    /// A name may be a number or a sequence, so the body is the factor that is certainly one.
    fn of_repeat(&self, factors: &[Formula]) -> Option<LinearSum> {
        let body = factors.iter().position(|it| self.is_sequence(it))?;
        let copies = factors.iter().enumerate().filter(|(place, _)| *place != body);
        Some(copies.fold(self.measured(&factors[body])?, |sum, (_, copies)| match &copies.form {
            Form::Integer(copies) => sum.times(copies),
            // Fewer than no copies are none.
            _ if subtracts(copies) => {
                sum.times_code(&bracketed(copies).replacen('(', "max(0, ", 1)).using(&copies.names)
            }
            _ => sum.times_code(&bracketed(copies)).using(&copies.names),
        }))
    }

    fn is_sequence(&self, formula: &Formula) -> bool {
        match &formula.form {
            Form::Text(_) | Form::List(_) => true,
            Form::Sum(parts) | Form::Product(parts) => parts.iter().any(|it| self.is_sequence(it)),
            Form::Call { name, .. } => {
                ["reverse", "apply", &self.clauses[0].rule].contains(&&**name)
            }
            _ => false,
        }
    }
}

fn subtracts(formula: &Formula) -> bool {
    match &formula.form {
        Form::Sum(parts) | Form::Product(parts) => parts.iter().any(subtracts),
        form => matches!(form, Form::Difference),
    }
}

fn total(mut sums: impl Iterator<Item = Option<LinearSum>>) -> Option<LinearSum> {
    sums.try_fold(LinearSum::default(), |total, sum| Some(total.plus(sum?)))
}

fn listed<'f>(formulas: impl Iterator<Item = &'f Formula>) -> String {
    formulas.map(typeset).collect::<Vec<_>>().join(", ")
}

/// The code with true minus signs, unless it holds text.
fn typeset(formula: &Formula) -> String {
    if formula.text.contains(['"', '\'']) {
        formula.text.clone()
    } else {
        formula.text.replace('-', "−")
    }
}

/// The code as a factor of a product.
fn bracketed(formula: &Formula) -> String {
    let (code, mut depth) = (typeset(formula), 0);
    let is_loose = code.chars().any(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && !letter.is_alphanumeric() && !"_^)".contains(letter)
    });
    if is_loose { format!("({code})") } else { code }
}

/// The applied rules through which every level that the descent met is as long as it was.
fn keep_length(descent: &Descent) -> Vec<&str> {
    let levels = || descent.levels.iter().map(|&level| &descent.parts[level]);
    let len_of = |name: &Option<PartName>| {
        levels().find(|it| !it.mapped && it.known_as == *name).map(|it| &it.len)
    };
    let mut rules: Vec<_> = levels().filter_map(|level| level.mapping.as_deref()).collect();
    rules.sort_unstable();
    rules.dedup();
    rules.retain(|&rule| {
        let mapped = levels().filter(|level| level.mapping.as_deref() == Some(rule));
        let agreements: Vec<_> =
            mapped.take(64).filter_map(|it| Some(*len_of(&it.known_as)? == it.len)).collect();
        !agreements.is_empty() && !agreements.contains(&false)
    });
    rules
}
