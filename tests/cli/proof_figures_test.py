"""The figures of proofs: close-ups, schematics, slides and counterexamples.

Poppler reads the PDF files, so texts are measured in the fonts that they are really drawn in.
"""
import itertools
import json
import math
import re
import unittest
import xml.etree.ElementTree as xml

from support.command import HAS_PRINT, SOURCES, CommandTest

WEATHER = "(rain or sun) and (not rain or wind)"
# These turn linear RGB into what is seen without red cones, and without green ones (Viénot, 1999).
DICHROMATS = [((0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)),
              ((0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1))]


def words_of(path):
    return " ".join(each.text for each in xml.parse(path).iter() if each.tag.endswith("text"))


def linear(colour):
    return [(value / 255) ** 2.2 for value in bytes.fromhex(colour)]


def weigh(weights, colour):
    return sum(a * b for a, b in zip(weights, linear(colour), strict=True))


def lightness(colour):
    return 116 * weigh((0.2126, 0.7152, 0.0722), colour) ** (1 / 3) - 16


def as_seen(colour, matrix):
    return [max(0, weigh(row, colour)) ** (1 / 2.2) for row in matrix]


class Figures(CommandTest):
    def build(self, route, source):
        self.write("source", source)
        made = json.loads(self.run_ok(f"reduce {route} source --json"))
        self.write("board", made["puzzle"])
        self.run_ok("embed board -o moves")
        return made["gadgets"]

    def test_a_gadget_of_each_kind_is_drawn_with_its_role(self):
        for route, source in SOURCES.items():
            for gadget in {each["kind"]: each for each in self.build(route, source)}.values():
                self.shell(f"hardplay show board moves --gadget '{gadget['label']}' -o gadget.svg")
                self.assertIn(gadget["role"], words_of("gadget.svg"))
                self.assertRegex(words_of("gadget.svg"), "(?i)at the start")
        self.expect("hardplay show board --gadget nothing", 3, err="there is no gadget 'nothing'")

    def test_a_huge_board_is_a_schematic_and_its_cascade_has_waves(self):
        gadgets = self.build("1in3sat match3", "(a or b) and (b or c)")
        labels = [gadget["label"] for gadget in gadgets]
        self.run_ok("show board -o board.svg")
        for words in ["schematic", *labels]:
            self.assertIn(words, words_of("board.svg"))
        self.run_ok("show board moves --waves 1 -o waves.svg")
        self.assertRegex(words_of("waves.svg"), "The move .* Wave 1 .* Wave 2 .* After the move")
        self.expect("hardplay show board moves --waves 99", 3, err="there is no move 99")

    def test_each_move_is_a_slide_in_one_frame(self):
        self.build("sat dots", WEATHER)
        self.run_ok("show board moves --slides -o slides.svg")
        steps = json.loads(self.run_ok("embed board --explain --json"))["steps"]
        for number, step in enumerate(steps, 1):
            self.assertIn(f"Move {number}. {step['reason']}", words_of("slides.svg"))
        scales = re.findall(r"scale\(.*?\)", self.read("slides.svg"))
        self.assertEqual((len(scales), len(set(scales))), (len(steps) + 2, 1))

    def test_a_counterexample_is_drawn_beside_its_repair(self):
        self.expect("hardplay check clique dots --variant published -o fault.svg", 1,
                    err="yes-lost")
        self.assertRegex(words_of("fault.svg"), "The answer is yes.* As printed .* Repaired")
        self.assertEqual(self.read("fault.svg").count("stroke='#e0007a'"), 2)
        self.write("fault.svg", "old")
        self.expect("hardplay check x3c dots --up-to 2 -o fault.svg", err="nothing is drawn")
        self.assertEqual(self.read("fault.svg"), "old")

    def test_seven_colours_differ_in_grey_and_for_colour_blind_readers(self):
        self.write("board", "game: samegame\nboard:\n1234567\n")
        self.run_ok("show board -o board.svg")
        colours = re.findall(r"width='38'.*fill='#(\w+)'", self.read("board.svg"))
        self.assertEqual(len(colours), 7)
        for a, b in itertools.combinations(colours, 2):
            self.assertGreater(abs(lightness(a) - lightness(b)), 6, (a, b))
            for matrix in DICHROMATS:
                self.assertGreater(math.dist(as_seen(a, matrix), as_seen(b, matrix)), 0.15, (a, b))

    def assert_texts_apart(self, path, name):
        """Returns the words of each page."""
        pages = xml.fromstring(self.shell(f"pdftotext -bbox {path} -").stdout).findall(".//{*}page")
        for page in pages:
            boxes = sorted((*(float(word.get(edge)) for edge in ("xMin", "yMin", "xMax", "yMax")),
                            word.text) for word in page)
            for i, (left, top, right, bottom, text) in enumerate(boxes):
                self.assertTrue(left >= 0 and right <= float(page.get("width")), (name, text))
                self.assertTrue(top >= 0 and bottom <= float(page.get("height")), (name, text))
                # A box is taller than its letters, so two rows may share a little of it.
                slack = (bottom - top) / 4
                for other in boxes[i + 1:]:
                    if other[0] >= right - 0.5:
                        break
                    shared = min(bottom, other[3]) - max(top, other[1])
                    self.assertLess(shared, slack, (name, text, other[4]))
        return [[word.text for word in page] for page in pages]

    @unittest.skipUnless(HAS_PRINT, "the print component is left out")
    def test_no_two_texts_overlap(self):
        routes = {**SOURCES, "sat samegame": WEATHER, "sat hidato": WEATHER, "sat tetris": WEATHER,
                  "sat match3": "a or not b", "1in3sat match3 --variant wires": "a or b"}
        for route, source in routes.items():
            self.build(route, source)
            for options in ("", " --schematic", " moves --slides"):
                self.run_ok(f"show board{options} -o figure.pdf")
                self.assertTrue(all(self.assert_texts_apart("figure.pdf", f"{route} {options}")))

    @unittest.skipUnless(HAS_PRINT, "the print component is left out")
    def test_a_pdf_has_a_page_for_each_slide_and_keeps_any_script(self):
        self.build("sat dots", "Größe or not ветер")
        self.run_ok("show board moves --slides -o slides.pdf")
        pages = self.assert_texts_apart("slides.pdf", "names")
        moves = json.loads(self.run_ok("embed board --json"))["moves"]
        # The question, the idea and the end have a page too.
        self.assertEqual(len(pages), len(moves) + 3)
        self.assertLessEqual({"Größe", "ветер"}, set(pages[1]))


if __name__ == "__main__":
    unittest.main()
