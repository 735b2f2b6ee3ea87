"""Fumens as puzzles and as moves. The odds are those of solution-finder 1.43."""
import unittest
from urllib.parse import quote

from support.command import CommandTest
from support.fumen import MIRROR, NO_LOCK, RISE, fumen, page

TWO_ROWS = "XXXXXX____ " * 2
FOUR_ROWS = TWO_ROWS * 2
SOLUTION = fumen(page(TWO_ROWS, o_at=(6, 0)), page(o_at=(8, 0)))


class FumenTest(CommandTest):
    def check(self, text, line, code=0, **expected):
        """Runs `hardplay LINE` with the text in the file F."""
        self.write("F", text + "\n")
        self.expect(f"hardplay {line}", code, **expected)

    def check_comment(self, comment, flags="", code=0, **expected):
        self.check(fumen(page(FOUR_ROWS, comment=comment)), f"odds F {flags}", code, **expected)


class Pages(FumenTest):
    def test_a_locked_piece_joins_the_board_if_the_queue_is_stated(self):
        self.check(fumen(page(FOUR_ROWS, o_at=(6, 0))), "odds F --queue '*p4'", out="258/840",
                   err="took the O on page 1 for a part of the board")
        self.check(fumen(page(FOUR_ROWS, o_at=(6, 0), comment="-p *p4")), "odds F", out="258/840")
        self.check(fumen(page(FOUR_ROWS, o_at=(6, 0), flags=NO_LOCK)), "odds F --queue '*p5'",
                   out="1776/2520")
        self.check(fumen(page(TWO_ROWS, o_at=(6, 0), comment="#Q=[](I)")), "show F",
                   out="#  #  #  #  #  #  O  O  .  .")

    def test_a_piece_that_starts_a_solution_is_a_move(self):
        self.check(SOLUTION, "solve F", out="2 moves")
        self.check(SOLUTION, "solve F --queue TOO", out="2 moves")
        self.check(SOLUTION, "verify F F --queue OO", out="goal met")

    def test_moves_start_on_the_page_that_shows_the_board(self):
        self.check(SOLUTION, "verify F F --page 2", out="goal met")
        self.check(SOLUTION, "verify F F --queue O", out="goal met")
        self.check(SOLUTION, "solve F --page 3", 3, err="the last page of this fumen is 2")

    def test_the_board_is_mirrored_or_raised_before_the_first_piece(self):
        mirrored = fumen(page("XXXXXXXX__ " * 2, flags=MIRROR), page(o_at=(0, 0)))
        self.check(mirrored, "verify F F", out="goal met", err="page 2")
        self.check(mirrored, "verify F F --page 1 --queue O", 3, err="mirrored")
        raised = fumen(page("XXXXXXXX__", garbage="XXXXXXXX__", flags=RISE), page(o_at=(8, 0)))
        self.check(raised, "verify F F", out="goal met")

    def test_a_change_between_pieces_is_refused(self):
        self.write("board", f"game: tetris\nqueue: OO\nboard:\n{TWO_ROWS.replace(' ', chr(10))}")
        for first, second in [({}, {"draw": "X_________ __________ __________"}),
                              ({"flags": MIRROR}, {}),
                              ({}, {"flags": RISE, "garbage": "X_________"})]:
            changed = fumen(page(TWO_ROWS, o_at=(6, 0), **first), page(o_at=(8, 0), **second))
            self.check(changed, "verify board F", 3, err="page 2 of this fumen")
            self.check(changed, "solve F", 3, err="--page")

    def test_pieces_that_are_only_drawn_are_no_moves(self):
        self.write("board", fumen(page(TWO_ROWS)))
        for drawn in [fumen(page("XXXXXXIIII " * 2)), fumen(page(TWO_ROWS), page("______IIII"))]:
            self.check(drawn, "verify board F --queue II", 3, err="no page locks a piece")
        self.expect("hardplay verify board board --queue II", 1, out="valid")

    def test_a_full_row_under_a_piece_is_allowed_for(self):
        self.check(fumen(page("XXXXXXXX__ XXXXXXXX__ XXXXXXXXXX", o_at=(8, 1))), "verify F F",
                   out="goal met")

    def test_a_title_page_needs_a_choice(self):
        titled = fumen(page(comment="My opener"), page("XXXXXXXX__ " * 2))
        self.check(titled, "solve F --queue O", 3, err="--page")
        self.check(titled, "solve F --queue O --page 2", out="solved")
        self.check(titled, "solve F --queue O --page 1", 1, out="unsolvable")

    def test_four_lines_give_way_only_if_the_pieces_cannot_make_them(self):
        self.check(fumen(page(TWO_ROWS)), "solve F --queue II", out="lines: 2")
        self.check(fumen(page(TWO_ROWS)), "solve F --queue IIOOOOO", out="lines: 4")
        self.check(fumen(page("XXXXXX____ " * 3)), "odds F --queue '*p4'", out="356/840")
        self.check(fumen(page(TWO_ROWS)), "solve F --queue IIO --lines any", out="solved")
        self.check(fumen(page()), "solve F --queue OOOOO --lines any", out="solved")

    def test_versions_and_damage(self):
        self.check("v110@" + page(TWO_ROWS, o_at=(6, 0), height=21) + page(o_at=(8, 0), height=21),
                   "verify F F", out="goal met")
        self.check("v105@7eEfB3", "show F", 3, err="version 105")
        self.check(SOLUTION[:-1], "show F", 3, err="damaged on page 2")
        self.check(fumen(page(TWO_ROWS), "*", page()), "show F", 3, err="damaged at")
        self.check(fumen(page(TWO_ROWS), page(TWO_ROWS)), "show F", 3, err="damaged on page 2")


