"""Compares Tetris's odds with the peers and the public tables, and checks the reduction."""

import csv
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from harness import DATA, HARDPLAY, Table, hardplay, has_data, peers, run_peer
from proofs import check_all

TABLES = DATA / "tetris"
NAMES = ("standard-jobs", "odds-soft", "odds-hard", "empty-board")
# A job is a row of a table: a board, a pattern of queues, the rules, and the odds to expect.
Job = dict[str, str]


def jobs_in(name: str) -> list[Job]:
    """Reads a table. A row that gives one queue for the empty board is filled out to a job."""
    with open(TABLES / f"{name}.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row if "id" in row else
            {"id": row["queue"], "field": "-", "lines": "4", "pattern": row["queue"], "total": "1",
             "drop": "soft", "hold": row["hold"], "success": row["clearable"]} for row in rows]


def puzzle_of(job: Job) -> str:
    rows = "." * 10 if job["field"] == "-" else job["field"].replace("/", "\n")
    return (f"game: tetris\nname: {job['id']}\nqueue: {job['pattern']}\ndrop: {job['drop']}\n"
            f"hold: {'yes' if job['hold'] == 'use' else 'no'}\nlines: {job['lines']}\n"
            f"board:\n{rows}\n")


def odds_of(jobs: list[Job]) -> list[dict[str, Any]]:
    output = subprocess.run([HARDPLAY, "odds", "-", "--json", "--time", "100"], check=True,
                            input="---\n".join(map(puzzle_of, jobs)), text=True,
                            capture_output=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def is_right(job: Job, row: dict[str, Any]) -> bool:
    return (row["success"], row["total"]) == (int(job["success"]), int(job["total"]))


def run_tables() -> None:
    if not has_data(TABLES):
        return
    table = Table("Public tables of odds", ["table", "rows", "right", "seconds", "slowest"])
    for name in NAMES:
        jobs = jobs_in(name)
        rows = odds_of(jobs)
        seconds = [row["seconds"] for row in rows]
        right = sum(is_right(job, row) for job, row in zip(jobs, rows, strict=True))
        table.add(name, len(jobs), right, f"{sum(seconds):.1f}", f"{max(seconds):.2f}")


def time_peer(command: str, job: Job) -> tuple[str, float]:
    """Runs a peer on the job, and returns the last word that it printed and its seconds."""
    with tempfile.TemporaryDirectory() as folder:
        # On a board that no pieces fill, every queue fails, so this lists them all.
        pieces = (10 * int(job["lines"]) - job["field"].count("#")) // 4
        unfillable = "game: tetris\nlines: 1\nboard:\n" + "." * (4 * pieces + 1)
        queues = hardplay("odds", "-", "--queue", job["pattern"], "--failures", "--json", "--hold",
                          "yes" if job["hold"] == "use" else "no", stdin=unfillable)
        path = Path(folder) / "queues.txt"
        path.write_text("\n".join(queues.rows[0]["failures"]) + "\n")
        for name, value in {**job, "queues": str(path)}.items():
            command = command.replace(f"{{{name}}}", f"'{value}'")
        output, seconds = run_peer(command)
    return "".join(output.split()[-1:]), seconds


def run() -> None:
    if not has_data(TABLES):
        return
    jobs = jobs_in("standard-jobs")
    ours = [hardplay("odds", "-", "--threads", 1, "--json", stdin=puzzle_of(job)) for job in jobs]
    right = sum(is_right(job, run.rows[0]) for job, run in zip(jobs, ours, strict=True))
    print(f"\nThe standard jobs: {right} of {len(jobs)} right, in "
          f"{sum(run.seconds for run in ours):.2f} s and {max(r.megabytes for r in ours):.0f} MB.")
    table = Table("Peers on the jobs that they take, one thread",
                  ["peer", "jobs", "right", "peer", "ours", "ratio"])
    for name, command in peers("tetris").items():
        results = [
            (job, run, *time_peer(command, job)) for job, run in zip(jobs, ours, strict=True)
        ]
        results = [result for result in results if result[2] != "skip"]
        theirs = sum(seconds for _, _, _, seconds in results)
        own = sum(run.seconds for _, run, _, _ in results)
        table.add(name, len(results),
                  sum(job["success"] == answer for job, _, answer, _ in results),
                  f"{theirs:.1f} s", f"{own:.2f} s", f"{theirs / own:.1f}")


def run_proofs() -> None:
    check_all("Checks of the reduction to Tetris",
              ["3partition tetris --variant published", "3partition tetris --up-to 10"])
    table = Table("Boards of the reduction, solved blind", ["numbers", "status", "seconds"])
    for numbers in ("4 4 5 4 4 5 4 4 5", "4 4 4 4 4 4 4 5 6", "8 9 13 10 11 9 12 8 10",
                    "8 8 8 10 10 10 12 12 15", "6 7 7 6 6 8 6 7 7 6 6 8", "6 6 6 6 6 6 6 6 8 8 7 9",
                    "8 9 13 10 11 9 12 8 10 11 11 8", "8 8 8 10 10 10 10 12 12 12 12 12"):
        board = hardplay("reduce", "3partition", "tetris", "-", stdin=numbers).output
        solve = hardplay("solve", "-", "--json", stdin=board)
        table.add(numbers, solve.rows[0]["status"], f"{solve.seconds:.2f}")
