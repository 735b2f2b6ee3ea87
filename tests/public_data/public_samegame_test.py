"""SameGame on the public boards of ../shared/data."""
from support.command import DATA, ROOT, CommandTest, main_with_data


class SameGame(CommandTest):
    def read_rows(self, path):
        return [line.split("\t") for line in self.read(path).splitlines()[1:]]

    def test_published_moves_replay_to_72819(self):
        rows = self.read_rows(DATA / "samegame/standard-moves.tsv")
        self.write("moves", "\n---\n".join(row[1] for row in rows))
        verdicts = self.json_rows('hardplay verify "$DATA"/samegame/standard/*.txt - '
                                  "--scoring no-penalty --json < moves")
        self.assertEqual((len(verdicts), sum(row["score"] for row in verdicts)), (20, 72819))

    def test_our_record_lines_replay_to_their_scores(self):
        records = self.read_rows(ROOT / "docs/samegame-records.tsv")
        self.assertEqual(len(records), 20)
        self.assertGreaterEqual(sum(int(row[1]) >= int(row[2]) for row in records), 15)
        for board, score, _, moves in records:
            self.expect(f'echo {moves} | hardplay verify "$DATA/samegame/standard/{board}.txt" -',
                        out=f"valid, score {score}")

    def test_every_game_id_of_tatham_is_cleared(self):
        rows = self.json_rows(
            'hardplay solve "$DATA"/samegame/formats/tatham-*.txt --nodes 1000000 --json')
        self.assertEqual([row["status"] for row in rows], ["solved"] * 80)

    def test_a_former_board_is_cleared_in_its_record(self):
        self.expect("""awk '/^---/ && ++n == 2 {exit} n == 1' "$DATA/samegame/former.txt" |"""
                    "hardplay solve - --nodes 1000000 --threads 1", out="12 moves")


if __name__ == "__main__":
    main_with_data()
