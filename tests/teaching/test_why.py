import pytest

from games import GAMES
from games.kit import Kit
from tests.pages import soup
from tests.teaching.reading import rules_told, tap

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("english")]


@pytest.mark.parametrize(
    ("game", "taps", "verdict", "rules"),
    [
        ("durak", "AS", "Does this card beat that one?", ""),
        ("durak", "trump:H AS 6H", "The attack is beaten.", "trump-beats"),
        ("durak", "trump:H AS 6H trump:D", "The attack is not beaten.", "same-suit"),
        ("durak", "trump:H 9S 7S", "The attack is not beaten.", "higher-beats"),
        ("durak", "trump:H 9S 7S JS", "The attack is beaten.", "higher-beats"),
        ("durak", "trump:H 6H AS", "The attack is not beaten.", "higher-trump"),
        ("blackjack", "KS", "Must the dealer draw?", ""),
        ("blackjack", "KS 6H", "The dealer has 16, and must draw.", "dealer-hits"),
        ("blackjack", "KS 7H", "The dealer has 17, and draws no more.", "dealer-stands"),
        ("blackjack", "AS 6H", "The dealer has 17, and draws no more.", "dealer-stands soft-17 ace-value"),
        ("blackjack", "dealer_hits_soft_17:yes AS 6H", "The dealer has 17, and must draw.", "soft-17 ace-value"),
        ("blackjack", "AS 5H KH", "The dealer has 16, and must draw.", "dealer-hits ace-value"),
        ("blackjack", "AS KH", "The dealer has 21, and draws no more.", "natural ace-value"),
        ("blackjack", "KS 6H 9D", "The dealer has 25, and draws no more.", "dealer-bust"),
        ("blackjack", "KS 8H 2D", "The dealer drew too many cards. The dealer's turn ended at 18.", "dealer-stands"),
        ("war", "9S 2H", "You take both cards.", "higher-wins"),
        ("war", "KS AH", "The other player takes both cards.", "higher-wins ace-high"),
        ("war", "7S 7H", "Nobody takes them yet.", "tie suits-ignored"),
    ],
)
def test_the_ruling_comes_with_its_rules(client, game, taps, verdict, rules):
    response = tap(client, client.get("/why/", {"game": game}), taps)
    assert soup(response).select_one("#ruling h2").get_text() == verdict
    assert rules_told(response) == [f"{game}.{rule}" for rule in rules.split()]


def test_a_link_with_one_card_twice_names_the_cause(client):
    response = client.get("/why/?attack=AS&defence=AS")
    assert response.status_code == 400
    assert "This card appears twice: A♠." in soup(response).select_one("#ruling").get_text()


def test_the_page_opens_on_a_game_that_has_a_referee(client, monkeypatch):
    monkeypatch.setattr(GAMES["durak"], "kit", Kit())
    assert soup(client.get("/why/")).select_one("nav [aria-current]")["href"] == "?game=blackjack"
