//! The binary digits that a cut amounts to, where every call is two halves.

use nthly_core::Int;
use nthly_core::event::Goal;
use nthly_text::{Message, message};

use super::route::Route;
use crate::words::number;

/// The most binary digits that are written out.
const DIGITS: usize = 64;

pub(super) fn digits_of_cut(route: &Route<'_>) -> Option<Message> {
    let descent = route.descent;
    let Goal::Cut { position } = &descent.goal else { return None };
    let whole = descent.parts[0].len.as_ref().filter(|len| len.count_ones() == 1)?;
    let (levels, zeros) = (whole.trailing_zeros()?, position.trailing_zeros()?);
    let passes = route.legs.iter().flat_map(|leg| &leg.passes);
    let pieces = passes.map(|pass| {
        Some(
            pass.parts
                .iter()
                .try_fold(Int::ZERO, |sum, &it| Some(sum + descent.parts[it].len.as_ref()?))?
                * &pass.copies,
        )
    });
    let pieces: Vec<Int> = pieces.collect::<Option<_>>()?;
    let are_digits =
        pieces.len() == position.count_ones() && pieces.iter().all(|it| it.count_ones() == 1);
    if !are_digits || route.end.calls + zeros != levels || levels >= DIGITS {
        return None;
    }
    let (binary, cuts) = (format!("{:b}", position.to_u64()?), route.end.calls);
    let pieces = Message::joined(pieces.iter().map(number), " + ");
    Some(message!(cut_in_binary, position, binary, pieces, levels, zeros, cuts))
}
