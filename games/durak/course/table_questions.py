"""Predictions about a Durak table: how it starts, and what follows a bout."""

from dataclasses import replace
from functools import cached_property

from games.cards import Suit
from games.durak.course.move_questions import DurakQuestion
from games.durak.course.understanding import GAME, Understanding
from games.durak.rules import opening
from games.durak.state import PASS, TAKE, State
from games.engine import Moment, Result
from games.learning.frame import LEARNER, Frame, fired
from games.learning.question import RIVAL, YOU, Choice, Reckoning
from games.text import SUIT_NAMES, Text, _

PLAYERS = (YOU, RIVAL)
NOBODY = Choice("nobody", _("Nobody"))


class WhichTrumps(DurakQuestion, kind="durak.which-trumps"):
    wordy = True
    prompt = _("Which suit is trumps in this game?")
    hint = _("Look at the card that lies face up under the stock.")

    def pose(self) -> Frame:
        frame = super().pose()
        return replace(frame, scene=replace(frame.scene, badge=None))

    def offer(self) -> tuple[Choice, ...]:
        return tuple(Choice(suit.value, SUIT_NAMES[suit]) for suit in Suit)

    def reckon(self, mind: Understanding) -> Reckoning:
        return str(self.state.trump)

    def reveal(self, answer: str) -> Frame:
        return self.table(self.state).telling(opening.trump_suit(self.state))


class WhoStarts(DurakQuestion, kind="durak.who-starts"):
    """The subject is the rival's only trump."""

    @property
    def prompt(self) -> Text:
        return _("%(name)s has one trump: %(card)s. Who attacks first?").fill(name=RIVAL.label, card=self.card)

    def pose(self) -> Frame:
        frame = super().pose()
        rivals = tuple(replace(rival, role=None) for rival in frame.scene.rivals)
        return replace(frame, scene=replace(frame.scene, rivals=rivals, role=None))

    def offer(self) -> tuple[Choice, ...]:
        return PLAYERS

    def reckon(self, mind: Understanding) -> Reckoning:
        return PLAYERS[self.state.attacker].value

    def reveal(self, answer: str) -> Frame:
        trumps = sorted(
            (card for card in (*self.hand, self.card) if card.suit == self.state.trump), key=lambda c: c.rank
        )
        picture = " < ".join(card.symbol for card in trumps)
        return self.table(self.state, *trumps).telling(*fired(self.moments[-1], self.rule), picture=picture)


class MostAttacks(DurakQuestion, kind="durak.most-attacks"):
    @property
    def held(self) -> int:
        return len(self.state.hands[self.state.defender])

    @property
    def prompt(self) -> Text:
        asked = _("Cards in the defender's hand: %(count)d. What is the most attack cards that this bout may hold?")
        return asked.fill(count=self.held)

    def offer(self) -> tuple[Choice, ...]:
        return self.numbers(least=1, also=self.held)

    def reckon(self, mind: Understanding) -> Reckoning:
        return int(self.state.limit)

    def reveal(self, answer: str) -> Frame:
        if self.held > self.state.limit:
            says = _("Six attack cards is the most, however many cards the defender holds.")
        else:
            says = _("The defender needs one card for each attack card. So the limit is %(count)d.")
        frame = self.table(self.state).telling(
            says.fill(count=self.held), picture=f"▮ {self.held} → {self.state.limit}"
        )
        return replace(frame, rules=("durak.attack-limit",))


class BoutQuestion(DurakQuestion):
    """Asked while the cards still lie on the table. The bout then ends with no more cards played."""

    @cached_property
    def state(self) -> State:
        states: list[State] = [moment.state for moment in self.moments]
        return [state for state in states if state.attacks][-1]

    @cached_property
    def ending(self) -> Moment[State]:
        moment = self.moments[-1]
        while (state := moment.state).attacks:
            moment = GAME.apply(state, state.to_act, TAKE if state.to_act == state.defender else PASS).moments[-1]
        return moment

    @property
    def end(self) -> State:
        return self.ending.state

    def ended(self, *rule_ids: str) -> Frame:
        """The first of these rules that fired."""
        return self.table(self.end).telling(fired(self.ending, *rule_ids)[0])


