"""The dealer's turn, which has no choices, and the result."""

from games.blackjack.state import BEST, DEALER_STANDS_ON, State, blackjack, is_soft, total, values
from games.rule import Case, Finding, rule
from games.text import _

DEALER_BEHIND = blackjack("10H 9D", "7S KC", moves="stand")
DEALER_AHEAD = blackjack("10H 5D", "6S KC", "8S", moves="stand")


@rule(
    "blackjack.dealer-reveal",
    title=_("The hidden card"),
    statement=_("After you stand, the dealer turns the hidden card face up."),
    example=DEALER_BEHIND,
    turned=Case(_("Your turn is over, so the dealer turns up %(card)s and has %(total)d."), "{values} = {total}"),
)
def dealer_reveal(state: State) -> Finding:
    return Finding("turned", card=state.dealer[1], total=total(state.dealer), values=values(state.dealer))


@rule(
    "blackjack.dealer-hits",
    title=_("The dealer draws"),
    statement=_("The dealer must draw on 16 or less, even when already ahead of you."),
    example=DEALER_AHEAD,
    low=Case(_("The dealer has %(total)d, under 17, so must draw. The new card: %(card)s."), "{values} = {total} < 17"),
    ahead=Case(
        _("The dealer has %(total)d, under 17, so must draw, even though ahead of you. The new card: %(card)s."),
        "{values} = {total} < 17",
    ),
)
def dealer_hits(state: State) -> Finding | None:
    points = total(state.dealer)
    if points >= DEALER_STANDS_ON:
        return None
    case = "ahead" if points > total(state.player) else "low"
    return Finding(case, total=points, values=values(state.dealer), card=state.next_card)


@rule(
    "blackjack.dealer-stands",
    title=_("The dealer stands"),
    statement=_("The dealer must stand on 17 or more, even when behind you."),
    example=DEALER_BEHIND,
    high=Case(_("The dealer has %(total)d, which is 17 or more, so must stand."), "{values} = {total} ≥ 17"),
    behind=Case(
        _("The dealer has %(total)d, which is 17 or more, so must stand, even though behind you."),
        "{values} = {total} ≥ 17",
    ),
)
def dealer_stands(state: State) -> Finding | None:
    points = total(state.dealer)
    if not DEALER_STANDS_ON <= points <= BEST:
        return None
    return Finding("behind" if points < total(state.player) else "high", total=points, values=values(state.dealer))


@rule(
    "blackjack.soft-17",
    title=_("Soft 17"),
    statement=_("A soft 17 is 17 with an ace counted as 11. The dealer stands on it."),
    note=_("At some tables the dealer draws on soft 17. You can choose that before the game."),
    example=blackjack("10H 8S", "AC 6D", moves="stand"),
    stands=Case(
        _("The dealer's 17 is soft, because an ace counts 11. At this table the dealer stands on it."), "{values} = 17"
    ),
    draws=Case(
        _("The dealer's 17 is soft, because an ace counts 11. At this table the dealer must draw: %(card)s."),
        "{values} = 17 → {card}",
    ),
)
def soft_17(state: State) -> Finding | None:
    if total(state.dealer) != DEALER_STANDS_ON or not is_soft(state.dealer):
        return None
    if state.dealer_hits_soft_17:
        return Finding("draws", values=values(state.dealer), card=state.next_card)
    return Finding("stands", values=values(state.dealer))


@rule(
    "blackjack.dealer-bust",
    title=_("The dealer is bust"),
    statement=_("If the dealer goes over 21, you win."),
    example=DEALER_AHEAD,
    over=Case(_("The dealer's %(total)d is over 21. The dealer is bust, so you win!"), "{values} = {total} > 21"),
)
def dealer_bust(state: State) -> Finding | None:
    points = total(state.dealer)
    return Finding("over", total=points, values=values(state.dealer)) if points > BEST else None


@rule(
    "blackjack.higher-total",
    title=_("The higher total"),
    statement=_("If nobody is bust, the higher total wins."),
    example=DEALER_BEHIND,
    player=Case(
        _("You have %(yours)d and the dealer has %(dealers)d. Your total is higher, so you win!"), "{yours} > {dealers}"
    ),
    dealer=Case(
        _("You have %(yours)d and the dealer has %(dealers)d. The dealer's total is higher, so the dealer wins."),
        "{yours} < {dealers}",
    ),
)
def higher_total(state: State) -> Finding | None:
    yours, dealers = total(state.player), total(state.dealer)
    return (
        None if yours == dealers else Finding("player" if yours > dealers else "dealer", yours=yours, dealers=dealers)
    )


@rule(
    "blackjack.tie",
    title=_("A tie"),
    statement=_("If the totals are equal, or both sides have a natural, it is a tie."),
    example=blackjack("10H 8D", "8S KC", moves="stand"),
    equal=Case(_("You and the dealer both have %(total)d, so it is a tie."), "{total} = {total}"),
)
def tie(state: State) -> Finding | None:
    points = total(state.player)
    return Finding("equal", total=points) if points == total(state.dealer) else None
