//! Reads a log that has no header.

use super::cells::{are_totals, darts_in, total_in};
use super::dart::Dart;
use super::record::{Place, Thrown};
use super::records::Log;
use super::sample::LEAST_ROWS;
use super::{DIALECT, SAMPLED_ROWS};
use crate::DARTS_IN_A_TURN;
use crate::files::sheet::{Sheet, whole_number};
use crate::files::source::Issue;

pub(super) fn read<'a>(sheet: &Sheet<'a>, log: &mut Log<'a>) -> Result<(), Issue<'a>> {
    let (lines, warnings) = (sheet.lines(), &mut log.warnings);
    let first = lines.clone().next().unwrap_or_default();
    let mut warn = |word: Option<_>, why| warnings.extend(word.map(|at| Issue::new(at, why)));
    let has_enough_rows = lines.clone().nth(LEAST_ROWS - 1).is_some();
    let skipped = usize::from(has_enough_rows && is_numbered(lines.clone()));
    if skipped > 0 {
        let message = "the first column counts up, so it is skipped as row numbers";
        warn(DIALECT.words(first).next(), message);
    }
    let numbers = DIALECT.words(first).map(whole_number);
    if skipped == 0 && numbers.eq([1, 2, 3].map(Some)) && lines.clone().nth(1).is_some() {
        let help = "if it is a header, delete it; if not, put `dart 1,dart 2,dart 3` above it";
        return Err(Issue::new(first.trim(), "this line may be a header or darts").with_help(help));
    }
    let has_points = has_enough_rows && lines.clone().all(|line| ends_in_points(line, skipped));
    if has_points {
        let message = "the last column is the sum of each row, so it is skipped";
        warn(DIALECT.words(first).last(), message);
    } else if has_enough_rows && has_other_numbers(lines.clone(), skipped) {
        let message = "a column of these rows may hold counts, multipliers or ids, and not darts";
        return Err(Issue::new(first.trim(), message)
            .with_help("add a header, such as `bed,count`, `number,ring` or `dart 1,dart 2`"));
    }
    let words = |line| DIALECT.words(line).skip(skipped);
    let sample = Vec::from_iter(lines.clone().flat_map(words).take(SAMPLED_ROWS));
    if !has_points && are_totals(sample.iter().copied()) {
        return lines.flat_map(words).try_for_each(|word| {
            let total = total_in(word).ok_or_else(|| Issue::expected("the total of a turn", word));
            log.add(Thrown::Total(total?), word, Place::First)
        });
    }
    // Each line is one turn, unless the lines are longer than that, or all have one dart.
    let [most, least] = [DARTS_IN_A_TURN as usize, 1].map(|darts| darts + usize::from(has_points));
    let lengths = (lines.clone().take(SAMPLED_ROWS)).map(|line| words(line).take(most + 1).count());
    let is_by_turn = (least + 1..=most).contains(&lengths.max().unwrap_or(0));
    for line in lines {
        let mut darts = darts_in(line).skip(skipped).enumerate().peekable();
        while let Some((index, dart)) = darts.next() {
            if !has_points || darts.peek().is_some() {
                let (dart, word) = dart?;
                log.add(dart.into(), word, Place::in_list(index, is_by_turn))?;
            }
        }
    }
    Ok(())
}

/// Returns whether each line begins with its own row number, counted from 0 or 1, and has more
/// words after it.
fn is_numbered<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbers = lines.map(|line| {
        let mut words = DIALECT.words(line);
        let number = whole_number(words.next()?);
        words.next().and(number)
    });
    let counts_from =
        |first: u32| (numbers.clone().zip(first..)).all(|(number, row)| number == Some(row));
    counts_from(0) || counts_from(1)
}

/// Returns whether a line's last word is the total of the darts before it.
fn ends_in_points(line: &str, skipped: usize) -> bool {
    let darts = darts_in(line).skip(skipped).flatten().map(|(dart, _)| dart);
    match darts.take(5).collect::<Vec<_>>()[..] {
        [Dart::Hit(bed), Dart::Scored(points)] => bed.points() == points,
        [Dart::MISS, Dart::MISS] => true,
        [first, second, third, Dart::Scored(points)] => {
            let scores = [first, second, third].map(|dart| u64::from(dart.points()));
            scores.iter().sum::<u64>() == u64::from(points)
        }
        _ => false,
    }
}

/// Returns whether the lines form a table with a numeric column that might not hold darts.
fn has_other_numbers<'a>(lines: impl Iterator<Item = &'a str>, skipped: usize) -> bool {
    let numbers = |line| Vec::from_iter(DIALECT.words(line).skip(skipped).map(whole_number));
    let rows = Vec::from_iter(lines.take(SAMPLED_ROWS).map(numbers));
    let width = rows[0].len();
    let is_doubtful = |column: usize| {
        let numbers = Option::<Vec<u32>>::from_iter(rows.iter().map(|row| row[column]));
        numbers.is_some_and(|numbers| match width {
            // A row of 1 or 3 numbers is normal: it holds one dart, or the three darts of a turn.
            1 | 3 => false,
            2 => true,
            _ => rows.len() > LEAST_ROWS && numbers.iter().all(|&number| number <= 3),
        })
    };
    rows.iter().all(|row| row.len() == width) && (0..width).any(is_doubtful)
}
