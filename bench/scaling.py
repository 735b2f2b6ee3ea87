"""Measures how time and memory grow with the board."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import CommandResult, Table, hardplay

ROUNDS = 3


def fastest(*arguments: object) -> CommandResult:
    return min((hardplay(*arguments) for _ in range(ROUNDS)), key=lambda run: run.seconds)


def measure(folder: Path, scale: int) -> dict[str, CommandResult]:
    """Runs each command on a board of about `scale` million cells."""
    board, table, moves, numbers, out = (
        folder / name for name in ("board", "table", "moves", "numbers", "out"))
    hardplay("generate", "samegame", "--size", f"{1000 * scale}x1000", "-o", board)
    table.write_text(board.read_text().partition("board:\n")[2].replace(" ", ","))
    moves.write_text("")
    numbers.write_text(f"numbers: {10000 * scale} 1\ntargets: 1\n")
    steps: dict[str, Callable[[], CommandResult]] = {
        "read": lambda: fastest("verify", board, moves),
        "read, with commas": lambda: fastest("verify", table, moves, "--game", "samegame"),
        "show": lambda: fastest("show", board, "-o", out),
        "show, as SVG": lambda: fastest("show", board, "-o", folder / "out.svg"),
        "show, as PNG": lambda: fastest("show", board, "-o", folder / "out.png"),
        "reduce": lambda: fastest("reduce", "sum-ordering", "samegame", numbers, "-o", board),
        "show, folded": lambda: fastest("show", board, "-o", folder / "out.svg"),
    }
    runs = {name: step() for name, step in steps.items()}
    # The board is tiled with pairs, and the moves remove its top 100 rows one pair at a time.
    rows = (" ".join(["1", "1", "2", "2"][(x + 2 * y) % 4] for x in range(1000 * scale))
            for y in range(2))
    board.write_text("game: samegame\ncollapse: no\nboard:\n" + ("\n".join(rows) + "\n") * 500)
    moves.write_text(" ".join(f"{x},{y}" for y in range(999, 899, -1)
                              for x in range(0, 1000 * scale, 2)))
    return {**runs, "verify, a move for every 20 cells": fastest("verify", board, moves)}


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = measure(Path(folder), 1), measure(Path(folder), 10)
    table = Table("Ten times the cells, from about a million",
                  ["", "seconds", "times as long", "MB", "times as much"])
    for name, before in small.items():
        after = large[name]
        table.add(name, f"{before.seconds:.2f}", f"{after.seconds / before.seconds:.1f}",
                  f"{before.megabytes:.0f}", f"{after.megabytes / before.megabytes:.1f}")
