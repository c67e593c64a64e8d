//! The kernel: applies a rule to 256 cells at once. Every engine uses it.
//!
//! Each cell is one bit, and a rule is a [`Circuit`] of logic gates such as AND and XOR. One vector
//! instruction computes one gate for 256 cells. This is called bit-slicing: see Biham, "A fast new
//! DES implementation in software", FSE 1997.
//!
//! An engine arranges its cells as a line of vectors, and a [`Sweep`] advances that line. A
//! [`Kernel`] holds the two choices made at run time: the rule's gates and the processor's
//! instruction set. [`with_kernel`] runs the code that was compiled for those choices.
//!
//! | Rule | Gates |
//! |---|---|
//! | Conway's | [`Conway`], compiled |
//! | any other Life-like rule | a [`polynomial`], compiled |
//! | the rest | found by [`synthesis`], and run by the [`Interpreter`] |
//!
//! Rules with more states or a larger range use [`bytes`] instead. [`AnyKernel`] is either kind.

mod bits;
mod bytes;
mod circuit;
mod inputs;
mod interpreter;
mod lanes;
mod network;
mod polynomial;
mod program;
mod resubstitution;
mod stepper;
mod sweep;
mod synthesis;
mod term;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub(crate) mod ternary;
mod variant;

pub(crate) use self::bytes::{ByteKernel, LANES, Pass, VectorTable, Window};
pub(crate) use self::circuit::{Circuit, Conway, Trio};
pub(crate) use self::interpreter::Interpreter;
pub(crate) use self::lanes::Lanes;
pub(crate) use self::program::Along;
pub(crate) use self::stepper::Stepper;
pub(crate) use self::sweep::Sweep;
pub(crate) use self::variant::{AnyKernel, Gates, Kernel, with_kernel};
