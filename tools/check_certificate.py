#!/usr/bin/env python3
"""Checks that a certificate proves its verdict: check_certificate.py PUZZLE CERTIFICATE...

The exit code is 0 if every puzzle of the file has a certificate that proves its verdict, 1 if one has not, and 3 if
the puzzles cannot be read. This program has its own plain rules of the five games, and trusts nothing of hardplay.
docs/certificates.md specifies the format, and proves the bounds.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby, pairwise
from math import inf
from typing import Any, NamedTuple

Cell = tuple[int, int]
Columns = tuple[str, ...]  # From the left. Each has a character for each cell, from the bottom.
Move = tuple[str, tuple[Cell, ...]]  # The letter of a piece or "", and the cells.
EMPTY, WALL, GAP = ".", "#", " "
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Refusal(Exception):
    """The puzzle or the certificate is refused, for the reason that is given."""


def require(condition: Any, reason: str) -> None:
    if not condition:
        raise Refusal(reason)


# ---- Reading a puzzle


def is_tidy(lines: list[str]) -> bool:
    """Returns True unless blanks might stand for cells, or shift a row."""
    cells = [list(re.finditer(r"\S+", line)) for line in lines]
    starts, ends = ({tuple(cell.span()[side] for cell in row) for row in cells} for side in (0, 1))
    return len(starts) == 1 or len(ends) == 1 or all(re.fullmatch(r"\S+(\s\S+)*\s*", line) for line in lines)


def may_have_labels(rows: list[list[str]]) -> bool:
    """Returns True if the cells along an edge differ from each other, and are unlike the rest of the board."""
    for lines in (rows, [list(column) for column in zip(*rows, strict=True)]):
        for edge, others in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
            rest = list(chain(*others))
            looks = [{(len(name) > 1, name.isdigit()) for name in names} for names in (edge, rest)]
            is_apart = len(set(edge) - {*rest, EMPTY}) == len(edge) and len(set(rest)) < len(rest)
            if is_apart and len(edge) > 1 and (len(edge) > 2 or looks[0] != looks[1]):
                return True
    return False


class Puzzle:
    """The keys and the board. Each key must be taken by the game's rules, or the puzzle is refused."""

    def __init__(self, text: str) -> None:
        head, *body = re.split(r"^board:[ \t]*$", text.lower(), maxsplit=1, flags=re.MULTILINE)
        require(body, "the line 'board:' is missing")
        self.keys: dict[str, str] = {}
        for line in head.split("\n"):
            name, colon, value = (part.strip() for part in line.partition(":"))
            if name and not name.startswith(("#", "source-")):
                require(colon and name not in self.keys, f"{line!r} is no key, or repeats one")
                self.keys[name] = " ".join(value.split())
        self.name = self.take("name", ".*")
        self.take("difficulty", ".*")
        self.take("symmetry", ".*")
        size = self.take("size", r"\d+x\d+")
        rules = [f"{key}: {value if len(value) < 60 else value[:57] + '...'}" for key, value in self.keys.items()]
        lines = body[0].rstrip().lstrip("\n").split("\n")
        require(re.fullmatch(r"[ -~\t\n]*", body[0]) and is_tidy(lines), "the board's cells are not plainly in columns")
        has_blanks = size.startswith("1x") or any(len(line.split()) > 1 for line in lines)
        self.rows = [line.split() if has_blanks else list(line.strip()) for line in reversed(lines)]
        require(len({len(row) for row in self.rows}) == 1 and self.rows[0], "the rows are missing, or differ in length")
        self.may_have_labels = not size and has_blanks and may_have_labels(self.rows)
        require(size in ("", f"{len(self.rows[0])}x{len(self.rows)}"), "the board has another size than its key says")
        self.codes = {EMPTY: EMPTY}
        self.reading = "; ".join([f"size: {len(self.rows[0])}x{len(self.rows)}", *rules])

    def take(self, key: str, pattern: str, default: str = "") -> str:
        if key not in self.keys:
            return default
        value = self.keys.pop(key)
        require(re.fullmatch(pattern, value, re.ASCII), f"this checker has no rules for '{key}: {value}'")
        return value

    def code(self, colour: str) -> str:
        """Returns the character that stands for a colour."""
        if colour not in self.codes:
            is_name = re.fullmatch(r"(?!(_+|na|nan|nil|none|null|undefined|empty|random)$)\w+", colour, re.ASCII)
            require(is_name, f"{colour!r} is not plainly a colour")
            self.codes[colour] = chr(ord("A") + len(self.codes))
        return self.codes[colour]

    def take_defaults(self, defaults: dict[str, str]) -> None:
        """Takes the keys of rules that are not known here, if they switch those rules off."""
        for name, value in defaults.items():
            self.take(name, value)

    def columns(self) -> Columns:
        require(not self.may_have_labels, "an edge of the board may be a title or labels, so the key 'size' is needed")
        return tuple("".join(map(self.code, column)) for column in zip(*self.rows, strict=True))


