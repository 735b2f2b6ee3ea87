"""Measures how many large random SameGame boards are cleared in a short time."""

import shlex
import tempfile
from pathlib import Path

from harness import Table, hardplay, peers, run_peer

BOARDS = 100
SECONDS = 2
# Each row gives the size and the colours. The peers play the first.
KINDS = [("24x12", 6), ("32x16", 6)]


def deal(size: str, colours: int) -> str:
    """Returns plain random boards. Those of `generate --goal clear` would be easier."""
    return hardplay("generate", "samegame", "--size", size, "--colours", colours,
                    "--count", BOARDS, "--seed", 27).output


def add_peer(table: Table, name: str, command: str) -> None:
    size, colours = KINDS[0]
    cleared, seconds = 0, 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "board.txt"
        for board in deal(size, colours).split("---\n"):
            path.write_text(board)
            output, taken = run_peer(command.replace("{file}", shlex.quote(str(path))))
            cleared += int(output.split()[-1]) == 0
            seconds += taken
    table.add(name, size, colours, f"{cleared} of {BOARDS}", f"{seconds / BOARDS:.2f}")


def run() -> None:
    table = Table(f"SameGame, random boards to clear, on one thread with {SECONDS} s a board",
                  ["solver", "size", "colours", "cleared", "mean seconds"])
    for size, colours in KINDS:
        solve = hardplay("solve", "-", "--goal", "clear", "--time", SECONDS, "--threads", 1,
                         "--json", stdin=deal(size, colours))
        cleared = sum(row["status"] == "solved" for row in solve.rows)
        table.add("hardplay", size, colours, f"{cleared} of {BOARDS}",
                  f"{solve.total('seconds') / BOARDS:.2f}")
    for name, command in peers("clearing").items():
        add_peer(table, name, command)
