//! The operations and objects of `parlor_games.darts`.

use std::sync::Arc;

use parlor_report::darts::heat::{self, Heat};
use parlor_report::darts::{self as ops, card};
use pyo3::prelude::*;

use crate::call::{Call, File, Shared, inputs, json};
use crate::error::Result;

/// Runs the operation `name` on `files`, and returns its answer as JSON.
#[pyfunction]
pub(crate) fn darts(name: &str, files: Vec<File>, call: Call) -> Result<String> {
    if !files.is_empty() {
        let [file] = inputs(files);
        return match name {
            "fit" => call.json(move |options, relay| ops::fit(&file, options, relay)),
            "grade" => call.json(move |options, relay| ops::grade(&file, options, relay)),
            "handicap" => call.json(move |options, _| ops::handicap(&file, options)),
            "stats" => call.json(move |options, relay| ops::stats(&file, options, relay)),
            _ => unreachable!("there is no operation {name}"),
        };
    }
    match name {
        "advise" => call.json(ops::advise),
        "aim" => call.json(|options, _| ops::aim(options)),
        "board" => call.json(|options, _| Ok(card::board(options))),
        "card" => call.json(|options, _| card::card(options)),
        "chart" => call.json(|options, _| ops::chart(options)),
        "checkout" => call.json(|options, _| ops::checkout(options, true)),
        "count" => call.json(|options, _| ops::count(options)),
        "list" => call.json(|options, _| ops::list(options)?.held_in_memory()),
        "odds" => call.json(|options, _| ops::odds(options)),
        "score_leg" => call.json(|options, _| ops::score_leg(options)),
        "skill" => call.json(|options, _| ops::skill(options)),
        _ => unreachable!("there is no operation {name}"),
    }
}

/// A heat map's values row by row, its radius, and whether higher values are better.
type HeatValues = (Vec<f64>, f64, bool);

fn values(heat: &Heat) -> HeatValues {
    let image = heat.image(heat::FULL_DETAIL_RADIUS);
    (image.values, image.radius, image.best >= image.worst)
}

#[pyfunction]
pub(crate) fn darts_heat_map(call: Call) -> Result<HeatValues> {
    call.run(|options, _| Ok(values(&ops::heat_map(options)?)))
}

/// Returns the red, green and blue of each of 256 levels.
#[pyfunction]
pub(crate) fn heat_colours() -> Vec<u8> {
    heat::colours().as_flattened().to_vec()
}

#[pyclass(frozen)]
pub(crate) struct Strategy(Arc<ops::Strategy>);

#[pymethods]
impl Strategy {
    #[new]
    fn new(call: Call) -> Result<Self> {
        call.run(|options, _| Ok(Self(ops::Strategy::new(options)?.into())))
    }

    fn advise(&self, call: Call) -> Result<String> {
        let strategy = Arc::clone(&self.0);
        call.json(move |position, _| strategy.advise(position))
    }

    fn checkout(&self, call: Call) -> Result<String> {
        let strategy = Arc::clone(&self.0);
        call.json(move |position, _| strategy.checkout(position))
    }

    fn heat_map(&self, call: Call) -> Result<HeatValues> {
        let strategy = Arc::clone(&self.0);
        call.run(move |position, _| Ok(values(&strategy.advise(position)?.heat())))
    }

    fn expected_turns(&self, call: Call) -> Result<Vec<Option<f64>>> {
        let strategy = Arc::clone(&self.0);
        call.run(move |(), _| strategy.expected_turns())
    }
}

#[pyclass]
pub(crate) struct Bot(Shared<ops::Bot>);

#[pymethods]
impl Bot {
    #[new]
    fn new(call: Call) -> Result<Self> {
        call.run(|options, _| Ok(Self(ops::Bot::new(options)?.into())))
    }

    fn play_turn(&mut self, call: Call) -> Result<String> {
        call.on(&self.0, |bot, score, _| json(&bot.play_turn(score)?))
    }
}

#[pyclass(frozen)]
pub(crate) struct LiveOdds(Arc<ops::LiveOdds>);

#[pymethods]
impl LiveOdds {
    #[new]
    fn new(call: Call) -> Result<Self> {
        call.run(|options, _| Ok(Self(ops::LiveOdds::new(options)?.into())))
    }

    fn at(&self, call: Call) -> Result<String> {
        let odds = Arc::clone(&self.0);
        call.json(move |state, _| odds.at(state))
    }
}

#[pyclass]
pub(crate) struct Scorer(ops::Scorer);

#[pymethods]
impl Scorer {
    #[new]
    fn new(names: Vec<String>, call: Call) -> Result<Self> {
        Ok(Self(ops::Scorer::new(&names, &call.request()?)?))
    }

    #[staticmethod]
    fn restore(file: File) -> Result<Self> {
        Ok(Self(ops::Scorer::restore(&file.into())?))
    }

    fn save(&self) -> String {
        self.0.save()
    }

    fn dart(&mut self, call: Call) -> Result<()> {
        Ok(self.0.dart(&call.request()?)?)
    }

    fn total(&mut self, call: Call) -> Result<()> {
        Ok(self.0.total(&call.request()?)?)
    }

    fn choices(&self, call: Call) -> Result<String> {
        Ok(json(&self.0.choices(&call.request()?)?)?)
    }

    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    fn state(&self) -> Result<String> {
        Ok(json(&self.0.state())?)
    }
}