class Refill:
    def __init__(self, puzzle: Puzzle) -> None:
        words = puzzle.take("refill", r'[\w. "]+', "none").split()
        self.seed = int(puzzle.take("refill-seed", r"\d+", "0"))
        self.is_endless = words[0] == "random"
        names = [] if words == ["none"] else words[self.is_endless :]
        require(names or not self.is_endless, "the random refill has no colours")
        on_board = set(chain(*puzzle.rows))
        for name in names:
            is_plain = len(name) == 1 or name in on_board or re.fullmatch(r'"\w+"', name)
            require(is_plain, f"{name!r} in the refill may be one colour or several")
        self.colours = [puzzle.code(name.strip('"')) for name in names]

    def left(self, drawn: int) -> float:
        return inf if self.is_endless else len(self.colours) - drawn

    def fill(self, columns: list[str], height: int, drawn: int, most: float) -> tuple[list[str], int]:
        """Makes at most so many draws for the cells above the columns, from the lowest row. Returns the count too."""
        most = min(most, self.left(drawn))
        gaps = sorted((y, x) for x, column in enumerate(columns) for y in range(len(column), height)) if most else []
        for _, x in gaps[: int(min(most, len(gaps)))]:
            index = drawn
            drawn += 1
            if self.is_endless:  # This is SplitMix64.
                index = (self.seed + drawn * 0x9E3779B97F4A7C15) % 2**64
                for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
                    index = (index ^ index >> shift) * factor % 2**64
            columns[x] += self.colours[index % len(self.colours)]
        return columns, drawn


def at(columns: Columns | list[str], x: int, y: int) -> str:
    return columns[x][y] if 0 <= x < len(columns) and 0 <= y < len(columns[x]) else EMPTY


def map_tiles(columns: Columns) -> dict[Cell, str]:
    return {(x, y): tile for x, column in enumerate(columns) for y, tile in enumerate(column) if tile not in ".#"}


def mark_gaps(columns: Iterable[str], cells: Iterable[Cell]) -> list[str]:
    marked = list(columns)
    for x, group in groupby(sorted(cells), lambda cell: cell[0]):
        ends = [-1, *(y for _, y in group), len(marked[x])]
        marked[x] = GAP.join(marked[x][after + 1 : before] for after, before in pairwise(ends))
    return marked


def count_colours(columns: Columns) -> Counter[str]:
    cells = "".join(columns)
    return Counter({colour: cells.count(colour) for colour in set(cells) - {EMPTY, WALL}})


# ---- The games that have tables of positions


class Position(NamedTuple):
    board: Any
    moves_left: float
    goal: Any = None  # What the goal still needs.
    drawn: int = 0  # The number of draws that were made from the refill.


class Game:
    """A line's value is the sum of its moves' gains, and of the value of stopping where it ends."""

    start: Position

    def __init__(self, puzzle: Puzzle, goals: str, default: str) -> None:
        goal, _, self.target = puzzle.take("goal", goals, default).partition(" ")
        self.goal = "score" if goal == "pops" else goal
        self.limit = float(puzzle.take("moves", r"\d+", "inf"))
        self.counts_score = self.goal in ("best-score", "score")

    def moves(self, position: Position) -> dict[Move, Hashable]:
        """Returns each legal move with its effect. Moves that do the same have equal effects."""
        raise NotImplementedError

    def apply(self, position: Position, effect: Any) -> tuple[int, Position]:
        """Returns the points for a move, and the position after it."""
        raise NotImplementedError

    def is_won(self, position: Position) -> bool:
        return not count_colours(position.board)

    def end_points(self, _position: Position) -> int:
        return 0

    def fewest_moves(self, position: Position) -> float:
        """Returns a lower bound on the moves that win a position which is not won."""
        raise NotImplementedError

    def most_points(self, position: Position) -> float:
        """Returns an upper bound on the points that are still to come, with those for the end."""
        raise NotImplementedError

    def stop(self, position: Position) -> float:
        if self.counts_score:
            return self.end_points(position)
        return 0 if self.goal == "turns" or self.is_won(position) else -inf

    def play(self, position: Position, effect: Hashable) -> tuple[int, Position]:
        points, after = self.apply(position, effect)
        gain = points if self.counts_score else 1 if self.goal == "turns" else -1
        return gain, after._replace(moves_left=position.moves_left - 1)

    def legal_moves(self, position: Position) -> dict[Move, Hashable]:
        return self.moves(position) if position.moves_left > 0 else {}

    def bound(self, position: Position) -> float:
        """Returns an upper bound on the value of every line from the position."""
        if position.moves_left == 0:
            return self.stop(position)
        if self.counts_score:
            return self.most_points(position)
        if self.goal == "turns":
            return position.moves_left
        fewest = 0 if self.is_won(position) else self.fewest_moves(position)
        return -fewest if fewest <= position.moves_left else -inf


