//! Chooses the gates for a rule, and the instruction set for this processor.

use std::sync::Arc;

use fearless_simd::Level;

use super::polynomial::Polynomial;
use super::program::Program;
use super::synthesis::synthesise;
use crate::automaton::{FULL, Table, life_like};
use crate::{Automaton, Rule};

/// A rule that is ready to run on this processor.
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
    /// a `B0` rule whose background flips in every generation.
    Programs([Arc<Program>; 2]),
}

impl Kernel {
    /// A kernel that applies `rule` directly to the stored cells.
    fn literal(rule: Table) -> Self {
        life_like(&rule).map_or_else(
            || {
                let program = compile(rule);
                Self::new(Gates::Programs([program.clone(), program]))
            },
            Self::from,
        )
    }

    /// A kernel for any rule, including `B0` rules. It starts at an even generation.
    ///
    /// Under a `B0` rule, the empty background comes alive. If a cell with eight live neighbours
    /// survives, the background stays alive. Otherwise it is alive only in odd generations. As in
    /// Golly, we store the cells that differ from the background. These follow rules without `B0`.
    pub(crate) fn against_background(automaton: &Automaton) -> Self {
        let rule = automaton.table();
        let on_live_background = Table::from_fn(|block| rule.get(block ^ FULL));
        match (rule.get(0), rule.get(FULL)) {
            (false, _) => Self::literal(rule),
            (true, true) => Self::literal(!on_live_background),
            (true, false) => {
                let programs = [!rule, on_live_background].map(compile);
                Self::new(Gates::Programs(programs))
            }
        }
    }

    fn new(gates: Gates) -> Self {
        Self {
            level: Level::new(),
            gates,
        }
    }

    /// Roughly how many times slower this rule runs than Conway's rule.
    pub(crate) fn slowdown(&self) -> usize {
        match &self.gates {
            Gates::Conway => 1,
            Gates::Polynomial(_) => 2,
            Gates::Programs([even, odd]) => (even.slowdown() + odd.slowdown()) / 2,
        }
    }

    /// Call this after an odd number of generations. Swaps the two alternating programs, and
    /// returns whether the rule in use has changed.
    pub(crate) fn change_parity(&mut self) -> bool {
        let Gates::Programs(programs) = &mut self.gates else {
            return false;
        };
        programs.reverse();
        !Arc::ptr_eq(&programs[0], &programs[1])
    }

    /// Two kernels: one for this processor's best instruction set, and one for the most basic set.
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

impl From<Rule> for Kernel {
    fn from(rule: Rule) -> Self {
        let gates = match rule {
            Rule::CONWAY => Gates::Conway,
            _ => Gates::Polynomial(Polynomial::new(rule)),
        };
        Self::new(gates)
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
