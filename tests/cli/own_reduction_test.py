"""Tests `check own`, the gadgets that a puzzle declares, and `endings`."""

import os
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support.command import GAMES, PROGRAM, CommandTest

# An instance is a row of SameGame. The script's answer is yes if the row starts with a pair.
BUILD = "--with 'echo goal: clear; echo board:; cat'"
DECIDE = "--decide 'if grep -q \"^\\(.\\)\\1\"; then echo yes; else echo no; fi'"
OWN = f"hardplay check own samegame {BUILD} --time 100"


class OwnProblem(CommandTest):
    def setUp(self):
        super().setUp()
        os.mkdir("rows")
        for name, row in (("yes", "112211"), ("no", "121"), (".hidden", "?")):
            self.write(f"rows/{name}", f"{row}\n")

    def script(self, name, body):
        self.write(name, f"#!/bin/sh\n{body}\n")
        os.chmod(name, 0o755)

    def test_a_check_needs_both_answers_and_all_its_parts(self):
        self.expect(f"{OWN} {DECIDE} --instances rows", out="holds on 2 instances")
        self.expect(f"{OWN} {DECIDE} --instances rows/yes rows/no --json", out='"holds"')
        self.expect(f"{OWN} {DECIDE} --instances rows/yes", 2, out="no no-instance was tried")
        self.expect(f"{OWN} --instances rows", 3, err="--decide")
        self.expect(f"{OWN} {DECIDE} --instances missing", 3, err="cannot open it")
        self.expect(f"mkdir none; {OWN} {DECIDE} --instances none", 3, err="holds no file")
        self.expect(f"{OWN} {DECIDE} --instances rows --up-to 2", 3, err="--up-to")
        self.expect("hardplay check sat dots --decide true", 3, err="only for the problem own")

    def test_the_shortest_counterexample_is_saved_and_replays(self):
        self.write("rows/a long cheat", "12222221\n")
        self.write("rows/cheat", "1221\n")
        (row,) = self.json_rows(f"{OWN} {DECIDE} --instances rows --save a/../found --json", 1)
        self.assertEqual((row["kind"], row["instance"]), ("no-won", "rows/cheat"))
        self.assertEqual(self.read("found/instance.txt"), "1221\n")
        self.expect("hardplay verify found/board.txt found/moves.txt", out="goal met")
        self.assertIn("<svg", self.read("found/picture.svg"))
        self.expect(
            f"{OWN} {DECIDE} --instances found/instance.txt --save found", 3, err="cannot write"
        )
        self.write("rows/lost", "113\n")
        self.expect(f"{OWN} {DECIDE} --instances rows", 1, out="yes-lost")

    def test_only_a_plain_yes_or_no_is_an_answer(self):
        for decider, words in (
            ("echo maybe", "printed 'maybe'"),
            ("true", "printed nothing"),
            ("echo yes; echo no", "expected yes or no"),
            ("echo no; exit 1", "exit code 1"),
            ("exit 77", "exit code 77"),
            ("kill -SEGV $$", "signal 11"),
            ("yes", "100 MB"),
            ('printf "first\\nlast\\n" >&2; false', "first"),
        ):
            self.expect(f"{OWN} --instances rows --decide '{decider}'", 3, err=words)
        self.expect(
            f"{OWN} --instances rows --command-time 1 --decide 'echo stuck >&2; sleep 99'",
            3,
            err="stuck",
        )

    def test_an_instance_reaches_the_commands_as_it_is_and_is_never_run(self):
        odd = b"\xff\xfe$(touch ran) `touch ran` '; touch ran; \x00\x1b[2J"
        Path("$(touch ran)").write_bytes(odd)
        self.script("build", "cat > built; echo goal: clear; echo board:; echo 11")
        self.script("lift", 'cp "$1" lifted; echo no')
        result = self.shell(
            "hardplay check own samegame --with ./build --decide "
            "'echo yes' --lift ./lift --instances '$(touch ran)' --save found",
            1,
        )
        self.assertNotIn("\x1b", result.stdout)
        for path in ("built", "lifted", "found/instance.txt"):
            self.assertEqual(Path(path).read_bytes(), odd)
        self.assertFalse(os.path.exists("ran"))

    def test_the_lift_gets_different_wins_and_an_unintended_one_is_found(self):
        os.mkdir("temporary")
        self.script("lift", 'cat "$2" >> wins; echo yes')
        check = f"TMPDIR=temporary {OWN} {DECIDE} --instances rows --lift ./lift"
        (row,) = self.json_rows(f"{check} --json")
        wins = self.read("wins").splitlines()
        self.assertEqual((row["wins_lifted"], len(set(wins))), (len(wins), len(wins)))
        self.assertGreater(len(wins), 2)
        self.assertEqual(os.listdir("temporary"), [])
        self.script("lift", f'if grep -qx "{wins[-1]}" "$2"; then echo no; else echo yes; fi')
        self.expect(f"{check} --wins 1", out="holds")
        (row,) = self.json_rows(f"{check} --json", 1)
        self.assertEqual((row["kind"], " ".join(row["moves"])), ("bad-lift", wins[-1]))

    def test_the_forward_map_is_replayed(self):
        check = f"{OWN} {DECIDE} --instances rows --embed"
        self.expect(f"{check} 'echo 2,0 0,0'", out="holds")
        self.expect(f"{check} 'echo 2,0'", 1, out="bad-embed")
        self.expect(f"{check} 'echo left'", 3, err="the forward map's output is bad")

    def test_a_puzzle_that_cannot_be_lost_and_a_guess_are_pointed_out(self):
        check = f"hardplay check own samegame {DECIDE} --instances rows --with"
        self.expect(f"{check} cat", 1, out="the goal is best-score")
        self.expect(f"{check} 'echo My board; echo goal: clear; echo board:; cat'", err="My board")

    def test_instances_come_from_a_command(self):
        self.script("rows.sh", "case $1 in 1) echo 11;; 2) exit 77;; 3) echo 12;; *) exit 4;; esac")
        self.expect(f"{OWN} {DECIDE} --generate ./rows.sh --count 3", out="1 yes, 1 no")
        self.expect(f"{OWN} {DECIDE} --generate ./rows.sh", 3, err="generated instance 4")

    def test_files_of_a_known_problem_are_read_and_shrunk(self):
        self.write("yes.cnf", "c a comment\np cnf 2 2\n1 2 0\n-1 0\n")
        self.write("no.cnf", "a and not a\n")
        self.write("ring", "1 2\n2 3\n3 4\n4 1\n5 6\n")
        self.expect("hardplay check sat dots --instances yes.cnf no.cnf", out="holds")
        self.expect(
            "hardplay check clique dots --variant published --instances ring -k 2 --time 99",
            1,
            out="made as small as it would go",
        )
        self.write("bad.cnf", "p cnf 1 1\n2 0\n")
        self.expect("hardplay check sat dots --instances bad.cnf", 3, err="bad.cnf:2")

    @unittest.skipUnless(os.path.exists(PROGRAM + "-mpi"), "MPICH was not found")
    def test_two_ranks_find_the_same_counterexample(self):
        self.write("rows/cheat", "1221\n")
        ranks = OWN.replace("hardplay", "mpiexec.hydra -n 2 hardplay-mpi")
        self.expect(
            f"ASAN_OPTIONS=detect_leaks=0 {ranks} {DECIDE} --instances rows",
            1,
            out="found at rows/cheat",
        )


