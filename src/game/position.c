#include "game/position.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

// ---- The move limit

bool position_visit_moves(const Setup *setup, const void *position, void *scratch,
                          MoveVisitor *visitor) {
    assert(position_moves_left(setup, position) >= 0);
    return position_moves_left(setup, position) == 0 ||
           setup->rules->visit_moves(setup, position, scratch, visitor);
}

// Plays the move, or its first step if the game has a Rules.play_next_step.
static bool begin_move(const Setup *setup, void *position, void *scratch, Move move,
                       EventSink *sink, char *reason) {
    assert(move.count > 0);
    const int32_t moves_left = position_moves_left(setup, position);
    if (moves_left == 0)
        return reject(reason, "the move limit is %d", setup->move_limit);
    const bool is_legal = setup->rules->apply(setup, position, scratch, move, sink, reason);
    assert((moves_left == NO_MOVE_LIMIT ||
            position_moves_left(setup, position) == moves_left - is_legal) &&
           "Facts.moves counts exactly the legal moves");
    assert((is_legal || !reason || reason[0]) && "an illegal move gets a reason");
    return is_legal;
}

ApplyResult position_apply_within(const Setup *setup, void *position, void *scratch, Move move,
                                  EventSink *sink, char *reason, Meter *meter) {
    const Rules *rules = setup->rules;
    const size_t bytes_per_step = setup->position_size + setup->scratch_size;
    if (!meter_work(meter, bytes_per_step))
        return APPLY_NOT_BEGUN;
    if (!begin_move(setup, position, scratch, move, sink, reason))
        return APPLY_ILLEGAL;
    while (rules->play_next_step && rules->play_next_step(setup, position, scratch, sink))
        if (!meter_work(meter, bytes_per_step))
            return APPLY_CUT_SHORT;
    return APPLY_DONE;
}

bool position_apply(const Setup *setup, void *position, void *scratch, Move move, EventSink *sink,
                    char *reason) {
    return position_apply_within(setup, position, scratch, move, sink, reason, NULL) == APPLY_DONE;
}

// ---- The goal

static bool is_cleared(const Setup *setup, const void *position, const Facts *facts, char *reason) {
    if (setup->rules->is_won)
        return setup->rules->is_won(setup, position, reason);
    assert(facts->tiles_left >= 0);
    return facts->tiles_left == 0 ||
           reject(reason, "%" PRId64 " %s%s left", facts->tiles_left, rules_tile_name(setup->rules),
                  facts->tiles_left == 1 ? " is" : "s are");
}

static bool is_collected(const Setup *setup, const Facts *facts, char *reason) {
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Quota quota = setup->goal.quotas[i];
        assert(facts->to_collect[i] >= 0 && facts->to_collect[i] <= quota.count);
        if (facts->to_collect[i] > 0 && quota.feature != HP_FEATURE_NONE)
            return reject(reason, "only %d of %d %s are collected",
                          quota.count - facts->to_collect[i], quota.count,
                          FEATURES[quota.feature].units);
        if (facts->to_collect[i] > 0)
            return reject(reason, "only %d of %d %ss of the colour %s are collected",
                          quota.count - facts->to_collect[i], quota.count,
                          rules_tile_name(setup->rules),
                          symbols_name(&setup->grid->symbols, quota.colour));
    }
    return true;
}

static bool is_popped(const Setup *setup, const Facts *facts, char *reason) {
    return cell_equal(facts->to_pop, NO_CELL) ||
           reject(reason, "the %s from %d,%d has not popped; it is at %d,%d",
                  rules_tile_name(setup->rules), setup->goal.cell.x, setup->goal.cell.y,
                  facts->to_pop.x, facts->to_pop.y);
}

Outcome position_outcome(const Setup *setup, const void *position, char *reason) {
    const Rules *rules = setup->rules;
    const Goal *goal = &setup->goal;
    if (goal->kind == GOAL_WIN)
        return (Outcome){rules->is_won(setup, position, reason) ? 0 : NO_VALUE, 0};
    const Facts facts = rules->facts(setup, position);
    const int64_t score =
        facts.points + (rules->end_points ? rules->end_points(setup, position) : 0);
    if (goal_counts_score(goal->kind)) {
        if (score < setup->thresholds.win_at)
            reject(reason, "the score is %" PRId64 ", and the goal is %" PRId64, score,
                   goal->target);
        return (Outcome){score, score};
    }
    if (goal->kind == GOAL_TURNS) {
        if (facts.moves < goal->target)
            reject(reason, "only %d of %" PRId64 " turns are played", facts.moves, goal->target);
        return (Outcome){facts.moves, score};
    }
    assert(goal_minimises_moves(goal->kind));
    const bool is_met = goal->kind == GOAL_COLLECT ? is_collected(setup, &facts, reason)
                        : goal->kind == GOAL_POP   ? is_popped(setup, &facts, reason)
                                                   : is_cleared(setup, position, &facts, reason);
    return (Outcome){is_met ? -(Value)facts.moves : NO_VALUE, score};
}

