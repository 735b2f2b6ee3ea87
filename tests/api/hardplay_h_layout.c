// Pins the layouts and values of hardplay.h that compiled programs depend on. The compiler checks
// them when it builds hardplay_h_test.
#include "hardplay.h"

#define PIN(condition) _Static_assert(condition, "compiled programs need " #condition)
#define PIN_FIELD(type, field, offset, size)                                                       \
    PIN(offsetof(type, field) == (offset) && sizeof(__typeof__(((type *)0)->field)) == (size))

#if UINTPTR_MAX == UINT64_MAX
PIN(sizeof(hp_error) == 416);
PIN_FIELD(hp_error, code, 0, 4);
PIN_FIELD(hp_error, line, 8, 8);
PIN_FIELD(hp_error, message, 16, 400);

PIN(sizeof(hp_setting) == 16);
PIN_FIELD(hp_setting, key, 0, 8);
PIN_FIELD(hp_setting, value, 8, 8);

PIN(sizeof(hp_verdict) == 424);
PIN_FIELD(hp_verdict, valid, 0, 1);
PIN_FIELD(hp_verdict, goal_met, 1, 1);
PIN_FIELD(hp_verdict, finished, 2, 1);
PIN_FIELD(hp_verdict, has_score, 3, 1);
PIN_FIELD(hp_verdict, score, 8, 8);
PIN_FIELD(hp_verdict, move, 16, 8);
PIN_FIELD(hp_verdict, reason, 24, 400);

PIN(sizeof(hp_result) == 40);
PIN_FIELD(hp_result, status, 0, 4);
PIN_FIELD(hp_result, has_score, 4, 1);
PIN_FIELD(hp_result, score, 8, 8);
PIN_FIELD(hp_result, moves, 16, 8);
PIN_FIELD(hp_result, seconds, 24, 8);
PIN_FIELD(hp_result, nodes, 32, 8);

PIN(sizeof(hp_budget) == 72);
PIN_FIELD(hp_budget, seconds, 0, 8);
PIN_FIELD(hp_budget, nodes, 8, 8);
PIN_FIELD(hp_budget, memory_bytes, 16, 8);
PIN_FIELD(hp_budget, threads, 24, 4);
PIN_FIELD(hp_budget, seed, 32, 8);
PIN_FIELD(hp_budget, isa, 40, 4);
PIN_FIELD(hp_budget, start, 48, 8);
PIN_FIELD(hp_budget, should_stop, 56, 8);
PIN_FIELD(hp_budget, context, 64, 8);
#endif

PIN(HP_OK == 0 && HP_BAD_INPUT == 1 && HP_OVER_BUDGET == 2 && HP_NO_MEMORY == 3 &&
    HP_INTERNAL == 4);
PIN(HP_UNKNOWN == 0 && HP_SOLVED == 1 && HP_BEST_FOUND == 2 && HP_OPTIMAL == 3 &&
    HP_UNSOLVABLE == 4);
PIN(HP_ISA_BEST == 0 && HP_ISA_PORTABLE == 1 && HP_ISA_AVX2 == 2 && HP_ISA_AVX512 == 3);
PIN(HP_EMPTY == 0 && HP_WALL + 1 == 0 && HP_MESSAGE_SIZE == 400);
