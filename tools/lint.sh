#!/bin/sh
# Runs the checks that only read the code: the formatter, the linters, the order of the layers, and
# compiling for another processor.
set -eu
cd "$(dirname "$0")/.."
jobs=$(getconf _NPROCESSORS_ONLN)

# Lists the files that match the patterns, apart from those that git ignores.
files() {
    git ls-files -co --exclude-standard "$@"
}

echo "== clang-format"
files '*.c' '*.h' | xargs clang-format --dry-run -Werror

echo "== shellcheck, ruff and mypy"
files '*.sh' .ci/run | xargs shellcheck
build-tools/bin/ruff check --quiet
files '*.py' ':!tests' | xargs build-tools/bin/mypy

echo "== layers"
tools/check_layers.py

# The library must compile with xxHash as its only header from outside the C library.
mkdir -p build-lint/include
cp "$(pkg-config --variable=includedir libxxhash)/xxhash.h" build-lint/include
compile_core() {
    files 'src/*.c' ':!src/cli' ':!src/print/load.c' ':!src/print/module.c' ':!src/print/cairo_painter.c' |
        xargs -P "$jobs" -n 16 clang "$@" -std=c11 -fsyntax-only \
        -Wall -Wextra -Wconversion -Werror -Wno-psabi -D_GNU_SOURCE -Iinclude -Isrc \
        -isystem build-lint/include -DKERNEL_NAME=kernel -DKERNEL_COLUMNS=16
}
echo "== the library for Arm"
compile_core --target=aarch64-linux-gnu -nostdlibinc -isystem /usr/aarch64-linux-gnu/include

echo "== clang-tidy"
cmake -S . -B build-lint -DHP_TESTS=ON -DHP_STRICT=ON -DCMAKE_C_COMPILER=clang >/dev/null
# The analyser's default depth takes four times as long.
files '*.c' | xargs -P "$jobs" -n 4 clang-tidy --quiet -p build-lint --extra-arg=-Xclang \
    --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=max-nodes=20000 \
    >build-lint/tidy.log 2>&1 || {
    grep -v 'warnings\? generated' build-lint/tidy.log
    exit 1
}
