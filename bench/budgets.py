"""How closely --time and --memory are kept, on boards chosen to strain them."""

import tempfile
from pathlib import Path

from harness import Table, hardplay

# What to generate, then seconds and megabytes.
CASES = [
    ("samegame", 0.05, 1000),
    ("samegame", 2, 10),
    ("samegame --size 9x9 --colours 5", 3, 30),
    ("samegame --size 32x16 --colours 7", 2, 20),
    ("samegame --size 2x10000 --colours 2", 1, 50),
    ("samegame --size 100000x1 --colours 3", 1, 50),
    ("samegame --size 300x300 --moves 20", 1, 50),
    ("samegame --size 1000x1000", 1, 100),
    ("samegame --size 2000x2000 --colours 2", 1, 1000),
    ("samegame --size 1000x1000 --colours 1000", 1, 20),
    ("samegame --size 1x1500 --colours 2 --scoring n^2", 0.2, 1000),
    ("samegame --size 1x20000 --colours 3 --scoring n", 1, 1000),
    ("dots --size 8x8 --colours 1 --squares no", 1, 30),
    ("dots --size 8x8 --colours 2 --moves 4", 2, 20),
    ("dots --size 30x30 --colours 1 --squares no --moves 3", 1, 100),
    ("dots --moves 1000000", 1, 50),
    ("dots --size 1000x1000", 1, 200),
    ("tetris --size 10x20 --drop soft --hold yes", 2, 30),
    ("tetris --size 50x400", 1, 100),
    ("match3 --moves 1000", 1, 30),
    ("match3 --size 16x32 --colours 3", 1, 30),
    ("match3 --size 300x300", 1, 100),
    ("match3 --size 100x100 --colours 3", 1, 100),
    ("match3 --size 40x40 --goal clear", 1, 50),
    ("tetris --size 200x200 --drop soft", 1, 100),
    ("blank hidato of side 14", 3, 150),
    ("blank hidato of side 60", 1, 50),
    ("blank hidato of side 250", 0.2, 1000),
    ("blank hidato of side 1000", 1, 1000),
]


def blank_hidato(side: int) -> str:
    """Only the two ends are given, which leaves the most choices."""
    cells = ["1", *"." * (side * side - 2), str(side * side)]
    rows = (" ".join(cells[start:start + side]) for start in range(0, len(cells), side))
    return "game: hidato\nneighbours: hex\nboard:\n" + "\n".join(rows)


def run() -> None:
    table = Table("Budgets, for the whole command",
                  ["generated board", "--time", "took", "--memory", "peak", "status", "kept"])
    for recipe, seconds, megabytes in CASES:
        with tempfile.TemporaryDirectory() as folder:
            board = f"{folder}/board.txt"
            if recipe.startswith("blank hidato"):
                Path(board).write_text(blank_hidato(int(recipe.split()[-1])))
            else:
                hardplay("generate", *recipe.split(), "-o", board)
            solve = hardplay("solve", board, "--time", seconds, "--memory", megabytes, "--json")
        kept = solve.seconds <= seconds * 1.1 + 0.1 and solve.megabytes <= megabytes * 1.1
        table.add(recipe, seconds, f"{solve.seconds:.2f}", megabytes, f"{solve.megabytes:.0f}",
                  solve.rows[0]["status"], "yes" if kept else "NO")
