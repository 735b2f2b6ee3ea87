"""The commands solutions, cover and setups, the saves of odds, and kick tables."""

import csv
import io
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from support.command import HAS_PRINT, PROGRAM, CommandTest

OPENER = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH"
OPENER_PIECES = "v115@vhGZEJWvBTlBCgB0sB9tBXjB"
SOLUTIONS = f"hardplay solutions {OPENER} --queue '*p4'"
BOX = "****......\n" * 4
PLAIN_TURNS = {
    "I": ("(1,0)", "(0,-1)", "(-1,0)", "(0,1)"),
    "O": ("(0,1)", "(1,0)", "(0,-1)", "(-1,0)"),
}


def kick_file_without_kicks():
    """A turn back has the shift of the opposite turn clockwise."""
    lines = ["# No kicks", ""]
    for piece in "TIO":
        shifts = PLAIN_TURNS.get(piece, ["( 0, +0)"] * 4)
        for i in range(4):
            before, after = "NESW"[i], "NESW"[(i + 1) % 4]
            lines += [
                f"{piece}.{before}{after}={shifts[i]}",
                f"{piece}.{after}{before} = {shifts[i - 2]}",
            ]
    turns = [line[2:4] for line in lines if line.startswith("T")]
    return (
        "\n".join(lines + [f"{piece}.{turn}=&T.{turn}" for piece in "SZJL" for turn in turns])
        + "\n"
    )


def without_spending(rows):
    return [
        {key: value for key, value in row.items() if key not in ("seconds", "nodes")}
        for row in rows
    ]


