//! The recurrence of a measure over the levels of a substitution, a letter a line.

use nthly_core::event::{Descent, PartName};
use nthly_text::{Message, message};

use super::linear::LinearSum;
use super::recurrence::Additive;

/// The letters whose equations are written out.
const LETTERS_SHOWN: usize = 5;

/// The sentence and the equations, if the descent went through a substitution.
pub(super) fn recurrence(measure: Additive<'_>, descent: &Descent) -> Option<[Message; 2]> {
    let grown = descent.parts.iter().find_map(|part| match &part.known_as {
        Some(PartName::Level(grown) | PartName::Stretch { whole: grown, .. }) if !part.mapped => {
            Some(grown)
        }
        _ => None,
    });
    let (rule, name) = (grown?.rule.as_deref().unwrap_or("f"), measure.name());
    let equations = descent.images.iter().map(|(letter, image)| {
        let terms = image.iter().map(|it| LinearSum::term(format!("{name}({it:?}, n−1)")));
        let right = terms.fold(LinearSum::default(), LinearSum::plus);
        Message::verbatim(format!("{name}({letter:?}, n) = {right}"))
    });
    let mut equations: Vec<_> = equations.collect();
    match equations.len() {
        0 => return None,
        count if count > LETTERS_SHOWN + 1 => {
            equations.splice(
                LETTERS_SHOWN..,
                [message!(recurrence_more_letters, count = count - LETTERS_SHOWN)],
            );
        }
        _ => {}
    }
    equations.push(Message::verbatim(match measure {
        Additive::Length => "len(c, 0) = 1".to_owned(),
        Additive::Count(letter) => format!("count(c, 0) = (c == {letter:?})"),
        Additive::Sum => "sum(c, 0) = c".to_owned(),
    }));
    let introduction = measure.introduction(&format!("{name}(c, n)"), &format!("{rule}^n(c)"));
    Some([introduction, Message::joined(equations, "\n")])
}
