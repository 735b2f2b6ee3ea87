"""Compares Hidato's solver and generator with their peers, and checks the reduction."""

import os
import shlex
import sys
from bisect import bisect_left, bisect_right
from itertools import product
from pathlib import Path
from statistics import correlation, fmean, median

from harness import DATA, HARDPLAY, CommandResult, Table, hardplay, has_data, peers, run_peer
from proofs import check_all, solve_blind

BOARDS = DATA / "hidato"
PEER = os.environ.get("PEER_HIDATO", shlex.quote(str(Path(HARDPLAY).parent / "hidato_peer")))
# Our difficulties, each with the level of Ascent that it is timed against.
ASCENT_LEVELS = {"easy": "Easy", "medium": "Normal", "hard": "Tricky", "expert": "Hard"}


def count_with_peer(path: Path, solutions: int) -> tuple[list[tuple[int, float]], float]:
    """Returns the solutions and seconds of each puzzle, and the seconds of the whole command."""
    output, seconds = run_peer(f"{PEER} {solutions} 10 <{shlex.quote(str(path))}")
    rows = [line.split() for line in output.splitlines()]
    return [(int(found), float(taken)) for found, taken in rows], seconds


def compare(table: Table, name: str, solutions: int, rounds: int) -> None:
    """Adds a row for a file. The programs take turns, and the fastest round of each counts."""
    path = BOARDS / f"{name}.txt"
    results = [
        (
            hardplay("count", path, "--limit", solutions, "--threads", 1, "--json"),
            count_with_peer(path, solutions),
        )
        for _ in range(rounds)
    ]
    ours = min((run for run, _ in results), key=lambda run: run.seconds)
    theirs, seconds = min((run for _, run in results), key=lambda run: run[1])
    pairs = list(zip(ours.rows, theirs, strict=True))
    answered = sum(row["complete"] or row["solutions"] == solutions for row in ours.rows)
    table.add(
        name,
        f"{answered} of {len(pairs)}",
        sum(row["solutions"] == found for row, (found, _) in pairs),
        f"{ours.seconds:.3f} s",
        f"{seconds:.3f} s",
        f"{seconds / ours.seconds:.1f}",
        f"{max(row['seconds'] - taken for row, (_, taken) in pairs) * 1000:+.1f} ms",
        f"{ours.megabytes:.0f} MB",
    )


def time_generator() -> None:
    table = Table("Generating Hidato, best of three", ["puzzle", "each", "grades"])
    for size, count in (("10x10", 200), ("20x20", 10)):
        for difficulty in ASCENT_LEVELS:
            made = generate(size, difficulty, count)
            grades = grades_of(made.output)
            table.add(
                f"{size} {difficulty}",
                f"{made.seconds / count * 1000:.2f} ms",
                f"{min(grades):.2f} to {max(grades):.2f}",
            )


def generate(size: str, difficulty: str, count: int) -> CommandResult:
    return min(
        (
            hardplay(
                "generate", "hidato", "--size", size, "--difficulty", difficulty, "--count", count
            )
            for _ in range(3)
        ),
        key=lambda run: run.seconds,
    )


def grades_of(puzzles: str) -> list[float]:
    """Returns the grades. Each puzzle must have one solution."""
    # This budget is enough for the grades, and spares most of the work on the clues.
    rows = hardplay("rate", "-", "--json", "--nodes", 3000, "--threads", 1, stdin=puzzles).rows
    if any(row["grade"] is None for row in rows):
        sys.exit("a puzzle has no grade")
    return [row["grade"] for row in rows]


def ranks_of(values: list[float]) -> list[float]:
    """Returns the rank of each value. Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def compare_with_ascent(name: str, command: str) -> None:
    count = 100
    table = Table(
        f"{count} puzzles of 10 x 10 for each level of Ascent ({name}), best of three",
        ["its level", "its time", "ours", "ratio", "mean grade of its puzzles"],
    )
    levels: list[float] = []
    grades: list[float] = []
    for level, (difficulty, its_level) in enumerate(ASCENT_LEVELS.items()):
        line = command.format(count=count, parameters=f"10x10mRd{its_level[0].lower()}")
        output, seconds = min((run_peer(line) for _ in range(3)), key=lambda run: run[1])
        ours = generate("10x10", difficulty, count).seconds
        grades += grades_of(output)
        levels += [level] * count
        table.add(
            its_level,
            f"{seconds / count * 1000:.1f} ms",
            f"{ours / count * 1000:.2f} ms",
            f"{seconds / ours:.1f}",
            f"{fmean(grades[-count:]):.2f}",
        )
    print(f"\nSpearman's rank correlation: {correlation(ranks_of(levels), ranks_of(grades)):.3f}")


def time_sparse_boards() -> None:
    count = 20
    table = Table(
        f"{count} boards of 22 x 22 with every 25th number given, on one thread for 10 s",
        ["neighbours", "solved", "median", "slowest"],
    )
    for rule in ("king", "hex", "orthogonal"):
        made = hardplay(
            "generate",
            "hidato",
            "--size",
            "22x22",
            "--neighbours",
            rule,
            "--difficulty",
            "easy",
            "--count",
            count,
            "--seed",
            1,
        )
        boards = [
            f"game: hidato\nneighbours: {rule}\nboard:\n"
            + "".join(
                " ".join(str(number) if number % 25 == 0 else "." for number in line) + "\n"
                for line in row["grid"]
            )
            for row in hardplay("solve", "-", "--json", stdin=made.output).rows
        ]
        rows = hardplay("solve", "-", "--threads", 1, "--json", stdin="---\n".join(boards)).rows
        seconds = [row["seconds"] for row in rows]
        table.add(
            rule,
            sum(row["status"] == "solved" for row in rows),
            f"{median(seconds):.2f} s",
            f"{max(seconds):.2f} s",
        )


def run_making() -> None:
    time_generator()
    for name, command in peers("ascent").items():
        compare_with_ascent(name, command)


def run() -> None:
    time_sparse_boards()
    if not has_data(BOARDS):
        return
    table = Table(
        "Hidato on one thread: solved and proved unique, but sparse only solved",
        [
            "file",
            "answered",
            "peer agrees",
            "ours",
            "peer",
            "ratio",
            "our worst against the peer",
            "our memory",
        ],
    )
    for name in ("janko", "unsolvable", "rosetta", "hakank", "mayer", "numbrix", "large-unique"):
        compare(table, name, 2, rounds=7)
    compare(table, "sparse", 1, rounds=1)


def run_proofs() -> None:
    all_eight = [f"{a} {b} {c}" for a, b, c in product((1, -1), (2, -2), (3, -3))]
    table = Table("Boards of formulas, solved blind", ["clauses", "status", "seconds"])
    for clauses in (
        ["1 2 3", "-1 -2 3"],
        ["1 -2", "-1 -2", "2 3", "1 2 -3"],
        ["2 -2 1", "5 5 -3"],
        all_eight,
    ):
        source = f"p cnf 5 {len(clauses)}\n" + "".join(f"{clause} 0\n" for clause in clauses)
        status, seconds = solve_blind("sat", "hidato", source)
        table.add("; ".join(clauses), status, f"{seconds:.2f}")
    check_all(
        "Checks of the reduction to Hidato",
        [f"grid-cycle hidato --up-to 8 --variant {variant}" for variant in ("default", "diamond")],
    )
