// Reads match-three's keys and checks its board.
#include <inttypes.h>

#include "games/match3/rules.h"

static bool check_rest(const Grid *grid, Symbol wall, hp_error *error) {
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Symbol gem = *grid_at(grid, x, y);
            if (gem == SYMBOL_EMPTY || gem == wall)
                continue;
            if (y > 0 && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d floats; expected a gem or a wall under it", x,
                                  y);
            if ((x + 2 < grid->width && gem == *grid_at(grid, x + 1, y) &&
                 gem == *grid_at(grid, x + 2, y)) ||
                (y >= 2 && gem == *grid_at(grid, x, y - 1) && gem == *grid_at(grid, x, y - 2)))
                return fail_input(error, grid_line(grid, y),
                                  "the gem at %d,%d starts a run of three; expected a board "
                                  "without a match",
                                  x, y);
        }
    }
    return true;
}

static bool read_target(const Key *key, Span rest, Match3Setup *setup, hp_error *error) {
    const Grid *grid = setup->base.grid;
    int64_t x = 0;
    int64_t y = 0;
    if (!span_to_number(span_trim(span_take_until(&rest, ',')), 0, grid->width - 1, &x) ||
        !span_to_number(span_trim(rest), 0, grid->height - 1, &y))
        return fail_key(error, key, "a cell of the board, like 'pop 3,0'");
    setup->goal = MATCH3_POP;
    setup->target = (Cell){(int32_t)x, (int32_t)y};
    const Symbol gem = *grid_at(grid, setup->target.x, setup->target.y);
    return (gem != SYMBOL_EMPTY && gem != setup->wall) ||
           fail_input(error, key->line, "the goal's cell %d,%d holds no gem", setup->target.x,
                      setup->target.y);
}

static bool read_goal(const Key *key, Match3Setup *setup, hp_error *error) {
    setup->base.thresholds = (Thresholds){-(Value)setup->move_limit, -(Value)setup->move_limit};
    if (!key)
        return true;
    Span rest = span_of(key->value);
    const Span word = span_take_word(&rest);
    rest = span_trim(rest);
    Thresholds *thresholds = &setup->base.thresholds;
    if (span_is(word, "pop"))
        return read_target(key, rest, setup, error);
    if (span_is(word, "score") || span_is(word, "pops") || span_is(word, "turns")) {
        setup->goal = span_is(word, "turns") ? MATCH3_TURNS : MATCH3_SCORE;
        const bool read = span_to_number(rest, 0, INT64_MAX - 1, &thresholds->win_at);
        thresholds->stop_at = thresholds->win_at;
        return read || fail_choice(error, key, MATCH3_GOALS);
    }
    if (span_is(word, "best-score")) {
        setup->goal = MATCH3_BEST_SCORE;
        *thresholds = (Thresholds){ANY_VALUE, TOP_VALUE};
    } else if (span_is(word, "fewest-moves")) {
        setup->goal = MATCH3_FEWEST_MOVES;
        thresholds->stop_at = TOP_VALUE;
    } else if (!span_is(word, "clear")) {
        return fail_choice(error, key, MATCH3_GOALS);
    }
    return rest.length == 0 || fail_choice(error, key, MATCH3_GOALS);
}

Setup *match3_read(const Keys *keys, Grid *grid, hp_error *error) {
    Match3Setup *setup =
        memory_alloc(grid->memory, 1, sizeof *setup + refill_room(keys) * sizeof(Symbol));
    if (!setup) {
        fail_memory(error, grid->memory);
        return NULL;
    }
    *setup = (Match3Setup){.base = {.grid = grid, .has_score = true},
                           .goal = MATCH3_CLEAR,
                           .target = NO_TARGET,
                           .wall = symbols_find(&grid->symbols, span_of("#"))};
    if (!grid_check_colours(grid, setup->wall, error) || !check_rest(grid, setup->wall, error) ||
        !read_move_limit(keys, &setup->move_limit, error) ||
        !refill_read(keys, grid, (Symbol *)(setup + 1), &setup->refill, error) ||
        !read_goal(keys_find(keys, "goal"), setup, error)) {
        memory_free(setup);
        return NULL;
    }
    match3_set_sizes(setup);
    return &setup->base;
}

bool match3_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error) {
    const Match3Setup *setup = match3_setup(base);
    const Match3Counters *counters = &((const Match3Position *)bytes)->counters;
    bool set = true;
    if (setup->goal == MATCH3_POP)
        set = keys_printf(keys, error, "goal", "pop %d,%d", counters->target.x, counters->target.y);
    else if (setup->goal == MATCH3_SCORE || setup->goal == MATCH3_TURNS)
        set = keys_printf(keys, error, "goal", "%s %" PRId64,
                          setup->goal == MATCH3_TURNS ? "turns" : "score",
                          base->thresholds.win_at - match3_value(setup, counters));
    return set && refill_resume(&setup->refill, counters->drawn, &base->grid->symbols, keys, error);
}
