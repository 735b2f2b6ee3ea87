"""The files of other programs and collections."""
from support.command import CommandTest, main_with_data


class Formats(CommandTest):
    def test_every_hidato_spelling_has_one_solution(self):
        folder = 'cd "$DATA/hidato/formats"'
        self.expect(f"{folder}; hardplay count --game hidato --limit 2 "
                    "$(ls | grep -v -e tabs -e box)", out="1 solution")
        self.expect(f"{folder}; hardplay solve --game hidato ascii-box.txt", out="solved")
        self.expect(f"{folder}; hardplay count --game numbrix --limit 2 size-header-tabs-zero.txt",
                    out="1 solution", err="read '0' as empty")

    def test_three_spellings_of_one_hidato_puzzle_give_the_same_grid(self):
        first, second, third = self.json_rows(
            'cd "$DATA/hidato/formats";'
            "hardplay solve rosetta* zero-empty* braces* --game hidato --json")
        numbers = [number for row in first["grid"] for number in row if number is not None]
        self.assertEqual(sorted(numbers), list(range(1, 41)))
        self.assertEqual(second["grid"], first["grid"])
        self.assertEqual(third["grid"], first["grid"])

    def test_samegame_boards_of_other_programs_are_played(self):
        folder = '"$DATA/samegame/formats"'
        self.expect(f"hardplay show {folder}/hackerrank.txt --game samegame", out="10x20")
        self.expect(f"hardplay show {folder}/codingame.txt --game samegame", out="15x15")
        self.expect(f"hardplay solve {folder}/tatham.sav", out="solved")


if __name__ == "__main__":
    main_with_data()
