"""Tetris through the command."""
import unittest

from support.command import CommandTest

OPENER = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH"


class Tetris(CommandTest):
    def test_odds_have_the_defaults_of_players_and_state_them(self):
        self.expect(f"hardplay odds {OPENER} --queue '*p4'",
                    out="514/840 = 61.19% [drop: soft, hold: yes, lines: 4]")
        odds = "hardplay odds - --game tetris --lines 2"
        self.expect(f"printf '...#\n...#' | {odds} --queue '[JO],*'", err="is --lines right?")
        self.expect(f"printf '..\n..' | {odds} --queue '[OI]!' --hold no --failures --json",
                    out='"lines": "2"}, "failures": ["I"]}')
        self.expect(f"hardplay odds {OPENER} --queue '*p7' --nodes 5 --json", 2,
                    out='"complete": false')
        self.expect(f"hardplay odds {OPENER}", 3, err="no queue")
        self.expect(f"hardplay solve {OPENER} --queue '*p4'", 3, err="a pattern of several")
        self.expect("hardplay generate dots | hardplay odds -", 3, err="no odds to work out")

    def test_a_fumen_is_a_puzzle_and_an_answer(self):
        self.shell("hardplay generate tetris > made; hardplay solve made --fumen > answer")
        self.expect("hardplay verify made answer", out="goal met")
        self.expect('hardplay solve "https://example.org/?$(tail -1 answer)"', out="solved")
        self.expect("hardplay solve v115@9gD8De", 3, err="cut short")
        self.expect("hardplay solve v110@7eEfB3", 3, err="version 110")
        self.expect("hardplay generate tetris --size 8x4 | hardplay solve - --fumen", 3,
                    err="holds 10 columns, and this board has 8")

    def test_numbers_go_to_a_board_and_back(self):
        reduce = "hardplay reduce 3partition tetris -"
        self.shell(f"echo 2 3 2 2 3 2 | {reduce} -o board")
        self.expect("hardplay solve board | hardplay lift board - | hardplay embed board - |"
                    "hardplay verify board -", out="goal met")
        self.shell(f"echo 1 1 1 1 1 5 | {reduce} --variant published -o loose")
        self.expect("hardplay solve loose | hardplay lift loose -", 1, err="as published")


if __name__ == "__main__":
    unittest.main()
