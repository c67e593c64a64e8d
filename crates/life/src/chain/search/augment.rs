//! Completes a 2-factor (a choice of two edges at every vertex), or proves that the solver's
//! current assignments (the *trail*) allow none.
//!
//! This is the blossom algorithm of Edmonds, "Paths, trees, and flowers", Canadian Journal of
//! Mathematics 17 (1965), for two edges per vertex instead of one.
//!
//! A vertex with a missing edge has a *gap*. An *augmenting path* is a walk over unassigned edges
//! from one gap to another, which alternately adds and removes an edge. It fills both gaps:
//!
//! ```text
//!   gap . . . o=====o . . . o=====o . . . gap      before
//!   gap=======o . . o=======o . . o=======gap      after
//! ```
//!
//! If a complete 2-factor exists, there is such a walk from every gap. So if no walk is found,
//! there is no cycle through all vertices. For example, this detects a region whose border would be
//! crossed an odd number of times, or a set of non-touching cells with too few neighbours.
//!
//! The search is breadth first. It reaches each vertex *ready* either to add the next edge or to
//! remove it. An edge that both of its ends are ready to flip closes an odd cycle, called a
//! *blossom*. The walk can go round a blossom in either direction, so its vertices become ready for
//! both.

use std::cmp;

use super::trail::{Clause, Literal, Trail};
use super::two_factor::TwoFactor;
use super::union_find::UnionFind;
use crate::chain::graph::{Edge, Graph, Link, Table, Vertex};

/// After a failed search, search from this many other vertices, to find a shorter conflict clause.
const EXTRA_EXPLANATIONS: usize = 3;

/// Whether an augmenting path adds its next edge to the chosen edges, or removes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Flip {
    #[default]
    Add,
    Remove,
}

impl Flip {
    fn opposite(self) -> Self {
        match self {
            Self::Add => Self::Remove,
            Self::Remove => Self::Add,
        }
    }
}

/// The edge that closed a blossom (odd cycle), as stored in a vertex's `Label`. The edge joins two
/// branches of the search tree. `near` is its end on the branch that contains that vertex.
#[derive(Clone, Copy, Debug)]
struct Closure {
    near: Vertex,
    link: Link,
    flip: Flip,
}

/// How the search reached a vertex.
#[derive(Clone, Copy, Debug, Default)]
struct Label {
    /// Which search wrote this label. Labels from earlier searches count as empty.
    search: u64,
    /// The edge to the parent in the search tree. `depth` is the distance to the root.
    parent: Option<Link>,
    depth: u32,
    /// Whether the path that first reached this vertex must next add an edge or remove one.
    first: Flip,
    /// Set if this vertex is in a blossom (odd cycle). A path can then add or remove an edge here.
    closure: Option<Closure>,
}

#[derive(Debug)]
pub(super) struct Augmenter {
    search: u64,
    labels: Table<Vertex, Label>,
    /// The blossoms (odd cycles). Each is represented by its *base*, its vertex nearest the root.
    blossoms: UnionFind,
    queue: Vec<(Vertex, Flip)>,
    walk: Vec<(Edge, Flip)>,
}

