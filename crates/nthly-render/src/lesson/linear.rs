//! The right side of a recurrence: a sum of multiples of terms, written as a write-up would.

use std::collections::BTreeSet;
use std::fmt;

use nthly_core::Int;

/// The terms at the start of a long sum that are written out.
const TERMS_SHOWN: usize = 4;

#[derive(Clone, Default)]
pub(super) struct LinearSum {
    /// Each distinct term as code, after its multiple.
    terms: Vec<(Int, String)>,
    constant: Int,
    /// The names that the terms use.
    pub(super) names: BTreeSet<String>,
}

impl LinearSum {
    pub(super) fn constant(constant: Int) -> Self {
        Self { constant, ..Self::default() }
    }

    pub(super) fn term(code: String) -> Self {
        Self { terms: vec![(Int::ONE, code)], ..Self::default() }
    }

    pub(super) fn using(mut self, names: &BTreeSet<String>) -> Self {
        self.names.extend(names.iter().cloned());
        self
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        for (multiple, code) in other.terms {
            match self.terms.iter_mut().find(|(_, own)| *own == code) {
                Some((own, _)) => *own = &*own + multiple,
                None => self.terms.push((multiple, code)),
            }
        }
        Self { constant: self.constant + other.constant, ..self }.using(&other.names)
    }

    pub(super) fn times(mut self, factor: &Int) -> Self {
        self.terms.iter_mut().for_each(|(multiple, _)| *multiple = &*multiple * factor);
        self.terms.retain(|(multiple, _)| !multiple.is_zero());
        Self { constant: self.constant * factor, ..self }
    }

    /// `factor` is code that binds at least as tightly as a product.
    pub(super) fn times_code(self, factor: &str) -> Self {
        let scaled = self.terms.into_iter().map(|(it, code)| (it, format!("{factor}·{code}")));
        let constant = (!self.constant.is_zero()).then(|| (self.constant, factor.to_owned()));
        Self { terms: scaled.chain(constant).collect(), constant: Int::ZERO, names: self.names }
    }
}

impl fmt::Display for LinearSum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |(multiple, code): &(Int, String)| match *multiple == 1 {
            true => code.clone(),
            false => format!("{multiple}·{code}"),
        };
        let mut terms: Vec<_> = self.terms.iter().map(term).collect();
        if terms.len() > TERMS_SHOWN + 2 {
            terms.splice(TERMS_SHOWN..terms.len() - 1, ["…".to_owned()]);
        }
        if terms.is_empty() || !self.constant.is_zero() {
            terms.push(self.constant.to_string());
        }
        formatter.write_str(&terms.join(" + "))
    }
}
