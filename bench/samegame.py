"""Measures SameGame's search for the best score, on the 20 standard boards."""

import os
import random
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from harness import DATA, HARDPLAY, ROOT, CommandResult, Table, hardplay, has_data, peers, run_peer
from plot import plot_scores

STANDARD = DATA / "samegame" / "standard"
RECORDS = ROOT / "docs" / "samegame-records.tsv"
RECORD_COLUMNS = ["board", "score", "record of 2016", "moves"]
# The plot shows these columns of the published scores, under these labels.
PLOTTED = {"js-games-2016": "the records of 2016", "spurious-ai": "spurious_ai, private",
           "Klein-max": "Klein's tree search"}


def new_table() -> Table:
    return Table("SameGame, the standard boards",
                 ["threads", "seconds a board", "score", "cleared", "nodes/s", "peak memory"])


def published() -> dict[str, list[int]]:
    """Returns each program's published score on each board."""
    lines = (STANDARD.parent / "published-scores.tsv").read_text().splitlines()
    columns = list(zip(*(line.split("\t") for line in lines[:-1]), strict=True))
    return {name: [int(score) for score in scores] for name, *scores in columns[1:]}


def count_cleared(boards: list[Path], run: CommandResult) -> int:
    """Returns how many answers clear their board. A wrong score ends the benchmark."""
    replay = hardplay("verify", *boards, "-", "--goal", "clear", "--json", stdin=run.output)
    if not all(row["valid"] for row in replay.rows) or replay.total("score") != run.total("score"):
        sys.exit("an answer does not replay to its score")
    return int(replay.total("goal_met"))


def kept_lines() -> dict[str, list[str]]:
    """Returns the fields of each board's row in the file of records."""
    _, *lines = RECORDS.read_text().splitlines()
    return {line.split("\t")[0]: line.split("\t") for line in lines}


def keep_records(boards: list[Path], run: CommandResult) -> None:
    """Puts each line of the run in the file of records, if it beats the one that is there."""
    kept = kept_lines()
    for board, row in zip(boards, run.rows, strict=True):
        name, score, record, _ = kept[board.stem]
        if row["score"] > int(score):
            kept[name] = [name, str(row["score"]), record, " ".join(row["moves"])]
    RECORDS.write_text("".join("\t".join(row) + "\n" for row in [RECORD_COLUMNS, *kept.values()]))


def solve_boards(table: Table, boards: list[Path], seconds: float, threads: int,
                 *options: object) -> tuple[float, float]:
    """Adds a row, and returns the total score and the nodes per second."""
    run = hardplay("solve", *boards, "--time", seconds, "--threads", threads, "--json", *options)
    speed = run.total("nodes") / run.total("seconds")
    label = f"{threads}, AVX2" if "avx2" in options else threads
    table.add(label, seconds, f"{run.total('score'):,.0f}",
              f"{count_cleared(boards, run)} of {len(boards)}", f"{speed / 1e6:.2f} M",
              f"{run.megabytes:.0f} MB")
    keep_records(boards, run)
    return run.total("score"), speed


def compare_seeds(boards: list[Path]) -> float:
    """Returns the mean total of three seeds, at 2 s a board.

    If $OTHER_HARDPLAY names another build, it plays at the same time, on a thread of its own.
    """
    def totals_of(program: str) -> list[float]:
        runs = [hardplay("solve", *boards, "--time", 2, "--threads", 1, "--seed", seed, "--json",
                         program=program) for seed in (1, 2, 3)]
        for run in runs:
            count_cleared(boards, run)
        return [run.total("score") for run in runs]

    programs = list(filter(None, [HARDPLAY, os.environ.get("OTHER_HARDPLAY")]))
    with ThreadPoolExecutor() as pool:
        totals = list(pool.map(totals_of, programs))
    table = Table("One thread, 2 s a board", ["build", "seeds 1 to 3", "mean", "ours to it"])
    for name, of_seeds in zip(("this one", "the other"), totals, strict=False):
        table.add(name, ", ".join(f"{total:,.0f}" for total in of_seeds), f"{mean(of_seeds):,.0f}",
                  f"{mean(totals[0]) / mean(of_seeds):.3f}")
    return mean(totals[0])


