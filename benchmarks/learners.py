"""Whether mastery and diagnosis tell the truth about simulated learners: ``python -m benchmarks.learners``.

Each learner takes every lesson, second chances included, and then 20 practice questions on each askable rule.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from games.learning.courses import ASKABLE, LESSONS, MISCONCEPTIONS, generate
from games.learning.knowledge import Knowledge
from games.learning.lesson import Lesson
from games.learning.place import Place, go_on
from games.learning.question import AnyQuestion
from games.learning.simulation import Learner, creature_of_habit, guesser, thinker

PRACTICE_QUESTIONS = 20
SLIPS = 0.1

HABITS = {
    "always the first choice": creature_of_habit(place=0),
    "always the second choice": creature_of_habit(place=1),
    "always the last choice": creature_of_habit(place=-1),
    "always no, nobody, war, a tie, take or done": creature_of_habit("no", "nobody", "war", "tie", "take", "pass"),
}
GUESSERS = {"taps at random": guesser, **HABITS}
BELIEVERS = {belief.id: thinker(belief, SLIPS) for belief in MISCONCEPTIONS.values() if belief.rules}
LEARNERS = {**GUESSERS, "knows everything": thinker(), "knows everything, and slips": thinker(slips=SLIPS), **BELIEVERS}


@dataclass
class Result:
    knowledge: Knowledge = field(default_factory=Knowledge)
    tries: Counter[str] = field(default_factory=Counter)
    mastered_after: dict[str, int] = field(default_factory=dict)  # First tries, helped ones too, until first mastered.
    deals: set[str] = field(default_factory=set)

    def note(self, question: AnyQuestion, answer: str, *, hinted: bool = False) -> None:
        self.tries[question.rule] += 1
        if question.rule and not hinted and question.deal not in self.deals:
            self.knowledge.observe(question, answer, today=0)
            if self.knowledge.standings[question.rule].mastered:
                self.mastered_after.setdefault(question.rule, self.tries[question.rule])
        self.deals.add(question.deal)


class School:
    """One seeded run. Dealing is the slow part, so learners who answer alike get the same deals."""

    def __init__(self, seed: int) -> None:
        self.seed, rng = seed, Random(seed)
        self.practice = [generate(rule_id, rng) for _question in range(PRACTICE_QUESTIONS) for rule_id in ASKABLE]
        self.places: dict[object, Place] = {}

    def teach(self, learner: Learner, rng: Random) -> Result:
        result = Result()
        for lesson in LESSONS.values():
            place = Place()
            while place.step < len(lesson.steps):
                if place.question:
                    place = place.answered(learner(place.question, rng))
                    assert place.question
                    result.note(place.question, place.answers[0], hinted=place.hinted)
                place = self.go_on(lesson, place)
        for question in self.practice:
            result.note(question, learner(question, rng))
        return result

    def go_on(self, lesson: Lesson, place: Place) -> Place:
        miss = None if place.solved or not place.question else (place.question.deal, place.answers)
        key = (self.seed, lesson.id, place.step, place.second_chances, miss)
        if key not in self.places:
            self.places[key] = go_on(lesson, place, Random(repr(key)))
        return self.places[key]


def measure(runs: int) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = {name: Counter() for name in LEARNERS}
    for seed in range(runs):
        school = School(seed)
        for name, learner in LEARNERS.items():
            result, total = school.teach(learner, Random(f"{seed} {name}")), totals[name]
            reported = set(result.knowledge.beliefs())
            total["ever"] += len(result.mastered_after)
            total["at the end"] += sum(standing.mastered for standing in result.knowledge.standings.values())
            total["found"] += name in reported
            total["wrong"] += bool(reported - {name})
            total["slowest"] = max(total["slowest"], *result.mastered_after.values(), 0)
    return totals


def report(totals: dict[str, Counter[str]], runs: int) -> Iterator[tuple[str, bool]]:
    """Each figure, and whether it meets its target."""
    rules = runs * len(ASKABLE)
    for name in GUESSERS:
        ever, end = totals[name]["ever"] / rules, totals[name]["at the end"] / rules
        yield f"{name}: ever masters {ever:.1%} of rules, {end:.1%} at the end (under 5%)", ever < 0.05
    wrong = totals["taps at random"]["wrong"] / runs
    yield f"taps at random: reported with a belief in {wrong:.1%} of runs (under 5%)", wrong < 0.05
    sure, slipping = totals["knows everything"], totals["knows everything, and slips"]
    yield (
        f"knows everything: masters {sure['ever'] / rules:.1%}, each within {sure['slowest']} tries (all, within 8)",
        sure["ever"] == rules and sure["slowest"] <= 8,
    )
    end = slipping["at the end"] / rules
    yield f"knows everything, and slips: holds {end:.1%} at the end (85% or more)", end >= 0.85
    for name in BELIEVERS:
        found, wrong = totals[name]["found"] / runs, totals[name]["wrong"] / runs
        yield (
            f"{name}: found {found:.1%} (90% or more), a wrong one {wrong:.1%} (under 5%)",
            found >= 0.9 and wrong < 0.05,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    print(f"{runs} runs, {len(LESSONS)} lessons, {len(ASKABLE)} askable rules, {len(BELIEVERS)} measured beliefs")
    figures = list(report(measure(runs), runs))
    for line, met in figures:
        print("met   " if met else "MISSED", line)
    raise SystemExit(not all(met for _line, met in figures))


if __name__ == "__main__":
    main()
