//! Gives each name its slot, and finds what a name means where it is used.
//!
//! A rule is visible in its whole scope. A value is visible to statements from its own on, so that a
//! block can say `x = x + 1` of an outer `x`, and to rules anywhere. The prelude and the builtins lie
//! outside every scope.

use rustc_hash::FxHashMap;

use super::Compiler;
use crate::error::{counted, nearest};
use crate::eval::builtins::Builtin;
use crate::eval::code::{Definition, Op};
use crate::eval::rule::{Clause, Rule};
use crate::eval::val::{RuleRef, Val};
use crate::eval::{Mode, PRELUDE};
use crate::syntax::ast::{Name, Statement};
use crate::syntax::{Span, habits, parse};
use crate::{Error, Help, Result, Source};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScopeKind {
    Global,
    Block,
    /// One file of the prelude. Its values are rules without parameters, worked out when first used.
    Prelude,
}

#[derive(Clone, Copy)]
pub(in crate::eval) struct Binding {
    slot: usize,
    meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// A value whose statement is yet to come.
    Later,
    Value {
        is_constant: bool,
    },
    /// A rule, by its place among the definitions.
    Rule(usize),
    Lazy(usize),
}

pub(super) struct Scope {
    pub(super) kind: ScopeKind,
    names: FxHashMap<String, Binding>,
    rules: Vec<(usize, usize)>,
}

impl Scope {
    pub(super) fn new(kind: ScopeKind) -> Self {
        Self { kind, names: FxHashMap::default(), rules: Vec::new() }
    }

    /// Its slots, and the slot and the number of each of its rules.
    pub(super) fn into_contents(self) -> (Vec<usize>, Vec<(usize, usize)>) {
        (self.names.values().map(|binding| binding.slot).collect(), self.rules)
    }
}

