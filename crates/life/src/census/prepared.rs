//! A kernel (the code that steps cells under a rule) that keeps its interpreter between calls.
//!
//! [`with_kernel`](crate::kernel::with_kernel) creates an interpreter each time, which takes longer
//! than one generation of a small pattern.

use crate::Rule;
use crate::kernel::{Gates, Interpreter, Kernel};

#[derive(Clone)]
pub(super) struct Prepared {
    pub(super) kernel: Kernel,
    /// `None` if the rule has compiled code, and so needs no interpreter.
    pub(super) interpreter: Option<Interpreter>,
    /// Above 2 for a Generations rule. `kernel` then only decides births and survivals.
    pub(super) states: usize,
}

impl Prepared {
    /// `live_rule` is the [`Rule::live_rule`] of a rule with this many `states`.
    pub(super) fn new(live_rule: &Rule, states: usize) -> Self {
        let kernel = Kernel::from(live_rule);
        let interpreter = match &kernel.gates {
            Gates::Programs(programs) => Some(Interpreter::new(programs)),
            _ => None,
        };
        Self {
            kernel,
            interpreter,
            states,
        }
    }
}

/// Runs `$body` with the SIMD token and the rule. Unlike `with_kernel!`, it reuses the interpreter.
macro_rules! with_prepared {
    ($prepared:expr, |$simd:ident, $rule:ident| $body:expr) => {{
        let $crate::census::prepared::Prepared { kernel, interpreter, .. } = $prepared;
        match interpreter {
            Some($rule) => ::fearless_simd::dispatch!(kernel.level, $simd => $body),
            None => $crate::kernel::with_kernel!(
                *kernel,
                |$simd, circuit| {
                    let $rule = &mut { circuit };
                    $body
                },
                |_interpreter| {
                    let _ = $simd;
                    unreachable!("a program has its interpreter")
                }
            ),
        }
    }};
}
pub(super) use with_prepared;
