//! The digit automaton behind every curve.
//!
//! A curve is a pattern: the order of its sub-squares, and how the curve is mirrored in each. The
//! automaton's state is the mirroring so far. It trades a digit of the row and one of the column for
//! a digit of the visit number, from the most significant on.

/// A symmetry of the square: a transposition, if any, and then the flips.
pub(super) type Orientation = u8;

pub(super) const START: Orientation = 0;
pub(super) const TRANSPOSE: Orientation = 1;
const FLIP_ROWS: Orientation = 2;
const FLIP_COLS: Orientation = 4;
pub(super) const FLIP_BOTH: Orientation = FLIP_ROWS | FLIP_COLS;
const STATES: usize = 8;
const MOST_SQUARES: usize = 9;

pub(super) static ZORDER: Automaton =
    Automaton::new("zorder", &[(0, 0, START), (0, 1, START), (1, 0, START), (1, 1, START)]);

pub(super) static HILBERT: Automaton = Automaton::new(
    "hilbert",
    &[(0, 0, TRANSPOSE), (1, 0, START), (1, 1, START), (0, 1, TRANSPOSE | FLIP_BOTH)],
);

#[rustfmt::skip]
pub(super) static PEANO: Automaton = Automaton::new("peano", &[
    (0, 0, START),     (1, 0, FLIP_COLS), (2, 0, START),
    (2, 1, FLIP_ROWS), (1, 1, FLIP_BOTH), (0, 1, FLIP_ROWS),
    (0, 2, START),     (1, 2, FLIP_COLS), (2, 2, START),
]);

/// The choice of one sub-square.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) row: u8,
    pub(super) col: u8,
    /// How many sub-squares are visited before this one.
    pub(super) place: u8,
    pub(super) next: Orientation,
}

pub(super) struct Automaton {
    pub(super) name: &'static str,
    /// The sub-squares along a side.
    pub(super) base: u8,
    by_place: [[Transition; MOST_SQUARES]; STATES],
    by_cell: [[Transition; MOST_SQUARES]; STATES],
}

impl Automaton {
    /// `pattern` has the row, column and symmetry of each sub-square, in visiting order.
    const fn new(name: &'static str, pattern: &[(u8, u8, Orientation)]) -> Self {
        let base = pattern.len().isqrt() as u8;
        let blank = [[Transition { row: 0, col: 0, place: 0, next: START }; MOST_SQUARES]; STATES];
        let mut automaton = Self { name, base, by_place: blank, by_cell: blank };
        let mut index = 0;
        while index < STATES * pattern.len() {
            let (state, place) = ((index % STATES) as Orientation, index / STATES);
            let (mut row, mut col, mut inner) = pattern[place];
            if state & TRANSPOSE != 0 {
                (row, col) = (col, row);
                inner = inner & TRANSPOSE | (inner & FLIP_ROWS) << 1 | (inner & FLIP_COLS) >> 1;
            }
            if state & FLIP_ROWS != 0 {
                row = base - 1 - row;
            }
            if state & FLIP_COLS != 0 {
                col = base - 1 - col;
            }
            let chosen = Transition { row, col, place: place as u8, next: state ^ inner };
            automaton.by_place[state as usize][place] = chosen;
            automaton.by_cell[state as usize][(row * base + col) as usize] = chosen;
            index += 1;
        }
        automaton
    }

    /// The number of sub-squares, which is the base of visit numbers.
    pub(super) const fn squares(&self) -> u8 {
        self.base * self.base
    }

    pub(super) const fn at_place(&self, state: Orientation, place: u8) -> Transition {
        self.by_place[state as usize][place as usize]
    }

    pub(super) const fn at_cell(&self, state: Orientation, row: u8, col: u8) -> Transition {
        self.by_cell[state as usize][(row * self.base + col) as usize]
    }
}
