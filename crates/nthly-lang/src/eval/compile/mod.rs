//! Compiles statements to instructions.

mod expression;
mod scope;

use std::rc::Rc;

use nthly_core::Letter;

pub(super) use self::scope::Binding;
use self::scope::{Scope, ScopeKind};
use super::code::{Block, Code, Definition, Op, Program};
use super::read::DomainKind;
use super::rule::{Clause, Key};
use super::val::Val;
use super::{Mode, State};
use crate::syntax::ast::{
    Arithmetic, Binary, Expr, ExprKind, Field, Literal, Name, Named, Parameter, Statement,
};
use crate::syntax::{Span, parse};
use crate::{Error, Result, Source};

struct Compiler<'a> {
    state: &'a mut State,
    mode: Mode,
    source: Source,
    scopes: Vec<Scope>,
    /// The parameters of the clause in hand, if one is.
    parameters: Option<Vec<Option<String>>>,
    /// The names of the open `least`s, the innermost last.
    probes: Vec<String>,
    ops: Vec<(Op, Span)>,
    definitions: Vec<Definition>,
    /// Whether the expression in hand has used nothing that depends on the input.
    is_constant: bool,
}

impl State {
    pub(crate) fn compile(&mut self, sources: &[Source], mode: Mode) -> Result<Program> {
        let files = sources
            .iter()
            .map(|source| Ok((source, parse(source)?)))
            .collect::<Result<Vec<_>>>()?;
        let mut compiler = Compiler::new(self, mode, ScopeKind::Global);
        for (source, statements) in &files {
            compiler.source = (*source).clone();
            compiler.declare(statements)?;
        }
        let mut codes = Vec::new();
        for (place, (source, statements)) in files.iter().enumerate() {
            compiler.source = (*source).clone();
            let (last, others) = match statements.split_last() {
                Some((last, others)) if mode.keeps_last && place + 1 == files.len() => {
                    (Some(last), others)
                }
                _ => (None, statements.as_slice()),
            };
            others.iter().try_for_each(|statement| compiler.statement(statement))?;
            compiler.result(last)?;
            codes.push(compiler.finish_code(Vec::new()));
        }
        Ok(Program { definitions: compiler.definitions, codes })
    }
}

impl<'a> Compiler<'a> {
    fn new(state: &'a mut State, mode: Mode, kind: ScopeKind) -> Self {
        Self {
            state,
            mode,
            source: Source::new(""),
            scopes: vec![Scope::new(kind)],
            parameters: None,
            probes: Vec::new(),
            ops: Vec::new(),
            definitions: Vec::new(),
            is_constant: true,
        }
    }

    /// Returns the instruction's place, for a jump that is aimed later.
    fn emit(&mut self, op: Op, span: &Span) -> usize {
        self.ops.push((op, span.clone()));
        self.ops.len() - 1
    }

    /// Aims the jump at `place` at the next instruction.
    fn land(&mut self, place: usize) {
        let here = self.ops.len();
        if let Op::Jump(target)
        | Op::JumpUnless(target)
        | Op::KeepIf(_, target)
        | Op::KeepUnlessNone(target)
        | Op::CompareInChain(_, target) = &mut self.ops[place].0
        {
            *target = here;
        }
    }

    /// Ends the code in hand, and goes on with `outer`.
    fn finish_code(&mut self, outer: Vec<(Op, Span)>) -> Rc<Code> {
        let span = self.ops.last().map_or(0..0, |(_, span)| span.clone());
        self.emit(Op::Return, &span);
        let (ops, spans) = std::mem::replace(&mut self.ops, outer).into_iter().unzip();
        let is_prelude = self.scopes[0].kind == ScopeKind::Prelude;
        Rc::new(Code { ops, spans, source: self.source.clone(), is_prelude })
    }

    fn mistake(&self, message: String, span: &Span) -> Error {
        Error::mistake(message).at(&self.source, span.clone())
    }

