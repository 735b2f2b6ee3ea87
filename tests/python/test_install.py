"""Installs the package outside the checkout, and runs it there.

Building takes a minute each time, so only `make test-install` sets HARDPLAY_TEST_BUILDS. The wheel
is always tested, and `make wheel` has built it from the source archive.
"""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = Path(os.environ.get("HARDPLAY_DIST", ROOT / "build/dist")).resolve()
USE = """
import sys, hardplay
assert hardplay.__file__.startswith(sys.prefix), hardplay.__file__
env = hardplay.VectorEnv("tetris", 1)
env.reset(seed=0)
print(env.puzzle().solve().status, env.image().shape)
print(*(line.split()[-1] for line in open("/proc/self/maps") if "libcairo" in line))
"""
builds = unittest.skipUnless(os.environ.get("HARDPLAY_TEST_BUILDS"), "make test-install runs it")


class Install(unittest.TestCase):
    def install_and_use(self, source, build_path):
        """Returns the paths from which Cairo was loaded."""
        with tempfile.TemporaryDirectory() as folder:
            def run(path, *words):
                result = subprocess.run(words, cwd=folder, env={"PATH": f"{folder}/bin:{path}"},
                                        text=True, capture_output=True)
                self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
                return result.stdout

            run("", sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", ".")
            run(build_path, "python", "-m", "pip", "install", "--no-index", "--no-deps",
                "--no-build-isolation", "--ignore-installed", "--no-cache-dir", source)
            outcome, libraries = run("", "python", "-c", USE).splitlines()
            self.assertEqual(outcome, "solved (480, 480, 3)")
            run("", "hardplay", "generate", "hidato", "-o", "board.txt")
            run("", "python", "-m", "hardplay", "show", "board.txt", "-o", "board.pdf")
            self.assertEqual(Path(folder, "board.pdf").read_bytes()[:4], b"%PDF")
            return {Path(library).parent.name for library in libraries.split()}

    def test_the_wheel_needs_no_compiler_and_brings_its_libraries(self):
        (wheel,) = DIST.glob("*manylinux*.whl")
        self.assertEqual(self.install_and_use(wheel, ""), {"hardplay.libs"})

    @builds
    def test_the_source_archive(self):
        self.install_and_use(next(DIST.glob("*.tar.gz")), os.environ["PATH"])

    @builds
    def test_a_git_url(self):
        self.install_and_use(f"git+{ROOT.as_uri()}", os.environ["PATH"])