class Solutions(CommandTest):
    def table(self, line):
        return list(csv.reader(io.StringIO(self.shell(line).stdout)))

    def test_each_solution_wins_its_example_and_serves_what_cover_says(self):
        [row] = self.json_rows(f"{SOLUTIONS} --json")
        self.assertEqual(
            (row["count"], row["success"], row["total"], row["complete"]), (18, 514, 840, True)
        )
        served = [solution["queues"] for solution in row["solutions"]]
        self.assertEqual(served, sorted(served, reverse=True))
        fumens = [solution["fumen"] for solution in row["solutions"]]
        self.write("fumens", "\n".join(fumens))
        self.write(
            "moves", "\n---\n".join(" ".join(solution["moves"]) for solution in row["solutions"])
        )
        self.assertEqual(
            [
                verdict["goal_met"]
                for verdict in self.json_rows("hardplay verify fumens moves --json")
            ],
            [True] * 18,
        )
        covers = self.json_rows("hardplay cover fumens --queue '*p4' --json")
        self.assertEqual(
            [(cover["name"], cover["success"]) for cover in covers],
            [*zip(fumens, served, strict=True), ("any", 514)],
        )

    def test_a_minimal_set_is_proved_or_comes_with_a_bound(self):
        self.expect(
            f"{SOLUTIONS} --minimal",
            out="16 of 18 solutions serve 514/840 = 61.19% of the queues, and no fewer do",
        )
        self.write("box", "####......\n" * 4)
        box = "hardplay solutions box --queue '*p7' --minimal --threads 1 --json"
        nodes_to_list = self.json_rows(box.replace("--minimal", "--limit 1"))[0]["nodes"]
        [unproved] = self.json_rows(f"{box} --nodes {nodes_to_list + 20}", 2)
        self.assertEqual((unproved["found"], unproved["complete"]), (245, False))
        self.assertTrue(
            20 <= unproved["lower_bound"] < 25 <= unproved["count"] == len(unproved["solutions"])
        )
        [unfinished] = self.json_rows(f"{box} --nodes {nodes_to_list // 2}", 2)
        self.write("fumens", "\n".join(solution["fumen"] for solution in unfinished["solutions"]))
        self.assertEqual(
            self.json_rows("hardplay cover fumens --queue '*p7' --json")[-1]["success"],
            unfinished["success"],
        )
        self.assertEqual(unfinished["lower_bound"], 1)

    def test_the_answers_do_not_depend_on_the_threads(self):
        self.write("shape", BOX)
        self.write("box", "######....\n" * 4)
        self.write("tall", "##...\n" * 2 + "####.\n" * 6 + "#...#\n##...\n")
        self.shell("hardplay generate tetris --size 10x5 --count 8 --hold yes -o dealt")
        for command in (
            "solutions box --queue 'T,*p4' --minimal",
            "setups shape --queue '*p5'",
            "solve dealt",
            "odds tall --lines 10 --queue '*p4,I' --saves --failures",
        ):
            one, four = (
                self.json_rows(f"hardplay {command} --json --time 300 --threads {threads}")
                for threads in (1, 4)
            )
            self.assertEqual(without_spending(one), without_spending(four), command)

    def test_saves(self):
        self.expect(f"hardplay odds {OPENER} --queue '*p4' --saves", out="saving T: 64/840 = 7.62%")
        self.expect(f"hardplay odds {OPENER} --queue '*p4' --save t --json", out='"success": 64')
        self.expect(f"{SOLUTIONS} --save O --json", out='"success": 148')
        self.expect(f"{SOLUTIONS} --save T --hold no", 1, out="0 solutions", err="without hold")
        self.expect(
            f"hardplay odds {OPENER} --queue '*p3' --saves",
            out="saving O: 0/210",
            err="takes all 3",
        )
        self.expect(f"{SOLUTIONS} --save TX", 3, err="--save cannot be 'TX'")

    def test_a_result_says_what_it_saves(self):
        self.expect(f"hardplay odds {OPENER} --queue '*p4' --save IT", out="while saving T or I")
        self.expect(f"{SOLUTIONS} --save T --json", out='"save": "T"')
        self.expect(
            f"{SOLUTIONS} --save T -o all.html; cat all.html",
            out="while saving T. The queue is &#39;*p4",
        )

    def test_no_table_calls_a_queue_a_failure_that_was_not_searched(self):
        self.expect(
            f"hardplay odds {OPENER} --queue '*p4' --csv --nodes 50 -o all.csv",
            2,
            err="there is no table",
        )
        self.assertFalse(Path("all.csv").exists())

    def test_a_tall_board_has_the_same_saves_by_either_search(self):
        """Over 8 lines, odds come from the depth-first search, and solutions from tilings."""
        self.write("tall", "##...\n" * 2 + "####.\n" * 4 + "###..\n" * 3)
        options = "tall --lines 9 --queue '*p3,[IL],*' --json --time 300"
        [odds] = self.json_rows(f"hardplay odds {options} --saves")
        self.assertTrue(0 < odds["saves"]["J"] < odds["success"] < odds["total"])
        self.assertEqual(
            self.json_rows(f"hardplay solutions {options} --save J")[0]["success"],
            odds["saves"]["J"],
        )

    def test_tables_have_the_columns_of_solution_finder(self):
        heading, first, *_ = by_solution = self.table(f"{SOLUTIONS} --csv")
        self.assertEqual(
            (len(by_solution), len(heading), heading[:2]), (19, 8, ["テト譜", "使用ミノ"])
        )
        self.assertEqual(first[1:5], ["TIJ", "6", "6", "96"])
        for row in by_solution[1:]:
            self.assertEqual(
                [int(count) for count in row[2:5]], [len(set(cell.split(";"))) for cell in row[5:]]
            )
        by_queue = self.table(f"hardplay odds {OPENER} --queue '*p4' --csv")
        self.assertEqual(by_queue, self.table(f"{SOLUTIONS} --csv-key pattern"))
        self.assertEqual((len(by_queue), sum(row[1] != "0" for row in by_queue[1:])), (841, 514))
        self.assertIn(["STZL", "2", "TSZ", "L"], [row[:4] for row in by_queue])
        self.assertIn(
            ["TIL", "2", "88"], [row[:3] for row in self.table(f"{SOLUTIONS} --csv-key use")]
        )
        self.expect(
            f"hardplay solutions {OPENER} --queue IOTJ --csv-key none",
            out="O,0,4,0;I,0,5,2;J,2,5,1",
        )
        self.expect(f"{SOLUTIONS} --csv-key queue", 3, err="expected solution, pattern")
        self.expect(f"{SOLUTIONS} --csv --fumen", 3, err="only one of")
        self.expect(f"{SOLUTIONS} --csv --json", 3, err="only one of")
        self.expect(
            "printf '....' | hardplay solutions - --queue I --lines 1 --csv",
            3,
            err="hold 10 columns",
        )

    def test_one_fumen_has_a_page_for_each(self):
        self.write("shape", "****......\n" * 2)
        self.shell("hardplay setups shape --queue '*,*' --fumen -o all.fumen")
        pages = [
            self.json_rows(f"hardplay show all.fumen --page {page} --json")[0]["picture"]
            for page in range(1, 5)
        ]
        self.assertEqual(
            sorted(letter for page in pages for letter in "IOJL" if page.count(f" {letter}") == 8),
            sorted("IOJL"),
        )
        self.expect("hardplay show all.fumen --page 5", 3, err="the last page of this fumen is 4")

    def test_a_picture_has_each_solution_and_keeps_a_name_as_text(self):
        self.shell(f"{SOLUTIONS} --minimal --name '<b>&' -o all.svg")
        texts = [
            element.text for element in xml.parse("all.svg").iter() if element.tag.endswith("text")
        ]
        self.assertEqual((texts[0], sum(text.startswith("No. ") for text in texts)), ("<b>&", 16))
        if HAS_PRINT:
            self.expect(f"{SOLUTIONS} -o all.pdf; pdftotext all.pdf -", out="No. 18")
        self.write("box", "#####.....\n" * 4)
        self.expect("hardplay solutions box --queue '*****' -o many.svg", 3, err="set --limit")
        self.assertFalse(Path("many.svg").exists())

    def test_boards_that_need_no_search(self):
        self.expect(
            "printf '##########' | hardplay solutions - --queue '[TI]' --lines 1",
            out="1 solution serves 2/2",
        )
        self.expect(
            "printf '#...' | hardplay solutions - --queue T --lines 1", 1, err="is --lines right?"
        )
        self.expect(f"{SOLUTIONS} --lines any", 3, err="need a number of lines")
        self.expect(
            f"printf '....' | hardplay solutions - --queue {'I' * 33} --lines 33",
            3,
            err="at most 32 pieces",
        )

    def test_other_games_list_what_count_counts(self):
        self.write("hidato", "game: hidato\nboard:\n1 . .\n. . .\n. . 9\n")
        self.shell(
            "hardplay generate samegame --size 4x3 --colours 2 --goal clear --seed 1 -o samegame"
        )
        for board in ("hidato", "samegame"):
            [row] = self.json_rows(f"hardplay solutions {board} --json")
            self.assertEqual(
                row["count"], self.json_rows(f"hardplay count {board} --json")[0]["solutions"]
            )
            self.assertEqual(
                len({tuple(solution["moves"]) for solution in row["solutions"]}), row["count"]
            )
            self.write("moves", " ".join(row["solutions"][-1]["moves"]))
            self.expect(f"hardplay verify {board} moves", out="goal met")
            self.expect(f"hardplay solutions {board} --limit 1", out="more than 1 solution")
            self.expect(
                f"hardplay solutions {board} --limit {row['count']} --json", out='"complete": true'
            )
        self.expect("hardplay solutions hidato --minimal", 3, err="--minimal is for a pattern")
        self.expect("hardplay solutions hidato --csv", 3, err="cannot be written as 'csv'")
        self.expect("hardplay solutions samegame --goal best-score", err="set --goal")

    @unittest.skipUnless(Path(f"{PROGRAM}-mpi").exists(), "there is no hardplay-mpi")
    def test_ranks_give_the_same(self):
        self.write("shape", BOX)
        for command in (
            f"solutions {OPENER} {OPENER} --queue '*p4' --csv",
            f"cover {OPENER_PIECES} --queue '*p7' --mirror",
            "setups shape shape --queue '*p4' -o all.svg; cat all.svg",
        ):
            self.assertEqual(
                self.shell(f"mpiexec.hydra -n 2 hardplay-mpi {command}").stdout,
                self.shell(f"hardplay {command}").stdout,
            )


