"""`show` tells several puzzle files from a puzzle and its moves."""
import unittest

from support.command import GAMES, CommandTest


class ShowFiles(CommandTest):
    def names(self, words, code=0):
        return [row["name"] for row in self.json_rows(f"hardplay show {words} --json", code)]

    def test_every_game_shows_puzzles_or_moves(self):
        for game in GAMES:
            self.deal(game)
            self.shell(f"hardplay generate {game} --name other -o other;"
                       "hardplay solve board --start moves --nodes 1 -o text")
            self.assertEqual(len(self.names("board other board")), 3, game)
            self.assertEqual(self.names("board - < other")[1], "other", game)
            self.assertEqual(len(self.names("board board")), 2, game)
            for moves in ("moves", "text", "<(cat text)"):
                self.assertEqual(len(self.names(f"board {moves}")), 1, game)
            self.assertEqual(len(self.names("board board <(cat moves moves)")), 2, game)
            self.expect("hardplay show board other -o both.svg; cat both.svg", out="other")

    def test_bare_boards_and_their_moves(self):
        self.write("a", "R B B\nR R B\n")
        for text in ("R R\nB B\n", "1,2,2\n1,1,2\n", "1 2\n2 1\n", "1,2,1,2\n2,1,1,1\n",
                     "[[1, 2, 3], [1, 2, 3]]\n", "{{1,2,3},{1,2,3}}"):
            self.write("b", text)
            self.assertEqual(self.names("a b --game samegame"), ["a", "b"], text)
        for text, code in (("1,1\n0,0\n", 0), ("9,9\n", 1), ("", 0), ("# None yet.\n", 0)):
            self.write("b", text)
            self.assertEqual(self.names("a b --game samegame", code), ["a"], text)
        self.expect("printf '1,2\\n2,1\\n' | hardplay show a - --game samegame", 1,
                    err="<stdin> is read as moves")
        self.write("b", "board:\n1,2\n2,1\n")
        self.assertEqual(self.names("a b --game samegame"), ["a", "b"])

    def test_a_fumen_is_moves_if_it_places_pieces(self):
        field = "v115@9gF8DeF8DeF8DeF8NeAgH"
        self.shell(f"hardplay solve {field} --queue IIII --fumen -o win")
        self.assertEqual(len(self.names(f"{field} {field} --queue IIII")), 2)
        self.assertEqual(len(self.names(f"{field} win --queue IIII")), 1)
        self.assertEqual(len(self.names(f"{field} win --queue OOOO", 1)), 1)

    def test_a_hidato_grid_is_an_answer_or_another_puzzle(self):
        self.write("a", "1 . .\n. . 6\n")
        for text, names, code in (("1 3 5\n2 4 6\n", ["a"], 0), ("1 . .\n2 . 6\n", ["a"], 1),
                                  ("1 . 2\n. . 6\n", ["a"], 1), ("6 4 2\n5 3 1\n", ["a"], 1),
                                  ("6 . .\n. . 1\n", ["a", "b"], 0), ("1 .\n. 4\n", ["a", "b"], 0)):
            self.write("b", text)
            self.assertEqual(self.names("a b --game hidato", code), names, text)

    def test_a_mistake_is_reported_by_the_right_reader(self):
        self.write("a", "game: samegame\nboard:\nR B B\nR R B\n")
        for text, flags, as_alone in (("game: samegame\nboard:\nR R\nB\n", "", "show b"),
                                      ("game: chess\nboard:\n1\n", "", "show b"),
                                      ("R R\nB\nR R\n", "--game samegame", "show b"),
                                      ("v115@9gF8D!\n", "", "show b"),
                                      ("1,1 0,x\n", "--game samegame", "verify a b"),
                                      ("1,1\n0,x\n", "", "verify a b"),
                                      ('{"moves": [1,1', "--game samegame", "verify a b")):
            self.write("b", text)
            self.assertEqual(self.shell(f"hardplay show a b {flags}", 3).stderr,
                             self.shell(f"hardplay {as_alone} {flags}", 3).stderr, text)
        self.write("b", "R R\nB B\n")
        self.expect("hardplay show a b", 3, err="b is read as moves, since it is no puzzle")


if __name__ == "__main__":
    unittest.main()
