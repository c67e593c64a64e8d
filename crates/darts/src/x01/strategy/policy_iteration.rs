//! Policy iteration as Newton's method, safeguarded by bisection. See Puterman and Brumelle, "On the
//! convergence of policy iteration in stationary dynamic programming", Mathematics of Operations
//! Research 4 (1979).
//!
//! The value of staying on a score depends on itself. With the aims held fixed the equation is
//! linear, so one Newton step solves it outright, however likely a bust is. Choosing the aims again
//! and repeating squares the error each time. Two players who improve at once can cycle, so the root
//! is kept in a bracket, and a step that would leave it halves the bracket instead.

/// How far a guess is from solving the equation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Residual {
    /// Positive if the guess is too low.
    pub(crate) excess: f64,
    /// How fast the excess falls as the guess rises.
    pub(crate) rate: f64,
}

/// The root between `low` and `high`. The last guess that is tried is within `tolerance` of it,
/// and the error of the root itself is of the order of that squared.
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
