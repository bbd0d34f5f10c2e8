//! Builtins on grids and curves.

use std::rc::Rc;

use nthly_core::curve::Curve;
use nthly_core::{Grid, Int, Letter};

use super::{Arguments, Builtin};
use crate::eval::machine::Machine;
use crate::eval::val::{Kind, Val};
use crate::{CurveWindow, Error, Result, Value};

pub(super) const ALL: &[Builtin] = &[
    Builtin {
        signature: "grid(row, …)",
        description: "A grid with these rows, all text or all lists.",
        example: ("grid(\"#.\", \".#\")", "#.\n.#"),
        run: |machine, arguments| {
            let (mut rows, mut shared) = (Vec::new(), (Kind::Text, true));
            for place in 0..arguments.values.len() {
                let (row, kind) = arguments.seq(place, "end, so it cannot be a row")?;
                shared = (
                    Kind::shared(shared, (kind, row.is_empty()), "make a grid of")?,
                    shared.1 && row.is_empty(),
                );
                rows.push(machine.engine().letters(row)?);
            }
            Ok(Val::Grid(Rc::new(Grid::from_rows(rows)?), shared.0))
        },
    },
    Builtin {
        signature: "fill(c, h, w)",
        description: "A grid of h rows and w columns of one letter.",
        example: ("fill(\".\", 1, 3)", "..."),
        run: |machine, arguments| {
            let letter =
                arguments.convert(0, |value, role| value.to_letter(role, machine.engine()))?;
            let (kind, rows, cols) =
                (Kind::of(&letter), arguments.int(1, machine)?, arguments.int(2, machine)?);
            Ok(Val::Grid(Rc::new(Grid::fill(letter, &rows, &cols)?), kind))
        },
    },
    Builtin {
        signature: "beside(g, …)",
        description: "Grids of one height, from left to right.",
        example: ("beside(grid(\"a\", \"b\"), fill(\".\", 2, 2))", "a..\nb.."),
        run: |machine, arguments| assemble(machine, arguments, Grid::beside),
    },
    Builtin {
        signature: "above(g, …)",
        description: "Grids of one width, from top to bottom.",
        example: ("above(grid(\"ab\"), fill(\".\", 1, 2))", "ab\n.."),
        run: |machine, arguments| assemble(machine, arguments, Grid::above),
    },
    Builtin {
        signature: "rows(g)",
        description: "The number of rows.",
        example: ("rows(carpet(4))", "81"),
        run: |machine, arguments| {
            arguments
                .convert(0, |value, role| machine.shape_of(value, role))
                .map(|[rows, _]| rows.into())
        },
    },
    Builtin {
        signature: "cols(g)",
        description: "The number of columns.",
        example: ("cols(carpet(4)[:, 1:])", "80"),
        run: |machine, arguments| {
            arguments
                .convert(0, |value, role| machine.shape_of(value, role))
                .map(|[_, cols]| cols.into())
        },
    },
    Builtin {
        signature: "zorder(n)",
        description: "The Z-order curve on a square of side 2^n, as a grid of visit numbers. The column is the low bit.",
        example: ("zorder(1)", "0 1\n2 3"),
        run: |machine, arguments| curve(machine, arguments, Curve::zorder),
    },
    Builtin {
        signature: "hilbert(n)",
        description: "The Hilbert curve on a square of side 2^n, from row 0, column 0 to the last column of row 0.",
        example: ("hilbert(1)", "0 3\n1 2"),
        run: |machine, arguments| curve(machine, arguments, Curve::hilbert),
    },
    Builtin {
        signature: "peano(n)",
        description: "The Peano curve on a square of side 3^n, whose first step is to the next row.",
        example: ("peano(1)", "0 5 6\n1 4 7\n2 3 8"),
        run: |machine, arguments| curve(machine, arguments, Curve::peano),
    },
    Builtin {
        signature: "ranges(window, max=none)",
        description: "A row `start end` (half-open) for each run of visit numbers in a window of a curve. With `max`, at most that many runs that cover it.",
        example: ("ranges(zorder(2)[0:2, 1:4])", "1 2\n3 8"),
        run: ranges,
    },
];

fn assemble(
    machine: &mut Machine<'_>,
    arguments: &Arguments<'_>,
    build: fn(Vec<Grid>) -> nthly_core::Result<Grid>,
) -> Result<Val> {
    let (mut parts, mut shared) = (Vec::new(), (Kind::Text, true));
    for place in 0..arguments.values.len() {
        let (part, kind) = arguments.convert(place, |value, role| machine.as_grid(value, role))?;
        let is_empty = part.rows().is_zero() || part.cols().is_zero();
        [part.rows(), part.cols()]
            .into_iter()
            .try_for_each(|side| machine.engine().budget().spend_on(side))?;
        shared = (
            Kind::shared(shared, (kind, is_empty), "put together grids of")?,
            shared.1 && is_empty,
        );
        parts.push((*part).clone());
    }
    Ok(Val::Grid(Rc::new(build(parts)?), shared.0))
}

