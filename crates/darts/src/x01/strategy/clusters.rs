//! Groups an opponent's scores by how dangerous they are, with the leader algorithm. See Hartigan,
//! "Clustering Algorithms" (1975).
//!
//! A player's best aims depend on the opponent's score only through how soon the opponent will
//! finish. So the aims that are best against one score are almost the best against a similar score.
//! The loss is of the second order, because the chance to win is flat near the best aim.
//!
//! The scores are visited from the lowest up. A score joins the nearest *leader* if one is near
//! enough. Otherwise the score becomes a leader itself.

use super::candidates::Scope;
use super::coach::Coach;
use super::outcomes::MOST_SCORED;

/// In the distance between two scores, this is the weight of the logarithm of the expected turns.
/// The chance to finish in the next turn has the weight 1.
const TURNS_WEIGHT: f64 = 0.25;

/// Returns the leader of each score that `opponent` has solved, indexed by score. A leader is never
/// above its followers, and is less than `radius` from them.
pub(super) fn leaders(opponent: &Coach, radius: f64) -> Vec<u32> {
    let lowest = opponent.player.game.rules().lowest_score();
    let mut leader_of = Vec::from_iter(0..lowest);
    let mut leaders: Vec<(u32, [f64; 2])> = Vec::new();
    for score in lowest..=opponent.values.highest_score() {
        let own = danger(opponent, score);
        let distances = (leaders.iter())
            .map(|&(leader, other)| (leader, libm::hypot(own[0] - other[0], own[1] - other[1])));
        match distances.min_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((leader, distance)) if distance < radius => leader_of.push(leader),
            _ => {
                leaders.push((score, own));
                leader_of.push(score);
            }
        }
    }
    leader_of
}

fn danger(opponent: &Coach, score: u32) -> [f64; 2] {
    let finish_chance = if score as usize <= MOST_SCORED {
        let turn = opponent.turn(score, Scope::Candidates);
        opponent.player.outcome(&turn, &[]).finish_chance
    } else {
        0.0
    };
    let turns = -opponent.values.stay_value(score);
    [finish_chance, TURNS_WEIGHT * libm::log(turns)]
}
