"""Durak for a teacher."""

from collections.abc import Mapping

from games.cards import Suit
from games.durak.rules import attack, bout, defence, opening
from games.durak.state import DECK, SEATS
from games.kit import Kit, plan
from games.kit.editor import Editor, seat_label
from games.kit.mat import Layout, Pick, Zone
from games.kit.plan import Plan, Stage
from games.kit.referee import Referee, Ruling
from games.record import Record
from games.text import Text, _

TRUMP = Pick("trump", opening.trump_suit.title, {suit: Text(suit.symbol) for suit in Suit})
PLAYERS = Pick("seats", _("Players"), {str(seats): Text(str(seats)) for seats in SEATS})
ATTACKING_CARD = _("The attacking card")


class DurakEditor(Editor):
    """The learner is seat 0, and attacks unless the seat before has already played a card."""

    deck = DECK

    @property
    def picks(self) -> tuple[Pick, ...]:
        return (TRUMP, PLAYERS, *super().picks)

    def zones(self, picked: Mapping[str, str]) -> tuple[Zone, ...]:
        return (
            *(Zone(f"hand{seat}", seat_label(seat)) for seat in range(int(picked["seats"]))),
            Zone("attack", ATTACKING_CARD, _("The learner must answer this card. With none, the learner attacks."), 1),
            Zone("stock", _("The stock"), _("It may be empty. Tap the top card first, and a trump last.")),
        )

    def record(self, layout: Layout) -> Record:
        hands = [layout.cards[f"hand{seat}"] for seat in range(int(layout.picked["seats"]))]
        played = layout.cards["attack"]
        hands[-1] += played
        position = {
            "hands": hands,
            "stock": layout.cards["stock"],
            "trump": layout.picked["trump"],
            "attacker": len(hands) - 1 if played else 0,
        }
        return Record(self.game.id, position, layout.options, played)


class DurakReferee(Referee):
    question = _("Does this card beat that one?")
    deck = DECK

    @property
    def picks(self) -> tuple[Pick, ...]:
        return (TRUMP,)

    def zones(self, picked: Mapping[str, str]) -> tuple[Zone, ...]:
        return Zone("attack", ATTACKING_CARD, most=1), Zone("defence", _("The defender's card"), most=1)

    def ruling(self, layout: Layout) -> Ruling | None:
        if not all(layout.cards.values()):
            return None
        event = defence.cover(layout.cards["defence"][0], layout.cards["attack"][0], Suit(layout.picked["trump"]))
        return Ruling(_("The attack is beaten.") if event.case == "beats" else _("The attack is not beaten."), (event,))


PLAN = Plan(
    needs=(plan.PACK_FOR_FOUR, _("Take out every 2, 3, 4 and 5.")),
    skills=(plan.COMPARING, plan.REASONING),
    stages=(
        Stage(
            3, plan.WARM_UP, _("Each learner takes one suit and lays it out from lowest to highest."), (opening.deal,)
        ),
        Stage(
            7,
            plan.SHOW,
            _("Name a trump suit and hold up two cards. The class says whether the second beats the first, and why."),
            (defence.higher_beats, defence.same_suit, defence.trump_beats, defence.higher_trump),
        ),
        Stage(
            6,
            plan.TRY,
            _("Each group plays one bout with every card face up. Stop at each card and ask which rule allows it."),
            (attack.throw_in, defence.take),
        ),
        Stage(11, plan.PLAY, plan.PLAY_ALOUD, (opening.goal, bout.refill)),
        Stage(
            3,
            plan.CHECK,
            _("Say that hearts are trumps, and hold up the ace of spades. Ask how many cards can beat it."),
            answer=_("Nine: every heart, even the 6."),
        ),
    ),
)

KIT = Kit(DurakEditor, DurakReferee, PLAN, legend=_("In these pictures, hearts ♥ are trumps."))
