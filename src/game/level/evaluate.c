#include "game/level/evaluate.h"

void level_evaluate(const Setup *setup, const void *position, Node *node) {
    enum { STEPS_PER_UNIT = 256 };
    const int32_t moves = position_facts(setup, position).moves;
    if (goal_minimises_moves(setup->goal.kind))
        node->bound = node->value != NO_VALUE ? node->value : -(Value)moves - 1;
    else if (position_moves_left(setup, position) == 0)
        node->bound = node->value;
    else
        node->bound = setup->goal.kind == GOAL_TURNS ? setup->move_limit : TOP_VALUE;
    const ChanceOps *chance = &setup->game->chance;
    const double promise = chance->promise ? chance->promise(setup, position) : 0;
    node->estimate =
        (int64_t)(STEPS_PER_UNIT * (assess_position(setup, position).progress + promise));
}