class SameGame(Game):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, r"best-score|clear|fewest-moves|score -?\d+", "best-score")
        scorings = r"standard|per-colour|no-penalty|n(\^[1-9]\d?)?|\(n-[12]\)\^2"
        self.scoring = puzzle.take("scoring", scorings, "standard")
        self.offset = 0 if re.fullmatch(r"n(\^\d+)?", self.scoring) else 1 if "n-1" in self.scoring else 2
        self.power = 2 if self.offset else int(self.scoring[2:] or 1)
        self.bonus = 1000 if self.scoring in ("standard", "per-colour", "no-penalty") else 0
        self.least = int(puzzle.take("min-group", "[12]", "2"))
        self.collapses = puzzle.take("collapse", "yes|no", "yes") == "yes"
        columns = [column.rstrip(EMPTY) for column in puzzle.columns()]
        require(EMPTY not in "".join(columns), "a tile floats")
        self.start = Position(self.close_up(columns), self.limit)
        require(tuple(columns[: len(self.start.board)]) == self.start.board, "a column is empty")

    def close_up(self, columns: list[str]) -> Columns:
        return tuple(column for column in columns if column or not self.collapses)

    def moves(self, position: Position) -> dict[Move, Hashable]:
        unseen = map_tiles(position.board)
        moves: dict[Move, Hashable] = {}
        while unseen:
            first, colour = unseen.popitem()
            group = [first]
            for x, y in group:
                for cell in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                    if unseen.get(cell) == colour:
                        del unseen[cell]
                        group.append(cell)
            if len(group) >= self.least:
                moves |= dict.fromkeys((("", (cell,)) for cell in group), frozenset(group))
        return moves

    def points(self, tiles: int) -> int:
        return int((tiles - self.offset) ** self.power)

    def apply(self, position: Position, effect: Any) -> tuple[int, Position]:
        columns = [column.replace(GAP, "") for column in mark_gaps(position.board, effect)]
        return self.points(len(effect)), position._replace(board=self.close_up(columns))

    def end_points(self, position: Position) -> int:
        counts = count_colours(position.board)
        penalised = {"standard": [counts.total()], "per-colour": list(counts.values())}.get(self.scoring, [])
        return -sum((tiles - 2) ** 2 for tiles in penalised) if counts else self.bonus

    def fewest_moves(self, position: Position) -> float:
        counts = count_colours(position.board).values()
        return inf if any(count < self.least for count in counts) else len(counts)

    def most_points(self, position: Position) -> float:
        counts = count_colours(position.board).values()
        single = self.points(1) if self.least == 1 else 0
        points = sum(max(self.points(count), count * single) for count in counts if count >= self.least)
        return points + (self.bonus if all(count >= self.least for count in counts) else 0)


class Dots(Game):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, r"best-score|score \d+|collect \w+ \d+(, ?\w+ \d+)*", "best-score")
        self.squares = puzzle.take("squares", "yes|no|loops", "yes")
        puzzle.take_defaults({"enclosed": "stay", "square-refill": "any", "anchors": "0", "shuffle": "no"})
        board = puzzle.columns()
        self.refill = Refill(puzzle)
        quotas = re.findall(r"(\w+) (\d+)", self.target)
        self.wanted = [puzzle.code(colour) for colour, _ in quotas]
        require(len(set(self.wanted)) == len(quotas), "the goal names a colour twice")
        self.start = Position(board, self.limit, tuple(int(count) for _, count in quotas))

    def moves(self, position: Position) -> dict[Move, Hashable]:
        dots = map_tiles(position.board)
        moves: dict[Move, Hashable] = {}
        paths: list[tuple[Cell, ...]] = [(cell,) for cell in dots]
        while paths:
            path = paths.pop()
            x, y = path[-1]
            colour = dots[x, y]
            for cell in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                if dots.get(cell) == colour and cell not in path:
                    paths.append((*path, cell))
                    moves["", paths[-1]] = frozenset(paths[-1])
                elif cell == path[0] and len(path) >= 4 and self.squares in ("loops", "yes" if len(path) == 4 else ""):
                    moves["", (*path, cell)] = frozenset(other for other, dot in dots.items() if dot == colour)
        return moves

    def apply(self, position: Position, effect: Any) -> tuple[int, Position]:
        colour, height = at(position.board, *min(effect)), len(position.board[0])
        columns = [column.replace(GAP, "") for column in mark_gaps(position.board, effect)]
        columns, drawn = self.refill.fill(columns, height, position.drawn, inf)
        lacks = zip(self.wanted, position.goal, strict=True)
        goal = tuple(max(0, lack - len(effect)) if wanted == colour else lack for wanted, lack in lacks)
        board = tuple(column.ljust(height, EMPTY) for column in columns)
        return len(effect), position._replace(board=board, goal=goal, drawn=drawn)

    def is_won(self, position: Position) -> bool:
        return not any(position.goal)

    def moves_to_collect(self, position: Position, colour: str, lack: int) -> float:
        if self.refill.left(position.drawn) > 0:
            return 1
        counts = [column.count(colour) for column in position.board]
        if sum(counts) < lack:
            return inf
        if self.squares != "no" and any(min(pair) >= 2 for pair in pairwise(counts)):
            return 1
        stretches = sorted(sum(stretch) for _, stretch in groupby(counts, bool))
        moves = 0
        while lack > 0:
            lack -= stretches.pop()
            moves += 1
        return moves

    def fewest_moves(self, position: Position) -> float:
        lacks = zip(self.wanted, position.goal, strict=True)
        return sum(self.moves_to_collect(position, colour, lack) for colour, lack in lacks if lack > 0)

    def most_points(self, position: Position) -> float:
        return count_colours(position.board).total() + self.refill.left(position.drawn)


