"""Passes fumens between hardplay and the npm package tetris-fumen, in both directions."""

import json
import os
import random
import subprocess
import unittest

DECODE = """decoder.decode(input).map(page => ({
    field: page.field.str({garbage: false}),
    comment: page.comment,
    cells: page.operation && page.mino().positions().map(cell => cell.x + ',' + cell.y).sort(),
    piece: page.operation?.type}))"""
ENCODE = """encoder.encode(input.map(page =>
    ({...page, field: page.field && Field.create(page.field, page.garbage)})))"""
WITH_PIECE = """{
    const page = decoder.decode(input[0])[input[1]], field = page.field;
    if (page.operation && page.flags.lock) field.fill(page.operation, true);
    field.clearLine();
    return field.str({garbage: false})}"""
PAGES = 6
TURNS = ("spawn", "right", "reverse", "left")


def peer(expression, inputs):
    script = ("const {decoder, encoder, Field, Mino} = require('tetris-fumen');"
              "const inputs = JSON.parse(require('fs').readFileSync(0));"
              f"console.log(JSON.stringify(inputs.map(input => {expression})))")
    return json.loads(subprocess.run(["node", "-e", script], input=json.dumps(inputs), text=True,
                                     capture_output=True, check=True).stdout)


def hardplay(*arguments, stdin=""):
    done = subprocess.run([os.environ["HARDPLAY"], *arguments, "--json"], input=stdin, text=True,
                          capture_output=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def rows_of(picture):
    """Returns the rows that hold something, written as the package writes them."""
    rows = [line.split("|")[1] for line in picture.splitlines() if "|" in line]
    rows = [row.replace(" ", "").replace(".", "_").replace("#", "X") for row in rows]
    return "\n".join(row for row in rows if row.strip("_"))


def random_page(draw):
    page = {"flags": {flag: draw.random() < share
                      for flag, share in (("lock", 0.8), ("rise", 0.3), ("mirror", 0.3))}}
    if draw.random() < 0.4:
        rows = ["".join(draw.choices(draw.choice(["X", "___XIOTSZJL"]), k=10))
                for _ in range(draw.choice([2, 5, 24]))]
        page.update(field="".join(rows[1:]), garbage=rows[0])
    if draw.random() < 0.7:
        page["operation"] = {"type": draw.choice("IOTSZJL"), "rotation": draw.choice(TURNS),
                             "x": draw.randint(2, 7), "y": draw.randint(2, 20)}
    if draw.random() < 0.3:
        page["comment"] = draw.choice(["", "a title", "パフェ 100%"])
    return page


class Fumen(unittest.TestCase):
    def assert_read_by_the_package(self, puzzles):
        answers = hardplay("solve", "-", "--fumen", stdin=puzzles)
        pictures = hardplay("show", "-", stdin=puzzles)
        books = peer(DECODE, [answer["fumen"] for answer in answers])
        self.assertTrue(books)
        for answer, picture, pages in zip(answers, pictures, books, strict=True):
            self.assertEqual(pages[0]["field"], rows_of(picture["picture"]))
            self.assertRegex(pages[0]["comment"], r"^\d+ -p [IOTSZJL]+ -H avoid -d (soft|hard)$")
            self.assertEqual([(page["piece"], page["cells"]) for page in pages[1:]],
                             [(move[0], sorted(move[2:].split("-"))) for move in answer["moves"]])

    def test_the_package_reads_our_solutions(self):
        made = hardplay("generate", "tetris", "--count", "100", "--drop", "soft")
        self.assert_read_by_the_package("---\n".join(row["puzzle"] for row in made))

    def test_the_package_reads_over_64_pages_from_an_empty_field(self):
        self.assert_read_by_the_package(
            f"game: tetris\nqueue: {'O' * 70}\nlines: 28\nboard:\n..........\n")

    def test_the_package_reads_a_page_for_each_solution(self):
        board = ("v115@9gD8DeF8CeG8BeH8CeC8JeAgH", "--queue", "*p4")
        command = [os.environ["HARDPLAY"], "solutions", *board]
        text = subprocess.check_output(command, text=True).replace("#", "X")
        pictures = ["\n".join(entry.splitlines()[1:5]) for entry in text.split("\n\n")[1:]]
        [pages] = peer(DECODE, [subprocess.check_output([*command, "--fumen"], text=True).strip()])
        self.assertEqual([page["field"] for page in pages], pictures)
        self.assertEqual((len(pages), pages[0]["comment"]), (18, "TIJ: 96/840 queues"))

    def test_we_read_its_fields_and_quizzes(self):
        draw = random.Random(0)
        fields = ["\n".join("_" + "".join(draw.choices("__XIOTSZJL", k=8)) + "X"
                            for _ in range(height)) for height in range(1, 24)]
        fumens = peer(ENCODE, [[{"field": field.replace("\n", ""), "comment": "#Q=[T](S)ZJ;hello"}]
                               for field in fields])
        for field, fumen in zip(fields, fumens, strict=True):
            url = f"https://example.org/fumen/#?d={fumen}"
            picture = hardplay("show", url, "--lines", "23")[0]["picture"]
            self.assertEqual(rows_of(picture), field)
            self.assertIn("queue: TSZJ;", picture)

    def test_we_read_every_piece_in_every_turn(self):
        poses = [{"type": piece, "rotation": turn, "x": 4, "y": y} for piece in "IOTSZJL"
                 for turn in TURNS for y in range(3)]
        lowest = peer("Math.min(...Mino.from(input).positions().map(cell => cell.y))", poses)
        fumens = peer(ENCODE, [[{"operation": pose}]
                               for pose, y in zip(poses, lowest, strict=True) if y == 0])
        self.assertEqual(len(fumens), 28)
        for fumen, pages in zip(fumens, peer(DECODE, fumens), strict=True):
            rows = rows_of(hardplay("show", fumen, "-", stdin=fumen)[0]["picture"]).split("\n")
            cells = [f"{x},{y}" for y, row in enumerate(reversed(rows))
                     for x, mark in enumerate(row) if mark == pages[0]["piece"]]
            self.assertEqual(sorted(cells), pages[0]["cells"])

    def test_we_agree_on_every_page_of_random_fumens(self):
        draw = random.Random(1)
        fumens = peer(ENCODE, [[random_page(draw) for _ in range(PAGES)] for _ in range(200)])
        for number in range(PAGES):
            # No piece fits this queue, so a locked piece is part of the board.
            pictures = hardplay("show", "-", "--page", str(number + 1), "--lines", "23",
                                "--queue", "", stdin="\n".join(fumens))
            fields = peer(WITH_PIECE, [[fumen, number] for fumen in fumens])
            for fumen, picture, field in zip(fumens, pictures, fields, strict=True):
                self.assertEqual(rows_of(picture["picture"]),
                                 "\n".join(row for row in field.split("\n") if row.strip("_")),
                                 f"page {number + 1} of {fumen}")

    def test_we_agree_on_what_is_left_of_a_quiz(self):
        draw = random.Random(2)
        books = []
        for _ in range(100):
            queue = draw.choices("IOTSZJL", k=PAGES + 2)
            held = draw.choice([0, 1])
            quiz = f"#Q=[{queue[0] * held}]({queue[held]}){''.join(queue[held + 1:])}"
            books.append([{"operation": {"type": queue.pop(draw.choice([0, 1])),
                                         "rotation": "spawn", "x": 4, "y": 2 * number}}
                          for number in range(PAGES)])
            books[-1][0]["comment"] = quiz
        fumens = peer(ENCODE, books)
        decoded = peer(DECODE, fumens)
        for number in range(PAGES):
            pictures = hardplay("show", "-", "--page", str(number + 1), "--lines", "23",
                                stdin="\n".join(fumens))
            for pages, picture in zip(decoded, pictures, strict=True):
                left = "".join(mark for mark in pages[number]["comment"] if mark in "IOTSZJL")
                self.assertIn(f"queue: {left};", picture["picture"])


if __name__ == "__main__":
    unittest.main()