class Comments(FumenTest):
    def test_options_are_honoured(self):
        for comment in ["4 --hold avoid", "-H avoid", "--hold=no", "-c4 -Havoid -fc 0 -K srs",
                        "-Hoff", "%uFF14%u3000%uFF0D%uFF28 avoid"]:
            self.check_comment(comment, "--queue '*p5'", out="172/840")
        for comment in ["4 -p T,*p4", "--patterns 'T, *p4'", "4 lines -p T *p4 -th 1"]:
            self.check_comment(comment, out="744/840")
        self.check_comment("-p *p4 I think", out="396/840")
        self.check_comment("-p T *p4 I think", out="744/840")
        self.check(fumen(page(FOUR_ROWS, comment="-p T I O -c 4")), "show F", out="queue: T I O;")
        self.check_comment("-p T,*p4;I,*p4", out="1192/1680")
        self.check_comment("-p T,*p4 -p I,*p4", out="1192/1680")
        self.check_comment("-d harddrop -p *p5", out="drop: hard")
        self.check(fumen(page("XXXX______ " * 2, comment="2")), "odds F --queue '*p7'",
                   out="96/840")

    def test_the_callers_keys_win(self):
        self.check_comment("6 -p TTTTT -H avoid -d 180 -pp mine.txt",
                           "--queue '*p5' --hold yes --drop soft --lines 4", out="1776/2520")

    def test_what_cannot_be_honoured_is_refused(self):
        for option in ["-d tsd", "-K @tetrio", "-pp mine.txt", "-r yes", "--mode", "-H maybe"]:
            self.check_comment(f"4 {option}", code=3, err=f"'{option}'")

    def test_kicks_and_half_turns_are_obeyed(self):
        self.check_comment("4 -p *p5 -K @nokicks -d 180",
                           out="drop: soft-180, hold: yes, lines: 4, kicks: none")
        self.check_comment("4 -p *p5 -d 180", code=3, err="no half turns")

    def test_a_title_is_no_option(self):
        for comment in ["2nd PC", "T -spin", "2024", "61.19 %", "4 wide", "%u30D1%u30D5"]:
            self.check_comment(comment, "--queue '*p5'", out="1776/2520")
        self.check_comment("6 solutions", "--queue '*p5'", 3, err="--lines")

    def test_quizzes(self):
        for quiz, queue in [("#Q=[](I)TO;#Q=[S](O)Z", "ITOSOZ"), ("#Q=[T](S)ZJ;I lost", "TSZJ"),
                            ("#Q=[](t)io is all", "TIO")]:
            self.check(fumen(page(FOUR_ROWS, comment=quiz)), "show F", out=f"queue: {queue};")
        self.check_comment("#Q=[](T)****", out="2401")

    def test_quizzes_of_later_pages(self):
        self.check(fumen(page(TWO_ROWS), page(comment="#Q=[](I)I")), "show F", out="queue: II;")
        game = fumen(page(FOUR_ROWS, o_at=(6, 0), comment="#Q=[](T)OO"), page(o_at=(8, 0)),
                     page(comment="#Q=[T]()II"))
        self.check(game, "show F", out="queue: TOOII;")
        self.check(game, "show F --page 2", out="queue: TOII;")


