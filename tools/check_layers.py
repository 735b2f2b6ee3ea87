#!/usr/bin/env python3
"""Checks the layout that docs/dev/design.md describes, and prints each breach.

Usage: check_layers.py [ROOT], where ROOT is the checkout. It reads the sources and builds nothing.
"""

import graphlib
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The folders of src, from the lowest. A layer may use only itself and the layers before it.
LAYERS = ["base", "text", "error", "board", "format", "search", "sat", "game", "solve",
          "advice", "certificate", "games", "puzzle", "play", "env", "problems", "reductions",
          "papers", "render", "print", "api", "cli"]
WITHOUT_PUBLIC_HEADERS = {"base", "text"}
# The command and the page reach the library through its public headers, apart from these utilities.
UTILITIES = {"base", "text", "error"}
MAX_FILES_IN_A_FOLDER = 20

COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'""")
ATTRIBUTE = re.compile(r"__attribute__\(\(.*?\)\) ?")
# A definition that starts with a macro in capitals is taken to be static.
FUNCTION = re.compile(r"^(static |[A-Z_]+ )?[A-Za-z][^\n;{}()=]*?\b(\w+)\([^;{}]*\) \{",
                      re.MULTILINE)
TYPE_NAME = re.compile(r"^(?:\}|typedef [^(\n]*) (\w+);", re.MULTILINE)
LOUD_CALL = re.compile(r"\b(printf|puts|exit|abort|getenv|signal)\(")


@dataclass
class Source:
    """A .c or .h file."""

    path: Path  # The path from the checkout.
    includes: list[str]  # The project's own headers, as they are written.
    strings: list[str]
    code: str  # The text without comments and literals.

    @property
    def layer(self) -> str:
        return self.path.parts[1] if self.path.parts[0] == "src" else ""

    @property
    def module(self) -> str:
        """A .c file and its header are one module."""
        return self.path.with_suffix("").as_posix()

    @property
    def is_front_end(self) -> bool:
        return self.layer == "cli" or self.path.parts[0] == "web"


def read_source(root: Path, path: Path) -> Source:
    text = path.read_text(encoding="utf-8")
    return Source(path.relative_to(root), re.findall(r'^#include "(.*)"', text, re.MULTILINE),
                  [found for found in COMMENT_OR_LITERAL.findall(text) if found[0] == '"'],
                  ATTRIBUTE.sub("", COMMENT_OR_LITERAL.sub("", text)))


def check_includes(source: Source, games: set[str]) -> Iterator[str]:
    for header in source.includes:
        parts = header.split("/")
        if parts[0] not in LAYERS:
            if source.layer in WITHOUT_PUBLIC_HEADERS:
                yield f"includes the public header {header}"
        elif source.is_front_end:
            if parts[0] not in UTILITIES | {source.layer}:
                yield f"includes {header}, and may use only public headers and utilities"
        elif source.layer and LAYERS.index(parts[0]) > LAYERS.index(source.layer):
            yield f"includes {header}, which is in a higher layer"
        elif parts[0] == "games" and parts[1] in games and parts[1] not in source.path.parts:
            yield f"includes {header}, but shared code names no game"


def check_library_rules(source: Source) -> Iterator[str]:
    if call := LOUD_CALL.search(source.code):
        yield f"calls {call[1]}, but the library is quiet"
    for string in source.strings:
        if re.search(r"[\s'\"]--[a-z]", string):
            yield f"names a flag in {string}, but the library names keys"


def find_names_used_twice(sources: list[Source]) -> Iterator[str]:
    """One name has one meaning. Besides, a function of the command would replace the library's."""
    # The files of one folder may be alternatives, such as the builds for each instruction set.
    folders_of = defaultdict(set)
    for source in sources:
        functions = [name for is_static, name in FUNCTION.findall(source.code) if not is_static]
        for name in TYPE_NAME.findall(source.code) + functions:
            folders_of[name].add(source.path.parent.as_posix())
    for name, folders in folders_of.items():
        if len(folders) > 1:
            yield f"{name}: is defined in {' and in '.join(sorted(folders))}"


def find_cycle(sources: list[Source]) -> list[str]:
    """Returns modules that need each other in a ring, by an include or by using a function."""
    defined_in = {name: source.module for source in sources
                  for is_static, name in FUNCTION.findall(source.code) if not is_static}
    needs: dict[str, set[str]] = defaultdict(set)
    for source in sources:
        own = {name for _, name in FUNCTION.findall(source.code)}
        # Outside braces, a header only declares. A name after ., -> or (* is a field.
        bodies = "".join(re.findall(r"\{$.*?^\}|= \{.*?\};", source.code, re.MULTILINE | re.DOTALL))
        used = set(re.findall(r"(?<![.>\w])(?<!\(\*)\w+", bodies)) - own
        needs[source.module] |= {defined_in[name] for name in used if name in defined_in}
        needs[source.module] |= {f"src/{header[:-2]}" for header in source.includes}
        needs[source.module].discard(source.module)
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return []


def check(root: Path) -> Iterator[str]:
    sources = [read_source(root, path) for top in ("src", "tools", "web", "tests")
               for path in sorted((root / top).rglob("*.[ch]"))]
    for folder, count in Counter(source.path.parent for source in sources).items():
        if count > MAX_FILES_IN_A_FOLDER:
            yield f"{folder}: holds {count} C files; the most is {MAX_FILES_IN_A_FOLDER}"
    games = {path.name for path in (root / "src/games").glob("*") if path.is_dir()}
    library = [source for source in sources if source.layer]
    for source in sources:
        if source.layer and source.layer not in LAYERS:
            yield f"{source.path}: is in no layer"
        elif source.layer or source.is_front_end:
            yield from (f"{source.path}: {fault}" for fault in check_includes(source, games))
            if not source.is_front_end:
                yield from (f"{source.path}: {fault}" for fault in check_library_rules(source))
    yield from find_names_used_twice(library)
    if cycle := find_cycle(library):
        yield f"a cycle: {' uses '.join(cycle)}"


def main() -> int:
    faults = list(check(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1]))
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
