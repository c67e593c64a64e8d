//! An undirected graph type, and the edges between live cells that touch.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::Cell;

/// The index of a vertex. Cells are numbered by row, then column, so vertices sort like cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Vertex(pub(super) u32);

/// The index of an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Edge(pub(super) u32);

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) edge: Edge,
    pub(super) to: Vertex,
}

/// A graph in compressed sparse row form: the links of vertex `v` start at `links[first_link[v]]`.
#[derive(Debug)]
pub(super) struct Graph {
    ends: Vec<[Vertex; 2]>,
    first_link: Vec<u32>,
    links: Vec<Link>,
}

impl Graph {
    /// Builds a graph from the two `ends` of each edge. A vertex lists its edges in input order.
    pub(super) fn new(vertex_count: usize, ends: Vec<[Vertex; 2]>) -> Self {
        let mut first_link = vec![0; vertex_count + 1];
        for end in ends.as_flattened() {
            first_link[end.index()] += 1;
        }
        let mut total = 0;
        for count in &mut first_link {
            total += *count;
            *count = total;
        }
        // `first_link[v]` now points to the end of `v`'s links. This loop lowers it to their start.
        let mut links = vec![Link::default(); total as usize];
        for (index, &[low, high]) in ends.iter().enumerate().rev() {
            let edge = Edge(index as u32);
            for (from, to) in [(low, high), (high, low)] {
                first_link[from.index()] -= 1;
                links[first_link[from.index()] as usize] = Link { edge, to };
            }
        }
        Self {
            ends,
            first_link,
            links,
        }
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.first_link.len() - 1
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = Vertex> + use<> {
        (0..self.vertex_count() as u32).map(Vertex)
    }

    pub(super) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge.index()]
    }

    pub(super) fn links(&self, vertex: Vertex) -> &[Link] {
        let index = vertex.index();
        &self.links[self.first_link[index] as usize..self.first_link[index + 1] as usize]
    }

    /// Finds the edge between two vertices. It scans the links of the lower-numbered vertex,
    /// because the last two vertices of the graph may have very many links.
    pub(super) fn edge_between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        let (from, to) = (one.min(other), one.max(other));
        let link = self.links(from).iter().find(|link| link.to == to)?;
        Some(link.edge)
    }

    pub(super) fn per_vertex<T: Clone>(&self, value: T) -> Table<Vertex, T> {
        Table(vec![value; self.vertex_count()], PhantomData)
    }

    pub(super) fn per_edge<T: Clone>(&self, value: T) -> Table<Edge, T> {
        Table(vec![value; self.ends.len()], PhantomData)
    }
}

/// Returns every pair of `cells` that touch, in dictionary order. `cells` must be sorted.
pub(super) fn touching_pairs(cells: &[Cell]) -> Vec<[Vertex; 2]> {
    // Use `i64`, so that adding or subtracting 1 at the edge of the grid cannot overflow.
    let widened = |cell: &Cell| (i64::from(cell.row()), i64::from(cell.column()));
    let place = |index: usize| cells.get(index).map(widened);
    // Each cell adds at most four edges here. `TourGraph::of` later adds up to two more per cell.
    let mut pairs = Vec::with_capacity(6 * cells.len());
    let mut first_below = 0;
    for (index, cell) in cells.iter().enumerate() {
        let (row, column) = widened(cell);
        let mut join = |other: usize| pairs.push([Vertex(index as u32), Vertex(other as u32)]);
        if place(index + 1) == Some((row, column + 1)) {
            join(index + 1);
        }
        while place(first_below).is_some_and(|other| other < (row + 1, column - 1)) {
            first_below += 1;
        }
        (first_below..)
            .take_while(|&below| place(below).is_some_and(|other| other <= (row + 1, column + 1)))
            .for_each(join);
    }
    pairs
}

pub(super) trait Key: Copy {
    fn index(self) -> usize;
}

impl Key for Vertex {
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Key for Edge {
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// One value for each vertex, or for each edge.
#[derive(Clone, Debug)]
pub(super) struct Table<K, T>(Vec<T>, PhantomData<K>);

impl<K, T> Table<K, T> {
    pub(super) fn values(&self) -> &[T] {
        &self.0
    }

    pub(super) fn values_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<K: Key, T> Index<K> for Table<K, T> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[key.index()]
    }
}

impl<K: Key, T> IndexMut<K> for Table<K, T> {
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[key.index()]
    }
}
