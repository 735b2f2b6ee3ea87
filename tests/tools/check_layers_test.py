"""The layer check must see each kind of breach, in a small tree that has just that one."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(os.environ["SRC"]) / "tools/check_layers.py"
SOUND = {
    "src/base/memory.h": "void take(void);\n",
    "src/base/memory.c": '#include "base/memory.h"\nvoid take(void) {\n}\n',
    "src/games/maze/maze.h": "typedef struct {\n    int x;\n} Maze;\nvoid step(void);\n",
    "src/games/maze/rules.c": '#include "games/maze/maze.h"\nvoid step(void) {\n    take();\n}\n',
    "src/games/maze/solve.c": "void solve(void) {\n    step(); // exit(1)\n}\n",
    "src/cli/main.c": '#include "base/memory.h"\n#include "hardplay.h"\n',
}
BREACHES = [
    ("higher layer", {"src/base/clock.c": '#include "search/run.h"\n'}),
    ("public header hardplay.h", {"src/base/clock.h": '#include "hardplay.h"\n'}),
    ("public header unstable/env.h", {"src/text/span.h": '#include "unstable/env.h"\n'}),
    ("only public headers", {"src/cli/help.c": '#include "game/game.h"\n'}),
    ("names no game", {"src/render/svg.c": '#include "games/maze/maze.h"\n'}),
    ("library is quiet", {"src/api/solve.c": "void give_up(void) {\n    exit(1);\n}\n"}),
    ("names a flag", {"src/api/solve.c": 'const char *ADVICE = "try --time";\n'}),
    ("in no layer", {"src/misc/things.c": ""}),
    ("holds 21 C files", {f"src/sat/part{i}.c": "" for i in range(21)}),
    ("Maze: is defined in", {"src/render/svg.c": "typedef int Maze;\n"}),
    ("take: is defined in", {"src/cli/help.c": "void take(void) {\n}\n"}),
    ("a cycle", {"src/games/maze/rules.c": "void step(void) {\n    solve();\n}\n"}),
    ("a cycle", {"src/base/memory.h": '#include "base/hash.h"\n',
                 "src/base/hash.h": '#include "base/memory.h"\n'}),
]


def check(files):
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        return subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_a_sound_tree_passes(self):
        result = check(SOUND)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_each_breach_is_named(self):
        for words, files in BREACHES:
            with self.subTest(words):
                result = check({**SOUND, **files})
                self.assertEqual(result.returncode, 1)
                self.assertEqual(len(result.stdout.splitlines()), 1, result.stdout + result.stderr)
                self.assertIn(words, result.stdout)


if __name__ == "__main__":
    unittest.main()
