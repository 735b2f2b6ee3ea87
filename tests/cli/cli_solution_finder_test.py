"""The field files and pattern files of solution-finder. The odds are those of its version 1.43."""
import unittest

from support.command import CommandTest

ROW = "XXXXXX____\n"


class FieldFiles(CommandTest):
    def test_a_field_file_needs_no_game(self):
        for text in ["3\n" + ROW * 3, "# mine\n3 # lines\n\niii888____ # top\r\n" + ROW * 2,
                     "3\n" + "######____ # a row\n" * 3, "3\n" + "■■■■■■____\n" * 3,
                     "3\n##########\n#" + ROW + "# " + ROW + "......____\n" * 3,
                     "3\n" + "######....\n" * 3, "3\n" + "1111110000\n" * 3]:
            self.write("F", text)
            self.expect("hardplay odds F --queue '*p4'", out="356/840")
            self.expect("hardplay odds F --queue '*p4' --game tetris", out="356/840")

    def test_a_full_row_counts_in_any_marks(self):
        for filled, empty in ["#_", "8_", "#.", "X "]:
            self.write("F", "3\n" + (filled * 4 + empty * 2 + filled * 4 + "\n") * 2 + filled * 10)
            self.expect("hardplay solve F --queue O", out="solved, 1 move")

    def test_an_empty_field_needs_no_rows(self):
        self.expect("echo 2 | hardplay solve - --queue OOOOO", out="solved")
        self.expect("echo 2 | hardplay solve - --queue OOOOO --game tetris", out="solved")

    def test_rows_are_not_taken_for_the_comments_of_an_empty_field(self):
        for row in ["# # # # # # . . . .", "##..", "######"]:
            self.write("F", f"3\n{row}\n{row}\n")
            self.expect("hardplay odds F --queue '*p4'", 3, err="F")

    def test_joined_files_give_all_their_fields(self):
        self.write("F", "2\n" + ROW * 2 + "1\n" + ROW)
        rows = self.json_rows("hardplay solve F --queue II --json")
        self.assertEqual([len(row["moves"]) for row in rows], [2, 1])

    def test_a_row_of_the_wrong_width_is_refused(self):
        self.write("F", "2\n" + ROW + "XXXXXX___\n")
        self.expect("hardplay show F", 3, err="F:3: this row of a field file has 9 cells")

    def test_other_boards_are_not_taken_for_fields(self):
        self.write("F", "2\n" + "ZZ______SS\n" * 2)
        result = self.run_command("show F --game samegame --empty _")
        self.assertNotRegex(result.stdout + result.stderr, "drop|lines")
        self.write("F", "10 2\n" + ROW * 2)
        self.expect("hardplay solve F --game tetris --queue II", out="lines: any")
        self.write("F", "10\n" + "..........\n" * 9 + "######....\n")
        self.expect("hardplay solve F --game tetris --queue I", out="lines: any")


class Patterns(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("field", "4\n" + ROW * 4)

    def test_patterns_come_from_a_file_or_with_semicolons(self):
        self.write("P", "# first; second\nT,*p4\r\n\n'I, *P4'  # held; I\n")
        for flags in ["--queue-file P", "--queue-file - < P", "--queue 'T,*p4;I,\u3000*p4;'"]:
            self.expect(f"hardplay odds field {flags}", out="1192/1680")

    def test_a_queue_counts_once_after_the_cut(self):
        self.expect("hardplay odds field --queue 'T,*p4,S;[TI],*p4,Z'", out="1192/1680")
        self.expect("hardplay odds field --queue 'SSSS;OOOO;[SZ]SSS' --failures",
                    out="1/3 = 33.33% [drop: soft, hold: yes, lines: 4]\nSSSS\nZSSS")

    def test_every_command_takes_the_file(self):
        self.write("P", "#Q=[O](O);#Q=[](O)O;all of one sort\n")
        self.expect("hardplay solve field --queue-file P", out="solved, 4 moves")
        self.expect("hardplay count field --queue-file P", out="6 solutions")
        self.expect("hardplay odds field --queue-file P -o P", 3, err="P")
        self.assertIn("#Q=", self.read("P"))

    def test_bad_patterns_are_refused(self):
        self.write("P", "# nothing\n")
        self.expect("hardplay odds field --queue-file P", 3, err="has no pattern")
        self.expect("hardplay odds field --queue-file missing", 3, err="missing: cannot open it")
        self.expect("hardplay odds field --queue-file P --queue T", 3, err="expected one of them")
        self.expect("hardplay odds field --queue '*p5;*p4'", 3, err="'*p4' has the length 4")
        self.expect("hardplay odds field --queue '[IIO]!'", 3, err="goes wrong at")
        self.expect("hardplay solve field --queue 'OOOO;IIII'", 3, err="a pattern of several")


class Reasons(CommandTest):
    def test_a_count_of_cells_is_given_as_the_reason(self):
        self.write("field", "4\n" + ROW * 4)
        self.write("odd", "game: tetris\nboard:\n#...\n")
        for words, reason in [("field --queue OO", "takes 4 pieces for 4 lines"),
                              ("field --queue OO --lines 5", "26 cells are empty in 5 lines"),
                              ("field --queue OO --lines any", "takes at least 4 pieces"),
                              ("odd --queue OO", "can never leave only full lines")]:
            self.expect(f"hardplay solve {words} 2>&1", 1, out=reason)
        self.expect("hardplay odds field --queue '*p3'", out="0/210", err="takes 4 pieces")


if __name__ == "__main__":
    unittest.main()
