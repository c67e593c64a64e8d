//! Reads an apgcode, a short code for an object such as `xq4_153`, as a pattern file. A rule may
//! follow the code after `/`, as in the URLs of the Catagolue website.

use std::str::FromStr;

use parlor_text::{Diagnostic, Line, Lines, Scanner, Text, quoted};

use super::canvas::Canvas;
use super::metadata::Metadata;
use crate::Rule;
use crate::apgcode::layers::MAX_LAYERS;
use crate::apgcode::{Apgcode, wechsler};
use crate::pattern::{Cells, Field, Point};

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let mut cells = None;
    for line in lines {
        let mut scanner = line.scanner();
        match scanner.peek() {
            None => {}
            Some('#') => metadata.read_tagged(line)?,
            Some('!') => metadata.read_comment(line),
            Some(_) if cells.is_some() => return Err(scanner.expected("nothing after the apgcode")),
            Some(_) => {
                let code = read_code(&mut scanner)?;
                if scanner.eat("/") {
                    metadata.rules.declare(line, scanner.word())?;
                }
                scanner.finish()?;
                let its_cells = draw(&code, metadata.rules.rule(), line)?;
                check_population(&code, &its_cells, line, metadata);
                if let Some(name) = code.name(metadata.rules.rule()) {
                    metadata.describe(Field::Name, line, name);
                }
                cells = Some(its_cells);
            }
        }
    }
    Ok(cells.unwrap_or_default())
}

fn read_code(scanner: &mut Scanner<'_>) -> Result<Apgcode, Diagnostic> {
    let line = scanner.line();
    let Some(kind) = ["xs", "xp", "xq"]
        .into_iter()
        .find(|kind| scanner.eat(kind))
    else {
        return Err(scanner
            .expected("an apgcode that starts with `xs`, `xp` or `xq`")
            .with_help("Catagolue's other codes do not hold their object's cells"));
    };
    let number: u64 = scanner.integer("a population or a period", 0..=u64::MAX)?;
    scanner.expect("_")?;
    let mut layers = Vec::new();
    while layers.is_empty() || layers.len() < MAX_LAYERS && scanner.eat("_") {
        let text = scanner.take_while(|mark| mark.is_ascii_alphanumeric());
        if text.is_empty() {
            return Err(scanner.expected("the object's cells, in digits and letters"));
        }
        if let Some(at) = wechsler::decode(text).find_map(Result::err) {
            return Err(line.error(&text[at - 1..], "expected a digit or a letter after `y`"));
        }
        layers.push(text.to_ascii_lowercase());
    }
    Ok(Apgcode::new(&format!("{kind}{number}"), &layers.join("_")))
}

fn draw(code: &Apgcode, rule: &Rule, line: Line<'_>) -> Result<Cells, Diagnostic> {
    let mut canvas = Canvas::default();
    for ((x, y), state) in code.states(rule) {
        let state = state.ok_or_else(|| {
            let message = format!("this code has dying cells that the rule {rule} does not have");
            let help = "give the object's Generations rule after the code, as in xq1_03_3/g3b2s";
            line.error(line.trimmed(), message).with_help(help)
        })?;
        (canvas.paint_run(x, y, 1, state)).map_err(|full| full.at(line, line.trimmed()))?;
    }
    Ok(canvas.finish(&Point::default()))
}

/// In a still life's code, the number after `xs` is the population. Warns if `cells` disagree.
fn check_population(code: &Apgcode, cells: &Cells, line: Line<'_>, metadata: &mut Metadata) {
    let (code, population) = (code.as_str(), cells.population());
    if code.starts_with("xs") && !code.starts_with(&format!("xs{population}_")) {
        let message = format!(
            "{} has {population} cells, which is not the number after `xs`",
            quoted(code)
        );
        metadata.warn(line.error(line.trimmed(), message));
    }
}

/// Accepts any valid code. To get an object's canonical code, use
/// [`identify`](crate::census::identify).
impl FromStr for Apgcode {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let text = Text::decode(text.as_bytes())?;
        let mut lines = text.lines();
        let mut scanner = lines.expect("an apgcode")?.scanner();
        let code = read_code(&mut scanner)?;
        scanner.finish()?;
        lines.try_for_each(|line| line.scanner().finish())?;
        Ok(code)
    }
}
