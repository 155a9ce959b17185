"""What the cards are worth."""

from games.blackjack.state import blackjack, is_soft, least_value, total, values
from games.cards import ACE, JACK, KING, Card, Cards
from games.rule import Case, Finding, rule
from games.text import _, counted


@rule(
    "blackjack.number-value",
    title=_("Number cards"),
    statement=_("The cards from 2 to 10 count as the number they show."),
    example=blackjack("7H 5D", "KS 9C"),
    shown=Case(
        counted("%(cards)s counts as the number it shows.", "%(cards)s count as the numbers they show."), "{pairs}"
    ),
)
def number_value(new: Cards) -> Finding | None:
    numbers = tuple(card for card in new if card.rank < JACK)
    if not numbers:
        return None
    return Finding("shown", cards=numbers, count=len(numbers), pairs=_pairs(numbers))


@rule(
    "blackjack.face-value",
    title=_("Face cards"),
    statement=_("The jack, the queen and the king each count 10."),
    example=blackjack("KH JD", "6S 9C"),
    ten=Case(
        counted(
            "%(cards)s counts 10, because it is a face card.", "%(cards)s count 10 each, because they are face cards."
        ),
        "{pairs}",
    ),
)
def face_value(new: Cards) -> Finding | None:
    faces = tuple(card for card in new if JACK <= card.rank <= KING)
    return Finding("ten", cards=faces, count=len(faces), pairs=_pairs(faces)) if faces else None


@rule(
    "blackjack.ace-value",
    title=_("The ace"),
    statement=_("One ace counts 11 while the total stays at 21 or under. Otherwise an ace counts 1."),
    example=blackjack("AH 6D", "9S 8C", "9C", moves="hit"),
    eleven=Case(_("%(card)s counts 11, because the total, %(total)d, is not over 21."), "{values} = {total}"),
    one=Case(_("%(card)s counts 1, because 11 would take the total over 21."), "{values} = {total}"),
    two_aces=Case(
        _("%(card)s counts 11, but any other ace counts 1. Two elevens would be over 21."), "{values} = {total}"
    ),
    fell=Case(_("%(card)s now counts 1, because 11 would take the total over 21."), "{values} = {total}"),
)
def ace_value(before: Cards, hand: Cards) -> Finding | None:
    aces = [card for card in hand if card.rank == ACE]
    facts = {"values": values(hand), "total": total(hand)}
    if is_soft(before) and not is_soft(hand):
        return Finding("fell", None, card=aces[0], **facts)
    if not aces or aces[-1] in before:
        return None
    if not is_soft(hand):
        return Finding("one", None, card=aces[-1], **facts)
    return Finding("eleven" if len(aces) == 1 else "two_aces", None, card=aces[0], **facts)


def _pairs(cards: Cards) -> tuple[tuple[Card, str, int], ...]:
    return tuple((card, "=", least_value(card)) for card in cards)
