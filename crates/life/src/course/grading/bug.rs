//! Bugs that students' programs typically have, and the explanation that is shown for each.

use std::fmt;

use crate::course::Task;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub(super) const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
    pub(super) const CORNERS: [[Self; 2]; 4] = [
        [Self::Top, Self::Left],
        [Self::Top, Self::Right],
        [Self::Bottom, Self::Left],
        [Self::Bottom, Self::Right],
    ];

    /// Returns whether cell `(x, y)` lies along this side of a grid of this width and height.
    pub(super) fn holds(self, (x, y): (usize, usize), (width, height): (usize, usize)) -> bool {
        match self {
            Self::Top => y == 0,
            Self::Bottom => y + 1 == height,
            Self::Left => x == 0,
            Self::Right => x + 1 == width,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Top => "row 0",
            Self::Bottom => "the last row",
            Self::Left => "column 0",
            Self::Right => "the last column",
        })
    }
}

/// The course's two rules. In the tree, a left child uses rule B and a right child uses Conway's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CourseRule {
    B,
    Conway,
}

impl CourseRule {
    /// Returns whether a cell is alive in the next generation.
    pub(super) fn applied(self, is_alive: bool, neighbours: usize) -> bool {
        match self {
            Self::B => is_alive || neighbours == 2,
            Self::Conway => neighbours == 3 || (is_alive && neighbours == 2),
        }
    }
}

impl fmt::Display for CourseRule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::B => "rule B",
            Self::Conway => "Conway's rule",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    // Bugs in counting neighbours.
    Wraps,
    InPlace,
    RowsJoined,
    IgnoresSide(Side),
    IgnoresSides([Side; 2]),
    IgnoresCorner([Side; 2]),
    FrozenBorder,
    CountsItself,
    NoDiagonals,
    // Bugs in the rules.
    WrongFate {
        rule: CourseRule,
        is_alive: bool,
        neighbours: usize,
    },
    CrowdsSurvive,
    RuleBKills,
    RuleBKeepsOnlyTwo,
    RuleBAddsToConway,
    // Bugs in which grids are printed, or in their order.
    OneShort,
    OneExtra,
    SkipsFirst,
    SwappedChildren,
    RightFromLeft,
    BreadthFirst,
    InOrder,
    PostOrder,
    // Bugs in printing cells.
    SwappedCoordinates,
    CountsFromOne,
    ByColumn,
    SkipsQuiet,
    NumbersFromZero,
    BirthsOnly,
    // Bugs in tasks 4 and 5.
    LengthInCells,
    OtherComponents,
    NoRewind,
}

