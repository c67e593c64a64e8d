//! Tests each deduction rule by brute force: it lists every choice of two edges at each vertex.

use proptest::prelude::*;
use proptest::sample::Index;

use super::augment::Augmenter;
use super::patching::Patcher;
use super::subtours::SubtourElimination;
use super::trail::{Reason, Trail};
use super::two_factor::TwoFactor;
use super::*;
use crate::chain::graph::{Graph, Key, Vertex};
use crate::chain::tests::few_cells;
use crate::plain::seeded;

/// A set of edges, one bit each.
type Edges = u128;

fn satisfies(edges: Edges, literal: Literal) -> bool {
    (edges >> literal.edge().0 & 1 == 1) == literal.takes()
}

fn agrees(edges: Edges, literals: &[Literal]) -> bool {
    literals.iter().all(|&literal| satisfies(edges, literal))
}

/// A subproblem, all its solutions, and assumptions that certain edges are used or not used.
#[derive(Debug)]
struct Case {
    tour_graph: TourGraph,
    factors: Vec<Edges>,
    tours: Vec<Edges>,
    assumptions: Vec<Literal>,
}

fn any_case() -> impl Strategy<Value = Case> {
    let assumptions = proptest::collection::vec(any::<(Index, bool)>(), 0..12);
    let cells = prop_oneof![few_cells(3, 3, 8), few_cells(3, 5, 11)];
    (cells, any::<[Option<Index>; 2]>(), assumptions).prop_map(|(cells, ends, assumptions)| {
        let [entry, exit] = ends.map(|end| end.map(|end| Vertex(end.index(cells.len()) as u32)));
        let tour_graph = TourGraph::of(&Subproblem::new(
            cells,
            entry,
            exit.filter(|_| exit != entry),
        ));
        let mut factors = Vec::new();
        list_factors(&tour_graph.graph, Vertex(0), 0, 0, &mut factors);
        factors.retain(|&factor| satisfies(factor, Literal::take(tour_graph.dummy_edge)));
        let tours = factors
            .iter()
            .copied()
            .filter(|&factor| is_connected(&tour_graph.graph, factor))
            .collect();
        let assumptions = assumptions.into_iter().map(|(edge, takes)| {
            let edge = Edge(edge.index(tour_graph.dummy_edge.index()) as u32);
            if takes {
                Literal::take(edge)
            } else {
                Literal::ban(edge)
            }
        });
        Case {
            assumptions: assumptions.collect(),
            tour_graph,
            factors,
            tours,
        }
    })
}

fn degree_in(graph: &Graph, edges: Edges, vertex: Vertex) -> usize {
    graph
        .links(vertex)
        .iter()
        .filter(|link| satisfies(edges, Literal::take(link.edge)))
        .count()
}

/// Lists all ways to extend `chosen` to two edges per vertex. Vertices before `vertex` are done.
fn list_factors(
    graph: &Graph,
    vertex: Vertex,
    first_link: usize,
    chosen: Edges,
    factors: &mut Vec<Edges>,
) {
    if vertex.index() == graph.vertex_count() {
        factors.push(chosen);
    } else if degree_in(graph, chosen, vertex) == 2 {
        list_factors(graph, Vertex(vertex.0 + 1), 0, chosen, factors);
    } else {
        for (index, link) in graph.links(vertex).iter().enumerate().skip(first_link) {
            if link.to > vertex && degree_in(graph, chosen, link.to) < 2 {
                list_factors(graph, vertex, index + 1, chosen | 1 << link.edge.0, factors);
            }
        }
    }
}

fn is_connected(graph: &Graph, edges: Edges) -> bool {
    let mut reached = vec![Vertex(0)];
    let mut scanned = 0;
    while let Some(&vertex) = reached.get(scanned) {
        scanned += 1;
        for link in graph.links(vertex) {
            if satisfies(edges, Literal::take(link.edge)) && !reached.contains(&link.to) {
                reached.push(link.to);
            }
        }
    }
    reached.len() == graph.vertex_count()
}

fn edges_of(factor: &TwoFactor, graph: &Graph) -> Edges {
    let links = graph.vertices().flat_map(|vertex| factor.links(vertex));
    links.fold(0, |edges, link| edges | 1 << link.edge.0)
}

