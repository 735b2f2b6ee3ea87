# A short front for CMake. Each goal installs what it needs on Debian, and names it elsewhere.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

# $(call build,more CMake flags,targets)
build = cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF $(CMAKE_FLAGS) $(1) >/dev/null && \
        cmake --build $(BUILD) --parallel $(JOBS) --target $(2) -- --no-print-directory

.PHONY: all demo install package web serve test test-fumen test-web test-sanitized test-threads fuzz bench bench-web weights lint format clean
.PHONY: wheel python-package test-python test-install bench-python
.NOTPARALLEL:

all:
	@tools/need.sh build
	@$(call build,,programs)

demo: all
	$(BUILD)/hardplay solve examples/samegame.txt --time 2 -o $(BUILD)/demo-moves.txt
	@cat $(BUILD)/demo-moves.txt
	$(BUILD)/hardplay show examples/samegame.txt $(BUILD)/demo-moves.txt

PREFIX ?= /usr/local

install:
	@tools/need.sh build
	@$(call build,,installables)
	cmake --install $(BUILD) --prefix $(PREFIX)

package:
	@tools/need.sh build package
	@$(call build,,installables)
	cd $(BUILD) && cpack

PORT ?= 8000

web:
	@tools/need.sh build web
	@cmake -S web -B $(BUILD)/web --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD)/web --parallel $(JOBS) -- --no-print-directory

serve: web
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(BUILD)/web/site

node_modules: package-lock.json
	@tools/need.sh node
	npm ci --silent --no-audit --no-fund
	@touch $@

# $(call install_from_conda,folder,packages)
install_from_conda = command -v micromamba >/dev/null || \
                       { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }; \
                     micromamba create --yes --quiet --prefix $(CURDIR)/$(1) --channel conda-forge $(2)

# Debian has Firefox, but not its driver.
GECKODRIVER ?= build-geckodriver/bin/geckodriver

build-geckodriver/bin/geckodriver:
	@$(call install_from_conda,build-geckodriver,geckodriver)

test-web: all web node_modules $(GECKODRIVER)
	@tools/need.sh browser drivers
	npx eslint --max-warnings 0 .
	npx tsc -p web/tsconfig.json
	npx tsc -p web/tsconfig.workers.json
	HARDPLAY=$(BUILD)/hardplay SITE=$(BUILD)/web/site GECKODRIVER=$(GECKODRIVER) \
	  node --test --test-concurrency=2 tests/web/*.test.js

test:
	@tools/need.sh build test
	@$(call build,-DHP_TESTS=ON,all)
	cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS) $(CTEST_FLAGS)

# Against the npm package tetris-fumen.
test-fumen: all node_modules
	@tools/need.sh test
	NODE_PATH=node_modules HARDPLAY=$(BUILD)/hardplay python3 -B tests/cli/fumen_peer.py

# docs/benchmarks.md lists the variables that it reads.
bench: all
	@tools/need.sh bench
	@$(call build,,hidato_peer)
	HARDPLAY=$(BUILD)/hardplay python3 -B bench/run.py $(ONLY)

bench-web: all web node_modules
	@tools/need.sh browser
	HARDPLAY=$(BUILD)/hardplay SITE=$(BUILD)/web/site node bench/web.js

# Debian 12 has neither ruff nor Gymnasium, so the Python tools come from conda-forge.
TOOLS = build-tools/bin
PIP_INSTALL = pip install --quiet --no-build-isolation --no-deps --force-reinstall --root-user-action ignore

$(TOOLS)/auditwheel:
	@$(call install_from_conda,build-tools,python=3.12 pip setuptools wheel python-build auditwheel patchelf \
	  cffi numpy gymnasium ruff mypy)

# The wheel is built from the source archive, and then gets copies of the libraries that it needs.
wheel: $(TOOLS)/auditwheel
	@tools/need.sh build
	rm -rf $(BUILD)/dist
	$(TOOLS)/python -m build --quiet --no-isolation --outdir $(BUILD)/dist/unrepaired .
	PATH="$(CURDIR)/$(TOOLS):$$PATH" auditwheel repair --wheel-dir $(BUILD)/dist $(BUILD)/dist/unrepaired/*.whl
	mv $(BUILD)/dist/unrepaired/*.tar.gz $(BUILD)/dist
	rm -r $(BUILD)/dist/unrepaired

python-package: wheel
	$(TOOLS)/python -m $(PIP_INSTALL) $(BUILD)/dist/*.whl

test-python: python-package
	HARDPLAY_DIST=$(BUILD)/dist $(TOOLS)/python -B -m unittest discover --start-directory tests/python

# It also builds the package with pip, from the source archive and from the latest commit.
test-install: wheel
	HARDPLAY_DIST=$(BUILD)/dist HARDPLAY_TEST_BUILDS=1 $(TOOLS)/python -B -m unittest tests/python/test_install.py

bench-python: python-package
	$(TOOLS)/python -B bench/learning.py

READERS ?= puzzles moves problems witnesses fumen patterns
SECONDS ?= 300
FUZZ_SANITIZERS = address,undefined,fuzzer-no-link

# An input that breaks a reader is left in build-fuzz. Once that is fixed, move it to tests/fuzz.
fuzz: BUILD = build-fuzz
fuzz:
	@tools/need.sh build test fuzz
	@$(call build,-DHP_TESTS=ON -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Checked \
	  -DHP_SANITIZE=$(FUZZ_SANITIZERS),$(READERS:%=fuzz_%))
	for reader in $(READERS); do mkdir -p $(BUILD)/found/$$reader && \
	  $(BUILD)/tests/fuzz_$$reader -max_total_time=$(SECONDS) -max_len=2000 -timeout=20 -verbosity=0 -print_funcs=0 \
	    -print_final_stats=1 -artifact_prefix=$(BUILD)/$$reader- $(BUILD)/found/$$reader \
	    tests/fuzz/$$reader || exit 1; done

# SKIP may name more tests to leave out, with | between them.
SKIP ?=

test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=build-sanitize \
	  CMAKE_FLAGS="-DCMAKE_BUILD_TYPE=Checked -DHP_SANITIZE=address,undefined" \
	  CTEST_FLAGS="--exclude-regex 'public_(match3|problems|samegame)|train$(if $(SKIP),|^($(SKIP))_test)'"

test-threads: BUILD = build-threads
test-threads:
	@tools/need.sh build test
	@$(call build,-DHP_TESTS=ON -DCMAKE_BUILD_TYPE=Checked -DHP_SANITIZE=thread,threads_test)
	setarch -R $(BUILD)/tests/threads_test

weights:
	@tools/need.sh build
	@$(call build,,train)
	for purpose in few_colours many_colours clearing; do \
	  $(BUILD)/train $$purpose src/games/samegame/net/$$purpose.bin || exit; done

lint: $(TOOLS)/auditwheel
	@tools/need.sh build test mpi lint
	tools/lint.sh

format:
	@tools/need.sh lint
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf build build-* node_modules