impl Augmenter {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            search: 0,
            labels: graph.per_vertex(Label::default()),
            blossoms: UnionFind::new(graph),
            queue: Vec::new(),
            walk: Vec::new(),
        }
    }

    /// Gives every vertex two chosen edges, or returns a conflict clause if `trail` prevents that.
    pub(super) fn complete(
        &mut self,
        factor: &mut TwoFactor,
        trail: &Trail<'_>,
    ) -> Result<(), Clause> {
        while let Some(root) = factor.deficient_vertex() {
            let Some(end) = self.find_augmenting_path(root, factor, trail) else {
                return Err(self.explain_failure(root, factor, trail));
            };
            self.retrace(end);
            for &(edge, _) in self.walk.iter().filter(|(_, flip)| *flip == Flip::Remove) {
                factor.remove(trail.graph, edge);
            }
            for &(edge, _) in self.walk.iter().filter(|(_, flip)| *flip == Flip::Add) {
                factor.add(trail.graph, edge);
            }
        }
        Ok(())
    }

    fn find_augmenting_path(
        &mut self,
        root: Vertex,
        factor: &TwoFactor,
        trail: &Trail<'_>,
    ) -> Option<Vertex> {
        self.search += 1;
        self.queue.clear();
        self.reach(root, None, Flip::Add);
        let mut scanned = 0;
        while let Some(&(vertex, flip)) = self.queue.get(scanned) {
            scanned += 1;
            let known = self.queue.len();
            let chosen = factor.links(vertex);
            let links = match flip {
                Flip::Add => trail.graph.links(vertex),
                // Only the root can lack a chosen edge here. `chosen` then contains a placeholder,
                // so use the graph's links instead.
                Flip::Remove if factor.deficiency(vertex) > 0 => trail.graph.links(vertex),
                Flip::Remove => &chosen,
            };
            for &link in links {
                if trail.is_open(link.edge) && flip == flip_of(factor, vertex, link.edge) {
                    self.follow(vertex, link, flip);
                }
            }
            // The path can end at a vertex that lacks a chosen edge, just after adding an edge.
            let has_room = |vertex| factor.deficiency(vertex) > usize::from(vertex == root);
            let mut reached = self.queue[known..].iter();
            if let Some(&(end, _)) =
                reached.find(|&&(end, next)| next == Flip::Remove && has_room(end))
            {
                return Some(end);
            }
        }
        None
    }

    fn follow(&mut self, from: Vertex, link: Link, flip: Flip) {
        if self.labels[link.to].search != self.search {
            self.reach(link.to, Some(Link { to: from, ..link }), flip.opposite());
        } else if self.is_ready(link.to, flip) && self.labels[from].parent != Some(link) {
            self.close_blossom(from, link, flip);
        }
    }

    fn reach(&mut self, vertex: Vertex, parent: Option<Link>, first: Flip) {
        let depth = parent.map_or(0, |parent| self.labels[parent.to].depth + 1);
        self.labels[vertex] = Label {
            search: self.search,
            parent,
            depth,
            first,
            closure: None,
        };
        self.blossoms.link(vertex, vertex);
        self.queue.push((vertex, first));
    }

    fn is_ready(&self, vertex: Vertex, flip: Flip) -> bool {
        let label = &self.labels[vertex];
        label.search == self.search && (label.first == flip || label.closure.is_some())
    }

    /// Goes up the search tree from both ends of `link` until the two routes meet. Merges the
    /// vertices on those routes into one blossom (odd cycle).
    fn close_blossom(&mut self, from: Vertex, link: Link, flip: Flip) {
        let (near_base, far_base) = (self.blossoms.find(from), self.blossoms.find(link.to));
        if near_base == far_base {
            return;
        }
        let closure = |near, to| Closure {
            near,
            link: Link { to, ..link },
            flip,
        };
        let mut sides = [
            (near_base, closure(from, link.to)),
            (far_base, closure(link.to, from)),
        ];
        while sides[0].0 != sides[1].0 {
            let deeper = usize::from(self.labels[sides[0].0].depth < self.labels[sides[1].0].depth);
            let (base, closure) = sides[deeper];
            self.make_ready_for_both(base, closure);
            let parent = self.labels[base]
                .parent
                .expect("the deeper base is not the root");
            sides[deeper].0 = self.blossoms.find(parent.to);
            self.blossoms.link(base, sides[deeper].0);
        }
        // If the blossom's base is an end of `link`, `retrace` needs the base stored as `near`.
        let (base, closure) = sides[usize::from(sides[0].0 == link.to)];
        self.make_ready_for_both(base, closure);
    }

    fn make_ready_for_both(&mut self, vertex: Vertex, closure: Closure) {
        let label = &mut self.labels[vertex];
        if label.closure.is_none() {
            label.closure = Some(closure);
            self.queue.push((vertex, label.first.opposite()));
        }
    }

    /// Fills `self.walk` with the edges of the path from the root to `end`, in no particular order.
    fn retrace(&mut self, end: Vertex) {
        self.walk.clear();
        // Each part of the path is (first vertex, its next `Flip`, the ancestor to stop at).
        let mut stretches = Vec::new();
        let mut stretch = Some((end, Flip::Remove, None));
        while let Some((vertex, ready, stop)) = stretch.or_else(|| stretches.pop()) {
            let label = self.labels[vertex];
            stretch = None;
            if let Some(Closure { near, link, flip }) =
                label.closure.filter(|_| ready != label.first)
            {
                self.walk.push((link.edge, flip));
                stretches.push((near, flip, Some(vertex)));
                stretch = Some((link.to, flip, stop));
            } else if let Some(parent) = label.parent.filter(|_| stop != Some(vertex)) {
                self.walk.push((parent.edge, ready.opposite()));
                stretch = Some((parent.to, ready.opposite(), stop));
            }
        }
    }

    /// Returns the conflict clause for a failed search from `root`. A failed search from any other
    /// vertex that lacks an edge also gives a valid clause, so this returns the shortest of a few.
    fn explain_failure(&mut self, root: Vertex, factor: &TwoFactor, trail: &Trail<'_>) -> Clause {
        let mut shortest = self.conflict_clause(factor, trail);
        for other in factor
            .recently_deficient()
            .filter(|&gap| gap != root)
            .take(EXTRA_EXPLANATIONS)
        {
            if self.find_augmenting_path(other, factor, trail).is_none() {
                shortest = cmp::min_by_key(shortest, self.conflict_clause(factor, trail), Vec::len);
            }
        }
        shortest
    }

    /// Builds a clause from the assigned edges that blocked the failed search. At least one of
    /// these assignments must be reversed before every vertex can have two edges.
    fn conflict_clause(&mut self, factor: &TwoFactor, trail: &Trail<'_>) -> Clause {
        let mut clause = Clause::new();
        for &(vertex, flip) in &self.queue {
            for &Link { edge, to } in trail.graph.links(vertex) {
                if trail.is_open(edge)
                    || trail.is_final(edge)
                    || flip != flip_of(factor, vertex, edge)
                {
                    continue;
                }
                let extends_search = self.labels[to].search != self.search
                    || self.is_ready(to, flip)
                        && self.blossoms.find(to) != self.blossoms.find(vertex);
                if extends_search {
                    clause.push(match flip {
                        Flip::Add => Literal::take(edge),
                        Flip::Remove => Literal::ban(edge),
                    });
                }
            }
        }
        clause
    }
}

fn flip_of(factor: &TwoFactor, end: Vertex, edge: Edge) -> Flip {
    if factor.has(end, edge) {
        Flip::Remove
    } else {
        Flip::Add
    }
}
