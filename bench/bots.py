"""Measures the bots that play TwoDots and match-three without knowing the refill."""

import json
import re
import sys
from collections.abc import Callable
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from tempfile import NamedTemporaryFile

from harness import HARDPLAY, Table, hardplay, peers, run_peer

LEVELS = {
    "TwoDots, 6 x 6": ["dots"],
    "match-three, 8 x 8": ["match3"],
    "match-three, with special gems": ["match3", "--specials", "yes", "--shuffle", "yes"],
}
LEVEL_COUNT = 10

# The game that DotBot's own benchmark plays.
DOTBOT_GAME = (
    """game: dots
moves: 35
refill: random 1 2 3 4 5
enclosed: removed
square-refill: other
shuffle: shrink
size: 6x6
board:
"""
    + "? ? ? ? ? ?\n" * 6
)
DOTBOT_GAMES = 1000
DOTBOT_PUBLISHED_MEAN = 310.5
DOTBOT_PUBLISHED_SECONDS = 0.027


class SavedResults:
    """Keeps the finished pieces of a long part in a file, so that it can go on if it is stopped."""

    def __init__(self, part: str) -> None:
        self.path = Path(HARDPLAY).parent / f"bench-{part}.json"
        self.results: dict[str, list[float]] = (
            json.loads(self.path.read_text()) if self.path.exists() else {}
        )

    def get(self, key: str, measure: Callable[[], list[float]]) -> list[float]:
        if key not in self.results:
            self.results[key] = measure()
            self.path.write_text(json.dumps(self.results))
        return self.results[key]


def generate(options: list[str]) -> list[str]:
    levels = hardplay("generate", *options, "--count", LEVEL_COUNT, "--json")
    return [row["puzzle"] for row in levels.rows]


def play(level: str, *options: object) -> list[float]:
    """Returns the score of each game of a bot, once `verify` has confirmed them all."""
    plays = hardplay("rate", "-", *options, "--plays", "--json", stdin=level).rows[0]["plays"]
    unseeded = re.sub(r"(?m)^refill-seed:.*\n", "", level)
    with NamedTemporaryFile("w") as puzzles:
        puzzles.write(
            "---\n".join(f"refill-seed: {one['refill_seed']}\n{unseeded}" for one in plays)
        )
        puzzles.flush()
        verdicts = hardplay(
            "verify",
            puzzles.name,
            "-",
            "--json",
            stdin="\n---\n".join(" ".join(one["moves"]) for one in plays),
        ).rows
    scores = [one["score"] for one in plays]
    if [verdict["valid"] and verdict["score"] for verdict in verdicts] != scores:
        sys.exit("a game of the bot does not replay")
    return scores


def play_all(levels: list[str], games: int, *options: object) -> list[float]:
    return [
        score
        for seed, level in enumerate(levels)
        for score in play(level, "--games", games, "--seed", seed, *options)
    ]


def describe(scores: list[float]) -> str:
    return f"{fmean(scores):.1f} ± {stdev(scores) / sqrt(len(scores)):.1f}"


def score_with_refill_known(levels: list[str]) -> float:
    solved = hardplay(
        "solve", "-", "--time", 1, "--threads", 1, "--json", stdin="---\n".join(levels)
    )
    return solved.total("score") / len(levels)


def compare_bots() -> None:
    table = Table(
        f"The mean score on {LEVEL_COUNT} generated levels of 20 moves",
        ["levels", "random", "greedy", "search, 20 ms", "gain", "refill known"],
    )
    for label, options in LEVELS.items():
        levels = generate(options)
        greedy = play_all(levels, 200, "--bot", "greedy")
        search = play_all(levels, 20, "--bot", "search", "--time", 0.02)
        table.add(
            label,
            describe(play_all(levels, 200, "--bot", "random")),
            describe(greedy),
            describe(search),
            f"{fmean(search) / fmean(greedy) - 1:.0%}",
            f"{score_with_refill_known(levels):.0f}",
        )


