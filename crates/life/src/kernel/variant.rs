//! Chooses the gates for a rule, and the instruction set for this processor.

use std::sync::Arc;

use fearless_simd::Level;

use super::bytes::ByteKernel;
use super::polynomial::Polynomial;
use super::program::Program;
use super::synthesis::synthesise;
use crate::Rule;
use crate::rule::Table;

/// A rule of any family that is ready to run.
#[derive(Clone)]
pub(crate) enum AnyKernel {
    Bits(Kernel),
    Bytes(ByteKernel),
}

impl AnyKernel {
    /// Returns roughly how many times slower this rule runs than Conway's rule.
    pub(crate) fn slowdown(&self) -> usize {
        match self {
            Self::Bits(kernel) => kernel.slowdown(),
            Self::Bytes(kernel) => kernel.rule.slowdown(),
        }
    }
}

impl From<&Rule> for AnyKernel {
    fn from(rule: &Rule) -> Self {
        match ByteKernel::new(rule) {
            Some(kernel) if !rule.is_two_state_3x3() => Self::Bytes(kernel),
            _ => Self::Bits(rule.into()),
        }
    }
}

impl From<Kernel> for AnyKernel {
    fn from(kernel: Kernel) -> Self {
        Self::Bits(kernel)
    }
}

/// A two-state rule on the 3 by 3 block that is ready to run on this processor.
#[derive(Clone)]
pub(crate) struct Kernel {
    pub(crate) level: Level,
    pub(crate) gates: Gates,
}

#[derive(Clone)]
pub(crate) enum Gates {
    Conway,
    Polynomial(Polynomial),
    /// The programs for the current generation and the next, used alternately. They differ only for
    /// a `B0` rule under which empty space alternates between dead and alive.
    Programs([Arc<Program>; 2]),
}

impl Kernel {
    /// Returns roughly how many times slower this rule runs than Conway's rule.
    pub(crate) fn slowdown(&self) -> usize {
        match &self.gates {
            Gates::Conway => 1,
            Gates::Polynomial(_) => 2,
            Gates::Programs([even, odd]) => (even.slowdown() + odd.slowdown()) / 2,
        }
    }

    /// Swaps the programs for even and odd generations. Call this after advancing a pattern by an
    /// odd number of generations. Returns true if the two programs differ, which happens only for a
    /// rule under which empty space alternates between dead and alive.
    pub(crate) fn change_parity(&mut self) -> bool {
        let Gates::Programs(programs) = &mut self.gates else {
            return false;
        };
        programs.reverse();
        !Arc::ptr_eq(&programs[0], &programs[1])
    }

    /// Returns two kernels, for this processor's best and most basic instruction sets.
    #[cfg(test)]
    pub(crate) fn best_and_baseline(kernel: impl Into<Self>) -> [Self; 2] {
        let kernel = kernel.into();
        [Level::new(), Level::baseline()].map(|level| Self {
            level,
            ..kernel.clone()
        })
    }
}

fn compile(rule: Table) -> Arc<Program> {
    Arc::new(Program::new(&synthesise(rule)))
}

/// A kernel that starts at an even generation. A `B0` rule is [emulated](Rule::emulation).
impl From<&Rule> for Kernel {
    fn from(rule: &Rule) -> Self {
        let gates = match rule.emulation() {
            [even, odd] if even != odd => Gates::Programs([even, odd].map(compile)),
            [table, _] if table == Rule::CONWAY.table() => Gates::Conway,
            [table, _] if table.is_life_like() => Gates::Polynomial(Polynomial::new(&table)),
            [table, _] => {
                let program = compile(table);
                Gates::Programs([program.clone(), program])
            }
        };
        Self {
            level: Level::new(),
            gates,
        }
    }
}

/// Runs a block of code that is compiled for the [`Kernel`]'s instruction set and gates.
///
/// `with_kernel!(kernel, |simd, rule| …)` gives the block an `impl Simd` and a `&mut impl Sweep`.
/// With two blocks, the first runs for an `impl Circuit` and the second for a `&mut Interpreter`.
///
/// The functions that a body calls must be `#[inline(always)]`, or they are compiled without the
/// vector instructions.
macro_rules! with_kernel {
    ($kernel:expr, |$simd:ident, $rule:ident| $body:expr) => {
        $crate::kernel::with_kernel!(
            $kernel,
            |$simd, circuit| {
                let $rule = &mut { circuit };
                $body
            },
            |$rule| $body
        )
    };
    ($kernel:expr, |$simd:ident, $circuit:ident| $compiled:expr, |$interpreter:ident| $interpreted:expr) => {{
        let $crate::kernel::Kernel { level, gates, .. } = &$kernel;
        match gates {
            $crate::kernel::Gates::Conway => {
                let $circuit = $crate::kernel::Conway;
                ::fearless_simd::dispatch!(*level, $simd => $compiled)
            }
            &$crate::kernel::Gates::Polynomial($circuit) => {
                ::fearless_simd::dispatch!(*level, $simd => $compiled)
            }
            $crate::kernel::Gates::Programs(programs) => {
                let $interpreter = &mut $crate::kernel::Interpreter::new(programs);
                ::fearless_simd::dispatch!(*level, $simd => $interpreted)
            }
        }
    }};
}
pub(crate) use with_kernel;
