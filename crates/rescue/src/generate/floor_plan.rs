//! Lays out the walls, with Rick at the top left and Carl at the bottom right.
//!
//! In a maze, each cell whose row and column are both odd is a *room*. A depth-first search opens
//! the wall to each room that it visits for the first time. That joins all rooms by exactly one
//! route. Opening more walls then adds loops.
//!
//! An open hall may have pillars. One random path from Rick to Carl, which goes only down and
//! right, is always kept clear.

use std::fmt;

use super::dice::Dice;
use super::recipe::{Layout, Recipe};
use crate::map::write::write_building;
use crate::{Cell, Direction};

const RICK: Cell = Cell { row: 1, column: 1 };

/// The walls and floor of a map. `Display` writes the map file up to the line with Carl's cell.
#[derive(Clone, Debug)]
pub(super) struct FloorPlan {
    rows: u32,
    columns: u32,
    is_floor: Vec<bool>,
    carl: Cell,
}

impl FloorPlan {
    pub(super) fn new(recipe: &Recipe, dice: &mut Dice) -> Self {
        let &Recipe { rows, columns, .. } = recipe;
        let is_floor = vec![false; rows as usize * columns as usize];
        let (row, column) = match recipe.layout {
            Layout::Open => (rows - 2, columns - 2),
            // Maze passages meet at odd rows and columns, so Carl's row and column must be odd. If
            // the map's size is even, the bottom or right wall is then two cells thick.
            Layout::Maze => ((rows - 3) | 1, (columns - 3) | 1),
        };
        let mut plan = Self {
            rows,
            columns,
            is_floor,
            carl: Cell { row, column },
        };
        match recipe.layout {
            Layout::Open => plan.clear_hall(recipe.pillars, dice),
            Layout::Maze => {
                plan.carve_maze(dice);
                plan.add_loops(recipe.loops, dice);
            }
        }
        plan
    }

    /// The floor cells on which a zombie may stand, in row-major order.
    pub(super) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.inner_cells()
            .filter(|&cell| self.is_open(cell) && cell != RICK && cell != self.carl)
    }

    /// Every cell of the rectangle that has Rick and Carl in opposite corners.
    fn inner_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let last = self.carl;
        (1..last.row + 1)
            .flat_map(move |row| (1..last.column + 1).map(move |column| Cell { row, column }))
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.is_floor[cell.index(self.columns)]
    }

    fn open(&mut self, cell: Cell) {
        self.is_floor[cell.index(self.columns)] = true;
    }

    fn clear_hall(&mut self, pillars: f64, dice: &mut Dice) {
        for cell in self.inner_cells() {
            if !dice.chance(pillars) {
                self.open(cell);
            }
        }
        let mut cell = RICK;
        self.open(cell);
        while cell != self.carl {
            let (down, right) = (self.carl.row - cell.row, self.carl.column - cell.column);
            if dice.below(down + right) < down {
                cell.row += 1;
            } else {
                cell.column += 1;
            }
            self.open(cell);
        }
    }

    fn carve_maze(&mut self, dice: &mut Dice) {
        self.open(RICK);
        let mut trail = vec![RICK];
        let mut exits = Vec::new();
        while let Some(&room) = trail.last() {
            exits.clear();
            let ways = Direction::ALL.into_iter();
            exits.extend(ways.filter_map(|way| self.new_room(room, way)));
            if exits.is_empty() {
                trail.pop();
            } else {
                let [door, next] = exits[dice.below(exits.len() as u32) as usize];
                self.open(door);
                self.open(next);
                trail.push(next);
            }
        }
    }

    /// Looks two cells from `room` in the direction `way`. If that cell is inside the maze and not
    /// visited yet, returns `[the wall in between, that cell]`.
    fn new_room(&self, room: Cell, way: Direction) -> Option<[Cell; 2]> {
        let door = way.step(room)?;
        let next = way.step(door)?;
        let inside = next.row <= self.carl.row && next.column <= self.carl.column;
        (inside && !self.is_open(next)).then_some([door, next])
    }

    fn add_loops(&mut self, loops: f64, dice: &mut Dice) {
        for door in self.inner_cells() {
            if door.row % 2 != door.column % 2 && dice.chance(loops) {
                self.open(door);
            }
        }
    }
}

impl fmt::Display for FloorPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, people) = ([self.rows, self.columns], [RICK, self.carl]);
        write_building(f, size, people, |cell| !self.is_open(cell))
    }
}
