"""Tests what a search tells Python when it has no answer, or no memory."""
import os
import subprocess
import sys
import unittest

import hardplay

# It embeds a witness that the SAT solver must find, with so many MB to spare, and prints the
# outcome. A small stack for Python's own thread leaves the rest of that memory to the search.
SOLVE_WITH_LITTLE_MEMORY = """
import resource, sys, threading
import hardplay

puzzle = hardplay.reduce("x3c", "dots", "elements: 3\\n" + "1 2 3\\n" * 20000)
threading.stack_size(1 << 18)
with open("/proc/self/statm") as file:
    used = int(file.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (int(sys.argv[1]) << 20), -1))
try:
    print(puzzle.embed().status)
except hardplay.OutOfMemory:
    resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
    print("out of memory, then", puzzle.embed().status)
"""
# Otherwise the thread of `reduce` leaves a heap behind, whose reserved addresses serve the search.
ONE_HEAP = os.environ | {"MALLOC_ARENA_MAX": "1"}


class NoAnswerTest(unittest.TestCase):
    def test_a_result_has_a_reason(self):
        puzzle = hardplay.Puzzle("board:\nG G\n", game="dots", goal="collect green 2")
        self.assertIn("'green'", puzzle.solve().reason)
        self.assertEqual(hardplay.Puzzle("board:\nG G\n", game="dots").solve().reason, "")

    def test_the_interpreter_survives_a_failed_allocation_in_the_sat_solver(self):
        outcomes = {subprocess.check_output([sys.executable, "-c", SOLVE_WITH_LITTLE_MEMORY,
                                             str(megabytes)], text=True, env=ONE_HEAP).strip()
                    for megabytes in (4, 8, 12, 16, 200)}
        self.assertEqual(outcomes, {"out of memory, then solved", "solved"})
