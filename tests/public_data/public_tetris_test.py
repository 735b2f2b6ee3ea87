"""Tetris against the public tables. Only `make bench` tries every row of the large ones."""

import csv

from support.command import DATA, CommandTest, main_with_data


def read_jobs(table):
    """A row without an id asks whether one queue clears the empty board."""
    with open(DATA / f"tetris/{table}.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        row
        if "id" in row
        else {
            "id": row["queue"],
            "field": "-",
            "lines": "4",
            "pattern": row["queue"],
            "total": "1",
            "drop": "soft",
            "hold": row["hold"],
            "success": row["clearable"],
        }
        for row in rows
    ]


def puzzle_of(job):
    board = "." * 10 if job["field"] == "-" else job["field"].replace("/", "\n")
    return (
        f"game: tetris\nname: {job['id']}\nqueue: {job['pattern']}\ndrop: {job['drop']}\n"
        f"hold: {'yes' if job['hold'] == 'use' else 'no'}\nlines: {job.get('lines', 'any')}\n"
        f"kicks: {job.get('kicks', 'srs')}\n"
        f"board:\n{board}\n"
    )


class Tetris(CommandTest):
    def test_a_sample_of_public_odds_is_met(self):
        for table in ("standard-jobs", "odds-soft", "odds-hard", "empty-board"):
            jobs = read_jobs(table)[::40]
            self.write("puzzles", "---\n".join(map(puzzle_of, jobs)))
            rows = self.json_rows("hardplay odds puzzles --json --time 100")
            self.assertEqual(
                [(row["name"], row["success"], row["total"]) for row in rows],
                [(job["id"], int(job["success"]), int(job["total"])) for job in jobs],
            )

    def assert_table_is_met(self, table, command, fields):
        """`fields` gives the column for each field of the JSON."""
        jobs = read_jobs(table)
        self.write("puzzles", "---\n".join(map(puzzle_of, jobs)))
        has_none = any(job.get("count") == "0" for job in jobs)
        rows = self.json_rows(f"hardplay {command} puzzles --json --time 100", int(has_none))
        for job, row in zip(jobs, rows, strict=True):
            found = {
                column: str({**row, **row.get("saves", {})}[field])
                for field, column in fields.items()
            }
            self.assertEqual(
                (found, row["complete"]),
                ({column: job[column] for column in found}, True),
                job["id"],
            )

    def test_every_row_of_the_other_tables_is_met(self):
        odds = {"success": "success", "total": "total"}
        self.assert_table_is_met("solutions", "solutions", {**odds, "count": "count"})
        self.assert_table_is_met(
            "minimal", "solutions --minimal", {**odds, "found": "count", "count": "minimum"}
        )
        self.assert_table_is_met(
            "saves", "odds --saves", {**odds, **{piece: piece for piece in "TILJSZO"}}
        )
        self.assert_table_is_met("setups", "setups", {"count": "count"})
        self.assert_table_is_met("odds-kicks", "odds", odds)

    def test_every_cover_is_met(self):
        for job in read_jobs("cover"):
            [row] = self.json_rows(
                f"hardplay cover '{job['fumen']}' --queue '{job['pattern']}' --drop {job['drop']} "
                f"--hold {'yes' if job['hold'] == 'use' else 'no'} --json"
            )
            self.assertEqual(
                (row["success"], row["total"]), (int(job["success"]), int(job["total"])), job["id"]
            )


if __name__ == "__main__":
    main_with_data()