class Pasting(FumenTest):
    def test_a_fumen_is_found_in_what_people_paste(self):
        link = f"https://example.org/fumen/?{SOLUTION}"
        wrapped = [SOLUTION[i:i + 47] for i in range(0, len(SOLUTION), 47)]
        for text in [f"{link}#english.js", f"<{link}>", f"[my PC]({link})", f'"{link}".',
                     f"({link}), thanks", f"- `{SOLUTION}`", f"Fumen: {SOLUTION}",
                     f"“{SOLUTION}”", f"http://127.0.0.1:80/#?d={SOLUTION}&lng=en",
                     "example.org/?d=" + quote(SOLUTION, safe=""), quote(quote(link, safe="")),
                     "m" + SOLUTION[1:], "D" + SOLUTION[1:], f"```\n{SOLUTION}\n```",
                     "\n".join(wrapped), "?\r\n".join(wrapped), "? ".join(wrapped),
                     "> " + "\n> ".join(wrapped), f"{SOLUTION}  # mine",
                     f"Try this: {link} is my PC", f'<a href="{link}">PC</a>', f"1. ||{SOLUTION}||",
                     f"opener,{SOLUTION}",
                     fumen(page(TWO_ROWS, o_at=(6, 0)), "\n", page(o_at=(8, 0)))]:
            with self.subTest(text):
                self.check(text, "solve F", out="solved, 2 moves")
                self.check(text, "verify F F", out="goal met")

    def test_each_line_starts_a_puzzle_of_its_own(self):
        self.write("F", f"{SOLUTION[:20]}\n{SOLUTION[20:]}\n{SOLUTION}\n")
        self.assertEqual([len(row["moves"]) for row in self.json_rows("hardplay solve F --json")],
                         [2, 2])
        self.check(f"{SOLUTION}, {SOLUTION}", "solve F", 3, err="one whole code on a line")

    def test_an_answer_reads_back_as_its_puzzle(self):
        for keys in ["lines: 3\nhold: yes", "drop: soft", "lines: 5\nhold: no\ndrop: hard"]:
            self.write("board", f"game: tetris\nname: a\nqueue: OOOOOOOT\n{keys}\nboard:\n"
                                "..........\n######....\n##JJJ#....\n##########\n")
            self.shell("hardplay solve board --fumen > F")
            self.expect("hardplay show F", out="queue: OOOOOOOT;")
            first, second = (self.json_rows(f"hardplay solve {name} --json")[0]
                             for name in ("board", "F"))
            self.assertEqual((first["rules"], first["moves"]), (second["rules"], second["moves"]))
            self.expect("hardplay verify F F", out="goal met")
            self.expect("hardplay odds F", out="1/1")

    def test_a_fumen_may_stand_beside_other_moves(self):
        self.write("board", SOLUTION)
        first = fumen(page(TWO_ROWS, o_at=(6, 0)))
        for text in [f"{first} O:8,0-9,0-8,1-9,1", f"O:8,0-9,0-8,1-9,1 {first}",
                     f"O:6,0-7,0-6,1-7,1 O:8,0-9,0-8,1-9,1 # not {first}"]:
            self.check(text, "verify board F", out="goal met")

    def test_an_email_address_is_no_fumen(self):
        self.check("By a123@example.org\n\nAB\nAB", "solve F --game samegame", out="2 moves")

    def test_a_link_in_a_key_is_no_puzzle(self):
        self.check(f"name: [from here](https://example.org/?{SOLUTION})\ngame: tetris\nqueue: O\n"
                   "board:\n..\n..", "solve F", out="solved, 1 move")


if __name__ == "__main__":
    unittest.main()
