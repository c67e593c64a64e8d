//! The limits on this library's inputs. Each is far above realistic values. An input that exceeds a
//! limit causes an error.

use std::ops::RangeInclusive;

/// The highest score, and the highest starting score.
pub const MAX_SCORE: u32 = 10_001;

/// The highest score of either player in a match. A match's tables grow with the product of the two
/// scores.
pub const MAX_MATCH_SCORE: u32 = 2_001;

/// The most darts in a checkout that is counted or listed.
pub const MAX_COUNTED_DARTS: u32 = 1_001;

/// The limit on `darts * score` when counting or listing checkouts. This product is the table size.
pub const MAX_COUNT_TABLE: u32 = 2_000_000;

/// The smallest σ in millimetres. A player with this σ practically never misses.
pub const MIN_SIGMA: f64 = 0.1;

/// The greatest σ in millimetres. Such a player misses the board with six darts in seven.
pub const MAX_SIGMA: f64 = 300.0;

/// The match averages that can be converted to a σ.
pub const MATCH_AVERAGES: RangeInclusive<f64> = 5.0..=150.0;

/// The shares of doubles that can be converted to a σ.
pub const DOUBLES: RangeInclusive<f64> = 0.01..=0.95;

/// The maximum number of legs needed to win a set, and of sets needed to win a match.
pub const MAX_FIRST_TO: u32 = 1_001;

/// The most players in a leg or a match.
pub const MAX_PLAYERS: u32 = 100;

/// The largest allowed ratio of length to width for an elliptical spread.
pub const MAX_ELONGATION: f64 = 50.0;

/// The largest distance, in millimetres, from the centre to the target when fitting a skill.
pub const MAX_TARGET_RADIUS: f64 = 500.0;

/// The largest x or y coordinate, in millimetres, of a dart in a throws file.
pub const MAX_DART_RADIUS: f64 = 2_000.0;

/// The largest throws file, in bytes. That is about five million darts.
pub const MAX_THROWS_BYTES: usize = 16 << 20;

/// The most darts and totals in a log of whole legs. That is about 25,000 legs.
pub const MAX_LEG_ENTRIES: usize = 1_000_000;

/// The most players in a throws file.
pub const MAX_LOGGED_PLAYERS: usize = 1_000;

/// The largest chart file, in bytes. That is about three hundred times the size of a whole chart.
pub const MAX_CHART_BYTES: usize = 1 << 20;

/// The largest roster file, in bytes.
pub const MAX_ROSTER_BYTES: usize = 1 << 20;

/// The most players in a roster. The table of their handicaps grows with the square of this.
pub const MAX_ROSTER_PLAYERS: usize = 200;

/// The most columns that a header may name.
pub const MAX_COLUMNS: usize = 1_000;

/// The most lines of title and header above the data of a throws file or a chart.
pub const MAX_HEADING_LINES: usize = 20;
