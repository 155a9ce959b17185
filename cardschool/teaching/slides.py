"""Games and lessons as slides for the front of the room: a question for the class, then what happened and why."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from django.utils.safestring import SafeString

from cardschool.i18n import markup
from cardschool.play.board import Board
from games import Record
from games.engine import AnyGame, Moment, Pause, Turn
from games.learning.frame import Frame
from games.learning.lesson import Lesson
from games.learning.place import correction, items
from games.learning.question import AnyQuestion
from games.narrator import ANIMALS, Explanation
from games.scene import Button, Offer
from games.text import Text, _

NOTES_PER_SLIDE = 2  # More could not be read from the back of the room, in two languages.
WHAT_NEXT = _("What happens next, and why?")
WHAT_MAY = _("What may %(name)s do now?")
THE_ANSWER = _("The answer: %(answer)s")


@dataclass(frozen=True)
class Note:
    heading: Text | None
    sentences: tuple[Text, ...]
    picture: str = ""
    rule: str = ""
    refused: bool = False

    @classmethod
    def of_explanation(cls, told: Explanation) -> "Note":
        return cls(told.rule.title, told.sentences, told.picture, told.rule.id, told.refused)

    @classmethod
    def of_frame(cls, frame: Frame, heading: Text | None = None) -> "Note":
        return cls(heading, frame.sentences, frame.picture, next(iter(frame.rules), ""))

    def words(self) -> SafeString:
        return markup.sentences(*self.sentences, links=False)


@dataclass(frozen=True)
class Slide:
    table: Frame
    notes: tuple[Note, ...] = ()
    question: Text | None = None
    offer: Offer | None = None
    moves_before: tuple[str, ...] = ()  # The seat's own, which a move from the offer would follow.
    is_detour: bool = False  # It stands in for an answer, which is still to come.


def of_lesson(lesson: Lesson, rng: Random, tapped: str = "") -> Iterator[Slide]:
    """``tapped`` is the class's answer to the question that it was last asked."""
    for item in items(lesson, rng):
        if isinstance(item, Frame):
            yield Slide(item, (Note.of_frame(item),))
        else:
            yield Slide(item.pose(), question=item.prompt, offer=_offer(item))
            yield _reply(item, tapped if tapped in item.values else item.solution.value)
    learned = [Note(_("What you learned"), (text,)) for text in lesson.learned]
    opening = lesson.steps[0]
    assert isinstance(opening, Frame)
    yield from _spread(opening, learned)


def of_turns(game: AnyGame, turns: Iterable[Turn[Any]], seat: int) -> Iterator[Slide]:
    """The first turn sets the scene. After it, the class is asked before each thing that it could foresee."""
    turns = iter(turns)
    first = next(turns)
    for moment in first.moments if first.move is None else first.moments[-1:]:
        yield from _reveal(game, moment, seat)
    state, own_moves = first.state, list[str]()
    for turn in turns:
        for place, moment in enumerate(turn.moments):
            table = _table(Board.of(game, state, seat))
            if place:
                yield Slide(table, question=WHAT_NEXT)
            elif turn.seat == seat:
                offer = game.offer(game.view(state, seat))
                if len(offer.moves) > 1:
                    yield Slide(table, question=offer.prompt, offer=offer, moves_before=tuple(own_moves))
            elif turn.seat is not None and moment.pause != Pause.ASIDE:
                yield Slide(table, question=WHAT_MAY.fill(name=ANIMALS[turn.seat]))
            yield from _reveal(game, moment, seat)
            state = moment.state
        if turn.seat == seat and turn.move:
            own_moves.append(turn.move)


def of_deal(game: AnyGame, record: Record, chosen: Sequence[str]) -> Iterator[Slide]:
    """The class's ``chosen`` moves, then the hints. Hints never vary, so nothing need be stored."""
    *_earlier, start = game.replay(record)
    seat = start.state.to_act or 0
    return of_turns(game, _played_on(game, start, seat, iter(chosen)), seat)


def _offer(question: AnyQuestion) -> Offer:
    buttons = tuple(Button(choice.value, choice.label) for choice in question.choices if not choice.card)
    return Offer(question.prompt, buttons, tuple(choice.card for choice in question.choices if choice.card))


def _reply(question: AnyQuestion, answer: str) -> Slide:
    if answer in question.right:
        frame = question.reveal(answer)
        return Slide(frame, (Note.of_frame(frame, THE_ANSWER.fill(answer=question.choice(answer).label)),))
    frame = correction(question, answer, next(iter(question.shown_by(answer)), None))
    return Slide(frame, (replace(Note.of_frame(frame, _("Try again")), refused=True),), is_detour=True)


def _played_on(game: AnyGame, turn: Turn[Any], seat: int, chosen: Iterator[str]) -> Iterator[Turn[Any]]:
    yield turn
    while (to_act := turn.state.to_act) is not None:
        move = next(chosen, None) if to_act == seat else None
        move = move or game.coach.hint(game.view(turn.state, to_act), game.legal(turn.state)).move
        turn = game.apply(turn.state, to_act, move)
        yield turn


def _reveal(game: AnyGame, moment: Moment[Any], seat: int) -> Iterator[Slide]:
    board = Board.of(game, moment.state, seat, moment.events)
    return _spread(_table(board), [Note.of_explanation(told) for told in board.explanations])


def _table(board: Board) -> Frame:
    return Frame(board.game.id, board.scene, marked=board.marked)


def _spread(table: Frame, notes: list[Note]) -> Iterator[Slide]:
    for first in range(0, len(notes), NOTES_PER_SLIDE):
        yield Slide(table, tuple(notes[first : first + NOTES_PER_SLIDE]))
