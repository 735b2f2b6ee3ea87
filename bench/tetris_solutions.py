"""Measures `solutions`, `cover` and `setups` beside a peer, on two threads, and at full size."""

import shlex
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from harness import CommandResult, Table, hardplay, peers, run_peer

BOX = "v115@9gD8FeD8FeD8FeD8PeAgH"
SIX_LINES = "v115@pgB8HeB8HeC8FeH8BeG8CeH8AeB8JeAgH"
OPENER_PIECES = "v115@vhGZEJWvBTlBCgB0sB9tBXjB"
EMPTY = "v115@vhAAgH"
# It is in the format of solution-finder, which hardplay reads too.
SHAPE = "4\n" + "******____\n" * 4


@dataclass
class Job:
    label: str
    command: str
    board: str  # It is a fumen, or else the text of a file.
    pattern: str
    answer: int  # The solutions or setups, or the queues that succeed.
    lines: int = 4
    drop: str = "soft"
    hold: str = "use"

    def run(self, threads: int, *more: str) -> CommandResult:
        is_fumen = self.board.startswith("v115@")
        lines = ["--lines", self.lines] if self.command in ("odds", "solutions") else []
        result = hardplay(
            self.command,
            self.board if is_fumen else "-",
            "--queue",
            self.pattern,
            *lines,
            "--drop",
            self.drop,
            "--hold",
            "yes" if self.hold == "use" else "no",
            "--threads",
            threads,
            "--time",
            1000,
            "--json",
            *more,
            stdin="" if is_fumen else self.board,
        )
        row = result.rows[0]
        if (
            not row["complete"]
            or row.get("found", row.get("count", row.get("success"))) != self.answer
        ):
            raise SystemExit(f"{self.label}: the answer is not {self.answer}")
        return result

    def time(self, threads: int, *more: str, runs: int = 5) -> float:
        return median(self.run(threads, *more).seconds for _ in range(runs))

    def time_peer(self, command: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "board.txt"
            path.write_text(self.board)
            words = {
                "fumen": self.board,
                "file": path,
                "pattern": self.pattern,
                "lines": self.lines,
                "drop": self.drop,
                "hold": self.hold,
            }
            for name, value in words.items():
                command = command.replace(f"{{{name}}}", shlex.quote(str(value)))
            output, seconds = run_peer(command)
        if output.split()[-1:] != [str(self.answer)]:
            raise SystemExit(f"{self.label}: the peer's answer is not {self.answer}")
        return seconds


SLOW_JOBS = [
    Job("a box of 6 x 4", "solutions", BOX, "*p7", 245),
    Job("six lines", "solutions", SIX_LINES, "*p7", 51, lines=6),
    Job("an opener", "cover", OPENER_PIECES, "*p7,*p2", 119952),
    Job("an opener", "cover", OPENER_PIECES, "*p7,*p3", 599760),
    Job("a box of 6 x 4", "setups", SHAPE, "*p4,*p3", 977),
    Job("the same, hard drop, no hold", "setups", SHAPE, "*p3,*p3", 740, drop="hard", hold="avoid"),
]
FIRST_CLEAR_ODDS = Job("the empty board", "odds", EMPTY, "*!,*p4", 4233600)
FIRST_CLEAR_SOLUTIONS = Job("the empty board", "solutions", EMPTY, "*!,*p4", 438791)
ONE_FIRST_BAG = "TILJSZO,*p4"
LONG_JOBS: list[tuple[Job, tuple[str, ...]]] = [
    (
        Job(
            "the empty board, hard drop, no hold",
            "odds",
            EMPTY,
            ONE_FIRST_BAG,
            97,
            drop="hard",
            hold="avoid",
        ),
        (),
    ),
    (FIRST_CLEAR_ODDS, ()),
    (Job("the empty board", "solutions", EMPTY, ONE_FIRST_BAG, 221305), ("--limit", "1")),
    (SLOW_JOBS[0], ("--minimal",)),
    (
        Job("a box of 3 x 4, with a margin", "setups", "***??.....\n" * 4, "*p7,*p4", 130),
        ("--odds",),
    ),
]


def run() -> None:
    table = Table(
        "The slow jobs of solution-finder, one thread",
        ["command", "job", "pattern", "ours", "peer", "ratio"],
    )
    for job in SLOW_JOBS:
        ours = job.time(1)
        theirs = {name: job.time_peer(command) for name, command in peers(job.command).items()}
        table.add(
            job.command,
            job.label,
            job.pattern,
            f"{1000 * ours:.0f} ms",
            ", ".join(f"{name} {seconds:.1f} s" for name, seconds in theirs.items()),
            ", ".join(f"{seconds / ours:.0f}" for seconds in theirs.values()),
        )
    table = Table(
        "Long jobs, as the median of three runs",
        ["command", "job", "pattern", "one thread", "two threads", "ratio"],
    )
    for job, options in LONG_JOBS:
        one, two = (job.time(threads, *options, runs=3) for threads in (1, 2))
        table.add(
            " ".join([job.command, *options]),
            job.label,
            job.pattern,
            f"{one:.2f} s",
            f"{two:.2f} s",
            f"{one / two:.2f}",
        )
    table = Table("The empty board with *!,*p4, on two threads", ["command", "seconds", "MB"])
    for job in (FIRST_CLEAR_ODDS, FIRST_CLEAR_SOLUTIONS):
        result = job.run(2)
        table.add(job.command, f"{result.seconds:.1f}", f"{result.megabytes:.0f}")
