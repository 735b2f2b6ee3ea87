"""Measures how the time and the memory of each command grow with its job.

Each task is a function of a scale, which is 1 or 10. It writes its files into the current folder,
and returns the arguments of the command to measure.
"""

import contextlib
import random
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from harness import CommandResult, Table, hardplay

ROUNDS = 3
FUMEN = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH"
Task = Callable[[int], str]


def write(name: str, lines: Iterable[str]) -> None:
    Path(name).write_text("".join(f"{line}\n" for line in lines))


def run_line(line: str) -> CommandResult:
    done = hardplay(*line.split())
    # Such a command has left out a part of its job, and its time would mean nothing.
    if done.code == 2 or "illegal" in done.output:
        sys.exit(f"hardplay {line} stopped early:\n{done.output[:200]}")
    return done


# ---- Large boards


def generate(scale: int) -> str:
    return f"generate samegame --size {1000 * scale}x1000 -o board"


def on_board(command: str) -> Task:
    def task(scale: int) -> str:
        run_line(generate(scale))
        return command
    return task


def read_rows(spelling: Callable[[str], str]) -> Task:
    def task(scale: int) -> str:
        run_line(generate(scale))
        write("rows", map(spelling, Path("board").read_text().split("board:\n")[1].splitlines()))
        return "verify rows moves --game samegame"
    return task


def read_column(scale: int) -> str:
    write("rows", random.Random(0).choices("RGB", k=1_000_000 * scale))
    return "verify rows moves --game samegame"


# ---- Long lists of moves


def on_pairs(command: str, spelling: str = "0,0") -> Task:
    """Gives the command one row of pairs, and the moves that clear it from the left."""
    def task(scale: int) -> str:
        write("board", ["game: samegame", "board:", "aabb" * 100_000 * scale])
        write("moves", [spelling] * 200_000 * scale)
        return command
    return task


def verify_tetris(scale: int) -> str:
    write("board", ["game: tetris", "queue: " + "O" * 100_000 * scale, "board:", "..", ".."])
    write("moves", ["O:0,0-1,0-0,1-1,1"] * 100_000 * scale)
    return "verify board moves"


def verify_match3(scale: int) -> str:
    width = 50_000 * scale
    write("board", ["game: match3", "board:", "aabcd" * width, "bcaef" * width])
    write("moves", (f"{5 * i + 2},0-{5 * i + 2},1" for i in range(width)))
    return "verify board moves"


def verify_hidato(scale: int) -> str:
    width = 500 * scale
    rows = [range(y * width + 1, (y + 1) * width + 1)[::(-1) ** y] for y in range(500)]
    write("board", ["game: hidato", "board:", "1" + " ." * (width - 1), *[". " * width] * 499])
    write("moves", (" ".join(map(str, row)) for row in rows))
    return "verify board moves"


# ---- Many puzzles


def on_batch(command: str) -> Task:
    def task(scale: int) -> str:
        run_line(f"generate samegame --size 3x3 --count {2000 * scale} -o board")
        return command
    return task


def verify_checkpoint(scale: int) -> str:
    run_line(on_batch("solve board --threads 1 --checkpoint answers")(scale))
    return "verify board answers"


def odds(scale: int) -> str:
    write("board", [FUMEN] * 20 * scale)
    return "odds board --queue *p4 --threads 1"


# ---- Proofs


def reduce_numbers(scale: int) -> str:
    write("source", [f"numbers: {10_000 * scale} 1", "targets: 1"])
    return "reduce sum-ordering samegame source -o board"


def show_folded(scale: int) -> str:
    run_line(reduce_numbers(scale))
    return "show board -o out.svg"


def reduce_graph(scale: int) -> str:
    write("source", ["from,to", *(f"v{i},v{i + 1}" for i in range(20_000 * scale))])
    return "reduce clique dots source -k 2 -o board"


def embed(scale: int) -> str:
    """The board of a formula grows with the square of its clauses."""
    clauses = round(300 * scale ** 0.5)
    write("source", [f"p cnf 3 {clauses}", *["1 2 -3 0"] * clauses])
    run_line("reduce 3sat dots source -o board")
    return "embed board -o moves"


def lift(scale: int) -> str:
    run_line(embed(scale))
    return "lift board moves"


TASKS: dict[str, Task] = {
    "`generate`, a million cells": generate,
    "reading a million cells": on_board("verify board moves"),
    "the same, without keys": read_rows(str),
    "the same, with commas": read_rows(lambda row: row.replace(" ", ",")),
    "the same, as one column": read_column,
    "`show`, a million cells as text": on_board("show board -o out"),
    "the same, as SVG": on_board("show board -o out.svg"),
    "the same, as PNG": on_board("show board -o out.png"),
    "the same, folded": show_folded,
    "`verify`, 200,000 SameGame moves": on_pairs("verify board moves"),
    "the same, in brackets": on_pairs("verify board moves", "(0, 0),"),
    "`play`, going on from those moves": on_pairs("play board --start moves"),
    "`show`, after those moves": on_pairs("show board moves -o out"),
    "`solve`, going on from those moves": on_pairs("solve board --start moves --goal clear"),
    "`verify`, 100,000 Tetris moves": verify_tetris,
    "`verify`, 50,000 match-three moves": verify_match3,
    "`verify`, a Hidato of 250,000 cells": verify_hidato,
    "`solve`, 2,000 small boards": on_batch("solve board --threads 1"),
    "the same, with a checkpoint": on_batch("solve board --threads 1 --checkpoint checkpoint"),
    "`verify`, with that checkpoint": verify_checkpoint,
    "`count`, 2,000 small boards": on_batch("count board --goal clear --threads 1"),
    "`odds`, 20 fumens": odds,
    "`reduce`, to a million cells": reduce_numbers,
    "`reduce`, 20,000 edges with names": reduce_graph,
    "`embed`, a million cells": embed,
    "`lift`, a million cells": lift,
    "`check`, for half a second": lambda scale: f"check clique dots --time {scale / 2}",
}


def measure(task: Task, scale: int) -> CommandResult:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write("moves", [])
        line = task(scale)
        runs = []
        for _ in range(ROUNDS):
            Path("checkpoint").unlink(missing_ok=True)
            runs.append(run_line(line))
    return min(runs, key=lambda run: run.seconds)


def run() -> None:
    table = Table("Ten times the job", ["task", "seconds", "MB", "times as long", "times as much"])
    for name, task in TASKS.items():
        small, large = measure(task, 1), measure(task, 10)
        table.add(name, f"{small.seconds:.2f}", f"{small.megabytes:.0f}",
                  f"{large.seconds / small.seconds:.1f}",
                  f"{large.megabytes / small.megabytes:.1f}")
