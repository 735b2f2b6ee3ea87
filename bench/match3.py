"""Measures match-three on the puzzles of Islands of Insight, and checks its reduction."""

import re
import shlex
import tempfile
from itertools import combinations
from pathlib import Path

from harness import DATA, Table, hardplay, has_data, peers, run_peer
from proofs import check_all, solve_blind

BOARDS = DATA / "match3" / "insight.txt"
HARD_BOARD = 50  # Speeds are compared on this board, since no search finishes it quickly.


def clear_all() -> None:
    published = [int(moves) for moves in re.findall(r"published: (\d+)", BOARDS.read_text())]
    solve = hardplay("solve", BOARDS, "--json")
    table = Table("Islands of Insight at the default settings: the boards that took over 0.1 s",
                  ["board", "status", "moves", "published", "seconds"])
    short_enough = 0
    for row, moves in zip(solve.rows, published, strict=True):
        short_enough += row["moves"] is not None and 0 < len(row["moves"]) <= moves
        if row["seconds"] > 0.1:
            table.add(row["name"], row["status"], len(row["moves"] or []), moves,
                      f"{row['seconds']:.2f}")
    optimal = sum(row["status"] == "optimal" for row in solve.rows)
    print(f"\n{short_enough} of {len(published)} are cleared in no more moves than published, and "
          f"{optimal} are proved optimal, in {solve.megabytes:.0f} MB.")


def compare_speed() -> None:
    board = BOARDS.read_text().split("---\n")[HARD_BOARD]
    solve = hardplay("solve", "-", "--threads", 1, "--time", 5, "--json", stdin=board)
    ours = solve.total("nodes") / solve.seconds
    table = Table(f"Board {HARD_BOARD} on one thread",
                  ["solver", "nodes/s", "ours to it", "memory"])
    table.add("hardplay", f"{ours / 1e6:.2f} M", "", f"{solve.megabytes:.0f} MB")
    with tempfile.NamedTemporaryFile("w") as file:
        print(board, file=file, flush=True)
        for name, command in peers("match3").items():
            output, seconds = run_peer(command.replace("{file}", shlex.quote(file.name)))
            theirs = float(output.split()[-1]) / seconds
            table.add(name, f"{theirs / 1e6:.2f} M", f"{ours / theirs:.1f}", "")


def run() -> None:
    if has_data(BOARDS):
        clear_all()
        compare_speed()


def time_large_formula() -> None:
    """Times each step from a formula to a board, to a win, and back to a witness."""
    clauses = "".join(f"{i} {i + 1} {i + 20} 0\n" for i in range(1, 13, 2))
    table = Table("A formula of 40 variables and 6 clauses", ["step", "seconds", "memory"])
    with tempfile.TemporaryDirectory() as folder:
        source, board, moves = (Path(folder) / name for name in ("source", "board", "moves"))
        source.write_text(f"p cnf 40 6\n{clauses}")
        steps: list[tuple[object, ...]] = [
            ("reduce", "1in3sat", "match3", source, "-o", board), ("embed", board, "-o", moves),
            ("verify", board, moves), ("lift", board, moves)]
        for arguments in steps:
            step = hardplay(*arguments)
            table.add(arguments[0], f"{step.seconds:.2f}" if step.code == 0 else "FAILED",
                      f"{step.megabytes:.0f} MB")


def run_proofs() -> None:
    time_large_formula()
    false_formula = "p cnf 1 2\n1 0\n-1 0\n"
    clauses = [clause for size in (1, 2, 3) for clause in combinations("1234", size)]
    every_clause = "p cnf 4 14\n" + "".join(f"{' '.join(clause)} 0\n" for clause in clauses)
    table = Table("Boards of the reductions, solved blind", ["formula", "status", "seconds"])
    for label, problem, source, variant in (
            ("the smallest false one", "sat", false_formula, "default"),
            ("all 14 clauses of 4 variables, as `wires`", "1in3sat", every_clause, "wires")):
        status, seconds = solve_blind(problem, "match3", source, "--variant", variant)
        table.add(label, status, f"{seconds:.2f}")
    check_all("Checks of the reduction to match-three",
              [f"1in3sat match3 --up-to 3 --variant {variant}" for variant in
               ("default", "pops", "score", "score-moves", "turns", "wires", "five-kinds")])
