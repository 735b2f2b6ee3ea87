#include "advice/bots/belief.h"

#include <string.h>

bool check_game_has_chance(const Game *game, size_t line, hp_error *error) {
    return game->rules->refill_stream ||
           fail_input(error, line, "%s leaves nothing to chance; expected a game with a refill",
                      game->name);
}

Setup *setup_copy_unlimited(const Setup *setup, Memory *memory) {
    Setup *copy = memory_alloc(memory, 1, setup->rules->setup_size);
    if (!copy)
        return NULL;
    memcpy(copy, setup, setup->rules->setup_size);
    copy->move_limit = NO_MOVE_LIMIT;
    copy->thresholds = goal_thresholds(&copy->goal, NO_MOVE_LIMIT);
    return copy;
}

static int compare_symbols(const void *a, const void *b) {
    return *(const Symbol *)a - *(const Symbol *)b;
}

bool belief_open(Belief *belief, const Setup *setup, Memory *memory) {
    const size_t count = setup->refill.count;
    *belief = (Belief){.sampled = setup_copy_unlimited(setup, memory),
                       .blind = setup_copy_unlimited(setup, memory),
                       .colours = memory_alloc(memory, count, sizeof(Symbol))};
    if (!belief->sampled || !belief->blind || !belief->colours)
        return false;
    for (size_t i = 0; i < count; i++)
        belief->colours[i] = setup->refill.colours[i];
    qsort(belief->colours, count, sizeof(Symbol), compare_symbols);
    belief->sampled->refill =
        (Refill){.colours = belief->colours, .count = count, .endless = count > 0};
    belief->blind->refill = (Refill){0};
    return true;
}

void belief_close(Belief *belief) {
    memory_free(belief->sampled);
    memory_free(belief->blind);
    memory_free(belief->colours);
    *belief = (Belief){0};
}

bool position_has_chance(const Setup *setup, const void *position) {
    return !refill_has_run_out(&setup->refill, *setup->rules->refill_stream((void *)position));
}

bool belief_play(const Belief *belief, const void *position, void *scratch, Move move,
                 Random *random, void *after, Meter *meter) {
    const bool is_sampled = random && belief->sampled->refill.endless;
    const Setup *setup = is_sampled ? belief->sampled : belief->blind;
    memcpy(after, position, setup->position_size);
    setup->rules->refill_stream(after)->next = is_sampled ? random_next(random) : 0;
    const ApplyResult result =
        position_apply_within(setup, after, scratch, move, NULL, NULL, meter);
    assert(result != APPLY_ILLEGAL);
    return result == APPLY_DONE;
}
