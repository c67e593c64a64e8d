//! Detects linear growth from a list of populations.

/// The population's changes must repeat this many times to count as periodic.
const MIN_REPEATS: usize = 4;

/// Looks for steady growth in the second half of `populations`: the values must rise, and their
/// differences must be periodic. Returns (period, cells gained in each period).
pub(super) fn observe(populations: &[u32]) -> Option<(u32, u32)> {
    let later = &populations[populations.len() / 2..];
    let changes: Vec<_> = later
        .windows(2)
        .map(|pair| pair[1].wrapping_sub(pair[0]))
        .collect();
    let period = shortest_period(&changes);
    let gain = later.get(period)?.checked_sub(later[0])?;
    (gain > 0 && period * MIN_REPEATS <= changes.len()).then_some((period as u32, gain))
}

/// Returns the shortest period of `values`, found with the Knuth–Morris–Pratt failure function.
fn shortest_period(values: &[u32]) -> usize {
    let mut borders = vec![0_u32; values.len()];
    for end in 1..values.len() {
        let mut border = borders[end - 1] as usize;
        while border > 0 && values[border] != values[end] {
            border = borders[border - 1] as usize;
        }
        borders[end] = border as u32 + u32::from(values[border] == values[end]);
    }
    values.len() - borders.last().map_or(0, |&border| border as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_steady_gain_is_growth() {
        let series =
            |population: fn(u32) -> u32| observe(&(0..100).map(population).collect::<Vec<_>>());
        assert_eq!(series(|time| time / 6 * 5 + time % 2), Some((6, 5)));
        assert_eq!(series(|time| time % 6), None);
        assert_eq!(series(|time| 100 - time), None);
        assert_eq!(series(|time| time * time), None);
        assert_eq!(series(|time| time / 20), None);
    }
}
