"""Runs checks, round trips and blind solves for the benchmarks of the reductions."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness import Table, hardplay


def check_all(title: str, checks: Sequence[str]) -> None:
    """Prints a table of checks. Each is given as the arguments of one `hardplay check`."""
    table = Table(title, ["check", "status", "yes", "no", "skipped", "wins lifted", "seconds"])
    for arguments in checks:
        run = hardplay("check", *arguments.split(), "--time", 900, "--json")
        row = run.rows[0]
        table.add(f"`{arguments}`", row.get("kind", row["status"]), f"{row['yes']:,}",
                  f"{row['no']:,}", f"{row['skipped']:,}", f"{row['wins_lifted']:,}",
                  f"{run.seconds:.2f}")


def round_trip(table: Table, problem: str, game: str, source: Path, *options: object) -> None:
    """Adds a row with the seconds of reduce, embed, verify and lift, and of all four."""
    with tempfile.TemporaryDirectory() as folder:
        board, moves = f"{folder}/board.txt", f"{folder}/moves.txt"
        runs = [hardplay("reduce", problem, game, source, *options, "-o", board),
                hardplay("embed", board, "-o", moves),
                hardplay("verify", board, moves),
                hardplay("lift", board, moves)]
    if any(run.code != 0 for run in runs):
        sys.exit(f"the round trip of {source} failed")
    table.add(source.name, *(f"{run.seconds:.2f}" for run in runs),
              f"{sum(run.seconds for run in runs):.2f}")


def round_trip_table(title: str) -> Table:
    return Table(title, ["source", "reduce", "embed", "verify", "lift", "all"])


def solve_blind(problem: str, game: str, source: str, *options: object) -> tuple[str, float]:
    """Solves the board of a reduction without its source keys, and returns the status and seconds.

    If the answer is not that of the source instance, the benchmark ends.
    """
    puzzle = hardplay("reduce", problem, game, "-", *options, stdin=source).output
    blind = "".join(line for line in puzzle.splitlines(True) if not line.startswith("source"))
    solve = hardplay("solve", "-", "--json", stdin=blind)
    if solve.code != 2 and solve.code != hardplay("embed", "-", stdin=puzzle).code:
        sys.exit(f"the board and its source disagree:\n{source}")
    return solve.rows[0]["status"], solve.seconds
