//! What a scoring app needs to play a leg: a score sheet, and a computer opponent.

use parlor_darts::Bed;
use serde::Serialize;

use super::options::{GameOptions, PlayerOptions, ScoreOptions};
use super::wording;
use crate::request::{Request, Value};
use crate::{Error, Result};

/// A dart's bed, or `None` for `miss` or 0.
pub(super) type Landing = Option<Bed>;

impl Value for Landing {
    const TYPESCRIPT: &str = "string";

    fn parse(text: &str) -> Result<Self, String> {
        let is_miss = text == "0" || text.eq_ignore_ascii_case(&wording::bed(None));
        (!is_miss).then(|| Bed::parse(text)).transpose()
    }
}

/// The darts of a leg, the number of players, and the rules for scoring them.
#[derive(Debug, Request)]
pub struct LegOptions {
    /// The bed of each dart, or `miss`
    #[option(positional)]
    darts: Vec<Landing>,

    /// How many players take turns
    #[option(default = "1")]
    players: u32,

    #[option(flatten)]
    game: GameOptions,
}

/// A leg so far. Players are numbered from 0.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leg {
    /// Each player's score.
    scores: Vec<u32>,
    /// Every turn in which at least one dart was thrown, in order.
    turns: Vec<Turn>,
    /// The player who throws next, or the winner if the leg is over.
    player: usize,
    /// How many darts `player` still has in this turn, or 0 if the leg is over.
    darts: u32,
    /// The score of `player` at the start of the turn.
    turn_start: u32,
    /// How many darts count towards each player's average. A bust counts as three.
    darts_counted: Vec<u32>,
    /// Each player's three-dart average, or null before their first dart.
    averages: Vec<Option<f64>>,
}

/// One player's darts in one turn.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct Turn {
    /// Whose turn it is.
    player: usize,
    /// The bed that each dart hit, or `miss`. The list is empty if the turn was entered as a total.
    darts: Vec<String>,
    /// How much the darts took off the score.
    points: u32,
    /// The player's score after this turn.
    left: u32,
    /// Whether the last dart was a bust.
    bust: bool,
    /// How many darts scored nothing because the player had not yet hit the bed that starts their
    /// scoring (for example, a double in a double-in game).
    unopened: u32,
}

impl Turn {
    pub(super) fn all(leg: &parlor_darts::Leg) -> Vec<Self> {
        Vec::from_iter(leg.turns().iter().map(|turn| Self {
            player: turn.player,
            darts: turn.darts.iter().copied().map(wording::bed).collect(),
            points: turn.points,
            left: turn.left,
            bust: turn.is_bust,
            unopened: turn.unopened,
        }))
    }
}

/// Computes the scores and turns of a leg from the list of thrown darts.
pub fn score_leg(options: &LegOptions) -> Result<Leg> {
    let mut leg = parlor_darts::Leg::new(options.game.game()?, options.players)?;
    for (number, &bed) in (1..).zip(&options.darts) {
        let too_late = |_| Error::refused(format!("dart {number} comes after the end of the leg"));
        leg.throw(bed).map_err(too_late)?;
    }
    let turns = Turn::all(&leg);
    let (darts, turn_start) = match leg.position() {
        Some(position) => (position.darts(), position.turn_start()),
        None => (0, turns.last().map_or(0, |finish| finish.points)),
    };
    let players = (0..leg.scores().len()).map(|player| leg.statistics(player));
    Ok(Leg {
        scores: leg.scores().to_vec(),
        turns,
        player: leg.player(),
        darts,
        turn_start,
        darts_counted: players.clone().map(|player| player.darts).collect(),
        averages: players.map(|player| player.average()).collect(),
    })
}

/// A computer opponent's skill and game.
#[derive(Debug, Request)]
pub struct BotOptions {
    /// The same seed gives the same darts
    #[option(default = "0")]
    seed: u64,

    #[option(flatten)]
    player: PlayerOptions,
}

/// A computer opponent.
#[derive(Debug)]
pub struct Bot(parlor_darts::Bot);

/// One turn of a computer opponent.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BotTurn {
    darts: Vec<Dart>,
    /// The score after the turn, which is 0 if it ended the leg.
    left: u32,
    /// Whether the last dart was a bust.
    bust: bool,
}

/// Where a dart landed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Dart {
    /// Millimetres to the right of the centre.
    x: f64,
    /// Millimetres above the centre.
    y: f64,
    /// Its bed, or `miss`.
    bed: String,
}

impl Bot {
    /// Creates a computer opponent with the given skill, and computes its strategy.
    pub fn new(options: &BotOptions) -> Result<Self> {
        let game = options.player.game.game()?;
        let skill = options.player.skill.required(game.rules())?;
        Ok(Self(parlor_darts::Bot::new(game, skill, options.seed)))
    }

    /// Plays one turn of up to three darts, starting from the score in `options`.
    pub fn play_turn(&mut self, options: &ScoreOptions) -> Result<BotTurn> {
        let visit = self.0.play_turn(options.score)?;
        let darts = visit.darts.iter().map(|dart| Dart {
            x: dart.x,
            y: dart.y,
            bed: wording::bed(dart.bed()),
        });
        Ok(BotTurn {
            darts: darts.collect(),
            left: visit.left,
            bust: visit.is_bust,
        })
    }
}
