//! Builds a [`Graph`] from the cells that are on cheap routes from Rick to Carl.

use rustc_hash::FxHashMap;

use super::bfs::Bfs;
use super::csr::Csr;
use super::floor::{CellIndex, Floor, Ground};
use super::graph::{Arc, Choice, Graph, START};
use super::itinerary::Itinerary;
use super::potentials::{PARTS, Potentials};
use crate::Weakness;
use crate::solve::tuning::graph as tuning;
use crate::solve::work::{self, Meter, Work};

/// Builds graphs of zombies. The shortest-path costs in `potentials` decide which cells to include.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GraphBuilder<'a> {
    floor: &'a Floor<'a>,
    potentials: &'a Potentials,
}

impl<'a> GraphBuilder<'a> {
    pub(crate) fn new(floor: &'a Floor<'a>, potentials: &'a Potentials) -> Self {
        Self { floor, potentials }
    }

    /// The graph of all plans that cost at most `gap` more than the cheapest route with free swaps.
    /// `None` if it would be too large. The potentials must come from [`Potentials::shortest`].
    ///
    /// A zombie gets one node for each side from which it can be entered, and no arc leaves by that
    /// same side. An optimal plan never needs to turn back, so this only removes useless side
    /// trips.
    pub(crate) fn complete(self, gap: u64, meter: &mut Meter) -> Option<Graph> {
        let max_detour = gap * PARTS;
        let near = self.detours().filter(|&(detour, _)| detour <= max_detour);
        let near = near.map(|(_, cell)| cell);
        let mut zombies: Vec<_> = near.take(tuning::MAX_COMPLETE_ZOMBIES).collect();
        if zombies.len() == tuning::MAX_COMPLETE_ZOMBIES {
            return None;
        }
        zombies.sort_by_key(|&cell| self.potentials.progress(cell));
        let sides = |&cell: &CellIndex| self.floor.exits(cell).map(move |side| (cell, side));
        let (zombies, entries): (Vec<_>, Vec<_>) = zombies.iter().flat_map(sides).unzip();
        let cells = self.with_ends(zombies);
        let entry_of = |node: usize| entries.get(node.checked_sub(1)?).copied();
        let arcs = self.arcs(&cells, entry_of, max_detour, meter, |_, _| {})?;
        let graph = self.graph(cells, arcs, |cell, weaknesses| {
            let shots = weaknesses.iter().map(|weakness| weakness.shots());
            let fewest = shots.min().unwrap_or(0);
            let spare = (max_detour - self.potentials.detour(cell).unwrap_or(0)) / PARTS;
            weaknesses.retain(|weakness| u64::from(weakness.shots() - fewest) <= spare);
        });
        (graph.size() <= tuning::MAX_COMPLETE_SIZE).then_some(graph)
    }

    /// Builds an acyclic graph that contains `route` and at most `count` other zombies. If `meter`
    /// says to stop, the graph contains only `route`.
    pub(crate) fn acyclic(self, route: &Itinerary, mut count: usize, meter: &mut Meter) -> Graph {
        meter.work += work::PER_CELL_SCANNED * self.floor.size() as Work;
        let kills = route.kills().iter();
        let used: FxHashMap<_, _> = kills.map(|kill| (kill.cell, kill.weapon)).collect();
        let off_route = |(_, cell): &(u64, CellIndex)| !used.contains_key(cell);
        let mut others: Vec<_> = self.detours().filter(off_route).collect();
        let (cells, arcs) = loop {
            let mut max_detour = u64::MAX;
            if others.len() > count {
                // Break ties by a hash of the cell. Breaking them by position could keep only the
                // top rows of equally good zombies, and no zombies from the rest of the map.
                let key = |&(detour, cell): &(u64, CellIndex)| (detour, scattered(cell));
                max_detour = others.select_nth_unstable_by_key(count, key).1.0;
                others.truncate(count);
            }
            let cells = self.order_around(route, others.iter().map(|&(_, cell)| cell));
            if let Some(arcs) = self.forward_arcs(&cells, route, max_detour, meter) {
                break (cells, arcs);
            }
            count = others.len() / tuning::RETRY_SHRINKAGE;
        };
        let graph = self.graph(cells, arcs, |cell, weaknesses| {
            weaknesses.sort_unstable_by_key(|weakness| {
                let is_unused = used.get(&cell) != Some(&weakness.weapon());
                (is_unused, weakness.shots(), weakness.weapon())
            });
            weaknesses.truncate(tuning::MAX_CHOICES);
        });
        let without_dead_ends = graph.restricted(|_| true, |_| true);
        without_dead_ends.expect("the route is there").0
    }

    fn detours(self) -> impl Iterator<Item = (u64, CellIndex)> {
        let zombies = self.floor.zombies();
        zombies.filter_map(move |cell| Some((self.potentials.detour(cell)?, cell)))
    }

    fn with_ends(self, zombies: Vec<CellIndex>) -> Vec<CellIndex> {
        [vec![self.floor.rick], zombies, vec![self.floor.carl]].concat()
    }

    /// Sorts the zombies of `route` and `others` from Rick to Carl, keeping the order of `route`.
    fn order_around(
        self,
        route: &Itinerary,
        others: impl Iterator<Item = CellIndex>,
    ) -> Vec<CellIndex> {
        let progress = |cell| self.potentials.progress(cell);
        let on_route = route.kills().iter().map(|kill| kill.cell);
        let mut keys: Vec<_> = on_route.clone().map(progress).collect();
        keys.sort_unstable();
        let mut zombies: Vec<_> = keys.into_iter().zip(on_route).collect();
        zombies.extend(others.map(|cell| (progress(cell), cell)));
        zombies.sort_by_key(|&(progress, _)| progress);
        self.with_ends(zombies.into_iter().map(|(_, cell)| cell).collect())
    }

