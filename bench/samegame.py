"""SameGame's anytime search on the 20 standard boards."""

import re
import shlex
import sys
from pathlib import Path

from harness import DATA, Table, hardplay, has_data, peers, run_peer

STANDARD = DATA / "samegame" / "standard"


def play(table: Table, boards: list[Path], seconds: float, threads: int) -> tuple[float, float]:
    """Adds a row. Returns the total score and the nodes per second."""
    run = hardplay("solve", *boards, "--time", seconds, "--threads", threads, "--json")
    replay = hardplay("verify", *boards, "-", "--goal", "clear", "--json", stdin=run.output)
    if not all(row["valid"] for row in replay.rows) or replay.total("score") != run.total("score"):
        sys.exit("an answer does not replay to its score")
    speed = run.total("nodes") / run.total("seconds")
    table.add(threads, seconds, f"{run.total('score'):,.0f}",
              f"{replay.total('goal_met'):.0f} of {len(boards)}", f"{speed / 1e6:.2f} M",
              f"{run.megabytes:.0f} MB")
    return run.total("score"), speed


def peer_total(command: str, boards: list[Path]) -> tuple[int, float]:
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
    table = Table("SameGame, the standard boards",
                  ["threads", "seconds a board", "score", "cleared", "nodes/s", "peak memory"])
    play(table, boards, 0.1, 1)
    in_one_second, _ = play(table, boards, 1, 1)
    in_two_seconds, one_thread = play(table, boards, 2, 1)
    _, two_threads = play(table, boards, 2, 2)
    print(f"\nTwo threads search {two_threads / one_thread:.2f} times as fast as one.")
    if not peers("samegame"):
        return
    table = Table("Peers, on one thread",
                  ["peer", "seconds a board", "score", "ours at 1 s", "ours at 2 s"])
    for name, command in peers("samegame").items():
        total, seconds = peer_total(command, boards)
        table.add(name, f"{seconds:.1f}", f"{total:,}", f"{in_one_second / total:.3f} times",
                  f"{in_two_seconds / total:.3f} times")
