//! Reads the JSON of scoring apps, and the matches that Parlor saved.
//!
//! | App | Its JSON |
//! |---|---|
//! | Autodarts | A match has `games` (legs), which have `turns`, which have `throws`. A board's state has the `throws` that are in the board. |
//! | kcapp | A leg has `visits` (turns), each with `first_dart`, `second_dart` and `third_dart`. |
//! | Scolia | Each line is a message. The message `THROW_DETECTED` has a dart in its `payload`. |
//!
//! The reader follows only the members that it knows. So it never takes a suggested checkout, or
//! any other list of beds, for darts that were thrown.

use std::collections::BTreeMap;

use super::coordinates;
use super::dart::Dart;
use super::record::{Place, Thrown};
use super::records::Log;
use super::seen::{KCAPP_DARTS, Seen, dart, kcapp_darts, required_dart};
use crate::files::json::{self, Node};
use crate::files::saved;
use crate::files::source::Issue;
use crate::{DARTS_IN_A_TURN, Entry, Game};

/// The members that may hold legs, turns or darts. Only the first that an object has is read.
const CONTAINERS: [&str; 7] = [
    "games", "turns", "visits", "legs", "matches", "items", "data",
];

pub(super) fn read<'a>(text: &'a str, log: &mut Log<'a>) -> Result<(), Issue<'a>> {
    let mut reader = Reader {
        log,
        names: BTreeMap::new(),
        in_board: Vec::new(),
        doubtful: None,
    };
    json::for_each(text, |node| reader.visit(node))?;
    reader.take_out()?;
    let doubtful = reader.doubtful;
    match doubtful {
        Some(issue) if log.is_empty() => Err(issue),
        None if log.is_empty() && log.is_saved_match => Err(Issue::new(
            text.trim_start(),
            "no dart has been thrown in this match",
        )),
        None if log.is_empty() => {
            let message = "expected darts, but this JSON has none in a known layout";
            let help = "the known layouts are those of Autodarts, kcapp and Scolia; or export CSV";
            Err(Issue::new(text.trim_start(), message).with_help(help))
        }
        _ => {
            log.warnings.extend(doubtful);
            Ok(())
        }
    }
}

