"""Measures the size of certificates, and the time to write and to check them."""

import json
import sys
import tempfile
from pathlib import Path

from harness import DATA, ROOT, Table, hardplay, has_data

BUDGET = ["--threads", 1, "--time", 120, "--memory", 4000]
TRIANGLE = "k = 2\na - b\na - c\nb - c\n"
# Each is a name, a route, and a no-instance.
SMALLEST = [
    ("SameGame", "sum-ordering samegame", "numbers: 2\ntargets: 1\n"),
    ("TwoDots", "3sat dots", "a and not a"),
    ("match-three", "1in3sat match3", "p cnf 2 3\n1 0\n2 0\n1 2 0\n"),
    ("Hidato", "grid-cycle hidato", "ooo\nooo\nooo\n"),
    ("Tetris", "3partition tetris", "1 1 1 1 1 3\n"),
]
REPAIRED = [
    ("too low a goal", "clique dots", "k = 3\nu - v\nu - w\nv - x\nw - x\n"),
    ("a gate that stays closed", "sum-ordering samegame", "numbers: 2\ntargets: 1 2\n"),
    ("a cut that closes", "independent-set samegame --variant score", TRIANGLE),
    ("outside the theorem", "3partition tetris", "1 1 1 1 1 5\n"),
]


def deal_unsolvable(count: int) -> str:
    """Returns random boards of 6 x 6 that cannot be cleared."""
    dealt = hardplay("generate", "samegame", "--size", "6x6", "--count", 4 * count).output
    boards = hardplay("export", "-", "--goal", "clear", stdin=dealt).output
    rows = hardplay("solve", "-", "--json", *BUDGET, stdin=boards).rows
    pairs = zip(boards.split("---\n"), rows, strict=True)
    lost = [board for board, row in pairs if row["status"] == "unsolvable"]
    assert len(lost) >= count
    return "---\n".join(lost[:count])


def add_row(table: Table, label: str, puzzles: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "certificates")
        run = hardplay("solve", "-", "--json", *BUDGET, "--certificate", path, stdin=puzzles)
        made = [row["certificate"] for row in run.rows]
        if not all(made):
            sys.exit(f"{label}: a certificate is missing: {json.dumps(run.rows[made.index(None)])}")
        checker = ROOT / "tools" / "check_certificate.py"
        check = hardplay(checker, "-", path, stdin=puzzles, program=sys.executable)
    searching, writing = (sum(each[key] for each in made) for key in ("search_seconds", "seconds"))
    solving = run.total("seconds")
    # A DRAT proof is written during its search, so the two cannot be timed apart.
    ratio = f"{writing / searching:.2f}" if made[0]["kind"] == "table" else "-"
    table.add(
        label,
        f"{check.output.count(': proved:')} of {len(made)}",
        f"{sum(each['bytes'] for each in made) / 1000:,.1f} kB",
        f"{solving:.3f} s",
        f"{writing:.3f} s",
        ratio,
        f"{check.seconds:.1f} s",
    )


def run() -> None:
    table = Table(
        "Certificates, in total for each row, on one thread",
        [
            "puzzles",
            "accepted",
            "size",
            "solving",
            "certifying",
            "that, over its search alone",
            "checking",
        ],
    )
    if has_data(DATA / "hidato/unsolvable.txt"):
        add_row(table, "Hidato, unsolvable", (DATA / "hidato/unsolvable.txt").read_text())
    add_row(table, "SameGame 6 x 6, unsolvable", deal_unsolvable(100))
    dealt = hardplay("generate", "samegame", "--size", "5x5", "--count", 100).output
    add_row(table, "SameGame 5 x 5, optimal", dealt)
    for kind, cases in (("a small no-instance", SMALLEST), ("repaired", REPAIRED)):
        for name, route, instance in cases:
            board = hardplay("reduce", *route.split(), "-", stdin=instance).output
            add_row(table, f"{kind}: {name}", board)
