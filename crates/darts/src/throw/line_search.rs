//! Golden-section search and bisection, for functions that are expensive to evaluate. See Kiefer,
//! "Sequential minimax search for a maximum", Proceedings of the AMS 4 (1953).

/// Each step of a golden-section search shrinks the interval by this factor.
const GOLDEN_SHARE: f64 = 0.618_033_988_749_895;

/// Returns the point from `low` to `high` that maximises `objective`, to within `tolerance`.
///
/// A scan of `steps` equal steps finds an interval around the highest local maximum. Golden-section
/// search then narrows that interval.
pub(crate) fn maximise(
    (low, high): (f64, f64),
    steps: u32,
    tolerance: f64,
    objective: impl Fn(f64) -> f64,
) -> f64 {
    let step = (high - low) / f64::from(steps);
    let sample = |at: f64| (at, objective(at));
    let higher = |best: (f64, f64), next: (f64, f64)| if next.1 > best.1 { next } else { best };
    let scanned = (1..=steps)
        .map(|index| sample(low + step * f64::from(index)))
        .fold(sample(low), higher);

    // The maximum lies between `near` and `far`. The sample `inside` is closer to `near`.
    let (mut near, mut far) = (low.max(scanned.0 - step), high.min(scanned.0 + step));
    let mut inside = sample(far + (near - far) * GOLDEN_SHARE);
    while (far - near).abs() > tolerance {
        let next = sample(near + (far - near) * GOLDEN_SHARE);
        if next.1 > inside.1 {
            (near, inside) = (inside.0, next);
        } else {
            (near, far) = (next.0, near);
        }
    }
    higher(scanned, inside).0
}

/// Finds the boundary between the points `inside`, where `is_inside` is true, and `outside`, where
/// it is false.
pub(crate) fn bisect(
    (mut inside, mut outside): (f64, f64),
    tolerance: f64,
    is_inside: impl Fn(f64) -> bool,
) -> f64 {
    while (outside - inside).abs() > tolerance {
        let middle = inside.midpoint(outside);
        if is_inside(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside.midpoint(outside)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn the_higher_of_two_maxima_is_found() {
        let function = |at: f64| (-(at - 1.0).powi(2)).max(0.5 - (at - 7.3).powi(2));
        assert_near(maximise((0.0, 10.0), 10, 1e-6, function), 7.3, 1e-5);
        assert_near(maximise((0.0, 10.0), 10, 1e-6, |at| at), 10.0, 0.0);
    }

    #[test]
    fn a_boundary_is_found_from_either_side() {
        assert_near(bisect((0.0, 9.0), 1e-6, |at| at < 2.5), 2.5, 1e-6);
        assert_near(bisect((9.0, 0.0), 1e-6, |at| at > 2.5), 2.5, 1e-6);
    }
}
