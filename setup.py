"""Builds the C library into the Python package. pyproject.toml holds the rest."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        if not shutil.which("cmake"):
            raise SystemExit("hardplay needs CMake, a C compiler and xxHash's header to build; "
                             "on Debian: apt install cmake build-essential libxxhash-dev "
                             "libcadical-dev")
        # Without the command, the print component is not built either, so Cairo is not needed.
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DHP_COMMAND=OFF"], check=True)
            subprocess.run(["cmake", "--build", build, "--target", "hardplay_shared",
                            "--parallel", str(os.cpu_count() or 1)], check=True)
            shutil.copy(Path(build, "libhardplay.so"), Path(self.build_lib, "hardplay"))


class WithLibrary(Distribution):
    def has_ext_modules(self) -> bool:
        return True  # This makes the wheel name its platform.


setup(version=re.findall(r'HP_VERSION "(.*)"', (ROOT / "include/hardplay.h").read_text())[0],
      cmdclass={"build_py": BuildWithLibrary}, distclass=WithLibrary)
