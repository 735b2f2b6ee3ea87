"""Times a check on one MPI rank and on two. Both must give the same counts."""

import json
import shlex
import sys
from pathlib import Path

from harness import HARDPLAY, Table, run_peer

COUNTS = ["status", "yes", "no", "undecided", "skipped", "up_to"]
CHECKS = ["clique dots --up-to 7", "sum-ordering samegame --up-to 6"]


def run() -> None:
    if not Path(f"{HARDPLAY}-mpi").exists():
        print("Skipped: hardplay-mpi is not built, since MPICH is missing.\n")
        return
    table = Table(
        "One thread a rank, with the start of MPI", ["check", "1 rank", "2 ranks", "ratio"]
    )
    for check in CHECKS:
        (one, alone), (two, shared) = (
            run_peer(f"mpiexec.hydra -n {ranks} {shlex.quote(HARDPLAY)}-mpi check {check} "
                     "--threads 1 --time 600 --json") for ranks in (1, 2))
        if any(json.loads(one)[field] != json.loads(two)[field] for field in COUNTS):
            sys.exit(f"the counts differ:\n{one}{two}")
        table.add(check, f"{alone:.1f} s", f"{shared:.1f} s", f"{alone / shared:.2f}")
