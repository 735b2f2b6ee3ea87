"""Books and bare drawings."""

import math
import os
import unittest
import xml.etree.ElementTree as xml

from support.command import GAMES, HAS_PRINT, SMALL_BOARDS, CommandTest

RING = "game: hidato\nboard:\n1 . . .\n10 # # 5\n. . . .\n# # # #\n"
HOLE_COLOUR = "#8c8c8c"


def find_all(path, tag):
    return xml.parse(path).findall(f".//{{*}}{tag}")


class Drawings(CommandTest):
    def test_only_an_inner_hole_is_shaded_and_the_ends_have_rings(self):
        self.write("ring", RING)
        self.shell("hardplay show ring --answers --save art; hardplay show ring -o image.svg")
        self.assertEqual(sorted(os.listdir("art")), ["answer-001.svg", "puzzle-001.svg"])
        for path in ("art/puzzle-001.svg", "image.svg"):
            boxes = find_all(path, "rect")
            self.assertEqual(sum(box.get("fill") == HOLE_COLOUR for box in boxes), 2)
            self.assertEqual(sum(box.get("rx") is not None for box in boxes), 2)
            # The outline has 14 sides round the board, and 6 round the hole.
            self.assertEqual(len(find_all(path, "path")), 20)
        self.assertEqual(
            sorted(text.text for text in find_all("art/puzzle-001.svg", "text")), ["1", "10", "5"]
        )
        self.assertEqual(len(find_all("art/answer-001.svg", "text")), 10)
        self.assertEqual(len(find_all("art/answer-001.svg", "path")), 20 + 9)

    def test_hexagons_are_regular(self):
        self.shell(
            "hardplay generate hidato --shape beehive --size 5x5 | hardplay show - --save art"
        )
        sides = [
            [int(n) for n in path.get("d")[1:].replace("L", " ").split()]
            for path in find_all("art/puzzle-001.svg", "path")
            if "L" in path.get("d")
        ]
        self.assertEqual(len(sides), 30)
        self.assertEqual({round(math.dist(side[:2], side[2:])) for side in sides}, {60})

    def test_a_fault_in_a_puzzle_is_named(self):
        self.write("two", "game: hidato\nboard:\n1 .\n. 4\n")
        self.write("none", "game: hidato\nboard:\n1 . 2 4\n")
        self.expect("hardplay show two --save art", err="more than one solution")
        self.write("ring", RING)
        self.expect("hardplay show ring two ring --save art", err="the same as puzzle 1")
        self.expect("hardplay show two none --answers --save other", 3, err="no answer to print")
        self.assertFalse(os.path.exists("other"))
        self.expect("echo 2=1,1 | hardplay show two - --save art", 3, err="does not win")

    def test_levels_that_differ_only_in_a_feature_are_no_repeats(self):
        level = "game: match3\nboard:\n{} 2 1\n2 1 3\n3 3 2\n"
        self.write("levels", "---\n".join(map(level.format, ("1", "1+jelly", "1+jelly"))))
        self.expect("hardplay show levels --save art 2>&1 | grep same | cut -d, -f1",
                    out="hardplay: puzzle 3\n")
        self.expect("hardplay show levels --save art", err="the same as puzzle 2")

    def test_bad_flags_are_refused(self):
        self.write("ring", RING)
        self.expect("hardplay show ring --answers -o book.svg", 3, err=".pdf")
        self.expect("hardplay show ring --title Mine", 3, err=".pdf")
        self.expect("hardplay show ring --save art --slides", 3, err="only puzzles and answers")
        for flags, words in (
            ("--per-page 7", "6"),
            ("--paper a9", "letter"),
            ("--paper 5x8", "170x240mm"),
        ):
            self.expect(f"hardplay show ring --save art {flags}", 3, err=words)


