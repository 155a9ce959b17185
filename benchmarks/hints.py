"""What hints and reviews cost, in process CPU time: ``python -m benchmarks.hints``."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import fmean
from time import process_time

from games import GAMES
from games.blackjack.odds import COPIES, VALUES
from games.blackjack.state import BEST, HIT, STAND, least_value, total
from games.blackjack.view import View
from games.cards import DECK, Cards
from games.engine import AnyGame

BY_VALUE = {value: [card for card in DECK if least_value(card) == value] for value in VALUES}


def blackjack_hands(hand: Cards = (), lowest: int = 1) -> Iterator[Cards]:
    """Every hand that has a choice to make, by its cards' values."""
    if len(hand) >= 2 and total(hand) < BEST:
        yield hand
    for value in range(lowest, min(10, BEST - 1 - sum(map(least_value, hand))) + 1):
        if (held := sum(least_value(card) == value for card in hand)) < COPIES[value]:
            yield from blackjack_hands((*hand, BY_VALUE[value][held]), value)


def blackjack_views() -> Iterator[View]:
    for hand in blackjack_hands():
        for showing in (alike[-1] for alike in BY_VALUE.values() if alike[-1] not in hand):
            yield View(hand, (showing,), hole=True, dealer_hits_soft_17=False)
            yield View(hand, (showing,), hole=True, dealer_hits_soft_17=True)


def cost(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def costs_in_play(game: AnyGame, games: int) -> tuple[list[float], list[float]]:
    """Seat 0 plays at random, so that the review has something to say, against the first level."""
    hints, reviews = [], []
    for rng in map(Random, range(games)):
        turns = [game.start(game.deal(rng))]
        while (seat := (state := turns[-1].state).to_act) is not None:
            view, legal = game.view(state, seat), game.legal(state)
            hints.append(cost(partial(game.coach.hint, view, legal)))
            move = game.coach.choose(view, legal, game.coach.levels[0].id, rng) if seat else rng.choice(legal)
            turns.append(game.apply(state, seat, move))
        reviews.append(cost(partial(game.coach.review, turns, 0)))
    return hints, reviews


def report(name: str, costs: list[float]) -> None:
    print(f"| {name} | {len(costs):,} | {fmean(costs):.2f} | {max(costs):.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args().games
    print("| Work | Times | Mean, ms | Slowest, ms |\n|---|---|---|---|")
    hint = GAMES["blackjack"].coach.hint
    report("blackjack hint, every hand", [cost(partial(hint, view, (HIT, STAND))) for view in blackjack_views()])
    for game in GAMES.values():
        hints, reviews = costs_in_play(game, games)
        report(f"{game.id} hint, in play", hints)
        report(f"{game.id} review", reviews)


if __name__ == "__main__":
    main()
