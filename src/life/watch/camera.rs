//! Which part of the plane the terminal shows, and the characters that show it.
//!
//! A character is twice as tall as it is wide, so each way of drawing keeps cells square:
//!
//! | Scale | A character holds | A glider |
//! |---|---|---|
//! | 0 | half a cell | three rows of `██` |
//! | 1 | 1 by 2 cells | two rows of `▀`, `▄` and `█` |
//! | 2 | 2 by 4 cells, in braille | `⠬⠆` |
//! | 2 + k | 2 by 4 dots, each lit if any of its `2^k` by `2^k` cells is alive | |

use std::ops::Range;

use num_bigint::BigInt;
use parlor_life::pattern::{Bounds, Pattern, PatternError, Point, Topology, View};
use parlor_report::life::figure::power_of_two;

use super::palette::Palette;
use super::terminal::Size;

const BRAILLE_SCALE: u32 = 2;

/// This many key presses move the view by one whole screen.
const PANS_PER_SCREEN: usize = 8;

/// The bit for each dot of a braille character, by row and column.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0, 3], [1, 4], [2, 5], [6, 7]];
const BLANK_BRAILLE: u32 = 0x2800;

const BEYOND_THE_GRID: char = '░';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Camera {
    centre: Point,
    /// A character is `2^scale` cells high.
    scale: u32,
}

impl Camera {
    /// Returns a camera that shows all of `bounds` as large as possible.
    pub(super) fn fitting(bounds: &Bounds, size: Size) -> Self {
        let (first, last) = (bounds.top_left(), bounds.bottom_right());
        let centre = Point::new(
            (first.x() + last.x() + 1) >> 1,
            (first.y() + last.y() + 1) >> 1,
        );
        let mut camera = Self { centre, scale: 0 };
        while !camera.shows(bounds, size) && camera.scale < View::MAX_ZOOM {
            camera.zoom_out();
        }
        camera
    }

    pub(super) fn shows(&self, bounds: &Bounds, size: Size) -> bool {
        let (columns, rows) = self.characters_of(bounds, size);
        columns.start >= 0
            && columns.end <= size.columns as i64
            && rows.start >= 0
            && rows.end <= size.rows as i64
    }

    pub(super) fn pan(&mut self, right: i64, down: i64, size: Size) {
        let stride = |direction: i64, squares: usize| {
            BigInt::from(direction * squares.div_ceil(PANS_PER_SCREEN) as i64) << self.scale
        };
        self.centre = Point::new(
            self.centre.x() + stride(right, size.columns.div_ceil(2)),
            self.centre.y() + stride(down, size.rows),
        );
    }

    pub(super) fn zoom_in(&mut self) {
        self.scale = self.scale.saturating_sub(1);
    }

    pub(super) fn zoom_out(&mut self) {
        self.scale = View::MAX_ZOOM.min(self.scale + 1);
    }

    /// Returns the zoom for the status line. `1:4` means that a character is four cells high.
    pub(super) fn describe(&self) -> String {
        format!("1:{}", power_of_two(self.scale))
    }

    /// Returns the screen's rows, each of `size.columns` characters. Without a `palette`, only the
    /// live cells are drawn.
    pub(super) fn draw(
        &self,
        pattern: &Pattern,
        palette: Option<&Palette>,
        size: Size,
    ) -> Result<Vec<String>, PatternError> {
        let dots_down = 1 << self.scale.min(BRAILLE_SCALE);
        let dot_columns = (size.columns * dots_down).div_ceil(2);
        let zoom = self.scale.saturating_sub(BRAILLE_SCALE);
        let cells = palette.map_or_else(|| pattern.live_cells(), |_| pattern.cells().clone());
        let dots = View::new(self.corner(size), zoom, dot_columns, size.rows * dots_down)
            .states(&cells)?;
        let (columns, rows) = self.characters_in(pattern.topology(), size);
        let glyph = |column: usize, row: usize| {
            if !columns.contains(&(column as i64)) || !rows.contains(&(row as i64)) {
                return (BEYOND_THE_GRID, None);
            }
            let state =
                |x, y| dots[(row * dots_down + y) * dot_columns + column * dots_down / 2 + x];
            if palette.is_some() && self.scale == 1 {
                return ('▀', Some([state(0, 0), state(0, 1)]));
            }
            // A character has only one colour besides its background, so the lowest state wins.
            let states =
                (0..dots_down).flat_map(|y| (0..dots_down.div_ceil(2)).map(move |x| state(x, y)));
            let lowest = states.filter(|&state| state > 0).min().unwrap_or(0);
            (self.character(|x, y| state(x, y) > 0), Some([lowest, 0]))
        };
        let draw_row = |row| {
            let glyphs = (0..size.columns).map(|column| glyph(column, row));
            match palette {
                Some(palette) => palette.paint(glyphs),
                None => glyphs.map(|(character, _)| character).collect(),
            }
        };
        Ok((0..size.rows).map(draw_row).collect())
    }

