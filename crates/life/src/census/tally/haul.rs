//! Reads and writes a *haul*: the file in which apgsearch reports a search.
//!
//! ```text
//! testing                     a token for uploading, which we ignore
//! @ROOT k_test                the seed
//! @RULE b3s23
//! @SYMMETRY C1
//! @NUM_SOUPS 3                the soups from number 0, or from our own `@FIRST_SOUP`
//! @NUM_OBJECTS 68             the sum of the table
//!
//! @CENSUS TABLE
//! xp2_7 35
//! xs4_33 33
//!
//! @SAMPLE_SOUPIDS
//! xp2_7 0 1 2
//! xs4_33 0 1 2
//! ```

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::str::FromStr;

use md5::{Digest, Md5};
use parlor_text::{Diagnostic, Line, Lines, Scanner, Text};

use super::{Census, Code, Findings, Sample, SoupSet, Tally};
use crate::Rule;
use crate::sort::Sort;
use crate::soup::{catagolue_name, check_rule};

const TABLE: &str = "@CENSUS TABLE";
const SAMPLES: &str = "@SAMPLE_SOUPIDS";

/// Why a census cannot be written as a haul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HaulError {
    /// The census is of a list of patterns, or has several seeds or a gap.
    #[error("a haul holds the soups of one seed, with no gap in their numbers")]
    NotOneRange,
    /// The seed cannot be written on one line.
    #[error("a haul cannot hold a seed with a control character")]
    Seed,
}

impl Census {
    /// Returns the text of a haul, the file that apgsearch writes. A haul holds the counts and the
    /// samples of the codes. It does not hold the other [findings](Findings).
    ///
    /// # Errors
    ///
    /// If the format cannot say which soups were searched.
    pub fn to_haul(&self) -> Result<String, HaulError> {
        let (symmetry, (seed, numbers)) =
            (self.symmetry.zip(self.soup_set.only_range())).ok_or(HaulError::NotOneRange)?;
        if seed.contains(char::is_control) {
            return Err(HaulError::Seed);
        }
        let mut table: Vec<_> = self.findings.codes.iter().collect();
        table.order_by_key(|(_, tally)| tally.count());
        table.reverse();
        let mut haul = format!(
            "testing\n@VERSION parlor-{}\n@MD5 {}\n@ROOT {seed}\n@RULE {}\n@SYMMETRY {symmetry}\n",
            env!("CARGO_PKG_VERSION"),
            md5(seed),
            catagolue_name(&self.rule),
        );
        if numbers.start > 0 {
            let _ = writeln!(haul, "@FIRST_SOUP {}", numbers.start);
        }
        let (soups, objects) = (self.soups(), total(&self.findings.codes));
        let _ = writeln!(
            haul,
            "@NUM_SOUPS {soups}\n@NUM_OBJECTS {objects}\n\n{TABLE}"
        );
        for (code, tally) in &table {
            let _ = writeln!(haul, "{code} {}", tally.count());
        }
        let _ = writeln!(haul, "\n{SAMPLES}");
        for (code, tally) in table {
            let numbers = (tally.samples().iter()).filter_map(|sample| sample.number_in(seed));
            let numbers: String = numbers.map(|number| format!(" {number}")).collect();
            if !numbers.is_empty() {
                let _ = writeln!(haul, "{code}{numbers}");
            }
        }
        Ok(haul)
    }

    /// Reads a haul, the file that apgsearch writes.
    ///
    /// # Errors
    ///
    /// If the file is malformed or incomplete, or its rule or symmetry is not supported.
    pub fn from_haul(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = Text::decode(bytes)?;
        let mut lines = text.lines();
        let header = Header::read(&mut lines)?;
        let seed = header.seed()?;
        let rule: Rule = header.value("@RULE")?;
        check_rule(&rule).map_err(|cause| header.error("@RULE", cause))?;
        let symmetry = header.value("@SYMMETRY")?;
        let first = match header.find("@FIRST_SOUP") {
            Some(_) => header.number("@FIRST_SOUP", SoupSet::END)?,
            None => 0,
        };
        let soups = header.number("@NUM_SOUPS", SoupSet::END - first)?;
        let mut codes = read_table(&mut lines)?;
        let objects = total(&codes);
        if header.number("@NUM_OBJECTS", u64::MAX)? != objects {
            let cause = format!("the counts in the table add up to {objects}");
            return Err(header.error("@NUM_OBJECTS", cause));
        }
        read_samples(lines, seed, &mut codes)?;
        let findings = Findings {
            codes,
            ..Findings::default()
        };
        let soups = SoupSet::new(seed, first..first + soups);
        Ok(Self::new(rule, symmetry, soups, findings))
    }
}

