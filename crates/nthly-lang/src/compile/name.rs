//! Gives each name its register, and finds what a name means where it is used.
//!
//! A rule is visible in its whole scope. A value is visible to statements from its own on, and to
//! rules anywhere. The prelude and the builtins lie outside every scope.

use nthly_text::message;

use super::compiler::Compiler;
use super::scope::{Binding, Meaning, RuleDraft, ScopeKind};
use crate::builtins::{self, Builtin};
use crate::code::{CallSite, NameUse, Op, Operand, Place};
use crate::error::{Error, Result, nearest};
use crate::prelude::PRELUDE;
use crate::source::Span;
use crate::syntax::ast::{Assignee, Name, Statement};
use crate::syntax::habits;
use crate::value::Object;

impl Compiler<'_> {
    /// Declares all that `statements` define in the innermost scope.
    pub(super) fn declare(&mut self, statements: &[Statement]) -> Result<()> {
        for statement in statements {
            let names = match statement {
                Statement::Bind(Assignee::Name(name), _)
                    if self.scope().kind == ScopeKind::Prelude =>
                {
                    self.declare_rule(name, Meaning::Lazy)?;
                    continue;
                }
                Statement::Clause(clause) => {
                    self.declare_rule(&clause.name, Meaning::Rule)?;
                    continue;
                }
                Statement::Bind(target, _) => target.names(),
                Statement::Read(fields) => fields.iter().map(|field| &field.name).collect(),
                _ => continue,
            };
            for name in names {
                self.require_not_outer(name)?;
                self.declare_name(name, Meaning::Later)?;
            }
        }
        Ok(())
    }

    fn declare_rule(&mut self, name: &Name, meaning: fn(usize) -> Meaning) -> Result<()> {
        if let Some(Binding { meaning: Meaning::Rule(_), .. }) = self.scope().names.get(&name.text)
        {
            return Ok(());
        }
        self.require_not_outer(name)?;
        let place = self.scope().rules.len();
        let register = self.declare_name(name, meaning(place))?;
        let (name, clauses, patterns) = (name.text.as_str().into(), Vec::new(), Default::default());
        self.scope().rules.push(RuleDraft { register, name, clauses, patterns });
        Ok(())
    }

    /// A register for `name`. At the top, it is the one that earlier runs used, so that their rules
    /// see the change. `_` may be given any number of values.
    pub(super) fn declare_name(&mut self, name: &Name, meaning: Meaning) -> Result<Operand> {
        if let Some(binding) = self.scope().names.get(&name.text) {
            if name.text == "_"
                && !matches!(meaning, Meaning::Rule(_))
                && !matches!(binding.meaning, Meaning::Rule(_))
            {
                return Ok(binding.register);
            }
            let error = self.mistake(message!(already_defined, name = name.text), &name.span);
            return Err(error.with_help(message!(already_defined_help)));
        }
        let register = match self.scope().kind {
            ScopeKind::Global => self.store.global(&name.text),
            ScopeKind::Prelude => self.store.add_global(Object::Unset),
            _ => self.emitter.register(),
        };
        let binding = Binding {
            register,
            depth: self.depth,
            meaning,
            bound_at: name.span.start,
            made_from: Vec::new(),
        };
        self.scope().names.insert(name.text.clone(), binding);
        Ok(register)
    }

    /// In a `for` or an `if`, giving an outer name a value would seem to change it.
    fn require_not_outer(&self, name: &Name) -> Result<()> {
        let Some(outer) = self.find(&name.text).filter(|_| name.text != "_") else { return Ok(()) };
        let is_own = |it: &Binding| it.register == outer.register && it.depth == outer.depth;
        let between = self
            .scopes
            .iter()
            .rev()
            .take_while(|scope| !scope.names.get(&name.text).is_some_and(is_own));
        let mut kinds = between.map(|scope| scope.kind);
        if kinds.find(|kind| *kind != ScopeKind::Rounds) != Some(ScopeKind::Statements) {
            return Ok(());
        }
        let error = self.mistake(message!(outer_name_bound, name = name.text), &name.span);
        Err(error.with_help(message!(outer_name_bound_help)))
    }

    /// Gives a declared name the value in `from`.
    pub(super) fn assign(&mut self, name: &Name, from: Operand, is_constant: bool) -> Result<()> {
        let made_from = self.made_from.clone();
        if made_from.contains(&name.text) && self.scopes.len() > 1 {
            let error = self.mistake(message!(accumulator, name = name.text), &name.span);
            return Err(error.with_help(message!(habit_accumulate)));
        }
        let rule = self.scope().rules.first().map(|rule| rule.register);
        let Some(binding) = self.scope().names.get_mut(&name.text) else { return Ok(()) };
        (binding.meaning, binding.made_from) = (Meaning::Value { is_constant }, made_from);
        let to = binding.register;
        if to.is_global() {
            self.emit(Op::Bind { to, from, name: name.text.as_str().into() }, &name.span);
            return Ok(());
        }
        self.emitter.copy(to, from, &name.span);
        if let Some(rule) = rule {
            self.emit(Op::Share { name: to, rule }, &name.span);
        }
        Ok(())
    }

    /// Gives the declared names of `target` the value in `from`, or its items.
    pub(super) fn assign_all(
        &mut self,
        target: &Assignee,
        from: Operand,
        is_constant: bool,
    ) -> Result<()> {
        let (targets, span) = match target {
            Assignee::Name(name) => return self.assign(name, from, is_constant),
            Assignee::Unpack(targets, span) => (targets, span),
        };
        let mark = self.emitter.top;
        let items: Box<[_]> = targets.iter().map(|_| self.emitter.register()).collect();
        self.emit(Op::Unpack { from, to: items.clone() }, span);
        for (target, item) in targets.iter().zip(items) {
            self.assign_all(target, item, is_constant)?;
        }
        self.emitter.top = mark;
        Ok(())
    }

    /// What the user has defined under `name`, as seen from here.
    pub(super) fn find(&self, name: &str) -> Option<Binding> {
        let mut bindings = self.scopes.iter().rev().filter_map(|scope| scope.names.get(name));
        let in_scope = bindings.find(|it| it.meaning != Meaning::Later || it.depth < self.depth);
        in_scope.cloned().or_else(|| {
            let register = self.store.bound(name).filter(|_| !self.is_prelude())?;
            let meaning = Meaning::Value { is_constant: false };
            Some(Binding { register, depth: 0, meaning, bound_at: 0, made_from: Vec::new() })
        })
    }

    /// The builtin of this name, unless the user has hidden it.
    pub(super) fn builtin(&self, name: &str) -> Option<&'static Builtin> {
        builtins::named(name).filter(|_| self.find(name).is_none())
    }

    /// Compiles a use of `name`.
    pub(super) fn name(&mut self, name: &str, span: &Span) -> Result<Operand> {
        if let Some(binding) = self.find(name) {
            self.note_use(name, &binding);
            return Ok(self.load(&binding, span));
        }
        if let Some(builtin) = builtins::named(name) {
            return Ok(self.constant(Object::Builtin(&builtin.signature)));
        }
        match self.prelude(name)? {
            Some((register, true)) => Ok(self.force(register, span)),
            Some((register, false)) => Ok(register),
            None if self.mode.binds_late && self.depth > 0 => {
                let register = self.store.global(name);
                self.emit(Op::RequireSet(register), span);
                Ok(register)
            }
            None => Err(self.unknown(name, span)),
        }
    }

    fn note_use(&mut self, name: &str, binding: &Binding) {
        self.is_constant &= binding.meaning == Meaning::Value { is_constant: true };
        let mut innermost = self.scopes[1..].iter().rev().filter_map(|scope| scope.names.get(name));
        let is_about_to_be_hidden = innermost
            .next()
            .is_some_and(|it| it.meaning == Meaning::Later && it.depth == self.depth);
        for source in binding
            .made_from
            .iter()
            .map(String::as_str)
            .chain(is_about_to_be_hidden.then_some(name))
        {
            if !self.made_from.iter().any(|known| known == source) {
                self.made_from.push(source.to_owned());
            }
        }
    }

    fn load(&mut self, binding: &Binding, span: &Span) -> Operand {
        let Binding { register, depth, meaning, bound_at, .. } = *binding;
        if let Meaning::Lazy(_) = meaning {
            return self.force(register, span);
        }
        let place = match self.depth - depth {
            hops @ 1.. if !register.is_global() => Place::Outer(hops - 1, register),
            _ => Place::Register(register),
        };
        let bound_at = (!register.is_global()).then_some(bound_at);
        self.emitter.names.push(NameUse { span: span.clone(), place, bound_at });
        if let Place::Outer(..) = place {
            return self.produce(self.emitter.top, span, |to| Op::Load { to, from: place });
        }
        if register.is_global() && self.depth > 0 && !matches!(meaning, Meaning::Rule(_)) {
            self.emit(Op::RequireSet(register), span);
        }
        register
    }

    /// Works out a value of the prelude, or finds it in its memo.
    fn force(&mut self, callee: Operand, span: &Span) -> Operand {
        let site = Box::new(CallSite { arguments: Vec::new(), names: Vec::new() });
        self.produce(self.emitter.top, span, |to| Op::Call { to, callee, site })
    }

    fn unknown(&self, name: &str, span: &Span) -> Error {
        if self.scopes.iter().any(|scope| scope.names.contains_key(name)) {
            let error = self.mistake(message!(used_too_early, name), span);
            return error.with_help(message!(used_too_early_help));
        }
        let own = self.scopes.iter().flat_map(|scope| scope.names.keys()).map(String::as_str);
        let provided =
            builtins::all().map(|it| it.signature.name()).chain(PRELUDE.iter().map(|it| it.0));
        let known = own.chain(self.store.names()).chain(provided.map(|name| -> &str { name }));
        let near = nearest(name, known).filter(|(slips, _)| *slips <= name.chars().count() / 3);
        let help = match (habits::foreign_word(name), near) {
            _ if self.ended.contains(name) => message!(name_of_ended_block, name),
            (Some(help), _) => help,
            (_, Some((_, near))) => message!(did_you_mean, near),
            _ => message!(not_defined_help, name),
        };
        self.mistake(message!(not_defined, name), span).with_help(help)
    }
}
