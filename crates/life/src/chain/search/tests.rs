//! Each rule of the search, on its own, against a list of every cycle cover of a small piece.

use proptest::prelude::*;
use proptest::sample::Index;

use super::cover::Cover;
use super::cycles::Cycles;
use super::repair::Repairer;
use super::strands::Strands;
use super::trail::{Reason, Trail};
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

/// A piece with all its answers, and some edges to assume taken or banned.
#[derive(Debug)]
struct Case {
    network: Network,
    covers: Vec<Edges>,
    tours: Vec<Edges>,
    assumptions: Vec<Literal>,
}

fn any_case() -> impl Strategy<Value = Case> {
    let assumptions = proptest::collection::vec(any::<(Index, bool)>(), 0..12);
    let cells = prop_oneof![few_cells(3, 3, 8), few_cells(3, 5, 11)];
    (cells, any::<[Option<Index>; 2]>(), assumptions).prop_map(|(cells, ends, assumptions)| {
        let [entry, exit] = ends.map(|end| end.map(|end| Vertex(end.index(cells.len()) as u32)));
        let network = Network::of(&Piece::new(cells, entry, exit.filter(|_| exit != entry)));
        let mut covers = Vec::new();
        list_covers(&network.graph, Vertex(0), 0, 0, &mut covers);
        covers.retain(|&cover| satisfies(cover, Literal::take(network.bridge)));
        let tours = covers
            .iter()
            .copied()
            .filter(|&cover| is_connected(&network.graph, cover))
            .collect();
        let assumptions = assumptions.into_iter().map(|(edge, takes)| {
            let edge = Edge(edge.index(network.bridge.index()) as u32);
            if takes {
                Literal::take(edge)
            } else {
                Literal::ban(edge)
            }
        });
        Case {
            assumptions: assumptions.collect(),
            network,
            covers,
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

/// Completes `chosen` in every way, where the vertices before `vertex` have their two edges.
fn list_covers(
    graph: &Graph,
    vertex: Vertex,
    first_link: usize,
    chosen: Edges,
    covers: &mut Vec<Edges>,
) {
    if vertex.index() == graph.vertex_count() {
        covers.push(chosen);
    } else if degree_in(graph, chosen, vertex) == 2 {
        list_covers(graph, Vertex(vertex.0 + 1), 0, chosen, covers);
    } else {
        for (index, link) in graph.links(vertex).iter().enumerate().skip(first_link) {
            if link.to > vertex && degree_in(graph, chosen, link.to) < 2 {
                list_covers(graph, vertex, index + 1, chosen | 1 << link.edge.0, covers);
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

fn edges_of(cover: &Cover, graph: &Graph) -> Edges {
    let links = graph.vertices().flat_map(|vertex| cover.links(vertex));
    links.fold(0, |edges, link| edges | 1 << link.edge.0)
}

impl Case {
    /// The assumptions as guesses, but for any that repeat an edge or give a vertex a third.
    fn trail(&self) -> Trail<'_> {
        let graph = &self.network.graph;
        let mut trail = Trail::new(graph);
        trail.guess(self.network.bridge);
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

    /// Checks that a rule's clause is broken by the trail, and that no tour breaks it.
    #[track_caller]
    fn check_dead_end(&self, trail: &Trail<'_>, clause: &[Literal]) {
        assert!(clause.iter().all(|&literal| trail.holds(!literal)));
        assert!(
            self.tours
                .iter()
                .all(|&tour| clause.iter().any(|&literal| satisfies(tour, literal)))
        );
    }

    /// Checks that whatever `rule` adds to the trail holds in every tour that agreed with it.
    #[track_caller]
    fn check_rule(&self, rule: impl FnOnce(&mut Trail<'_>) -> Result<(), Clause>) {
        let mut trail = self.trail();
        let assumed = trail.literals().to_vec();
        if let Err(clause) = rule(&mut trail) {
            self.check_dead_end(&trail, &clause);
        }
        assert!(
            self.tours
                .iter()
                .all(|&tour| agrees(tour, &assumed) == agrees(tour, trail.literals()))
        );
    }
}

fn repaired(trail: &Trail<'_>) -> Result<Cover, Clause> {
    let mut cover = Cover::empty(trail.graph);
    for &literal in trail.literals() {
        cover.obey(trail, literal);
    }
    Repairer::new(trail.graph).repair(&mut cover, trail)?;
    Ok(cover)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn degrees_force_only_what_every_tour_has(case in any_case()) {
        case.check_rule(|trail| trail.graph.vertices().try_for_each(|vertex| degree::enforce(trail, vertex)));
    }

    #[test]
    fn strands_ban_only_what_no_tour_has(case in any_case()) {
        case.check_rule(|trail| {
            let mut strands = Strands::new(trail.graph);
            let taken: Vec<_> = trail.literals().iter().copied().filter(|literal| literal.takes()).collect();
            taken.iter().try_for_each(|literal| strands.join(trail, literal.edge()))
        });
    }

    #[test]
    fn repair_finds_a_cover_exactly_when_there_is_one(case in any_case()) {
        let trail = case.trail();
        match repaired(&trail) {
            Ok(cover) => {
                let edges = edges_of(&cover, trail.graph);
                prop_assert!(case.covers.contains(&edges) && agrees(edges, trail.literals()));
            }
            Err(clause) => {
                case.check_dead_end(&trail, &clause);
                prop_assert!(!case.covers.iter().any(|&cover| agrees(cover, trail.literals())));
            }
        }
    }

    #[test]
    fn splicing_gives_a_tour_or_a_border_that_every_tour_crosses(case in any_case()) {
        let trail = case.trail();
        let Ok(mut cover) = repaired(&trail) else { return Ok(()) };
        let mut cycles = Cycles::new(&case.network);
        let is_tour = cycles.splice(&mut cover, &trail);
        let edges = edges_of(&cover, trail.graph);
        prop_assert!(case.covers.contains(&edges) && agrees(edges, trail.literals()));
        prop_assert_eq!(is_tour, case.tours.contains(&edges));
        if !is_tour {
            let border = cycles.narrowest_border(&trail).iter().fold(0, |set: Edges, edge| set | 1 << edge.0);
            prop_assert_eq!(edges & border, 0);
            prop_assert!(case.tours.iter().all(|tour| tour & border != 0));
        }
    }

    #[test]
    fn learning_and_forgetting_lose_no_tour(case in any_case()) {
        let Ok(mut logic) = Logic::new(&case.network) else {
            prop_assert!(case.tours.is_empty());
            return Ok(());
        };
        let mut guesses: Vec<Literal> = Vec::new();
        for (turn, assumption) in case.assumptions.iter().cycle().take(40).enumerate() {
            while let Err(clause) = logic.propagate() {
                case.check_dead_end(&logic.trail, &clause);
                if logic.learn(clause).is_err() {
                    prop_assert!(case.tours.is_empty());
                    return Ok(());
                }
            }
            guesses.truncate(logic.trail.level() as usize);
            let held = logic.trail.literals();
            prop_assert!(case.tours.iter().all(|&tour| agrees(tour, &guesses) == agrees(tour, held)));
            if turn % 13 == 12 {
                logic.forget();
            } else if logic.trail.is_open(assumption.edge()) {
                logic.trail.guess(assumption.edge());
                guesses.push(Literal::take(assumption.edge()));
            }
        }
    }
}
