//! How a grid is put together, for explanations.

use super::node::{Blocks, Grid, GridForm};
use super::turn::{COLS, ROWS};
use crate::{Engine, Int, Letter, Result};

/// The most blocks along one side that are listed.
const MOST_BLOCKS: i64 = 16;

/// One of the [blocks](Grid::blocks) that a grid is put together from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GridBlock {
    /// Its cells.
    pub grid: Grid,
    /// The letter that grows into it, and in how many levels, if it comes from a substitution.
    pub grown: Option<(Letter, u64)>,
}

impl Grid {
    /// The rows of blocks that this grid is made of: its parts above and beside each other, or what
    /// the letters of a substitution grow into. `None` if it has no blocks, or very many.
    ///
    /// ```
    /// # use nthly_core::{Engine, Grid, grid::Blocks};
    /// let (pair, engine) = (Grid::from_rows([vec![0.into(), 1.into()]])?, &mut Engine::default());
    /// let seed = Grid::from_rows([vec![0.into()]])?;
    /// let grid = seed.iterate(&Blocks::new([(0.into(), pair)])?, &5.into(), engine)?;
    /// assert_eq!(grid.blocks(engine)?.unwrap()[0][1].grown, Some((1.into(), 4)));
    /// # Ok::<(), nthly_core::Error>(())
    /// ```
    pub fn blocks(&self, engine: &mut Engine) -> Result<Option<Vec<Vec<GridBlock>>>> {
        match &self.0.form {
            GridForm::Join { .. } => {
                let block = |grid: &Self| GridBlock { grid: grid.clone(), grown: None };
                let row =
                    |row: &Self| Some(row.parts_along(COLS)?.into_iter().map(block).collect());
                Ok(self.parts_along(ROWS).and_then(|rows| rows.into_iter().map(row).collect()))
            }
            GridForm::Substituted { base, blocks, level, .. } if base.0.size == [Int::ONE; 2] => {
                let block = blocks.get(&base.only_letter(engine)?);
                block.map_or(Ok(None), |block| block.grown_cells(blocks, level - 1, engine))
            }
            GridForm::Substituted { base, blocks, level, .. } => {
                base.grown_cells(blocks, *level, engine)
            }
            _ => Ok(None),
        }
    }

    fn parts_along(&self, wanted: usize) -> Option<Vec<&Self>> {
        match &self.0.form {
            GridForm::Join { axis, parts } if *axis == wanted => (parts.len() as i64
                <= MOST_BLOCKS)
                .then(|| parts.iter().map(|(_, part)| part).collect()),
            _ => Some(vec![self]),
        }
    }

    fn grown_cells(
        &self,
        blocks: &Blocks,
        level: u64,
        engine: &mut Engine,
    ) -> Result<Option<Vec<Vec<GridBlock>>>> {
        if self.0.size.iter().any(|len| *len > MOST_BLOCKS) {
            return Ok(None);
        }
        let mut rows = Vec::new();
        for row in 0..self.rows().to_i64().unwrap_or(0) {
            let letters = self.row(&row.into(), engine)?;
            let grow = |letter: Letter| {
                let grid = Self::fill(letter.clone(), &Int::ONE, &Int::ONE)?.iterate(
                    blocks,
                    &level.into(),
                    engine,
                )?;
                Ok(GridBlock { grid, grown: Some((letter, level)) })
            };
            rows.push(letters.into_iter().map(grow).collect::<Result<_>>()?);
        }
        Ok(Some(rows))
    }
}
