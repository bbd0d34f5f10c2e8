//! Compiles blocks, and the statements and values that are made of them.

use std::rc::Rc;

use nthly_text::message;

use super::compiler::Compiler;
use super::scope::{Meaning, RuleDraft, Scope, ScopeKind};
use crate::code::{LocalRules, Op, Operand};
use crate::error::{Error, Result};
use crate::source::Span;
use crate::syntax::ast::{Assignee, Braces, Branches, Generator, Repeat, Statement};
use crate::value::{Clauses, Object};

impl Compiler<'_> {
    /// Compiles a block, whose round starts by giving a target the value of a register. Gives the
    /// block's value, which lasts until a register is taken, or `none` if it is of statements.
    pub(super) fn block(
        &mut self,
        kind: ScopeKind,
        variable: Option<(&Assignee, Operand)>,
        body: &Braces,
    ) -> Result<Operand> {
        let mark = self.emitter.top;
        self.scopes.push(Scope::new(kind, self.depth));
        if let Some((target, from)) = variable {
            let outer_sources = std::mem::take(&mut self.made_from);
            target
                .names()
                .into_iter()
                .try_for_each(|it| self.declare_name(it, Meaning::Later).map(drop))?;
            self.assign_all(target, from, false)?;
            self.made_from = outer_sources;
        }
        self.declare(&body.statements)?;
        let unset = self.names_yet_to_come();
        let opening =
            (!self.scope().rules.is_empty()).then(|| self.emit(Op::Charge(0), &body.span));
        let value = match body.statements.split_last() {
            _ if kind != ScopeKind::Value => {
                body.statements.iter().try_for_each(|statement| self.statement(statement))?;
                self.none
            }
            Some((last, earlier)) => {
                earlier.iter().try_for_each(|statement| self.statement(statement))?;
                self.last_line(last, &body.span)?
            }
            None => return Err(self.no_value(&body.span)),
        };
        let Some(Scope { names, rules, .. }) = self.scopes.pop() else { return Ok(value) };
        if let Some(opening) = opening {
            let local = |draft: &RuleDraft| {
                Ok((
                    draft.register,
                    Rc::new(Clauses::new(draft.name.clone(), draft.clauses_of(None))?),
                ))
            };
            let own = rules.iter().map(local).collect::<Result<_>>()?;
            self.emitter.ops[opening] = Op::OpenRules(Box::new(LocalRules { rules: own, unset }));
            self.emit(
                Op::CloseRules { rules: rules.iter().map(|it| it.register).collect(), value },
                &body.span,
            );
        }
        let mut values: Vec<_> = names
            .into_iter()
            .filter(|(_, it)| matches!(it.meaning, Meaning::Value { .. }))
            .collect();
        values.sort_by_key(|(_, binding)| binding.bound_at);
        self.ended.extend(values.iter().map(|(name, _)| name.clone()));
        self.emitter.locals = values.into_iter().map(|(name, it)| (name, it.register)).collect();
        self.emitter.top = mark;
        Ok(value)
    }

    /// Their registers may still hold what an earlier round or expression left.
    fn names_yet_to_come(&self) -> Vec<Operand> {
        if self.scopes.last().is_none_or(|scope| scope.rules.is_empty()) {
            return Vec::new();
        }
        let scopes = self.scopes[1..].iter().filter(|scope| scope.depth == self.depth);
        let bindings = scopes.flat_map(|scope| scope.names.values());
        bindings.filter(|it| it.meaning == Meaning::Later).map(|it| it.register).collect()
    }

    fn last_line(&mut self, last: &Statement, block: &Span) -> Result<Operand> {
        match last {
            Statement::Show(expr) if self.as_print(expr).is_some() => {
                self.require_effects_allowed("print", &expr.span)?;
                Err(self.no_value(block))
            }
            Statement::Show(expr) => self.expr(expr),
            Statement::If(branches) => self.branches_value(branches, block),
            Statement::Repeat(repeat) => self.repeat_value(repeat),
            _ => {
                self.statement(last)?;
                Err(self.no_value(block))
            }
        }
    }

    fn no_value(&self, block: &Span) -> Error {
        let error = self.mistake(message!(block_without_value), &(block.end - 1..block.end));
        error.with_help(message!(block_without_value_help))
    }

    /// Compiles a block whose value goes to `to`.
    pub(super) fn block_into(&mut self, to: Operand, body: &Braces) -> Result<()> {
        let value = self.block(ScopeKind::Value, None, body)?;
        self.emitter.copy(to, value, &body.span);
        Ok(())
    }

    pub(super) fn branches_value(&mut self, branches: &Branches, span: &Span) -> Result<Operand> {
        if branches.otherwise.is_none() {
            return Err(self.no_value(span));
        }
        let to = self.emitter.register();
        let arms = branches.arms.iter().map(|(condition, body)| (condition, body));
        self.choose(arms, branches.otherwise.as_ref(), |compiler, body| {
            compiler.block_into(to, body)
        })?;
        Ok(to)
    }

    pub(super) fn if_statement(&mut self, branches: &Branches) -> Result<()> {
        let arms = branches.arms.iter().map(|(condition, body)| (condition, body));
        self.choose(arms, branches.otherwise.as_ref(), |compiler, body| {
            compiler.block(ScopeKind::Statements, None, body).map(drop)
        })
    }

    pub(super) fn for_loop(&mut self, generator: &Generator, body: &Braces) -> Result<()> {
        let (items, span) = (self.expr(&generator.items)?, &generator.items.span);
        self.emit(Op::BeginLoop { items }, span);
        let to = self.emitter.register();
        let next = self.emit(Op::Next { to, exit: 0, steps: 0 }, span);
        self.rounds(next, ScopeKind::Statements, Some((&generator.target, to)), body)
    }

    pub(super) fn repeat_value(&mut self, repeat: &Repeat) -> Result<Operand> {
        let mark = self.emitter.top;
        self.emit(Op::BeginList, &repeat.head);
        self.repeat(repeat, true)?;
        Ok(self.produce(mark, &repeat.head, |to| Op::EndList { to }))
    }

    pub(super) fn repeat(
        &mut self,
        Repeat { times, counter, body, head }: &Repeat,
        is_value: bool,
    ) -> Result<()> {
        let to = self.emitter.register();
        let next = if let Some(times) = times {
            let times = self.expr(times)?;
            self.emit(Op::BeginCount { times }, head);
            self.emit(Op::Next { to, exit: 0, steps: 0 }, head)
        } else {
            self.require_effects_allowed("repeat { … }", head)?;
            let (reads, zero) = (self.emitter.register(), self.constant(Object::Small(0)));
            self.emitter.copy(to, zero, head);
            self.emitter.copy(reads, self.none, head);
            self.emit(Op::NextInput { counter: to, reads, exit: 0 }, head)
        };
        let counter = counter.clone().map(Assignee::Name);
        let kind = if is_value { ScopeKind::Value } else { ScopeKind::Rounds };
        self.rounds(next, kind, counter.as_ref().map(|name| (name, to)), body)
    }

    /// The body of the loop whose rounds begin at `next`. Each round is charged for by itself, since
    /// a `read` in it refills the budget.
    fn rounds(
        &mut self,
        next: usize,
        kind: ScopeKind,
        variable: Option<(&Assignee, Operand)>,
        body: &Braces,
    ) -> Result<()> {
        let charge = self.emit(Op::Charge(0), &body.span);
        let item = self.block(kind, variable, body)?;
        self.emit(
            if kind == ScopeKind::Value {
                Op::Collect { item, again: next }
            } else {
                Op::Jump { target: next }
            },
            &body.span,
        );
        self.emitter.ops[charge] = Op::Charge(2 + self.emitter.steps_since(next));
        self.emitter.land(next);
        Ok(())
    }

    pub(super) fn judge(&mut self, body: &Braces) -> Result<()> {
        let opening = body.span.start..body.span.start + 1;
        self.require_effects_allowed("judge", &opening)?;
        self.has_judge = true;
        let begin = self.emit(Op::BeginJudge { exit: 0 }, &opening);
        self.block(ScopeKind::Rounds, None, body)?;
        self.emit(Op::EndJudge, &opening);
        self.emitter.land(begin);
        Ok(())
    }
}
