#include "games/dots/blocks/schedule.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A path or a square of a chosen script, and when it is played. A path is played right after the
// wipe that precedes it in its script.
typedef struct {
    int64_t time; // The time of that wipe. A path before any wipe has DOTS_NEVER_WIPED, the lowest.
    Symbol wiped; // The colour of that wipe, or SYMBOL_EMPTY. A square has its own colour here.
    bool is_path;
    size_t step; // Its index in DotsBlocks.steps.
} TimedMove;

// Orders the moves by their wipes. The squares of a wipe come before the paths that wait for it.
static int compare_timed_moves(const void *first, const void *second) {
    const TimedMove *a = first;
    const TimedMove *b = second;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    if (a->wiped != b->wiped)
        return a->wiped - b->wiped;
    if (a->is_path != b->is_path)
        return a->is_path - b->is_path;
    return a->step < b->step ? -1 : 1;
}

// Returns the block's chosen script, or one with no steps if none is chosen.
static const BlockScript *chosen_script(const DotsBlocks *blocks, const DotsBlock *block,
                                        const bool *is_chosen) {
    static const BlockScript EMPTY_SCRIPT = {0};
    for (size_t s = block->first_script; s < block->first_script + block->script_count; s++)
        if (is_chosen[s])
            return &blocks->scripts[s];
    return &EMPTY_SCRIPT;
}

// Adds the moves of all blocks of several columns. `timed` is working space, with an entry for each
// step. Returns false if memory ran out.
static bool play_wide_blocks(const DotsBlocks *blocks, const bool *is_chosen,
                             const int64_t *wipe_times, TimedMove *timed, MoveList *line) {
    size_t count = 0;
    for (size_t b = 0; b < blocks->block_count; b++) {
        if (blocks->blocks[b].width == 1)
            continue;
        const BlockScript *script = chosen_script(blocks, &blocks->blocks[b], is_chosen);
        Symbol wiped = SYMBOL_EMPTY;
        for (size_t i = script->first_step; i < script->first_step + script->step_count; i++) {
            const ScriptStep *step = &blocks->steps[i];
            if (step->kind != SCRIPT_STEP_PATH) {
                assert(wipe_times[step->colour] > wipe_times[wiped]);
                wiped = step->colour;
            }
            if (step->kind != SCRIPT_STEP_OUTSIDE_WIPE)
                timed[count++] = (TimedMove){.time = wipe_times[wiped],
                                             .wiped = wiped,
                                             .is_path = step->kind == SCRIPT_STEP_PATH,
                                             .step = i};
        }
    }
    qsort(timed, count, sizeof *timed, compare_timed_moves);
    for (size_t i = 0; i < count; i++) {
        // If several blocks have a square of one colour, only the first plays it.
        if (!timed[i].is_path && i > 0 && timed[i - 1].wiped == timed[i].wiped)
            continue;
        if (!moves_add(line, moves_get(&blocks->moves, blocks->steps[timed[i].step].move)))
            return false;
    }
    return true;
}

// Adds the paths of a block of one column, once all wipes are done. The script may have foreseen
// only some of those. So each path is found anew in `column`, a copy of the dots that are left.
// Returns false if memory ran out.
static bool play_single_column(const DotsBlocks *blocks, int32_t x, const BlockScript *script,
                               const Grid *grid, const int64_t *wipe_times, Symbol *column,
                               MoveList *line) {
    size_t height = 0;
    for (int32_t y = 0; y < grid->height; y++)
        if (wipe_times[*grid_at(grid, x, y)] == DOTS_NEVER_WIPED)
            column[height++] = *grid_at(grid, x, y);
    for (size_t i = 0; i < script->step_count; i++) {
        const ScriptStep *step = &blocks->steps[script->first_step + i];
        if (step->kind != SCRIPT_STEP_PATH || wipe_times[step->colour] != DOTS_NEVER_WIPED)
            continue;
        size_t low = 0;
        for (int32_t below = 0; column[low] != step->colour || below < step->dots_below; low++)
            below += column[low] == step->colour;
        const size_t length = moves_get(&blocks->moves, step->move).count;
        for (size_t y = low; y < low + length; y++) {
            assert(y < height && column[y] == step->colour);
            if (!moves_add_cell(line, (Cell){x, (int32_t)y}))
                return false;
        }
        if (!moves_end_move(line, 0))
            return false;
        height -= length;
        memmove(column + low, column + low + length, (height - low) * sizeof *column);
    }
    return true;
}

bool dots_schedule_scripts(const DotsBlocks *blocks, const Grid *grid, const bool *is_chosen,
                           const int64_t *wipe_times, MoveList *line) {
    assert(wipe_times[SYMBOL_EMPTY] == DOTS_NEVER_WIPED);
    TimedMove *timed = memory_alloc(line->memory, blocks->step_count, sizeof *timed);
    Symbol *column = memory_alloc(line->memory, (size_t)grid->height, sizeof *column);
    bool ok = timed && column && play_wide_blocks(blocks, is_chosen, wipe_times, timed, line);
    for (size_t b = 0; ok && b < blocks->block_count; b++) {
        const DotsBlock *block = &blocks->blocks[b];
        if (block->width == 1)
            ok = play_single_column(blocks, block->left, chosen_script(blocks, block, is_chosen),
                                    grid, wipe_times, column, line);
    }
    memory_free(timed);
    memory_free(column);
    return ok;
}
