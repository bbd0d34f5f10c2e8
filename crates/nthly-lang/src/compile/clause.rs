//! Compiles the clauses of rules.

use nthly_text::message;

use super::compiler::Compiler;
use super::emitter::Emitter;
use super::expression::value_of;
use super::scope::{Meaning, Scope, ScopeKind};
use crate::code::{Operand, Shape};
use crate::definition::Definition;
use crate::error::{Error, Result};
use crate::source::Span;
use crate::syntax::ast::{ClauseSyntax, Expr, ExprKind, Literal, Name, Statement};
use crate::syntax::habits::foreign_literal;
use crate::syntax::operator::{Arithmetic, Binary, Unary};
use crate::syntax::quotation::names_in;
use crate::value::{Clause, Key, Object, Tuple};

impl Compiler<'_> {
    /// Keeps a clause for explanations, if there may be any.
    pub(super) fn keep_definition(&mut self, clause: &ClauseSyntax) -> Option<usize> {
        self.context.is_labelling.then(|| {
            self.store.definitions.push(Definition::of(clause, &self.source));
            self.store.definitions.len() - 1
        })
    }

    pub(super) fn clause_body(
        &mut self,
        name: &Name,
        parameters: &[Expr],
        body: &Expr,
        head: &Span,
        definition: Option<usize>,
    ) -> Result<()> {
        let rule = self.find(&name.text).map(|it| it.register).filter(|it| it.is_global());
        let growth = growth(&name.text, parameters, body);
        let copied = growth.as_ref().and_then(|(place, product)| Some((product.clone()?, *place)));
        let outer = std::mem::take(&mut self.emitter);
        let outer_state = (self.is_constant, std::mem::take(&mut self.made_from));
        (self.emitter.rule, self.emitter.copied, self.depth) = (rule, copied, self.depth + 1);
        self.scopes.push(Scope::new(ScopeKind::Variables, self.depth));
        let pattern = parameters.iter().map(|it| self.parameter(it)).collect::<Result<_>>()?;
        let value = self.purely(|compiler| compiler.expr(body))?;
        let shape = self.shape_of(body);
        self.scopes.pop();
        ((self.is_constant, self.made_from), self.depth) = (outer_state, self.depth - 1);
        let mut emitter: Emitter = std::mem::replace(&mut self.emitter, outer);
        let last_line = match &body.kind {
            ExprKind::Block(block) if let Some(Statement::Show(last)) = block.statements.last() => {
                &last.span
            }
            _ => {
                emitter.locals.clear();
                &body.span
            }
        };
        let mut code = emitter.finish(value, last_line.clone(), &self.source, self.is_prelude());
        (code.shape, code.definition) = (shape, definition);
        let (code, growing) = (self.add_code(code), growth.map(|(place, _)| place));
        let clause = Clause {
            pattern,
            code,
            growing,
            longest_text: head.len(),
            source: self.source.clone(),
            head: head.clone(),
        };
        self.add_clause(name, parameters, clause)
    }

    /// Takes the parameter's register, and gives its literal if it is one.
    fn parameter(&mut self, parameter: &Expr) -> Result<Option<Key>> {
        let Some(text) = parameter.as_name() else {
            self.emitter.register();
            let literal = literal_of(parameter).ok_or_else(|| self.bad_parameter(parameter))?;
            return Key::for_matching(&literal, parameter.span.len(), &mut self.context.engine)
                .map(Some);
        };
        if let Some(plain) = foreign_literal(text).filter(|_| text != "nil") {
            let error = self.mistake(message!(literal_as_parameter, text), &parameter.span);
            return Err(error.with_help(message!(habit_write, plain)));
        }
        match (self.scope().names.contains_key(text), text) {
            (true, "_") => drop(self.emitter.register()),
            (true, _) => return Err(self.mistake(message!(parameter_twice, text), &parameter.span)),
            _ => drop(self.declare_name(
                &Name { text: text.to_owned(), span: parameter.span.clone() },
                Meaning::Value { is_constant: false },
            )?),
        }
        Ok(None)
    }

    fn bad_parameter(&self, parameter: &Expr) -> Error {
        let error = self.mistake(message!(bad_parameter), &parameter.span);
        error.with_help(match parameter.kind {
            ExprKind::Tuple(_) | ExprKind::List(_) => message!(unpacking_parameter_help),
            _ => message!(bad_parameter_help),
        })
    }

    fn add_clause(&mut self, name: &Name, parameters: &[Expr], clause: Clause) -> Result<()> {
        let Some(Meaning::Rule(place) | Meaning::Lazy(place)) =
            self.scope().names.get(&name.text).map(|it| it.meaning)
        else {
            return Ok(());
        };
        let (source, draft) =
            (self.source_number, &self.scopes[self.scopes.len() - 1].rules[place]);
        if let Some((first, _)) =
            draft.clauses.first().filter(|it| it.0.pattern.len() != parameters.len())
        {
            let (earlier, this) = (first.pattern.len(), parameters.len());
            return Err(self
                .mistake(message!(parameter_count, name = name.text, earlier, this), &name.span));
        }
        let replaced = draft.patterns.get(&clause.pattern).copied();
        if let Some((_, earlier)) = replaced.filter(|(own, _)| *own == source) {
            return Err(self.unreachable(&clause, &draft.clauses[earlier].0, parameters));
        }
        let draft = &mut self.scope().rules[place];
        draft.patterns.insert(clause.pattern.clone(), (source, draft.clauses.len()));
        draft.clauses.push((clause, replaced.map(|_| source)));
        Ok(())
    }

    fn unreachable(&self, clause: &Clause, earlier: &Clause, parameters: &[Expr]) -> Error {
        let (head, line) =
            (&self.source.text()[earlier.head.clone()], self.source.line_of(earlier.head.start));
        let error = self.mistake(message!(unreachable_clause, head, line), &clause.head);
        let earlier_names = names_in(&self.source, earlier.head.clone());
        let is_new = |name: &&str| !earlier_names.contains(*name);
        error.with_help(match parameters.iter().filter_map(Expr::as_name).find(is_new) {
            Some(name) => message!(unreachable_name_help, name),
            None => message!(unreachable_clause_help),
        })
    }

    /// A body that is arithmetic on the parameters and globals, so that `least` can see through a call.
    fn shape_of(&mut self, expr: &Expr) -> Shape {
        match &expr.kind {
            ExprKind::Literal(literal @ Literal::Int(_)) => {
                Shape::Fixed(self.constant(value_of(literal)))
            }
            ExprKind::Name(name) => {
                self.register_in_reach(name).map_or(Shape::Unknown, Shape::Fixed)
            }
            ExprKind::Unary(Unary::Minus, operand) => {
                Shape::Negated(Box::new(self.shape_of(operand)))
            }
            ExprKind::Chain(first, rest) => {
                let link = |(operator, _, operand): &(_, _, Expr)| match *operator {
                    Binary::Arithmetic(operator) => Some((operator, self.shape_of(operand))),
                    _ => None,
                };
                let links = rest.iter().map(link).collect::<Option<_>>();
                links.map_or(Shape::Unknown, |links| {
                    Shape::Chain(Box::new(self.shape_of(first)), links)
                })
            }
            _ => {
                let Some((name, list)) = expr.as_call().filter(|it| it.1.named.is_empty()) else {
                    return Shape::Unknown;
                };
                let arguments: Vec<_> = list.placed.iter().map(|it| self.shape_of(it)).collect();
                match self.register_in_reach(name) {
                    Some(callee) if callee.is_global() => Shape::Call(callee, arguments),
                    _ if name == "ceil_div" && self.builtin(name).is_some() => {
                        arguments.try_into().map_or(Shape::Unknown, Shape::CeilDiv)
                    }
                    _ => Shape::Unknown,
                }
            }
        }
    }

    fn register_in_reach(&self, name: &str) -> Option<Operand> {
        self.find(name)
            .filter(|it| it.register.is_global() || it.depth == self.depth)
            .map(|it| it.register)
    }
}

