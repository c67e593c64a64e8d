"""Generated from `crates/report` by `python/generate`. Do not edit."""

# ruff: noqa
# fmt: off

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypeAlias, TypedDict

from .._report import Report


class AdviseOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts are still to be thrown in the turn, from 1 to 3. Default: 3."]
    turn_start: Annotated[float | None, "The score at the start of this turn, which a bust goes back to. By default it is the score that is left."]
    opponent: Annotated[float | None, "Play to win the leg, against an opponent who has this score left."]
    time_limit: Annotated[float | None, "Give up if the game against the opponent is not solved after this many seconds."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]
    opponent_match_average: Annotated[float | None, "The opponent's three-dart average over whole legs."]
    opponent_scoring_average: Annotated[float | None, "The opponent's three-dart average when they only try to score."]
    opponent_sigma: Annotated[float | None, "The opponent's σ."]
    opponent_sigma_along: Annotated[float | None, "The opponent's σ along a ring."]
    opponent_sigma_across: Annotated[float | None, "The opponent's σ across a ring."]
    opponent_doubles: Annotated[float | None, "The percentage of the opponent's darts at a double that end the leg."]
    opponent_sigma_doubles: Annotated[float | None, "The opponent's σ for darts at a double."]


class AimOptions(TypedDict, total=False):
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    sigma_x: Annotated[float | None, "Your σ from side to side, if your darts scatter in the same ellipse wherever you aim."]
    sigma_y: Annotated[float | None, "Your σ up and down."]
    correlation: Annotated[float | None, "The tilt of that ellipse, between -1 and 1. It is positive if your high darts also go to the right. Default: 0."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]


class BoardOptions(TypedDict, total=False):
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]


