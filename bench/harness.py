"""Runs hardplay and its peers for the benchmarks, and prints tables of the results.

A peer is another program that does the same work, and that hardplay is compared with.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
HARDPLAY = os.path.abspath(os.environ.get("HARDPLAY", ROOT / "build" / "hardplay"))
DATA = Path(os.environ.get("DATA", ROOT.parent / "shared" / "data"))
# A process's peak memory includes what it inherited when it was forked. So the command is started
# by GNU time, which is small, and not by Python.
PEAK_MEMORY = ["/usr/bin/time", "--quiet", "--format", "%M", "--output"]


@dataclass
class CommandResult:
    """The output, exit code, wall time and peak memory of a command that has finished."""

    output: str
    code: int
    seconds: float
    megabytes: float

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The JSON object on each line of the output."""
        return [json.loads(line) for line in self.output.splitlines()]

    def total(self, field: str) -> float:
        """Returns the sum of a field over the rows. A null counts as 0."""
        return float(sum(row[field] or 0 for row in self.rows))


def hardplay(*arguments: object, stdin: str = "", program: str = HARDPLAY) -> CommandResult:
    """Runs the command. Bad input or an internal error ends the benchmark."""
    words = [str(argument) for argument in arguments]
    with tempfile.NamedTemporaryFile("r") as peak:
        started = time.monotonic()
        done = subprocess.run([*PEAK_MEMORY, peak.name, program, *words],
                              input=stdin, capture_output=True, text=True, check=False)
        seconds = time.monotonic() - started
        if done.returncode > 2:
            sys.exit(f"hardplay {' '.join(words)} failed:\n{done.stderr}")
        return CommandResult(done.stdout, done.returncode, seconds, int(peak.read()) * 1024 / 1e6)


def time_table(title: str) -> "Table":
    """Starts a table for `add_times`."""
    return Table(title, ["boards", "answers", "median", "slowest"])


def add_times(table: "Table", label: str, run: CommandResult) -> None:
    """Adds a row with the statuses and the times of a batch."""
    statuses = Counter(row["status"] for row in run.rows)
    seconds = [row["seconds"] for row in run.rows]
    table.add(label, ", ".join(f"{count} {status}" for status, count in sorted(statuses.items())),
              f"{median(seconds):.3f} s", f"{max(seconds):.2f} s")


def peers(game: str) -> dict[str, str]:
    """Returns the shell commands in the variables PEER_<GAME>_<NAME>, by name."""
    prefix = f"PEER_{game.upper()}_"
    return {name[len(prefix):].lower(): command
            for name, command in sorted(os.environ.items()) if name.startswith(prefix)}


def run_peer(command: str) -> tuple[str, float]:
    """Runs a shell command, and returns its output and the seconds that it took."""
    started = time.monotonic()
    done = subprocess.run(command, shell=True, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"the peer failed with exit code {done.returncode}: {command}\n{done.stderr}")
    return done.stdout, time.monotonic() - started


def has_data(path: Path) -> bool:
    """Returns True if the path exists. Otherwise it prints that the benchmark is skipped."""
    if not path.exists():
        print(f"Skipped: {path} is missing. Set DATA to the folder of benchmark data.\n")
    return path.exists()


class Table:
    """A Markdown table, which is printed a row at a time as the results come in."""

    def __init__(self, title: str, columns: Sequence[str]) -> None:
        print(f"\n{title}\n")
        self.add(*columns)
        print("|" + "---|" * len(columns))

    def add(self, *cells: object) -> None:
        print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)
