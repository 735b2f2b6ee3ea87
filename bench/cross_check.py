"""Compares the solvers with a brute force on the certificate checker's rules, on small puzzles.

The puzzles are random, and cover every game and every key of its rules. Each batch depends only on
its number. The certificate of every verdict is checked too.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import cache
from math import inf
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tools"))
import check_certificate as checker  # noqa: E402

BATCH_SIZE = 1000

Keys = dict[str, Any]
Board = list[list[str]]  # The columns, each from the bottom.


def deal_stacks(random: Random, width: int, height: int, cells: str) -> Board:
    heights = [random.choice([height, random.randint(0, height)]) for _ in range(width)]
    return [random.choices(cells, k=top) + ["."] * (height - top) for top in heights]


def deal_refill(random: Random, colours: str) -> Keys:
    listed = " ".join(random.choices(colours + ".", k=random.randint(1, 6)))
    endless = {"refill": f"random {' '.join(colours)}", "refill-seed": random.getrandbits(40)}
    limit = {"moves": random.randint(0, 3)}
    return random.choice(
        [{}, {}, limit, {"refill": listed}, {"refill": listed} | limit, endless | limit]
    )


def deal_samegame(random: Random) -> tuple[Keys, Board]:
    least = random.choice([1, 2, 2])
    width = random.randint(1, 5)
    height = random.randint(1, (7 if least == 1 else 14) // width)
    scorings = ["standard", "per-colour", "no-penalty", "n", "n^2", "n^3", "(n-1)^2", "(n-2)^2"]
    goals = ["best-score", "clear", "fewest-moves", f"score {random.randint(1, 20)}"]
    keys = {"goal": random.choice(goals), "scoring": random.choice(scorings), "min-group": least}
    keys |= {"collapse": random.choice(["yes", "no"])}
    keys |= random.choice([{}, {"moves": random.randint(0, 4)}])
    return keys, deal_stacks(random, width, height, "abcd"[: random.randint(2, 4)])


def deal_dots(random: Random) -> tuple[Keys, Board]:
    colours = "abc"[: random.randint(2, 3)]
    quotas = [f"{c} {random.randint(1, 4)}" for c in random.sample(colours, random.randint(1, 2))]
    keys = {"goal": random.choice(["best-score", f"collect {', '.join(quotas)}"])}
    keys |= {"squares": random.choice(["yes", "no", "loops"])} | deal_refill(random, colours)
    width = random.randint(1, 4)
    height = random.randint(1, (6 if "refill" in keys else 9) // width)
    return keys, [random.choices(colours * 3 + ".", k=height) for _ in range(width)]


def deal_match3(random: Random) -> tuple[Keys, Board]:
    kinds = "abc"[: random.choice([2, 3, 3])]
    width, height = random.randint(2, 4), random.randint(2, 4)
    cell = f"{random.randrange(width)},{random.randrange(height)}"
    goals = ["clear", "fewest-moves", "best-score", f"pop {cell}", f"turns {random.randint(1, 3)}"]
    goals += [f"{word} {random.randint(1, 10)}" for word in ("score", "pops")]
    keys = {"goal": random.choice(goals)} | deal_refill(random, "abc")
    return keys, deal_stacks(random, width, height, kinds * 6 + "#")


def deal_hidato(random: Random) -> tuple[Keys, Board]:
    width, height = random.randint(1, 4), random.randint(1, 3)
    board = [random.choices("......#", k=height) for _ in range(width)]
    cells = [(x, y) for x in range(width) for y in range(height) if board[x][y] == "."]
    count = min(len(cells), random.randint(0, 4))
    numbers = random.sample(range(1, len(cells) + 1), count)
    for (x, y), number in zip(random.sample(cells, count), numbers, strict=True):
        board[x][y] = str(number)
    return {"neighbours": random.choice(["king", "orthogonal", "hex"])}, board


def deal_tetris(random: Random) -> tuple[Keys, Board]:
    """Most boards have the cells of their pieces cut out, so that many can be cleared."""
    width, height = random.randint(2, 5), random.randint(1, 4)
    board = [["#"] * height for _ in range(width)]
    queue: list[str] = []
    for _ in range(12):
        piece, x, y = random.choice("ijlostz"), random.randrange(width), random.randrange(height)
        cells = [(x + i, y + j) for i, j in checker.shape_of(piece, random.randrange(4))]
        if len(queue) < 3 and all(
            0 <= i < width and 0 <= j < height and board[i][j] == "#" for i, j in cells
        ):
            queue.append(piece)
            for i, j in cells:
                board[i][j] = "."
    if random.random() < 0.2:
        board[random.randrange(width)][random.randrange(height)] = "."
    queue += random.choices("ijlostz", k=random.randint(not queue, 1))
    keys = {"queue": "".join(random.sample(queue, len(queue))).upper()}
    keys |= {"drop": random.choice(["hard", "soft"]), "hold": random.choice(["yes", "no"])}
    if keys["drop"] == "soft" and random.random() < 0.5:
        keys["kicks"] = random.choice(["none", "jstris", "nullpomino"])
        keys["drop"] = random.choice(["soft", "soft-180"])
    return keys | {"lines": random.choice(["any", str(height), str(height + 1)])}, board


DEALERS: dict[str, Callable[[Random], tuple[Keys, Board]]] = {
    "samegame": deal_samegame,
    "dots": deal_dots,
    "match3": deal_match3,
    "hidato": deal_hidato,
    "tetris": deal_tetris,
}


def deal(random: Random, name: str) -> tuple[str, checker.Game | checker.Hidato]:
    """Returns the file and the rules of a puzzle that the checker takes."""
    while True:
        keys, board = DEALERS[name](random)
        keys = {"game": name, **keys, "size": f"{len(board)}x{len(board[0])}"}
        rows = [" ".join(row) for row in zip(*board, strict=True)][::-1]
        text = "\n".join([*(f"{key}: {value}" for key, value in keys.items()), "board:", *rows, ""])
        try:
            game = checker.read_game(checker.Puzzle(text))
        except checker.Refusal:
            continue
        has_tiles = name == "tetris" or any(cell not in ".#" for row in board for cell in row)
        # Most puzzles without a legal move are left out, since they test little.
        if isinstance(game, checker.Hidato) or (
            has_tiles and (game.legal_moves(game.start) or random.random() < 0.1)
        ):
            return text, game


def has_path(game: checker.Hidato, path: list[checker.Cell]) -> bool:
    if len(path) == len(game.neighbours):
        return True
    clue = game.clues.get(len(path) + 1)
    allowed = {clue} if clue else game.free
    ways = game.neighbours[path[-1]] if path else list(game.neighbours)
    return any(
        has_path(game, [*path, cell]) for cell in ways if cell in allowed and cell not in path
    )


def brute_force(game: checker.Game | checker.Hidato) -> tuple[str, float | None]:
    """Returns the status, and the best value if there is an optimum. It prunes nothing."""
    if isinstance(game, checker.Hidato):
        return ("solved" if has_path(game, []) else "unsolvable"), None

    @cache
    def best(position: checker.Position) -> float:
        results = (
            game.play(position, effect) for effect in set(game.legal_moves(position).values())
        )
        return max([game.stop(position), *(gain + best(after) for gain, after in results)])

    value = best(game.start)
    if value == -inf or (game.goal in ("score", "turns") and value < int(game.target)):
        return "unsolvable", None
    return ("optimal", value) if game.goal in ("best-score", "fewest-moves") else ("solved", None)


def find_fault(game: checker.Game | checker.Hidato, result: Keys, certificate: Any) -> str:
    status, value = brute_force(game)
    if result["status"] != status:
        return (
            f"the solver says {result.get('error', result['status'])}, and the brute force {status}"
        )
    if isinstance(game, checker.Game) and value is not None:
        if value != (result["score"] if game.counts_score else -len(result["moves"])):
            return f"the best value is {value}"
    if status != "solved":
        try:
            checker.require(certificate, "there is none")
            checker.check(game, certificate)
        except checker.Refusal as refusal:
            return f"the certificate is rejected: {refusal}"
    return ""


def check_batch(number: int, size: int = BATCH_SIZE) -> Keys:
    """Returns the counts of the statuses and the certificates, and any faults."""
    random = Random(number)
    names = list(DEALERS)
    puzzles = [deal(random, names[index % len(names)]) for index in range(size)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "certificates")
        path.touch()
        command = [
            os.environ["HARDPLAY"],
            "solve",
            "-",
            "--json",
            "--threads",
            "1",
            "--memory",
            "200",
        ]
        command += ["--certificate", str(path)]
        source = "---\n".join(text for text, _ in puzzles)
        output = subprocess.run(command, input=source, capture_output=True, text=True).stdout
        found = checker.CERTIFICATE.finditer(path.read_text())
        certificates = {int(match["puzzle"]) - 1: match for match in found}
    counts = Counter({"certificates": len(certificates)})
    faults = []
    for index, ((text, game), line) in enumerate(zip(puzzles, output.splitlines(), strict=True)):
        result = json.loads(line)
        counts[f"{names[index % len(names)]} {result['status']}"] += 1
        if fault := find_fault(game, result, certificates.get(index)):
            faults.append(f"{fault}:\n{text}")
    return {"batch": number, "counts": counts, "faults": faults}


def run() -> None:
    """Goes on from the batches that $CROSS_CHECK_LOG holds, up to $CROSS_CHECK_BATCHES of them."""
    log = Path(os.environ.get("CROSS_CHECK_LOG", "build/cross-check.jsonl"))
    log.touch()
    lines = log.read_text().splitlines()
    done = {batch["batch"]: batch for batch in (json.loads(x) for x in lines if x.endswith("]}"))}
    wanted = range(int(os.environ.get("CROSS_CHECK_BATCHES", "1000")))
    with Pool() as pool, log.open("a") as file:
        for batch in pool.imap_unordered(check_batch, [n for n in wanted if n not in done]):
            done[batch["batch"]] = batch
            print("\n" + json.dumps(batch), file=file, end="", flush=True)
    counts = sum((Counter(done[number]["counts"]) for number in wanted), Counter())
    faults = [fault for number in wanted for fault in done[number]["faults"]]
    print(f"\nThe cross-check: {len(wanted) * BATCH_SIZE} puzzles, {len(faults)} faults\n")
    print(*(f"{count:9} {name}" for name, count in sorted(counts.items())), *faults[:20], sep="\n")
    if faults:
        sys.exit(1)
