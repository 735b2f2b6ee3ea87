"""Runs the commands that the manual shows after a $, and follows its links. $SRC is the checkout.

The lines under a command must appear in its output, in that order. "..." stands for any text.
`$ cat FILE` introduces a file: if no earlier command made it, the lines under it are written to it.
Each page runs in a folder of its own, so a reader can start on any page.
"""
import os
import re
import subprocess
import textwrap
import unittest
from pathlib import Path

from support.command import PROGRAM, CommandTest

ROOT = Path(os.environ["SRC"])
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EXAMPLE = re.compile(r"^    \$ (.*)\n((?:\n?    [^$].*\n)*)", re.M)
SPENDING = re.compile(r" \([\d.]+ s, \d+ nodes?\)")
# A number, with its unit if it has one: "87,858", "0.038 s", "37 times".
FIGURE = re.compile(r"\d+(?:[,.]\d+)*(?:\s(?:s|ms|M|MB|times)\b)?")


def figures_in(text):
    return {" ".join(figure.split()) for figure in FIGURE.findall(text)}


def anchors_of(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text().lower())
    return [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


class Manual(CommandTest):
    def run_example(self, command, shown):
        shown_file = re.fullmatch(r"cat (\S+)", command)
        if shown_file and not os.path.exists(shown_file[1]):
            self.write(shown_file[1], textwrap.dedent(shown))
            return
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], text=True, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env={**os.environ, "PATH": f"{Path.cwd()}/build:{Path.cwd()}/bin:{os.environ['PATH']}"})
        answers_no = "proved:" not in shown and any(
            no in shown
            for no in ("counterexample", "goal missed", ": unsolvable", "is no witness",
                       "clues clash"))
        is_refused = re.match(r"\s*\S+:\d+: ", shown)
        self.assertEqual(result.returncode, 3 if is_refused else int(answers_no), result.stdout)
        # Each search goes on through this iterator from the line that the last one matched.
        printed = iter(SPENDING.sub("", result.stdout).splitlines())
        for line in SPENDING.sub("", shown).splitlines():
            pattern = ".*".join(map(re.escape, line.strip().split("...")))
            self.assertTrue(any(re.fullmatch(pattern, found.strip()) for found in printed),
                            f"{line!r} is missing or out of order in:\n{result.stdout}")

    @unittest.skipIf(os.environ.get("SANITIZED"), "the examples' budgets are for a plain build")
    def test_the_commands_do_what_is_shown(self):
        examples = {page: EXAMPLE.findall(page.read_text()) for page in PAGES}
        self.assertGreater(sum(map(len, examples.values())), 30)
        top = Path.cwd()
        for page, found in examples.items():
            folder = top / page.relative_to(ROOT)
            folder.mkdir(parents=True)
            os.chdir(folder)
            os.symlink(os.path.dirname(PROGRAM), "build")
            os.symlink(ROOT / "examples", "examples")
            os.mkdir("bin")
            os.symlink(ROOT / "tools/check_certificate.py", "bin/hardplay-check-certificate")
            for command, shown in found:
                if "hardplay-mpi" not in command or os.path.exists(f"{PROGRAM}-mpi"):
                    with self.subTest(command, page=str(page)):
                        self.run_example(command, shown)
        for page, image in (("README.md", "five-boards.svg"), ("docs/learning.md", "rain.svg"),
                            ("docs/perfect-clears.md", "opener.svg"),
                            ("docs/advice.md", "harbour.svg")):
            is_current = self.read(top / page / image) == (ROOT / "docs/images" / image).read_text()
            self.assertTrue(is_current, f"docs/images/{image} is not what {page} draws")

    def test_each_headline_figure_stands_in_the_benchmarks(self):
        readme = (ROOT / "README.md").read_text()
        headlines = figures_in(readme.partition("\n## Headline figures\n")[2].partition("\n## ")[0])
        self.assertGreater(len(headlines), 5)
        self.assertEqual(headlines - figures_in((ROOT / "docs/benchmarks.md").read_text()), set())

    def test_no_command_escapes_and_make_has_each_goal(self):
        goals = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
        for page in PAGES:
            self.assertNotRegex(page.read_text(), r"(?m)^    (build/)?hardplay ", page)
            for goal in re.findall(r"(?:^    |`)make ([a-z-]+)", page.read_text(), re.M):
                self.assertIn(goal, goals, page)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", page.read_text())
            for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{path}#{anchor}", page=str(page)):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))


if __name__ == "__main__":
    unittest.main()