class BotOptions(TypedDict, total=False):
    seed: Annotated[float | int | str | None, "The same seed gives the same darts. Default: 0."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class ChartOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts are still to be thrown in the turn, from 1 to 3. Default: 3."]
    goal: Annotated[Literal["leg", "turn"] | None, "What makes a route the best. Default: leg."]
    prefer: Annotated[str | Sequence[str] | None, "Choose a route that finishes on one of these beds, such as D16, whenever there is one."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class CheckoutOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts are still to be thrown in the turn, from 1 to 3. Default: 3."]
    turn_start: Annotated[float | None, "The score at the start of this turn, which a bust goes back to. By default it is the score that is left."]
    goal: Annotated[Literal["leg", "turn"] | None, "What makes a route the best. Default: leg."]
    prefer: Annotated[str | Sequence[str] | None, "Choose a route that finishes on one of these beds, such as D16, whenever there is one."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class ConversionOptions(TypedDict, total=False):
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]


class CountOptions(TypedDict, total=False):
    below: Annotated[float | None, "Count the checkouts of all scores below this one."]
    darts: Annotated[float | None, "The most darts that a checkout may have. Default: 3."]
    ordered: Annotated[bool | None, "Treat different orders of the darts before the last one as different checkouts."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]


class FitOptions(TypedDict, total=False):
    target: Annotated[str | Sequence[float] | None, "What practice darts were aimed at, if the file does not say: a bed, or X,Y in millimetres from the centre. By default it is the bed that explains the darts best."]
    ellipse: Annotated[bool | None, "Also fit an ellipse, with one σ along the ring and another across it."]
    player: Annotated[str | None, "Use only this player's darts. The name may also be an id."]
    column: Annotated[str | Sequence[str] | None, "Say what a column holds, as NAME=ROLE. NAME is its name or its position. ROLE is darts, number, ring, points, target, count, x, y, player, leg, turn, start, total, thrown, bust, attempts, hits or skip."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on, if the file does not say. By default it is 501, 301 or 701, whichever fits the darts."]


class GradeOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts are still to be thrown in the turn, from 1 to 3. Default: 3."]
    goal: Annotated[Literal["leg", "turn"] | None, "What makes a route the best. Default: leg."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class HandicapOptions(TypedDict, total=False):
    legs: Annotated[float | None, "How many legs win the match, or win a set. By default it is 1, or 3 if there are sets."]
    sets: Annotated[float | None, "How many sets win the match."]
    every_leg: Annotated[bool | None, "Play exactly the given number of legs, as many leagues do. An even number can end in a draw."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class LegOptions(TypedDict, total=False):
    players: Annotated[float | None, "How many players take turns. Default: 1."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class ListOptions(TypedDict, total=False):
    darts: Annotated[float | None, "The most darts that a checkout may have. Default: 3."]
    ordered: Annotated[bool | None, "Treat different orders of the darts before the last one as different checkouts."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]


class LogOptions(TypedDict, total=False):
    player: Annotated[str | None, "Use only this player's darts. The name may also be an id."]
    column: Annotated[str | Sequence[str] | None, "Say what a column holds, as NAME=ROLE. NAME is its name or its position. ROLE is darts, number, ring, points, target, count, x, y, player, leg, turn, start, total, thrown, bust, attempts, hits or skip."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on, if the file does not say. By default it is 501, 301 or 701, whichever fits the darts."]


class OddsOptions(TypedDict, total=False):
    legs: Annotated[float | None, "How many legs win the match, or win a set. By default it is 1, or 3 if there are sets."]
    sets: Annotated[float | None, "How many sets win the match."]
    every_leg: Annotated[bool | None, "Play exactly the given number of legs, as many leagues do. An even number can end in a draw."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]
    opponent_start: Annotated[float | None, "The score that the opponent starts each leg on, if one of you has a handicap. By default it is the same as yours."]
    opponent_match_average: Annotated[float | None, "The opponent's three-dart average over whole legs."]
    opponent_scoring_average: Annotated[float | None, "The opponent's three-dart average when they only try to score."]
    opponent_sigma: Annotated[float | None, "The opponent's σ."]
    opponent_sigma_along: Annotated[float | None, "The opponent's σ along a ring."]
    opponent_sigma_across: Annotated[float | None, "The opponent's σ across a ring."]
    opponent_doubles: Annotated[float | None, "The percentage of the opponent's darts at a double that end the leg."]
    opponent_sigma_doubles: Annotated[float | None, "The opponent's σ for darts at a double."]
    score: Annotated[float | None, "The score that you have left. By default, a new leg is about to begin."]
    opponent_score: Annotated[float | None, "The score that the opponent has left."]
    opponent_to_throw: Annotated[bool | None, "The opponent throws the next dart. By default you do."]
    darts: Annotated[float | None, "How many darts the thrower still has in this turn, from 1 to 3. By default it is 3."]
    turn_start: Annotated[float | None, "The thrower's score at the start of this turn, which a bust goes back to. By default it is the score that they have left."]
    won: Annotated[float | None, "How many legs you have won. With sets, count only the current set. Default: 0."]
    opponent_won: Annotated[float | None, "How many legs the opponent has won. Default: 0."]
    sets_won: Annotated[float | None, "How many sets you have won. Default: 0."]
    opponent_sets_won: Annotated[float | None, "How many sets the opponent has won. Default: 0."]
    opponent_first: Annotated[bool | None, "The opponent throws first in the first leg of the match. By default you do."]


class PairingOptions(TypedDict, total=False):
    legs: Annotated[float | None, "How many legs win the match, or win a set. By default it is 1, or 3 if there are sets."]
    sets: Annotated[float | None, "How many sets win the match."]
    every_leg: Annotated[bool | None, "Play exactly the given number of legs, as many leagues do. An even number can end in a draw."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]
    opponent_start: Annotated[float | None, "The score that the opponent starts each leg on, if one of you has a handicap. By default it is the same as yours."]
    opponent_match_average: Annotated[float | None, "The opponent's three-dart average over whole legs."]
    opponent_scoring_average: Annotated[float | None, "The opponent's three-dart average when they only try to score."]
    opponent_sigma: Annotated[float | None, "The opponent's σ."]
    opponent_sigma_along: Annotated[float | None, "The opponent's σ along a ring."]
    opponent_sigma_across: Annotated[float | None, "The opponent's σ across a ring."]
    opponent_doubles: Annotated[float | None, "The percentage of the opponent's darts at a double that end the leg."]
    opponent_sigma_doubles: Annotated[float | None, "The opponent's σ for darts at a double."]


class PositionOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts are still to be thrown in the turn, from 1 to 3. Default: 3."]
    turn_start: Annotated[float | None, "The score at the start of this turn, which a bust goes back to. By default it is the score that is left."]


class RouteOptions(TypedDict, total=False):
    goal: Annotated[Literal["leg", "turn"] | None, "What makes a route the best. Default: leg."]
    prefer: Annotated[str | Sequence[str] | None, "Choose a route that finishes on one of these beds, such as D16, whenever there is one."]
    match_average: Annotated[float | None, "Your three-dart average over whole legs, as apps and leagues show it."]
    scoring_average: Annotated[float | None, "Your three-dart average when you only try to score. An app's \"first nine\" average is close to it."]
    sigma: Annotated[float | None, "Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner."]
    sigma_along: Annotated[float | None, "Your σ along a ring of the board, if your darts scatter in an ellipse."]
    sigma_across: Annotated[float | None, "Your σ across a ring, which is towards and away from the bull."]
    doubles: Annotated[float | None, "The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles."]
    sigma_doubles: Annotated[float | None, "Your σ for the darts that you throw at a double, if it differs from your σ for scoring."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]


class ScorerOptions(TypedDict, total=False):
    legs: Annotated[float | None, "How many legs win the match, or win a set. By default it is 1, or 3 if there are sets."]
    sets: Annotated[float | None, "How many sets win the match."]
    every_leg: Annotated[bool | None, "Play exactly the given number of legs, as many leagues do. An even number can end in a draw."]
    in_: Annotated[Literal["straight", "double", "master"] | None, "What a player must hit before their darts start to score. Default: straight."]
    out: Annotated[Literal["straight", "double", "master"] | None, "What the last dart of a leg must hit. Default: double."]
    fat_bull: Annotated[bool | None, "Count both rings of the bull as one bed, a double that scores 50."]
    start: Annotated[float | None, "The score that each leg starts on. A player who still has this score must first hit what the \"in\" rule requires. Default: 501."]
    starts: Annotated[float | Sequence[float] | None, "A starting score for each player, for a match with a handicap."]
    first: Annotated[float | None, "The player who throws first, counted from 0. Default: 0."]
    entries: Annotated[str | Sequence[str] | None, "The darts and totals so far, such as `T20`, `miss`, `=60`, `=bust` or `=40/2@1` (with two darts, one of them at a double)."]


class StateOptions(TypedDict, total=False):
    score: Annotated[float | None, "The score that you have left. By default, a new leg is about to begin."]
    opponent_score: Annotated[float | None, "The score that the opponent has left."]
    opponent_to_throw: Annotated[bool | None, "The opponent throws the next dart. By default you do."]
    darts: Annotated[float | None, "How many darts the thrower still has in this turn, from 1 to 3. By default it is 3."]
    turn_start: Annotated[float | None, "The thrower's score at the start of this turn, which a bust goes back to. By default it is the score that they have left."]
    won: Annotated[float | None, "How many legs you have won. With sets, count only the current set. Default: 0."]
    opponent_won: Annotated[float | None, "How many legs the opponent has won. Default: 0."]
    sets_won: Annotated[float | None, "How many sets you have won. Default: 0."]
    opponent_sets_won: Annotated[float | None, "How many sets the opponent has won. Default: 0."]
    opponent_first: Annotated[bool | None, "The opponent throws first in the first leg of the match. By default you do."]


class TotalOptions(TypedDict, total=False):
    darts: Annotated[float | None, "How many darts were thrown, if the turn ends the leg. By default it is 3."]
    at_double: Annotated[float | None, "How many darts were thrown at a double. Without it, the share of doubles may be unknown."]


Player: TypeAlias = Literal["you", "opponent"]


class AdviceReport(Report):
    """Where to aim the next dart, and what to expect of it."""

    x: float
    """Millimetres to the right of the centre."""
    y: float
    """Millimetres above the centre."""
    bed: str
    """The bed under the aim, or `miss` for off the board."""
    intended_bed: str | None
    """The bed that the dart is meant to hit. It is None if the dart is meant to bust or to miss."""
    leaves: int
    """The score that is left if the dart does what it is meant to."""
    instruction: str
    """What to tell the player."""
    expected_turns: float
    """How many turns the leg will take on average, including this one."""
    win_probability: float | None
    """The chance to win the leg. It is present only if there is an opponent."""
    words: str
    """The exact aim, in words."""
    intent: str
    """What the dart is meant to do: `score`, `open`, `finish`, `bust` or `miss`."""
    finish_chance: float
    """The chance that this dart ends the leg."""
    bust_chance: float
    """The chance that this dart is a bust."""
    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""


class AfterMiss(Report):
    """A miss, and what to do after it."""

    bed: str
    """The bed that the dart hits, or `miss` if it lands off the board."""
    chance: float
    """The chance that the dart lands in `bed`."""
    busts: bool
    """Whether a dart in `bed` is a bust."""
    leaves: int
    """The score that is left."""
    then: Alternative | None
    """The best route for the remaining darts, if any route finishes."""


class AimReport(Report):
    """The aim that scores most."""

    x: float
    """Millimetres to the right of the centre."""
    y: float
    """Millimetres above the centre."""
    bed: str
    """The bed under the aim, or `miss` for off the board."""
    intended_bed: str | None
    """The bed that the dart is meant to hit, which may be next to the aim."""
    instruction: str
    """What to tell the player."""
    expected: float
    """The average points of one dart."""
    gain_over_t20: float
    """How many more points that is than for a dart aimed at the middle of T20."""
    words: str
    """The exact aim, in words."""
    sigma_x: float
    """The σ from side to side, in millimetres."""
    sigma_y: float
    """The σ up and down, in millimetres."""


class Alternative(Report):
    """Another route."""

    route: list[str]
    """The beds to aim at, in order."""
    chance: float
    """The chance to finish in this turn."""
    expected_turns: float | None
    """How many turns the leg will take on average, including this one."""


class BotTurn(Report):
    """One turn of a computer opponent."""

    darts: list[Dart]
    left: int
    """The score after the turn, which is 0 if it ended the leg."""
    bust: bool
    """Whether the last dart was a bust."""


class Chances(Report):
    """Your chances from one state of a match."""

    win_probability: float
    """Your chance to win the match."""
    leg_probability: float
    """Your chance to win the current leg."""
    draw_probability: float | None
    """The chance of a draw. It is None unless every leg is played."""


class ChartEntry(Report):
    """One route of a chart."""

    line: int
    """Its line in the file."""
    score: int
    """The score that it is for."""
    route: list[str]
    """The beds to aim at, in order."""
    best: list[str] | None
    """The best route for `score`, or None if no route can finish that score."""


class CheckoutReport(Report):
    """The best beds to aim at from a score: to finish now, or else to prepare for the next turn."""

    route: list[str]
    """The beds to aim at, in order."""
    finishes: bool
    """Whether the route ends the leg. If not, it is a set-up for the next turn."""
    chance: float
    """The chance to finish in this turn."""
    expected_turns: float | None
    """How many turns the leg will take on average, including this one."""
    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""
    runners_up: list[Alternative]
    """The next best routes. Each one starts with a different bed than `route` does."""
    likeliest_miss: AfterMiss | None
    """Where the first dart most often lands when it misses, and what to throw then."""
    unpreferred: Alternative | None
    """The best route when the option `prefer` is ignored. None if that is the same as `route`."""
    leaves: int | None
    """If `route` does not finish the leg, the score that is left after it."""


class CountReport(Report):
    """A number of checkouts."""

    count: int | str
    """A number, or a string of digits if it is above 2 to the 53rd power."""


class Dart(Report):
    """Where a dart landed."""

    x: float
    """Millimetres to the right of the centre."""
    y: float
    """Millimetres above the centre."""
    bed: str
    """Its bed, or `miss`."""


class FinishedLeg(Report):
    """A leg that has ended."""

    winner: int
    darts: int
    """The winner's darts in this leg. A bust counts as three."""
    average: float
    """The winner's three-dart average in this leg."""
    turns: list[Turn]


class FitReport(Report):
    """A player's skill, estimated from the darts that they threw."""

    sigma: float
    """The likeliest σ, in millimetres. For whole legs, it is the σ of the darts that try to score."""
    low: float
    """The low end of the 95% confidence interval for σ."""
    high: float
    """The high end of that interval."""
    bounded: bool
    """Whether the data gives both a lower and an upper bound for σ."""
    darts: int
    """How many darts the skill was measured from. In whole legs, set-up darts are left out."""
    legs: int | None
    """How many legs the player threw in. None if the file does not hold whole legs."""
    average: float | None
    """The average points per three darts, when the player only tries to score. None if all the darts were thrown at doubles."""
    match_average: float | None
    """The average points per three darts over whole legs, including the darts that finish."""
    match_average_low: float | None
    """The low end of the 95% confidence interval for the match average, from whole legs."""
    match_average_high: float | None
    """The high end of that interval."""
    doubles: float | None
    """The share of the darts at a double that hit, from 0 to 1. None unless the file has whole legs or a tally of doubles."""
    doubles_low: float | None
    """The low end of the 95% confidence interval for `doubles`."""
    doubles_high: float | None
    """The high end of that interval."""
    sigma_doubles: float | None
    """The σ of the darts at a double."""
    darts_at_double: int | None
    """How many darts were thrown at a double."""
    centred: bool
    """Whether the darts are centred on their targets."""
    assumed_target: str | None
    """The target that Parlor guessed from the darts. None if the file or an option gave the target."""
    log_likelihood: float | None
    """The mean log-likelihood per dart, under the fitted ellipse if any, or else under the circle. None for totals, and for a tally of doubles."""
    sigma_along: float | None
    """The σ along a ring, if an ellipse was fitted."""
    sigma_across: float | None
    """The σ across a ring, if an ellipse was fitted."""


class GradeReport(Report):
    """The result of checking a chart: wrong routes, missing scores, and how good the other routes are."""

    valid: bool
    """Whether every route in the chart finishes its score."""
    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""
    leg: LegTurns | None
    """The expected number of turns in a whole leg, with this chart and with the best play."""
    wrong: list[WrongRoute]
    """The routes that do not finish their score."""
    missing: list[int]
    """The scores that can be finished but have no route in the chart."""
    sound: list[SoundRoute]
    """The routes that finish their score."""


class HandicapReport(Report):
    """The fair starting scores for every pair of players."""

    starts: dict[str, dict[str, int | None]]
    """`starts[a][b]` is the score on which `a` starts against `b`. It is None if no head start makes their match fair."""
    players: list[RosterPlayer]
    """The players, in the order of the roster."""


class HeadStart(Report):
    """A lower starting score for one player."""

    player: Player
    """The player who gets the head start."""
    start: int
    """The score that they start on."""
    points: int
    """The usual starting score minus `start`. It is 0 if the match is already fair."""
    win_probability: float
    """Your chance to win the match with this head start, if a coin toss decides who throws first."""


class HeatImage(Report):
    """A heat map as a square image, centred on the middle of the board."""

    side: int
    """The width and the height, in pixels."""
    radius: float
    """The distance from the centre to an edge, in millimetres."""
    worst: float
    """The value of the darkest colour."""
    best: float
    """The value of the brightest colour."""


class Improvement(Report):
    """A player's figures after practice."""

    legs_gained: float
    """How many more legs of every 100 the player wins, against an opponent who has their old skill."""
    match_average: float
    """The new match average."""
    doubles: float
    """The new share of doubles, from 0 to 1."""


class Leg(Report):
    """A leg so far. Players are numbered from 0."""

    scores: list[int]
    """Each player's score."""
    turns: list[Turn]
    """Every turn in which at least one dart was thrown, in order."""
    player: int
    """The player who throws next, or the winner if the leg is over."""
    darts: int
    """How many darts `player` still has in this turn, or 0 if the leg is over."""
    turn_start: int
    """The score of `player` at the start of the turn."""
    darts_counted: list[int]
    """How many darts count towards each player's average. A bust counts as three."""
    averages: list[float | None]
    """Each player's three-dart average, or None before their first dart."""


class LegTurns(Report):
    """The expected turns of a whole leg."""

    start: int
    """The score that the leg starts on."""
    chart_turns: float
    """The expected turns if the player follows the graded chart."""
    our_turns: float
    """The expected turns if the player follows Parlor's chart."""
    best_turns: float
    """The expected turns if the player aims every dart at the best bed."""
    loss_turns: float
    """`chart_turns` minus `best_turns`."""


class ListReport(Report):
    """The checkouts of a score."""

    routes: list[list[str]]
    """Each route's beds, with the shortest routes first."""


class OddsReport(Report):
    """Your chances against an opponent."""

    win_probability: float
    """Your chance to win the match."""
    leg_probability: float
    """Your chance to win the current leg."""
    draw_probability: float | None
    """The chance of a draw. It is None unless every leg is played."""
    win_probability_by_coin: float
    """Your chance to win a whole match, if a coin decides who throws first. A draw counts as half a win."""
    leg_throwing_first: float
    """Your chance to win a leg in which you throw first."""
    leg_throwing_second: float
    """Your chance to win a leg in which you throw second."""
    legs: int
    """The number of legs that win the match or a set, or that are played if every leg is played."""
    sets: int | None
    """The number of sets needed to win the match, or None if the match has no sets."""
    scorelines: list[Scoreline]
    """Every result, likeliest first."""
    head_start: HeadStart | None
    """The head start that makes the match fair. None if no head start gives both players at least a 45% chance to win."""
    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""
    opponent: Sigmas


class PlayerStatistics(Report):
    """One player's statistics. A bust scores nothing and counts as three darts."""

    name: str
    legs: int
    """The legs in which the player threw."""
    legs_won: int
    """The legs that the player won, in all sets."""
    darts: int
    """The darts that count towards the average."""
    average: float | None
    """The three-dart average, or None before the first dart."""
    first_nine: float | None
    """The three-dart average of each leg's first three turns."""
    doubles: float | None
    """The share of the darts at a double that ended a leg, from 0 to 1. None if there were none, or if their number is not known."""
    darts_at_double: int | None
    """The darts at a double. None if a total that needs this number does not give it."""
    doubles_hit: int | None
    """How many of those darts ended a leg."""
    turns_100: int
    """The turns of 100 to 139 points."""
    turns_140: int
    """The turns of 140 to 179 points."""
    turns_180: int
    """The turns of 180 points."""
    highest_finish: int | None
    """The highest score that the player finished in one turn."""
    fewest_darts: int | None
    """The fewest darts in a leg that the player won."""


class PracticeReport(Report):
    """What the player gains if their darts scatter 10% less, when scoring or at doubles."""

    best: Literal["scoring", "doubles"]
    """The one that gains more legs."""
    scoring: Improvement
    """The result of better scoring."""
    doubles: Improvement
    """The result of better doubles."""


class RosterPlayer(Report):
    """One player of a roster."""

    name: str
    average: float
    """The match average in the roster."""
    doubles: float | None
    """The share of doubles in the roster, from 0 to 1, or None if the roster gives none."""


class Scoreline(Report):
    """One result of a match, in legs or in sets."""

    won: int
    """The number of legs or sets that you win."""
    lost: int
    """The number of legs or sets that your opponent wins."""
    chance: float
    """The chance of this result."""


class ScorerPosition(Report):
    """The state of a match of two players, with the names of the options of `LiveOdds.at`."""

    score: int
    opponent_score: int
    darts: int
    turn_start: int
    won: int
    opponent_won: int
    sets_won: int
    opponent_sets_won: int
    opponent_to_throw: bool
    opponent_first: bool


class ScorerState(Report):
    """A match so far. Players are numbered from 0."""

    players: list[PlayerStatistics]
    """Each player's name and statistics."""
    scores: list[int]
    """Each player's score in this leg."""
    legs: list[int]
    """The legs that each player has won in this set."""
    sets: list[int]
    """The sets that each player has won. A match without sets is one set."""
    player: int
    """The player who throws next, or the winner of the last leg if the match is over."""
    darts: int
    """How many darts `player` still has in this turn, or 0 if the match is over."""
    turn_start: int
    """The score of `player` at the start of the turn, or 0 if the match is over."""
    turns: list[Turn]
    """The turns of this leg, in order."""
    last_leg: FinishedLeg | None
    """The latest leg that has ended, or None if none has."""
    over: bool
    """Whether the match has ended."""
    winner: int | None
    """The winner of the match. None before the end, and after a draw."""
    position: ScorerPosition | None
    """The argument for `LiveOdds.at`, where \"you\" are player 0. None if the match is over, or does not have exactly two players."""


class Sigmas(Report):
    """The scatter of the player's darts that the calculation used, in millimetres."""

    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""


class SkillReport(Report):
    """A player's skill, as scatter (σ) and as averages. The averages are for a game of 501 that must end on a double."""

    sigma: float
    """The standard deviation of the darts around their aim."""
    sigma_along: float | None
    """The σ along a ring, or None if the darts scatter in a circle."""
    sigma_across: float | None
    """The σ across a ring, or None if the darts scatter in a circle."""
    sigma_doubles: float | None
    """The σ of the darts at a double. It is None if they too scatter in the ellipse."""
    scoring_average: float
    """The average points per three darts, when the player only tries to score."""
    match_average: float
    """The average points of three darts over whole legs."""
    doubles: float
    """The share of the darts at a double that end the leg, from 0 to 1."""
    darts_per_leg: float
    """How many darts a leg takes, on average."""
    practice: PracticeReport | None
    """What to practise. It is None unless the player has a separate skill at doubles."""


class SoundRoute(Report):
    """A route that finishes its score."""

    line: int
    """Its line in the file."""
    score: int
    """The score that it is for."""
    route: list[str]
    """The beds to aim at, in order."""
    best: list[str] | None
    """The best route for `score`, or None if no route can finish that score."""
    loss: float
    """The best route's chance to finish in this turn, minus this route's chance."""
    loss_turns: float | None
    """How many more turns this route needs than Parlor's route, on average."""


class StatsReport(Report):
    """The statistics of every player."""

    players: list[PlayerStatistics]
    """The players, in the order in which they first appear."""


class TotalChoice(Report):
    """One possible way to complete a total. It can be passed on as the options of that total."""

    darts: int | None
    """How many darts were thrown. It is left out unless the turn ends the leg."""
    at_double: int | None
    """How many darts were thrown at a double. It is left out if there can have been none."""


class Turn(Report):
    """One player's darts in one turn."""

    player: int
    """Whose turn it is."""
    darts: list[str]
    """The bed that each dart hit, or `miss`. The list is empty if the turn was entered as a total."""
    points: int
    """How much the darts took off the score."""
    left: int
    """The player's score after this turn."""
    bust: bool
    """Whether the last dart was a bust."""
    unopened: int
    """How many darts scored nothing because the player had not yet hit the bed that starts their scoring (for example, a double in a double-in game)."""


class WrongRoute(Report):
    """A route that does not finish its score."""

    line: int
    """Its line in the file."""
    score: int
    """The score that it is for."""
    route: list[str]
    """The beds to aim at, in order."""
    best: list[str] | None
    """The best route for `score`, or None if no route can finish that score."""
    fault: str
    """Why it does not finish."""
