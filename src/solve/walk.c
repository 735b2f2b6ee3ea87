#include "solve/walk.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"

static size_t position_offset(void) {
    return round_up(sizeof(WalkFrame), sizeof(int64_t));
}

static size_t note_offset(const Walk *walk) {
    return position_offset() + round_up(walk->setup->position_size, sizeof(int64_t));
}

static size_t level_size(const Walk *walk) {
    return note_offset(walk) + round_up(walk->note_size, sizeof(int64_t));
}

static char *level_at(const Walk *walk, size_t depth) {
    assert(depth <= walk->depth);
    return walk->levels + depth * level_size(walk);
}

static WalkFrame *frame_at(const Walk *walk, size_t depth) {
    return (WalkFrame *)(void *)level_at(walk, depth);
}

const void *walk_position(const Walk *walk, size_t depth) {
    return level_at(walk, depth) + position_offset();
}

void *walk_note(const Walk *walk, size_t depth) {
    return level_at(walk, depth) + note_offset(walk);
}

// ---- Listing the moves

static Hash128 add_cell(Hash128 key, Cell cell) {
    const Hash128 hash = hash_bytes(&cell, sizeof cell);
    return (Hash128){key.low + hash.low, key.high + hash.high};
}

// Two moves that take the same cells count as one, in whatever order they name them, and so get the
// same key.
static Hash128 move_key(const Setup *setup, const void *position, Move move) {
    const Solver *solver = &setup->game->solver;
    Hash128 key = {(uint64_t)move.tag, 0};
    if (!solver->takes_whole_colour || !solver->takes_whole_colour(setup, move)) {
        for (size_t i = 0; i < move.count; i++)
            key = add_cell(key, move.cells[i]);
        return key;
    }
    const Symbol colour = setup->rules->tile_at(setup, position, move.cells[0]).symbol;
    for (Cell cell = {0, 0}; cell.y < setup->grid->height; cell.y++)
        for (cell.x = 0; cell.x < setup->grid->width; cell.x++)
            if (setup->rules->tile_at(setup, position, cell).symbol == colour)
                key = add_cell(key, cell);
    return key;
}

// Pushes a move of the top frame, unless the frame has one with the same key.
static bool add_move(MoveVisitor *visitor, Move move) {
    Walk *walk = (Walk *)visitor;
    const Hash128 key = move_key(walk->setup, walk_position(walk, walk->depth - 1), move);
    if (!meter_spend(walk->meter, 1))
        return false;
    for (size_t i = frame_at(walk, walk->depth - 1)->first_move; i < walk->moves.count; i++)
        if (hash_equal(walk->move_keys[i], key))
            return true;
    if (!memory_reserve(walk->moves.memory, &walk->move_keys, &walk->key_capacity,
                        walk->moves.count + 1, sizeof key))
        return false;
    walk->move_keys[walk->moves.count] = key;
    return moves_add(&walk->moves, move);
}

// ---- Walking

static bool reserve_levels(Walk *walk, size_t count) {
    return memory_reserve(walk->moves.memory, &walk->levels, &walk->level_capacity, count,
                          level_size(walk));
}

bool walk_open(Walk *walk) {
    walk->visitor.visit = add_move;
    walk->moves.memory = walk->meter->run->memory;
    walk->scratch = memory_alloc(walk->moves.memory, 1, walk->setup->scratch_size);
    if (!walk->scratch || !reserve_levels(walk, 1))
        return false;
    walk_restart(walk);
    return true;
}

void walk_restart(Walk *walk) {
    walk->depth = 0;
    moves_truncate(&walk->moves, 0);
    walk->setup->rules->start(walk->setup, level_at(walk, 0) + position_offset(), walk->scratch);
}

void walk_close(Walk *walk) {
    moves_free(&walk->moves);
    memory_free(walk->scratch);
    memory_free(walk->move_keys);
    memory_free(walk->levels);
}

Hash128 walk_hash(const Walk *walk) {
    return hash_bytes(walk_position(walk, walk->depth), walk->setup->position_size);
}

Move walk_move(const Walk *walk, size_t depth) {
    const WalkFrame *frame = frame_at(walk, depth);
    assert(depth < walk->depth && frame->tried > 0);
    return moves_get(&walk->moves,
                     frame->first_move + (frame->start + frame->tried - 1) % frame->move_count);
}

bool walk_copy_line(const Walk *walk, MoveList *line) {
    moves_truncate(line, 0);
    for (size_t depth = 0; depth < walk->depth; depth++)
        if (!moves_add(line, walk_move(walk, depth)))
            return false;
    return true;
}

bool walk_enter(Walk *walk) {
    if (!reserve_levels(walk, walk->depth + 2))
        return false;
    WalkFrame *frame = frame_at(walk, walk->depth++);
    *frame = (WalkFrame){.first_move = walk->moves.count};
    const bool is_listed = position_visit_moves(walk->setup, walk_position(walk, walk->depth - 1),
                                                walk->scratch, &walk->visitor);
    frame->move_count = walk->moves.count - frame->first_move;
    if (walk->random && frame->move_count > 0)
        frame->start = random_below(walk->random, (uint32_t)frame->move_count);
    return is_listed;
}

WalkStep walk_step(Walk *walk) {
    assert(walk->depth > 0);
    const size_t top = walk->depth - 1;
    WalkFrame *frame = frame_at(walk, top);
    if (!meter_spend(walk->meter, 0))
        return WALK_STOPPED;
    if (frame->tried == frame->move_count) {
        moves_truncate(&walk->moves, frame->first_move);
        walk->depth--;
        return WALK_LEFT;
    }
    frame->tried++;
    void *next = memcpy(level_at(walk, walk->depth) + position_offset(), walk_position(walk, top),
                        walk->setup->position_size);
    const ApplyResult result = position_apply_within(
        walk->setup, next, walk->scratch, walk_move(walk, top), walk->sink, NULL, walk->meter);
    assert(result != APPLY_ILLEGAL);
    return result == APPLY_DONE ? WALK_REACHED : WALK_STOPPED;
}
