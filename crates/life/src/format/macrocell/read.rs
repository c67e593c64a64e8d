//! Reads the nodes of a macrocell file directly into a quadtree, without expanding them to cells.

use std::array;

use parlor_text::{Diagnostic, Line, Lines, Scanner};

use super::octet::{OCTET_LEVEL, Octet};
use super::root_corner;
use crate::format::comments::after_tag;
use crate::format::limits::MAX_NODES;
use crate::format::metadata::Metadata;
use crate::format::states::States;
use crate::pattern::{Builder, Cells, LEAF_LEVEL, MAX_LEVEL, MAX_PLANES, NodeId};

/// The node on one line of the file. Nodes up to 8 by 8 use `octet` and `stack`, and larger ones use `id`.
#[derive(Clone, Copy, Default)]
struct Node {
    level: u32,
    /// Plane 0 of the states.
    octet: Octet,
    /// If a state is above 1, the index of all the planes in [`Nodes::stacks`]. Otherwise 0.
    stack: u32,
    id: NodeId,
}

/// The nodes so far, by their number in the file. Number 0 is the empty square of every level.
struct Nodes {
    defined: Vec<Node>,
    stacks: Vec<[Octet; MAX_PLANES]>,
    builder: Builder,
}

pub(crate) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let mut nodes = Nodes {
        defined: vec![Node::default()],
        // The first 256 stacks are the single cells, by state.
        stacks: (0..=u8::MAX).map(Octet::of_state).collect(),
        builder: Builder::new(),
    };
    for line in lines.by_ref() {
        match line.scanner().peek() {
            None => {}
            Some('[') if nodes.defined.len() == 1 => {}
            Some('#') if after_tag(line, "#FRAMES").is_some() => {
                return Err(line.error(
                    line.trimmed(),
                    "expected one pattern, found a timeline of many",
                ));
            }
            Some('#') => metadata.read_tagged(line)?,
            Some(_) => nodes.read_line(line, metadata)?,
        }
    }
    let Some(root) = nodes.defined.pop().filter(|root| root.level > 0) else {
        return Ok(Cells::default());
    };
    // In a complete file, the last node is larger than all the others.
    if nodes.defined.iter().any(|node| node.level >= root.level) {
        return Err(lines.cut_off("a root node, larger than all the others"));
    }
    let empty = Node::default();
    let id = match root.level {
        ..=OCTET_LEVEL => nodes.join([root, empty, empty, empty]),
        _ => root.id,
    };
    Ok(nodes
        .builder
        .finish(root.level.max(LEAF_LEVEL), id, root_corner(root.level)))
}

impl Nodes {
    fn read_line(&mut self, line: Line<'_>, metadata: &Metadata) -> Result<(), Diagnostic> {
        if self.defined.len() > MAX_NODES {
            return Err(line.error(
                line.trimmed(),
                format!("the file has more than the limit of {MAX_NODES} nodes"),
            ));
        }
        let node = if line.trimmed().starts_with(['.', '*', '$']) {
            Node {
                level: OCTET_LEVEL,
                octet: Octet::read(line)?,
                ..Node::default()
            }
        } else {
            self.read_branch(line, metadata)?
        };
        self.defined.push(node);
        Ok(())
    }

    fn read_branch(&mut self, line: Line<'_>, metadata: &Metadata) -> Result<Node, Diagnostic> {
        let mut scanner = line.scanner();
        let level = scanner.integer("a node's level", 1..=MAX_LEVEL)?;
        let mut quadrants = [Node::default(); 4];
        for quadrant in &mut quadrants {
            *quadrant = match level {
                1 => read_state(&mut scanner, metadata.states())?,
                _ => self.read_quadrant(&mut scanner, level - 1)?,
            };
        }
        scanner.finish()?;
        let mut node = Node {
            level,
            ..Node::default()
        };
        match level {
            ..LEAF_LEVEL => {
                node.octet = Octet::of_quadrants(level, quadrants.map(|node| node.octet));
                if let Some(planes) = self.planes(quadrants) {
                    node.stack = self.stacks.len() as u32;
                    (self.stacks).push(planes.map(|plane| Octet::of_quadrants(level, plane)));
                }
            }
            LEAF_LEVEL => node.id = self.join(quadrants),
            _ => node.id = self.builder.branch(level, quadrants.map(|node| node.id)),
        }
        Ok(node)
    }

    /// Adds a leaf that consists of four nodes of 8 by 8 cells.
    fn join(&mut self, quadrants: [Node; 4]) -> NodeId {
        match self.planes(quadrants) {
            Some(planes) => self.builder.stack(&planes.map(Octet::join)),
            None => (self.builder).leaf(Octet::join(quadrants.map(|node| node.octet))),
        }
    }

    /// Returns each plane of four small nodes, or `None` if they have no state above 1.
    fn planes(&self, nodes: [Node; 4]) -> Option<[[Octet; 4]; MAX_PLANES]> {
        let plane = |plane| match plane {
            0 => nodes.map(|node| node.octet),
            _ => nodes.map(|node| self.stacks[node.stack as usize][plane]),
        };
        (nodes.iter().any(|node| node.stack != 0)).then(|| array::from_fn(plane))
    }

    fn read_quadrant(&self, scanner: &mut Scanner<'_>, level: u32) -> Result<Node, Diagnostic> {
        let start = *scanner;
        let number = scanner.integer("the number of a node", 0..=MAX_NODES)?;
        let fault = match self.defined.get(number) {
            Some(&node) if number == 0 || node.level == level => return Ok(node),
            Some(node) => format!(
                "expected a node of level {level}, but node {number} has level {}",
                node.level
            ),
            None if number == self.defined.len() => format!("node {number} refers to itself"),
            None => format!("expected an earlier node, but node {number} is not defined yet"),
        };
        Err(scanner.line().error({ start }.word(), fault))
    }
}

/// Reads one cell's state. In a file with more than two states, each 2 by 2 node lists four states.
fn read_state(scanner: &mut Scanner<'_>, states: States) -> Result<Node, Diagnostic> {
    let (line, mut start) = (scanner.line(), *scanner);
    let state = states.convert(scanner.integer("a cell's state", 0..=u8::MAX.into())?);
    let state = state.map_err(|cause| line.error(start.word(), cause))?;
    Ok(Node {
        octet: Octet::of_state(state)[0],
        stack: if state > 1 { state.into() } else { 0 },
        ..Node::default()
    })
}
