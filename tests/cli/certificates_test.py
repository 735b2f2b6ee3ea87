"""Tests `solve --certificate`, `export`, and the checker, which no forgery may get past."""

import itertools
import os
import random
import re
import shutil
import sys
import unittest

from support.command import DATA, PROGRAM, ROOT, CommandTest

sys.path.insert(0, str(ROOT / "bench"))
import certificates  # noqa: E402
import cross_check  # noqa: E402

checker = cross_check.checker
# The system's own Python may be older than the one that runs the tests.
PYTHON = shutil.which("python3", path=os.defpath) or sys.executable
CHECK = f"{PYTHON} $SRC/tools/check_certificate.py"
LOST = "game: samegame\ngoal: clear\nboard:\nRGRB\nGRBG\nRRGB\n"


def truth_of(game):
    status, value = cross_check.brute_force(game)
    if status == "optimal":
        return (
            f"the best score is {value}" if game.counts_score else f"the fewest moves are {-value}"
        )
    return status


def proved_by(game, text):
    """Returns the verdict that the checker accepts, or None."""
    match = checker.CERTIFICATE.fullmatch(text)
    try:
        return match and checker.check(game, match)
    except checker.Refusal:
        return None


def forge(text, rng):
    """Drops, changes or swaps a few of a certificate's lines, and may change its verdict."""
    head, kind, rest = re.split(r"(table:\n|drat:\n)", text)
    lines = rest.splitlines()[:-1]
    for _ in range(rng.randint(0, 2) if lines else 0):
        a, b = rng.randrange(len(lines)), rng.randrange(len(lines))
        words = lines[a].split()
        way = rng.choice(["drop", "swap", "bound", "word"])
        if way == "swap":
            lines[a], lines[b] = lines[b], lines[a]
        elif way == "drop" and len(lines) > 1:
            del lines[a]
        elif way == "bound" and kind == "table:\n":
            lines[a] = " ".join([*words[:2], rng.choice(["lost", str(rng.randint(-4, 9))])])
        else:
            words[rng.randrange(len(words))] = rng.choice(lines[b].split())
            lines[a] = " ".join(words)
    if rng.random() < 0.3:
        head = re.sub(r"optimal .*\n.*", "unsolvable", head)
    return head + kind + "".join(f"{line}\n" for line in lines) + "end\n"


def understate(game, text):
    """Claims that a line without its last move is optimal, and lowers every bound to suit."""
    match = checker.CERTIFICATE.fullmatch(text)
    line = match["line"].split()[:-1]
    value = checker.value_of_line(game, line)
    loss = int(match["best"]) - value
    body = re.sub(r"(?m) (-?\d+)$", lambda bound: f" {int(bound[1]) - loss}", match["body"])
    start = text[: text.index("optimal")]
    return f"{start}optimal {value}\nline: {' '.join(line)}\ntable:\n{body}end\n"


