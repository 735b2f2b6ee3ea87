"""Runs the benchmarks named on the command line, or all. See docs/benchmarks.md."""

import subprocess
import sys

import bots
import budgets
import certificates
import cross_check
import dots
import formulas
import hidato
import match3
import ranks
import samegame
import samegame_clearing
import samegame_exact
import samegame_generated
import scaling
import tetris
import tetris_solutions
from harness import hardplay


def run_learning() -> None:
    """This part needs the Python package, and so runs in the interpreter that has that."""
    subprocess.run(["make", "--silent", "bench-python"], check=True)


BENCHMARKS = {
    "samegame": samegame.run,
    "samegame-clearing": samegame_clearing.run,
    "samegame-exact": samegame_exact.run,
    "samegame-proofs": samegame_exact.run_proofs,
    "dots": dots.run,
    "dots-proofs": dots.run_proofs,
    "match3": match3.run,
    "match3-proofs": match3.run_proofs,
    "bots": bots.run,
    "hidato": hidato.run,
    "hidato-making": hidato.run_making,
    "hidato-proofs": hidato.run_proofs,
    "tetris": tetris.run,
    "tetris-solutions": tetris_solutions.run,
    "tetris-tables": tetris.run_tables,
    "tetris-proofs": tetris.run_proofs,
    "formulas": formulas.run,
    "papers": formulas.run_papers,
    "certificates": certificates.run,
    "ranks": ranks.run,
    "scaling": scaling.run,
    "budgets": budgets.run,
    "learning": run_learning,
}
# These run only when they are named.
LONG = {
    "bots-curve": bots.run_curve,
    "dotbot": bots.run_dotbot,
    "cross-check": cross_check.run,
    "largest-formulas": formulas.run_largest,
    "samegame-generated": samegame_generated.run,
    "samegame-curve": samegame.run_curve,
    "samegame-record": samegame.run_record,
    "samegame-hunt": samegame.run_hunt,
}


def main(names: list[str]) -> None:
    known = {**BENCHMARKS, **LONG}
    for name in names:
        if name not in known:
            sys.exit(f"there is no benchmark '{name}'; expected one of: {', '.join(known)}")
    print(hardplay("--version").output, end="")
    for name in names or BENCHMARKS:
        known[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
