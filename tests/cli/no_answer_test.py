"""Tests what the command says when it has no answer, and what `count` takes as one solution."""
import unittest

from support.command import CommandTest

ABSENT_COLOUR = "game: dots\ngoal: collect green 3\nboard:\nG G G\n"


class NoAnswerTest(CommandTest):
    def test_unsolvable_comes_with_its_reason(self):
        self.write("board", ABSENT_COLOUR)
        words = "'green', but no dot on the board has it; the dots are 'G'"
        for command in ("solve", "count", "solve --hint"):
            self.expect(f"hardplay {command} board", 1, out=words)
            self.assertIn(words, self.json_rows(f"hardplay {command} board --json", 1)[0]["reason"])

    def test_a_reason_reads_back_as_no_moves(self):
        self.write("board", ABSENT_COLOUR)
        self.write("easy", "game: dots\nboard:\nG G\n")
        self.shell("hardplay solve board easy -o moves", 1)
        rows = self.json_rows("hardplay verify board easy moves --json", 1)
        self.assertEqual([(row["valid"], row["score"]) for row in rows], [(True, 0), (True, 2)])

    def test_a_board_too_large_for_the_memory_names_the_option(self):
        self.write("board", "game: hidato\nboard:\n1" + ((" ." * 200 + "\n") * 200)[2:])
        for command in ("solve", "count", "solve --hint"):
            self.expect(f"hardplay {command} board --memory 30", 2, out="--memory")

    def test_only_the_users_limit_ends_a_count_with_1(self):
        self.write("board",
                   "game: dots\ngoal: collect x 200\nrefill: random x\nboard:\nx x . x x\n")
        self.expect("hardplay count board", 2, out="no count can go higher")
        self.expect("hardplay count board --nodes 20", 2, out="--nodes")
        for limit in (5, 2**63 - 1):
            self.expect(f"hardplay count board --limit {limit}", 1,
                        out=f"at least {limit} solutions")

    def test_moves_that_take_the_same_cells_count_as_one(self):
        for rows, dots, count in (("x x\nx x", 4, 1), ("x x x\nx x x", 6, 1),
                                  # A square takes the lone dot too, and a path does not.
                                  ("x x . .\nx x . x", 4, 2)):
            self.write("board", f"game: dots\nmoves: 1\ngoal: collect x {dots}\nboard:\n{rows}\n")
            self.assertEqual(self.json_rows("hardplay count board --json")[0]["solutions"], count)
        # The turns of an O, and two ways of playing an O with the hold, fill the same cells.
        self.write("board",
                   "game: tetris\nqueue: OO\nhold: yes\ndrop: soft\nlines: 2\nboard:\n#..#\n#..#\n")
        self.assertEqual(self.json_rows("hardplay count board --json")[0]["solutions"], 1)

    def test_the_sat_solvers_variables_neither_print_nor_abort(self):
        self.write("board", "game: numbrix\nboard:\n1" + " ." * 7 + "\n" + (" ." * 8 + "\n") * 7)
        line = "hardplay count board --nodes 60000 --threads 1 --json"
        variables = " ".join(f"CADICAL_{name}=2" for name in ("FACTOR", "FACTORCHECK", "CHECK",
                                                              "CHECKFROZEN", "REPORT", "VERBOSE"))
        self.assertEqual(self.json_rows(f"{variables} {line}", 2)[0]["solutions"],
                         self.json_rows(line, 2)[0]["solutions"])


if __name__ == "__main__":
    unittest.main()
