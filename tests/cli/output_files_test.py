"""The files that a command writes: none is lost, and each is written as its name asks."""
import fcntl
import json
import os
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from support.command import PROGRAM, CommandTest

BOARD = "game: samegame\nboard:\nR B B\nR R B\n"
STRACE = "ASAN_OPTIONS=detect_leaks=0 strace"  # LeakSanitizer cannot work under strace.
needs_strace = unittest.skipUnless(shutil.which("strace"), "needs strace")
needs_root = unittest.skipUnless(os.geteuid() == 0, "needs to act as other users")


class WithFiles(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("board", BOARD)
        self.write("moves", "1,1 0,0\n")
        self.write("formula", "p cnf 2 2\n1 2 0\n-1 0\n")

    def files(self):
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def expect_no_change(self, line, code, **words):
        before = self.files()
        self.expect(line, code, **words)
        self.assertEqual(self.files(), before, line)


class Inputs(WithFiles):
    def test_no_command_overwrites_what_it_reads(self):
        self.shell("hardplay reduce sat dots formula -o proof; hardplay embed proof -o win;"
                   "hardplay lift proof win -o witness; hardplay generate hidato -o shape;"
                   "echo XXXXXX.... > field; echo I > queues")
        for words, inputs in (("solve board", "board"), ("count board", "board"),
                              ("solve shape board", "board"),
                              ("verify board moves", "board moves"),
                              ("show board moves", "board moves"),
                              ("reduce sat dots formula", "formula"),
                              ("embed proof witness", "proof witness"),
                              ("lift proof win", "proof win"),
                              ("generate hidato --shape shape", "shape"),
                              ("odds field --game tetris --queue-file queues", "field queues"),
                              ("solve board --start board", "board")):
            for path in inputs.split():
                self.expect_no_change(f"hardplay {words} -o {path}", 3,
                                      err=f"the output {path} is the same file as the input {path}")

    def test_any_name_of_an_input_is_recognised(self):
        self.shell("ln board hard; ln -s board soft; ln -s . here; mkdir sub")
        for words in ("board -o hard", "board -o soft", "soft -o board", "board -o here/board",
                      "board -o sub/../board", "- -o board < board", "/dev/stdin -o hard < soft",
                      "board >> board", "board 1<> board", "board -o /dev/fd/3 3>> board",
                      "board --start moves >> moves",
                      "board --start moves -o /dev/fd/3 3>> moves"):
            self.expect_no_change(f"hardplay solve {words}", 3, err="is the same file as")
        self.expect_no_change("hardplay play board -o hard", 3, err="hard")
        self.expect_no_change("hardplay solve board --checkpoint hard", 3, err="hard")

    def test_a_file_that_is_piped_in_is_recognised(self):
        for line in ("cat board | hardplay solve - -o board",
                     "hardplay count <(cat board) -o board",
                     "cat formula | hardplay reduce sat dots - -o formula",
                     "cat moves | hardplay verify board - -o moves"):
            self.expect_no_change(line, 3, err="the one that came through a pipe")
        self.expect("tr R G < board | hardplay count - -o board; cat board", out="1 solution")

    def test_the_users_own_reduction_is_not_overwritten(self):
        self.write("mine.sh", "hardplay reduce sat dots -\n")
        self.expect_no_change("hardplay check sat dots --with 'sh mine.sh' -o mine.sh", 3,
                              err="the same file as the program mine.sh")

    def test_a_word_that_is_not_read_may_name_the_output(self):
        self.expect("echo old > dots; hardplay generate dots -o dots; cat dots", out="game: dots")
        self.expect("hardplay verify board /dev/null -o /dev/null && echo done", out="done")

    def test_the_start_may_be_replaced(self):
        self.expect("hardplay solve board --start moves -o ./moves; cat moves", out="optimal")

    def test_a_player_cannot_save_over_the_puzzle(self):
        self.expect_no_change("printf 'save board\\nsave board\\n' | hardplay play board 2>&1", 0,
                              out="Cannot write board")

    def test_the_checkpoint_is_not_the_output(self):
        self.shell("ln -s new link; hardplay solve board --checkpoint old")
        for words in ("new -o new", "new -o ./link", "link -o new", "old -o old", "old >> old"):
            self.expect_no_change(f"hardplay solve board --checkpoint {words}", 3,
                                  err="is the same file as")


class Failures(WithFiles):
    def setUp(self):
        super().setUp()
        self.write("out", "old\n")
        self.write("bad", "game: chess\nboard:\n1\n")

    def test_a_failed_batch_prints_what_it_found(self):
        self.expect_no_change("hardplay solve board bad -o out", 3, out="board: optimal",
                              err="out is left as it was")

    def test_a_failed_batch_may_make_a_new_file(self):
        self.expect("hardplay solve board bad -o new || cat new", out="board: optimal")
        self.expect("hardplay solve bad --json -o new.json || cat new.json", out='"error"')
        self.expect_no_change("hardplay solve bad -o none", 3, err="chess")

    def test_no_result_replaces_nothing(self):
        self.shell("hardplay reduce sat dots formula -o proof;"
                   "hardplay generate samegame --size 1500x1500 -o big")
        self.write("wrong", "1 2\n")
        for words in ("lift proof /dev/null", "lift proof /dev/null --json", "embed proof wrong",
                      "embed proof wrong --json"):
            self.expect_no_change(f"hardplay {words} -o out", 1, err="there is no result")
            self.shell(f"hardplay {words} -o new || rm new")
        self.expect_no_change("hardplay solve board big --memory 8 -o out", 2,
                              err="out is left as it was")

    def test_unknown_and_unsolvable_are_results(self):
        self.shell("hardplay generate samegame --goal clear -o hard")
        self.shell("hardplay solve hard --nodes 1 -o out", 2)
        self.assertIn("unknown", self.read("out"))
        self.shell("echo RB | hardplay solve - --game samegame --goal clear -o out", 1)
        self.assertIn("unsolvable", self.read("out"))


class Names(WithFiles):
    def test_a_format_that_is_not_written_is_named(self):
        for words in ("solve board -o x.pdf", "show board -o x.GIF", "show board -o x.tex",
                      "solve board -o x.png", "count board -o x.csv", "generate dots -o x.xlsx",
                      "solve board -o x.json", "list -o x.txt.gz", "solve board -o x.fumen"):
            path = words.split()[-1]
            self.expect(f"hardplay {words}; test -s {path}", err=f"{path} will hold plain text")
        self.expect("hardplay solve board --json -o x.csv", err="x.csv will hold JSON")

    def test_a_fitting_name_gets_no_warning(self):
        os.mkdir("a.pdf")
        for words in ("show board -o x.svg", "show board -o x.HTML", "solve board -o x.txt",
                      "solve board --json -o x.jsonl", "solve board -o a.pdf/x", "list -o pdf"):
            self.assertEqual(self.shell(f"hardplay {words}").stderr, "", words)


class Places(WithFiles):
    def test_an_open_descriptor_is_written_through(self):
        self.shell("ln -s /dev/fd/7 link")
        for words in ("/dev/stderr 2", "/dev/stdout 1", "/dev/fd/7 7", "/proc/self/fd/7 7",
                      "link 7", "log 2"):
            self.shell(f"echo earlier > log; hardplay verify board moves -o {words}>> log")
            self.assertRegex(self.read("log"), r"\Aearlier\nboard: valid.*\n\Z", words)
        self.shell("{ echo a >&7; hardplay count board -o /dev/fd/7; echo b >&7; } 7> log")
        self.assertEqual(self.read("log"), "a\nboard: 1 solution\nb\n")
        self.shell("exec 7>> log; hardplay count board -o /proc/$$/fd/7 7>&-; true")
        self.assertEqual(self.read("log"), "a\nboard: 1 solution\nb\nboard: 1 solution\n")
        self.expect_no_change("hardplay list -o /dev/stdin < moves", 4, err="Bad file descriptor")

    def test_closed_descriptors_stay_out_of_the_output(self):
        self.shell("hardplay reduce sat dots formula -o noted.pdf 2>&-;"
                   "hardplay reduce sat dots formula -o plain >&- <&-; cmp noted.pdf plain")
        self.expect("hardplay list >&-", 4, err="cannot write standard output")
        self.expect_no_change("hardplay solve - -o out <&-", 3, err="cannot read it")

    def test_a_dangling_link_is_followed(self):
        for option in ("-o", "--checkpoint"):
            self.shell("rm -rf store links; mkdir store links; ln -s ../store/out links/last;"
                       f"ln -s last links/first; hardplay solve board {option} links/first")
            self.assertIn("0,0", self.read("store/out"))
            self.assertTrue(os.path.islink("links/first") and os.path.islink("links/last"))
        self.expect("ln -s loop loop; hardplay list -o loop", 4, err="Too many levels")

    def test_hard_links_and_the_mode_are_kept(self):
        for old in ("short", "long" * 99):
            self.shell(f"rm -f a b; echo {old} > a; ln a b; hardplay count board -o a")
            self.assertEqual(self.read("b"), "board: 1 solution\n")
        self.expect_exactly("chmod 604 moves; umask 027; hardplay list -o moves;"
                            "hardplay list -o new; stat -c %a moves new", out="604\n640\n")

    @needs_strace
    def test_a_full_disk_leaves_a_file_with_hard_links_whole(self):
        self.shell("ln moves other")
        self.expect_no_change(f"{STRACE} -o /dev/null -e inject=fallocate:error=ENOSPC"
                              " hardplay list -o moves", 4, err="No space left")

    def test_a_name_may_be_as_long_as_the_system_allows(self):
        self.expect(f"hardplay count board -o {'n' * 255}; cat n*", out="1 solution")
        self.expect(f"hardplay count board -o {'n' * 256}", 4, err="File name too long")

    def run_as_other_user(self, path, words="count board -o"):
        os.chmod(".", 0o755)
        os.chmod("board", 0o644)
        shutil.copy(PROGRAM, "program")
        return subprocess.run(["./program", *words.split(), path], user=1001, group=1001,
                              extra_groups=[2000], capture_output=True, text=True)

    @needs_root
    def test_the_owner_and_the_group_are_kept(self):
        self.shell("mkdir -m 777 team; echo old > team/out; chown 1002:2000 team/out;"
                   "chmod 660 team/out; hardplay list -o team/out")
        self.assertEqual(self.run_as_other_user("team/out").stderr, "")
        self.expect_exactly("stat -c '%u %g %a' team/out; cat team/out; ls -A team",
                            out="1002 2000 660\nboard: 1 solution\nout\n")

    @needs_root
    def test_a_file_in_a_read_only_folder_is_written(self):
        self.shell("mkdir -m 755 fixed; echo old | tee fixed/out fixed/locked;"
                   "chown 1001 fixed/*; chmod 444 fixed/locked")
        self.assertEqual(self.run_as_other_user("fixed/out").stderr, "")
        self.assertEqual(self.read("fixed/out"), "board: 1 solution\n")
        for path in ("fixed/new", "fixed/locked"):
            self.assertIn("Permission denied", self.run_as_other_user(path).stderr)

    @needs_root
    def test_a_checkpoint_is_locked_also_where_no_lock_can_be_made(self):
        self.shell("mkdir -m 755 fixed; mkdir -m 777 team; touch fixed/kept;"
                   "touch team/kept.hardplay-lock; chown 1001 fixed/kept; chmod 644 team/*")
        for path, lock in (("fixed/kept", "fixed/kept"), ("team/kept", "team/kept.hardplay-lock")):
            with open(lock) as held:
                fcntl.flock(held, fcntl.LOCK_EX)
                self.assertIn("another command",
                              self.run_as_other_user(path, "solve board --checkpoint").stderr)
            self.assertEqual(self.run_as_other_user(path, "solve board --checkpoint").stderr, "")

    @needs_strace
    def test_the_file_and_then_its_folder_are_synced(self):
        os.mkdir("store")
        self.shell(f"{STRACE} -y -o calls -e trace=fsync,/rename hardplay list -o store/out")
        self.assertRegex(self.read("calls"), r"fsync\(\d+<.*/store/.+\nrename.*\nfsync\(.*/store>")


class Signals(WithFiles):
    def setUp(self):
        super().setUp()
        self.shell("hardplay generate samegame --size 30x30 -o big")

    def start(self, words, **options):
        process = self.enterContext(subprocess.Popen(
            [PROGRAM, *words.split()], text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            **options))
        self.addCleanup(process.kill)
        return process

    def start_search(self, words):
        process = self.start(f"solve {words} --time 9999 --threads 1 --checkpoint kept")
        self.wait_until(lambda: os.path.exists("kept") and "score" in self.read("kept"), process)
        return process

    def test_an_ignored_signal_stays_ignored(self):
        os.mkfifo("slow")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = self.start("show slow",
                                 preexec_fn=lambda n=number: signal.signal(n, signal.SIG_IGN))
            with open("slow", "w") as pipe:
                process.send_signal(number)
                pipe.write(BOARD)
            self.assertIn("samegame", process.communicate()[0])

    def test_the_limit_on_processor_time_ends_the_budget(self):
        self.write("out", "old\n")
        self.shell("ulimit -S -t 1; hardplay solve big --time 9999 --threads 1 --json -o out")
        self.assertEqual(json.loads(self.read("out"))["status"], "best-found")

    def test_an_interrupted_batch_keeps_the_old_file(self):
        self.write("out", "old\n")
        process = self.start_search("big board -o out")
        process.terminate()
        self.assertIn("best-found", process.communicate()[0])
        self.assertEqual((process.returncode, self.read("out")), (2, "old\n"))

    def test_no_draft_is_left_behind(self):
        os.mkdir("store")
        os.mkfifo("slow")
        for number in (signal.SIGKILL, signal.SIGHUP, signal.SIGUSR1):
            process = self.start("show slow -o store/out")
            with open("slow", "w"):
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
            self.assertEqual(os.listdir("store"), [])

    @needs_strace
    def test_a_signal_waits_until_the_file_is_in_place(self):
        os.mkdir("store")
        self.shell(f"{STRACE} -o calls -e inject=fsync:signal=HUP:when=1"
                   " hardplay list -o store/out; true", 128 + signal.SIGHUP)
        self.assertEqual(os.listdir("store"), ["out"])


if __name__ == "__main__":
    unittest.main()