    /// Leaves the value that `last` shows or defines, or else `none`.
    fn result(&mut self, last: Option<&Statement>) -> Result<()> {
        match last {
            Some(Statement::Show(expr)) if self.as_print(expr).is_none() => self.expr(expr),
            Some(last @ (Statement::Bind(name, _) | Statement::Clause { name, .. })) => {
                self.statement(last)?;
                self.name(&name.text, &name.span)
            }
            _ => {
                last.into_iter().try_for_each(|last| self.statement(last))?;
                self.emit(Op::Push(Val::None), &(0..0));
                Ok(())
            }
        }
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        match statement {
            Statement::Bind(name, body) if self.scopes[0].kind == ScopeKind::Prelude => {
                self.clause(name, &[], body)?
            }
            Statement::Bind(name, value) => {
                self.is_constant = true;
                self.expr(value)?;
                let slot = self.assign(name, self.is_constant);
                self.emit(Op::Store(slot, value.span.clone()), &name.span);
            }
            Statement::Clause { name, parameters, body } => self.clause(name, parameters, body)?,
            Statement::Show(expr) => self.show(expr)?,
            Statement::Read(fields) => {
                fields.iter().try_for_each(|field| self.field(field))?;
                self.emit(Op::EndLine, &fields[0].span);
            }
            Statement::Repeat { times, counter, body, span } => {
                times.iter().try_for_each(|times| self.expr(times))?;
                self.emit(Op::BeginRepeat(times.is_some()), span);
                self.block(counter.as_ref(), body, span)?;
            }
            Statement::Require(condition) => {
                self.expr(condition)?;
                self.emit(Op::Require, &condition.span);
            }
            Statement::Assert(claim) => self.assert(claim)?,
        }
        Ok(())
    }

