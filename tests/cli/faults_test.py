"""Input past the limits, and a system that fails."""
import os
import resource
import signal
import subprocess
import unittest

from support.command import HAS_PRINT, PROGRAM, CommandTest

HUGE = 10**18
# A sanitizer reserves more address space than any limit allows.
IS_SANITIZED = bool(os.environ.get("SANITIZED"))


def run_limited(words, limit, amount):
    return subprocess.run([PROGRAM, *words.split()], capture_output=True, text=True,
                          preexec_fn=lambda: resource.setrlimit(limit, (amount, amount)))


class Limits(CommandTest):
    def test_huge_claims_are_refused_in_little_memory(self):
        cases = [
            ("reduce clique dots in -k 2", "p edge 2000000000 0\n", "10000000"),
            ("reduce independent-set samegame in -k 2 --format counts", "2000000000 0\n",
             "10000000"),
            ("reduce clique samegame in -k 2", "p edge 9000000 0\n", "limit"),
            ("reduce sat dots in", "p cnf 2000000000 2000000000\n", "10000000"),
            ("reduce sat match3 in", "p cnf 9000000 1\n1 0\n", "limit"),
            ("reduce x3c dots in", "elements: 3000000000\n1 2 3\n", "10000000"),
            ("reduce 3partition tetris in", f"{HUGE} {HUGE} {HUGE}\n", "limit"),
            ("reduce 3partition samegame in", f"{9 * HUGE} {9 * HUGE} {9 * HUGE}\n", "000"),
            ("reduce 3partition samegame in", "999999999 999999999 999999999\n", "limit"),
            ("reduce 3partition tetris in", "999999999 999999999 999999999\n", "limit"),
            ("reduce sum-ordering samegame in", f"numbers: {HUGE}\ntargets: {HUGE}\n", "limit"),
            ("solve in", "game: dots\nsize: 2000000000x2000000000\nboard:\n1\n", "268435456"),
            ("solve in", "game: dots\nsize: 16000x16000\nboard:\n1\n", "expected 16000"),
            ("solve in", "game: tetris\nqueue: I\nlines: 200000000\nboard:\n....\n", "268435456"),
            ("solve in --game dots", "[" * 100000 + "]" * 100000, "the limit is 2"),
            ("generate samegame --size 99999x99999", "", "268435456"),
        ]
        for words, text, reason in cases:
            self.write("in", text)
            result = (self.run_command(words) if IS_SANITIZED
                      else run_limited(words, resource.RLIMIT_AS, 60 << 20))
            self.assertEqual(result.returncode, 3, f"{words}: {result.stderr}")
            self.assertIn(reason, result.stderr, words)

    def test_a_file_of_over_2_gb_is_not_read(self):
        with open("in", "wb") as file:
            file.truncate(2_000_000_001)
        self.assertIn("the limit is 2 GB", self.run_command("solve in").stderr)


class Encodings(CommandTest):
    def solve_bytes(self, data):
        with open("in", "wb") as file:
            file.write(data)
        return self.run_command("solve in --game clickomania")

    def test_a_byte_order_mark_says_how_a_file_is_encoded(self):
        for encoding in ("utf-16-le", "utf-16-be", "utf-8"):
            self.assertIn("score 1000", self.solve_bytes("\ufeff🟥🟥\r\n".encode(encoding)).stdout)

    def test_a_stray_byte_in_a_comment_is_harmless(self):
        self.assertIn("score 1000", self.solve_bytes(b"# caf\xe9\nboard:\n11\n").stdout)

    def test_no_encoding_is_guessed(self):
        for data, reason in (("11\n".encode("utf-16-le"), "zero bytes"),
                             ("11\n".encode("utf-16")[:-1], "starts as UTF-16")):
            result = self.solve_bytes(data)
            self.assertEqual(result.returncode, 3)
            self.assertIn(reason, result.stderr)


class Misspellings(CommandTest):
    def test_flags_are_forgiven_or_corrected(self):
        self.assertIn("score 1000", self.run_ok("solve - --GAME clickomania", "11"))
        self.assertIn(
            "refill: random 1 2 3\n", self.run_ok("generate bejeweled --colors 3 --size 4x4")
        )
        self.assertIn(
            "did you mean '--min-group'", self.run_command("solve in --mingroup 1").stderr
        )
        self.assertIn("did you mean 'solve'", self.run_command("slove").stderr)


class FailingSystem(CommandTest):
    def setUp(self):
        super().setUp()
        self.run_ok("generate samegame --size 60x60 -o board")
        self.write("formula", "p cnf 3 1\n1 2 3 0\n")

    def assert_kept(self, path):
        self.assertEqual(self.read(path), "old")
        self.assertEqual([name for name in os.listdir() if name.startswith(path)], [path])

    def test_a_full_disk_leaves_the_old_file(self):
        image = "picture.png" if HAS_PRINT else "picture.svg"
        for words in ("generate dots --count 99", "solve board --nodes 9000", "show board",
                      "reduce 1in3sat match3 formula", "list"):
            for path in ("out", image, "page.html") if "show" in words else ("out",):
                self.write(path, "old")
                result = run_limited(f"{words} -o {path}", resource.RLIMIT_FSIZE, 500)
                self.assertEqual(result.returncode, 4, words)
                self.assertIn(f"cannot write {path}: File too large", result.stderr)
                self.assert_kept(path)
            self.assertIn("No space left", self.run_command(f"{words} -o /dev/full").stderr)

    def test_a_closed_pipe_ends_an_endless_batch(self):
        with subprocess.Popen([PROGRAM, "generate", "dots", "--count", str(HUGE)], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.close()
            self.assertIn("Broken pipe", process.stderr.read())
        self.assertEqual(process.returncode, 4)

    def test_ctrl_c_leaves_the_old_file(self):
        def open_the_pipe():
            try:
                self.addCleanup(os.close, os.open("slow", os.O_WRONLY | os.O_NONBLOCK))
            except OSError:  # The command has not opened its end yet.
                return False
            return True

        os.mkfifo("slow")
        self.write("out", "old")
        with subprocess.Popen([PROGRAM, "show", "slow", "-o", "out"], text=True,
                              stderr=subprocess.PIPE) as process:
            self.wait_until(open_the_pipe, process)
            process.send_signal(signal.SIGINT)
            self.assertIn("interrupted; the output file was not changed", process.stderr.read())
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assert_kept("out")

    @unittest.skipIf(IS_SANITIZED, "needs a limit on address space")
    def test_refused_memory_leaves_the_old_file(self):
        self.write("out", "old")
        self.run_ok("generate samegame --size 2000x2000 -o huge")
        for words in ("generate samegame --size 9000x9000", "show huge", "solve huge"):
            result = run_limited(f"{words} -o out", resource.RLIMIT_AS, 35 << 20)
            self.assertEqual(result.returncode, 4, f"{words}: {result.stderr}")
            self.assertIn("out of memory", result.stderr)
            self.assert_kept("out")

    @unittest.skipIf(IS_SANITIZED, "needs a limit on address space")
    def test_the_sat_solver_runs_out_of_memory_cleanly(self):
        self.write("sets", "elements: 3\n" + "1 2 3\n" * 20000)
        self.run_ok("reduce x3c dots sets -o board")
        results = [run_limited("embed board", resource.RLIMIT_AS, megabytes << 20)
                   for megabytes in (20, 28, 36)]
        self.assertLessEqual({result.returncode for result in results}, {0, 4})
        self.assertIn("out of memory", "".join(result.stderr for result in results))


if __name__ == "__main__":
    unittest.main()
