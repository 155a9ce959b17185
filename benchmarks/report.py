"""What a teacher's pages cost at 45 and 450 learners with a term's work each: ``python -m benchmarks.report``."""

import json
from collections.abc import Iterator

from benchmarks.rig.figures import Figure, report
from benchmarks.rig.school import new_school

SMALL, LARGE = 45, 450
MOST_MS = {"report": 300, "grid": 300}


def figures() -> Iterator[Figure]:
    with new_school() as school:
        found = json.loads(school.shell(f"from benchmarks.rig.terms import measure; measure({SMALL}, {LARGE})"))
    yield Figure("Tries stored for each learner", found["tries"])
    for page, (small, large) in found["pages"].items():
        linear = LARGE / SMALL if page in MOST_MS else None
        yield Figure(f"{page}: {SMALL} learners, in {small['queries']} queries", small["ms"], "ms", MOST_MS.get(page))
        yield Figure(f"{page}: {LARGE} learners", large["ms"], "ms")
        yield Figure(f"{page}: CPU time, {LARGE} / {SMALL}", large["cpu"] / small["cpu"], most=linear)
        yield Figure(f"{page}: more queries at {LARGE}", large["queries"] - small["queries"], most=0)


if __name__ == "__main__":
    report(figures())
