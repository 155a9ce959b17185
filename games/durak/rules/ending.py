"""Who is out, and how the game ends."""

from games.durak.position import durak
from games.durak.state import State
from games.rule import Case, Finding, rule
from games.text import _, counted

STALL_BOUTS = 30

THREE_CARDS_GO_ROUND = ["6S", "8D", "7C", "8D", "7C", "6S", "7C", "6S", "8D"] * 4
ENDLESS_TAKING = ", ".join(f"{card}, take, pass, pass" for card in THREE_CARDS_GO_ROUND[:STALL_BOUTS])
LAST_CARD = durak("7S", "9S QC", moves="7S, 9S")


@rule(
    "durak.out",
    title=_("Going out"),
    statement=_("A player with no cards after the drawing is out, and wins. An empty hand before then means nothing."),
    example=LAST_CARD,
    won=Case(
        _("%(name)s has no cards and the stock is empty. So this player is out, and wins."),
        "▮ 0 ★",
        you=_("You have no cards and the stock is empty. So you are out, and you win!"),
    ),
)
def out(state: State, seat: int) -> Finding | None:
    return Finding("won", seat) if not state.hands[seat] and any(state.hands) else None


@rule(
    "durak.loser",
    title=_("The last player"),
    statement=_("The last player still holding cards loses."),
    note=_("“Durak” is Russian for “fool”. Here nobody is called that."),
    example=LAST_CARD,
    last=Case(
        counted(
            "%(name)s still holds %(count)d card when everyone else is out, so loses this game.",
            "%(name)s still holds %(count)d cards when everyone else is out, so loses this game.",
        ),
        "▮ {count} > 0",
        you=counted(
            "You still hold %(count)d card when everyone else is out, so you lose this game.",
            "You still hold %(count)d cards when everyone else is out, so you lose this game.",
        ),
    ),
)
def loser(state: State) -> Finding | None:
    if len(state.playing) != 1:
        return None
    seat = state.playing[0]
    return Finding("last", seat, count=len(state.hands[seat]))


@rule(
    "durak.draw",
    title=_("A tie"),
    statement=_("If the last players run out of cards in the same bout, they tie."),
    example=durak("7S", "9S", moves="7S, 9S"),
    together=Case(_("The last %(seats)d players ran out of cards in the same bout, so they tie."), "▮ 0 = ▮ 0"),
)
def draw(state: State) -> Finding | None:
    return None if any(state.hands) else Finding("together", seats=len(state.playing))


@rule(
    "durak.stall",
    title=_("A game that is stuck"),
    statement=_("After 30 bouts in a row with no card discarded or drawn, the players still holding cards tie."),
    example=durak("6S 9S 10S", "7C JC QC", "8D KD AD", moves=ENDLESS_TAKING),
    stuck=Case(
        _("No card was discarded or drawn in %(bouts)d bouts. So the players still holding cards tie."), "↻ {bouts}"
    ),
)
def stall(state: State) -> Finding | None:
    return Finding("stuck", bouts=STALL_BOUTS) if state.idle_bouts >= STALL_BOUTS else None