struct Reader<'a, 'l> {
    log: &'l mut Log<'a>,
    /// The name for each player's id.
    names: BTreeMap<String, String>,
    /// The darts that are in the board, and may still be corrected. They are not in the log yet.
    in_board: Vec<Seen<'a>>,
    /// The first thing that was left out.
    doubtful: Option<Issue<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn visit(&mut self, node: Node<'a, '_>) -> Result<(), Issue<'a>> {
        if node.is_list() {
            return node.items().try_for_each(|item| self.visit(item));
        }
        if node.get(saved::MARK).is_some() {
            return self.read_saved_match(node);
        }
        if let Some(kind) = node.get("type")
            && self.read_scolia_message(kind, node.get("payload"))?
        {
            return Ok(());
        }
        if node.get("gameScores").is_some() && node.get("games").is_none() {
            self.doubt(
                node,
                "this is a live state of a match, which lacks the earlier turns",
            );
            return Ok(());
        }
        if let Some(variant) = node.get("variant")
            && !variant
                .scalar()
                .is_some_and(|it| it.eq_ignore_ascii_case("x01"))
        {
            self.doubt(
                variant,
                "games other than x01, such as this one, are not read",
            );
            return Ok(());
        }
        self.read_context(node)?;
        let list = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| node.get(name).filter(|it| it.is_list()))
        };
        if let Some(darts) = list(&["throws", "darts"]) {
            let darts: Vec<_> = darts.items().map(required_dart).collect::<Result<_, _>>()?;
            if node.first_of(&["numThrows", "status"]).is_some() {
                return self.read_board(darts);
            }
            return self.add_list(&darts);
        }
        if node.get(KCAPP_DARTS[0]).is_some() {
            return self.add_list(&kcapp_darts(node)?);
        }
        if let Some(dart) = dart(node)? {
            return self.add(dart, Place::Unknown);
        }
        if list(&["turns", "visits"]).is_some() {
            self.log.begin_section(None);
        }
        let inner = list(&CONTAINERS).or(node.get("data"));
        inner.map_or(Ok(()), |inner| self.visit(inner))
    }

    /// Reads what an object says about the darts in it: the players, the leg and the game.
    fn read_context(&mut self, node: Node<'a, '_>) -> Result<(), Issue<'a>> {
        for player in node.get("players").into_iter().flat_map(Node::items) {
            let [id, name] = ["id", "name"].map(|key| Some(player.get(key)?.scalar()?.to_owned()));
            self.names.extend(id.zip(name));
        }
        if let Some(player) = node.first_of(&["playerId", "player_id", "player"])
            && let Some(id) = player.scalar()
        {
            let name = self.names.get(id).map_or(id, String::as_str);
            self.log.set_player(&[name], player.text())?;
        }
        if let Some(id) = node.get("leg_id").and_then(Node::scalar) {
            self.log.begin_section(Some(id));
        }
        let (settings, mut rules) = (node.get("settings").unwrap_or(node), self.log.rules);
        let Some(start) = settings.first_of(&["baseScore", "starting_score"]) else {
            return Ok(());
        };
        if let Some(rule) = settings.get("inMode") {
            rules = rules.with_in(rule.parse()?);
        }
        if let Some(rule) = settings.get("outMode") {
            rules = rules.with_out(rule.parse()?);
        }
        if let Some(bull) = settings.get("bullMode") {
            rules = rules.with_fat_bull(bull.scalar() == Some("50/50"));
        }
        let game = Game::new(start.whole_number()?, rules);
        self.log.game = Some(game.map_err(|error| start.issue(error))?);
        Ok(())
    }

    fn read_saved_match(&mut self, node: Node<'a, '_>) -> Result<(), Issue<'a>> {
        let log = &mut *self.log;
        log.is_saved_match = true;
        log.begin_section(None);
        let read = saved::read(node, |scorer, entry, word| {
            let player = scorer.leg().player();
            log.set_player(&[&scorer.names()[player]], word)?;
            log.game = Some(scorer.games()[player]);
            let thrown = match entry {
                Entry::Dart(bed) => bed.map_or(Dart::MISS, Dart::Hit).into(),
                Entry::Total(total) => Thrown::Total(total),
            };
            log.add(thrown, word, Place::Unknown)
        });
        read.map(drop)
    }

    /// Reads a message of the type `kind`. Returns false if it is not one that affects the darts.
    fn read_scolia_message(
        &mut self,
        kind: Node<'a, '_>,
        payload: Option<Node<'a, '_>>,
    ) -> Result<bool, Issue<'a>> {
        match kind.scalar() {
            Some("THROW_DETECTED") => self.in_board.push(required_dart(payload.unwrap_or(kind))?),
            Some("TAKEOUT_FINISHED") if !payload.is_some_and(|it| it.has_flag("falseTakeout")) => {
                self.log.omits_misses = true;
                self.take_out()?;
            }
            Some("DELETE_THROW") => {
                let index = payload.and_then(|it| it.get("throwIndex")?.whole_number().ok());
                let darts = self.in_board.len();
                let is_in_turn =
                    |&index: &usize| index < darts && darts <= DARTS_IN_A_TURN as usize;
                let index = index
                    .map(|it| it as usize)
                    .filter(is_in_turn)
                    .ok_or_else(|| {
                        (kind.issue("this message does not show which dart was deleted"))
                            .with_help("delete this line, and the line of that dart")
                    })?;
                self.in_board.remove(index);
            }
            Some("THROW_CORRECTED") => {
                let help = "put the right `sector` in the line of that dart, and delete this line";
                let issue =
                    kind.issue("a dart was corrected, but this message does not give its bed");
                return Err(issue.with_help(help));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Reads a state of an Autodarts board. Each state repeats the earlier darts of its turn.
    fn read_board(&mut self, darts: Vec<Seen<'a>>) -> Result<(), Issue<'a>> {
        // A state of the same turn keeps the earlier darts, unless the player has corrected one.
        let is_same = |(old, new): &(&Seen<'_>, &Seen<'_>)| {
            old.point == new.point && (old.scored == new.scored || old.point.is_some())
        };
        let kept = self.in_board.iter().zip(&darts).filter(is_same);
        let has_same_point = kept.clone().any(|(old, _)| old.point.is_some());
        if !has_same_point && kept.count() < self.in_board.len() {
            self.take_out()?;
        }
        self.in_board = darts;
        Ok(())
    }

    fn take_out(&mut self) -> Result<(), Issue<'a>> {
        let darts = std::mem::take(&mut self.in_board);
        self.add_list(&darts)
    }

    fn add_list(&mut self, darts: &[Seen<'a>]) -> Result<(), Issue<'a>> {
        let is_turn = darts.len() <= DARTS_IN_A_TURN as usize;
        self.log.omits_misses |= darts.iter().any(|dart| dart.point.is_some());
        let mut darts = darts.iter().enumerate();
        darts.try_for_each(|(index, &dart)| {
            self.add(dart, Place::in_list(index, is_turn || index == 0))
        })
    }

    fn add(&mut self, dart: Seen<'a>, place: Place) -> Result<(), Issue<'a>> {
        // Scolia also calls a dart in the board's surround a bounce-out. Its point shows a real miss.
        let scored = if dart.is_bounce_out {
            Dart::MISS
        } else {
            dart.scored
        };
        let measured = (!dart.is_bounce_out).then_some(scored);
        let thrown = match dart.point {
            Some(point) => coordinates::reconcile(scored, point, self.log.rules),
            None => Thrown::Dart { scored, measured },
        };
        self.log.add(thrown, dart.text, place)
    }

    fn doubt(&mut self, node: Node<'a, '_>, message: &str) {
        self.doubtful.get_or_insert_with(|| node.issue(message));
    }
}
