"""`play`, through a pseudo-terminal and through a pipe."""
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import unittest

from support.command import GAMES, PROGRAM, CommandTest

UP, RIGHT = "\x1b[A", "\x1b[C"
LEAVE_SCREEN = "\x1b[?25h\x1b[?1049l"

# Boards that try a game's own controls, with the keys that win them. A game need not be here.
BY_KEYS = {
    "samegame": ("goal: clear\nboard:\n122\n112\n", "  "),
    "dots": ("goal: collect R 3\nboard:\nBR\nRR\n", f" {RIGHT} {UP} \r"),
    "match3": ("board:\nBBA\nAAB\n", f"{RIGHT}{RIGHT} {UP} "),
    "hidato": ("board:\n. .\n1 .\n", f"{UP} 4\r{RIGHT} :3=1,0\r"),
    "tetris": ("queue: OI\nhold: yes\nboard:\n#.\n#.\n#.\n#.\n", f"xz{RIGHT} "),
}


class Terminal:
    def __init__(self, test, command):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.before = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            command, shell=True, stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"}, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        for step in (self.process.wait, self.process.kill):
            test.addCleanup(step)
        for descriptor in (self.master, self.slave):
            test.addCleanup(os.close, descriptor)
        self.type("", "q quit")

    def wait_for_output(self):
        """Gives up after a minute, or once the command has ended."""
        for _ in range(600):
            has_ended = self.process.poll() is not None
            if select.select([self.master], [], [], 0.1)[0]:
                return True
            if has_ended:
                break
        return False

    def type(self, keys, awaited):
        os.write(self.master, keys.encode())
        seen = ""
        while awaited not in seen:
            if not self.wait_for_output():
                raise AssertionError(f"{awaited!r} did not appear in {seen[-1500:]!r}")
            seen += os.read(self.master, 65536).decode(errors="replace")
        return seen


class Play(CommandTest):
    def start(self, options=""):
        return Terminal(self, f"exec {PROGRAM} play board --nodes 100000 --threads 1 {options}")

    def test_games_are_won_by_keys_and_saved(self):
        for game, (board, keys) in BY_KEYS.items():
            self.write("board", f"game: {game}\n{board}")
            self.write("moves", "")
            terminal = self.start("-o moves")
            terminal.type(keys, "You won!")
            terminal.type("u", "q quit")
            terminal.type("s", "Saved")
            self.assertEqual(self.run_command("verify board moves").returncode, 1, game)
            terminal.type("r", "You won!")
            terminal.type("q", LEAVE_SCREEN)
            self.assertEqual(terminal.process.wait(), 0, game)
            self.run_ok("verify board moves")

    def test_hints_lead_on_from_any_position(self):
        for game in GAMES:
            self.deal(game)
            terminal = self.start("-o played")
            for count in (1, 2):
                terminal.type("h", "Hint: ")
                terminal.type("\r", f"moves: {count}")

    def test_a_hint_names_the_move_that_lost(self):
        self.write("board", "game: samegame\ngoal: clear\nboard:\n1122133\n")
        terminal = self.start()
        terminal.type("5,0\r0,0\r", "moves: 2")
        terminal.type("h", "No hint: move 2 (")
        terminal.type(" ", "You lost. No move is left, and 1 tile is left.")

    def test_ctrl_c_restores_the_terminal_and_keeps_the_moves(self):
        self.write("board", "game: samegame\ngoal: clear\nboard:\n1122\n")
        terminal = self.start()
        self.assertNotEqual(termios.tcgetattr(terminal.slave), terminal.before)
        terminal.type(" ", "moves: 1")
        self.assertIn(LEAVE_SCREEN, terminal.type("\x03", "\n0,0"))
        self.assertEqual(terminal.process.wait(), 1)
        self.assertEqual(termios.tcgetattr(terminal.slave), terminal.before)

    def test_a_large_piped_board_scrolls(self):
        terminal = Terminal(self, f"{PROGRAM} generate samegame --size 90x90 | {PROGRAM} play -")
        terminal.type("\x1b[5~" * 5, "y 89 |")
        terminal.type("q", "# samegame-0-1: moves: 0; points: 0")

    def test_typed_commands_come_from_a_pipe(self):
        self.write("board", "game: samegame\ngoal: clear\nboard:\n112233\n")
        self.write("start", "0,0")
        result = self.run_command("play board --start start",
                                  "9,9\nfly\n0,0\nundo\nsave kept\nsave no/such\n2,0 0,0\n")
        self.assertEqual((result.returncode, result.stdout.split("\n")[1]), (0, "0,0 2,0 0,0"))
        for words in ("Not allowed", "'fly' is not a move", "Cannot write no/such", "You won!"):
            self.assertIn(words, result.stderr)
        self.assertEqual(self.read("kept").split("\n")[1], "0,0")


if __name__ == "__main__":
    unittest.main()
