//! Adds up saved searches and apgsearch's hauls.

use parlor_life::census::{Census, MergeError, Search};
use parlor_text::Text;

use super::saved;
use super::search::SoupSearch;
use super::wording::{grouped, number};
use crate::input::Input;
use crate::life::progress;
use crate::{Deadline, Error, Observer, Result, Warning};

/// Adds up the censuses in `files`. A soup that is in several of them counts once.
///
/// The files are taken one at a time, so they need not all be in memory.
pub fn merge<E: From<Error>>(
    files: impl IntoIterator<Item = Result<Input, E>>,
    observer: &mut impl Observer,
) -> Result<SoupSearch, E> {
    let mut files = files.into_iter();
    let first = (files.next()).ok_or_else(|| Error::refused("there are no files to merge"))?;
    let mut total = Search::resume(read(&first?)?);
    for file in files {
        add(&mut total, &file?, observer)?;
    }
    let soups = total.census().soup_set();
    let ranges = soups.ranges().zip(soups.ranges().skip(1));
    let mut gaps = ranges.filter(|((seed, _), (next_seed, _))| seed == next_seed);
    if let Some(((seed, before), (_, after))) = gaps.next() {
        let (first, last) = (before.end, after.start - 1);
        let message = format!("no file has the soups {first} to {last} of the seed {seed}");
        observer.warn(Warning::Answer(message.into()));
    }
    drop(gaps);
    Ok(SoupSearch::of(total.into_census(), true))
}

fn read(file: &Input) -> Result<Census> {
    let is_json = |text: Text| text.as_str().trim_start().starts_with('{');
    if Text::decode(file.bytes()).is_ok_and(is_json) {
        return saved::read(file);
    }
    Census::from_haul(file.bytes()).map_err(|fault| {
        let help = "the files to merge are saved searches, which are JSON, and apgsearch's hauls";
        let is_haul = file.bytes().contains(&b'@');
        let fault = if is_haul {
            fault
        } else {
            fault.with_help(help)
        };
        file.fault(fault).into()
    })
}

fn add(total: &mut Search, file: &Input, observer: &mut impl Observer) -> Result<()> {
    let (name, deadline) = (file.name(), Deadline::after(None));
    let mut is_announced = false;
    let merged = total.merge(read(file)?, |done, soups| {
        if !std::mem::replace(&mut is_announced, true) {
            let soups = grouped(soups, "soup");
            observer.note(&format!(
                "{name} overlaps the files before it; searching {soups} again"
            ));
        }
        progress::report(observer, deadline, || {
            (
                done,
                format!("{} of {}", number(done), grouped(soups, "soup")),
            )
        })
    });
    match merged {
        Ok(0) => {}
        Ok(common) => {
            let soups = grouped(common, "soup");
            let message =
                format!("{name} has {soups} in common with the files before it; each counts once");
            observer.warn(Warning::Answer(message.into()));
        }
        Err(MergeError::Cancelled) => {
            return Err(progress::stopped(deadline, "the files were not merged"));
        }
        Err(error) => return Err(Error::refused(format!("cannot merge {name}: {error}"))),
    }
    Ok(())
}
