"""Measures SameGame's search for the best score, on the 20 standard boards."""

import re
import shlex
import sys
from pathlib import Path

from harness import DATA, ROOT, CommandResult, Table, hardplay, has_data, peers, run_peer
from plot import plot_scores

STANDARD = DATA / "samegame" / "standard"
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


def solve_boards(table: Table, boards: list[Path], seconds: float, threads: int,
                 *options: object) -> tuple[float, float]:
    """Adds a row, and returns the total score and the nodes per second.

    A line that reaches the record for its board is printed in full.
    """
    run = hardplay("solve", *boards, "--time", seconds, "--threads", threads, "--json", *options)
    speed = run.total("nodes") / run.total("seconds")
    label = f"{threads}, AVX2" if "avx2" in options else threads
    table.add(label, seconds, f"{run.total('score'):,.0f}",
              f"{count_cleared(boards, run)} of {len(boards)}", f"{speed / 1e6:.2f} M",
              f"{run.megabytes:.0f} MB")
    for row, record in zip(run.rows, published()["js-games-2016"], strict=True):
        if row["score"] >= record:
            print(f"{row['name']}: {row['score']}, against a record of {record}:", *row["moves"],
                  file=sys.stderr)
    return run.total("score"), speed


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
    in_two_seconds, one_thread = solve_boards(table, boards, 2, 1)
    if "portable" not in hardplay("--version").output:
        solve_boards(table, boards, 2, 1, "--isa", "avx2")
    _, two_threads = solve_boards(table, boards, 2, 2)
    print(f"\nTwo threads search {two_threads / one_thread:.2f} times as fast as one.")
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