void position_describe_goal(const Setup *setup, const void *position, Text *text) {
    const Goal *goal = &setup->goal;
    if (goal->kind == GOAL_WIN)
        return;
    const Facts facts = setup->rules->facts(setup, position);
    if (goal_clears_board(goal->kind) && !setup->rules->is_won)
        text_printf(text, "%ss left: %" PRId64, rules_tile_name(setup->rules), facts.tiles_left);
    if (goal->kind == GOAL_POP && !cell_equal(facts.to_pop, NO_CELL))
        text_printf(text, "the %s to pop is at %d,%d", rules_tile_name(setup->rules),
                    facts.to_pop.x, facts.to_pop.y);
    assert(goal->quota_count == 0 || facts.to_collect);
    const char *separator = "to collect: ";
    for (int32_t i = 0; i < goal->quota_count; i++) {
        if (facts.to_collect[i] == 0)
            continue;
        text_printf(text, "%s%d of %s", separator, facts.to_collect[i],
                    quota_name(goal->quotas[i], &setup->grid->symbols));
        separator = ", ";
    }
}

// ---- The cells

void position_read_cells(const Setup *setup, const void *position, int32_t *cells) {
    for (int32_t y = setup->grid->height - 1; y >= 0; y--)
        for (int32_t x = 0; x < setup->grid->width; x++)
            *cells++ = tile_code(setup->rules->tile_at(setup, position, (Cell){x, y}));
}

// ---- The refill

void position_reseed(const Setup *setup, void *position, uint64_t seed) {
    if (setup->refill.endless)
        *setup->rules->refill_stream(position) = refill_fresh_stream(&setup->refill, seed);
}

// ---- A position as a new puzzle

bool resume_from_tiles(const Setup *setup, const void *position, Keys *keys, hp_error *error) {
    (void)setup, (void)position, (void)keys, (void)error;
    return true;
}

// Returns the symbol that stands for the tile in a file, or SYMBOL_NONE if memory ran out.
static Symbol symbol_for_tile(Tile tile, Symbols *symbols) {
    if (tile.number == 0)
        return tile.symbol;
    char digits[16];
    snprintf(digits, sizeof digits, "%d", tile.number);
    return symbols_intern(symbols, span_of(digits));
}

static bool write_board(const Setup *setup, const void *position, Grid *grid, hp_error *error) {
    const Symbols *symbols = &setup->grid->symbols;
    if (!grid_resize(grid, setup->grid->width, setup->grid->height, error) ||
        (setup->is_level && !grid_add_features(grid, error)))
        return false;
    // Every symbol keeps its number, also one that has left the board and only a key names.
    for (Symbol symbol = 1; symbol < symbols->count; symbol++)
        if (symbols_intern(&grid->symbols, span_of(symbols_name(symbols, symbol))) == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    assert(grid->symbols.count == symbols->count);
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const Tile tile = setup->rules->tile_at(setup, position, cell);
            const Symbol symbol = symbol_for_tile(tile, &grid->symbols);
            if (symbol == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
            *grid_at(grid, cell.x, cell.y) = symbol;
            if (grid->features)
                grid->features[cell.y * grid->width + cell.x] = tile.features;
        }
    }
    return true;
}

static bool write_shared_keys(const Setup *setup, const void *position, Keys *keys,
                              hp_error *error) {
    const Symbols *symbols = &setup->grid->symbols;
    const Facts facts = position_facts(setup, position);
    const int32_t moves_left = position_moves_left(setup, position);
    return (moves_left == NO_MOVE_LIMIT || keys_printf(keys, error, "moves", "%d", moves_left)) &&
           goal_write_rest(&setup->goal, &facts, symbols, keys, error) &&
           (!setup->rules->refill_stream ||
            refill_write_rest(&setup->refill, *setup->rules->refill_stream((void *)position),
                              symbols, keys, error));
}

bool position_write_spec(const Setup *setup, const void *position, const Keys *keys,
                         PuzzleSpec *spec, hp_error *error) {
    assert(setup->rules->resume);
    assert(spec->keys.count == 0);
    for (size_t i = 0; i < keys->count; i++) {
        const Key *key = &keys->items[i];
        if (!keys_set(&spec->keys, span_of(key->name), span_of(key->value), 0, error))
            return false;
    }
    return write_board(setup, position, &spec->grid, error) &&
           write_shared_keys(setup, position, &spec->keys, error) &&
           setup->rules->resume(setup, position, &spec->keys, error);
}
