//! Builtins that substitute. Each first tabulates its rule, since the engine never calls back.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use nthly_core::grid::Blocks;
use nthly_core::{Int, Letter, Morphism, Seq, limits};

use super::{Arguments, Builtin};
use crate::eval::limit::Change;
use crate::eval::machine::Machine;
use crate::eval::val::{Kind, Pasted, Val};
use crate::syntax::morphism;
use crate::{Error, Result, Source};

pub(super) const ALL: &[Builtin] = &[
    Builtin {
        signature: "apply(f, s)",
        description: "Replaces each letter c by `f(c)`: a letter, a sequence, or in a grid a block. A letter that no clause matches stays.",
        example: ("flip(0) = 1; flip(1) = 0; apply(flip, [0, 1, 1, 7])", "1 0 0 7"),
        run: |machine, arguments| machine.apply(rule(arguments)?, &arguments.values[1]),
    },
    Builtin {
        signature: "iterate(f, s, n)",
        description: "Applies f n times. n may be 10^18, or `inf` for the letter-by-letter limit.",
        example: ("iterate(morphism(\"a->ba,b->ab\"), \"a\", 10^18 + 1)[:8]", "baababba"),
        run: |machine, arguments| {
            let is_endless = matches!(arguments.values[2], Val::Inf);
            let level = (!is_endless).then(|| arguments.int(2, machine)).transpose()?;
            machine.iterate(rule(arguments)?, &arguments.values[1], level.as_ref())
        },
    },
    Builtin {
        signature: "morphism(text)",
        description: "A rule from the notation of Sage, Walnut, the OEIS or Mathematica.",
        example: ("apply(morphism(\"0 -> 0, 1; 1 -> 0\"), [0, 1, 0])", "0 1 0 0 1"),
        run: |machine, arguments| Ok(Val::Morphism(pasted(machine, arguments)?)),
    },
    Builtin {
        signature: "word(text)",
        description: "The fixed point of a morphism, from its first letter.",
        example: ("word(\"a->ab,b->a\")[:8]", "abaababa"),
        run: |machine, arguments| {
            let pasted = pasted(machine, arguments)?;
            let seed = Val::Seq(pasted.first.clone().into(), Kind::of(&pasted.first));
            machine.iterate(&Val::Morphism(pasted), &seed, None)
        },
    },
];

/// A rule's images for all the letters that some letters reach.
pub(in crate::eval) struct Tabulated {
    seed: Vec<Letter>,
    /// The levels that it is good for. `None` is all of them.
    levels: Option<Int>,
    morphism: Morphism,
    kind: Option<Kind>,
    /// The last result of one level, and the last of more. Asking again gives the same node, and so
    /// all that the engine has learnt of it.
    last: RefCell<[Option<Iteration>; 2]>,
}

/// A sequence, a level, and what that makes of it.
type Iteration = (Seq, Option<Int>, Val);

/// The images of some letters. `None` is a letter that stays.
#[derive(Default)]
struct Table(BTreeMap<Letter, Option<Val>>);

impl Table {
    fn images(&self) -> impl Iterator<Item = (&Letter, &Val)> {
        self.0.iter().filter_map(|(letter, image)| Some((letter, image.as_ref()?)))
    }

    fn morphism(&self) -> Result<Morphism> {
        let rule = |(letter, image): (&Letter, &Val)| match image {
            Val::Seq(image, _) => Ok((letter.clone(), image.clone())),
            _ => Err(Error::mistake(format!(
                "the image of {letter:?} is a grid, but it stands in a sequence"
            ))
            .with_help("start from a grid, as in `grid(\"#\")`")),
        };
        self.images().map(rule).collect()
    }

