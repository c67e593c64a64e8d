//! Writes one simulated match in many layouts. Each must give the statistics of the match.

use std::sync::LazyLock;

use super::{Legs, ReadOptions};
use crate::testing::{play, sigma};
use crate::{
    Bed, Bot, Entry, Game, MatchFormat, Rule, Rules, ScoredTurn, Scorer, Statistics, Throws,
};

static MATCH: LazyLock<Scorer> = LazyLock::new(|| {
    let game = Game::new(301, Rules::default()).unwrap();
    play(
        &mut [1, 2].map(|seed| Bot::new(game, sigma(22.0), seed)),
        game,
        12,
    )
});

/// A turn, with its place in the match.
struct Row {
    leg: usize,
    round: usize,
    name: &'static str,
    turn: &'static ScoredTurn,
}

impl Row {
    fn darts(&self, spell: impl Fn(Option<Bed>) -> String) -> Vec<String> {
        self.turn.darts.iter().copied().map(spell).collect()
    }

    fn beds(&self) -> Vec<String> {
        self.darts(|bed| Entry::from(bed).to_string())
    }
}

fn rows() -> impl Iterator<Item = Row> {
    (1..).zip(MATCH.legs()).flat_map(|(leg, sheet)| {
        sheet
            .turns()
            .iter()
            .enumerate()
            .map(move |(index, turn)| Row {
                leg,
                round: index / 2 + 1,
                name: &MATCH.names()[turn.player],
                turn,
            })
    })
}

fn sheet(header: &str, line: impl Fn(&Row) -> String) -> String {
    let lines = rows().map(|row| line(&row)).filter(|line| !line.is_empty());
    format!("{header}\n{}", Vec::from_iter(lines).join("\n"))
}

fn parts(bed: Option<Bed>) -> [u32; 2] {
    bed.map_or([0, 1], |bed| [bed.number(), bed.ring() as u32])
}

pub(super) fn statistics(text: &str) -> Vec<Statistics> {
    let legs = Legs::read(text.as_bytes(), Rules::default());
    let legs = legs.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(legs.warnings(), []);
    legs.players().iter().map(|(_, it)| *it).collect()
}

#[track_caller]
fn check(text: &str, players: usize) {
    let expected = Vec::from_iter((0..players).map(|player| MATCH.statistics(player)));
    assert_eq!(statistics(text), expected, "{text}");
}

#[track_caller]
pub(super) fn check_refused(text: &str, cause: &str) {
    let error = Legs::read(text.as_bytes(), Rules::default()).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
}

#[test]
fn each_spreadsheet_gives_the_statistics_of_the_match() {
    let by_turn = |row: &Row| format!("{},{}", row.name, row.beds().join(","));
    check(&sheet("Player,Dart 1,Dart 2,Dart 3", by_turn), 2);
    let by_dart = |row: &Row| {
        let line = |(index, bed)| format!("{},{},{},{index},{bed}", row.leg, row.round, row.name);
        Vec::from_iter((1..).zip(row.beds()).map(line)).join("\n")
    };
    check(&sheet("Leg,Turn,Player,Dart,Bed", by_dart), 2);
    let padded = |row: &Row| {
        let mut points = row.darts(|bed| bed.map_or(0, Bed::points).to_string());
        points.resize(3, "0".to_owned());
        format!("{};{}", row.name, points.join(";"))
    };
    check(&sheet("Name;D1;D2;D3", padded), 2);
    let totals = |Row { name, turn, .. }: &Row| {
        let (darts, at_double) = (turn.darts.len(), turn.at_double.unwrap());
        format!(
            "{name},{},{darts},{at_double},{}",
            turn.points, turn.is_bust
        )
    };
    check(&sheet("Player,Score,Darts,Darts at double,Bust", totals), 2);
}

#[test]
fn one_players_half_of_the_legs_needs_a_column_of_legs_or_turns() {
    for (column, key) in [
        ("Leg", (|row| row.leg) as fn(&Row) -> usize),
        ("Round", |row| row.round),
    ] {
        let own = |row: &Row| match row.turn.player {
            0 => format!("{},{}", key(row), row.beds().join(" ")),
            _ => String::new(),
        };
        check(&sheet(&format!("{column},Darts"), own), 1);
    }
}

#[test]
fn kcapp_may_mix_the_rows_of_its_legs() {
    let mut all = Vec::from_iter(rows());
    all.sort_by_key(|row| row.round);
    let lines = (1..).zip(all).map(|(id, row)| {
        let mut darts = row.darts(|bed| parts(bed).map(|part| part.to_string()).join(","));
        darts.resize(3, "NULL,1".to_owned());
        let (player, is_bust) = (row.turn.player + 7, u8::from(row.turn.is_bust));
        format!("{id},{},{player},{},{is_bust}\n", row.leg, darts.join(","))
    });
    let darts = ["first", "second", "third"].map(|nth| format!("{nth}_dart,{nth}_dart_multiplier"));
    let header = format!("id,leg_id,player_id,{},is_bust\n", darts.join(","));
    check(&(header + &String::from_iter(lines)), 2);
}

