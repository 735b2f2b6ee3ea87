"""Images, as `show -o` writes them."""
import json
import re
import struct
import unittest
import xml.etree.ElementTree as xml
import zlib

from support.command import GAMES, HAS_PRINT, SOURCES, CommandTest

HOSTILE = "<script>alert(1)</script> & \"q\" 'a' \\ ]]> <!--"


def texts(path):
    return [element.text for element in xml.parse(path).iter() if element.tag.endswith("text")]


class Pictures(CommandTest):
    def test_each_move_is_a_numbered_step(self):
        for game in GAMES:
            moves = self.deal(game)
            self.run_ok("show board moves --steps -o steps.svg")
            steps = [text for text in texts("steps.svg") if text.startswith("move ")]
            self.assertGreater(len(steps), 1)
            numbers = [int(re.match(r"move (\d+):", step)[1]) for step in steps]
            every_move = list(range(1, len(moves) + 1))
            self.assertEqual(numbers, [number for number in every_move if number in numbers])
            # A move that changes no tile has no step, as when Hidato's path passes a clue.
            if game in ("samegame", "dots", "match3", "tetris"):
                self.assertEqual(numbers, every_move)

    @unittest.skipUnless(HAS_PRINT, "the print component is left out")
    def test_a_png_has_the_size_of_the_svg_and_the_colours_of_the_board(self):
        self.write("board", "game: samegame\nboard:\nred blue\n")
        self.run_ok("show board -o board.png")
        self.run_ok("show board -o board.svg")
        with open("board.png", "rb") as file:
            png = file.read()
        width, height = struct.unpack(">II", png[16:24])
        svg = xml.parse("board.svg").getroot()
        self.assertEqual((width, height), (2 * int(svg.get("width")), 2 * int(svg.get("height"))))
        pixels = png_pixels(png, width)
        self.assertGreater(pixels.count(bytes.fromhex("b84a00")), 3000)
        self.assertGreater(pixels.count(bytes.fromhex("094c94")), 3000)

    def test_names_stay_text(self):
        self.write("board", f"game: samegame\nname: {HOSTILE}\nboard:\n11\n")
        self.run_ok("show board -o board.svg")
        svg = xml.parse("board.svg").getroot()
        self.assertEqual(svg[0].text, HOSTILE)
        self.assertEqual({element.tag.split("}")[1] for element in svg}, {"title", "rect", "text"})

    def test_escape_codes_reach_no_output(self):
        self.write("bad", "game: samegame\nname: \x1b[2J\nboard:\n11\n")
        self.write("cell", "game: samegame\nboard:\n1 \x1b[2J\n")
        self.write("\x1b[2J\x9b.txt", "game: samegame\nboard:\n11\n")
        for name, code in (("bad", 3), ("cell", 3), ("\x1b[2J\x9b.txt", 0)):
            for command in ("show", "play"):
                result = self.run_command(f"{command} {name}")
                self.assertEqual(result.returncode, code)
                self.assertNotRegex(result.stdout + result.stderr, "[\x1b\x9b]")
        self.run_ok("show \x1b[2J\x9b.txt -o board.svg")
        self.assertIn("?[2J??", texts("board.svg"))

    def test_every_gadget_is_named_and_folds_add_up(self):
        for route, source in SOURCES.items():
            self.write("source", source)
            made = json.loads(self.run_ok(f"reduce {route} source --json"))
            self.write("board", made["puzzle"])
            self.run_ok("show board -o board.svg")
            words = texts("board.svg")
            for gadget in made["gadgets"]:
                self.assertIn(gadget["label"], " ".join(words), route)
            height = int(re.search(r"size: \d+x(\d+)", made["puzzle"])[1])
            svg = xml.parse("board.svg").getroot()
            axis = [text.text for text in svg
                    if text.get("text-anchor") == "end" and text.get("font-size") == "10"]
            # A schematic has no axes.
            self.assertEqual(sum(int(a.split()[0]) if " " in a else 1 for a in axis),
                             0 if route.endswith("match3") else height, route)
            self.assertLess(max(int(svg.get("width")), int(svg.get("height"))), 3300, route)

    def test_a_hidato_sheet_fits_the_paper(self):
        self.run_ok("generate hidato --count 6 -o board")
        self.run_ok("show board -o sheet.svg")
        svg = xml.parse("sheet.svg").getroot()
        self.assertLessEqual(int(svg.get("width").removesuffix("mm")), 190)
        self.assertLessEqual(int(svg.get("height").removesuffix("mm")), 260)
        self.assertIn("hidato-0-6", texts("sheet.svg"))

    def test_a_bad_puzzle_leaves_the_old_image(self):
        self.write("board", "game: samegame\nboard:\n11\n---\ngame: chess\nboard:\n11\n")
        self.write("board.svg", "old")
        self.assertEqual(self.run_command("show board -o board.svg").returncode, 3)
        self.assertEqual(self.read("board.svg"), "old")


def png_pixels(png, width):
    packed, at = b"", 8
    while at < len(png):
        (length,) = struct.unpack(">I", png[at:at + 4])
        packed += png[at + 8:at + 8 + length] if png[at + 4:at + 8] == b"IDAT" else b""
        at += length + 12
    data, stride, pixels = zlib.decompress(packed), 3 * width + 1, []
    above = bytearray(stride + 2)
    for start in range(0, len(data), stride):
        row = bytearray(3) + data[start + 1:start + stride]
        for i in range(3, len(row)):
            left, up, corner = row[i - 3], above[i], above[i - 3]
            nearest = min((left, up, corner), key=lambda v: abs(left + up - corner - v))
            row[i] = (row[i] + (0, left, up, (left + up) // 2, nearest)[data[start]]) % 256
        pixels += [bytes(row[i:i + 3]) for i in range(3, len(row), 3)]
        above = row
    return pixels


if __name__ == "__main__":
    unittest.main()
