// What most tests need.
#ifndef HP_TESTS_SUPPORT_H
#define HP_TESTS_SUPPORT_H

// cmocka.h wants these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef fail // the library has its own

#include "api/handles.h"
#include "base/numeric.h"
#include "game/referee.h"
#include "hardplay_unstable.h"

#define fail_test(...)                                                                             \
    (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())
// Unlike cmocka's asserts, this one shows the analyser that the test ends.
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
enum { SKIPPED = 77 };
// Says so if it is not there.
bool has_shared_data(void);

void assert_contains(const char *text, const char *part);

// These fail the test on an error.
hp_puzzle *read_puzzle(const char *text);
PRINTF_LIKE(1) hp_puzzle *read_puzzlef(const char *format, ...);
// `keys` is like "goal=clear;size=4x4".
hp_puzzle *generate_puzzle(const char *game, const char *keys, int32_t colours, uint64_t index);
hp_verdict verify_text(const hp_puzzle *puzzle, const char *moves);
// With one thread. The moves are checked once more, and freed.
hp_result solve_nodes(const hp_puzzle *puzzle, uint64_t nodes);

// `variant` may be NULL.
hp_puzzle *reduce_text(const char *from, const char *to, const char *variant, const char *source);
// It must hold up to this size.
hp_check_report assert_holds(const char *from, const char *to, const char *variant, int up_to);

// The text must be refused as bad input, at this line, with these words.
void assert_refused(const char *text, size_t line, const char *words);

// Start one as {{count_move}, 0}.
typedef struct {
    MoveVisitor visitor;
    size_t count;
} MoveCount;
bool count_move(MoveVisitor *visitor, Move move);

// These walk the referee's whole tree, with no table and no bound.
Value brute_force_value(const Puzzle *puzzle);
uint64_t count_lines(const Puzzle *puzzle, int depth);
// The solver must end within `nodes`, with the verdict of brute force.
void assert_solves_exactly(const hp_puzzle *puzzle, uint64_t nodes);

#endif