    /// Finds the best few arcs from each node to later nodes. Always includes the arcs of `route`.
    fn forward_arcs(
        self,
        cells: &[CellIndex],
        route: &Itinerary,
        max_detour: u64,
        meter: &mut Meter,
    ) -> Option<Csr<Arc>> {
        let mut route_arcs = vec![None; cells.len()];
        let mut from = START;
        for kill in route.kills() {
            let ahead = cells[from..].iter().position(|&cell| cell == kill.cell);
            let to = from + ahead.expect("the nodes are in the route's order");
            route_arcs[from] = Some(Arc::new(to, kill.steps));
            from = to;
        }
        route_arcs[from] = Some(Arc::new(cells.len() - 1, route.last_steps()));
        if cells.len() == route.kills().len() + 2 {
            return Some(route_arcs.into_iter().collect());
        }
        let keep_best = |node: usize, arcs: &mut Vec<Arc>| {
            arcs.retain(|arc| arc.to as usize > node);
            arcs.sort_by_key(|arc| {
                u64::from(arc.steps) * PARTS + self.potentials.cost_from(cells[arc.to as usize])
            });
            arcs.truncate(tuning::MAX_ARCS);
            let missing = route_arcs[node].filter(|own| arcs.iter().all(|arc| arc.to != own.to));
            arcs.extend(missing);
        };
        self.arcs(cells, |_| None, max_detour, meter, keep_best)
    }

    /// Finds the arcs from each node. Keeps only arcs whose best route costs at most `max_detour`
    /// more than the cheapest route. `edit` can change each node's list. `entry_of` gives the cell
    /// from which a node must be entered, if any. Returns `None` if the search takes too long.
    fn arcs(
        self,
        cells: &[CellIndex],
        entry_of: impl Fn(usize) -> Option<CellIndex>,
        max_detour: u64,
        meter: &mut Meter,
        edit: impl Fn(usize, &mut Vec<Arc>),
    ) -> Option<Csr<Arc>> {
        let (floor, end) = (self.floor, cells.len() - 1);
        let zombies: FxHashMap<_, _> = (START + 1..end)
            .map(|node| ((cells[node], entry_of(node)), node))
            .collect();
        let max_cost = self.potentials.cheapest().saturating_add(max_detour);
        let mut bfs = Bfs::new(floor);
        let mut all_arcs = Csr::new();
        let mut searched = 0;
        for (node, &from) in cells[..end].iter().enumerate() {
            let cost_so_far = self.potentials.cost_up_to(from);
            let mut arcs = Vec::new();
            if from == floor.carl {
                arcs.push(Arc::new(end, 0));
            }
            let reached = bfs.run(from, |side, cell, steps| {
                let cost = u64::from(steps) * PARTS + self.potentials.cost_from(cell);
                let enters = Some(cell) != entry_of(node) && cost_so_far + cost <= max_cost;
                let to = match floor.ground(cell) {
                    Ground::Zombie if enters => {
                        let keys = [(cell, Some(side)), (cell, None)];
                        keys.iter().find_map(|key| zombies.get(key)).copied()
                    }
                    _ => (enters && cell == floor.carl).then_some(end),
                };
                arcs.extend(to.map(|to| Arc::new(to, steps)));
                enters
            });
            let items = reached + arcs.len();
            searched += items;
            meter.spend(work::PER_CELL_SEARCHED * items as Work).ok()?;
            if searched > tuning::MAX_CELLS_SEARCHED {
                return None;
            }
            edit(node, &mut arcs);
            all_arcs.push_row(arcs);
        }
        all_arcs.push_row([]);
        Some(all_arcs)
    }

    /// Builds the graph and numbers its weapons. `edit` selects the weapons to keep for each
    /// zombie.
    fn graph(
        self,
        cells: Vec<CellIndex>,
        arcs: Csr<Arc>,
        edit: impl Fn(CellIndex, &mut Vec<Weakness>),
    ) -> Graph {
        let mut weapons = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut choices = Csr::new();
        choices.push_row([]);
        for &cell in &cells[START + 1..cells.len() - 1] {
            let mut weaknesses = self.floor.weaknesses(cell).to_vec();
            edit(cell, &mut weaknesses);
            choices.push_row(weaknesses.iter().map(|weakness| {
                let weapon = *numbers.entry(weakness.weapon()).or_insert_with(|| {
                    weapons.push(weakness.weapon());
                    weapons.len() as u32 - 1
                });
                let shots = weakness.shots();
                Choice { weapon, shots }
            }));
        }
        choices.push_row([]);
        let whole = self.potentials.cheapest() as f32;
        let share = |&cell: &CellIndex| {
            (0.5 + self.potentials.progress(cell) as f32 / (2.0 * whole)).clamp(0.0, 1.0)
        };
        let mut progress: Vec<_> = cells.iter().map(share).collect();
        progress.sort_by(f32::total_cmp);
        Graph {
            cells,
            progress,
            arcs,
            choices,
            weapons,
        }
    }
}

/// Hashes `cell` (Fibonacci hashing). A library's hash could make plans differ between platforms.
fn scattered(cell: CellIndex) -> u64 {
    (cell as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