def time_ratings() -> None:
    table = Table(
        "1,000 greedy games of 8 x 8 and 20 moves, for the whole command; best of five",
        ["level", "one thread", "two threads", "ratio"],
    )
    for options in (
        ["dots"],
        ["dots", "--goal", "collect 1 25, 2 25"],
        ["match3"],
        ["match3", "--specials", "yes", "--goal", "collect 1 30, 2 30"],
    ):
        level = hardplay("generate", *options, "--size", "8x8", "--moves", 20).output
        rounds = [
            [hardplay("rate", "-", "--threads", threads, stdin=level).seconds for threads in (1, 2)]
            for _ in range(5)
        ]
        one, two = map(min, zip(*rounds, strict=True))
        table.add(" ".join(options), f"{one:.3f} s", f"{two:.3f} s", f"{one / two:.2f}")


def compare_plain_rules() -> None:
    for name, program in peers("plain").items():
        table = Table(
            f"The speed of `solve` under the plain rules, against {name}; best of five",
            ["boards", "ours", name, "ratio of speeds"],
        )
        for game, size, nodes in (
            ("dots", "6x6", 1000000),
            ("match3", "8x8", 2000000),
            ("match3", "20x20", 200000),
        ):
            board = hardplay("generate", game, "--size", size).output
            rounds = [
                [
                    hardplay(
                        "solve", "-", "--nodes", nodes, "--threads", 1, stdin=board, program=one
                    ).seconds
                    for one in (HARDPLAY, program)
                ]
                for _ in range(5)
            ]
            ours, theirs = map(min, zip(*rounds, strict=True))
            table.add(f"{game} {size}", f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.2f}")


def run() -> None:
    compare_bots()
    time_ratings()
    compare_plain_rules()


def run_curve() -> None:
    saved = SavedResults("bots-curve")
    games_by_seconds = {0.001: 40, 0.01: 20, 0.1: 10, 1: 4}
    table = Table(
        "The searching bot's mean score by its time for a move",
        ["levels", *(f"{seconds} s" for seconds in games_by_seconds), "refill known"],
    )
    for label, options in list(LEVELS.items())[:2]:
        levels = generate(options)
        cells = [
            describe(
                saved.get(
                    f"{label} {seconds}",
                    partial(play_all, levels, games, "--bot", "search", "--time", seconds),
                )
            )
            for seconds, games in games_by_seconds.items()
        ]
        table.add(label, *cells, f"{score_with_refill_known(levels):.0f}")
    saved.path.unlink()


def measure_dotbot(command: str) -> list[float]:
    """Returns the peer's mean score, and its seconds for a move."""
    output, seconds = run_peer(command.format(games=DOTBOT_GAMES))
    return [float(output.split()[-1]), seconds / DOTBOT_GAMES / 35]


def run_dotbot() -> None:
    saved = SavedResults("dotbot")
    table = Table(
        f"{DOTBOT_GAMES} games of DotBot's benchmark",
        ["bot", "time a move", "mean score", "ours is"],
    )
    rivals = {"DotBot, as published": [DOTBOT_PUBLISHED_MEAN, DOTBOT_PUBLISHED_SECONDS]}
    for name, command in peers("dotbot").items():
        rivals[name] = saved.get(name, partial(measure_dotbot, command))
    # Ours gets the least time that any of them has.
    seconds = min(time for _, time in rivals.values())
    options = ("--bot", "search", "--time", seconds, "--games", DOTBOT_GAMES // 10)
    scores = [
        score
        for seed in range(10)
        for score in saved.get(f"seed {seed}", partial(play, DOTBOT_GAME, *options, "--seed", seed))
    ]
    table.add("hardplay", f"{1000 * seconds:.1f} ms", describe(scores), "")
    for name, (mean, time) in rivals.items():
        table.add(name, f"{1000 * time:.1f} ms", f"{mean:.1f}", f"{fmean(scores) / mean - 1:+.1%}")
    saved.path.unlink()