fn curve(
    machine: &mut Machine<'_>,
    arguments: &Arguments<'_>,
    build: fn(&Int) -> nthly_core::Result<Curve>,
) -> Result<Val> {
    let curve = build(&arguments.int(0, machine)?)?;
    machine.engine().budget().spend_on_product(curve.side(), curve.side())?;
    let all = Int::ZERO..curve.side().clone();
    Ok(Val::Curve(Rc::new(CurveWindow { curve, rows: all.clone(), cols: all })))
}

fn ranges(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Val> {
    let Val::Curve(window) = &arguments.values[0] else {
        return Err(arguments.values[0].is_not("a window of a curve", &arguments.role(0)));
    };
    let max = arguments
        .optional_int(machine)?
        .map(|max| max.max(Int::ZERO).to_usize().unwrap_or(usize::MAX));
    let runs =
        window.curve.ranges(window.rows.clone(), window.cols.clone(), max, machine.engine())?;
    let grid = match runs.is_empty() {
        true => Grid::fill(0.into(), &Int::ZERO, &2.into())?,
        false => {
            Grid::from_rows(runs.into_iter().map(|run| vec![run.start.into(), run.end.into()]))?
        }
    };
    Ok(Val::Grid(Rc::new(grid), Kind::List))
}

pub(super) fn count(machine: &mut Machine<'_>, arguments: &Arguments<'_>) -> Result<Int> {
    let mut letter = arguments.convert(1, |value, role| value.to_letter(role, machine.engine()))?;
    let kind = if let Val::Grid(_, kind) = arguments.values[0] { kind } else { Kind::List };
    if let Some(digit) =
        letter.as_char().and_then(|it| it.to_digit(10)).filter(|_| kind == Kind::List)
    {
        letter = digit.into();
    }
    match (&arguments.values[0], letter.as_int()) {
        (Val::Grid(grid, _), _)
            if Kind::of(&letter) == kind || grid.rows().is_zero() || grid.cols().is_zero() =>
        {
            Ok(grid.count(&letter, machine.engine())?)
        }
        (Val::Curve(window), Some(visit)) => {
            let is_on_curve =
                !visit.is_negative() && *visit < window.curve.side() * window.curve.side();
            Ok(u8::from(is_on_curve && !matches!(machine.cell_of_visit(window, visit)?, Val::None))
                .into())
        }
        _ => Err(Error::mistake(format!(
            "{letter:?} is not of the kind of letter that this grid holds"
        ))
        .with_help("a character goes in quotes, and an integer does not")),
    }
}

impl Machine<'_> {
    pub(in crate::eval) fn shape_of(&mut self, value: &Val, role: &str) -> Result<[Int; 2]> {
        match value {
            Val::Grid(grid, _) => Ok([grid.rows().clone(), grid.cols().clone()]),
            Val::Curve(window) => Ok(window.shape()),
            _ => Err(value.is_not("a grid", role)),
        }
    }

    /// A grid as it is, or a curve written out.
    pub(in crate::eval) fn as_grid(&mut self, value: &Val, role: &str) -> Result<(Rc<Grid>, Kind)> {
        match value {
            Val::Grid(grid, kind) => Ok((grid.clone(), *kind)),
            Val::Curve(window) => {
                let mut rows = Vec::new();
                Value::Curve((**window).clone()).for_each_row(self.engine(), |row| {
                    rows.push(row.to_vec());
                    Ok(())
                })?;
                Ok((Rc::new(Grid::from_rows(rows)?), Kind::List))
            }
            _ => Err(value
                .is_not("a grid", role)
                .with_help("`grid(\"ab\", \"cd\")` makes a grid of rows")),
        }
    }

    /// The cells, row by row.
    pub(in crate::eval) fn cells_of(&mut self, grid: &Grid) -> Result<Vec<Letter>> {
        let (mut cells, rows) = (Vec::new(), grid.rows().to_u64().unwrap_or(u64::MAX));
        self.engine().budget().spend(rows)?;
        for row in 0..rows {
            cells.extend(grid.row(&row.into(), self.engine())?);
        }
        Ok(cells)
    }

    /// `[row, col]` within the window, or `none` if the visit lies outside it.
    pub(super) fn cell_of_visit(&mut self, window: &CurveWindow, visit: &Int) -> Result<Val> {
        let (row, col) = window.curve.cell(visit, self.engine())?;
        let is_inside = window.rows.contains(&row) && window.cols.contains(&col);
        let place = [row - &window.rows.start, col - &window.cols.start];
        Ok(if is_inside { Val::Seq(place.into(), Kind::List) } else { Val::None })
    }
}