class Gadgets(CommandTest):
    KEYS = (
        "source-gadget-a: left <b>; 0,0; 2x2; It is; on the left.\nsource-gadget-b: b; 1,1; 2x2\n"
    )

    def test_declared_gadgets_are_drawn_and_explained_in_every_game(self):
        for game in GAMES:
            self.deal(game)
            self.write("own", self.KEYS + self.read("board"))
            self.expect("hardplay show own moves --explain --steps", out="It is; on the left.")
            self.expect("hardplay solve own --explain --nodes 100000", out="This move acts on")
            for options in ("moves", "--schematic", "moves --slides", "--gadget 'left <b>' moves"):
                self.shell(f"hardplay show own {options} -o picture.svg")
                texts = ElementTree.parse("picture.svg").getroot().itertext()
                self.assertTrue(any("left <b>" in text for text in texts), f"{game} {options}")
            self.expect("hardplay embed own", 3, err="source-chain")

    def test_a_board_may_have_a_thousand_gadgets(self):
        keys = "".join(f"source-gadget-{x}: cell {x}; {x},0; 1x1\n" for x in range(1000))
        self.write("own", f"game: dots\n{keys}board:\n{'ab' * 500}\n")
        self.expect("hardplay endings own --gadget 'cell 999'", out="1 ending")

    def test_a_bad_gadget_is_refused(self):
        for value, words in (
            ("a; 0,0", "expected a label, a cell, a size"),
            ("a; 1,0; 2x1; Role.", "reaches outside the 2x1 board"),
        ):
            self.write(
                "own", f"game: dots\ngoal: collect 1 2\nsource-gadget-1: {value}\nboard:\n11\n"
            )
            self.expect("hardplay show own", 3, err=words)
            self.expect("hardplay check sat dots --with 'cat own'", 3, err=words)


class Endings(CommandTest):
    def list_endings(self, options="", code=0):
        (row,) = self.json_rows(f"hardplay endings board --json {options}", code)
        return [" ".join(ending["moves"]) for ending in row["endings"]]

    def test_each_ending_is_listed_once(self):
        self.write("board", "game: samegame\nsource-gadget: g; 2,0; 3x1\nboard:\n11221\n")
        self.assertEqual(self.list_endings(), ["0,0 0,0", "2,0 0,0"])
        self.assertEqual(self.list_endings("--all"), ["", "0,0", "0,0 0,0", "2,0", "2,0 0,0"])
        self.assertEqual(self.list_endings("--moves 1"), ["0,0", "2,0"])
        self.assertEqual(self.list_endings("--limit 2"), ["0,0 0,0", "2,0 0,0"])
        self.expect("hardplay endings board --limit 1", 2, out="more than 1 ending")
        self.expect("hardplay endings board --nodes 1", 2, out="the budget ended")
        self.expect("hardplay endings board --gadget h", 3, err="'h'")
        self.write("board", "game: samegame\nboard:\n112233\n")
        self.assertEqual(len(self.list_endings()), 1)

    def test_only_moves_on_the_gadget_are_played(self):
        self.write("board", "game: dots\nsource-gadget: g; 0,0; 1x1\nboard:\naaa.bb\n")
        self.assertEqual(self.list_endings("--gadget g"), ["0,0-1,0", "0,0-1,0-2,0"])
        # The gadget's tiles slide left, and others slide into their place.
        self.write("board", "game: samegame\nsource-gadget: g; 0,0; 4x1\nboard:\n112233\n")
        self.assertEqual(self.list_endings("--gadget g"), ["0,0 0,0"])


if __name__ == "__main__":
    unittest.main()
