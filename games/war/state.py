"""A War table, and how its cards move."""

from dataclasses import dataclass, replace

from games.cards import Cards, cards
from games.engine import Outcome
from games.record import Record

YOU, RIVAL = 0, 1
FLIP = "flip"
WAR_CARDS = 4


@dataclass(frozen=True)
class State:
    piles: tuple[Cards, Cards]
    laid: tuple[Cards, Cards] = ((), ())  # After a win these stay in sight, though already in the winner's pile.
    face_up: Cards = ()
    wars: int = 0
    collected: bool = False
    flips: int = 0
    repeats_at: int | None = None
    to_act: int | None = YOU
    outcome: Outcome | None = None

    @property
    def seats(self) -> int:
        return 2

    @property
    def fighting(self) -> Cards:
        return self.laid[YOU][-1], self.laid[RIVAL][-1]

    @property
    def winner(self) -> int | None:
        yours, theirs = self.fighting
        return None if yours.rank == theirs.rank else YOU if yours.rank > theirs.rank else RIVAL


def war(yours: str, theirs: str, *, flips: int = 0) -> Record:
    """A record in short: ``war("KH 2C", "9S 3D", flips=1)``."""
    return Record("war", {"piles": [cards(yours), cards(theirs)]}, moves=(FLIP,) * flips)


def lay(state: State) -> State:
    count = WAR_CARDS if state.wars else 1
    (yours, theirs), laid = state.piles, state.laid if state.wars else ((), ())
    laid = (laid[YOU] + yours[:count], laid[RIVAL] + theirs[:count])
    face_up = (*(state.face_up if state.wars else ()), laid[YOU][-1], laid[RIVAL][-1])
    piles = (yours[count:], theirs[count:])
    return replace(state, piles=piles, laid=laid, face_up=face_up, collected=False, flips=state.flips + 1)


def settle(state: State) -> State:
    if state.winner is None:
        return replace(state, wars=state.wars + 1)
    (yours, theirs), (your_cards, their_cards) = state.piles, state.laid
    if state.winner == YOU:
        yours += your_cards + their_cards
    else:
        theirs += their_cards + your_cards
    return replace(state, piles=(yours, theirs), wars=0, collected=True)


def first_repeat(state: State) -> int | None:
    """The flip that brings both piles back to an earlier order, if one does.

    War has no choices, so this is known at the deal, and no state has to carry a history that grows with the game.
    """
    orders = {state.piles}
    while any(state.piles) if state.wars else all(state.piles):
        state = settle(lay(state))
        if state.collected:
            if state.piles in orders:
                return state.flips
            orders.add(state.piles)
    return None
