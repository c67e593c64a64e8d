//! Runs a [`Program`]. Each instruction is applied to 12 vectors, which stay in the processor's
//! registers. So the cost of decoding an instruction is shared among 3,072 cells.

use std::iter::zip;
use std::sync::Arc;

use fearless_simd::{Simd, SimdBase, u64x4};

use super::inputs::{LineSums, count};
use super::lanes::Lanes;
use super::network::{ALIVE, FIRST_CELL, FIRST_DIGIT};
use super::program::{
    APART, Along, CHUNK, Instruction, Layout, Opcode, PLANE, PLANES, Program, WIDTH, address,
};
use super::sweep::Sweep;

#[derive(Clone)]
pub(crate) struct Interpreter {
    /// The programs for even generations and for odd ones.
    programs: [Arc<Program>; 2],
    memory: Vec<Lanes>,
}

impl Interpreter {
    pub(crate) fn new(programs: &[Arc<Program>; 2]) -> Self {
        let mut memory = vec![Lanes::default(); programs[0].memory.max(programs[1].memory)];
        memory[ALIVE * PLANE..][..PLANE].fill(Lanes([u64::MAX; Lanes::WORDS]));
        Self {
            programs: programs.clone(),
            memory,
        }
    }

    /// Steps vectors that are not neighbours of each other. `blocks(index)` returns the 3 by 3
    /// neighbourhood for `next[index]`, row by row. `generation` chooses the even or odd program.
    #[inline(always)]
    pub(crate) fn step_apart<S: Simd>(
        &mut self,
        simd: S,
        generation: usize,
        next: &mut [Lanes],
        blocks: impl Fn(usize) -> [u64x4<S>; 9],
    ) {
        let code = self.programs[generation % 2].code(Layout::Apart);
        for (start, next) in (0..).step_by(APART).zip(next.chunks_mut(APART)) {
            let planes = &mut self.memory[..PLANES * PLANE];
            for index in 0..next.len().min(APART) {
                let cells @ [a, b, c, d, e, f, g, h, i] = blocks(start + index);
                let digits = count([
                    LineSums::of([a, b, c]),
                    LineSums::of([d, e, f]),
                    LineSums::of([g, h, i]),
                ]);
                for (input, &value) in (FIRST_DIGIT..).zip(&digits) {
                    planes[address(input, Layout::Apart) + index].store(value);
                }
                for (input, &value) in (FIRST_CELL..).zip(&cells) {
                    planes[address(input, Layout::Apart) + index].store(value);
                }
            }
            run(simd, code, &mut self.memory, next);
        }
    }
}

impl Sweep for Interpreter {
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        generation: usize,
        along: Along,
        line: &mut [Lanes],
        across: impl Fn(usize, u64x4<S>) -> [u64x4<S>; 3],
    ) {
        let code = self.programs[generation % 2].code(along.into());
        let mut first = across(0, line[0].load(simd));
        for start in (1..line.len() - 1).step_by(CHUNK) {
            let length = CHUNK.min(line.len() - 1 - start);
            let places = &line[start..][..=length];
            // The next chunk needs the old value of this chunk's last vector, so read it now.
            let next_first = across(start + length - 1, places[length - 1].load(simd));
            fill(
                simd,
                &mut self.memory,
                first,
                places,
                #[inline(always)]
                |index, cells| across(start + index, cells),
            );
            run(simd, code, &mut self.memory, &mut line[start..][..length]);
            first = next_first;
        }
    }
}

/// Writes a program's inputs to `memory`: the cells of `places`, and their neighbour counts.
/// `first` (which comes before `places`) and the last item of `places` are used only as neighbours.
#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    memory: &mut [Lanes],
    first: [u64x4<S>; 3],
    places: &[Lanes],
    across: impl Fn(usize, u64x4<S>) -> [u64x4<S>; 3],
) {
    let planes = memory
        .as_chunks_mut::<PLANE>()
        .0
        .first_chunk_mut::<PLANES>();
    let [_, _, ones, twos, fours, one_side, middle, other_side] = planes.expect("room for planes");
    // This lets the compiler remove the bounds checks from the loop.
    assert!(places.len() < PLANE);
    let mut planes = [one_side, middle, other_side];
    let mut before = store_and_sum(&mut planes, 0, first);
    let mut here = store_and_sum(&mut planes, 1, across(0, places[0].load(simd)));
    for index in 1..places.len() {
        let after = store_and_sum(
            &mut planes,
            index + 1,
            across(index, places[index].load(simd)),
        );
        let digits = count([before, here, after]);
        ones[index - 1].store(digits[0]);
        twos[index - 1].store(digits[1]);
        fours[index - 1].store(digits[2]);
        (before, here) = (here, after);
    }
}

