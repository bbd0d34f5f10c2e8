//! A grid, cell by cell, or shaded by the share of each letter where the cells are too many.

use nthly_core::{Engine, Grid, Int, Letter};
use nthly_lang::{Error, Result};
use nthly_text::{Message, message};

use super::canvas::{Ink, Mark, Picture, Raster, fraction, require_cells};

/// The longest side whose cells are drawn as shapes, which stay sharp at any scale.
const SIDE_AS_SHAPES: usize = 128;
/// The largest cell, so that a small grid makes a small picture.
const LARGEST_CELL: usize = 40;
/// The least height or width of a picture of a thin grid.
const THINNEST: usize = 8;
/// The most letters that are shaded, since each takes a pass over the picture.
const LETTERS_SHADED: usize = 32;

/// The letters that stand for an empty cell, and are left clear.
fn is_blank(letter: &Letter) -> bool {
    matches!(letter.as_char(), Some(' ' | '.' | '0')) || letter.as_int().is_some_and(Int::is_zero)
}

/// `grid` in the colours of `whole`, of which it is a window.
pub(super) fn draw(grid: &Grid, whole: &Grid, width: f64, engine: &mut Engine) -> Result<Picture> {
    require_cells([grid.rows(), grid.cols()])?;
    let letters = inked_letters(whole, engine)?;
    let most = width as usize;
    match [grid.rows(), grid.cols()].map(|side| side.to_usize().filter(|side| *side <= most)) {
        [Some(rows), Some(cols)] => by_cells(grid, [rows, cols], &letters, most, engine),
        _ => by_shares(grid, &letters, most, engine),
    }
}

/// The letters that are not blank, in the order of their inks.
fn inked_letters(grid: &Grid, engine: &mut Engine) -> Result<Vec<Letter>> {
    let mut letters = grid.alphabet(engine)?;
    letters.retain(|letter| !is_blank(letter));
    letters.sort();
    Ok(letters)
}

/// The ink of the letter at `place` among `count`.
fn ink(place: usize, count: usize) -> Ink {
    // Two letters are blue and orange, which most eyes tell apart.
    Ink::ramp(if count == 2 {
        place as f64 / 1.5
    } else {
        place as f64 / (count.max(2) - 1) as f64
    })
}

fn by_cells(
    grid: &Grid,
    [rows, cols]: [usize; 2],
    letters: &[Letter],
    most: usize,
    engine: &mut Engine,
) -> Result<Picture> {
    let cell = (most / rows.max(cols)).min(LARGEST_CELL);
    let mut picture = Picture::new([cols, rows].map(|side| (side * cell) as f64));
    let mut pixels = Vec::new();
    for row in 0..rows {
        let ink_of =
            |it: &Letter| letters.binary_search(it).map_or(Ink::CLEAR, |at| ink(at, letters.len()));
        let inks: Vec<_> = grid.row(&row.into(), engine)?.iter().map(ink_of).collect();
        if rows.max(cols) > SIDE_AS_SHAPES {
            let line = inks.iter().flat_map(|&ink| std::iter::repeat_n(ink, cell));
            (0..cell).for_each(|_| pixels.extend(line.clone()));
            continue;
        }
        let mut col = 0;
        for run in inks.chunk_by(PartialEq::eq) {
            if run[0] != Ink::CLEAR {
                let [corner, size] =
                    [[col, row], [run.len(), 1]].map(|it| it.map(|it| (it * cell) as f64));
                picture.fill(corner, size, run[0]);
            }
            col += run.len();
        }
    }
    if !pixels.is_empty() {
        picture.marks.push(Mark::Image(Raster { columns: cols * cell, pixels }));
    }
    Ok(picture)
}

fn by_shares(grid: &Grid, letters: &[Letter], most: usize, engine: &mut Engine) -> Result<Picture> {
    if letters.len() > LETTERS_SHADED {
        let why = message!(picture_too_many_letters, count = letters.len(), limit = LETTERS_SHADED);
        return Err(refusal(why, most));
    }
    let longest = grid.rows().max(grid.cols());
    let across = pixels_along(longest, most) as f64;
    let [rows, columns] = [grid.rows(), grid.cols()]
        .map(|side| ((across * fraction(side, longest)).round() as usize).max(THINNEST));
    // Red, green and blue, each weighted by its letter's share, and then the sum of the shares.
    let mut mixes = vec![[0.0; 4]; rows * columns];
    for (place, letter) in letters.iter().enumerate() {
        let [red, green, blue, _] = ink(place, letters.len()).0.map(f64::from);
        for (mix, share) in mixes.iter_mut().zip(grid.shade(letter, rows, columns, engine)?) {
            mix.iter_mut().zip([red, green, blue, 1.0]).for_each(|(sum, it)| *sum += it * share);
        }
    }
    // A fractal thins out with each level, so shade is relative to the fullest pixel.
    let fullest = mixes.iter().map(|mix| mix[3]).fold(0.0, f64::max);
    if fullest == 0.0 && !inked_letters(grid, engine)?.is_empty() {
        return Err(refusal(message!(picture_too_faint), most));
    }
    let blend = |mix: [f64; 4]| match mix[3] {
        0.0 => Ink::CLEAR,
        share => Ink(mix.map(|sum| (sum / share).round() as u8)).faded(share / fullest),
    };
    let mut picture = Picture::new([columns as f64, rows as f64]);
    picture
        .marks
        .push(Mark::Image(Raster { columns, pixels: mixes.into_iter().map(blend).collect() }));
    picture.remarks.push(message!(picture_shaded));
    Ok(picture)
}

fn refusal(why: Message, most: usize) -> Error {
    Error::refusal(why).with_help(message!(picture_window_help, most))
}

/// A number of pixels that divides `cells` if one will do, so that blocks do not straddle pixels.
fn pixels_along(cells: &Int, most: usize) -> usize {
    let divides =
        |pixels: &usize| cells.div_mod(&(*pixels).into()).is_some_and(|(_, rest)| rest.is_zero());
    (most / 2..=most).rev().find(divides).unwrap_or(most)
}
