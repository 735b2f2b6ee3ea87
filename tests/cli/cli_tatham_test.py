"""The game IDs, links and save files of Simon Tatham's puzzles, and of Ascent."""
import unittest

from support.command import CommandTest

SITE = "https://example.org/puzzles/js"


def save_file(game, parameters, cells):
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", game),
               ("CPARAMS", parameters), ("DESC", cells)]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


class Tatham(CommandTest):
    def assert_same(self, plain, spellings):
        expected = self.shell(f"hardplay show {plain} --name a").stdout
        for text in spellings:
            with self.subTest(text):
                self.write("F", text + "\n")
                self.expect_exactly("hardplay show F --name a", out=expected)

    def test_spellings_of_same_game(self):
        self.assert_same("2x2c3s2:1,1,2,3", [
            f"{SITE}/samegame.html#2x2c3s2:1,1,2,3",
            f"<{SITE}/samegame.html#2x2c3s2%3A1%2C1%2C2%2C3>",
            f"[this]({SITE}/samegame.html#2x2c3s2:1,1,2,3).", "Game ID: 2x2c3s2:1,1,2,3",
            "2x2c3s2:1,1,\n2,3", "2x2c3s2:\n1,1\n,2,3,", "'2x2c3s2:1, 1, 2, 3'", "2x2:1,1,2,3",
            "2:1,1,2,3", "2c3:1,1,2,3", "2s2r:1,1,2,3", "2x2r:1,1,2,3"])

    def test_spellings_of_ascent(self):
        self.assert_same("4x4mR:1n16", [f"{SITE}/ascent.html#4x4mREdeS%3A1n16", "4:1n16",
                                        "4mR:1n16", "4x4:1n1\n6", "Game ID: 4x4mR:1n16."])

    def test_a_link_stands_in_place_of_a_file(self):
        self.expect(f"hardplay solve '{SITE}/samegame.html#2x2c3s2:1,1,2,2'", out="2 moves")

    def test_what_is_no_board_of_ours_is_refused(self):
        self.expect(f"hardplay show '{SITE}/range.html#3x3:a3g'", 3, err="the puzzle 'range'")
        self.expect(f"hardplay show '{SITE}/samegame.html#5x5c3s2%23123'", 3, err="random seed")
        self.expect("hardplay show 2x2:1,1,2,4", 3, err="a colour from 1 to 3")

    def test_joined_save_files_give_all_their_puzzles(self):
        self.write("F", save_file("Same Game", "2x1c3s2", "2,2") + "MOVE    :4:M0,1\n" +
                   save_file("Ascent", "2x2mR", "1b4") + "2x2:1,1,2,2\n")
        result = self.shell("hardplay solve F")
        self.assertEqual(result.stdout.count("solved"), 3)
        self.assertEqual(result.stderr.count("without the saved moves"), 1)


if __name__ == "__main__":
    unittest.main()