class HowManyPickedUp(BoutQuestion, kind="durak.how-many-picked-up"):
    prompt = _("You take. How many cards do you pick up?")

    def offer(self) -> tuple[Choice, ...]:
        return self.numbers(least=1)

    def reckon(self, mind: Understanding) -> Reckoning:
        return len(mind.picked_up(self.state, self.end))

    def reveal(self, answer: str) -> Frame:
        return self.ended("durak.take")


class WhereCardsGo(BoutQuestion, kind="durak.where-cards-go"):
    prompt = _("The bout ends now. Who gets the cards on the table?")

    def offer(self) -> tuple[Choice, ...]:
        return (*PLAYERS, NOBODY)

    def reckon(self, mind: Understanding) -> Reckoning:
        holders = (seat for seat, hand in enumerate(self.end.hands) if self.state.attacks[0] in hand)
        return next((PLAYERS[seat] for seat in holders), NOBODY).value

    def reveal(self, answer: str) -> Frame:
        return self.ended("durak.discard", "durak.take")


class WhoAttacksNext(BoutQuestion, kind="durak.who-attacks-next"):
    @property
    def prompt(self) -> Text:
        if self.state.taking:
            return _("The defender takes these cards. Who attacks next?")
        return _("Every attack is beaten, and the bout ends. Who attacks next?")

    def offer(self) -> tuple[Choice, ...]:
        return PLAYERS

    def reckon(self, mind: Understanding) -> Reckoning:
        return PLAYERS[mind.next_attacker(self.state, self.end)].value

    def reveal(self, answer: str) -> Frame:
        return self.ended("durak.lose-turn", "durak.defender-attacks")


class HowManyDrawn(BoutQuestion, kind="durak.how-many-drawn"):
    prompt = _("The bout ends now. How many cards do you draw from the stock?")

    def offer(self) -> tuple[Choice, ...]:
        return self.numbers()

    def reckon(self, mind: Understanding) -> Reckoning:
        return len(mind.drawn(LEARNER, self.state, self.end))

    def reveal(self, answer: str) -> Frame:
        drawn = self.sound.drawn(LEARNER, self.state, self.end)
        picture = f"▮ {len(self.hand)} + {len(drawn)} = {len(self.end.hands[LEARNER])}"
        return self.table(self.end, *drawn).telling(*fired(self.ending, "durak.refill"), picture=picture)


class WhoDrawsTrump(BoutQuestion, kind="durak.who-draws-trump"):
    @property
    def prompt(self) -> Text:
        return _("The bout ends, and the players draw. Who gets %(card)s now?").fill(card=self.state.stock[-1])

    def pose(self) -> Frame:
        return self.table(self.state, self.state.stock[-1]).telling(self.prompt)

    def offer(self) -> tuple[Choice, ...]:
        return (*PLAYERS, NOBODY)

    def reckon(self, mind: Understanding) -> Reckoning:
        seats = (seat for seat in range(2) if self.state.stock[-1] in mind.drawn(seat, self.state, self.end))
        return next((PLAYERS[seat] for seat in seats), NOBODY).value

    def reveal(self, answer: str) -> Frame:
        if not self.end.stock:
            return self.ended("durak.last-trump")
        return self.table(self.end).telling(_("The stock has enough other cards, so the face-up trump stays for now."))


class HaveYouWon(BoutQuestion, kind="durak.have-you-won"):
    prompt = _("You have played your last card. Have you won?")

    def reckon(self, mind: Understanding) -> Reckoning:
        return mind.has_won(self.state, self.end)

    def reveal(self, answer: str) -> Frame:
        if LEARNER in self.end.out:
            return self.ended("durak.out")
        not_yet = _("The stock still had cards, so you draw and play on.")
        return self.table(self.end, *self.end.hands[LEARNER]).telling(not_yet)


class WhoLoses(BoutQuestion, kind="durak.who-loses"):
    prompt = _("The stock is empty, and the bout ends. Who loses?")

    def offer(self) -> tuple[Choice, ...]:
        return (*PLAYERS, NOBODY)

    def reckon(self, mind: Understanding) -> Reckoning:
        losers = (seat for seat, result in enumerate(self.end.outcome or ()) if result == Result.LOSS)
        return next((PLAYERS[seat] for seat in losers), NOBODY).value

    def reveal(self, answer: str) -> Frame:
        return self.ended("durak.loser", "durak.draw")
