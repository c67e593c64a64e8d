//! Compiles a [`Network`] of gates into instructions for the [`Interpreter`](super::Interpreter).
//!
//! The interpreter has one working value, the accumulator. Each instruction combines it with a
//! value from memory. That memory starts with *planes*: arrays that hold one input for each vector
//! of the line being stepped. Three planes hold cells: those on the line, and those on each side of
//! it. The other six neighbours are the same planes, read one vector earlier or later.

use super::inputs::DIGITS;
use super::network::{FIRST_CELL, FIRST_GATE, Gate, Network, Operation, Signal};

/// The number of vectors in the accumulator. They must all fit in the 16 registers of AVX2.
pub(super) const WIDTH: usize = 12;

/// A line is stepped in chunks of this many vectors, so that the planes fit in the L1 cache.
pub(super) const CHUNK: usize = 6 * WIDTH;

/// The length of a plane (the array for one input): one chunk, plus one vector at each end.
pub(super) const PLANE: usize = CHUNK + 2;

/// The number of planes: two constants, the digits of the neighbour count, and three for cells.
pub(super) const PLANES: usize = 2 + DIGITS + 3;

/// The chunk size for [`Layout::Apart`], which stores three inputs in each array of cells.
pub(super) const APART: usize = CHUNK / 3;

/// Where an input or a gate's result starts in memory, counted in vectors.
type Address = usize;

/// The direction of the line of cells being stepped. It matters for rules that are not symmetric.
#[derive(Clone, Copy)]
pub(crate) enum Along {
    /// The line runs west to east. The three cells across it are listed from north to south.
    Row,
    /// The line runs north to south. The three cells across it are listed from west to east.
    Column,
}

/// How the nine cells of a neighbourhood are arranged in the interpreter's memory.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    Row,
    Column,
    /// The vectors do not form a line, so each of the nine cells is stored separately.
    Apart,
}

impl From<Along> for Layout {
    fn from(along: Along) -> Self {
        match along {
            Along::Row => Self::Row,
            Along::Column => Self::Column,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Opcode {
    Load,
    Store,
    And,
    /// `accumulator & !operand`.
    AndNot,
    /// `!accumulator & operand`.
    NotAnd,
    Or,
    Xor,
}

pub(super) type Instruction = (Opcode, Address);

pub(crate) struct Program {
    /// The instructions for each [`Layout`]. They leave the cell's next state in the accumulator.
    code: [Vec<Instruction>; 3],
    /// How much memory the program needs, in vectors.
    pub(super) memory: usize,
}

impl Program {
    pub(super) fn new(network: &Network) -> Self {
        let code =
            [Layout::Row, Layout::Column, Layout::Apart].map(|layout| assemble(network, layout));
        let addresses = code.iter().flatten().map(|&(_, address)| address);
        Self {
            // The interpreter adds an offset of up to one chunk to every address.
            memory: addresses.fold(PLANES * PLANE, usize::max) + CHUNK,
            code,
        }
    }

    /// Returns roughly how many times slower this program is than Conway's rule. The `1 +` is the
    /// cost of counting the neighbours, which takes about as long as one step of Conway's rule.
    pub(super) fn slowdown(&self) -> usize {
        const INSTRUCTIONS_PER_CONWAY_STEP: usize = 20;
        1 + self.code[0].len().div_ceil(INSTRUCTIONS_PER_CONWAY_STEP)
    }

    pub(super) fn code(&self, layout: Layout) -> &[Instruction] {
        &self.code[layout as usize]
    }
}

/// Turns gates into instructions. A gate's result is stored in memory only if a gate after the next
/// one needs it. Its address is reused after its last use (linear-scan allocation).
fn assemble(network: &Network, layout: Layout) -> Vec<Instruction> {
    let mut last_uses = vec![0; network.tables.len()];
    for (signal, Gate(_, operands)) in (FIRST_GATE..).zip(&network.gates) {
        operands.iter().for_each(|&used| last_uses[used] = signal);
    }
    let is_stored = |signal: Signal| signal >= FIRST_GATE && last_uses[signal] > signal + 1;
    let mut addresses = vec![0; network.tables.len()];
    (0..FIRST_GATE).for_each(|input| addresses[input] = address(input, layout));
    let (mut free, mut fresh) = (Vec::new(), PLANES * PLANE);
    let (mut code, mut in_accumulator) = (Vec::new(), None);
    for (signal, &gate) in (FIRST_GATE..).zip(&network.gates) {
        let (opcode, operands @ [loaded, operand]) = select(gate, in_accumulator);
        if in_accumulator.replace(signal) != Some(loaded) {
            code.push((Opcode::Load, addresses[loaded]));
        }
        code.push((opcode, addresses[operand]));

        let is_last_use = |&used: &Signal| is_stored(used) && last_uses[used] == signal;
        free.extend(
            operands
                .into_iter()
                .filter(is_last_use)
                .map(|used| addresses[used]),
        );
        if is_stored(signal) {
            addresses[signal] = free.pop().unwrap_or(fresh);
            fresh = fresh.max(addresses[signal] + WIDTH);
            code.push((Opcode::Store, addresses[signal]));
        }
    }
    if network.gates.is_empty() {
        code.push((Opcode::Load, addresses[network.output]));
    }
    code
}

/// Chooses the opcode for a gate and the order of its operands. The first operand returned must be
/// in the accumulator, so an operand that is already there is put first.
fn select(
    Gate(operation, [first, second]): Gate,
    in_accumulator: Option<Signal>,
) -> (Opcode, [Signal; 2]) {
    let operands = if in_accumulator == Some(first) {
        [first, second]
    } else {
        [second, first]
    };
    let opcode = match operation {
        Operation::And => Opcode::And,
        Operation::AndNot if in_accumulator == Some(first) => Opcode::AndNot,
        Operation::AndNot => Opcode::NotAnd,
        Operation::Or => Opcode::Or,
        Operation::Xor => Opcode::Xor,
    };
    (opcode, operands)
}

/// Returns the address of a constant or an input.
#[inline(always)]
pub(super) fn address(input: Signal, layout: Layout) -> Address {
    let Some(cell) = input.checked_sub(FIRST_CELL) else {
        return input * PLANE;
    };
    FIRST_CELL * PLANE
        + match layout {
            Layout::Row => cell / 3 * PLANE + cell % 3,
            Layout::Column => cell % 3 * PLANE + cell / 3,
            Layout::Apart => cell * APART,
        }
}
