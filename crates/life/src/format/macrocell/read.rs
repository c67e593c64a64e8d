//! Reads the nodes of a macrocell file directly into a quadtree, without expanding them to cells.

use parlor_text::{Diagnostic, Line, Lines, Scanner};

use super::octet::{OCTET_LEVEL, Octet};
use super::root_corner;
use crate::format::comments::after_tag;
use crate::format::limits::MAX_NODES;
use crate::format::metadata::Metadata;
use crate::format::states::States;
use crate::pattern::{Builder, Cells, LEAF_LEVEL, MAX_LEVEL, NodeId};

/// The node on one line of the file. Nodes up to 8 by 8 use `octet`, and larger ones use `id`.
#[derive(Clone, Copy, Default)]
struct Node {
    level: u32,
    octet: Octet,
    id: NodeId,
}

/// The nodes so far, by their number in the file. Number 0 is the empty square of every level.
struct Nodes {
    defined: Vec<Node>,
    builder: Builder,
}

pub(crate) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let mut nodes = Nodes {
        defined: vec![Node::default()],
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
            Some(_) => nodes.read_line(line, metadata.states())?,
        }
    }
    let Nodes {
        mut defined,
        mut builder,
    } = nodes;
    let Some(root) = defined.pop().filter(|root| root.level > 0) else {
        return Ok(Cells::default());
    };
    // In a complete file, the last node is larger than all the others.
    if defined.iter().any(|node| node.level >= root.level) {
        return Err(lines.cut_off("a root node, larger than all the others"));
    }
    let empty = Octet::default();
    let id = match root.level {
        ..=OCTET_LEVEL => builder.leaf(Octet::join([root.octet, empty, empty, empty])),
        _ => root.id,
    };
    Ok(builder.finish(root.level.max(LEAF_LEVEL), id, root_corner(root.level)))
}

impl Nodes {
    fn read_line(&mut self, line: Line<'_>, states: States) -> Result<(), Diagnostic> {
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
                id: NodeId::EMPTY,
            }
        } else {
            self.read_branch(line, states)?
        };
        self.defined.push(node);
        Ok(())
    }

    fn read_branch(&mut self, line: Line<'_>, states: States) -> Result<Node, Diagnostic> {
        let mut scanner = line.scanner();
        let level = scanner.integer("a node's level", 1..=MAX_LEVEL)?;
        let mut quadrants = [Node::default(); 4];
        for quadrant in &mut quadrants {
            *quadrant = match level {
                1 => read_state(&mut scanner, states)?,
                _ => self.read_quadrant(&mut scanner, level - 1)?,
            };
        }
        scanner.finish()?;
        let mut node = Node {
            level,
            ..Node::default()
        };
        let octets = quadrants.map(|node| node.octet);
        match level {
            ..LEAF_LEVEL => node.octet = Octet::of_quadrants(level, octets),
            LEAF_LEVEL => node.id = self.builder.leaf(Octet::join(octets)),
            _ => node.id = self.builder.branch(level, quadrants.map(|node| node.id)),
        }
        Ok(node)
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
    let line = scanner.line();
    let is_alive = states.is_alive(scanner.integer("a cell's state", 0..=u8::MAX)?);
    Ok(Node {
        octet: Octet::of_cell(is_alive.map_err(|cause| line.error(line.trimmed(), cause))?),
        ..Node::default()
    })
}
