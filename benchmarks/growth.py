"""Whether a move costs more late in a game, or in a full database: ``python -m benchmarks.growth``.

It reads the CPU time of whole requests inside one process. The full database takes about 1 GB of disk.
"""

import json

from benchmarks.rig.figures import Figure, report
from benchmarks.rig.school import new_school

ABOUT_THE_SAME = 1.25

if __name__ == "__main__":
    with new_school() as school:
        costs = json.loads(school.shell("from benchmarks.rig.long_games import measure; measure()"))
    early, late, full = costs["early"], costs["late"], costs["full"]
    report(
        [
            Figure(f"Move 3 of a game, with {costs['few']:,} moves stored", early * 1000, "ms"),
            Figure("Move 300", late * 1000, "ms"),
            Figure(f"Move 3, with {costs['many']:,} moves stored", full * 1000, "ms"),
            Figure("Move 300 / move 3", late / early, most=ABOUT_THE_SAME),
            Figure("A million stored moves / a thousand", full / early, most=ABOUT_THE_SAME),
        ]
    )
