//! A grid as the rectangles that it is put together from.

use nthly_core::Int;
use nthly_text::Message;

use super::canvas::{Anchor, COLUMN_WIDTH, FONT_SIZE, Ink, Picture};

/// The room round the frame, which would otherwise be cut in half.
const MARGIN: f64 = 1.0;

pub(crate) struct Tile {
    pub(crate) label: Message,
    /// Its first row and column.
    pub(crate) corner: [Int; 2],
    /// Its rows and columns.
    pub(crate) shape: [Int; 2],
    /// Whether it is a smaller call, and not filling.
    pub(crate) is_call: bool,
}

/// The tiles, of which `current` stands out. It is not to scale: every edge is as far from the next,
/// so that a frame one cell thick can be seen beside a block of millions.
pub(crate) fn draw(tiles: &[Tile], current: Option<usize>, width: f64) -> Picture {
    let ends = |tile: &Tile, axis: usize| {
        [tile.corner[axis].clone(), &tile.corner[axis] + &tile.shape[axis]]
    };
    let edges = [0, 1].map(|axis| {
        let mut edges: Vec<Int> = tiles.iter().flat_map(|tile| ends(tile, axis)).collect();
        edges.sort();
        edges.dedup();
        edges
    });
    let mut picture = Picture::new([width, width * 0.6]);
    let lengths = [picture.size[1], width].map(|length| length - 2.0 * MARGIN);
    for (place, tile) in tiles.iter().enumerate() {
        let [[top, bottom], [left, right]] = [0, 1].map(|axis| {
            let stride = lengths[axis] / (edges[axis].len() - 1) as f64;
            ends(tile, axis)
                .map(|end| MARGIN + stride * edges[axis].partition_point(|it| *it < end) as f64)
        });
        let ink = match tile.is_call {
            _ if current == Some(place) => Ink::ORANGE.faded(0.45),
            true => Ink::BLUE.faded(0.4),
            false => Ink::GREY.faded(0.1),
        };
        let size = [right - left, bottom - top];
        picture.fill([left, top], size, ink);
        picture.frame([left, top], size, Ink::GREY);
        if size[1] >= FONT_SIZE && size[0] >= 2.0 * COLUMN_WIDTH {
            let centre = [(left + right) / 2.0, (top + bottom) / 2.0];
            picture.label(centre, Anchor::Middle, size[0], tile.label.clone());
        }
    }
    picture
}
