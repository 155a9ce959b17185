"""The game terms. Each language's word for a term, and the forms that it takes, live in its catalogue."""

import re
from dataclasses import dataclass
from functools import cache

from games.text import Text, Translations, _, in_context

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")


@dataclass(frozen=True, eq=False)
class Term:
    """``forms`` lists the term's spellings, with ``*`` for any letters. ``unless`` marks other senses of the English."""

    id: str
    word: Text
    forms: Text
    meaning: Text
    picture: str
    game: str | None = None
    coined: bool = False  # No speaker is known to use the isiZulu word in this sense.
    unless: str | None = None

    def pattern(self, translations: Translations) -> re.Pattern[str]:
        return _pattern(self.forms.phrase(translations))

    def is_in(self, english: str) -> bool:
        words = PLACEHOLDER.sub("…", english)
        if self.unless:
            words = re.sub(self.unless, "", words, flags=re.I)
        return bool(_pattern(self.forms.message).search(words))


@cache
def _pattern(forms: str) -> re.Pattern[str]:
    spellings = [
        r"\w*".join(map(re.escape, re.split(r"\*+", form.strip()))) for form in forms.split(",") if form.strip()
    ]
    return re.compile(rf"\b(?:{'|'.join(spellings)})\b", re.I)


@cache
def terms_in(*messages: str) -> tuple[Term, ...]:
    """The terms that English messages use, least familiar first."""
    return tuple(term for term in TERMS.values() if any(map(term.is_in, messages)))


