"""Starts the programs that the package carries.

It stands beside the package, and not in it, since importing NumPy would slow down every command.
"""

import importlib.util
import os
import runpy
import signal
import sys
from pathlib import Path


def find_file(name: str) -> Path:
    """Returns the path of a file in the package, without importing that."""
    package = importlib.util.find_spec("hardplay")
    assert package and package.origin
    return Path(package.origin).with_name(name)


def main() -> None:
    """Replaces this process by the command."""
    # Python ignores these two, and the command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(find_file("hardplay"), ["hardplay", *sys.argv[1:]])


def check_certificate() -> None:
    """Runs the checker of certificates."""
    runpy.run_path(str(find_file("check_certificate.py")), run_name="__main__")
