import sys
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    value: float
    unit: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        return (self.most is not None and self.value > self.most) or (
            self.least is not None and self.value < self.least
        )

    def __str__(self) -> str:
        bounds = {"at most": self.most, "at least": self.least}
        target = "".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"{self.name:68}{value:>8} {self.unit:3} {target}{'  MISSED' if self.missed else ''}".rstrip()


def report(figures: Iterable[Figure]) -> None:
    """Print each figure as it comes, and exit with 1 if any missed its target."""
    missed = False
    for figure in figures:
        print(figure, flush=True)
        missed |= figure.missed
    sys.exit(missed)
