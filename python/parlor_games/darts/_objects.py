"""The objects that keep a solved game or a match between calls."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack

from .. import _native
from .._call import NO_OPTIONS, Input, call, documented, file
from .._pickle import Picklable
from . import _types as t
from ._heat import HeatMap

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class _Solved(Picklable):
    """An object whose pickle holds its options, so that loading it solves the game again."""

    def __init__(self, options: Any) -> None:
        self._call = call(options)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={text}" for name, text in self._call[0].items())
        return f"<{type(self).__name__} for {options}>"

    def _state(self) -> Any:
        return self._call[0]

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        return cls(**state)


class Strategy(_Solved):
    """One player's strategy for one game. The first call solves the game, so later calls are quick."""

    @documented
    def __init__(self, **options: Unpack[t.RouteOptions]) -> None:
        """Make a strategy for a skill. The game is double-out 501, unless the options give another."""
        super().__init__(options)
        self._strategy = _native.Strategy(self._call)

    @documented
    def advise(self, score: int, **position: Unpack[t.PositionOptions]) -> t.AdviceReport:
        """Say where to aim now, to end the leg soonest."""
        return t.AdviceReport._parse(self._strategy.advise(call(position, score=score)))

    @documented
    def checkout(self, score: int, **position: Unpack[t.PositionOptions]) -> t.CheckoutReport:
        """Find the best darts to finish `score` or, if that is impossible, to prepare the next turn."""
        return t.CheckoutReport._parse(self._strategy.checkout(call(position, score=score)))

    @documented
    def heat_map(self, score: int, **position: Unpack[t.PositionOptions]) -> HeatMap:
        """For each point, compute the expected turns to finish if the next dart aims there."""
        return HeatMap._from_native(*self._strategy.heat_map(call(position, score=score)))

    def expected_turns(self) -> "NDArray[np.float64]":
        """Return the expected turns to finish, indexed by the score. It is NaN for a score that no player can have."""
        import numpy as np

        return np.array(self._strategy.expected_turns(NO_OPTIONS), np.float64)


class Bot(_Solved):
    """A computer opponent. It aims where `advise` would, and throws with a given skill."""

    @documented
    def __init__(self, **options: Unpack[t.BotOptions]) -> None:
        """Solve the game for a player of the given skill."""
        super().__init__(options)
        self._bot = _native.Bot(self._call)
        self._scores: list[int] = []

    def play_turn(self, score: int) -> t.BotTurn:
        """Play one turn of up to three darts. `score` is the bot's remaining score."""
        turn = t.BotTurn._parse(self._bot.play_turn(call({}, score=score)))
        self._scores.append(int(score))
        return turn

    def _state(self) -> Any:
        return super()._state(), self._scores

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        options, scores = state
        bot = cls(**options)
        # Playing the same turns again brings the random numbers to the same place.
        for score in scores:
            bot.play_turn(score)
        return bot


class LiveOdds(_Solved):
    """The odds between two players. Make it once for a match, and ask it after every dart."""

    @documented
    def __init__(self, **options: Unpack[t.PairingOptions]) -> None:
        """Solve the match for you and an opponent."""
        super().__init__(options)
        self._odds = _native.LiveOdds(self._call)

    @documented
    def at(self, **state: Unpack[t.StateOptions]) -> t.Chances:
        """Give your chances to win the leg and the match. By default, the match has not begun."""
        return t.Chances._parse(self._odds.at(call(state)))


class Scorer(Picklable):
    """The score sheet of a match: legs and sets, darts or totals, undo, and statistics."""

    @documented
    def __init__(self, names: Sequence[str], **options: Unpack[t.ScorerOptions]) -> None:
        """Start a match between the players with these `names`. By default it is one leg of double-out 501."""
        self._scorer = _native.Scorer(names, call(options))

    @classmethod
    def restore(cls, saved: Input) -> Self:
        """Continue a match from the text that `save` returned, in this or any earlier release."""
        scorer = cls.__new__(cls)
        scorer._scorer = _native.Scorer.restore(file("match", saved))
        return scorer

    def save(self) -> str:
        """Return the match as one line of JSON. `stats` and `fit` read one or more such lines."""
        return self._scorer.save()

    def dart(self, bed: str) -> None:
        """Score the next dart, such as `"T20"` or `"miss"`."""
        self._scorer.dart(call({}, bed=bed))

    @documented
    def total(self, points: int | Literal["bust"], **options: Unpack[t.TotalOptions]) -> None:
        """Score a whole turn. If no darts can make this total, raise an error and change nothing."""
        self._scorer.total(call(options, points=points))

    def choices(self, points: int | Literal["bust"]) -> list[t.TotalChoice]:
        """List the possible options for `total`. Ask the player only if there are several."""
        return [t.TotalChoice(choice) for choice in json.loads(self._scorer.choices(call({}, points=points)))]

    def undo(self) -> bool:
        """Take back the last dart or total, even if it ended a leg. Return False if there is none."""
        return self._scorer.undo()

    @property
    def state(self) -> t.ScorerState:
        """The scores, the turns and the statistics."""
        return t.ScorerState._parse(self._scorer.state())

    def _state(self) -> Any:
        return self.save()

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        return cls.restore(state)
