#!/usr/bin/env python3
"""Reduces Set Cover to TwoDots, for `hardplay check own`. See docs/own-reduction.md.

An instance asks whether k of its sets hold every element between them. It is written as:

    k: 1
    A: x y
    B: y

The first argument says what to do: build, decide, embed, lift or generate.
"""

import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random


class Instance:
    def __init__(self, text: str) -> None:
        lines = [line.split(":") for line in text.splitlines() if line.strip()]
        self.sets = {name.strip(): members.split() for name, members in lines}
        self.k = int(self.sets.pop("k")[0])
        self.elements = sorted({element for members in self.sets.values() for element in members})

    def is_cover(self, chosen: set[str]) -> bool:
        covered = {element for name in chosen for element in self.sets[name]}
        return len(chosen) <= self.k and len(covered) == len(self.elements)

    def find_cover(self) -> set[str] | None:
        choices = combinations(self.sets, min(self.k, len(self.sets)))
        return next(filter(self.is_cover, map(set, choices)), None)

    def x_of(self, element: str) -> int:
        """The squares of the sets come first. A blank column stands before each element's."""
        return 2 * len(self.sets) + 2 * self.elements.index(element) + 1

    def column_of(self, element: str) -> list[str]:
        """Between the element's marks lies a dot of each set that holds it."""
        column = [mark(element)]
        for name, members in self.sets.items():
            column += [name, mark(element)] if element in members else []
        return column


def mark(element: str) -> str:
    return f"m_{element}"


def build(instance: Instance) -> None:
    columns = [[name, name] for name in instance.sets for _ in range(2)]
    for element in instance.elements:
        columns += [[], instance.column_of(element)]
    marks = Counter(mark(element) for element in instance.elements)
    print("goal: collect", ", ".join(f"{colour} {2 * count}" for colour, count in marks.items()))
    print("moves:", instance.k + len(instance.elements))
    print("source-problem: Set Cover")
    print("source-idea: Each element needs a move of its own, which leaves k moves for squares.")
    for index, name in enumerate(instance.sets):
        role = f"This square chooses {name}, and wipes its dots off the board."
        print(f"source-gadget-set-{index}: set {name}; {2 * index},0; 2x2; {role}")
    for index, element in enumerate(instance.elements):
        place = f"{instance.x_of(element)},0; 1x{len(instance.column_of(element))}"
        role = f"Two marks meet here once a set that holds {element} is chosen."
        print(f"source-gadget-element-{index}: element {element}; {place}; {role}")
    print("board:")
    for y in reversed(range(max(map(len, columns)))):
        print(*(column[y] if y < len(column) else "." for column in columns))


def embed(instance: Instance) -> None:
    cover = instance.find_cover() or set()
    for index, name in enumerate(instance.sets):
        left, right = 2 * index, 2 * index + 1
        if name in cover:
            print(f"{left},0-{right},0-{right},1-{left},1-{left},0")
    for element in instance.elements:
        column = [dot for dot in instance.column_of(element) if dot not in cover]
        y = next(y for y in range(len(column) - 1) if column[y] == column[y + 1])
        print(f"{instance.x_of(element)},{y}-{instance.x_of(element)},{y + 1}")


def lift(instance: Instance, moves: list[str]) -> bool:
    """A move of five cells that starts among the sets is a square, and so chooses its set."""
    names = list(instance.sets)
    starts = [int(move.split(",")[0]) for move in moves if move.count("-") == 4]
    return instance.is_cover({names[x // 2] for x in starts if x < 2 * len(names)})


def generate(number: int) -> None:
    """The instances grow with their numbers."""
    random = Random(number)
    elements = "uvwxyz"[: min(2 + number // 10, 6)]
    print("k:", random.randint(1, 2))
    for name in "ABCD"[: random.randint(2, 4)]:
        print(f"{name}:", *sorted(random.sample(elements, random.randint(1, 2))))


def main(task: str, *arguments: str) -> None:
    if task == "generate":
        generate(int(arguments[0]))
    elif task == "lift":
        instance, moves = (Path(path).read_text() for path in arguments)
        print("yes" if lift(Instance(instance), moves.split()) else "no")
    elif task == "decide":
        print("no" if Instance(sys.stdin.read()).find_cover() is None else "yes")
    else:
        {"build": build, "embed": embed}[task](Instance(sys.stdin.read()))


if __name__ == "__main__":
    main(*sys.argv[1:])
