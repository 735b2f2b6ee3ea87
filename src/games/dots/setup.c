// Reads TwoDots' keys and checks its board.
#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"
#include "games/dots/rules.h"

static const char GOALS_EXPECTED[] =
    "best-score, or colours and counts like 'collect red 10, blue 4'";

static int compare_goals(const void *a, const void *b) {
    return ((const DotsGoal *)a)->colour - ((const DotsGoal *)b)->colour;
}

int32_t dots_goal_of(const DotsSetup *setup, Symbol colour) {
    const DotsGoal *goal = bsearch(&(DotsGoal){.colour = colour}, setup->goals,
                                   (size_t)setup->goal_count, sizeof *goal, compare_goals);
    return goal ? (int32_t)(goal - setup->goals) : -1;
}

static bool read_goal(const Key *key, Span words, Grid *grid, DotsGoal *goal, hp_error *error) {
    const Span name = span_take_word(&words);
    int64_t count = 0;
    if (!span_to_number(span_trim(words), 0, INT32_MAX, &count))
        return fail_key(error, key, GOALS_EXPECTED);
    if (!check_colour_name(name, key->line, error))
        return false;
    *goal = (DotsGoal){symbols_intern(&grid->symbols, name), (int32_t)count};
    return goal->colour != SYMBOL_NONE || fail_memory(error, grid->memory);
}

static bool read_goals(const Key *key, Grid *grid, DotsGoal *goals, DotsSetup *setup,
                       hp_error *error) {
    setup->goals = goals;
    if (!key || span_is(span_of(key->value), "best-score"))
        return true;
    Span rest = span_of(key->value);
    if (!span_is(span_take_word(&rest), "collect"))
        return fail_key(error, key, GOALS_EXPECTED);
    do {
        if (!read_goal(key, span_take_until(&rest, ','), grid, &goals[setup->goal_count++], error))
            return false;
    } while (rest.length > 0);
    qsort(goals, (size_t)setup->goal_count, sizeof *goals, compare_goals);
    for (int32_t i = 1; i < setup->goal_count; i++)
        if (goals[i].colour == goals[i - 1].colour)
            return fail_input(error, key->line,
                              "the goal names %s twice; expected each colour once",
                              quote(span_of(symbols_name(&grid->symbols, goals[i].colour))).text);
    return true;
}

Setup *dots_read(const Keys *keys, Grid *grid, hp_error *error) {
    const Key *goal = keys_find(keys, "goal");
    const size_t goal_room = goal ? strlen(goal->value) / 4 + 1 : 0;
    DotsSetup *setup = memory_alloc(grid->memory, 1,
                                    sizeof *setup + goal_room * sizeof(DotsGoal) +
                                        refill_room(keys) * sizeof(Symbol));
    if (!setup) {
        fail_memory(error, grid->memory);
        return NULL;
    }
    DotsGoal *goals = (DotsGoal *)(setup + 1);
    int squares = SQUARES_YES;
    if (!grid_check_colours(grid, SYMBOL_NONE, error) ||
        !read_move_limit(keys, &setup->move_limit, error) ||
        !keys_read_choice(keys, "squares", SQUARE_RULES, &squares, error) ||
        !refill_read(keys, grid, (Symbol *)(goals + goal_room), &setup->refill, error) ||
        !read_goals(goal, grid, goals, setup, error)) {
        memory_free(setup);
        return NULL;
    }
    setup->squares = (SquareRule)squares;
    setup->symbols = grid->symbols.count;
    const Value least = -(Value)setup->move_limit;
    setup->base = (Setup){.grid = grid,
                          .thresholds = setup->goal_count ? (Thresholds){least, least}
                                                          : (Thresholds){ANY_VALUE, TOP_VALUE},
                          .has_score = true};
    dots_set_sizes(setup);
    return &setup->base;
}

bool dots_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error) {
    const DotsSetup *setup = dots_setup(base);
    const DotsPosition *position = bytes;
    Text goal = {.memory = keys->memory};
    for (int32_t g = 0; g < setup->goal_count; g++)
        text_printf(&goal, "%s %s %d", g == 0 ? "collect" : ",",
                    symbols_name(&base->grid->symbols, setup->goals[g].colour),
                    dots_lacking(setup, position)[g]);
    return (setup->goal_count == 0 || keys_set_text(keys, "goal", &goal, error)) &&
           refill_resume(&setup->refill, position->drawn, &base->grid->symbols, keys, error);
}