class Cover(CommandTest):
    def test_mirror_images_and_the_line_for_any(self):
        rows = self.json_rows(f"hardplay cover {OPENER_PIECES} --queue '*p7' --mirror --json")
        self.assertEqual(
            [(row["name"], row["success"], row["total"]) for row in rows],
            [
                (OPENER_PIECES, 2856, 5040),
                (f"{OPENER_PIECES}#mirror", 2856, 5040),
                ("any", 4536, 5040),
            ],
        )
        self.expect(
            f"hardplay cover {OPENER_PIECES} --queue '*!,*!,*!'", out=f"{2856 * 5040**2}/{5040**3}"
        )

    def test_a_range_of_pages(self):
        fumen = "v115@vhERQJUGJKJJvMJTNJ"
        self.expect(f"hardplay cover '{fumen}#2:4' --queue '*p7'", out="576/5040")
        self.expect(f"hardplay cover '{fumen}#:2' --queue '*p7'", out="480/5040")
        self.expect(
            f"hardplay cover '{fumen}#mirror' --queue '*p7'", 3, err="expected a range of pages"
        )

    def test_the_table_keeps_a_name_as_text(self):
        self.write("row", "....")
        line = "hardplay cover row --build I:0,0-1,0-2,0-3,0 --queue '[IO]' --name '=1,\"2' --csv"
        self.expect_exactly(line, out='sequence,"\'=1,""2"\nI,O\nO,X\n')

    def test_refusals(self):
        self.expect(f"hardplay cover {OPENER} --queue '*p7'", 3, err="no pieces to build")
        self.expect(
            f"hardplay cover '{OPENER_PIECES}#english.js' --queue '*p4'",
            out="0/840",
            err="has only 4",
        )
        self.expect(f"hardplay cover {OPENER_PIECES}", 3, err="no queue")
        self.expect(
            f"hardplay cover {OPENER_PIECES} --queue '*p7' --lines 2", 3, err="2 rows in play"
        )
        self.expect(
            "printf '#...' | hardplay cover - --build I:0,0-1,0-2,0-3,0 --queue I",
            3,
            err="lies on a filled cell",
        )
        self.write(
            "two",
            "---\n".join(
                f"queue: {queue}\nbuild: I:0,0-1,0-2,0-3,0\nboard:\n....\n" for queue in "IO"
            ),
        )
        self.expect("hardplay cover two", 3, out="1/1", err="cannot be taken together")


