"""Match-three on the public boards of ../shared/data."""
import re

from support.command import DATA, CommandTest, main_with_data


class Match3(CommandTest):
    def test_the_published_moves_replay(self):
        rows = self.read(DATA / "match3/insight-moves.tsv").splitlines()[1:]
        self.write("moves", "\n---\n".join(row.split("\t")[1] for row in rows))
        verdicts = self.json_rows('hardplay verify "$DATA/match3/insight.txt" - --json < moves')
        self.assertEqual([row["goal_met"] for row in verdicts], [True] * 52)

    def test_all_boards_but_one_are_proved_in_their_published_lengths(self):
        lengths = re.findall(r"(?m)^# published: (\d+)", self.read(DATA / "match3/insight.txt"))
        rows = self.json_rows(
            'hardplay solve "$DATA/match3/insight.txt" --nodes 2000000 --threads 1 --json')
        proved = [row["status"] == "optimal" and len(row["moves"]) == int(length)
                  for row, length in zip(rows, lengths, strict=True)]
        self.assertEqual(sum(proved), 51)


if __name__ == "__main__":
    main_with_data()
