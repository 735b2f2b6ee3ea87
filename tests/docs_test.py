"""Runs the commands that the manual shows after a $, and follows its links. $SRC is the checkout.

The lines under a command must be among its output. "..." stands for any text.
"""
import os
import re
import subprocess
import unittest
from pathlib import Path

from support.command import PROGRAM, CommandTest

ROOT = Path(os.environ["SRC"])
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLE = re.compile(r"^    \$ (.*)\n((?:    [^$].*\n)*)", re.M)
SPENDING = re.compile(r" \([\d.]+ s, \d+ nodes?\)")


class Manual(CommandTest):
    def run_example(self, command, shown):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], text=True, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env={**os.environ, "PATH": f"{os.path.abspath('build')}:{os.environ['PATH']}"})
        self.assertEqual(result.returncode, "counterexample" in shown, result.stdout)
        for line in SPENDING.sub("", shown).splitlines():
            pattern = ".*".join(map(re.escape, line.strip().split("...")))
            self.assertRegex(SPENDING.sub("", result.stdout), f"(?m)^ *{pattern}$")

    @unittest.skipIf(os.environ.get("SANITIZED"), "the examples' budgets are for a plain build")
    def test_the_commands_do_what_is_shown(self):
        os.symlink(os.path.dirname(PROGRAM), "build")
        os.symlink(ROOT / "examples", "examples")
        examples = [found for page in PAGES for found in EXAMPLE.findall(page.read_text())]
        self.assertGreater(len(examples), 30)
        for command, shown in examples:
            if "hardplay-mpi" not in command or os.path.exists(f"{PROGRAM}-mpi"):
                with self.subTest(command):
                    self.run_example(command, shown)
        self.assertEqual(self.read("formula.svg"), (ROOT / "docs/images/formula.svg").read_text())

    def test_no_command_escapes_and_make_has_each_goal(self):
        goals = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
        for page in PAGES:
            self.assertNotRegex(page.read_text(), r"(?m)^    (build/)?hardplay ", page)
            for goal in re.findall(r"(?:^    |`)make ([a-z-]+)", page.read_text(), re.M):
                self.assertIn(goal, goals, page)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page}: {path}")
                if anchor:
                    titles = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                    slugs = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                    self.assertIn(anchor, slugs, page)


if __name__ == "__main__":
    unittest.main()