@unittest.skipUnless(HAS_PRINT, "the command cannot write PDF")
class Books(CommandTest):
    def pages_of(self, path):
        """Returns the words of each page, each with its left and right edge in points."""
        pages = xml.fromstring(self.shell(f"pdftotext -bbox {path} -").stdout).findall(".//{*}page")
        return [
            [(word.text, float(word.get("xMin")), float(word.get("xMax"))) for word in page]
            for page in pages
        ]

    def test_a_book_has_all_its_parts_where_its_contents_say(self):
        self.shell(
            "hardplay generate hidato --size 5x5 --difficulty easy,hard --count 5 -o all;"
            "hardplay show all -o book.pdf --answers --per-page 4 --title 'Tea & <Puzzles>'"
        )
        texts = [
            " ".join(text.split())
            for text in self.shell("pdftotext -layout book.pdf -").stdout.split("\f")[:-1]
        ]
        self.assertEqual(
            texts[0],
            "Tea & <Puzzles> 10 puzzles with answers How to play page 2 "
            "Easy, nos. 1 to 5 page 3 Hard, nos. 6 to 10 page 4 Answers page 6",
        )
        self.assertTrue(texts[1].startswith("How to play Hidato"))
        self.assertEqual(
            [(text.count("Easy"), text.count("Hard")) for text in texts[2:]],
            [(4, 0), (1, 3), (0, 2), (0, 0), (0, 0)],
        )
        self.assertTrue(texts[5].startswith("Answers"))
        for number, text in enumerate(texts[1:], 2):
            self.assertTrue(
                text.endswith(
                    f"Tea & <Puzzles> {number}" if number % 2 else f"{number} Tea & <Puzzles>"
                )
            )
        fonts = self.shell("pdffonts book.pdf").stdout.splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})
        self.assertEqual(len(self.shell("pdfimages -list book.pdf").stdout.splitlines()), 2)

    def test_the_paper_has_its_size_and_a_wider_margin_at_the_binding(self):
        self.shell("hardplay generate hidato --size 6x6 --count 7 -o all")
        millimetre = 72 / 25.4
        for paper, width, height in (
            ("a4", 210, 297),
            ("letter", 215.9, 279.4),
            ("A5", 148, 210),
            ("6x9", 152.4, 228.6),
            ("5.5x8.5in", 139.7, 215.9),
            ("100x100mm", 100, 100),
        ):
            self.shell(f"hardplay show all -o book.pdf --answers --paper {paper}")
            size = self.shell("pdfinfo book.pdf | grep 'Page size'").stdout.split()
            self.assertEqual(
                (round(float(size[2]) / millimetre, 1), round(float(size[4]) / millimetre, 1)),
                (width, height),
            )
            for index, words in enumerate(self.pages_of("book.pdf")):
                left, right = (20, 13) if index % 2 == 0 else (13, 20)
                self.assertGreater(min(word[1] for word in words) / millimetre, left - 0.1)
                self.assertLess(max(word[2] for word in words) / millimetre, width - right + 0.1)

    def test_several_puzzles_are_a_book_and_one_is_an_image_or_a_sheet(self):
        self.shell("hardplay generate hidato --count 2 -o two; hardplay generate hidato -o one")
        for words, count in (("two", 3), ("one", 1), ("one --answers", 2), ("one --title Mine", 3)):
            self.shell(f"hardplay show {words} -o out.pdf")
            self.assertEqual(len(self.pages_of("out.pdf")), count, words)
        self.expect(
            "hardplay generate hidato --size 16x16 --count 6 |"
            "hardplay show - -o out.pdf --per-page 6",
            err="room for a pencil",
        )

    def test_a_name_is_printed_whole_and_a_letter_with_no_font_is_refused(self):
        self.write("ring", "name: A rather long name for a small ring\n" + RING)
        self.shell("hardplay show ring ring -o book.pdf --paper a5 --per-page 6")
        text = " ".join(self.shell("pdftotext -raw book.pdf -").stdout.split())
        self.assertEqual(text.count("A rather long name for a small ring"), 2)
        self.expect("hardplay show ring -o other.pdf --title 'Mine \U0010fffd'", 3, err="no font")
        self.assertFalse(os.path.exists("other.pdf"))

    def test_every_game_is_printed_with_its_answer(self):
        for game in set(GAMES) & set(SMALL_BOARDS) - {"hidato"}:
            moves = self.deal(game)
            self.shell("hardplay show board moves -o book.pdf --title Mine")
            text = self.shell("pdftotext book.pdf -").stdout
            self.assertIn("How to play", text)
            self.assertTrue(all(move in text for move in moves), game)
            self.shell("hardplay show board -o book.pdf --answers --time 0.2")
            self.assertEqual(len(self.pages_of("book.pdf")), 2)


if __name__ == "__main__":
    unittest.main()