impl Bug {
    /// Returns the bugs that are possible in a task, most likely first.
    pub(super) fn all(task: Task) -> Vec<Self> {
        use Bug::*;

        let tree = [
            SwappedChildren,
            RightFromLeft,
            BreadthFirst,
            InOrder,
            PostOrder,
            RuleBKills,
            RuleBKeepsOnlyTwo,
            RuleBAddsToConway,
        ];
        let changes = [
            SwappedCoordinates,
            CountsFromOne,
            ByColumn,
            SkipsQuiet,
            NumbersFromZero,
            BirthsOnly,
        ];
        let chains = [
            OtherComponents,
            SwappedCoordinates,
            CountsFromOne,
            LengthInCells,
        ];
        let mut bugs = match task {
            Task::Generations => vec![SkipsFirst],
            Task::Changes => changes.to_vec(),
            Task::Tree => [&[SkipsFirst][..], &tree].concat(),
            Task::Chains => [&chains[..], &tree].concat(),
            Task::Rewind => return vec![NoRewind],
        };
        bugs.extend([
            OneShort,
            OneExtra,
            Wraps,
            InPlace,
            CountsItself,
            NoDiagonals,
        ]);
        bugs.extend(Side::ALL.map(IgnoresSide));
        bugs.extend([Side::CORNERS[0], Side::CORNERS[3]].map(IgnoresSides));
        bugs.extend([FrozenBorder, RowsJoined]);
        for rule in [CourseRule::Conway, CourseRule::B] {
            let fates = (0..=8).flat_map(|neighbours| {
                [true, false].map(|is_alive| WrongFate {
                    rule,
                    is_alive,
                    neighbours,
                })
            });
            bugs.extend(fates.filter(|_| rule == CourseRule::Conway || task.has_tree()));
        }
        bugs.push(CrowdsSurvive);
        bugs.extend(Side::CORNERS.map(IgnoresCorner));
        bugs
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::IgnoresSide(side) => {
                &format!("neighbours in {side} are ignored; check the bounds at that border")
            }
            Self::IgnoresSides([row, column]) => &format!(
                "neighbours in {row} and {column} are ignored; check the bounds at those borders"
            ),
            Self::IgnoresCorner([row, column]) => {
                &format!("the corner cell in {row} and {column} is never counted as a neighbour")
            }
            Self::WrongFate {
                rule,
                is_alive,
                neighbours,
            } => {
                let (cell, fate) = match (is_alive, rule.applied(is_alive, neighbours)) {
                    (true, true) => ("live", "survive"),
                    (true, false) => ("live", "die"),
                    (false, true) => ("dead", "come alive"),
                    (false, false) => ("dead", "stay dead"),
                };
                let plural = if neighbours == 1 { "" } else { "s" };
                &format!(
                    "the rule is wrong: under {rule}, a {cell} cell with {neighbours} live neighbour{plural} should {fate}"
                )
            }
            Self::Wraps => "the borders wrap around, but cells outside the grid are dead",
            Self::InPlace => {
                "the grid is updated in place, so later cells see neighbours that have already changed; write to a second grid"
            }
            Self::RowsJoined => {
                "the last cell of a row is counted as a neighbour of the first cell of the next row; check that the column is inside the grid"
            }
            Self::FrozenBorder => "the cells on the border are never updated",
            Self::CountsItself => "a cell counts itself as its own neighbour",
            Self::NoDiagonals => "diagonal neighbours are not counted; a cell has eight neighbours",
            Self::CrowdsSurvive => {
                "the rule is wrong: a live cell with more than 3 live neighbours should die"
            }
            Self::RuleBKills => "your rule B kills live cells, but no cell should die under rule B",
            Self::RuleBKeepsOnlyTwo => {
                "your rule B kills cells that do not have two live neighbours, but no cell should die under rule B"
            }
            Self::RuleBAddsToConway => {
                "your rule B is mixed with Conway's rule; under rule B, a dead cell comes alive only with exactly two live neighbours, and no cell dies"
            }
            Self::OneShort => {
                "the output stops one generation too early; the last one should be generation K"
            }
            Self::OneExtra => {
                "the output goes one generation too far; the last one should be generation K"
            }
            Self::SkipsFirst => "generation 0 is missing; print the input's grid first",
            Self::SwappedChildren => {
                "the children are swapped: the left child should apply rule B and come first, and the right child should apply Conway's rule"
            }
            Self::RightFromLeft => {
                "the right child is made from the left child's grid, but it should be made from the parent's grid"
            }
            Self::BreadthFirst => {
                "the tree is printed level by level, but it should be in preorder"
            }
            Self::InOrder => "the tree is printed in inorder, but it should be in preorder",
            Self::PostOrder => "the tree is printed in postorder, but it should be in preorder",
            Self::SwappedCoordinates => "rows and columns are swapped; the row comes first",
            Self::CountsFromOne => {
                "rows and columns are counted from 1, but they should start at 0"
            }
            Self::ByColumn => {
                "the cells are in the wrong order: sort them by row, and then by column"
            }
            Self::SkipsQuiet => {
                "a generation with no change is left out, but it should still have a line with its number"
            }
            Self::NumbersFromZero => {
                "the generations are numbered from 0, but they should start at 1"
            }
            Self::BirthsOnly => {
                "only cells that come alive are listed, but cells that die should be listed too"
            }
            Self::LengthInCells => {
                "the length is the number of cells in the chain, but it should be the number of edges, which is one less"
            }
            Self::OtherComponents => {
                "the output uses the other rule for a largest component that has no chain: by default smaller components are then tried, but with `--component largest` the answer is -1"
            }
            Self::NoRewind => {
                "the input's grid is printed unchanged; undo the listed changes first"
            }
        };
        formatter.write_str(text)
    }
}
