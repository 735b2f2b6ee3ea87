"""Hidato on the public puzzles of ../shared/data."""
from support.command import CommandTest, main_with_data


class Hidato(CommandTest):
    def test_the_published_answers_are_accepted(self):
        self.expect_exactly('cd "$DATA/hidato"; hardplay verify janko.txt janko-solutions.txt |'
                            "grep -c 'goal met'", out="510\n")

    def test_the_published_puzzles_have_one_solution(self):
        rows = self.json_rows('cd "$DATA/hidato"; hardplay count janko.txt hakank.txt mayer.txt '
                              "numbrix.txt large-unique.txt --limit 2 --nodes 90000000 --json")
        self.assertEqual([(row["solutions"], row["complete"]) for row in rows], [(1, True)] * 548)

    def test_solvable_and_unsolvable_puzzles_are_told_apart(self):
        rows = self.json_rows('hardplay solve "$DATA/hidato/unsolvable.txt" --json', 1)
        self.assertEqual([row["status"] for row in rows], ["unsolvable"] * 70)
        rows = self.json_rows('hardplay solve "$DATA/hidato/rosetta.txt" --json')
        self.assertEqual([row["status"] for row in rows], ["solved"] * 7)


if __name__ == "__main__":
    main_with_data()
