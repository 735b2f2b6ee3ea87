"""Tetris against the public tables of odds. `make bench` tries every row."""
import csv

from support.command import DATA, CommandTest, main_with_data


def read_jobs(table):
    """A row without an id asks whether one queue clears the empty board."""
    with open(DATA / f"tetris/{table}.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row if "id" in row else
            {"id": row["queue"], "field": "-", "lines": "4", "pattern": row["queue"], "total": "1",
             "drop": "soft", "hold": row["hold"], "success": row["clearable"]} for row in rows]


def puzzle_of(job):
    board = "." * 10 if job["field"] == "-" else job["field"].replace("/", "\n")
    return (f"game: tetris\nname: {job['id']}\nqueue: {job['pattern']}\ndrop: {job['drop']}\n"
            f"hold: {'yes' if job['hold'] == 'use' else 'no'}\nlines: {job['lines']}\n"
            f"board:\n{board}\n")


class Tetris(CommandTest):
    def test_a_sample_of_public_odds_is_met(self):
        for table in ("standard-jobs", "odds-soft", "odds-hard", "empty-board"):
            jobs = read_jobs(table)[::40]
            self.write("puzzles", "---\n".join(map(puzzle_of, jobs)))
            rows = self.json_rows("hardplay odds puzzles --json --time 100")
            self.assertEqual([(row["name"], row["success"], row["total"]) for row in rows],
                             [(job["id"], int(job["success"]), int(job["total"])) for job in jobs])


if __name__ == "__main__":
    main_with_data()
