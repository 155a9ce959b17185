"""A game as one seat reads it: a step for each stored moment. No request replays a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from cardschool.play.models import Move, Table
from games import RULES, Record
from games.engine import AnyGame, Moment, Pause, Turn
from games.rule import Event
from games.storage import load_events, load_moment, load_state

STEPS_PER_MOVE = 100  # Step 1203 is the fourth moment of move 12.
MOVES_BEHIND = 8
MOVES_AHEAD = 16


@dataclass
class Step:
    game: AnyGame
    number: int
    stored: dict[str, Any]

    @property
    def seq(self) -> int:
        return self.number // STEPS_PER_MOVE

    @property
    def pause(self) -> Pause:
        return Pause(self.stored["pause"])

    @property
    def is_refusal(self) -> bool:
        return any(RULES[event.rule].cases[event.case].refuses for event in self.events)

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return load_events(self.stored)

    @cached_property
    def state(self) -> Any:
        return load_state(self.game, self.stored["state"])


def visible_moves(table: Table, reader: int | None) -> QuerySet[Move]:
    """A refusal names a card that stays in the hand, so only its own seat reads it."""
    moves = Move.objects.filter(table_id=table.pk).order_by("seq")
    if table.company == Table.Company.COMPUTER and not table.origin:
        return moves
    return moves.filter(Q(accepted=True) | Q(seat=reader))


def steps_of(table: Table, rows: Iterable[tuple[int, list[dict[str, Any]]]]) -> list[Step]:
    game = table.rules
    return [
        Step(game, seq * STEPS_PER_MOVE + place, stored)
        for seq, moments in rows
        for place, stored in enumerate(moments)
    ]


def around(table: Table, reader: int | None, step: int, *, to_the_end: bool = False) -> list[Step]:
    """The steps near this one, so that a tap costs the same however long the game is."""
    rows = visible_moves(table, reader).filter(seq__gte=step // STEPS_PER_MOVE - MOVES_BEHIND)
    return steps_of(table, rows.values_list("seq", "moments")[: None if to_the_end else MOVES_BEHIND + MOVES_AHEAD])


def latest(table: Table, reader: int | None) -> list[Step]:
    rows = visible_moves(table, reader).order_by("-seq").values_list("seq", "moments")[:MOVES_BEHIND]
    return steps_of(table, reversed(list(rows)))


def turns(table: Table, reader: int | None) -> dict[int, Turn[Any]]:
    """The whole game, by move number."""
    return {
        move.seq: Turn(_moments(table.rules, move), move.seat, move.move or None, move.accepted)
        for move in visible_moves(table, reader)
    }


def record(table: Table, reader: int | None = None, *, until: int | None = None) -> Record:
    """The game, or its moves up to step ``until``. It names every card, so offer it only when the game is over."""
    moves = visible_moves(table, reader).filter(seq__gt=0)
    if until is not None:
        moves = moves.filter(seq__lte=until // STEPS_PER_MOVE)
    return Record(table.game, table.position, table.options, tuple(moves.values_list("move", flat=True)))


def _moments(game: AnyGame, move: Move) -> tuple[Moment[Any], ...]:
    return tuple(load_moment(game, stored) for stored in move.moments)
