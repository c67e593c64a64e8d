//! A *lattice* of aims on and off the board, with the chance of every bed from each aim. The aims
//! lie where evenly spaced *circles* cross evenly spaced *spokes*.
//!
//! The throw model is the same in every sector, so only the aims of one sector are stored. Their
//! beds are counted clockwise from the aim's own sector.
//!
//! All the aims on one circle share one integral. The board is cut into thin slices, one for each
//! spoke. A sector is then a window of consecutive slices, and its chance is the difference of two
//! prefix sums.

use super::simd::Row;
use crate::board::landing::{Landing, PerLanding};
use crate::board::{self, Band, NUMBERS, SECTOR_ANGLE, SECTORS};
use crate::throw::Tails;
use crate::{Bed, Point, Ring, Skill, parallel};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Resolution {
    steps_in_sigma: f64,
    /// The smallest and the largest distance between neighbouring aims, in millimetres.
    step_bounds: (f64, f64),
    /// The smallest and the largest *stride*. The coarse grid uses every `stride`-th aim of the
    /// lattice in each direction.
    stride_bounds: (usize, usize),
}

impl Resolution {
    /// The resolution that is used for advice. An aim that is half a step from the best aim has at
    /// most 0.02% less chance of a hit. The smallest step is finer than any player can aim.
    pub(crate) const FINE: Self = Self {
        steps_in_sigma: 24.0,
        step_bounds: (0.5, 1.5),
        stride_bounds: (8, 14),
    };

    /// The resolution for averages over a whole leg. Missing the best aim by half a step lowers the
    /// chance of a hit by at most 0.3%.
    pub(crate) const COARSE: Self = Self {
        steps_in_sigma: 6.5,
        step_bounds: (1.0, 5.25),
        stride_bounds: (4, 4),
    };
}

/// The aims of the coarse grid are about this many σ apart.
const COARSE_SIGMAS: f64 = 0.6;

/// The lattice extends this many σ beyond the board. From there, one dart in three million hits the
/// board.
const OFF_BOARD_SIGMAS: f64 = 5.0;

/// The landings that belong to no sector.
pub(super) const UNSECTORED: [Landing; 3] = [Some(Bed::INNER_BULL), Some(Bed::OUTER_BULL), None];

/// How many beds one sector has. A [`Row`] stores a sector's beds next to each other, in the order
/// of [`Ring::ALL`].
pub(super) const RINGS: usize = Ring::ALL.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    /// The index of the aim's circle: its distance from the centre, in lattice steps.
    pub(super) circle: usize,
    /// The aim lies between the centre line of this sector (inclusive) and the next one clockwise.
    pub(super) sector: usize,
    /// The clockwise angle from the centre line of `sector` to the aim, in steps of the lattice.
    pub(super) spoke: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Circle {
    /// For each angle of the aim (spoke), the chance of hitting each bed except the bull.
    pub(super) rows: Vec<Row>,
    /// The chances of the [`UNSECTORED`] landings, which are the same on every spoke.
    pub(super) unsectored: [f32; 3],
}

#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(super) circles: Vec<Circle>,
    /// How many angles (spokes) one sector has. This is even, and a multiple of `stride`.
    pub(super) spokes: usize,
    /// How many steps there are between the aims of the coarse grid.
    pub(super) stride: usize,
    step: f64,
}

impl Lattice {
    pub(crate) fn new(skill: Skill, resolution: Resolution) -> Self {
        let Resolution {
            steps_in_sigma,
            step_bounds,
            stride_bounds,
        } = resolution;
        let millimetres = skill.narrowest();
        let step = (millimetres / steps_in_sigma).clamp(step_bounds.0, step_bounds.1);
        // The stride is even so that the wires between sectors fall exactly on spokes.
        let stride = 2 * (COARSE_SIGMAS * millimetres / step / 2.0) as usize;
        let stride = stride.clamp(stride_bounds.0, stride_bounds.1);
        let strides_in = |length: f64| (length / step / stride as f64).ceil() as usize;
        let spokes = stride * strides_in(board::RADIUS * SECTOR_ANGLE);
        let reach = board::RADIUS + OFF_BOARD_SIGMAS * skill.across().millimetres();
        let circles = stride * (strides_in(reach) + 1);
        Self {
            circles: parallel::map(0..circles, |circle| {
                Circle::new(circle as f64 * step, skill, spokes)
            }),
            spokes,
            stride,
            step,
        }
    }

    /// Returns the distance between neighbouring coarse aims along a spoke, in millimetres. On the
    /// board, the distance along a circle is no larger.
    pub(super) fn coarse_spacing(&self) -> f64 {
        self.step * self.stride as f64
    }

    pub(crate) fn point(&self, node: Node) -> Point {
        let sectors = node.sector as f64 + node.spoke as f64 / self.spokes as f64;
        Point::polar(node.circle as f64 * self.step, sectors * SECTOR_ANGLE)
    }

    pub(crate) fn nearest(&self, point: Point) -> Node {
        let spokes = (point.bearing() / SECTOR_ANGLE * self.spokes as f64).round() as isize;
        let spokes = spokes.rem_euclid((SECTORS * self.spokes).cast_signed()) as usize;
        Node {
            circle: ((point.radius() / self.step).round() as usize).min(self.circles.len() - 1),
            sector: spokes / self.spokes,
            spoke: spokes % self.spokes,
        }
    }