#[test]
fn an_autodarts_match_states_its_players_and_its_game() {
    let games = (1..=MATCH.legs().len()).map(|leg| {
        let turns = rows().filter(|row| row.leg == leg).map(|row| {
            let throws = row.darts(|bed| {
                let [number, multiplier] = parts(bed);
                format!(r#"{{"segment":{{"number":{number},"multiplier":{multiplier}}}}}"#)
            });
            let (id, throws) = (row.turn.player, throws.join(","));
            format!(r#"{{"playerId":"p{id}","throws":[{throws}]}}"#)
        });
        format!(r#"{{"turns":[{}]}}"#, Vec::from_iter(turns).join(",\n"))
    });
    let text = format!(
        r#"{{"variant":"X01","players":[{{"id":"p1","name":"Bo"}},{{"id":"p0","name":"Ana"}}],
        "settings":{{"baseScore":301,"inMode":"Straight","outMode":"Double"}},"games":[{}]}}"#,
        Vec::from_iter(games).join(",")
    );
    check(&text, 2);
    let options = ReadOptions {
        player: Some("bo".to_owned()),
        ..ReadOptions::default()
    };
    assert_eq!(
        Throws::read(text.as_bytes(), options).unwrap().legs(),
        Some(12)
    );
}

#[test]
fn a_saved_match_reads_back_whole() {
    check(&MATCH.save(), 2);
    assert_eq!(statistics(&MATCH.save().repeat(2))[0].legs, 24);

    let rules = Rules::default().with_in(Rule::Double).with_fat_bull(true);
    let players = [(r#"Zoë "Z" \ Li, Jr"#, 101), ("Bo", 61)];
    let mut scorer = Scorer::new(&players, rules, MatchFormat::new(2, 3).unwrap(), 1).unwrap();
    for entry in ["=bust@1", "D20", "miss", "S1", "=61/3@1", "T20"] {
        scorer.enter(entry.parse().unwrap()).unwrap();
    }
    let restored = Scorer::restore(scorer.save().as_bytes()).unwrap();
    assert_eq!(
        (restored.names(), restored.state()),
        (scorer.names(), scorer.state())
    );
    assert_eq!(restored.save(), scorer.save());
    let by_first_throw = [1, 0].map(|player| scorer.statistics(player));
    assert_eq!(statistics(&scorer.save()), by_first_throw);

    let later = scorer.save().replace(r#"match":1"#, r#"match":2"#);
    let impossible = scorer.save().replace("=61/3", "=61/1");
    for bad in [
        later,
        impossible,
        scorer.save().repeat(2),
        "{}".to_owned(),
        String::new(),
    ] {
        assert!(Scorer::restore(bad.as_bytes()).is_err(), "{bad}");
    }
}

#[test]
fn a_file_may_mix_starting_scores_if_it_marks_its_legs() {
    let text = "Leg,Darts\n1,T20 T20 T20\n1,T20 T15 D8\n\
        2,T20 T20 T20\n2,T20 T20 T20\n2,T20 T19 D12\n3,T20 S20 S1";
    let [player] = statistics(text)[..] else {
        panic!()
    };
    assert_eq!((player.legs, player.legs_won, player.points), (3, 2, 883));
}

#[test]
fn the_doubles_of_totals_are_known_only_if_the_finish_gives_them() {
    for (last, doubles) in [("4", None), ("0", None), ("", None), ("2", Some(0.5))] {
        let text = format!("Total,Darts at double\n180,\n180,\n101,\n40,{last}");
        let legs = Legs::read(text.as_bytes(), Rules::default());
        let found = legs.ok().map(|legs| legs.players()[0].1.doubles());
        assert_eq!(found, (last != "4").then_some(doubles));
    }
}

#[test]
fn a_log_that_breaks_the_rules_is_refused_at_its_place() {
    check_refused(
        "Player,Total\nAna,60\nBo,179",
        "line 3, column 4: three darts cannot",
    );
    check_refused("180 162 159", "column 9: 159 cannot be finished");
    check_refused("T20 T20\nT20 S1 S5", "line 1, column 5: the turn ends here");
    check_refused("Dart 2,Dart 1\nT20,S1", "in the order of the darts");
    let misspelled = "Player,Total\nAna,180\nBo,1\nAna,180\nBob,1\nAna,141";
    check_refused(misspelled, "did not take turns");
    check_refused("bed,count\nT20,4\nS20,9", "makes the file a tally");
    check_refused(&"T20 S20 S1 S5 S20 ".repeat(40), "do not fit the score");

    // In a plain list, only the later darts show that one dart is wrong.
    let mut bot = [Bot::new(Game::default(), sigma(15.0), 1)];
    let solo = play(&mut bot, Game::default(), 12);
    let mut darts = Vec::from_iter(solo.entries().iter().map(Entry::to_string));
    assert_eq!(statistics(&darts.join(" ")), [solo.statistics(0)]);
    let middle = darts.len() / 2;
    darts.remove(middle + darts[middle..].iter().position(|it| it == "S20").unwrap());
    check_refused(&darts.join(" "), "do not fit the score");
    assert!(Throws::read(darts.join(" ").as_bytes(), Rules::default()).is_err());
}
