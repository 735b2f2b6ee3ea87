// What the opaque handles of hardplay.h hold.
#ifndef HP_API_HANDLES_H
#define HP_API_HANDLES_H

#include "hardplay/examples.h"
#include "hardplay/files.h"
#include "hardplay/forms.h"
#include "puzzle/puzzle.h"
#include "reductions/explain/comparison.h"
#include "search/budget.h"

struct hp_puzzle {
    Memory memory; // It counts the bytes that the puzzle holds.
    Puzzle puzzle;
    char fallback_name[HP_NAME_SIZE]; // The name to use if the puzzle has no key `name`.
};

struct hp_moves {
    const Rules
        *rules; // The rules of their game. Moves may outlive the puzzle that they were read for.
    MoveList list;
};

typedef struct {
    hp_comparison shown; // It comes first, so that its address is that of the handle.
    Comparison comparison;
    hp_compared_board boards[2];
    hp_moves moves[2]; // They borrow the comparison's lists.
} ComparisonHandle;

typedef struct {
    hp_solutions_result shown; // It comes first, so that its address is that of the handle.
    const hp_puzzle *puzzle;
    BudgetedRun budgeted; // The list is kept in its memory.
    SolutionList *list;

    // ---- What hp_solution_at has returned last
    hp_solution shown_solution;
    Solution solution;
    hp_moves moves; // It borrows the solution's list.
    Text rows;
} SolutionsHandle;

// Returns a zeroed result, or NULL with an error.
static inline void *new_result(size_t size, hp_error *error) {
    void *result = memory_alloc(NULL, 1, size);
    if (!result)
        fail_memory(error, NULL);
    return result;
}

// Tells the caller of an hp_*_next that the last result has been given.
static inline void *no_more_results(hp_error *error) {
    if (error)
        *error = (hp_error){0};
    return NULL;
}

// These return NULL, with an error, if memory ran out. `memory_bytes` is 0 for no limit.
hp_puzzle *puzzle_handle_new(size_t memory_bytes, hp_error *error);
hp_moves *moves_handle_new(const Game *game, hp_error *error);

// Returns the handle if `good`. Otherwise it frees the handle and returns NULL.
hp_puzzle *puzzle_handle_keep_if(hp_puzzle *handle, bool good);

// Refuses moves that were read for another game.
bool check_moves_belong(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

static inline Lines lines_at(hp_cursor cursor) {
    return (Lines){{cursor.text, cursor.length}, cursor.line};
}

static inline hp_cursor cursor_at(Lines lines) {
    return (hp_cursor){lines.rest.start, lines.rest.length, lines.number};
}

#endif
