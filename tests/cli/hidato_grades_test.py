"""Grading Hidato, judging its clues, and generating series, against a brute force in Python."""

import csv
import io
import random
import unittest
from itertools import combinations, groupby, pairwise, product

from support.command import CommandTest

LEVELS = ["easy", "medium", "hard", "expert"]
GENERATE = "hardplay generate hidato"


def all_paths(width, height, rule):
    """Returns each solution of the empty board, as a set of clues."""
    cells = list(product(range(width), range(height)))
    reach = 2 if rule == "king" else 1

    def extend(path):
        if len(path) == len(cells):
            yield frozenset(f"{number}={x},{y}" for number, (x, y) in enumerate(path, 1))
        for x, y in cells:
            if (x, y) not in path and (x - path[-1][0]) ** 2 + (y - path[-1][1]) ** 2 <= reach:
                yield from extend([*path, (x, y)])

    return [path for cell in cells for path in extend([cell])]


def write_board(width, height, rule, clues):
    numbers = {cell: number for number, cell in (clue.split("=") for clue in clues)}
    rows = [
        " ".join(numbers.get(f"{x},{y}", ".") for x in range(width))
        for y in reversed(range(height))
    ]
    return "\n".join(
        [f"game: hidato\nneighbours: {rule}\nsize: {width}x{height}\nboard:", *rows, ""]
    )


def random_clues(chance, paths):
    """Takes some clues from one solution and some from another, with no number or cell twice."""
    pool = [
        *chance.sample(sorted(chance.choice(paths)), chance.randint(0, 5)),
        *chance.sample(sorted(chance.choice(paths)), chance.randint(0, 2)),
    ]
    by_number = {clue.split("=")[0]: clue for clue in pool}
    return set({clue.split("=")[1]: clue for clue in by_number.values()}.values())


def rows_of(puzzle):
    return [row.split() for row in puzzle.split("board:\n")[1].splitlines()]


def images_of(grid):
    """Returns the grid in every turn and mirror image, each also numbered backwards."""
    last = sum(map(len, grid))
    images = set()
    for _ in range(4):
        grid = tuple(zip(*grid[::-1], strict=True))
        for image in (grid, grid[::-1]):
            images |= {image, tuple(tuple(last + 1 - n for n in row) for row in image)}
    return images


class Clues(CommandTest):
    def check_against_brute_force(self, width, height, rule):
        paths = all_paths(width, height, rule)
        chance = random.Random(1)
        boards = [random_clues(chance, paths) for _ in range(150)]
        self.write(
            "boards", "---\n".join(write_board(width, height, rule, clues) for clues in boards)
        )

        def count(clues):
            return sum(path >= set(clues) for path in paths)

        rows = self.json_rows("hardplay rate boards --json --nodes 100000000", 1)
        for clues, row in zip(boards, rows, strict=True):
            self.assertEqual(
                row["solutions"], ["none", "one", "several"][min(count(clues), 2)], clues
            )
            self.assertTrue(row["complete"], clues)
            self.assertEqual(row["grade"] is None, row["solutions"] != "one")
            if row["solutions"] == "none":
                clash = row["clashing_clues"]
                self.assertTrue(set(clash) <= clues and count(clash) == 0, clues)
                self.assertTrue(all(map(count, combinations(clues, len(clash) - 1))), clues)
            elif row["solutions"] == "one":
                self.assertEqual(
                    set(row["needless_clues"]),
                    {clue for clue in clues if count(clues - {clue}) == 1},
                )
            else:
                added = set(row["clues_to_add"])
                self.assertEqual(count(clues | added), 1, clues)
                self.assertTrue(all(count((clues | added) - {clue}) > 1 for clue in added), clues)
                possible = set().union(*(path for path in paths if path >= clues))
                self.assertEqual(
                    len(added) == 1, any(count(clues | {one}) == 1 for one in possible)
                )
        self.assertEqual({row["solutions"] for row in rows}, {"none", "one", "several"})

    def test_the_findings_are_exact_with_diagonals(self):
        self.check_against_brute_force(3, 3, "king")

    def test_the_findings_are_exact_without_diagonals(self):
        self.check_against_brute_force(4, 4, "orthogonal")

    def test_the_report_is_in_words(self):
        rate = "hardplay rate - --game hidato"
        self.expect(f"echo 1 . 2 4 | {rate}", 1, out="clues clash, and no fewer do")
        self.expect(f"printf '1.\n.4' | {rate}", 1, out="add this clue: 2=")
        self.expect(f"printf '. # .' | {rate}", 1, out="No clue is to blame")
        self.expect(f"echo 1 . 3 | {rate}", out="It is easy")
        self.expect(
            f"{GENERATE} --size 10x10 --difficulty expert | {rate} --nodes 1", 2, out="budget ended"
        )
        self.expect(f"echo 1 . 3 | {rate} --bot greedy", 3, err="no bot plays it")

    def test_a_table_has_a_row_for_each_puzzle(self):
        self.write(
            "two", "game: hidato\nname: =1+1\nboard:\n1 . 3\n---\ngame: hidato\nboard:\n1 .\n. 4\n"
        )
        first, second = csv.DictReader(io.StringIO(self.shell("hardplay rate two --csv", 1).stdout))
        self.assertEqual(
            (first["name"], first["difficulty"], first["needless_clues"]),
            ("'=1+1", "easy", "1=0,0 3=2,0"),
        )
        self.assertEqual(
            (second["solutions"], second["grade"], second["complete"]), ("several", "", "yes")
        )
        self.expect(
            "hardplay generate dots -o level; hardplay rate two level --csv",
            3,
            err="one table cannot hold both",
        )


