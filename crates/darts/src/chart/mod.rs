//! Someone else's checkout chart: read, and then graded.

mod grade;
mod json;
mod table;
#[cfg(test)]
mod tests;

use parlor_text::{Diagnostic, is_blank, quoted};

pub use self::grade::{Fault, Grade, GradedRoute, Verdict};
use crate::sheet::{self, whole_number};
use crate::{Bed, Route, limits};

/// What charts put between darts, beside commas and blanks.
const SEPARATORS: &str = "-–—>→=+/";

/// Words that end a route. What follows is a remark, as in "no finish".
const END_WORDS: [&str; 8] = ["no", "none", "not", "n", "na", "x", "bogey", "impossible"];

/// A checkout chart, whose routes may be wrong.
///
/// ```
/// use parlor_darts::{Chart, Fault, Game, Planner, Sigma, Verdict};
///
/// let chart = Chart::read(b"Score,Route\n170,T20 T20 Bull\n76,T18 D14\n")?;
/// let grade = chart.grade(&Planner::new(Game::default(), Sigma::default()), 3)?;
/// assert_eq!(grade.routes[1].verdict, Verdict::Wrong(Fault::AddsUpTo(82)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    entries: Vec<Entry>,
    warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    line: usize,
    score: u32,
    route: Route,
}

/// A word that cannot be read, with the message for it.
type Unreadable<'a> = (&'a str, String);

impl Chart {
    /// Reads a score and its route from each line of CSV or text, or from each member of a JSON
    /// object. In a route, a bare number is a single.
    ///
    /// # Errors
    /// If a word is no score or no bed, there is no route, or the file is over
    /// [`limits::MAX_CHART_BYTES`]. A route that is merely wrong is for [`Self::grade`] to report.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = sheet::decode(bytes, limits::MAX_CHART_BYTES)?;
        let chart = if text
            .as_str()
            .trim_start_matches(is_blank)
            .starts_with(['{', '['])
        {
            json::read(&text)?
        } else {
            table::read(&text)?
        };
        if chart.entries.is_empty() {
            return Err(text.lines().cut_off("a route"));
        }
        Ok(chart)
    }

    /// What was skipped that might have been a route.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Adds a score's route, or several with `or` between them.
    fn add<'a>(
        &mut self,
        line: usize,
        score: u32,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<(), Unreadable<'a>> {
        let words: Vec<&str> = words.collect();
        let length = words.iter().take_while(|word| !ends_route(word)).count();
        let (words, remark) = words.split_at(length);
        // Between two darts, as in `2 x D20`, an x multiplies and is no remark.
        if let ([_, ..], &[times @ ("x" | "X"), next, ..]) = (words, remark)
            && bed(next).is_ok()
        {
            let message = "expected each dart by itself, such as `D20 D20` for `2 x D20`";
            return Err((times, message.to_owned()));
        }
        for route in words.split(|word| word.eq_ignore_ascii_case("or")) {
            let beds = route
                .iter()
                .map(|word| bed(word))
                .collect::<Result<Vec<_>, _>>()?;
            if !beds.is_empty() {
                let route = Route::new(beds);
                self.entries.push(Entry { line, score, route });
            }
        }
        Ok(())
    }
}

fn score(word: &str) -> Result<u32, Unreadable<'_>> {
    let score = whole_number(word).filter(|&score| score <= limits::MAX_SCORE);
    score.ok_or_else(|| {
        let most = limits::MAX_SCORE;
        (
            word,
            format!("expected a score of at most {most}, found {}", quoted(word)),
        )
    })
}

fn bed(word: &str) -> Result<Bed, Unreadable<'_>> {
    let digits = whole_number(word).and(word.split('.').next());
    digits
        .unwrap_or(word)
        .parse()
        .map_err(|error| (word, format!("{error}")))
}

/// Whether a word is a remark or a chance, after which a line holds no more darts.
fn ends_route(word: &str) -> bool {
    word.ends_with('%') || END_WORDS.iter().any(|end| word.eq_ignore_ascii_case(end))
}