@lru_cache(maxsize=1024)
def runs_down(column: str) -> list[int]:
    return [y for run in re.finditer(r"([^.#])\1\1+", column) for y in range(*run.span())]


@lru_cache(maxsize=1024)
def runs_across(left: str, middle: str, right: str) -> list[int]:
    return [y for y, (a, b, c) in enumerate(zip(left, middle, right, strict=True)) if a == b == c and a not in ".#"]


class Match3(Game):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, r"clear|fewest-moves|best-score|(score|pops|turns) \d+|pop \d+,\d+", "clear")
        puzzle.take_defaults({"specials": "no", "cascade-bonus": "0", "shuffle": "no"})
        puzzle.codes[WALL] = WALL
        board = puzzle.columns()
        self.refill = Refill(puzzle)
        cell = tuple(map(int, self.target.split(","))) if self.goal == "pop" else None
        require(not cell or at(board, *cell) not in ".#", "the goal's cell holds no gem")
        require(WALL not in self.refill.colours, "the refill holds a wall")
        require(not self.runs(board), "the board has a run")
        require(not any(re.search(r"\.[^.#]", column) for column in board), "a gem floats")
        self.start = Position(board, self.limit, cell)

    @staticmethod
    def runs(board: Columns | list[str]) -> set[Cell]:
        down = {(x, y) for x, column in enumerate(board) for y in runs_down(column)}
        starts = [(x, y) for x in range(len(board) - 2) for y in runs_across(*board[x : x + 3])]
        return down | {(x + i, y) for x, y in starts for i in range(3)}

    def moves(self, position: Position) -> dict[Move, Hashable]:
        gems = map_tiles(position.board)
        moves: dict[Move, Hashable] = {}
        for (x, y), gem in gems.items():
            # These are the cells at which a third gem of this kind would make a run with this one.
            for dx, dy in SIDES:
                near, far, behind = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy), (x - dx, y - dy)
                for other, third in ((near, behind), (far, near)):
                    if gems.get(other) == gem and third in gems:
                        for mover in ((third[0] + i, third[1] + j) for i, j in SIDES):
                            if gems.get(mover) == gem and mover not in ((x, y), other):
                                moves["", (mover, third)] = moves["", (third, mover)] = frozenset((mover, third))
        return moves

    def apply(self, position: Position, effect: Any) -> tuple[int, Position]:
        board, (a, b), drawn, points = list(position.board), effect, position.drawn, 0
        height = len(board[0])
        for (x, y), other in ((a, b), (b, a)):
            board[x] = board[x][:y] + at(position.board, *other) + board[x][y + 1 :]
        target = {a: b, b: a}.get(position.goal, position.goal)
        last_draw = drawn + 100 * len(board) * height if self.refill.is_endless else inf
        while popped := self.runs(board):
            points += len(popped)
            marked = mark_gaps(board, popped)
            if target:
                x, y = target
                target = None if target in popped else (x, y - marked[x][:y].split(WALL)[-1].count(GAP))
            for x in {x for x, _ in popped}:
                board[x] = WALL.join(part.replace(GAP, "").ljust(len(part), EMPTY) for part in marked[x].split(WALL))
            if self.refill.left(drawn) > 0:
                stacks = [column.rstrip(EMPTY) for column in board]
                filled, drawn = self.refill.fill(list(stacks), height, drawn, last_draw - drawn)
                # A draw of the empty cell brings no gem.
                fallen = [old + new[len(old) :].replace(EMPTY, "") for old, new in zip(stacks, filled, strict=True)]
                board = [column.ljust(height, EMPTY) for column in fallen]
        return points, position._replace(board=tuple(board), goal=target, drawn=drawn)

    def is_won(self, position: Position) -> bool:
        return position.goal is None if self.goal == "pop" else super().is_won(position)

    def fewest_moves(self, position: Position) -> float:
        counts = count_colours(position.board)
        kinds = [at(position.board, *position.goal)] if self.goal == "pop" else list(counts)
        return inf if self.refill.left(position.drawn) == 0 and any(counts[kind] < 3 for kind in kinds) else 1

    def most_points(self, position: Position) -> float:
        left = self.refill.left(position.drawn)
        return left + sum(count for count in count_colours(position.board).values() if count >= 3 or left > 0)


