"""Which question practice asks next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from games.learning.courses import MISCONCEPTIONS, generate, generate_for
from games.learning.knowledge import Knowledge
from games.learning.mastery import Standing
from games.learning.misconception import Misconception
from games.learning.place import Place

REVIEW_EVERY = 3
# Under half, so that giving the opposite of the belief every time does not pass for knowing the rule.
TEMPTING_SHARE = 0.45


@dataclass(frozen=True)
class Practice:
    """Endless questions on these rules, which are in the course's order, or on one belief."""

    rules: Sequence[str]
    belief: Misconception | None = None

    def after(self, place: Place, knowledge: Knowledge, met: Collection[str], today: int, rng: Random) -> Place:
        rules = self.most_needed(knowledge, met, today, review=place.step % REVIEW_EVERY == REVIEW_EVERY - 1)
        last = place.question.rule if place.question else None
        rule = next((rule for rule in rules if rule != last), rules[0])
        held = (MISCONCEPTIONS[belief_id] for belief_id in knowledge.beliefs())
        if belief := self.belief or next((belief for belief in held if belief.rule == rule), None):
            return Place(place.step + 1, generate_for(belief, rng, tempting=rng.random() < TEMPTING_SHARE))
        return Place(place.step + 1, generate(rule, rng))

    def most_needed(self, knowledge: Knowledge, met: Collection[str], today: int, *, review: bool) -> list[str]:
        """Rules being learned, weakest first; else those due for review; else new ones; else any."""
        standing = {rule: knowledge.standings.get(rule, Standing()) for rule in self.rules}
        new = [rule for rule in self.rules if rule not in met and rule not in knowledge.standings]
        learning = [rule for rule in self.rules if not standing[rule].mastered and rule not in new]
        learning.sort(key=lambda rule: standing[rule].odds)
        mastered = sorted((rule for rule in self.rules if standing[rule].mastered), key=lambda rule: standing[rule].due)
        due = [rule for rule in mastered if standing[rule].due <= today]
        return (due if review else []) or learning or due or new or mastered
