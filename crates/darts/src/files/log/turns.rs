//! Adds one record to a replay, and checks that the records form turns.

use std::collections::BTreeMap;

use super::dart::Dart;
use super::evidence::chance_if_aimed;
use super::record::{Place, Record, Thrown};
use super::records::Log;
use super::replay::{HELP, Replay, Step};
use super::scores;
use crate::files::source::Issue;
use crate::{Game, ScoredTurn, Total};

impl<'a, 'l> Replay<'a, 'l> {
    /// Adds `record` to the unfinished `leg`, or else begins another leg with it. `later` is the
    /// rest of the record's section.
    pub(super) fn add(
        &mut self,
        log: &Log<'a>,
        leg: &mut Vec<ScoredTurn>,
        record: &'l Record<'a>,
        later: &'l [Record<'a>],
        game: Game,
    ) -> Result<(), Issue<'a>> {
        let (game, player) = (record.game.unwrap_or(game), record.player);
        let fault = |message: String| Issue::new(record.word, message).with_help(HELP);
        let is_dart = matches!(record.thrown, Thrown::Dart { .. });
        let is_continued = |turn: &mut ScoredTurn| match record.place {
            _ if turn.player != player || !is_dart => false,
            Place::Unknown => turn.position().is_some(),
            place => place == Place::Later,
        };
        let mut turn = match leg.pop_if(is_continued) {
            Some(turn) => turn,
            None => {
                self.end_turn(log, leg)?;
                let previous = leg.iter().rfind(|turn| turn.player == player);
                ScoredTurn::new(player, previous.map_or(game.start(), |turn| turn.left))
            }
        };
        let (score, mut landing, before) = (turn.left, None, turn.at_double.unwrap_or(0));
        match (record.thrown, turn.position()) {
            (Thrown::Total(total), _) => {
                // An app that does not ask for the darts at a double writes 0 even for a finish.
                let is_unknown = total.points == Some(score) && total.at_double == Some(0);
                let at_double = total.at_double.filter(|_| !is_unknown);
                let scored = (total.score(game, player, score))
                    .or_else(|_| Total { at_double, ..total }.score(game, player, score));
                turn = scored.map_err(|error| fault(error.to_string()))?;
            }
            (Thrown::Dart { scored, .. }, Some(position)) => {
                landing = scores::best_landing(scored, game, position);
                if let Some(bust) = scores::bust_instead_of_finish(scored, game, position) {
                    let mut busted = [leg.clone(), vec![turn.clone()]].concat();
                    busted[leg.len()].throw(game, bust);
                    let odds = [bust, landing].map(|it| chance_if_aimed(game, score, it));
                    if scores::leg_goes_on(log, game, busted, later, odds[0] / odds[1]) {
                        landing = bust;
                    }
                }
                turn.throw(game, landing);
            }
            // Some apps record the darts after a bust, or fill the last turn of a leg with misses.
            (Thrown::Dart { scored, .. }, None) => {
                let is_spare = turn.is_bust || turn.left == 0 && scored == Dart::MISS;
                leg.push(turn);
                let too_late = || fault("this dart comes after the end of its turn".to_owned());
                return is_spare.then_some(()).ok_or_else(too_late);
            }
        }
        self.steps.push(Step {
            record,
            game,
            score,
            left: turn.left,
            at_double: turn.at_double.map(|darts| darts - before),
            landing,
        });
        let is_won = turn.left == 0;
        leg.push(turn);
        if is_won && !have_equal_turns(leg) {
            let message = "the players of this leg did not take turns; look for a missing row, or a name that is spelled in two ways";
            return Err(Issue::new(record.word, message));
        }
        Ok(())
    }

    /// Checks that the last turn of `leg` is over. If that turn won the leg, empties `leg`.
    fn end_turn(&mut self, log: &Log<'a>, leg: &mut Vec<ScoredTurn>) -> Result<(), Issue<'a>> {
        let (Some(turn), Some(step)) = (leg.last_mut(), self.steps.last()) else {
            return Ok(());
        };
        while turn.position().is_some() {
            if !log.omits_misses {
                let left = turn.left;
                let message = format!("the turn ends here, but the player has {left} and a dart");
                return Err(Issue::new(step.record.word, message).with_help(HELP));
            }
            turn.throw(step.game, None);
        }
        if turn.left == 0 {
            self.legs.push(std::mem::take(leg));
        }
        Ok(())
    }
}

/// Returns whether no player has two turns more than another.
fn have_equal_turns(leg: &[ScoredTurn]) -> bool {
    let mut turns = BTreeMap::<usize, usize>::new();
    for turn in leg {
        *turns.entry(turn.player).or_default() += 1;
    }
    turns.values().max().copied() <= turns.values().min().map(|fewest| fewest + 1)
}