    /// Returns the aim in the middle of the band and sector that `node` lies in.
    pub(crate) fn middle_of_bed(&self, node: Node) -> Node {
        let point = self.point(node);
        match Band::at(point.radius()) {
            Band::Outside => node,
            band => Node {
                circle: (band.middle() / self.step).round() as usize,
                sector: point.sector(),
                spoke: 0,
            },
        }
    }

    pub(crate) fn chances(&self, node: Node) -> PerLanding {
        let circle = &self.circles[node.circle];
        let mut chances = PerLanding::ZERO;
        for (lane, &chance) in circle.rows[node.spoke].0[..RINGS * SECTORS]
            .iter()
            .enumerate()
        {
            chances[sectored_bed(node.sector + lane / RINGS, lane % RINGS)] = chance.into();
        }
        for (landing, chance) in UNSECTORED.into_iter().zip(circle.unsectored) {
            chances[landing] = chance.into();
        }
        chances
    }

    /// Moves `node` away from the centre by `steps` circles. Returns `None` if the result is
    /// outside the lattice.
    #[inline]
    pub(super) fn outward(&self, node: Node, steps: isize) -> Option<Node> {
        let circle = node.circle.checked_add_signed(steps)?;
        (circle < self.circles.len()).then_some(Node { circle, ..node })
    }

    /// Returns the aim `steps` spokes clockwise from `node`. A negative `steps` goes anticlockwise.
    /// The move must not be longer than one sector.
    #[inline]
    pub(super) fn clockwise(&self, node: Node, steps: isize) -> Node {
        let (sectors_on, spoke) = match node.spoke.checked_add_signed(steps) {
            None => (SECTORS - 1, node.spoke + self.spokes - steps.unsigned_abs()),
            Some(spoke) if spoke >= self.spokes => (1, spoke - self.spokes),
            Some(spoke) => (0, spoke),
        };
        let sector = (node.sector + sectors_on) % SECTORS;
        Node {
            sector,
            spoke,
            ..node
        }
    }
}

/// Returns the bed in sector `sector % 20` and in the ring `Ring::ALL[ring]`.
#[inline]
pub(super) fn sectored_bed(sector: usize, ring: usize) -> Landing {
    Bed::new(Ring::ALL[ring], NUMBERS[sector % SECTORS])
}

impl Circle {
    fn new(radius: f64, skill: Skill, spokes: usize) -> Self {
        let (prefix, half) = (prefix_sums(radius, skill, spokes), spokes * SECTORS / 2);
        let scale = 0.5 / prefix[half].iter().sum::<f64>();
        // `windows[n]` is for a sector whose centre line is `n` slices from the aim, on either side.
        // A sector that crosses the aim's bearing, or the opposite one, is reflected there.
        let windows = Vec::from_iter((0..=half).map(|centre| {
            let (first, end) = (centre.abs_diff(spokes / 2), centre + spokes / 2);
            [0, 1, 2].map(|ring| {
                let before = |slice: usize| prefix[slice][ring];
                let chance = if centre < spokes / 2 {
                    before(end) + before(first)
                } else if end > half {
                    (before(half) - before(first)) + (before(half) - before(2 * half - end))
                } else {
                    before(end) - before(first)
                };
                (scale * chance) as f32
            })
        }));
        let row = |spoke: usize| {
            let mut row = Row::ZERO;
            for (sector, beds) in row.0.chunks_exact_mut(RINGS).enumerate().take(SECTORS) {
                let centre = (sector * spokes).abs_diff(spoke);
                beds.copy_from_slice(&windows[centre.min(2 * half - centre)]);
            }
            row
        };
        Self {
            rows: (0..spokes).map(row).collect(),
            unsectored: [3, 4, 5].map(|landing| (2.0 * scale * prefix[half][landing]) as f32),
        }
    }
}

/// Cuts half of the board into thin slices, clockwise from the aim. The other half is its mirror
/// image. Entry `n` has the chances in the first `n` slices: of each ring in [`Ring::ALL`], and
/// then of the [`UNSECTORED`] landings.
fn prefix_sums(radius: f64, skill: Skill, spokes: usize) -> Vec<[f64; RINGS + UNSECTORED.len()]> {
    let scatter = skill.scatter(Point::polar(radius, 0.0), Tails::Trimmed);
    let (angle, count) = (SECTOR_ANGLE / spokes as f64, spokes * SECTORS / 2);
    let mut sums = vec![[0.0; _]; count + 1];
    for index in 0..count {
        let slice = scatter.slice(index as f64 * angle, (index + 1) as f64 * angle);
        let chance = |band: Band| slice[band as usize];
        let chances = [
            chance(Band::InnerSingle) + chance(Band::OuterSingle),
            chance(Band::Double),
            chance(Band::Treble),
            chance(Band::InnerBull),
            chance(Band::OuterBull),
            chance(Band::Outside),
        ];
        sums[index + 1] = std::array::from_fn(|at| sums[index][at] + chances[at]);
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_near, ellipse};

    #[test]
    fn the_sliding_sums_agree_with_the_plain_integral() {
        for (along, across) in [(0.1, 0.1), (5.0, 5.0), (40.0, 40.0), (18.0, 30.0)] {
            let skill = ellipse(along, across);
            let lattice = Lattice::new(skill, Resolution::FINE);
            for circle in (0..lattice.circles.len()).step_by(7) {
                let node = Node {
                    circle,
                    sector: circle % SECTORS,
                    spoke: circle % lattice.spokes,
                };
                let plain = skill.scatter(lattice.point(node), Tails::Trimmed).chances();
                for (landing, chance) in lattice.chances(node).iter() {
                    assert_near(chance, plain[landing], 1e-5);
                }
            }
        }
    }
}