def peer_total(command: str, boards: list[Path]) -> tuple[int, float]:
    """Returns a peer's total score, and its mean seconds for a board."""
    total, seconds = 0, 0.0
    for number, board in enumerate(boards):
        output, taken = run_peer(command.replace("{file}", shlex.quote(str(board)))
                                 .replace("{number}", str(number)))
        numbers = re.findall(r"-?\d+", output)
        if not numbers:
            sys.exit(f"the peer printed no score: {command}")
        total += int(numbers[-1])
        seconds += taken
    return total, seconds / len(boards)


def run() -> None:
    if not has_data(STANDARD):
        return
    boards = sorted(STANDARD.glob("*.txt"))
    table = new_table()
    solve_boards(table, boards, 0.1, 1)
    in_one_second, _ = solve_boards(table, boards, 1, 1)
    _, one_thread = solve_boards(table, boards, 2, 1)
    if "portable" not in hardplay("--version").output:
        solve_boards(table, boards, 2, 1, "--isa", "avx2")
    _, two_threads = solve_boards(table, boards, 2, 2)
    print(f"\nTwo threads search {two_threads / one_thread:.2f} times as fast as one.")
    in_two_seconds = compare_seeds(boards)
    if not peers("samegame"):
        return
    table = Table("Peers, on one thread",
                  ["peer", "seconds a board", "score", "ours at 1 s", "ours at 2 s"])
    for name, command in peers("samegame").items():
        total, seconds = peer_total(command, boards)
        table.add(name, f"{seconds:.1f}", f"{total:,}", f"{in_one_second / total:.3f} times",
                  f"{in_two_seconds / total:.3f} times")


def run_curve() -> None:
    """Redraws the plot in docs/images. This takes 25 minutes."""
    if not has_data(STANDARD):
        return
    boards = sorted(STANDARD.glob("*.txt"))
    marks = {name: peer_total(command, boards) for name, command in peers("samegame").items()}
    table = new_table()
    ours = [(seconds, solve_boards(table, boards, seconds, 2, "--memory", 4000)[0])
            for seconds in (0.1, 0.5, 2, 10, 60)]
    totals = {name: sum(published()[key]) for key, name in PLOTTED.items()}
    (ROOT / "docs" / "images" / "samegame-scores.svg").write_text(plot_scores(ours, totals, marks))


def run_record() -> None:
    """Tries for the best total in 80 minutes. If it is stopped, it goes on from its checkpoint."""
    if has_data(STANDARD):
        solve_boards(new_table(), sorted(STANDARD.glob("*.txt")), 240, 2, "--memory", 4000,
                     "--checkpoint", ROOT / "build" / "samegame-record.jsonl")


def run_hunt() -> None:
    """Tries for better lines with new seeds, until it is stopped or has made 60 runs of a minute.

    Each line is kept as soon as it is found, so a later hunt goes on from there.
    """
    if not has_data(STANDARD):
        return
    table = Table("SameGame, the hunt for records", ["board", "seed", "score", "kept", "record"])
    for _ in range(60):
        kept = list(kept_lines().values())
        # The further a board is from its record, the likelier it is to be drawn.
        weights = [10 + max(int(record) - int(score), 0) for _, score, record, _ in kept]
        name, _, record, _ = random.choices(kept, weights)[0]
        boards, seed = [STANDARD / f"{name}.txt"], random.randrange(10**6)
        run = hardplay("solve", *boards, "--time", 60, "--threads", 2, "--memory", 4000,
                       "--seed", seed, "--json")
        count_cleared(boards, run)
        keep_records(boards, run)
        table.add(name, seed, run.rows[0]["score"], kept_lines()[name][1], record)
