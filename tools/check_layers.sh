#!/bin/sh
# Fails if an include points against the layers of docs/dev/design.md, or shared code names a game.
set -eu
cd "$(dirname "$0")/.."
status=0

# forbid WHY PATTERN PATH...
forbid() {
    why=$1 pattern=$2
    shift 2
    if grep -rnE --include='*.[ch]' "$pattern" "$@"; then
        echo "^ $why" >&2
        status=1
    fi
}

above="cli"
for layer in api print render reductions problems; do
    forbid "src/$layer may not use a layer above it" "#include \"($above)/" "src/$layer"
    above="$above|$layer"
done
forbid "the command sees only the public headers" "#include \"(${above#cli|})/" src/cli
forbid "the library is quiet" '#include <(jansson|signal)\.h>|\b(printf|puts|exit|abort|getenv)\(' \
    --exclude-dir=cli src
forbid "only the registry names a game" '#include "games/[a-z0-9]+/' \
    --exclude=registry.c src/games/*.[ch] src/reductions/*.[ch] src/render src/api
exit $status