# Each piece lies round its centre 0,0. A turn tries the differences between the offsets of its two rotations.
PIECES = {"i": "-1,0 1,0 2,0", "o": "1,0 0,1 1,1", "t": "-1,0 1,0 0,1", "s": "-1,0 0,1 1,1", "z": "1,0 -1,1 0,1",
          "j": "-1,0 1,0 -1,1", "l": "-1,0 1,0 1,1"}
OFFSETS = {"i": ("0,0 -1,0 2,0 -1,0 2,0", "-1,0 0,0 0,0 0,1 0,-2", "-1,1 1,1 -2,1 1,0 -2,0", "0,1 0,1 0,1 0,-1 0,2"),
           "o": ("0,0", "0,-1", "-1,-1", "-1,0"),
           "other": ("0,0 " * 5, "0,0 1,0 1,-1 0,2 1,2", "0,0 " * 5, "0,0 -1,0 -1,-1 0,2 -1,2")}
# The shifts that follow a plain half turn from the north and from the east, for a kick table and some pieces.
HALF_TURNS = {("none", "isz"): ("0,1", "1,0"), ("none", "tjlo"): ("0,0", "0,0"),
              ("jstris", "isztjl"): ("0,0 0,1", "0,0 1,0"), ("jstris", "o"): ("0,0", "0,0"),
              ("nullpomino", "i"): ("0,0 -1,0 -2,0 1,0 2,0 0,-1", "0,0 0,-1 0,-2 0,1 0,2 -1,0"),
              ("nullpomino", "sztjl"): ("0,0 1,0 2,0 1,-1 2,-1 -1,0 -2,0 -1,-1 -2,-1 0,1 3,0 -3,0",
                                        "0,0 0,-1 0,-2 -1,-1 -1,-2 0,1 0,2 -1,1 -1,2 1,0 0,-3 0,3"),
              ("nullpomino", "o"): ("0,0", "0,0")}


@lru_cache(maxsize=1024)
def read_cells(text: str) -> tuple[Cell, ...]:
    return tuple((int(x), int(y)) for x, y in re.findall(r"(-?\d+),(-?\d+)", text))


@lru_cache
def shape_of(piece: str, turns: int) -> list[Cell]:
    return [(y, -x) for x, y in shape_of(piece, turns - 1)] if turns else [(0, 0), *read_cells(PIECES[piece])]


@lru_cache(maxsize=1024)
def kicks_of(table: str, piece: str, turns: int, to: int) -> list[Cell]:
    offsets = [read_cells(text) for text in OFFSETS.get(piece, OFFSETS["other"])]
    kicks = [(a - c, b - d) for (a, b), (c, d) in zip(offsets[turns], offsets[to], strict=True)]
    if (turns + to) % 2:
        return kicks[:1] if table == "none" else kicks
    shifts = next(texts[turns % 2] for (name, pieces), texts in HALF_TURNS.items() if name == table and piece in pieces)
    x, y = kicks[0]
    return [(x - i if turns > 1 else x + i, y - j if turns == 2 else y + j) for i, j in read_cells(shifts)]


