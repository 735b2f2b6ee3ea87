"""SameGame's anytime search on generated boards, which is how a change to it is judged."""

import math
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path
from statistics import mean, stdev

from harness import HARDPLAY, Table, hardplay
from samegame import count_cleared

# Size, colours, count, and seconds a board.
KINDS = [
    ("15x15", 5, 400, 0.25),
    ("15x15", 4, 400, 0.25),
    ("15x15", 3, 400, 0.25),
    ("20x15", 5, 400, 0.25),
    ("20x15", 5, 120, 2),
]


def play(program: str, boards: Path, seconds: float) -> tuple[list[int], int]:
    """The scores, and how many boards were cleared."""
    run = hardplay("solve", boards, "--time", seconds, "--threads", 1, "--json", program=program)
    return [row["score"] for row in run.rows], count_cleared([boards], run)


def gain_over(others: list[int], scores: list[int]) -> str:
    gains = [ours - theirs for ours, theirs in zip(scores, others, strict=True)]
    return f"{mean(gains):+.0f} ± {stdev(gains) / math.sqrt(len(gains)):.0f}"


def run() -> None:
    """11 minutes."""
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
            # Side by side, both meet the same noise.
            (scores, cleared), *others = pool.map(play, programs, repeat(boards), repeat(seconds))
            table.add(size, colours, seconds, f"{mean(scores):,.0f}", f"{cleared} of {count}",
                      *(gain_over(theirs, scores) for theirs, _ in others))
