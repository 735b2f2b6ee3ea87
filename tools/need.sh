#!/bin/sh
# `need.sh GROUP...` checks that the tools of each group are installed. On a system with apt, it
# installs the packages that are missing. Elsewhere it names them and fails.
set -eu

missing=""

# `need PACKAGE COMMAND...` notes that the package is missing if the command fails.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_header() {
    # shellcheck disable=SC2086 # CC may hold flags.
    printf '#include <%s>\n' "$1" | ${CC:-cc} -E -x c -
}

has_wasm_runtime() {
    test -e "$(clang --target=wasm32-wasi -print-libgcc-file-name)"
}

has_font() {
    fc-list "$1" | grep -q .
}

has_fuzzer() {
    ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer*
}

check_group() {
    case $1 in
    build)
        need build-essential has_header stdio.h
        need cmake cmake --version
        need pkg-config pkg-config --version
        need libjansson-dev pkg-config --exists jansson
        need libpango1.0-dev pkg-config --exists pangocairo cairo-pdf
        need fonts-liberation has_font "Liberation Sans"
        need libxxhash-dev pkg-config --exists libxxhash
        need libcadical-dev has_header ccadical.h
        ;;
    test)
        need libcmocka-dev pkg-config --exists cmocka
        need python3 python3 --version
        need poppler-utils command -v pdftotext
        ;;
    package)
        need dpkg-dev dpkg-shlibdeps --version
        need file file --version
        ;;
    mpi)
        need libmpich-dev pkg-config --exists mpich
        need mpich command -v mpiexec.hydra
        ;;
    web)
        need clang clang --version
        need lld wasm-ld --version
        need binaryen wasm-opt --version
        need wasi-libc test -e /usr/include/wasm32-wasi/stdio.h
        need libclang-rt-dev-wasm32 has_wasm_runtime
        need python3 python3 --version
        ;;
    fuzz)
        need clang clang --version
        need libclang-rt-dev has_fuzzer
        ;;
    node)
        need npm npm --version
        ;;
    browser)
        need chromium command -v "${CHROMIUM:-chromium}"
        ;;
    drivers)
        need chromium-driver command -v chromedriver
        need firefox-esr command -v "${FIREFOX:-firefox-esr}"
        need webkit2gtk-driver command -v WebKitWebDriver
        need xvfb command -v xvfb-run
        need xauth command -v xauth
        ;;
    bench)
        need python3 python3 --version
        need time /usr/bin/time --version
        ;;
    lint)
        need git git --version
        need clang clang --version
        need clang-format clang-format --version
        need clang-tidy clang-tidy --version
        need shellcheck shellcheck --version
        need libc6-dev-arm64-cross test -e /usr/aarch64-linux-gnu/include/stdio.h
        ;;
    *)
        echo "need.sh: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

for group; do check_group "$group"; done
[ -n "$missing" ] || exit 0

echo "Missing packages, by their Debian names:$missing" >&2
sudo=""
[ "$(id -u)" -eq 0 ] || sudo=sudo
if ! command -v apt-get >/dev/null || ! command -v "${sudo:-apt-get}" >/dev/null; then
    echo "Install them, and run make again." >&2
    exit 1
fi
echo "Installing them with ${sudo:+sudo }apt-get." >&2
$sudo apt-get update -qq
# shellcheck disable=SC2086 # The list must be split into a word for each package.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