class Setups(CommandTest):
    def test_a_shape_is_read_in_our_marks_in_those_of_solution_finder_and_in_colours(self):
        for shape, options in (
            ("??........\n***?......", ""),
            ("2\n..________\n***.______", ""),
            ("2\n++________\n***+______", ""),
            ("OO........\nIIIO......", "--fill I --margin O"),
        ):
            self.write("shape", shape)
            self.expect(f"hardplay setups shape --queue '*' {options}", out="3 setups for 7 queues")

    def test_refusals(self):
        setups = "| hardplay setups - --queue '*p4'"
        self.expect(f"printf '2\n****......\n****......' {setups}", 3, err="stays empty in ours")
        self.expect(f"printf '****..____' {setups}", 3, err="has both _ and .")
        self.expect(f"printf '####......' {setups}", 3, err="no cell to fill")
        self.expect(f"printf '***.......' {setups}", 1, err="the shape has 3 cells")
        self.expect(
            f"printf '****......' {setups} --odds", 3, err="take 10 pieces, and the pattern has 4"
        )
        self.expect(f"printf '****..!...' {setups}", 3, err="* for a cell to fill")
        self.expect("hardplay generate dots | hardplay setups -", 3, err="no setups")

    def test_the_odds_of_a_setup_need_its_page(self):
        self.write("shape", "****....**\n****...***\n****..****\n****...***\n")
        self.shell("hardplay setups shape --queue '*p7' --limit 1 | grep v115 > setup")
        self.expect("hardplay odds setup --queue '*p4'", 3, err="set --page to 8")
        self.expect("hardplay odds setup --queue '*p4' --page 8", out="514/840")

    def test_setups_are_ranked_by_the_clear_that_follows(self):
        self.write("shape", "****....**\n****...***\n****..****\n****...***\n")
        [row] = self.json_rows("hardplay setups shape --queue '*p7,*p4' --odds --json --time 300")
        odds = [setup["clears"] / setup["queues"] for setup in row["setups"]]
        self.assertEqual(odds, sorted(odds, reverse=True))
        self.assertIn(514 / 840, odds)


class Kicks(CommandTest):
    ODDS = f"hardplay odds {OPENER} --queue '*p4'"

    def test_named_tables(self):
        self.expect(
            f"{self.ODDS} --kicks none",
            out="346/840 = 41.19% [drop: soft, hold: yes, lines: 4, kicks: none]",
        )
        self.expect(f"{self.ODDS} --kicks @nullpomino180 --drop soft-180", out="554/840")
        self.expect(f"{self.ODDS} --drop soft-180", 3, err="'srs' has no half turns")
        self.expect(f"{self.ODDS} --kicks jstriss", 3, err="jstris")

    def test_a_fumen_keeps_its_kicks(self):
        self.shell(
            f"hardplay solve {OPENER} --queue TIJS --kicks jstris --drop soft-180 --fumen > answer"
        )
        self.expect(
            "hardplay odds answer", out="[drop: soft-180, hold: yes, lines: 4, kicks: jstris]"
        )

    def test_a_kick_file(self):
        text = kick_file_without_kicks()
        for spelling in (
            text,
            "\ufeff" + text.replace("\n", "\r\n"),
            text.replace("=", ": \\\n\t").replace("#", "!"),
        ):
            self.write("kicks", spelling)
            self.expect(f"{self.ODDS} --kicks-file kicks", out="346/840")
        self.expect(
            "hardplay generate tetris --drop soft --kicks-file kicks | hardplay solve -",
            out="kicks: custom",
        )
        self.expect(f"{self.ODDS} --kicks-file kicks --kicks none", 3, err="both give the kicks")
        for old, new, words in (
            ("J.NE=&T.NE\n", "", "no entry for J.NE"),
            ("J.NE=&T.NE", "J.NE=&J.NE", "in a circle"),
            ("J.NE=&T.NE", "J.NE=(0,0)(1;0)", "expected an entry like"),
            ("J.NE=&T.NE", "J.NE=(0,12)", "at most 9 cells"),
            ("J.NE=", "J.NS=(0,0)\nJ.NE=", "all 28 half turns"),
        ):
            self.write("kicks", text.replace(old, new))
            self.expect(f"{self.ODDS} --kicks-file kicks", 3, err=words)


if __name__ == "__main__":
    unittest.main()
