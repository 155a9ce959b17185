"""A game as slides for the front of the room: a question for the class, then what happened and why."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardschool.play.board import Board
from games import Record
from games.engine import AnyGame, Moment, Pause, Turn
from games.narrator import ANIMALS
from games.rule import Event
from games.scene import Offer
from games.text import Text, _

EXPLANATIONS_PER_SLIDE = 2  # More would not be legible from the back of the room in two languages.
WHAT_NEXT = _("What happens next, and why?")
WHAT_MAY = _("What may %(name)s do now?")


@dataclass(frozen=True)
class Slide:
    """Holds a state, so a template gets only its ``board``."""

    game: AnyGame
    state: Any
    seat: int
    events: tuple[Event, ...] = ()
    question: Text | None = None
    offer: Offer | None = None
    moves_before: tuple[str, ...] = ()  # The seat's own, which a choice on this slide follows.

    def board(self) -> Board:
        return Board.of(self.game, self.state, self.seat, self.events)


def of_turns(game: AnyGame, turns: Iterable[Turn[Any]], seat: int) -> Iterator[Slide]:
    """The first turn sets the scene. After it, nothing is revealed before the class has been asked."""
    turns = iter(turns)
    first = next(turns)
    for moment in first.moments if first.move is None else first.moments[-1:]:
        yield from _reveal(game, moment, seat)
    before = Slide(game, first.state, seat)
    for turn in turns:
        for place, moment in enumerate(turn.moments):
            if place:
                yield replace(before, question=WHAT_NEXT)
            elif turn.seat == seat:
                offer = game.offer(game.view(before.state, seat))
                if len(offer.moves) > 1:
                    yield replace(before, question=offer.prompt, offer=offer)
            elif turn.seat is not None and moment.pause != Pause.ASIDE:
                yield replace(before, question=WHAT_MAY.fill(name=ANIMALS[turn.seat]))
            yield from _reveal(game, moment, seat)
            before = replace(before, state=moment.state)
        if turn.seat == seat and turn.move:
            before = replace(before, moves_before=(*before.moves_before, turn.move))


def of_deal(game: AnyGame, record: Record, chosen: Sequence[str]) -> Iterator[Slide]:
    """The class's ``chosen`` moves, then the hints. Hints never vary, so nothing need be stored."""
    *_earlier, start = game.replay(record)
    seat = start.state.to_act or 0
    return of_turns(game, _played_on(game, start, seat, iter(chosen)), seat)


def _played_on(game: AnyGame, turn: Turn[Any], seat: int, chosen: Iterator[str]) -> Iterator[Turn[Any]]:
    yield turn
    while (to_act := turn.state.to_act) is not None:
        move = next(chosen, None) if to_act == seat else None
        move = move or game.coach.hint(game.view(turn.state, to_act), game.legal(turn.state)).move
        turn = game.apply(turn.state, to_act, move)
        yield turn


def _reveal(game: AnyGame, moment: Moment[Any], seat: int) -> Iterator[Slide]:
    for first in range(0, len(moment.events), EXPLANATIONS_PER_SLIDE):
        yield Slide(game, moment.state, seat, moment.events[first : first + EXPLANATIONS_PER_SLIDE])