    fn as_print<'e>(&self, expr: &'e Expr) -> Option<(&'e [Expr], Named<'e>)> {
        let (name, values, named) = expr.as_call()?;
        (name == "print" && self.find(name).is_none()).then_some((values, named))
    }

    fn show(&mut self, expr: &Expr) -> Result<()> {
        let (values, named) = self.as_print(expr).unwrap_or((std::slice::from_ref(expr), None));
        values.iter().try_for_each(|value| self.expr(value))?;
        match named {
            Some((name, end)) if name.text == "end" => self.expr(end)?,
            Some((name, _)) => {
                let error =
                    self.mistake(format!("`print` has no argument `{}`", name.text), &name.span);
                return Err(error.with_help(
                    "it takes `end=`, and `join(s, \",\")` puts a separator between letters",
                ));
            }
            None => {}
        }
        self.emit(Op::Print(values.len(), named.is_some()), &expr.span);
        Ok(())
    }

    fn assert(&mut self, claim: &Expr) -> Result<()> {
        let op = if let ExprKind::Chain(left, rest) = &claim.kind
            && let [(Binary::Compare(comparison), _, right)] = rest.as_slice()
        {
            self.expr(left)?;
            self.expr(right)?;
            Op::AssertComparison(*comparison, Box::new([left.span.clone(), right.span.clone()]))
        } else {
            self.expr(claim)?;
            Op::Assert
        };
        self.emit(op, &claim.span);
        Ok(())
    }

    fn block(&mut self, counter: Option<&Name>, body: &[Statement], span: &Span) -> Result<()> {
        self.scopes.push(Scope::new(ScopeKind::Block));
        let counter = counter
            .map(|name| self.declare_value(name).map(|()| self.assign(name, false)))
            .transpose()?;
        self.declare(body)?;
        let start = self.emit(Op::Jump(0), span);
        body.iter().try_for_each(|statement| self.statement(statement))?;
        self.emit(Op::Jump(start), span);
        let (slots, rules) = self.scopes.pop().map(Scope::into_contents).unwrap_or_default();
        self.ops[start].0 =
            Op::NextRound(Box::new(Block { slots, rules, counter }), self.ops.len());
        Ok(())
    }

    fn field(&mut self, field: &Field) -> Result<()> {
        let kind = match &field.domain {
            None => DomainKind::Any,
            Some((name, bounds)) => {
                let kind = DomainKind::named(&name.text, bounds.len())
                    .map_err(|error| error.at(&self.source, name.span.clone()))?;
                for (place, bound) in bounds.iter().enumerate() {
                    if self.mode.lifts_limits && kind.upper_bound() == Some(place) {
                        self.lifted(bound)?
                    } else {
                        self.expr(bound)?
                    }
                }
                kind
            }
        };
        let slot = self.assign(&field.name, false);
        self.emit(Op::Read(slot, kind), &field.span);
        Ok(())
    }

    /// An upper bound, with `inf` in place of a constant, also inside `min`.
    fn lifted(&mut self, bound: &Expr) -> Result<()> {
        if let Some(("min", bounds @ [_, _, ..], None)) = bound.as_call() {
            self.name("min", &bound.span)?;
            bounds.iter().try_for_each(|bound| self.lifted(bound))?;
            self.emit(Op::Call(bounds.len(), None), &bound.span);
            return Ok(());
        }
        let start = self.ops.len();
        self.is_constant = true;
        self.expr(bound)?;
        if self.is_constant {
            self.ops.truncate(start);
            self.emit(Op::Push(Val::Inf), &bound.span);
        }
        Ok(())
    }

    fn clause(&mut self, name: &Name, parameters: &[Parameter], body: &Expr) -> Result<()> {
        let (mut names, mut pattern) = (Vec::new(), Vec::new());
        for parameter in parameters {
            let (name, literal) = match parameter {
                Parameter::Name(name)
                    if name.text != "_" && names.contains(&Some(name.text.clone())) =>
                {
                    return Err(self
                        .mistake(format!("two parameters are named `{}`", name.text), &name.span));
                }
                Parameter::Name(name) => (Some(name.text.clone()), None),
                Parameter::Literal(Literal::Text(text)) => {
                    (None, Some(Key::of_letters(text.chars().map(Letter::from).collect())))
                }
                Parameter::Literal(literal) => {
                    (None, Some(Key::of(&literal.into(), &mut self.state.engine)?))
                }
            };
            names.push(name);
            pattern.push(literal);
        }
        let growing = growing_parameter(&name.text, &names, body);
        let outer = std::mem::take(&mut self.ops);
        self.parameters = Some(names);
        self.expr(body)?;
        self.parameters = None;
        let clause = Clause { pattern, code: self.finish_code(outer), growing };
        self.add_clause(name, clause)
    }
}

/// The place of `n`, if `body` reads `f(…, n-1, …) + …` with the other parameters as they are.
fn growing_parameter(rule: &str, parameters: &[Option<String>], body: &Expr) -> Option<usize> {
    const ADD: Binary = Binary::Arithmetic(Arithmetic::Add);
    const SUBTRACT: Binary = Binary::Arithmetic(Arithmetic::Subtract);
    let mut first = body;
    while let ExprKind::Chain(left, rest) = &first.kind
        && rest.iter().all(|(operator, ..)| *operator == ADD)
    {
        first = left;
    }
    let (_, arguments, _) =
        first.as_call().filter(|call| call.0 == rule && call.1.len() == parameters.len())?;
    let is_own = |place: usize, expr: &Expr| {
        expr.as_name().is_some_and(|name| parameters[place].as_deref() == Some(name))
    };
    let mut changed = (0..arguments.len()).filter(|&place| !is_own(place, &arguments[place]));
    let place = changed.next().filter(|_| changed.next().is_none())?;
    let ExprKind::Chain(level, rest) = &arguments[place].kind else { return None };
    let [(SUBTRACT, _, Expr { kind: ExprKind::Literal(Literal::Int(step)), .. })] = rest.as_slice()
    else {
        return None;
    };
    (*step == 1 && is_own(place, level)).then_some(place)
}
