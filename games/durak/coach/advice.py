"""Rules of thumb. Each gives a move together with a reason that a child can check against the cards."""

from collections.abc import Sequence

from games.cards import CARDS, Card
from games.coach import Hint
from games.durak.state import PASS, TAKE, cheapness
from games.durak.view import View
from games.text import Text, _


def advise(view: View, legal: Sequence[str]) -> Hint:
    playable = sorted((CARDS[move] for move in legal if move in CARDS), key=lambda card: cheapness(card, view.trump))
    if view.defending:
        return _defend(view, playable)
    return _add(view, playable) if view.attacks else _open(view, playable)


def _open(view: View, playable: list[Card]) -> Hint:
    card = playable[0]
    if card.suit == view.trump:
        return _hint(card, _("You hold only trumps, so attack with the lowest: %(card)s."), "{card} → ?", card=card)
    text = _("Attack with %(card)s, your lowest card that is not a trump. Keep strong cards for defending.")
    return _hint(card, text, "{card} → ?", card=card)


def _add(view: View, playable: list[Card]) -> Hint:
    if not playable:
        return _hint(PASS, _("None of yours fits, so tap “I am done”."), "")
    card = playable[0]
    if card.suit == view.trump:
        return _hint(PASS, _("Tap “I am done”. %(card)s fits, but it is a trump, so keep it."), "{card} ★", card=card)
    other = next(other for other in view.attacks + view.defences if other.rank == card.rank)
    text = _("Add %(card)s, which has the same rank as %(other)s. That is one card less to get rid of.")
    return _hint(card, text, "{card} = {other}", card=card, other=other)


def _defend(view: View, playable: list[Card]) -> Hint:
    other = view.unbeaten[0]
    if not playable:
        return _hint(TAKE, _("You have no winning card, so tap “Take”."), "{other} ↓", other=other)
    card = playable[0]
    if card.suit == view.trump:
        text = _("Only a trump of yours can beat %(other)s. Play the lowest that does: %(card)s.")
    else:
        text = _("Play %(card)s, your lowest card that beats %(other)s. Keep stronger cards for later.")
    return _hint(card, text, "{card} > {other}", card=card, other=other)


def _hint(move: str, text: Text, picture: str, **named: Card) -> Hint:
    symbols = {name: card.symbol for name, card in named.items()}
    return Hint(move, text.fill(**named), picture.format_map(symbols), frozenset(named.values()))