impl Case {
    /// Builds a trail from the assumptions. Skips any that repeat an edge or give a vertex 3 edges.
    fn trail(&self) -> Trail<'_> {
        let graph = &self.tour_graph.graph;
        let mut trail = Trail::new(graph);
        trail.decide(self.tour_graph.dummy_edge);
        for &literal in &self.assumptions {
            let has_room = graph
                .ends(literal.edge())
                .iter()
                .all(|&end| trail.degree(end).taken < 2);
            if trail.is_open(literal.edge()) && (has_room || !literal.takes()) {
                trail.assign(literal, Reason::Given);
            }
        }
        trail
    }

    /// Checks that `trail` makes `clause` false, and that every valid tour satisfies `clause`.
    #[track_caller]
    fn check_conflict(&self, trail: &Trail<'_>, clause: &[Literal]) {
        assert!(clause.iter().all(|&literal| trail.holds(!literal)));
        assert!(
            self.tours
                .iter()
                .all(|&tour| clause.iter().any(|&literal| satisfies(tour, literal)))
        );
    }

    /// Checks that each deduction by `rule` holds in every tour that satisfies the assumptions.
    #[track_caller]
    fn check_rule(&self, rule: impl FnOnce(&mut Trail<'_>) -> Result<(), Clause>) {
        let mut trail = self.trail();
        let assumed = trail.literals().to_vec();
        if let Err(clause) = rule(&mut trail) {
            self.check_conflict(&trail, &clause);
        }
        assert!(
            self.tours
                .iter()
                .all(|&tour| agrees(tour, &assumed) == agrees(tour, trail.literals()))
        );
    }
}

fn augmented(trail: &Trail<'_>) -> Result<TwoFactor, Clause> {
    let mut factor = TwoFactor::empty(trail.graph);
    for &literal in trail.literals() {
        factor.conform_to(trail, literal);
    }
    Augmenter::new(trail.graph).complete(&mut factor, trail)?;
    Ok(factor)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn degrees_force_only_what_every_tour_has(case in any_case()) {
        case.check_rule(|trail| trail.graph.vertices().try_for_each(|vertex| degree::propagate(trail, vertex)));
    }

    #[test]
    fn subtour_elimination_bans_only_what_no_tour_has(case in any_case()) {
        case.check_rule(|trail| {
            let mut subtours = SubtourElimination::new(trail.graph);
            let taken: Vec<_> = trail.literals().iter().copied().filter(|literal| literal.takes()).collect();
            taken.iter().try_for_each(|literal| subtours.join(trail, literal.edge()))
        });
    }

    #[test]
    fn augmenting_finds_a_two_factor_exactly_when_there_is_one(case in any_case()) {
        let trail = case.trail();
        match augmented(&trail) {
            Ok(factor) => {
                let edges = edges_of(&factor, trail.graph);
                prop_assert!(case.factors.contains(&edges) && agrees(edges, trail.literals()));
            }
            Err(clause) => {
                case.check_conflict(&trail, &clause);
                prop_assert!(!case.factors.iter().any(|&factor| agrees(factor, trail.literals())));
            }
        }
    }

    #[test]
    fn patching_gives_a_tour_or_a_cut_that_every_tour_crosses(case in any_case()) {
        let trail = case.trail();
        let Ok(mut factor) = augmented(&trail) else { return Ok(()) };
        let mut patcher = Patcher::new(&case.tour_graph);
        let is_tour = patcher.patch(&mut factor, &trail);
        let edges = edges_of(&factor, trail.graph);
        prop_assert!(case.factors.contains(&edges) && agrees(edges, trail.literals()));
        prop_assert_eq!(is_tour, case.tours.contains(&edges));
        if !is_tour {
            let cut = patcher.smallest_cut(&trail).iter().fold(0, |set: Edges, edge| set | 1 << edge.0);
            prop_assert_eq!(edges & cut, 0);
            prop_assert!(case.tours.iter().all(|tour| tour & cut != 0));
        }
    }

    #[test]
    fn learning_and_reducing_lose_no_tour(case in any_case()) {
        let Ok(mut cdcl) = Cdcl::new(&case.tour_graph) else {
            prop_assert!(case.tours.is_empty());
            return Ok(());
        };
        let mut decisions: Vec<Literal> = Vec::new();
        for (turn, assumption) in case.assumptions.iter().cycle().take(40).enumerate() {
            while let Err(clause) = cdcl.propagate() {
                case.check_conflict(&cdcl.trail, &clause);
                if cdcl.learn(clause).is_err() {
                    prop_assert!(case.tours.is_empty());
                    return Ok(());
                }
            }
            decisions.truncate(cdcl.trail.level() as usize);
            let held = cdcl.trail.literals();
            prop_assert!(case.tours.iter().all(|&tour| agrees(tour, &decisions) == agrees(tour, held)));
            if turn % 13 == 12 {
                cdcl.reduce_database();
            } else if cdcl.trail.is_open(assumption.edge()) {
                cdcl.trail.decide(assumption.edge());
                decisions.push(Literal::take(assumption.edge()));
            }
        }
    }
}
