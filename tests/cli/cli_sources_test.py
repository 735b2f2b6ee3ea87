"""Source problems, witnesses and moves as users write them, through the command."""
import unittest

from support.command import CommandTest

# An earlier release made this puzzle of the one edge "0 2". It numbered the vertices from 1,
# and counted the one between them.
STORED = """game: dots
goal: collect alpha 4, beta 4
moves: 5
source-chain: clique dots
source-instance: c k 2 / p edge 3 1 / e 1 3
board:
. alpha . . alpha . . alpha . . . . . .
. v1 v1 . v2 v2 . v3 v3 . beta beta . .
. v1 v1 . v2 v2 . v3 v3 beta v3 v1 beta .
. alpha . . alpha . . alpha . . . . . .
"""


class Sources(CommandTest):
    def test_a_refusal_names_the_flags_that_choose_each_reading(self):
        self.write("graph", "6 3\n3 4\n4 6\n1 2\n")
        reduce = "hardplay reduce clique dots graph -k 3"
        self.expect(reduce, 3, err="--format edges")
        self.expect(reduce, 3, err="--format counts")
        self.expect(f"{reduce} --format counts | hardplay solve -", 1, out="unsolvable")
        self.expect(f"{reduce} --format edges | hardplay solve -", out="solved")

    def test_the_vertices_are_those_that_the_file_names(self):
        self.write("graph", "5 50\n50 500\n5 500\n")
        self.expect("hardplay reduce independent-set samegame graph -k 2 | hardplay solve -", 1,
                    out="unsolvable")

    def test_witnesses_and_gadgets_have_the_labels_of_the_file(self):
        self.write("graph", 'from,to\nc,La Paz\nLa Paz,"a/b: #1"\nc,"a/b: #1"\nc,0\n')
        (made,) = self.json_rows("hardplay reduce clique dots graph -k 3 --json")
        self.assertIn("edge c-La Paz", [gadget["label"] for gadget in made["gadgets"]])
        for game in ("dots", "samegame"):
            self.shell(f"hardplay reduce clique {game} graph -k 3 -o board")
            self.write("witness", 'c, La Paz, "a/b: #1"\n')
            self.shell("hardplay embed board witness -o moves")
            (lifted,) = self.json_rows("hardplay lift board moves --json")
            self.assertEqual(lifted["witness"], ["c", "La Paz", "a/b: #1"])
        for flag in ("", "--json"):
            self.expect(f"hardplay lift board moves {flag} | hardplay embed board -", out="solved")
        self.expect("echo c 0 1 | hardplay embed board - 2>&1", 1, out="no vertex '1'")
        self.expect("echo c 0 c | hardplay embed board - 2>&1", 1, out="vertex c is given twice")

    def test_a_stored_puzzle_keeps_its_numbers(self):
        self.write("board", STORED)
        self.expect_exactly("echo 1 3 | hardplay embed board - | hardplay lift board -",
                            out="1 3\n")

    def test_stored_numbers_are_not_taken_for_thousands(self):
        self.write("lists", "numbers: 1, 100\ntargets: 1, 101\n")
        self.shell("hardplay reduce sum-ordering samegame lists -o board")
        self.expect_exactly("hardplay embed board | hardplay lift board -", out="1 100\n")

    def test_witnesses_and_moves_may_be_in_brackets(self):
        self.write("board", STORED)
        for witness in ("(1, 3)", "{1, 3}", 'vertex\n"1";\n"3";', "clique = [1.0, 3.0]",
                        "2\n1 3\n"):
            self.write("witness", witness)
            self.expect("hardplay embed board witness", out="solved")
        for witness in ("x2 = 1 3", "size: 2\n1 3\n"):
            self.write("witness", witness)
            self.expect("hardplay embed board witness", 3, err="as a key")
        self.write("tiny", "game: samegame\nboard:\nR B B\nR R B\n")
        for moves in ("(0, 1) (0, 0)", '["0,1", "0,0"]', "x,y\n0,1\n0,0\n"):
            self.write("moves", moves)
            self.expect("hardplay verify tiny moves", out="score 1002")


if __name__ == "__main__":
    unittest.main()
