// Helpers that the C tests share: macros over cmocka, short ways to make and solve puzzles, and a
// brute-force search to compare the solvers with.
#ifndef HP_TESTS_SUPPORT_H
#define HP_TESTS_SUPPORT_H

// cmocka.h needs these headers to come before it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef fail // The library has a function of this name.

#include "api/handles.h"
#include "base/numeric.h"
#include "game/referee.h"
#include "puzzle/generate_request.h"
#include "reductions/check/check.h"

#define fail_test(...)                                                                             \
    (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())
// Fails the test unless the condition holds. Unlike cmocka's asserts, it lets static analysis see
// that the test then ends.
#define require(condition) ((condition) ? (void)0 : fail_test("not true: %s", #condition))

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                             \
    cmocka_run_group_tests_name(__FILE__, ((const struct CMUnitTest[]){__VA_ARGS__}), NULL, NULL)

// Searches take ten times as long under a sanitizer, so the longest tests do less there.
#ifdef __SANITIZE_ADDRESS__
enum { IS_SANITIZED = 1 };
#else
enum { IS_SANITIZED = 0 };
#endif

#define SHARED_DIR SOURCE_DIR "/../shared"
enum { SKIPPED = 77 }; // The exit code that CTest reports as a skipped test.
// Returns true if the public data is there. Otherwise it prints that the test is skipped.
bool has_shared_data(void);

void assert_contains(const char *text, const char *part);

// ---- Puzzles and answers. Each of these fails the test if the library reports an error.

hp_puzzle *read_puzzle(const char *text);
PRINTF_LIKE(1) hp_puzzle *read_puzzlef(const char *format, ...);
// Returns board `index` of seed 0. `keys` has the form "goal=clear;size=4x4", and `colours` is 0
// for the default.
hp_puzzle *generate_puzzle(const char *game, const char *keys, int32_t colours, uint64_t index);

typedef struct {
    hp_setting items[12];
    size_t count;
    char text[400];
} TestOptions;

// Adds the options that are written in that way. Call it only once.
void add_test_options(TestOptions *options, const char *keys);

// Returns NULL after an error.
hp_puzzle *try_to_generate(const GenerateRequest *request, hp_error *error);
hp_verdict verify_text(const hp_puzzle *puzzle, const char *moves);
// Solves on one thread, and verifies the answer. The result comes without its moves.
hp_result solve_nodes(const hp_puzzle *puzzle, uint64_t nodes);
// Returns the number of solutions, which must be counted to the end.
uint64_t count_wins(const hp_puzzle *puzzle);

// Returns the puzzle that the instance `source` reduces to. `variant` may be NULL.
hp_puzzle *reduce_text(const char *from, const char *to, const char *variant, const char *source);
// Checks the reduction on the instances up to this size, and fails the test unless it holds.
hp_check_report assert_holds(const char *from, const char *to, const char *variant, int up_to);
// Does the same with the options of hp_check_new.
hp_check_report assert_holds_with(const char *from, const char *to, const hp_setting *options,
                                  size_t option_count, const hp_budget *budget);

// Fails the test unless the text is refused as bad input, at this line, with these words.
void assert_refused(const char *text, size_t line, const char *words);

// A visitor that counts the moves that it is shown. Start one as {{count_move}, 0}.
typedef struct {
    MoveVisitor visitor;
    size_t count;
} MoveCount;
bool count_move(MoveVisitor *visitor, Move move);

// ---- Brute force. These try every line on the referee, with no table and no bound.

// Returns the value of the best line.
Value brute_force_value(const Puzzle *puzzle);
// Does the same from the referee's position. Each position that it visits is taken off
// `positions_left`. If that falls below 0, it gives up, and the result means nothing.
Value brute_force_value_from(const Referee *referee, int64_t *positions_left);
// Returns the number of lines that have exactly `depth` moves.
uint64_t count_lines(const Puzzle *puzzle, int depth);
// Fails the test unless the solver ends within `nodes`, with the status and value of brute force.
void assert_solves_exactly(const hp_puzzle *puzzle, uint64_t nodes);

#endif
