"""What the evidence says about a class: who holds which wrong idea, and who has mastered which rule."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardschool.accounts.models import User
from cardschool.lessons import evidence
from cardschool.lessons.models import Try
from games.learning.courses import MISCONCEPTIONS
from games.learning.mastery import Level
from games.learning.misconception import Misconception
from games.rule import Rule


class Finding(NamedTuple):
    belief: Misconception
    holders: list[User]

    @property
    def example(self) -> Try | None:
        """The latest time that it showed."""
        return evidence.mistakes([holder.pk for holder in self.holders], self.belief.id).select_related("user").first()


def misconceptions(learners: Sequence[User]) -> list[Finding]:
    """The commonest first, leaving out games that the learners may not play."""
    progress, holders = evidence.progress_of([learner.pk for learner in learners]), defaultdict(list)
    for learner in learners:
        for belief_id in progress[learner.pk].beliefs:
            if belief_id in MISCONCEPTIONS and MISCONCEPTIONS[belief_id].game not in learner.hidden_games:
                holders[belief_id].append(learner)
    in_order = sorted(holders, key=lambda belief_id: (-len(holders[belief_id]), belief_id))
    return [Finding(MISCONCEPTIONS[belief_id], holders[belief_id]) for belief_id in in_order]


def levels(learners: Sequence[User], rules: Sequence[Rule[Any]]) -> dict[User, list[Level]]:
    """A row for each learner, with a level for each rule."""
    progress = evidence.progress_of([learner.pk for learner in learners])
    known = {learner: progress[learner.pk].levels(learner.rules_met) for learner in learners}
    return {learner: [found.get(rule.id, Level.NOT_MET) for rule in rules] for learner, found in known.items()}
