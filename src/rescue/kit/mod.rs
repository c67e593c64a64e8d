//! `parlor rescue kit`.

use parlor_report::request::Value;
use parlor_rescue::generate::{Preset, Recipe};

use crate::kit::{self, File, Kit, Language, Statement};
use crate::outcome::Outcome;

const MAPS_PER_PRESET: u64 = 2;
const FIRST_PUBLIC_SEED: u64 = 1;

/// The map of the special round. `rank --map` skips subfolders, so this is never an ordinary map.
const SPECIAL_MAP: &str = "special/map.txt";

const EXAMPLE_MAP: &str = include_str!("example.txt");
const EXAMPLE_PLAN: &str = include_str!("example.plan");

const LANGUAGES: [Language; 2] = [
    Language {
        tag: "en",
        file: "index.html",
        title: "Zombie rescue",
        template: include_str!("en.html"),
    },
    Language {
        tag: "pt-BR",
        file: "index.pt.html",
        title: "Resgate entre zumbis",
        template: include_str!("pt.html"),
    },
];

/// Write a kit for students: the statement in English and Portuguese, and maps for practice
///
/// The maps for marking go to --hidden, and come from a random seed. If you run the command again,
/// it keeps those maps and your edits.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue kit -o kit --hidden hidden --site web/dist/students
  parlor rescue rank --map hidden --special hidden/special/map.txt --entries class")]
pub(crate) struct Args {
    #[command(flatten)]
    folders: kit::Args,

    /// The presets of `rescue gen` to use, with commas between them; each gives two maps, and the
    /// last also gives the special map
    #[arg(
        long = "preset",
        value_name = "NAME",
        value_parser = Preset::parse,
        value_delimiter = ',',
        default_value = "tiny,small,corridor,maze,hall"
    )]
    presets: Vec<Preset>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let names: Vec<_> = args.presets.iter().map(Preset::to_string).collect();
    let ordinary = |folder: &str| {
        let numbers = |preset| (1..=MAPS_PER_PRESET).map(move |number| (preset, number));
        let name = |(preset, number)| (format!("{folder}{preset}-{number}.txt"), preset);
        Vec::from_iter(args.presets.iter().copied().flat_map(numbers).map(name))
    };
    let mut tests = generate(ordinary("maps/"), FIRST_PUBLIC_SEED)?;
    tests.push(("example.txt".into(), EXAMPLE_MAP.into()));
    tests.push(("example.plan".into(), EXAMPLE_PLAN.into()));
    let hidden_tests = |seed| {
        let mut maps = ordinary("");
        maps.extend(args.presets.last().map(|&last| (SPECIAL_MAP.into(), last)));
        generate(maps, seed)
    };
    let values = [("map", EXAMPLE_MAP), ("plan", EXAMPLE_PLAN)];
    let kit = Kit {
        command: format!("parlor rescue kit --preset {}", names.join(",")),
        statement: Statement {
            languages: LANGUAGES,
            values: Vec::from(values.map(|(name, text)| (name.into(), text.into()))),
            conditions: &[],
        },
        tests,
        hidden_tests: &hidden_tests,
    };
    kit.write(&args.folders)
}

/// Makes a map for each file name and preset in `maps`, with seeds that count up from `first_seed`.
fn generate(maps: Vec<(String, Preset)>, first_seed: u64) -> anyhow::Result<Vec<File>> {
    let files = (0..).zip(maps).map(|(index, (name, preset))| {
        let map = Recipe::from(preset).generate(first_seed.wrapping_add(index))?;
        Ok((name.into(), map.to_string().into()))
    });
    files.collect()
}
