"""Rounds of timings, and Markdown tables of their ratios."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


def alternate(rounds: int, sides: Sequence[Callable[[], T]]) -> list[list[T]]:
    """Measures each side in turn, round after round, so that a machine's drift falls on all alike."""
    results: list[list[T]] = [[] for _ in sides]
    for _ in range(rounds):
        for result, side in zip(results, sides, strict=True):
            result.append(side())
    return results


@dataclass(frozen=True)
class Ratio:
    value: float

    @staticmethod
    def of(numerators: Iterable[float], denominators: Iterable[float]) -> "Ratio":
        """The median of the ratios within each round."""
        return Ratio(statistics.median(a / b for a, b in zip(numerators, denominators, strict=True)))

    def __str__(self) -> str:
        return f"{figure(self.value)}×"


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def median(values: Iterable[float]) -> str:
    return figure(statistics.median(values))


class Table:
    """Prints each row at once, and at the end the geometric mean and the least of each column of ratios."""

    def __init__(self, title: str, legend: str, columns: list[str]) -> None:
        self.width = len(columns)
        self.groups: dict[str, list[Sequence[object]]] = defaultdict(list)
        print(f"\n## {title}\n\n{legend}\n")
        self.print(columns)
        self.print(["---", *["--:"] * (self.width - 1)])

    def row(self, cells: Sequence[object], group: str = "all") -> None:
        self.groups[group].append(cells)
        self.print(cells)

    def summarise(self) -> None:
        summaries: dict[str, Callable[[list[float]], float]] = {
            "geometric mean": statistics.geometric_mean,
            "least": min,
        }
        for group, rows in self.groups.items():
            columns = [[row[i] for row in rows] for i in range(1, self.width)]
            ratios = [[cell.value for cell in column if isinstance(cell, Ratio)] for column in columns]
            if len(rows) > 1:
                for name, summary in summaries.items():
                    self.print(
                        [f"**{group}: {name}**", *(Ratio(summary(column)) if column else "" for column in ratios)]
                    )

    @staticmethod
    def print(cells: Sequence[object]) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)
