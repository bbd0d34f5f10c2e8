//! Compiles a comprehension to loops in the code around it, so that an item costs no call.

use super::compiler::Compiler;
use super::scope::{Meaning, Scope, ScopeKind};
use crate::code::{ComprehensionSite, Op, Operand, Reducer};
use crate::error::Result;
use crate::source::Span;
use crate::syntax::ast::{Assignee, Expr, Generator};

impl Compiler<'_> {
    pub(super) fn comprehension(
        &mut self,
        item: &Expr,
        generators: &[Generator],
        reducer: Option<Reducer>,
        span: &Span,
    ) -> Result<Operand> {
        let (mark, outer_scopes) = (self.emitter.top, self.scopes.len());
        let items = self.expr(&generators[0].items)?;
        let target = generators[generators.len() - 1].target.span().clone();
        let site = ComprehensionSite { items, end: 0, reducer, loops: generators.len(), target };
        let begin = self.emit(Op::BeginComprehension(Box::new(site)), &generators[0].items.span);
        let loops = self.purely(|compiler| {
            let loops =
                generators.iter().enumerate().map(|(place, it)| compiler.generator(it, place > 0));
            let loops = loops.collect::<Result<Vec<_>>>()?;
            let (value, again) = (compiler.expr(item)?, loops[loops.len() - 1]);
            compiler.emit(Op::Collect { item: value, again }, &item.span);
            Result::<_>::Ok(loops)
        })?;
        // A loop that has ended goes on with the one around it.
        for (place, &next) in loops.iter().enumerate() {
            let (own_steps, end) = (self.emitter.steps_since(next), self.emitter.ops.len());
            if let Op::Next { exit, steps, .. } = &mut self.emitter.ops[next] {
                (*exit, *steps) =
                    (place.checked_sub(1).map_or(end, |outer| loops[outer]), own_steps);
            }
        }
        self.scopes.truncate(outer_scopes);
        self.emitter.land(begin);
        Ok(self.produce(mark, span, |to| Op::EndList { to }))
    }

    /// Opens the scope of one `for`, and gives the place of the instruction that starts each round.
    fn generator(
        &mut self,
        Generator { target, items, filters }: &Generator,
        is_inner: bool,
    ) -> Result<usize> {
        if is_inner {
            let own = self.expr(items)?;
            self.emit(Op::BeginLoop { items: own }, &items.span);
        }
        self.scopes.push(Scope::new(ScopeKind::Variables, self.depth));
        let registers =
            target.names().into_iter().map(|name| self.declare_name(name, Meaning::Later));
        let registers = registers.collect::<Result<Vec<_>>>()?;
        let to =
            if let Assignee::Name(_) = target { registers[0] } else { self.emitter.register() };
        let next = self.emit(Op::Next { to, exit: 0, steps: 0 }, &items.span);
        let outer_sources = std::mem::take(&mut self.made_from);
        self.assign_all(target, to, true)?;
        self.made_from = outer_sources;
        let mark = self.emitter.top;
        for filter in filters {
            let condition = self.expr(filter)?;
            self.emit(Op::JumpIf { truth: false, condition, target: next }, &filter.span);
            self.emitter.top = mark;
        }
        Ok(next)
    }
}
