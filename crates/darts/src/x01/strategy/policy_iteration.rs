//! Policy iteration, written as Newton's method with bisection as a fallback. See Puterman and
//! Brumelle, "On the convergence of policy iteration in stationary dynamic programming",
//! Mathematics of Operations Research 4 (1979).
//!
//! After a bust the player is back on the same score, so the value of a score depends on itself. If
//! the aims are held fixed, that equation is linear, and one Newton step solves it exactly, however
//! likely a bust is. Then the aims are chosen again and the step is repeated, which converges
//! quadratically.
//!
//! When two players improve their aims at once, the steps can go in a cycle. So the solution is
//! kept between two bounds, and a step that would leave them is replaced by bisection.

/// How far a guess is from solving the equation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Residual {
    /// Positive if the guess is too low.
    pub(crate) excess: f64,
    /// The derivative of `excess` with respect to the guess, negated.
    pub(crate) rate: f64,
}

/// Finds the root of `residual(x).excess` between `low` and `high`. The last `x` that is evaluated
/// is within `tolerance` of the root. The result's error is about `tolerance` squared.
pub(crate) fn solve(
    mut guess: f64,
    (mut low, mut high): (f64, f64),
    tolerance: f64,
    mut residual: impl FnMut(f64) -> Residual,
) -> f64 {
    loop {
        let Residual { excess, rate } = residual(guess);
        if excess > 0.0 {
            low = guess;
        } else {
            high = guess;
        }
        let next = guess + excess / rate;
        if (next - guess).abs() <= tolerance {
            return next.max(low).min(high);
        }
        if high - low <= tolerance * tolerance {
            return guess;
        }
        guess = if low < next && next < high {
            next
        } else {
            low.midpoint(high)
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn a_root_is_found_where_newton_alone_would_cycle() {
        let root = solve(-1.0, (-9.0, 9.0), 1e-6, |guess| Residual {
            excess: -guess.signum() * guess.abs().sqrt(),
            rate: 0.5 / guess.abs().sqrt(),
        });
        assert_near(root, 0.0, 1e-6);
    }
}
