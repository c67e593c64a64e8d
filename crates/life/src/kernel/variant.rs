//! The choice of gates for a rule, and of instructions for this processor.

use std::sync::Arc;

use fearless_simd::Level;

use super::polynomial::Polynomial;
use super::program::Program;
use super::synthesis::synthesise;
use crate::automaton::{FULL, Table, life_like};
use crate::{Automaton, Rule};

/// A rule, ready to run on this processor, at some generation.
#[derive(Clone)]
pub(crate) struct Kernel {
    pub(crate) level: Level,
    pub(crate) gates: Gates,
}

#[derive(Clone)]
pub(crate) enum Gates {
    Conway,
    Polynomial(Polynomial),
    /// The programs for this generation and the next, which then take turns.
    Programs([Arc<Program>; 2]),
}

impl Kernel {
    /// Applies a rule as it is written.
    fn literal(rule: Table) -> Self {
        life_like(&rule).map_or_else(
            || {
                let program = compile(rule);
                Self::new(Gates::Programs([program.clone(), program]))
            },
            Self::from,
        )
    }

    /// Applies a rule to the cells that differ from an endless background, at an even generation.
    ///
    /// Under `B0` the background is alive for ever if a full block survives, and otherwise in odd
    /// generations. What differs from it follows rules without `B0`, as in Golly.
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

    /// About how many times as long a vector takes as under Conway's rule.
    pub(crate) fn slowdown(&self) -> usize {
        match &self.gates {
            Gates::Conway => 1,
            Gates::Polynomial(_) => 2,
            Gates::Programs([even, odd]) => (even.slowdown() + odd.slowdown()) / 2,
        }
    }

    /// Moves on by an odd number of generations, and says whether that changes the rule.
    pub(crate) fn change_parity(&mut self) -> bool {
        let Gates::Programs(programs) = &mut self.gates else {
            return false;
        };
        programs.reverse();
        !Arc::ptr_eq(&programs[0], &programs[1])
    }

    /// The kernels for the best instruction set here, and for the one that every processor has.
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

/// Evaluates a body with `simd: impl Simd` bound for a [`Kernel`], and with its rule as a
/// `&mut impl Sweep`. Given two bodies, the first gets an `impl Circuit`, and the second a
/// `&mut Interpreter`.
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