    /// The kind of every image and of every letter that stays, if they share one.
    fn kind(&self) -> Option<Kind> {
        let mut kinds = self.0.iter().filter_map(|(letter, image)| match image {
            Some(Val::Seq(image, _)) if image.is_empty() => None,
            Some(Val::Seq(_, kind) | Val::Grid(_, kind)) => Some(*kind),
            _ => Some(Kind::of(letter)),
        });
        kinds.next().filter(|first| kinds.all(|kind| kind == *first))
    }
}

fn rule<'a>(arguments: &'a Arguments<'_>) -> Result<&'a Val> {
    match &arguments.values[0] {
        rule @ (Val::Rule(_) | Val::Builtin(_) | Val::Morphism(_)) => Ok(rule),
        other => Err(other
            .is_not("a rule", &arguments.role(0))
            .with_help("name a rule, or write `morphism(\"a->ab,b->a\")`")),
    }
}

fn pasted(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Rc<Pasted>> {
    if let Val::Morphism(pasted) = &arguments.values[0] {
        return Ok(pasted.clone());
    }
    let notation = arguments.text(0, machine)?;
    machine.engine().budget().spend(20 * notation.len() as u64)?;
    let mut rules = morphism::parse(&notation).map_err(|(message, span)| {
        let error = Error::mistake(format!("in this morphism, {message}"))
            .with_help("a morphism reads `a->ab,b->a` or `0 -> 0, 1; 1 -> 0`");
        let call = machine.located(error.clone());
        let written = call.place().and_then(|(source, _)| {
            Some((
                source,
                source
                    .text()
                    .find(&format!("{notation}\""))
                    .or(source.text().find(&format!("{notation}'")))?,
            ))
        });
        match written.filter(|_| !notation.is_empty()) {
            Some((source, start)) => error.at(source, start + span.start..start + span.end),
            None if Source::new(&notation).text() == notation => {
                error.at(&Source::new(&notation), span)
            }
            None => call,
        }
    })?;
    let first = rules[0].0.clone();
    if rules
        .iter()
        .all(|(letter, image)| image.iter().chain([letter]).all(|it| it.as_int().is_some()))
    {
        rules.extend(morphism::as_text(&rules).unwrap_or_default());
    }
    let kinds = rules
        .iter()
        .map(|(letter, image)| (letter.clone(), Kind::of(image.first().unwrap_or(letter))))
        .collect();
    let morphism =
        rules.into_iter().map(|(letter, image)| (letter, Seq::from_iter(image))).collect();
    Ok(Rc::new(Pasted { notation, morphism, first, kinds, tabulated: None.into() }))
}

impl Machine<'_> {
    /// A sequence or a grid, or `None` if the letter stays.
    fn image(&mut self, rule: &Val, letter: &Letter) -> Result<Option<Val>> {
        let argument = vec![Val::from(letter.clone())];
        match rule {
            Val::Morphism(pasted) => {
                let image = pasted.morphism.image(letter).zip(pasted.kinds.get(letter));
                return Ok(image.map(|(image, kind)| Val::Seq(image.clone(), *kind)));
            }
            Val::Rule(rule) if !self.has_clause_for(*rule, &argument)? => return Ok(None),
            _ => {}
        }
        Ok(Some(match self.call(rule, argument)? {
            Val::Seq(image, kind) if image.is_finite() => Val::Seq(image, kind),
            image @ Val::Grid(..) => image,
            image @ (Val::Int(_) | Val::Bool(_) | Val::Len(_)) => {
                Val::Seq([image.to_int("", self.engine())?].into(), Kind::List)
            }
            Val::Seq(..) | Val::Limit(_) => {
                return Err(Error::mistake(format!("the image of {letter:?} is infinite")));
            }
            other => {
                return Err(other.is_not(
                    "a letter, a sequence or a grid",
                    &format!("the image of {letter:?}"),
                ));
            }
        }))
    }

    fn letters_of(&mut self, value: &Val) -> Result<Vec<Letter>> {
        match value {
            Val::Grid(grid, _) => Ok(grid.alphabet(self.engine())?),
            _ => Ok(self
                .state
                .engine
                .alphabet(value.to_seq("what is substituted in", "known set of letters")?.0)?),
        }
    }

    /// The images of all letters that `seed` has in its first `levels` levels, and whether those
    /// are all that it ever has.
    fn tabulate(
        &mut self,
        rule: &Val,
        seed: Vec<Letter>,
        levels: Option<&Int>,
    ) -> Result<(Table, bool)> {
        let (mut table, mut frontier, mut level) = (Table::default(), seed, 0);
        while !frontier.is_empty() && levels.is_none_or(|levels| *levels > level) {
            let mut reached = Vec::new();
            for letter in frontier {
                if table.0.contains_key(&letter) {
                    continue;
                }
                if table.0.len() >= limits::ITERATED_LETTERS && levels != Some(&Int::ONE) {
                    return Err(nthly_core::Error::TooManyLetters.into());
                }
                self.engine().budget().spend(30)?;
                let image = self.image(rule, &letter)?;
                if let Some(image) = image.as_ref().filter(|_| levels != Some(&Int::ONE)) {
                    reached.extend(self.letters_of(image)?);
                }
                table.0.insert(letter, image);
            }
            reached.retain(|letter| !table.0.contains_key(letter));
            (frontier, level) = (reached, level + 1);
        }
        Ok((table, frontier.is_empty() && levels != Some(&Int::ONE)))
    }

    /// Gives a result its kind. Where the table has both, the result's own letters decide.
    fn with_kind(&mut self, mut result: Val, kind: Option<Kind>) -> Result<Val> {
        let letters = if kind.is_some() { Vec::new() } else { self.letters_of(&result)? };
        if let [first, .., last] = letters.as_slice()
            && Kind::of(first) != Kind::of(last)
        {
            return Err(Error::mistake(format!("the result would mix the character {first:?} with the integer {last:?}"))
                .with_help("give every letter an image of one kind: a letter that no clause matches stays as it is"));
        }
        if let (Val::Seq(_, own) | Val::Grid(_, own), Some(kind)) =
            (&mut result, kind.or(letters.first().map(Kind::of)))
        {
            *own = kind;
        }
        Ok(result)
    }

    pub(in crate::eval) fn apply(&mut self, rule: &Val, subject: &Val) -> Result<Val> {
        self.iterate(rule, subject, Some(&Int::ONE))
    }

    /// `None` is the limit.
    fn iterate(&mut self, rule: &Val, subject: &Val, level: Option<&Int>) -> Result<Val> {
        if let Some(level) = level.filter(|level| level.is_negative()) {
            return Err(
                nthly_core::Error::Negative { what: "a level", value: level.clone() }.into()
            );
        }
        match (subject, level) {
            (Val::Limit(limit), Some(level)) => {
                self.changed(limit, Change::Iterate(rule.clone(), level.clone()))
            }
            (Val::Grid(..) | Val::Curve(_), Some(level)) => self.iterate_grid(rule, subject, level),
            (Val::Grid(..) | Val::Curve(_), None) => {
                Err(Error::mistake("a grid has no limit").with_help("give a level, such as 60"))
            }
            (Val::Int(letter), _) => {
                self.iterate_seq(rule, &Val::Seq([letter].into(), Kind::List), level)
            }
            _ => self.iterate_seq(rule, subject, level),
        }
    }

    pub(in crate::eval) fn iterate_seq(
        &mut self,
        rule: &Val,
        subject: &Val,
        level: Option<&Int>,
    ) -> Result<Val> {
        let (seq, kind) = subject.to_seq("what is substituted in", "known set of letters")?;
        if level.is_some_and(Int::is_zero) {
            return Ok(subject.clone());
        }
        let table = self.table_for(rule, seq, level)?;
        self.record_name(rule, &table.morphism, level);
        let is_single = level == Some(&Int::ONE);
        if let Some((seed, known, result)) = &table.last.borrow()[usize::from(is_single)]
            && (seed.identity(), known.as_ref()) == (seq.identity(), level)
        {
            return Ok(result.clone());
        }
        let result = match level {
            _ if is_single => self.engine().apply(&table.morphism, seq)?,
            Some(level) => self.engine().iterate(&table.morphism, seq, level)?,
            None => self.engine().fixed_point(&table.morphism, seq)?,
        };
        let result = self.with_kind(Val::Seq(result, kind), table.kind)?;
        table.last.borrow_mut()[usize::from(is_single)] =
            Some((seq.clone(), level.cloned(), result.clone()));
        Ok(result)
    }

    /// The last table is kept with its rule, so that later levels share what the engine has learnt.
    fn table_for(&mut self, rule: &Val, seq: &Seq, levels: Option<&Int>) -> Result<Rc<Tabulated>> {
        let kept = match rule {
            Val::Rule(rule) => self.state.rules[rule.rule].tabulated.clone(),
            Val::Morphism(pasted) => pasted.tabulated.borrow().clone(),
            _ => None,
        };
        let kept = kept.filter(|kept| {
            kept.levels.as_ref().is_none_or(|most| levels.is_some_and(|it| it <= most))
        });
        let is_last = |(seed, ..): &Iteration| seed.identity() == seq.identity();
        if let Some(kept) =
            kept.as_ref().filter(|kept| kept.last.borrow().iter().flatten().any(is_last))
        {
            return Ok(kept.clone());
        }
        let seed = self.engine().alphabet(seq)?;
        if let Some(kept) = kept.filter(|kept| kept.seed == seed) {
            return Ok(kept);
        }
        let (table, is_closed) = self.tabulate(rule, seed.clone(), levels)?;
        let (morphism, kind, levels) =
            (table.morphism()?, table.kind(), levels.filter(|_| !is_closed).cloned());
        let table = Rc::new(Tabulated { seed, levels, morphism, kind, last: RefCell::default() });
        match rule {
            Val::Rule(rule) => self.state.rules[rule.rule].tabulated = Some(table.clone()),
            Val::Morphism(pasted) => *pasted.tabulated.borrow_mut() = Some(table.clone()),
            _ => {}
        }
        Ok(table)
    }

    fn iterate_grid(&mut self, rule: &Val, subject: &Val, level: &Int) -> Result<Val> {
        let (grid, kind) = self.as_grid(subject, "")?;
        let seed = grid.alphabet(self.engine())?;
        let (table, _) = self.tabulate(rule, seed, Some(level))?;
        let mut blocks = Vec::new();
        for (letter, image) in table.images() {
            blocks.push((
                letter.clone(),
                match image {
                    Val::Grid(block, _) => (**block).clone(),
                    _ => nthly_core::Grid::from_rows([self
                        .state
                        .engine
                        .letters(image.to_seq("", "end")?.0)?])?,
                },
            ));
        }
        // With no image at all there is no shape, but the rule's other letters would have given one.
        if blocks.is_empty() && !level.is_zero() {
            blocks.extend(self.block_of_any_clause(rule)?);
        }
        let result = grid.iterate(&Blocks::new(blocks)?, level, self.engine())?;
        self.with_kind(Val::Grid(Rc::new(result), kind), table.kind())
    }

    /// The block of the first clause that has a literal letter.
    fn block_of_any_clause(&mut self, rule: &Val) -> Result<Option<(Letter, nthly_core::Grid)>> {
        let Val::Rule(own) = rule else { return Ok(None) };
        let Some(letter) = self.state.rules[own.rule]
            .clauses
            .iter()
            .find_map(|clause| clause.pattern.first()?.as_ref()?.as_letter())
        else {
            return Ok(None);
        };
        Ok(match self.image(rule, &letter)? {
            Some(Val::Grid(block, _)) => Some((letter, (*block).clone())),
            _ => None,
        })
    }
}
