#!/usr/bin/env python3
"""A reduction from exact cover to TwoDots, for `hardplay check x3c dots --with`.

It reads an instance on standard input, and prints a puzzle. docs/own-reduction.md walks through it.
"""

import sys

SKIP = 77  # This exit code tells the checker that the reduction does not cover the instance.


def main() -> None:
    header, *lines = sys.stdin.read().splitlines()
    elements = int(header.split()[1])
    sets = [[f"e{element}" for element in line.split()] for line in lines]
    if elements % 3 != 0 or not sets:
        sys.exit(SKIP)

    goals = [f"e{element} 2" for element in range(1, elements + 1)]
    goals.append(f"star {5 * elements // 3}")
    print("goal: collect", ", ".join(goals))
    print("moves:", elements + elements // 3)
    print("board:")
    print(*(". . star star star ." for _ in sets))
    print(*(f". . {p} {q} {r} ." for p, q, r in sets))
    print(*(f". star {p} {q} {r} star" for p, q, r in sets))


if __name__ == "__main__":
    main()