impl Compiler<'_> {
    fn scope(&mut self) -> &mut Scope {
        let innermost = self.scopes.len() - 1;
        &mut self.scopes[innermost]
    }

    /// A slot for `name`. At the top, it is the one that earlier runs used, so their rules see the change.
    fn slot_for(&mut self, name: &str, kind: ScopeKind) -> usize {
        let fresh = self.state.slots.len();
        let slot = if kind == ScopeKind::Global {
            *self.state.globals.entry(name.to_owned()).or_insert(fresh)
        } else {
            fresh
        };
        if slot == fresh {
            self.state.slots.push(None);
            self.state.slot_names.push(name.into());
        }
        slot
    }

    /// Declares all that `statements` define in the innermost scope.
    pub(super) fn declare(&mut self, statements: &[Statement]) -> Result<()> {
        for statement in statements {
            match statement {
                Statement::Bind(name, _) if self.scope().kind == ScopeKind::Prelude => {
                    self.declare_rule(name, Meaning::Lazy)?
                }
                Statement::Bind(name, _) => self.declare_value(name)?,
                Statement::Read(fields) => {
                    fields.iter().try_for_each(|field| self.declare_value(&field.name))?
                }
                Statement::Clause { name, .. } => self.declare_rule(name, Meaning::Rule)?,
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn declare_value(&mut self, name: &Name) -> Result<()> {
        self.bind(name, Meaning::Later).map(drop)
    }

    fn declare_rule(&mut self, name: &Name, meaning: fn(usize) -> Meaning) -> Result<()> {
        if let Some(Binding { meaning: Meaning::Rule(_), .. }) = self.scope().names.get(&name.text)
        {
            return Ok(());
        }
        let slot = self.bind(name, meaning(self.definitions.len()))?;
        // At the top, new clauses join the rule that an earlier run defined under this name.
        let rule = match self.state.slots[slot] {
            Some(Val::Rule(RuleRef { rule, .. })) if self.state.rules[rule].slot == slot => rule,
            _ => {
                self.state.rules.push(Rule::new(&name.text, slot));
                self.state.rules.len() - 1
            }
        };
        self.scope().rules.push((slot, rule));
        self.definitions.push(Definition { slot, rule, clauses: Vec::new() });
        Ok(())
    }

    fn bind(&mut self, name: &Name, meaning: Meaning) -> Result<usize> {
        let kind = self.scope().kind;
        let slot = self.slot_for(&name.text, kind);
        if self.scope().names.insert(name.text.clone(), Binding { slot, meaning }).is_some() {
            let error = self
                .mistake(format!("`{}` is already defined in this scope", name.text), &name.span);
            return Err(error.with_help("a name keeps its value: give this one another name"));
        }
        Ok(slot)
    }

    /// Marks a declared value as given from here on, and returns its slot.
    pub(super) fn assign(&mut self, name: &Name, is_constant: bool) -> usize {
        self.scope().names.get_mut(&name.text).map_or(0, |binding| {
            binding.meaning = Meaning::Value { is_constant };
            binding.slot
        })
    }

    pub(super) fn add_clause(&mut self, name: &Name, clause: Clause) -> Result<()> {
        let Some(Meaning::Rule(place) | Meaning::Lazy(place)) =
            self.scope().names.get(&name.text).map(|it| it.meaning)
        else {
            return Ok(());
        };
        let clauses = &self.definitions[place].clauses;
        if let Some(first) =
            clauses.first().filter(|first| first.pattern.len() != clause.pattern.len())
        {
            let (earlier, this) = (counted(first.pattern.len(), "parameter"), clause.pattern.len());
            return Err(self.mistake(
                format!("`{}` has {earlier} in an earlier clause, but {this} here", name.text),
                &name.span,
            ));
        }
        self.definitions[place].clauses.push(clause);
        Ok(())
    }

    /// What the user has defined under `name`, as seen from here.
    pub(super) fn find(&self, name: &str) -> Option<Binding> {
        let mut bindings = self.scopes.iter().rev().filter_map(|scope| scope.names.get(name));
        let in_scope =
            bindings.find(|binding| binding.meaning != Meaning::Later || self.parameters.is_some());
        let earlier = || {
            let slot = *self
                .state
                .globals
                .get(name)
                .filter(|_| self.scopes[0].kind == ScopeKind::Global)?;
            self.state.slots[slot]
                .as_ref()
                .map(|_| Binding { slot, meaning: Meaning::Value { is_constant: false } })
        };
        in_scope.copied().or_else(earlier)
    }

    /// Compiles a use of `name`.
    pub(super) fn name(&mut self, name: &str, span: &Span) -> Result<()> {
        let parameter = self.parameters.iter().flatten().position(|it| it.as_deref() == Some(name));
        let op = if let Some(depth) = self.probes.iter().rev().position(|probe| probe == name) {
            Op::Probe(depth)
        } else if let Some(place) = parameter {
            Op::Parameter(place)
        } else if let Some(binding) = self.find(name) {
            self.is_constant &= binding.meaning == Meaning::Value { is_constant: true };
            return self.load(binding, span);
        } else if let Some(builtin) = Builtin::named(name) {
            Op::Push(Val::Builtin(builtin))
        } else if let Some(binding) = self.prelude(name)? {
            return self.load(binding, span);
        } else if self.mode.binds_late && self.parameters.is_some() {
            Op::Load(self.slot_for(name, ScopeKind::Global))
        } else {
            return Err(self.unknown(name, span));
        };
        self.emit(op, span);
        Ok(())
    }

    fn load(&mut self, binding: Binding, span: &Span) -> Result<()> {
        self.emit(Op::Load(binding.slot), span);
        if let Meaning::Lazy(_) = binding.meaning {
            self.emit(Op::Call(0, None), span);
        }
        Ok(())
    }

    /// Compiles a name's file of the prelude when it is first used, so that no run pays for the rest.
    fn prelude(&mut self, name: &str) -> Result<Option<Binding>> {
        let Some(&(name, text)) = PRELUDE.iter().find(|(other, _)| *other == name) else {
            return Ok(None);
        };
        if !self.state.prelude.contains_key(name) {
            let mut compiler = Compiler::new(self.state, Mode::default(), ScopeKind::Prelude);
            compiler.source = Source::named(format!("prelude/{name}.nth"), text);
            let statements = parse(&compiler.source)?;
            compiler.declare(&statements)?;
            statements.iter().try_for_each(|statement| compiler.statement(statement))?;
            let (binding, definitions) = (compiler.find(name), compiler.definitions);
            self.state.define(&definitions);
            self.state.prelude.extend(binding.map(|binding| (name, binding)));
        }
        Ok(self.state.prelude.get(name).copied())
    }

    fn unknown(&self, name: &str, span: &Span) -> Error {
        if self.scopes.iter().any(|scope| scope.names.contains_key(name)) {
            let error = self.mistake(format!("`{name}` is used before it has a value"), span);
            return error.with_help(
                "define it first; only a rule, as in `f(n) = f(n-1) + …`, can use itself",
            );
        }
        let parameters = self.parameters.iter().flatten().flatten().chain(&self.probes);
        let own = self
            .scopes
            .iter()
            .flat_map(|scope| scope.names.keys())
            .chain(parameters)
            .map(String::as_str);
        let known =
            own.chain(self.state.names()).chain(Help::all().map(|help| -> &str { help.name }));
        let near = nearest(name, known).filter(|(slips, _)| *slips <= name.chars().count() / 3);
        let help = match (habits::foreign_word(name), near) {
            (Some(help), _) => help.to_owned(),
            (_, Some((_, near))) => format!("did you mean `{near}`?"),
            _ => format!("define it with `{name} = …`; text needs quotes, as in `\"{name}\"`"),
        };
        self.mistake(format!("`{name}` is not defined"), span).with_help(help)
    }
}
