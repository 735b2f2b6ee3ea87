// Short proofs that a TwoDots puzzle cannot be won. Only the goal `collect` can be out of reach.
#include <inttypes.h>

#include "games/dots/dots.h"
#include "solve/supply.h"

// The likely cause is a goal that spells a colour otherwise than the board, so this lists them.
static bool reject_absent_colour(const Setup *setup, const int64_t *supply, Symbol absent,
                                 char *reason) {
    enum { MOST_LISTED = 8 };
    const Symbols *symbols = &setup->grid->symbols;
    Text text = text_in_buffer(reason, HP_MESSAGE_SIZE);
    text_printf(&text, "the goal asks for the colour '%s', but no dot %s has it",
                symbols_name(symbols, absent), supply_places(setup));
    int listed = 0;
    for (Symbol colour = 1; colour < symbols->count && listed <= MOST_LISTED; colour++) {
        if (supply[colour] == 0)
            continue;
        if (listed < MOST_LISTED)
            text_printf(&text, "%s'%s'", listed == 0 ? "; the dots are " : ", ",
                        symbols_name(symbols, colour));
        else
            text_add(&text, " and others");
        listed++;
    }
    return false;
}

static bool check_quota(const Setup *setup, const int64_t *supply, Quota quota, char *reason) {
    const char *name = symbols_name(&setup->grid->symbols, quota.colour);
    const int64_t dots = supply[quota.colour];
    if (dots == 0)
        return reject_absent_colour(setup, supply, quota.colour, reason);
    if (dots < quota.count)
        return reject(reason,
                      "the goal asks for %d dots of the colour '%s', but only %" PRId64 " %s %s",
                      quota.count, name, dots, dots == 1 ? "is" : "are", supply_places(setup));
    return dots > 1 ||
           reject(reason, "a path needs two dots, but only one of the colour '%s' is %s", name,
                  supply_places(setup));
}

static bool check_quotas(const Setup *setup, const int64_t *supply, char *reason) {
    const int64_t area = (int64_t)grid_area(setup->grid);
    int64_t least_moves = 0;
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Quota quota = setup->goal.quotas[i];
        if (quota.count > 0 && !check_quota(setup, supply, quota, reason))
            return false;
        least_moves += (quota.count + area - 1) / area;
    }
    return setup->move_limit == NO_MOVE_LIMIT || least_moves <= setup->move_limit ||
           reject(reason,
                  "a move takes one colour and at most the whole board, so the goal needs %" PRId64
                  " move%s, but the move limit is %d",
                  least_moves, least_moves == 1 ? "" : "s", setup->move_limit);
}

bool dots_may_be_won(const Setup *setup, Memory *memory, char *reason) {
    int64_t *supply = setup->goal.kind == GOAL_COLLECT ? count_supply(setup, memory) : NULL;
    const bool may_be_won = !supply || check_quotas(setup, supply, reason);
    memory_free(supply);
    return may_be_won;
}
