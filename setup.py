"""Builds the C library and the command into the Python package. pyproject.toml holds the rest."""

import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from cffi import FFI
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
HEADERS = ["hardplay.h", "hardplay/files.h", "hardplay/env.h"]
# The functions of the package that the library calls.
CALLBACKS = """
extern "Python" bool on_poll(void *, const hp_result *);
extern "Python" bool on_games(void *, size_t, size_t, double);
extern "Python" bool on_bytes(void *, const char *, size_t);
extern "Python" hp_program_result on_request(void *, const hp_program_request *, hp_error *);
"""


def write_bindings(path: Path) -> None:
    """Has cffi declare all that the headers do. The C compiler then checks it against them."""
    bindings = FFI()
    for header in HEADERS:
        text = (ROOT / "include" / header).read_text(encoding="utf-8")
        bindings.cdef(re.sub(r"(?ms)^#ifdef __cplusplus.*?^#endif|^#[^\n]*", "", text))
    bindings.cdef(CALLBACKS + "static const char *const HP_VERSION;")
    bindings.set_source("hardplay._native", "".join(f"#include <{name}>\n" for name in HEADERS))
    bindings.emit_c_code(str(path))


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if not shutil.which("cmake"):
            raise SystemExit("hardplay needs CMake and a few libraries to build; on Debian: apt "
                             "install cmake build-essential pkg-config python3-dev libxxhash-dev "
                             "libjansson-dev libcadical-dev libpango1.0-dev")
        package = Path(self.get_ext_fullpath(extension.name)).resolve().parent
        with tempfile.TemporaryDirectory() as build:
            source = Path(build, "_native.c")
            write_bindings(source)
            subprocess.run(["cmake", "-S", ROOT, "-B", build, f"-DHP_PYTHON_SOURCE={source}",
                            f"-DHP_PYTHON_HEADERS={sysconfig.get_path('include')}"], check=True)
            subprocess.run(["cmake", "--build", build, "--parallel", str(os.cpu_count() or 1)],
                           check=True)
            subprocess.run(["cmake", "--install", build, "--prefix", package, "--strip"],
                           check=True)


# The module uses only Python's stable interface, so one wheel serves every version from 3.10 on.
setup(version=re.findall(r'HP_VERSION "(.*)"', (ROOT / "include/hardplay.h").read_text())[0],
      ext_modules=[Extension("hardplay._native", [], py_limited_api=True)],
      cmdclass={"build_ext": BuildWithCMake},
      options={"bdist_wheel": {"py_limited_api": "cp310"}})
