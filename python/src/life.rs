//! The operations and objects of `parlor_games.life`, except `Pattern`.

use num_bigint::{BigInt, BigUint};
use parlor_life::pattern::Point;
use parlor_report::Error;
use parlor_report::input::Input;
use parlor_report::life::run::RunReport;
use parlor_report::life::simulation::{self, EditOptions};
use parlor_report::life::{census, chain, check, course, identify, pattern, run};
use pyo3::prelude::*;

use crate::call::{Call, File, Shared, inputs, json, text};
use crate::error::Result;
use crate::pattern::Pattern;

/// Runs the operation `name` on `files`, and returns its answer as JSON.
#[pyfunction]
pub(crate) fn life(name: &str, files: Vec<File>, call: Call) -> Result<String> {
    match name {
        "gen" => call.json(|options, _| Ok(course::generate(options))),
        "random_pattern" => call.json(|options, _| pattern::random(options)),
        "soup" => call.run(|options, relay| json(&census::soup(options, relay)?.answer())),
        "merge" => {
            let files = files.into_iter().map(|file| Ok::<_, Error>(file.into()));
            call.run(|(), relay| json(&census::merge(files, relay)?.answer()))
        }
        "check" => {
            let [input, output] = inputs(files);
            call.json(move |options, relay| check::check(&input, &output, options, relay))
        }
        _ => on_file(name, inputs(files), &call),
    }
}

fn on_file(name: &str, [file]: [Input; 1], call: &Call) -> Result<String> {
    match name {
        "chain" => call.json(move |options, relay| chain::chain(&file, options, relay)),
        "identify" => call.json(move |options, relay| identify::identify(&file, options, relay)),
        "run" => call.json(move |options, relay| run::run(&file, options, relay)),
        "course" => call.json(move |options, relay| {
            let mut answer = Vec::new();
            course::course(&file, options, &mut answer, relay)?;
            String::from_utf8(answer).map_err(Error::refused)
        }),
        _ => unreachable!("there is no operation {name}"),
    }
}

#[pyclass]
pub(crate) struct Simulation(Shared<parlor_life::simulation::Simulation>);

#[pymethods]
impl Simulation {
    #[new]
    fn new(file: File, call: Call) -> Result<Self> {
        let file = file.into();
        call.run(move |options, relay| Ok(Self(simulation::start(&file, options, relay)?.into())))
    }

    /// Counts the generations from the current one if `is_relative`, and otherwise from 0.
    fn advance(&mut self, is_relative: bool, call: Call) -> Result<String> {
        call.on(&self.0, move |running, options, relay| {
            let origin = if is_relative {
                running.generation().clone()
            } else {
                BigUint::ZERO
            };
            json(&simulation::advance(running, &origin, options, relay)?)
        })
    }

    fn pattern(&self, call: Call) -> Result<Pattern> {
        call.on(&self.0, |running, (), _| Ok(Pattern(running.pattern())))
    }

    fn report(&self, call: Call) -> Result<String> {
        call.on(&self.0, |running, (), _| {
            json(&RunReport::new(&running.pattern(), running.generation()))
        })
    }

    fn set(&mut self, cells: Vec<[BigInt; 2]>, call: Call) -> Result<()> {
        let cells = cells.into_iter().map(|[x, y]| Point::new(x, y));
        call.on(&self.0, |running, edit: &EditOptions, _| {
            Ok(running.set_cells(cells, edit.state.0)?)
        })
    }
}

#[pyclass]
pub(crate) struct SoupSearch(Shared<census::SoupSearch>);

#[pymethods]
impl SoupSearch {
    #[new]
    fn new(call: Call) -> Result<Self> {
        call.run(|options, relay| Ok(Self(census::SoupSearch::new(options, relay)?.into())))
    }

    #[staticmethod]
    fn restore(file: File) -> Result<Self> {
        Ok(Self(census::SoupSearch::restore(&file.into())?.into()))
    }

    #[staticmethod]
    fn of_patterns(list: File, call: Call) -> Result<Self> {
        let list = Input::from(list);
        call.run(move |options, relay| {
            let search = census::patterns(list.name(), &mut list.bytes(), options, relay);
            Ok(Self(search.map_err(|fault| fault.error)?.into()))
        })
    }

    fn run(&mut self, call: Call) -> Result<()> {
        call.on(&self.0, census::SoupSearch::run)
    }

    fn report(&self, call: Call) -> Result<String> {
        call.on(&self.0, |search, (), _| json(&search.answer()))
    }

    fn page(&self, call: Call) -> Result<String> {
        call.on(&self.0, |search, (), _| {
            text(|out| search.answer().write_page(out))
        })
    }

    fn haul(&self, call: Call) -> Result<String> {
        call.on(&self.0, |search, (), _| search.answer().haul())
    }
}