fn literal_of(parameter: &Expr) -> Option<Object> {
    match &parameter.kind {
        ExprKind::Literal(Literal::Inf) => None,
        ExprKind::Literal(literal) => Some(value_of(literal)),
        ExprKind::Unary(Unary::Minus, operand) => match &operand.kind {
            ExprKind::Literal(Literal::Int(magnitude)) => Some((-magnitude).into()),
            _ => None,
        },
        ExprKind::List(items) if items.is_empty() => Some(Object::text("")),
        ExprKind::Tuple(items) => {
            Tuple::object(items.iter().map(literal_of).collect::<Option<Vec<_>>>()?).ok()
        }
        _ => None,
    }
}

/// The place of `n`, if `body` reads `f(…, n-1, …) + …` with the other parameters as they are. It
/// may also start `f(…, n-1, …) * k`, and then comes with that product's span.
fn growth(rule: &str, parameters: &[Expr], body: &Expr) -> Option<(usize, Option<Span>)> {
    let first_of = |expr, operator| match expr {
        &Expr { kind: ExprKind::Chain(ref first, ref rest), .. }
            if rest.iter().all(|it| it.0 == Binary::Arithmetic(operator)) =>
        {
            Some(&**first)
        }
        _ => None,
    };
    let term = std::iter::successors(Some(body), |sum| first_of(*sum, Arithmetic::Add)).last()?;
    let factor = first_of(term, Arithmetic::Multiply);
    let (_, list) = factor
        .unwrap_or(term)
        .as_call()
        .filter(|it| it.0 == rule && it.1.placed.len() == parameters.len())?;
    let is_own = |place: usize, expr: &Expr| {
        expr.as_name().is_some_and(|name| parameters[place].as_name() == Some(name))
    };
    let mut changed = (0..parameters.len()).filter(|&place| !is_own(place, &list.placed[place]));
    let place = changed.next().filter(|_| changed.next().is_none())?;
    let ExprKind::Chain(level, rest) = &list.placed[place].kind else { return None };
    let [(Binary::Arithmetic(Arithmetic::Subtract), _, step)] = rest.as_slice() else {
        return None;
    };
    let is_one = matches!(&step.kind, ExprKind::Literal(Literal::Int(step)) if *step == 1);
    (is_one && is_own(place, level)).then(|| (place, factor.map(|_| term.span.clone())))
}