def neighbours_of(text, rng):
    """Returns puzzles that differ from this one in two cells, or in a number of their keys."""
    head, board = text.split("board:\n")
    cells = re.split(r"(\s)", board)
    found = [
        re.sub(rf"({key}.*?)(\d+)", lambda m, by=by: f"{m[1]}{max(int(m[2]) + by, 0)}", head)
        + f"board:\n{board}"
        for key, by in (("moves", 1), ("goal", -1))
    ]
    for _ in range(4):
        a, b = (2 * rng.randrange(len(cells) // 2) for _ in range(2))
        swapped = list(cells)
        swapped[a], swapped[b] = cells[b], cells[a]
        found.append(f"{head}board:\n{''.join(swapped)}")
    return found


class Certificates(CommandTest):
    def test_the_solvers_and_the_certificates_agree_with_the_brute_force(self):
        batch = cross_check.check_batch(10**6, 600)
        self.assertEqual(batch["faults"], [])
        for game in cross_check.DEALERS:
            self.assertGreater(batch["counts"][f"{game} unsolvable"], 10)

    @unittest.skipIf(os.environ.get("SANITIZED"), "it tests only the checker")
    def test_no_forgery_proves_a_false_verdict(self):
        rng = random.Random(5)
        puzzles = [cross_check.deal(rng, name) for name in list(cross_check.DEALERS) * 150]
        self.write("boards", "---\n".join(text for text, _ in puzzles))
        self.run_command("solve boards --threads 1 --certificate all")
        genuine = {
            int(match["puzzle"]) - 1: match[0]
            for match in checker.CERTIFICATE.finditer(self.read("all"))
        }
        rejected = 0
        for index, certificate in genuine.items():
            text, game = puzzles[index]
            self.assertEqual(proved_by(game, certificate), truth_of(game), text)
            games = [game, puzzles[(index + 5) % len(puzzles)][1]]
            for other in neighbours_of(text, rng):
                try:
                    games.append(checker.read_game(checker.Puzzle(other)))
                except checker.Refusal:
                    continue
            forgeries = [certificate, *(forge(certificate, rng) for _ in range(4))]
            if "optimal" in certificate and game.counts_score:
                forgeries.append(understate(game, certificate))
            if "drat:" in certificate:
                forgeries.append(certificate[: certificate.index("drat:")] + "drat:\n0\nend\n")
            for other, forgery in itertools.product(games, forgeries):
                verdict = proved_by(other, forgery)
                rejected += verdict is None
                if verdict:
                    self.assertEqual(verdict, truth_of(other), f"{text}\n{forgery}")
        self.assertGreater(rejected, 5000)

    def test_a_lemma_that_does_not_follow_is_rejected(self):
        self.write("board", "game: hidato\nboard:\n. . .\n. . .\n")
        for proof in ("0", "1 0\n-1 0\n0", "d 1 2 3 4 5 6 0"):
            self.write(
                "forged",
                f"hardplay-certificate: 1\npuzzle: 1\nverdict: unsolvable\ndrat:\n{proof}\nend\n",
            )
            self.expect(f"{CHECK} board forged", 1, out="REJECTED")

    def test_no_instances_of_the_reductions_are_certified(self):
        # The two that take long to check are left to the benchmark.
        for name, route, instance in certificates.SMALLEST + certificates.REPAIRED:
            self.write("board", self.run_ok(f"reduce {route} -", instance))
            if name not in ("match-three", "too low a goal"):
                self.expect("hardplay solve board --time 100 --certificate c", 1, out="certified")
                self.expect(f"{CHECK} board c", out="proved: unsolvable")

    @unittest.skipUnless(DATA.is_dir() and not os.environ.get("SANITIZED"), "it needs the data")
    def test_the_unsolvable_hidatos_are_certified(self):
        self.shell("hardplay solve $DATA/hidato/unsolvable.txt --certificate c", 1)
        proved = self.shell(f"{CHECK} $DATA/hidato/unsolvable.txt c").stdout
        self.assertEqual(proved.count("proved: unsolvable"), 70)

    def test_none_is_written_without_a_verdict_or_a_budget(self):
        self.write("c", "kept")
        self.write("won", "game: samegame\ngoal: clear\nboard:\n11\n")
        self.expect("hardplay solve won --certificate c", err="the moves are the evidence")
        self.shell("hardplay generate samegame --size 1x300 --colours 3 > column")
        self.expect(
            "hardplay solve column --nodes 100000 --certificate c",
            out="optimal",
            err="no certificate is written, because the search needs more than --nodes",
        )
        (row,) = self.json_rows("hardplay solve column --memory 5 --time 99 --certificate c --json")
        self.assertIsNone(row["certificate"])
        self.assertIn("--memory", row["certificate_reason"])
        self.assertEqual(self.read("c"), "kept")

    def test_no_other_file_is_written_over(self):
        self.write("board", LOST)
        for options in ("board", "out -o out", "same --checkpoint same"):
            self.expect(f"hardplay solve board --certificate {options}", 3, err="is the same file")
        self.expect("hardplay solve board --certificate no/c", 3, err="cannot write")
        self.assertEqual(self.read("board"), LOST)

    def test_every_puzzle_needs_a_whole_certificate(self):
        self.write("board", LOST)
        self.write("two", f"{LOST}---\n{LOST}")
        self.shell("hardplay solve board --certificate c", 1)
        self.expect(f"{CHECK} two c", 1, out="puzzle 2: REJECTED: it has no certificate")
        self.expect(f"head -n -1 c > cut; {CHECK} board cut", 1, out="cut short")

    def test_the_checker_refuses_what_it_has_no_rules_for(self):
        self.write("c", "")
        for text, words in (
            (f"gravity: up\n{LOST}", "'gravity'"),
            (f"scoring: n!\n{LOST}", "scoring: n!"),
            (f"queue: T\n{LOST}", "'queue'"),
            (f"goal: clear\n{LOST}", "repeats"),
            ("game: dots\nboard:\nNA a a\n", "not plainly a colour"),
            ("game: tetris\nqueue: *p4\nboard:\n....\n", "queue: *p4"),
            ("game: hidato\nneighbours: hex\nsize: 2x2\nboard:\n 2 .\n1 3\n", "plainly in columns"),
            ("game: samegame\nboard:\n0 1 2\nR R G\nR R G\n", "title or labels"),
            ("game: samegame\nboard:\nsky red\nR R\n", "title or labels"),
            ("game: dots\nrefill: rr\nboard:\nr r\nr blue\n", "one colour or several"),
            ("a,a\nb,b\n", "'board:' is missing"),
        ):
            self.write("board", text)
            self.expect(f"{CHECK} board c", 3, err=words)

    def test_no_spelling_makes_a_won_board_pass_for_a_lost_one(self):
        self.write("c", "hardplay-certificate: 1\npuzzle: 1\nverdict: unsolvable\ntable:\nend")
        for text in (
            "goal: collect pops 2\nboard:\npops pops",
            "goal: collect R 2\n# \fmoves: 0\nboard:\nRR",
        ):
            self.write("board", f"game: dots\n{text}\n")
            self.expect(f"{CHECK} board c", 1, out="not closed")

    def test_an_exported_puzzle_is_one_that_the_checker_reads(self):
        for text, options in (
            ("red,blue,NA\nblue,red,red\n", "--game TwoDots --moves 1"),
            ("RG\nGR\n", "--game dots --refill RGGB --goal 'collect R 9'"),
            ("1 _ _\n_ _ 3\n", "--game numbrix --hole x"),
            ("1 0 x\n0 2 0\n", "--game hidoku --neighbours orthogonal"),
            ("RR\nGG\n", "--game dots --refill 'random red blue' --moves 2"),
            ("3x1c3s2:1,2,1", "--scoring PER_COLOR"),
            ("v115@9gD8DeF8CeG8BeH8CeC8JeAgH", "--queue [O]p1,O,O,O"),
        ):
            self.write("board", text)
            self.shell(f"hardplay solve board {options} --certificate c || [ $? = 1 ]")
            self.expect(f"hardplay export board {options} | {CHECK} - c", out="proved")
            os.remove("c")

    def count_models(self, options):
        """Counts the models of the exported formula, and verifies the solution of each."""
        formula = self.run_ok(f"export board --format cnf{options}")
        clauses = [
            [int(word) for word in line.split()[:-1]]
            for line in formula.splitlines()
            if line[0] not in "cp"
        ]
        moves = dict(re.findall(r"(?m)^c (\d+) (\S+)$", formula))

        def list_models(rest, chosen):
            if not rest:
                return [chosen]
            shortest = min(rest, key=len)
            return (
                [
                    model
                    for literal in (shortest[0], -shortest[0])
                    for model in list_models(
                        [
                            [x for x in clause if x != -literal]
                            for clause in rest
                            if literal not in clause
                        ],
                        [*chosen, literal],
                    )
                ]
                if shortest
                else []
            )

        models = list_models(clauses, [])
        for model in models:
            self.run_ok("verify board -", " ".join(moves.get(str(x), "") for x in model))
        return len(models)

    def test_a_formula_has_a_model_for_each_solution(self):
        for neighbours in ("king", "orthogonal", "hex"):
            self.write("board", f"game: hidato\nneighbours: {neighbours}\nboard:\n1 . .\n. . .\n")
            (row,) = self.json_rows("hardplay count board --json")
            self.run_ok("solve board -o answer")
            self.assertEqual(self.count_models(""), row["solutions"])
            self.assertEqual(self.count_models(" --except answer"), row["solutions"] - 1)
        self.expect(
            "echo 2=0,0 | hardplay export board --format cnf --except -", 3, err="no solution"
        )
        self.expect("hardplay export board --except answer", 3, err="--format")
        self.expect("hardplay generate dots | hardplay export - --format cnf", 3, err="TwoDots")

    @unittest.skipUnless(os.path.exists(PROGRAM + "-mpi"), "MPICH was not found")
    def test_the_files_of_two_ranks_hold_every_certificate(self):
        self.write("three", "---\n".join([LOST] * 3))
        self.shell(
            "ASAN_OPTIONS=detect_leaks=0 mpiexec.hydra -n 2 hardplay-mpi solve three "
            "--certificate c",
            1,
        )
        self.assertEqual(self.shell(f"{CHECK} three c c.1").stdout.count("proved"), 3)


if __name__ == "__main__":
    unittest.main()
