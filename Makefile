# A short front for CMake. Each goal installs what it needs on Debian, and names it elsewhere.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

# $(call build,more CMake flags,targets)
build = cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF $(CMAKE_FLAGS) $(1) >/dev/null && \
        cmake --build $(BUILD) --parallel $(JOBS) --target $(2) -- --no-print-directory

.PHONY: all demo test test-fumen bench weights lint format clean
.NOTPARALLEL:

all:
	@tools/need.sh build
	@$(call build,,hardplay)

demo: all
	$(BUILD)/hardplay solve examples/samegame.txt --time 2 -o $(BUILD)/demo-moves.txt
	@cat $(BUILD)/demo-moves.txt
	$(BUILD)/hardplay show examples/samegame.txt $(BUILD)/demo-moves.txt

test:
	@tools/need.sh build test
	@$(call build,-DHP_TESTS=ON,all)
	cd $(BUILD) && ctest --output-on-failure --parallel $(JOBS)

# Against the npm package tetris-fumen, which it installs under the build folder.
test-fumen: all
	@tools/need.sh test fumen
	npm install --silent --no-save --prefix $(BUILD)/fumen tetris-fumen@1.1.3
	NODE_PATH=$(BUILD)/fumen/node_modules HARDPLAY=$(BUILD)/hardplay python3 -B tests/fumen_peer.py

# docs/benchmarks.md lists the variables that it reads.
bench: all
	@tools/need.sh bench
	@$(call build,,hidato_peer)
	HARDPLAY=$(BUILD)/hardplay python3 -B bench/run.py $(ONLY)

weights:
	@tools/need.sh build
	@$(call build,,train)
	$(BUILD)/train src/games/samegame/bits/weights.bin

lint:
	@tools/need.sh build test lint
	tools/lint.sh

format:
	@tools/need.sh lint
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf build build-*
