"""The commands reduce, embed, lift and check, through files and pipes."""
import unittest

from support.command import CommandTest


class Proofs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("formula.cnf", "p cnf 3 4\n1 2 0\n-1 3 0\n-2 -3 0\n2 3 0\n")
        self.shell("hardplay reduce sat dots formula.cnf -o board")

    def test_a_formula_goes_to_a_board_and_back(self):
        self.expect("echo 1 -2 3 | hardplay embed board - | hardplay lift board -", out="1 -2 3\n")
        self.expect("echo 's SATISFIABLE\nv -1 2 -3 0' | hardplay embed board - --json |"
                    "hardplay lift board - --json",
                    out='"problem": "sat", "witness": [-1, 2, -3], "meaning": "x1 = false, x2')
        self.expect("grep -v ^source board | hardplay solve - | hardplay lift board - --json |"
                    "hardplay embed board - | hardplay verify board -", out="goal met")
        self.shell('hardplay reduce sat dots "$SRC/examples/formula.cnf" --via clique -o long')
        self.expect("grep chain long", out="sat 3sat clique dots")
        self.expect("hardplay embed long | hardplay lift long - --json", out='"witness": [')

    def test_what_is_no_witness_or_no_win_exits_with_1(self):
        self.expect("echo 1 2 3 | hardplay embed board -", 1, err="clause 3 has 0 true literals")
        self.expect("echo s UNSATISFIABLE | hardplay embed board -", 1, err="there is none")
        self.expect("echo one | hardplay embed board -", 3, err="<stdin>:1: found 'one'")
        self.expect("echo | hardplay lift board - --json", 1, out='"witness": null')
        self.expect("echo 'p cnf 1 2\n1 0 -1 0' | hardplay reduce sat dots - | hardplay embed -", 1,
                    out="unsolvable")

    def test_a_win_that_cheats_the_published_board_does_not_lift(self):
        self.write("graph", "1 2\n1 3\n2 4\n3 4\n")
        self.expect("hardplay reduce clique dots - -k 3 --variant published -o cycle < graph",
                    err="warning")
        self.expect("hardplay solve cycle | hardplay lift cycle -", 1, err="as published")

    def test_an_edited_puzzle_is_noticed(self):
        self.expect("sed 's/^c1 /c2 /' board | hardplay embed -", 3, err="was it edited?")
        self.expect("sed 's/p cnf 3 4/p cnf 3 5/' board | hardplay embed -", 3,
                    err="in source-instance")
        self.expect("grep -v ^source board | hardplay embed -", 3, err="no key source-chain")
        self.expect("hardplay embed board --moves 3", 1, err="keys were changed")

    def test_a_file_of_graphs_gives_a_puzzle_each(self):
        self.shell("echo 'Bw\nBW' | hardplay reduce clique dots - -k 3 -o two")
        self.shell("hardplay embed two --json > moves", 1)
        self.expect("hardplay lift two moves --json", 1,
                    out='{"name": "stdin-1", "problem": "clique", "witness": [1, 2, 3], '
                    '"meaning": "the vertices 1, 2, 3"}\n'
                        '{"name": "stdin-2"')

    def test_instances_outside_the_assumptions_are_normalised_or_refused(self):
        self.expect("echo 'elements: 4\n1 2 3\n2 3 4' | hardplay reduce x3c dots - |"
                    "hardplay solve -", 1, out="unsolvable", err="fixed lost board")
        clique = "hardplay reduce clique dots -"
        self.expect(f"echo '1 1\n2 2' | {clique} -k 2 --format edges | hardplay solve -", 1,
                    out="unsolvable")
        self.expect(f"echo 1 2 | {clique} -k 9223372036854775807 | hardplay solve -", 1,
                    out="unsolvable")
        self.expect(f"echo 0 1 | {clique} -k 2", err="one higher")
        self.expect("echo p edge 9000000 0 | hardplay reduce clique independent-set - -k 2", 3,
                    err="the limits are")
        self.write("long.cnf", "p cnf 1 9000\n" + "1 0\n" * 9000)
        self.expect("hardplay reduce 3sat dots - < long.cnf", 3, err="the board would have")
        self.expect("hardplay reduce x3c sat -", 3, err="no reduction leads from x3c to sat")
        self.expect("hardplay reduce sat dots - --variant published", 3,
                    err="one of: default, unlimited")
        self.expect("hardplay reduce sat dots board -k 2", 3, err="sat does not take -k")

    def test_numbers_go_to_a_board_and_back(self):
        reduce = "hardplay reduce 3partition samegame -"
        self.expect(f"echo 1 1 4 1 2 3 | {reduce} --variant gap-wide --height 8 -o wide",
                    err="a no-instance at most")
        self.expect("printf '[[1, 2, 3], [4, 1, 1]]' | hardplay embed wide - |"
                    "hardplay lift wide - --json", out="[[1, 2, 3], [4, 1, 1]]")
        self.expect("hardplay solve wide | hardplay lift wide - | hardplay embed wide -",
                    out="solved")
        self.expect("echo 1 1 1 4 2 3 | hardplay embed wide -", 1, err="triple 2 sums to 9")
        self.expect(f"echo 1 1 1 | {reduce} --variant gap-wide --height 7", 3, err="an even number")
        self.expect(f"echo 1 1 1 | {reduce} --height 8", 3, err="does not take --height")
        self.expect(f"echo 1 1 1 1 | {reduce}", 3, err="multiple of 3")
        self.expect(f"echo 1 1 999999999999999999 | {reduce} --variant score", 3,
                    err="more than 2^63 cells")

    def test_default_chains_never_change(self):
        self.expect("hardplay list", out="  sat -> 3sat -> dots\n")
        self.expect("hardplay list", out="  sat -> 3sat -> clique -> independent-set -> samegame\n")
        self.expect("hardplay list", out="  3partition -> sum-ordering -> samegame\n")
        self.expect("hardplay list", out="  sat -> 3sat -> clique -> independent-set\n")

    def test_check_reports_by_the_contract(self):
        check = "hardplay check clique dots"
        self.expect(f"{check} --up-to 3 --nodes 1000000 --json",
                    out='{"status": "holds", "yes": 32, "no": 21, "undecided": 0, "skipped": 0')
        self.expect(f"{check} --up-to 3 --nodes 5 --json", 2, out='"status": "unknown"')
        # No machine finishes this check, however fast it is.
        self.expect(f"{check} --up-to 50 --time 0.1", 2, out="budget ended")
        self.expect("hardplay check 3sat dots --up-to 0", 2, out="no no-instance")
        self.expect(f"{check} --nodes 20000", out="no proof")
        self.expect(f"{check} --variant published --json", 1,
                    out=r'"kind": "yes-lost", "source": "c k 2\np edge 2 1\ne 1 2\n", '
                        '"puzzle": "game: dots')

    def test_check_tries_a_program_and_reports_how_it_fails(self):
        check = "hardplay check x3c dots"
        self.expect(f"{check} --up-to 1 --nodes 100000 --json "
                    """--with 'python3 "$SRC/examples/x3c_to_dots.py"'""",
                    out='"yes": 1, "no": 20, "undecided": 0, "skipped": 21')
        self.expect(f"{check} --with 'echo aa'", 1, out="no-won")
        self.expect(f"{check} --with 'echo oops >&2; exit 1'", 3, err="exit code 1: 'oops'")
        self.expect(f"{check} --with 'kill -SEGV $$'", 3, err="crashed with signal 11")
        self.expect(f"{check} --nodes 100000 --with 'sleep 1000 | cat'", 3, err="hung")
        self.expect(f"{check} --with true", 3, err="printed nothing")
        self.expect(f"{check} --with 'echo a; echo aa' --json", 3, out="at its line 2")
        self.expect(f"""{check} --with 'cat "$SRC/examples/samegame.txt"'""", 3,
                    err="expected dots")
        self.expect(f"{check} --up-to 1 --with 'exit 77'", 2, out="42 skipped")
        self.expect("hardplay check sat sat --up-to 1 --with cat", out="holds")


if __name__ == "__main__":
    unittest.main()
