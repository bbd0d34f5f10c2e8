//! Compiles `read` lines.

use nthly_text::{Message, message};

use super::compiler::Compiler;
use crate::code::{DomainKind, Op, Operand, ReadSite};
use crate::error::Result;
use crate::syntax::ast::{ArgumentList, Expr, ExprKind, Field, Literal, Name};
use crate::value::{Object, Signature};

/// Each kind of input, and the place of the bound that `--no-limits` may lift.
const DOMAINS: [(DomainKind, Signature, Option<usize>); 6] = [
    (DomainKind::Int, Signature("int(lo, hi)"), Some(1)),
    (DomainKind::OneOf, Signature("one_of(list)"), None),
    (DomainKind::Ints, Signature("ints(n, lo, hi, sorted=false, distinct=false)"), Some(2)),
    (DomainKind::Table, Signature("table(h, w, lo, hi)"), Some(3)),
    (DomainKind::Text, Signature("text(letters, min_len, max_len)"), Some(2)),
    (DomainKind::Cells, Signature("cells(letters, h, w)"), None),
];

impl Compiler<'_> {
    pub(super) fn read(&mut self, fields: &[Field]) -> Result<()> {
        self.require_effects_allowed("read", &fields[0].span)?;
        for Field { name, domain, span } in fields {
            let mark = self.emitter.top;
            let outer_sources = std::mem::take(&mut self.made_from);
            let (kind, bounds) = match domain {
                Some((kind, list)) => {
                    self.unrecorded(span, |compiler| compiler.domain(kind, list))?
                }
                None => (DomainKind::Any, Vec::new()),
            };
            let site = |to| {
                Op::Read(Box::new(ReadSite { to, name: name.text.as_str().into(), kind, bounds }))
            };
            let value = self.produce(mark, span, site);
            // What is read is made from no name, whatever its bounds are.
            self.made_from.clear();
            self.assign(name, value, false)?;
            (self.emitter.top, self.made_from, self.is_constant) = (mark, outer_sources, false);
        }
        self.emit(Op::EndLine, &fields[0].span);
        Ok(())
    }

    fn domain(&mut self, name: &Name, list: &ArgumentList) -> Result<(DomainKind, Vec<Operand>)> {
        if name.text == "int" && list.values().next().is_none() {
            return Ok((DomainKind::Any, Vec::new()));
        }
        let Some((kind, signature, upper)) = DOMAINS.iter().find(|it| it.1.name() == name.text)
        else {
            let kinds = Message::joined(
                DOMAINS.iter().map(|it| Message::verbatim(format!("`{}`", it.1.0))),
                ", ",
            );
            let error = self.mistake(message!(no_such_domain, name = name.text), &name.span);
            return Err(error.with_help(message!(no_such_domain_help, kinds)));
        };
        if matches!(kind, DomainKind::Text | DomainKind::Cells) {
            list.values().try_for_each(|letters| self.require_no_range(letters))?;
        }
        let bound = |(place, bound)| {
            if self.mode.lifts_limits && *upper == Some(place) {
                self.lifted(bound)
            } else {
                self.expr(bound)
            }
        };
        let placed = list.placed.iter().enumerate().map(bound).collect::<Result<_>>()?;
        let named =
            list.named.iter().map(|(name, value)| Ok((name.text.as_str(), self.expr(value)?)));
        let named = named.collect::<Result<_>>()?;
        Ok((*kind, self.arrange(signature, placed, named, &name.span)?))
    }

    /// `"a-z"` would be three letters, and every test made from it would be wrong.
    fn require_no_range(&self, letters: &Expr) -> Result<()> {
        let ExprKind::Literal(Literal::Text(text)) = &letters.kind else { return Ok(()) };
        let kinds = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
        for window in text.chars().collect::<Vec<_>>().windows(3) {
            if let &[first, '-', last] = window
                && (first..last).count() > 1
                && kinds.iter().any(|is_of_kind| is_of_kind(&first) && is_of_kind(&last))
            {
                let error = self.mistake(message!(letters_as_range, first, last), &letters.span);
                let all: String = (first..=last).collect();
                return Err(error.with_help(message!(letters_as_range_help, all)));
            }
        }
        Ok(())
    }

    /// An upper bound, with `inf` in place of a constant, also inside `min`.
    fn lifted(&mut self, bound: &Expr) -> Result<Operand> {
        let (mark, start) = (self.emitter.top, self.emitter.ops.len());
        if let Some(("min", ArgumentList { placed, named })) = bound.as_call()
            && let (Some(min), 2.., []) = (self.builtin("min"), placed.len(), &named[..])
        {
            let bounds = placed.iter().map(|bound| self.lifted(bound)).collect::<Result<_>>()?;
            return self.finish_builtin_call(mark, min, bounds, Vec::new(), &bound.span);
        }
        self.is_constant = true;
        let value = self.expr(bound)?;
        if !self.is_constant {
            return Ok(value);
        }
        self.emitter.truncate(start);
        Ok(self.constant(Object::Inf))
    }
}
