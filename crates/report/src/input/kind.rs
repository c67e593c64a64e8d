//! Recognises a file that was given to the wrong command.
//!
//! The kind of file is guessed from its first lines. The guess never rejects a file. It only adds a
//! hint after parsing has already failed.

use parlor_text::{Line, Text};

/// The guess uses this many lines, which is enough to get past a title or a header.
const LINES_LOOKED_AT: usize = 6;

const GZIP_MAGIC: &[u8] = &[0x1F, 0x8B];

/// The kinds of file that Parlor reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A rescue map.
    Map,
    /// A rescue plan.
    Plan,
    /// The input of one of the Life course's tasks.
    Course,
    /// A Life pattern, in any format.
    Pattern,
    /// A list or log of thrown darts.
    Throws,
    /// A checkout chart.
    Chart,
    /// A list of darts players with their averages.
    Roster,
}

impl Kind {
    /// `self` is the expected kind of file. If `bytes` look like a different kind, returns a hint
    /// for the user, and the kind that they look like (`None` for a gzipped file).
    pub(super) fn hint(self, bytes: &[u8]) -> Option<(String, Option<Self>)> {
        if bytes.starts_with(GZIP_MAGIC) {
            return (self != Self::Pattern)
                .then(|| ("this file is gzipped; unpack it first".to_owned(), None));
        }
        let found = Self::guess(&Text::decode(bytes).ok()?)?;
        let is_expected = found == self || (self, found) == (Self::Pattern, Self::Course);
        let hint = format!(
            "this looks like {}, not {}",
            found.description(),
            self.description()
        );
        (!is_expected).then_some((hint, Some(found)))
    }

    fn description(self) -> &'static str {
        match self {
            Self::Map => "a rescue map",
            Self::Plan => "a rescue plan",
            Self::Course => "a Life course file",
            Self::Pattern => "a Life pattern",
            Self::Throws => "a list of thrown darts",
            Self::Chart => "a checkout chart",
            Self::Roster => "a roster of players",
        }
    }

    fn guess(text: &Text<'_>) -> Option<Self> {
        let filled = text
            .lines()
            .map(Line::trimmed)
            .filter(|line| !line.is_empty());
        let lines: Vec<&str> = filled.take(LINES_LOOKED_AT).collect();
        match lines[..] {
            // A JSON checkout chart has numbers (scores) as keys. A darts app's JSON log does not.
            [first, ..] if first.starts_with('{') => (lines.iter().flat_map(|line| words(line)))
                .next()
                .is_some_and(|key| key.parse::<u32>().is_ok())
                .then_some(Self::Chart),
            [size, row, ..] if count_numbers(size) == Some(2) && consists_of(row, "#.") => {
                Some(Self::Map)
            }
            [_, size, _, row, ..] if count_numbers(size) == Some(2) && consists_of(row, "Xx+") => {
                Some(Self::Course)
            }
            _ if lines.iter().any(|line| is_pattern_line(line)) => Some(Self::Pattern),
            [queue, ..]
                if queue.starts_with('[') && queue.contains(':') && !queue.contains('"') =>
            {
                Some(Self::Plan)
            }
            [.., last] if is_chart_line(last) => Some(Self::Chart),
            [.., last]
                if words(last).all(is_dart) && lines.iter().any(|line| words(line).any(is_bed)) =>
            {
                Some(Self::Throws)
            }
            [_, _, _, _, ..] if lines.iter().all(|line| count_numbers(line) == Some(1)) => {
                Some(Self::Throws)
            }
            _ => None,
        }
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn consists_of(text: &str, alphabet: &str) -> bool {
    !text.is_empty() && text.chars().all(|character| alphabet.contains(character))
}

fn is_number(word: &str) -> bool {
    consists_of(word, "0123456789")
}

fn count_numbers(line: &str) -> Option<usize> {
    line.split_whitespace()
        .try_fold(0, |count, word| is_number(word).then_some(count + 1))
}

fn is_bed(word: &str) -> bool {
    word.strip_prefix(['S', 'D', 'T', 's', 'd', 't'])
        .is_some_and(is_number)
        || ["bull", "db", "sb"]
            .iter()
            .any(|bull| word.eq_ignore_ascii_case(bull))
}

fn is_dart(word: &str) -> bool {
    is_bed(word) || is_number(word)
}

fn is_chart_line(line: &str) -> bool {
    let is_route = words(line).all(is_dart) && words(line).last().is_some_and(is_bed);
    is_route && words(line).next().is_some_and(is_number)
}

fn is_pattern_line(line: &str) -> bool {
    [
        "#Life", "#CXRLE", "#N ", "#C ", "[M2]", "!Name", "x =", "x=",
    ]
    .iter()
    .any(|mark| line.starts_with(mark))
        || (consists_of(line, ".O*") && !consists_of(line, "."))
        || (consists_of(line, "0123456789bo$!") && line.contains('o'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_recognised() {
        let samples = [
            (Kind::Map, "1 3\n...\n1 1\n1 3\n0\n[ faca: 2 ]\n"),
            (Kind::Plan, "[ faca: 2 ]\ndireita\n"),
            (Kind::Course, "1\n1 3\n2\nX+X\n"),
            (Kind::Pattern, "x = 3, y = 1\n3o!\n"),
            (Kind::Pattern, "[M2]\n$$**$\n"),
            (Kind::Pattern, "...\n.O.\n"),
            (Kind::Throws, "S20\n5\nT1\n"),
            (Kind::Throws, "20\n5\n1\n25\n"),
            (Kind::Chart, "{\n\"40\": [\n\"D20\"\n"),
            (Kind::Chart, "Score,Route\n170,T20 T20 Bull\n"),
        ];
        for (kind, sample) in samples {
            assert_eq!(
                Kind::guess(&Text::decode(sample.as_bytes()).unwrap()),
                Some(kind),
                "{sample}"
            );
            assert_eq!(kind.hint(sample.as_bytes()), None);
        }
    }

    #[test]
    fn unknown_text_gets_no_hint() {
        assert_eq!(Kind::Map.hint(b"Dear diary,\nit rained.\n"), None);
        assert_eq!(Kind::Map.hint(b""), None);
    }
}