/// Stores `cells[i]` in `planes[i][at]` for each `i`, and returns the sums of `cells`.
#[inline(always)]
fn store_and_sum<S: Simd>(
    planes: &mut [&mut [Lanes; PLANE]; 3],
    at: usize,
    cells: [u64x4<S>; 3],
) -> LineSums<u64x4<S>> {
    planes[0][at].store(cells[0]);
    planes[1][at].store(cells[1]);
    planes[2][at].store(cells[2]);
    LineSums::of(cells)
}

/// Runs `code` on the inputs in `memory`, and writes the results to `next`. It is not inlined, so
/// that the caller's variables do not take registers away from the accumulator.
#[inline(never)]
fn run<S: Simd>(simd: S, code: &[Instruction], memory: &mut [Lanes], next: &mut [Lanes]) {
    simd.vectorize(
        #[inline(always)]
        || {
            for (offset, next) in (0..).step_by(WIDTH).zip(next.chunks_mut(WIDTH)) {
                let results = execute(simd, code, &mut memory[offset..]);
                // The compiler unrolls a loop of fixed length, so `results` can stay in registers.
                for (index, &result) in results.iter().enumerate() {
                    if let Some(next) = next.get_mut(index) {
                        next.store(result);
                    }
                }
            }
        },
    );
}

/// Runs the code once, and returns the accumulator.
#[inline(always)]
fn execute<S: Simd>(simd: S, code: &[Instruction], memory: &mut [Lanes]) -> [u64x4<S>; WIDTH] {
    let mut accumulator = [u64x4::splat(simd, 0); WIDTH];
    let last = memory
        .len()
        .checked_sub(WIDTH)
        .expect("room for the planes");
    for &(opcode, address) in code {
        // With this check the compiler needs one bounds check below instead of two.
        assert!(address <= last);
        let pairs = zip(&mut accumulator, &mut memory[address..][..WIDTH]);
        // The loop is inside each arm of the `match`, so the opcode is tested only once.
        macro_rules! for_each {
            (|$register:ident, $operand:ident| $statement:expr) => {
                for ($register, $operand) in pairs {
                    $statement;
                }
            };
        }
        match opcode {
            Opcode::Load => for_each!(|register, operand| *register = operand.load(simd)),
            Opcode::Store => for_each!(|register, operand| operand.store(*register)),
            Opcode::And => for_each!(|register, operand| *register &= operand.load(simd)),
            Opcode::AndNot => for_each!(|register, operand| *register &= !operand.load(simd)),
            Opcode::NotAnd => {
                for_each!(|register, operand| *register = !*register & operand.load(simd))
            }
            Opcode::Or => for_each!(|register, operand| *register |= operand.load(simd)),
            Opcode::Xor => for_each!(|register, operand| *register ^= operand.load(simd)),
        }
    }
    accumulator
}

#[cfg(test)]
mod tests {
    use std::array;

    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::*;
    use crate::kernel::synthesis::synthesise;
    use crate::plain;
    use crate::rule::Table;

    /// Returns the truth table that `program` computes. The 512 neighbourhoods fit in two vectors.
    fn computed_by(program: Program) -> Table {
        let program = Arc::new(program);
        let mut interpreter = Interpreter::new(&[program.clone(), program]);
        let word = |first: usize, cell: usize| {
            (0..64).fold(0, |word, bit| {
                word | ((first + bit) as u64 >> (8 - cell) & 1) << bit
            })
        };
        let mut next = [Lanes::default(); 2];
        dispatch!(Level::baseline(), simd => interpreter.step_apart(simd, 0, &mut next, |index| {
            array::from_fn(|cell| Lanes(array::from_fn(|at| word(256 * index + 64 * at, cell))).load(simd))
        }));
        Table::from_fn(|block| {
            let block = usize::from(block);
            next[block / 256].0[block / 64 % 4] >> (block % 64) & 1 == 1
        })
    }

    #[test]
    fn a_rule_that_needs_no_gate_is_run() {
        let centre = Table::from_fn(|block| block & 0o020 != 0);
        for rule in [Table::NEVER, !Table::NEVER, centre, !centre] {
            assert_eq!(computed_by(Program::new(&synthesise(rule))), rule);
        }
    }

    proptest! {
        #![proptest_config(plain::seeded(60))]

        #[test]
        fn a_program_is_right_for_every_block(rule in plain::any_rule()) {
            let program = Program::new(&synthesise(rule.table()));
            prop_assert_eq!(computed_by(program), rule.table());
        }
    }
}
