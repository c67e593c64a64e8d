//! Reads a `@TREE` section: three settings, and then the nodes of a decision diagram.
//!
//! A node is its level, and a child for each state. On level 1 the children are next states. On
//! higher levels they are the numbers of earlier nodes, counted from 0. The last node is the root.

use parlor_text::{Diagnostic, is_blank};

use super::diagram::{Diagram, Node, Offset};
use super::{Section, content, number};

/// The cells that a tree with 8 neighbours reads, in order. With 4, it reads only the last five.
#[rustfmt::skip]
const INPUTS: [Offset; 9] = [
    (-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0),
];

pub(super) fn read(section: &Section<'_>) -> Result<Diagram, Diagnostic> {
    let count = (section.lines.iter()).take_while(|&&line| content(line).contains('='));
    let (settings, nodes) = section.lines.split_at(count.count());
    let setting = |name: &str, limits| {
        let found = settings.iter().find_map(|&line| {
            let (key, value) = content(line).split_once('=')?;
            (key.trim_end() == name).then_some((line, value.trim_start()))
        });
        let (line, value) = found.ok_or_else(|| {
            section.error(format!(
                "expected a line `{name}=` at the start of this tree"
            ))
        })?;
        Ok::<_, Diagnostic>((line, number(line, value, "a number", limits)?))
    };
    let (_, states) = setting("num_states", [2, 256])?;
    let inputs = match setting("num_neighbors", [4, 8])? {
        (_, neighbours @ (4 | 8)) => &INPUTS[8 - neighbours..],
        (line, _) => return Err(line.error(content(line), "expected 4 or 8 neighbours")),
    };
    let (line, promised) = setting("num_nodes", [1, Node::MAX as usize])?;
    if promised != nodes.len() {
        let message = format!(
            "expected {promised} nodes, but the tree has {}",
            nodes.len()
        );
        return Err(line.error(content(line), message));
    }

    let (mut children, mut levels) = (Vec::new(), Vec::new());
    for &line in nodes {
        let words = content(line)
            .split(is_blank)
            .filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(states + 2).collect();
        if words.len() != states + 1 {
            let message = format!("expected a level and {states} children, one for each state");
            return Err(line.error(content(line), message));
        }
        let level = number(line, words[0], "a level", [1, inputs.len()])?;
        for word in &words[1..] {
            let child = match level {
                1 => number(line, word, "a state", [0, states - 1])?,
                _ => (word.parse().ok())
                    .filter(|&child: &usize| levels.get(child) == Some(&(level - 1)))
                    .ok_or_else(|| {
                        let below = level - 1;
                        line.error(
                            word,
                            format!("expected the number of an earlier node of level {below}"),
                        )
                    })?,
            };
            children.push(child as Node);
        }
        levels.push(level);
    }
    let root = nodes.len() - 1;
    if levels[root] != inputs.len() {
        let message = format!(
            "expected the last node to be the root, of level {}",
            inputs.len()
        );
        return Err(nodes[root].error(content(nodes[root]), message));
    }
    Ok(Diagram {
        states,
        inputs,
        children,
        root: root as Node,
    })
}