/// The lines above the table, and the line that starts the table.
struct Header<'a> {
    lines: Vec<Line<'a>>,
    end: Line<'a>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut Lines<'a>) -> Result<Self, Diagnostic> {
        let mut above = Vec::new();
        loop {
            let line = lines.expect(&format!("the line `{TABLE}` of a haul"))?;
            if is_heading(line, TABLE) {
                return Ok(Self {
                    lines: above,
                    end: line,
                });
            }
            above.push(line);
        }
    }

    /// Returns a scanner that stands after `key`, on the line that starts with `key`.
    fn find(&self, key: &str) -> Option<Scanner<'a>> {
        let mut scanners = self.lines.iter().map(|line| line.scanner());
        scanners.find_map(|mut scanner| (scanner.word() == key).then_some(scanner))
    }

    fn expect(&self, key: &str) -> Result<Scanner<'a>, Diagnostic> {
        let missing = || format!("expected a line with `{key}` above the table");
        (self.find(key)).ok_or_else(|| self.end.error(self.end.trimmed(), missing()))
    }

    fn error(&self, key: &str, cause: impl Display) -> Diagnostic {
        match self.expect(key) {
            Ok(scanner) => scanner.line().error(scanner.rest(), cause.to_string()),
            Err(missing) => missing,
        }
    }

    fn value<T: FromStr<Err: Display>>(&self, key: &str) -> Result<T, Diagnostic> {
        (self.expect(key)?.rest().parse()).map_err(|cause| self.error(key, cause))
    }

    fn number(&self, key: &str, most: u64) -> Result<u64, Diagnostic> {
        let mut scanner = self.expect(key)?;
        let number = scanner.integer("a number", 0..=most)?;
        scanner.finish().map(|()| number)
    }

    /// Returns the seed. The checksum decides whether blanks at its ends are a part of it.
    fn seed(&self) -> Result<&'a str, Diagnostic> {
        let (root, checksum) = (self.expect("@ROOT")?, self.expect("@MD5")?.word());
        let with_blanks = root.line().text().strip_prefix("@ROOT ");
        let mut seeds = with_blanks.into_iter().chain([root.rest()]);
        (seeds.find(|seed| md5(seed).eq_ignore_ascii_case(checksum)))
            .ok_or_else(|| self.error("@MD5", "this is not the MD5 hash of the seed in `@ROOT`"))
    }
}

fn is_heading(line: Line<'_>, heading: &str) -> bool {
    let mut scanner = line.scanner();
    heading.split(' ').all(|word| scanner.word() == word) && scanner.is_done()
}

fn read_table(lines: &mut Lines<'_>) -> Result<BTreeMap<Code, Tally>, Diagnostic> {
    let mut codes = BTreeMap::new();
    loop {
        let line = lines.expect(&format!("more counts, or `{SAMPLES}`"))?;
        if is_heading(line, SAMPLES) {
            return Ok(codes);
        }
        let mut scanner = line.scanner();
        let code = read_code(&mut scanner)?;
        let count = scanner.integer("a count", 1..=u64::MAX)?;
        scanner.finish()?;
        if codes.insert(code, Tally::new(count, Vec::new())).is_some() {
            return Err(line.error(line.trimmed(), "the table already has this code"));
        }
    }
}

fn read_samples(
    mut lines: Lines<'_>,
    seed: &str,
    codes: &mut BTreeMap<Code, Tally>,
) -> Result<(), Diagnostic> {
    while let Some(line) = lines.next_filled() {
        let mut scanner = line.scanner();
        let Some(tally) = read_code(&mut scanner)
            .ok()
            .and_then(|code| codes.get_mut(&code))
        else {
            let error = line.scanner().expected("a code from the table");
            return Err(error.with_help("a file can hold only one haul"));
        };
        let mut samples = Vec::new();
        while !scanner.is_done() {
            let number = scanner.integer("a soup's number", 0..=SoupSet::END)?;
            samples.push(Sample::new(&format!("{seed}{number}")));
        }
        *tally = Tally::new(tally.count(), samples);
    }
    Ok(())
}

fn read_code(scanner: &mut Scanner<'_>) -> Result<Code, Diagnostic> {
    let start = *scanner;
    Code::read(scanner.word()).ok_or_else(|| start.expected("a code, such as `xs4_33`"))
}

fn total(codes: &BTreeMap<Code, Tally>) -> u64 {
    codes
        .values()
        .map(Tally::count)
        .fold(0, u64::saturating_add)
}

/// Returns the MD5 hash of `text`, in hexadecimal.
pub(in crate::census) fn md5(text: &str) -> String {
    format!("{:032x}", u128::from_be_bytes(Md5::digest(text).into()))
}
