"""Measures SameGame's search on generated boards. A change to that search is judged by this."""

import math
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path
from statistics import mean, stdev

from harness import HARDPLAY, Table, hardplay
from samegame import count_cleared

# Each row gives the size, the colours, the number of boards and the seconds for each.
KINDS = [
    ("15x15", 5, 400, 0.25),
    ("15x15", 4, 400, 0.25),
    ("15x15", 3, 400, 0.25),
    ("15x15", 6, 100, 0.25),
    ("15x15", 8, 100, 0.25),
    ("32x16", 7, 100, 0.25),
    ("20x15", 5, 400, 0.25),
    ("20x15", 5, 120, 2),
]


def solve_boards(program: str, boards: Path, seconds: float) -> tuple[list[int], int]:
    """Returns the scores, and how many boards were cleared."""
    run = hardplay("solve", boards, "--time", seconds, "--threads", 1, "--json", program=program)
    return [row["score"] for row in run.rows], count_cleared([boards], run)


def gain_over(others: list[int], scores: list[int]) -> str:
    """Returns the mean gain on a board, with its standard error."""
    gains = [ours - theirs for ours, theirs in zip(scores, others, strict=True)]
    return f"{mean(gains):+.0f} ± {stdev(gains) / math.sqrt(len(gains)):.0f}"


def run() -> None:
    """Takes 12 minutes. If $OTHER_HARDPLAY names another build, the two are compared."""
    other = os.environ.get("OTHER_HARDPLAY")
    programs = [HARDPLAY, other] if other else [HARDPLAY]
    table = Table("SameGame, generated boards, on one thread",
                  ["size", "colours", "seconds a board", "mean score", "cleared",
                   *(["gain"] if other else [])])
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        boards = Path(folder) / "boards.txt"
        for size, colours, count, seconds in KINDS:
            boards.write_text(hardplay("generate", "samegame", "--size", size, "--colours", colours,
                                       "--count", count, "--seed", 12).output)
            # The programs run at the same time, so that any other load slows both alike.
            (scores, cleared), *others = pool.map(solve_boards, programs, repeat(boards),
                                                  repeat(seconds))
            table.add(size, colours, seconds, f"{mean(scores):,.0f}", f"{cleared} of {count}",
                      *(gain_over(theirs, scores) for theirs, _ in others))