TERMS = {
    term.id: term
    for term in (
        Term(
            "trump",
            in_context("game term", "trump"),
            in_context("spellings", "trump, trumps"),
            _("A card of the game's strongest suit. It beats any card of another suit."),
            "6♥ > A♠",
            game="durak",
            coined=True,
        ),
        Term(
            "transfer",
            in_context("game term", "transfer"),
            in_context("spellings", "transfer*"),
            _("To send the attack on to the next player, by adding a card of the same rank."),
            "8♠ = 8♦ →",
            game="durak",
            coined=True,
        ),
        Term(
            "soft",
            in_context("game term", "soft total"),
            in_context("spellings", "soft"),
            _("A total with an ace that counts 11. That ace can still change to 1."),
            "A♠ + 6♥ = 17",
            game="blackjack",
            coined=True,
        ),
        Term(
            "natural",
            in_context("game term", "natural"),
            in_context("spellings", "natural, naturals"),
            _("21 with the first two cards."),
            "A♠ + K♥ = 21",
            game="blackjack",
        ),
        Term(
            "bust",
            in_context("game term", "bust"),
            in_context("spellings", "bust, busts"),
            _("A total over 21. Whoever is bust loses."),
            "10 + 6 + 8 = 24 > 21",
            game="blackjack",
        ),
        Term(
            "face-card",
            in_context("game term", "face card"),
            in_context("spellings", "face card, face cards"),
            _("A jack, a queen or a king."),
            "J♣ Q♦ K♠",
        ),
        Term(
            "suit",
            in_context("game term", "suit"),
            in_context("spellings", "suit, suits"),
            _("The sign on a card: hearts, diamonds, clubs or spades."),
            "♥ ♦ ♣ ♠",
            coined=True,
        ),
        Term(
            "rank",
            in_context("game term", "rank"),
            in_context("spellings", "rank, ranks"),
            _("The number or the letter on a card."),
            "7♥ = 7♠",
            coined=True,
        ),
        Term(
            "bout",
            in_context("game term", "bout"),
            in_context("spellings", "bout, bouts"),
            _("One attack, from its first card until the defender beats every card or takes."),
            "7♠ 9♠ · 7♦ K♦",
            game="durak",
            coined=True,
        ),
        Term(
            "stock",
            in_context("game term", "stock"),
            in_context("spellings", "stock"),
            _("The cards left after the deal. Players draw from them."),
            "▮▮▮ 9♥",
            game="durak",
            coined=True,
        ),
        Term(
            "discard",
            in_context("game term", "discard"),
            in_context("spellings", "discard*"),
            _("To put cards out of the game. Nobody plays them again."),
            "7♠ 9♠ → ▮",
            game="durak",
            coined=True,
        ),
        Term(
            "defend",
            in_context("game term", "defend"),
            in_context("spellings", "defend*, defence"),
            _("To answer each attacking card with a card that beats it. The defender does this."),
            "7♠ ← 9♠",
            game="durak",
            coined=True,
        ),
        Term(
            "attack",
            in_context("game term", "attack"),
            in_context("spellings", "attack*"),
            _("To play a card that the defender must beat or take. The attacker does this."),
            "7♠ →",
            game="durak",
            coined=True,
        ),
        Term(
            "hit",
            in_context("game term", "hit"),
            in_context("spellings", "hit, hits, hitting"),
            _("To draw one more card."),
            "9♣ 4♦ + ▮",
            game="blackjack",
        ),
        Term(
            "stand",
            in_context("game term", "stand"),
            in_context("spellings", "stand, stands, standing, stood"),
            _("To draw no more cards, and keep your total."),
            "10♣ 9♦ = 19",
            game="blackjack",
            unless=r"stands? for|where \w+ stands?",
        ),
        Term(
            "dealer",
            in_context("game term", "dealer"),
            in_context("spellings", "dealer, dealers"),
            _("The player who deals, and who plays against you by fixed rules."),
            "K♠ ▮",
            game="blackjack",
        ),
        Term(
            "war",
            in_context("game term", "war"),
            in_context("spellings", "war, wars"),
            _("What follows two cards of equal rank: each player lays three cards face down and one face up."),
            "8♥ = 8♣ → ▮▮▮ K♦",
            game="war",
            coined=True,
        ),
        Term(
            "pile",
            in_context("game term", "pile"),
            in_context("spellings", "pile, piles"),
            _("Cards that lie one on top of another."),
            "▮▮▮",
            coined=True,
        ),
        Term(
            "deck",
            in_context("game term", "deck"),
            in_context("spellings", "deck, decks"),
            _("All the cards that a game uses."),
            "2♣ … A♠",
            coined=True,
        ),
        Term(
            "face-down",
            in_context("game term", "face down"),
            in_context("spellings", "face down, face-down"),
            _("A card lies face down when you see only its back."),
            "▮",
        ),
        Term(
            "face-up",
            in_context("game term", "face up"),
            in_context("spellings", "face up, face-up"),
            _("A card lies face up when everyone can see which card it is."),
            "Q♥",
            unless=r"turns .* face up",
        ),
        Term(
            "shuffle",
            in_context("game term", "shuffle"),
            in_context("spellings", "shuffl*"),
            _("To mix the cards, so that nobody knows their order."),
            "▮ ⇄ ▮",
            coined=True,
        ),
        Term(
            "beat",
            in_context("game term", "beat"),
            in_context("spellings", "beat, beats, beating, beaten"),
            _("To be stronger than another card."),
            "9♠ > 7♠",
            coined=True,
        ),
        Term(
            "tie",
            in_context("game term", "tie"),
            in_context("spellings", "tie, ties, tied"),
            _("Both sides are equal, so nobody wins."),
            "19 = 19",
        ),
        Term(
            "deal",
            in_context("game term", "deal"),
            in_context("spellings", "deal, deals, dealt, dealing"),
            _("To give each player their cards at the start."),
            "▮ ← ▮▮▮ → ▮",
        ),
        Term(
            "hand",
            in_context("game term", "hand"),
            in_context("spellings", "hand, hands"),
            _("The cards that one player holds."),
            "6♣ 9♦ K♠",
            unless=r"hands? (?:\w+ ){0,3}(?:over|out|in|to|back)\b|by hand|hands up|show of hands",
        ),
        Term(
            "ace",
            in_context("game term", "ace"),
            in_context("spellings", "ace, aces"),
            _("The card with the letter A."),
            "A♠",
        ),
        Term(
            "king",
            in_context("game term", "king"),
            in_context("spellings", "king, kings"),
            _("The card with the letter K."),
            "K♥",
        ),
        Term(
            "queen",
            in_context("game term", "queen"),
            in_context("spellings", "queen, queens"),
            _("The card with the letter Q."),
            "Q♦",
        ),
        Term(
            "jack",
            in_context("game term", "jack"),
            in_context("spellings", "jack, jacks"),
            _("The card with the letter J."),
            "J♣",
        ),
        Term(
            "hearts",
            in_context("game term", "hearts"),
            in_context("spellings", "heart, hearts"),
            _("The red suit with this sign: ♥"),
            "7♥",
            unless=r"by heart",
        ),
        Term(
            "diamonds",
            in_context("game term", "diamonds"),
            in_context("spellings", "diamond, diamonds"),
            _("The red suit with this sign: ♦"),
            "7♦",
        ),
        Term(
            "clubs",
            in_context("game term", "clubs"),
            in_context("spellings", "club, clubs"),
            _("The black suit with this sign: ♣"),
            "7♣",
        ),
        Term(
            "spades",
            in_context("game term", "spades"),
            in_context("spellings", "spade, spades"),
            _("The black suit with this sign: ♠"),
            "7♠",
        ),
    )
}