class Series(CommandTest):
    def solutions(self, options):
        rows = self.json_rows(f"{GENERATE} {options} | hardplay solve - --json")
        return [tuple(map(tuple, row["grid"])) for row in rows]

    def test_the_difficulties_are_numbered_through_and_their_grades_stay_close(self):
        self.shell(f"{GENERATE} --difficulty {','.join(LEVELS)} --count 10 --seed 3 -o all")
        rows = self.json_rows("hardplay rate all --json --time 100")
        self.assertEqual([row["name"] for row in rows], [f"hidato-3-{i}" for i in range(1, 41)])
        for index, row in enumerate(rows):
            self.assertEqual(row["difficulty"], LEVELS[index // 10])
            self.assertAlmostEqual(row["grade"], index // 10 + 1.5, delta=0.101)
        explained = self.json_rows(
            f"{GENERATE} --difficulty expert --seed 3 | hardplay solve - --explain --json"
        )
        rules = sorted(step["rule"] for step in explained[0]["steps"])
        self.assertEqual(rows[30]["steps"], {rule: len(list(run)) for rule, run in groupby(rules)})
        self.expect(f"{GENERATE} --difficulty easy,hrad", 3, err="'hrad'")

    def test_a_puzzle_does_not_depend_on_the_count_or_on_the_list(self):
        both = self.solutions("--size 5x5 --difficulty easy,hard --count 6")
        self.assertEqual(both[6:9], self.solutions("--size 5x5 --difficulty hard --count 3"))

    def test_no_two_puzzles_share_a_solution_even_where_there_are_few(self):
        seen = set()
        for level in LEVELS[:2]:
            for grid in self.solutions(
                f"--size 5x5 --neighbours orthogonal --difficulty {level} --count 50"
            ):
                self.assertNotIn(grid, seen)
                seen |= images_of(grid)
        self.expect(f"{GENERATE} --size 3x1 --difficulty easy", out="1")
        self.expect(f"{GENERATE} --size 3x1 --difficulty easy --count 2", 3, err="may share one")

    def test_paths_have_no_long_straight_lines(self):
        for rule, most_steps in (("king", 3), ("orthogonal", 4)):
            for grid in self.solutions(
                f"--size 12x12 --neighbours {rule} --difficulty easy --count 8"
            ):
                path = sorted((n, x, y) for y, row in enumerate(grid) for x, n in enumerate(row))
                steps = [(b[1] - a[1], b[2] - a[2]) for a, b in pairwise(path)]
                self.assertLessEqual(max(len(list(run)) for _, run in groupby(steps)), most_steps)

    def test_clues_are_symmetric_on_every_shape(self):
        for shape, symmetry in product(
            ["rectangle", "diamond", "circle", "ring", "cross"], ["turn", "mirror"]
        ):
            made = self.shell(
                f"{GENERATE} --shape {shape} --symmetry {symmetry} --difficulty hard"
            ).stdout
            marks = [[cell if cell in ".#" else "clue" for cell in row] for row in rows_of(made)]
            self.assertEqual(
                [row[::-1] for row in (marks[::-1] if symmetry == "turn" else marks)], marks
            )
            self.assertEqual("#" in made, shape != "rectangle")
            self.assertIn("1 solution", self.run_ok("count - --limit 2", made))
        hive = rows_of(self.shell(f"{GENERATE} --shape beehive --size 7x7 --symmetry turn").stdout)
        marks = [[cell == "." for cell in row if cell != "#"] for row in hive]
        self.assertEqual([len(row) for row in marks], [4, 5, 6, 7, 6, 5, 4])
        self.assertEqual([row[::-1] for row in marks[::-1]], marks)

    def test_a_shape_that_cannot_be_made_says_why(self):
        self.expect(f"{GENERATE} --shape heart --symmetry turn", 3, err="after a half turn")
        self.expect(f"{GENERATE} --shape dimond", 3, err="diamond")
        self.expect(f"{GENERATE} --shape beehive --size 8x8", 3, err="odd height")
        self.expect(f"{GENERATE} --shape beehive --neighbours king", 3, err="hex")
        self.expect(f"{GENERATE} --shape diamond --neighbours orthogonal", 3, err="no path leads")
        self.expect(f"{GENERATE} --shape missing.txt", 3, err="missing.txt")


if __name__ == "__main__":
    unittest.main()
