#include "games/dots/blocks/schedule.h"

#include <stdlib.h>
#include <string.h>

// A move, and when it is made: a path follows the wipe before it in its script at once.
typedef struct {
    int64_t time;
    Symbol wipe;
    bool is_path;
    size_t deed;
} Turn;

static int compare_turns(const void *first, const void *second) {
    const Turn *a = first;
    const Turn *b = second;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    if (a->wipe != b->wipe)
        return a->wipe - b->wipe;
    if (a->is_path != b->is_path)
        return a->is_path - b->is_path;
    return a->deed < b->deed ? -1 : 1;
}

static const Script *script_of(const Blocks *blocks, const Block *block, const bool *chosen) {
    static const Script NOTHING = {0};
    for (size_t s = block->first_script; s < block->first_script + block->script_count; s++)
        if (chosen[s])
            return &blocks->scripts[s];
    return &NOTHING;
}

static bool play_wide_blocks(const Blocks *blocks, const bool *chosen, const int64_t *times,
                             Turn *turns, MoveList *line) {
    size_t count = 0;
    for (size_t b = 0; b < blocks->block_count; b++) {
        const Script *script = script_of(blocks, &blocks->blocks[b], chosen);
        Symbol wipe = SYMBOL_EMPTY;
        for (size_t i = 0; blocks->blocks[b].width > 1 && i < script->deed_count; i++) {
            const Deed *deed = &blocks->deeds[script->first_deed + i];
            wipe = deed->kind == DEED_PATH ? wipe : deed->colour;
            if (deed->kind != DEED_WIPED)
                turns[count++] =
                    (Turn){times[wipe], wipe, deed->kind == DEED_PATH, script->first_deed + i};
        }
    }
    qsort(turns, count, sizeof *turns, compare_turns);
    for (size_t i = 0; i < count; i++) {
        // If several blocks can make a square, the first does.
        const bool needed = turns[i].is_path || i == 0 || turns[i - 1].wipe != turns[i].wipe;
        if (needed &&
            !moves_add(line, moves_get(&blocks->moves, blocks->deeds[turns[i].deed].move)))
            return false;
    }
    return true;
}

static bool play_lone_column(const Blocks *blocks, const Block *block, const Script *script,
                             const Grid *grid, const int64_t *times, Symbol *column,
                             MoveList *line) {
    size_t height = 0;
    for (int32_t y = 0; y < grid->height; y++)
        if (times[*grid_at(grid, block->left, y)] == NEVER_WIPED)
            column[height++] = *grid_at(grid, block->left, y);
    for (size_t i = 0; i < script->deed_count; i++) {
        const Deed *deed = &blocks->deeds[script->first_deed + i];
        if (deed->kind != DEED_PATH || times[deed->colour] != NEVER_WIPED)
            continue;
        size_t low = 0;
        for (int32_t passed = 0; column[low] != deed->colour || passed < deed->rank; low++)
            passed += column[low] == deed->colour;
        const size_t length = moves_get(&blocks->moves, deed->move).count;
        for (size_t y = low; y < low + length; y++)
            if (!moves_add_cell(line, (Cell){block->left, (int32_t)y}))
                return false;
        if (!moves_end_move(line, 0))
            return false;
        height -= length;
        memmove(column + low, column + low + length, (height - low) * sizeof *column);
    }
    return true;
}

bool schedule_scripts(const Blocks *blocks, const Grid *grid, const bool *chosen,
                      const int64_t *times, MoveList *line) {
    Turn *turns = memory_alloc(line->memory, blocks->deed_count, sizeof *turns);
    Symbol *column = memory_alloc(line->memory, (size_t)grid->height, sizeof *column);
    bool spelt = turns && column && play_wide_blocks(blocks, chosen, times, turns, line);
    for (size_t b = 0; spelt && b < blocks->block_count; b++) {
        const Block *block = &blocks->blocks[b];
        if (block->width == 1)
            spelt = play_lone_column(blocks, block, script_of(blocks, block, chosen), grid, times,
                                     column, line);
    }
    memory_free(turns);
    memory_free(column);
    return spelt;
}
