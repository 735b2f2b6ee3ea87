"""Hidato through the command."""
import unittest

from support.command import CommandTest


class Hidato(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("small", "game: hidato\nboard:\n# 1 . .\n8 . 4 #\n7 6 # #\n")

    def test_solve_prints_a_grid_that_verify_takes(self):
        self.expect("hardplay solve small", out=")\n# 1 2 3\n8 5 4 #\n7 6 # #\n")
        self.expect("hardplay solve small --json", out='"score": null, "moves": ["1,2", "2,2"')
        self.expect("hardplay solve small --json",
                    out='"grid": [[null, 1, 2, 3], [8, 5, 4, null], [7, 6, null, null]]}')
        for flag in ("", "--json", "--explain"):
            self.expect(f"hardplay solve small {flag} | hardplay verify small -", out="goal met")
        self.expect("echo '# 1 2 3\n8 5 4 #\n7 6' | hardplay verify small -", 3,
                    err="<stdin>:3: this row has 2 cells")
        self.expect("echo 1 2 | hardplay solve - --game hidato --json", out='["0,0", "1,0"]')

    def test_count_shows_where_two_solutions_differ(self):
        self.expect("hardplay count small --limit 2 --json", out='"solutions": 1, "complete": true')
        self.expect("printf '1.\n.4' | hardplay count - --game hidato", out=" 1 [")
        self.expect("printf '1.\n.4' | hardplay count - --game hidato --limit 2 --json", 1,
                    out='"differ": ["1,1", "0,0"]')

    def test_a_hint_is_the_next_step_or_the_first_wrong_entry(self):
        hint = "hardplay solve small --hint"
        self.expect(hint, out="# this is the only free cell that")
        self.expect(f"echo 2=2,2 3=3,2 | {hint} --start - --json", out='"moves": ["5=1,1"]')
        self.expect(f"printf '# 1 3 .\n8 2 4 #\n7 6 # #' | {hint} --start -", 1,
                    out="(2=1,1) is the first wrong entry: no solution")
        self.expect(f"echo 2=2,2 3=1,0 | {hint} --start - --json", 1,
                    out='"move": 2, "wrong": "3=1,0"')
        self.expect("echo 1 3 . | hardplay solve - --game hidato --hint", 1, out="has no solution")
        self.expect(f"hardplay solve small | {hint} --start -", out="no move does better")

    def test_generate_takes_a_shape(self):
        self.write("ring", "......\n......\n..##..\n..##..\n......\n......\n")
        generate = "hardplay generate hidato"
        self.shell(f"{generate} --shape ring --difficulty hard --count 5 > made")
        counts = self.json_rows("hardplay count made --limit 2 --json")
        self.assertEqual([row["solutions"] for row in counts], [1] * 5)
        self.expect_exactly("grep -c ' #  # ' made", out="10\n")
        self.expect(f"printf '...\n#.#\n#.#' | {generate} --shape - --neighbours orthogonal", 3,
                    err="no path leads")
        self.expect(f"{generate} --size 2x1 --difficulty hard", 3, err="too small")
        self.expect(f"{generate} --colours 3", 3, err="no colours")
        self.expect("hardplay generate samegame --shape ring", 3, err="not take --shape")

    def test_a_cycle_goes_to_a_board_and_back(self):
        self.shell("printf 'ooo\no.o\nooo' | hardplay reduce grid-cycle hidato - -o ring")
        self.expect("cat ring", out="23  . 20 19 17  . 15\n24 26 56 29  . 31 33\n"
                                    "25 27 28  . 30 32 34\n45 46 47 48 39 37 35\n")
        self.expect("hardplay solve ring | hardplay lift ring - --json",
                    out="[[2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0], [1, 0]]")
        self.expect("hardplay solve ring | hardplay lift ring - | tac | hardplay embed ring - |"
                    "hardplay verify ring -", out="goal met")
        self.expect("echo oxo | hardplay reduce grid-cycle hidato -", 3, err="found 'x'")


if __name__ == "__main__":
    unittest.main()
