//! Reads and writes `[ name: value, name: value ]`, the format of weaknesses, arsenals and queues.
//!
//! A name may contain any character except white space, `[`, `]` and `,`. It may contain colons:
//! only the last colon separates it from the value. So `ar:15:7` and `ar:15 : 7` both mean the
//! weapon `ar:15` with the value 7.

use std::fmt::Display;

use parlor_text::{Diagnostic, Scanner, is_blank, quoted};

use crate::limits::MAX_NAME_LENGTH;

/// One `name: value` pair. `name` borrows from its line, so that an error can point at it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: i64,
}

/// Reads a list that takes up the rest of the line, and calls `accept` with each entry.
///
/// `value` describes the numbers in error messages, for example "a force".
pub(crate) fn read<'a, E: From<Diagnostic>>(
    mut scanner: Scanner<'a>,
    value: &str,
    mut accept: impl FnMut(Entry<'a>) -> Result<(), E>,
) -> Result<(), E> {
    scanner.expect("[")?;
    while !scanner.eat("]") {
        let name = read_name(&mut scanner)?;
        accept(Entry {
            name,
            value: scanner.integer(value, i64::MIN..=i64::MAX)?,
        })?;
        if !scanner.eat(",") && scanner.peek() != Some(']') {
            return Err(unfinished(&scanner, "`,` or `]`").into());
        }
    }
    Ok(scanner.finish()?)
}

/// Formats a list as one line, including the newline.
pub(crate) fn line(entries: impl Iterator<Item = (impl Display, i64)>) -> String {
    let entries: Vec<_> = entries
        .map(|(name, value)| format!("{name}: {value}"))
        .collect();
    format!("[ {} ]\n", entries.join(", "))
}

pub(crate) fn fits_a_name(character: char) -> bool {
    !matches!(character, '[' | ']' | ',') && !is_blank(character)
}

/// Reads a name and the colon that ends it.
fn read_name<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str, Diagnostic> {
    let start = *scanner;
    let run = scanner.take_while(fits_a_name);
    let name = if run.is_empty() || scanner.eat(":") {
        run
    } else if let Some(name) = run.strip_suffix(':') {
        name
    } else if let Some(colon) = run.rfind(':') {
        // `run` looks like `name:12`, so it includes the value. Go back to just after the colon.
        *scanner = start;
        scanner.eat(&run[..=colon]);
        &run[..colon]
    } else {
        let error = scanner.expected(&format!("`:` after {}", quoted(run)));
        return Err(error.with_help("an entry is `name: number`, with no space inside the name"));
    };
    if name.is_empty() {
        return Err(unfinished(&start, "a weapon's name or `]`"));
    }
    if name.len() > MAX_NAME_LENGTH && name.chars().count() > MAX_NAME_LENGTH {
        let message = format!("a name is longer than the limit of {MAX_NAME_LENGTH} characters");
        return Err(start.line().error(name, message));
    }
    Ok(name)
}

fn unfinished(scanner: &Scanner<'_>, what: &str) -> Diagnostic {
    let error = scanner.expected(what);
    if scanner.is_done() {
        error.with_help("the list is cut off: it must be on one line, and end with `]`")
    } else {
        error
    }
}

#[cfg(test)]
mod tests {
    use parlor_text::Text;

    use super::*;
    use crate::fixtures::check_table;

    /// The entries of `list`, as `name=value`, or its error.
    fn parsed(list: &str) -> String {
        let text = Text::decode(list.as_bytes()).unwrap();
        let mut entries = Vec::new();
        let result = read(text.lines().next().unwrap().scanner(), "a force", |entry| {
            entries.push(format!("{}={}", entry.name, entry.value));
            Ok::<_, Diagnostic>(())
        });
        result.map_or_else(|error| error.to_string(), |()| entries.join(" "))
    }

    #[test]
    fn spaces_around_punctuation_do_not_matter() {
        for list in [
            "[ a: 1, b: -2 ]",
            "[a:1,b:-2]",
            "[ a : 1 , b :-2 , ]",
            "[\ta:\u{A0}+1,b: -2]",
        ] {
            assert_eq!(parsed(list), "a=1 b=-2");
        }
        assert_eq!(parsed("[]"), "");
    }

    #[test]
    fn the_last_colon_ends_a_name() {
        for list in ["[ ar:15: 7 ]", "[ar:15:7]", "[ ar:15 : 7 ]", "[ ar:15 :7 ]"] {
            assert_eq!(parsed(list), "ar:15=7");
        }
        assert_eq!(
            parsed("[ a:: 1, :b: 2, 3: 4, </é>: 5 ]"),
            "a:=1 :b=2 3=4 </é>=5"
        );
    }

    #[test]
    fn a_malformed_list_is_refused_at_its_place() {
        let table = "
            a: 1 ]
                line 1, column 1: expected `[`, found `a:`
            [ a: 1
                line 1, column 7: expected `,` or `]`, found the end of the line
            [ a: 1 b: 2 ]
                line 1, column 8: expected `,` or `]`, found `b:`
            [ a b: 2 ]
                line 1, column 5: expected `:` after `a`, found `b:`
            [ a: 1,5 ]
                line 1, column 10: expected `:` after `5`, found `]`
            [ a:x ]
                line 1, column 5: expected a force, found `x`
            [ : 1 ]
                line 1, column 3: expected a weapon's name or `]`, found `:`
            [ a: 1 ] b
                line 1, column 10: expected the end of the line, found `b`";
        check_table(table, parsed);
    }

    #[test]
    fn a_name_has_a_length_limit() {
        let longest = "é".repeat(MAX_NAME_LENGTH);
        assert_eq!(parsed(&format!("[{longest}: 1]")), format!("{longest}=1"));
        let too_long = "line 1, column 2: a name is longer than the limit of 1000 characters";
        assert_eq!(parsed(&format!("[{longest}x: 1]")), too_long);
    }
}