class Tetris(Game):
    """A board is a number for each row up to the highest filled one. A goal is the queue and the lines to clear."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.goal, self.counts_score = "clear", False
        require("queue" in puzzle.keys, "the key 'queue' is missing")
        queue = re.sub("[, ]", "", puzzle.take("queue", "[ijlostz, ]*"))
        self.kicks = puzzle.take("kicks", "srs|none|jstris|nullpomino", "srs")
        drop = puzzle.take("drop", "hard|soft" if self.kicks == "srs" else "hard|soft|soft-180", "hard")
        self.is_soft, self.quarters = drop != "hard", (1, 2, 3) if drop == "soft-180" else (1, 3)
        self.has_hold = puzzle.take("hold", "yes|no") == "yes"
        lines = puzzle.take("lines", r"any|[1-9]\d*", "any")
        require(set(chain(*puzzle.rows)) <= set(".#ijlostzxg"), "a cell is not plainly empty or filled")
        self.width, self.height, self.pieces = len(puzzle.rows[0]), len(puzzle.rows), len(queue)
        self.full = 2**self.width - 1
        rows = [sum(1 << x for x, cell in enumerate(row) if cell != EMPTY) for row in puzzle.rows]
        require(lines == "any" or not any(rows[int(lines) :]), "the stack is higher than the lines")
        self.start = self.clear_rows(rows, queue, inf if lines == "any" else int(lines))

    def clear_rows(self, rows: list[int], queue: str, lines: float) -> Position:
        kept = [row for row in rows if row != self.full]
        while kept and not kept[-1]:
            kept.pop()
        return Position(tuple(kept), inf, (queue, lines - rows.count(self.full)))

    def resting_places(self, rows: tuple[int, ...], piece: str) -> Iterator[list[Cell]]:
        def fits(x: int, y: int, turns: int) -> bool:
            cells = [(x + i, y + j) for i, j in shape_of(piece, turns)]
            return all(0 <= x < self.width and y >= 0 and (y >= len(rows) or not rows[y] >> x & 1) for x, y in cells)

        sky = len(rows) + 5  # From this height, no turn can touch the stack.
        poses = [(x, sky, turns) for x in range(self.width) for turns in range(4) if fits(x, sky, turns)]
        seen = set(poses)
        for x, y, turns in poses:
            if not fits(x, y - 1, turns):
                yield [(x + i, y + j) for i, j in shape_of(piece, turns)]
            ways = [[(x, y - 1, turns)]]
            if self.is_soft:
                ways += [[(x - 1, y, turns)], [(x + 1, y, turns)]]
                for to in ((turns + quarters) % 4 for quarters in self.quarters):
                    ways.append([(x + i, y + j, to) for i, j in kicks_of(self.kicks, piece, turns, to)])
            for tries in ways:
                pose = next((pose for pose in tries if fits(*pose)), None)
                if pose and pose[1] <= sky and pose not in seen:
                    seen.add(pose)
                    poses.append(pose)

    def moves(self, position: Position) -> dict[Move, Hashable]:
        queue, lines = position.goal
        ceiling = self.height if lines == inf else lines
        places = [(piece, tuple(sorted(cells))) for piece in queue[: 1 + self.has_hold]
                  for cells in self.resting_places(position.board, piece) if all(y < ceiling for _, y in cells)]
        return {place: place for place in places}

    def apply(self, position: Position, effect: Any) -> tuple[int, Position]:
        (piece, cells), (queue, lines), rows = effect, position.goal, [*position.board, 0, 0, 0, 0]
        for x, y in cells:
            rows[y] |= 1 << x
        return 0, self.clear_rows(rows, queue.replace(piece, "", 1), lines)

    def is_won(self, position: Position) -> bool:
        queue, lines = position.goal
        return not position.board and (len(queue) < self.pieces if lines == inf else lines == 0)

    def may_fill(self, empty: list[int], pieces_before_i: int) -> bool:
        """Returns False if pieces cannot fill these empty cells, which are all those of the lines to clear."""
        for x in range(1, self.width):
            if all(row >> x - 1 & 3 != 3 for row in empty) and sum((row % 2**x).bit_count() for row in empty) % 4:
                return False
        padded = [0, 0, *empty, 0, 0]
        paired = [row & (row << 1 | row >> 1) for row in padded]
        space, uncovered = 0, self.full
        for y in reversed(range(2, len(empty) + 2)):
            near = paired[y] | paired[y + 1] | paired[y - 1]
            near |= padded[y + 1] & paired[y + 2] | padded[y - 1] & paired[y - 2]
            if padded[y] & near == padded[y]:
                return True
            uncovered &= self.full if self.is_soft else padded[y]
            space += (padded[y] & near & uncovered).bit_count()
        return space >= 4 * pieces_before_i

    def fewest_moves(self, position: Position) -> float:
        rows, (queue, lines) = position.board, position.goal
        if lines == inf and 0 in rows:
            return 1
        filled = sum(row.bit_count() for row in rows)
        before_i = max(0, queue.index("i") - self.has_hold) if "i" in queue else len(queue)
        for pieces in range(1, len(queue) + 1):
            cleared, rest = divmod(filled + 4 * pieces, self.width)
            if rest == 0 and cleared >= len(rows) and lines in (inf, cleared):
                empty = [self.full & ~row for row in rows] + [self.full] * (cleared - len(rows))
                if self.may_fill(empty, min(pieces, before_i)):
                    return pieces
        return inf


def read_move(text: str) -> Move:
    require(re.fullmatch(r"([IJLOSTZ]:)?\d+,\d+(-\d+,\d+)*", text, re.ASCII), f"{text!r} is not a move")
    piece, _, cells = text.lower().rpartition(":")
    path = read_cells(cells.replace("-", " "))
    return piece, tuple(sorted(path)) if piece else path


def value_of_line(game: Game, line: list[str]) -> float:
    position, value = game.start, 0
    for text in line:
        effect = game.legal_moves(position).get(read_move(text))
        require(effect, f"the move {text} of the line is illegal")
        gain, position = game.play(position, effect)
        value += gain
    return value + game.stop(position)


def check_table(game: Game, lines: list[str], most: float) -> None:
    """Confirms that no line from the start has a value above `most`."""
    bounds: list[float] = []
    children: dict[int, list[tuple[int, Move]]] = defaultdict(list)
    for number, line in enumerate(lines):
        require(re.fullmatch(r"(\d+ \S+|- -) (-?\d+|lost)", line, re.ASCII), f"{line!r} is not an entry")
        parent, move, bound = line.split()
        is_in_order = parent == "-" if number == 0 else parent != "-" and int(parent) < number
        require(is_in_order, f"entry {number} has a bad parent")
        bounds.append(-inf if bound == "lost" else int(bound))
        if number > 0:
            children[int(parent)].append((number, read_move(move)))
    positions = {0: game.start}
    table: dict[Position, float] = {}
    owed = {game.start: most} if game.bound(game.start) > most else {}  # The table must show these bounds.
    for number, value in enumerate(bounds):
        position = positions.pop(number)
        require(game.stop(position) <= value, f"stopping at entry {number} is worth more than its bound")
        table[position] = min(value, table.get(position, inf))
        moves = game.legal_moves(position)
        results = {effect: game.play(position, effect) for effect in set(moves.values())}
        for gain, after in results.values():
            if game.bound(after) > value - gain:
                owed[after] = min(value - gain, owed.get(after, inf))
        for child, step in children.pop(number, []):
            require(step in moves, f"the move of entry {child} is illegal")
            positions[child] = results[moves[step]][1]
    require(all(table.get(position, inf) <= value for position, value in owed.items()),
            "the table is not closed: it lacks a position that must be in it, or gives it too high a bound")


# ---- Hidato, whose certificate refutes a formula


class Hidato:
    def __init__(self, puzzle: Puzzle) -> None:
        kind = puzzle.take("neighbours", "king|orthogonal|hex", "king")
        cells = {(x, y): cell for y, row in enumerate(puzzle.rows) for x, cell in enumerate(row) if cell != WALL}
        is_plain = all(re.fullmatch(r"\.|[1-9][0-9]*", cell) for cell in cells.values())
        require(cells and is_plain, "a cell is not '.', '#' or a number")
        self.clues = {int(cell): place for place, cell in cells.items() if cell != EMPTY}
        self.free = {place for place, cell in cells.items() if cell == EMPTY}
        require(len(self.clues) + len(self.free) == len(cells), "a clue is repeated")
        require(max(self.clues, default=0) <= len(cells), "a clue is too high")
        self.neighbours: dict[Cell, list[Cell]] = {}
        for x, y in cells:
            slants = {"king": (-1, 1), "orthogonal": (), "hex": (1 if (len(puzzle.rows) - y) % 2 == 0 else -1,)}[kind]
            steps = [*SIDES, *((dx, dy) for dx in slants for dy in (-1, 1))]
            self.neighbours[x, y] = [(x + dx, y + dy) for dx, dy in steps if (x + dx, y + dy) in cells]

    def formula(self) -> list[list[int]]:
        numbers = range(1, len(self.neighbours) + 1)
        places = {n: {self.clues[n]} if n in self.clues else self.free for n in numbers}
        for known, n in chain(pairwise(numbers), pairwise(reversed(numbers))):
            places[n] = places[n] & {near for cell in places[known] for near in self.neighbours[cell]}
        pairs = [(n, cell) for n in numbers for cell in self.neighbours if cell in places[n]]
        variable = {pair: index for index, pair in enumerate(pairs, 1)}
        clauses = [[-variable[n, cell], *(variable[m, near] for near in self.neighbours[cell] if near in places[m])]
                   for n, cell in pairs for m in (n - 1, n + 1) if m in numbers]
        groups = [[variable[n, cell] for cell in self.neighbours if cell in places[n]] for n in numbers]
        groups += [[variable[n, cell] for n in numbers if cell in places[n]] for cell in self.neighbours]
        helper = len(pairs)
        for group in groups:  # Exactly one is true. A helper says that one is true up to its place in the group.
            clauses.append(group)
            for index, (this, following) in enumerate(pairwise(group)):
                helper += 1
                clauses += [[-this, helper], [-helper, -following]] + [[1 - helper, helper]] * (index > 0)
        return clauses


class Clauses:
    """Unit propagation, with two watched literals in each clause."""

    def __init__(self) -> None:
        self.true: set[int] = set()
        self.is_refuted = False
        self.watches: dict[int, list[list[int]]] = defaultdict(list)
        self.copies: dict[frozenset[int], list[list[int]]] = defaultdict(list)

    def propagate(self, trail: list[int]) -> bool:
        """The literals have just become true. Adds those that follow, and returns True at a conflict."""
        true, watches = self.true, self.watches
        for literal in trail:
            watching, watches[-literal] = watches[-literal], []
            for index, clause in enumerate(watching):
                if not clause:
                    continue
                if clause[0] == -literal:
                    clause[0], clause[1] = clause[1], clause[0]
                others = () if clause[0] in true else range(2, len(clause))
                spare = next((i for i in others if -clause[i] not in true), 1)
                clause[1], clause[spare] = clause[spare], clause[1]
                watches[clause[1]].append(clause)
                if spare == 1 and -clause[0] in true:
                    watches[-literal] += watching[index + 1 :]
                    return True
                if spare == 1 and clause[0] not in true:
                    true.add(clause[0])
                    trail.append(clause[0])
        return False

    def implies(self, clause: list[int]) -> bool:
        if any(literal in self.true or -literal in clause for literal in clause):
            return True
        trail = [-literal for literal in set(clause) if -literal not in self.true]
        self.true.update(trail)
        has_conflict = self.propagate(trail)
        self.true.difference_update(trail)
        return has_conflict

    def add(self, clause: list[int]) -> None:
        if self.is_refuted or any(literal in self.true for literal in clause):
            return
        rest = [literal for literal in set(clause) if -literal not in self.true]
        if len(rest) < 2:
            self.true.update(rest)
            self.is_refuted = not rest or self.propagate(rest)
            return
        self.copies[frozenset(clause)].append(rest)
        for literal in rest[:2]:
            self.watches[literal].append(rest)

    def delete(self, clause: list[int]) -> None:
        if copies := self.copies.get(frozenset(clause)):
            copies.pop().clear()


def check_refutation(formula: list[list[int]], lines: list[str]) -> None:
    """Confirms a DRAT proof in which each lemma follows by unit propagation."""
    clauses = Clauses()
    for clause in formula:
        clauses.add(clause)
    for line in lines:
        require(re.fullmatch(r"(d )?(-?[1-9]\d* )*0", line, re.ASCII), f"{line!r} is not a step of a proof")
        clause = [int(word) for word in line.removeprefix("d ").split()[:-1]]
        if line.startswith("d"):
            clauses.delete(clause)
        elif not clauses.is_refuted:
            require(clauses.implies(clause), f"the lemma {line!r} does not follow")
            clauses.add(clause)
    require(clauses.is_refuted, "the proof does not reach a contradiction")


# ---- The verdicts

GAMES: dict[str, Callable[[Puzzle], Game | Hidato]] = {
    "samegame": SameGame, "dots": Dots, "match3": Match3, "hidato": Hidato, "tetris": Tetris}
CERTIFICATE = re.compile(
    r"hardplay-certificate: 1\npuzzle: (?P<puzzle>\d+)\n"
    r"verdict: (?:unsolvable|optimal (?P<best>-?\d+)\nline:(?P<line>.*))\n"
    r"(?P<kind>table|drat):\n(?P<body>(?s:.*?))^end$\n?",
    re.ASCII | re.MULTILINE,
)


def read_game(puzzle: Puzzle) -> Game | Hidato:
    require("game" in puzzle.keys, "the key 'game' is missing")
    game = GAMES[puzzle.take("game", "|".join(GAMES))](puzzle)
    require(not puzzle.keys, f"this checker has no rules for the key {next(iter(puzzle.keys), '')!r}")
    return game


def check(game: Game | Hidato, certificate: re.Match[str]) -> str:
    """Returns the verdict that the certificate proves."""
    body, best = certificate["body"].splitlines(), certificate["best"]
    require(certificate["kind"] == ("drat" if isinstance(game, Hidato) else "table"), "it is of another game")
    if best is None:
        if isinstance(game, Hidato):
            check_refutation(game.formula(), body)
        else:
            check_table(game, body, int(game.target) - 1 if game.goal in ("score", "turns") else -inf)
        return "unsolvable"
    if isinstance(game, Hidato) or game.goal not in ("best-score", "fewest-moves"):
        raise Refusal("the puzzle's goal has no optimum")
    value = int(best) if game.counts_score else -int(best)
    require(value_of_line(game, certificate["line"].split()) == value, f"its line does not win with {best}")
    check_table(game, body, value)
    return f"the best score is {best}" if game.counts_score else f"the fewest moves are {best}"


def read_text(path: str) -> str:
    with open(sys.stdin.fileno() if path == "-" else path, encoding="utf-8-sig") as file:
        return "".join(line.rstrip(" \t\n") + "\n" for line in file)


def main(arguments: list[str]) -> int:
    if len(arguments) < 2 or "--help" in arguments:
        print(__doc__, end="")
        return 0 if "--help" in arguments else 3
    try:
        sections = re.split(r"^---[ \t]*$", read_text(arguments[0]), flags=re.MULTILINE)
        puzzles = [Puzzle(text) for text in sections if text.strip()]
        require(puzzles, "it holds no puzzle")
        games = [read_game(puzzle) for puzzle in puzzles]
        text = "\n".join(map(read_text, arguments[1:]))
    except Refusal as refusal:
        print(
            f"{arguments[0]}: {refusal}. `hardplay export` writes a puzzle in the plain form that is read here.",
            file=sys.stderr,
        )
        return 3
    except (OSError, UnicodeError) as error:
        print(f"A file cannot be read as text: {error}", file=sys.stderr)
        return 3
    if CERTIFICATE.sub("", text).strip():
        print("REJECTED: the certificates are damaged, cut short, or of another format")
        return 1
    certificates = {int(found["puzzle"]): found for found in CERTIFICATE.finditer(text)}
    code = 0
    for number, (puzzle, game) in enumerate(zip(puzzles, games, strict=True), 1):
        try:
            require(number in certificates, "it has no certificate")
            result = f"proved: {check(game, certificates[number])} ({puzzle.reading})"
        except Refusal as refusal:
            result, code = f"REJECTED: {refusal}", 1
        print(f"{puzzle.name or f'puzzle {number}'}: {result}", flush=True)
    return code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
