// Reads SameGame's keys and checks its board.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/samegame/rules.h"

static bool read_goal(const Key *key, SameGameOptions *options, hp_error *error) {
    Span rest = span_of(key->value);
    const Span word = span_take_word(&rest);
    rest = span_trim(rest);
    if (span_is(word, "score") &&
        span_to_number(rest, -INT64_MAX + 1, INT64_MAX - 1, &options->target))
        options->goal = GOAL_SCORE;
    else if (span_is(word, "clear") && rest.length == 0)
        options->goal = GOAL_CLEAR;
    else if (span_is(word, "fewest-moves") && rest.length == 0)
        options->goal = GOAL_FEWEST_MOVES;
    else if (!span_is(word, "best-score") || rest.length > 0)
        return fail_choice(error, key, "best-score, clear, fewest-moves, score N");
    return true;
}

bool samegame_read_options(const Keys *keys, SameGameOptions *options, hp_error *error) {
    *options = (SameGameOptions){.goal = GOAL_BEST_SCORE, .scoring = STANDARD_SCORING};
    const Key *goal = keys_find(keys, "goal");
    const Key *scoring = keys_find(keys, "scoring");
    if (scoring && !scoring_parse(span_of(scoring->value), &options->scoring))
        return fail_choice(error, scoring, SCORING_NAMES " (C from 1 to 62)");
    int64_t min_group = 2;
    int collapse = 0;
    if ((goal && !read_goal(goal, options, error)) ||
        !read_move_limit(keys, &options->move_limit, error) ||
        !keys_read_number(keys, "min-group", 1, 2, &min_group, error) ||
        !keys_read_choice(keys, "collapse", "yes, no", &collapse, error))
        return false;
    options->min_group = (int32_t)min_group;
    options->collapse = collapse == 0;
    return true;
}

static bool check_board(const Grid *grid, bool collapse, hp_error *error) {
    for (int32_t y = grid->height - 1; y > 0; y--)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, y) != SYMBOL_EMPTY && *grid_at(grid, x, y - 1) == SYMBOL_EMPTY)
                return fail_input(error, grid_line(grid, y),
                                  "the tile at %d,%d floats; expected a tile under it", x, y);
    for (int32_t x = 1; collapse && x < grid->width; x++)
        if (*grid_at(grid, x, 0) != SYMBOL_EMPTY && *grid_at(grid, x - 1, 0) == SYMBOL_EMPTY)
            return fail_input(error, grid_line(grid, 0),
                              "column %d is empty, with tiles to its right; expected the columns "
                              "closed up to the left, or 'collapse: no'",
                              x - 1);
    return true;
}

static Thresholds thresholds_of(const SameGameOptions *options) {
    if (options->goal == GOAL_SCORE)
        return (Thresholds){options->target, options->target};
    const Value least = plays_for_score(options) ? ANY_VALUE : -(Value)options->move_limit;
    return (Thresholds){least, options->goal == GOAL_CLEAR ? least : TOP_VALUE};
}

static bool count_colours(SameGameSetup *setup, const Keys *keys, hp_error *error) {
    const Grid *grid = setup->base.grid;
    int32_t *counts = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *counts);
    if (!counts)
        return fail_memory(error, grid->memory);
    for (size_t i = 0; i < grid_area(grid); i++)
        counts[grid->cells[i]]++;
    setup->colours = grid->symbols.count - 1;
    for (Symbol colour = 1; colour <= setup->colours; colour++)
        setup->most_of_a_colour = max_i32(setup->most_of_a_colour, counts[colour]);
    const bool fits = scoring_fits(&setup->options.scoring, counts + 1, setup->colours);
    memory_free(counts);
    return fits || fail_key(error, keys_find(keys, "scoring"),
                            "a lower power, since scores on this board could overflow 64 bits");
}

Setup *samegame_read(const Keys *keys, Grid *grid, hp_error *error) {
    SameGameSetup draft = {.base = {.grid = grid, .has_score = true}};
    if (!samegame_read_options(keys, &draft.options, error) ||
        !grid_check_colours(grid, SYMBOL_NONE, error) ||
        !check_board(grid, draft.options.collapse, error) || !count_colours(&draft, keys, error))
        return NULL;
    draft.base.thresholds = thresholds_of(&draft.options);
    samegame_set_sizes(&draft);
    SameGameSetup *setup = memory_alloc(grid->memory, 1, sizeof *setup);
    if (!setup) {
        fail_memory(error, grid->memory);
        return NULL;
    }
    *setup = draft;
    return &setup->base;
}

bool samegame_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error) {
    const SameGameOptions *options = &samegame_setup(base)->options;
    const SameGamePosition *position = bytes;
    const int64_t lowest = -INT64_MAX + 1;
    return options->goal != GOAL_SCORE ||
           keys_printf(keys, error, "goal", "score %" PRId64,
                       max_i64(options->target, lowest + position->points) - position->points);
}