    fn character(&self, is_lit: impl Fn(usize, usize) -> bool) -> char {
        match self.scale {
            0 => [' ', '█'][usize::from(is_lit(0, 0))],
            1 => [' ', '▀', '▄', '█'][usize::from(is_lit(0, 0)) + 2 * usize::from(is_lit(0, 1))],
            _ => {
                let dots = (0..8).map(|dot| {
                    u32::from(is_lit(dot % 2, dot / 2)) << BRAILLE_BITS[dot / 2][dot % 2]
                });
                let bits: u32 = dots.sum();
                char::from_u32(BLANK_BRAILLE + bits)
                    .filter(|_| bits != 0)
                    .unwrap_or(' ')
            }
        }
    }

    /// Returns the cell at the top left of the screen.
    fn corner(&self, size: Size) -> Point {
        let half = |squares: usize| BigInt::from(squares) << self.scale >> 1;
        Point::new(
            self.centre.x() - half(size.columns / 2),
            self.centre.y() - half(size.rows),
        )
    }

    /// Returns the screen columns and rows that show `bounds`. They may extend beyond the screen.
    fn characters_of(&self, bounds: &Bounds, size: Size) -> (Range<i64>, Range<i64>) {
        let corner = self.corner(size);
        let (first, last) = (bounds.top_left(), bounds.bottom_right());
        (
            self.span(
                (first.x() - corner.x()) * 2,
                (last.x() + 1 - corner.x()) * 2,
            ),
            self.span(first.y() - corner.y(), last.y() + 1 - corner.y()),
        )
    }

    /// Returns the screen columns and rows that show `world`. An unbounded axis has no limits.
    fn characters_in(&self, world: Topology, size: Size) -> (Range<i64>, Range<i64>) {
        let corner = self.corner(size);
        let span = |cells: Option<Range<i64>>, first: &BigInt, width: u8| {
            cells.map_or(i64::MIN..i64::MAX, |cells| {
                self.span((cells.start - first) * width, (cells.end - first) * width)
            })
        };
        (
            span(world.columns(), corner.x(), 2),
            span(world.rows(), corner.y(), 1),
        )
    }

    /// Divides `start..end` by `2^scale`, rounding outwards, to get a range of screen characters.
    fn span(&self, start: BigInt, end: BigInt) -> Range<i64> {
        let near = |characters: BigInt| {
            i64::try_from(characters.clamp(i32::MIN.into(), i32::MAX.into())).unwrap_or_default()
        };
        near(start >> self.scale)..near(((end - 1) >> self.scale) + 1)
    }
}

#[cfg(test)]
mod tests {
    use parlor_life::format::read;

    use super::*;

    #[track_caller]
    fn check(file: &str, (columns, rows): (usize, usize), expected: &[&str]) {
        let (pattern, size) = (read(file.as_bytes()).unwrap(), Size { columns, rows });
        let camera = Camera::fitting(&pattern.extent().unwrap(), size);
        assert_eq!(camera.draw(&pattern, None, size).unwrap(), expected);
    }

    #[test]
    fn a_pattern_is_drawn_as_large_as_it_fits() {
        let glider = "bo$2bo$3o!";
        check(glider, (7, 3), &["  ██   ", "    ██ ", "██████ "]);
        check(glider, (4, 2), &["  ▄ ", " ▄▄█"]);
        check(glider, (2, 1), &["⢀⣢"]);
        check("o999bo!", (2, 1), &["⠄⠠"]);
    }

    #[test]
    fn states_are_drawn_in_the_rules_colours() {
        let file = b"x = 1, y = 2, rule = Two\nA$B!\n@RULE Two\n@TABLE\nn_states:3\n\
            neighborhood:Moore\nsymmetries:none\n@COLORS\n0 0 0 0\n1 255 0 0\n2 0 0 255\n";
        let (pattern, size) = (
            read(file).unwrap(),
            Size {
                columns: 2,
                rows: 1,
            },
        );
        let camera = Camera::fitting(&pattern.extent().unwrap(), size);
        let palette = Palette::new(pattern.rule(), false);
        let rows = camera.draw(&pattern, palette.as_ref(), size).unwrap();
        assert!(rows[0].contains("\x1b[38;5;196m\x1b[48;5;21m▀"), "{rows:?}");
    }

    #[test]
    fn the_edges_of_a_bounded_grid_are_shown() {
        check(
            "x = 2, y = 1, rule = B3/S23:P2,1\no!",
            (8, 3),
            &["░░░░░░░░", "░░██  ░░", "░░░░░░░░"],
        );
    }
}
