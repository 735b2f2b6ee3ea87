"""Tests progress, Ctrl-C, other threads, and the functions that `check` calls."""
import os
import pickle
import signal
import threading
import unittest

import numpy as np

import hardplay

HOUR = 3600
LARGE_HIDATO = hardplay.Puzzle.from_array([[0] * 9] * 9, "hidato")
EMPTY_FIELD = hardplay.Puzzle("v115@vhAAgH", queue="*p7,*p4")


def row_for(numbers):
    """This is our toy problem's board, which can be cleared if no number stands alone."""
    return hardplay.Puzzle.from_array([sorted(numbers)], "samegame", goal="clear")


def has_no_lone_number(numbers):
    return all(numbers.count(number) > 1 for number in numbers)


def list_numbers(number):
    return [int(digit) + 1 for digit in f"{number:b}"]


def long_calls():
    """Each takes the keyword `progress`, and would go on for a long time."""
    level = hardplay.generate("match3")
    return {"solve": lambda **keys: hardplay.generate("samegame").solve(HOUR, **keys),
            "count": lambda **keys: LARGE_HIDATO.count(HOUR, **keys),
            "odds": lambda **keys: EMPTY_FIELD.odds(HOUR, **keys),
            "advise": lambda **keys: level.advise(seconds=HOUR, **keys),
            "rate": lambda **keys: level.rate(bot="search", games=10**5, **keys),
            "check": lambda **keys: hardplay.check("clique", "dots", seconds=HOUR, **keys)}


class LongCalls(unittest.TestCase):
    def setUp(self):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore it.

    def test_progress_is_reported_on_the_callers_thread_and_can_stop_the_call(self):
        for name, long_call in long_calls().items():
            threads = []

            def report(_progress, threads=threads):
                threads.append(threading.current_thread())
                return len(threads) >= 2

            with self.subTest(name):
                self.assertLess(long_call(progress=report).seconds, HOUR)
                self.assertEqual(set(threads), {threading.main_thread()})

    def test_only_a_truth_value_stops_a_call(self):
        board = hardplay.generate("samegame")
        self.assertLess(board.solve(nodes=10**9, progress=lambda _: np.True_).nodes, 10**8)
        self.assertGreater(board.solve(nodes=10**5, progress=lambda _: 1).nodes, 5 * 10**4)

    def test_a_stopped_rating_draws_the_same_from_a_pickle(self):
        level = hardplay.generate("dots", goal="collect 1 10, 2 10", moves=8)
        rating = level.rate(games=10**6, progress=lambda now: now.done > 0)
        self.assertFalse(rating.complete)
        self.assertEqual(pickle.loads(pickle.dumps(rating)).picture().svg, rating.picture().svg)

    def test_progress_has_the_best_answer_so_far(self):
        puzzle, reports = hardplay.generate("samegame"), []
        result = puzzle.solve(HOUR, progress=lambda now: reports.append(now) or bool(now.moves))
        self.assertEqual(puzzle.verify(reports[-1].moves).score, reports[-1].score)
        self.assertGreaterEqual(result.score, reports[-1].score)

    def test_ctrl_c_ends_each_call_and_keeps_what_it_has_found(self):
        for name, long_call in long_calls().items():
            with self.subTest(name), self.assertRaises(hardplay.Interrupted) as caught:
                # The signal comes from another thread, which runs only if the lock is released.
                threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
                long_call()
            self.assertLess(caught.exception.result.seconds, HOUR)

    def test_an_exception_in_a_function_of_the_users_ends_the_call(self):
        before = threading.active_count()
        with self.assertRaises(ZeroDivisionError):
            LARGE_HIDATO.count(HOUR, progress=lambda _progress: 1 / 0)
        with self.assertRaises(ZeroDivisionError):
            hardplay.check("x3c", "dots", lambda _instance: 1 / 0, seconds=HOUR)
        for thread in threading.enumerate():
            if thread.name == "hardplay":
                thread.join()
        self.assertLessEqual(threading.active_count(), before)


class OwnReductions(unittest.TestCase):
    def test_a_sound_reduction_of_objects_holds(self):
        lifted = []
        report = hardplay.check(
            "own", "samegame", row_for, decide=has_no_lone_number, generate=list_numbers, count=20,
            instances=[[7, 7]], embed=lambda numbers: ["0,0"] * len(set(numbers)),
            lift=lambda numbers, moves: lifted.append(row_for(numbers).verify(moves).goal_met)
            or True)
        self.assertEqual((report.status, report.yes + report.no), ("holds", 21))
        self.assertEqual((set(lifted), len(lifted)), ({True}, report.wins_lifted))

    def test_a_faulty_one_gets_the_shortest_counterexample_back(self):
        instances = [[1, 2, 1, 2, 1, 2], [1, 1], [2, 1, 2, 1], [1]]
        report = hardplay.check(
            "own", "samegame", decide=has_no_lone_number, instances=instances,
            reduction=lambda row: hardplay.Puzzle.from_array([row], "samegame", goal="clear"))
        self.assertEqual(report.kind, "yes-lost")
        self.assertIs(report.source, instances[2])
        self.assertEqual(report.puzzle.board.tolist(), [[2, 1, 2, 1]])
        self.assertIn("<svg", report.picture().svg)

    def test_a_function_may_call_the_library_and_skip_instances(self):
        def reduction(text):
            return None if "e 1 2" in text else hardplay.reduce("clique", "dots", text)

        report = hardplay.check("clique", "dots", reduction, up_to=3)
        self.assertEqual(report.status, "holds")
        self.assertGreater(report.skipped, 0)

    def test_a_wrong_kind_of_answer_is_named(self):
        for words, parts in {"returned a list": {"reduction": list},
                             "decide returned 'yes'": {"decide": lambda _row: "yes"},
                             "your reduction's output is bad": {"reduction": lambda _row: "a: b"},
                             }.items():
            with self.assertRaisesRegex(hardplay.BadInput, words):
                hardplay.check("own", "samegame", instances=[[1, 1]],
                               **{"reduction": row_for, "decide": has_no_lone_number} | parts)
