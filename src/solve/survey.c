#include "solve/survey.h"

#include <string.h>

bool survey_open(PositionSurvey *survey, const Setup *setup, Memory *memory) {
    const Grid *grid = setup->grid;
    *survey = (PositionSurvey){
        .cells = memory_alloc(memory, grid_area(grid), sizeof(Symbol)),
        .counts = memory_alloc(memory, (size_t)grid->symbols.count, sizeof(int32_t))};
    survey->plain =
        (PlainPosition){.setup = setup,
                        .cells = survey->cells,
                        .counts = survey->counts,
                        .scratch = memory_alloc(memory, (size_t)grid->width + (size_t)grid->height,
                                                sizeof(int64_t))};
    return survey->cells && survey->counts && survey->plain.scratch;
}

void survey_close(PositionSurvey *survey) {
    memory_free(survey->cells);
    memory_free(survey->counts);
    memory_free(survey->plain.scratch);
}

void survey_take(PositionSurvey *survey, const void *position) {
    PlainPosition *plain = &survey->plain;
    const Setup *setup = plain->setup;
    const Grid *grid = setup->grid;
    memset(survey->counts, 0, (size_t)grid->symbols.count * sizeof(int32_t));
    Symbol *next = survey->cells;
    survey->features = (Hash128){0};
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const Tile tile = setup->rules->tile_at(setup, position, cell);
            survey->counts[tile.symbol]++;
            if (setup->is_level)
                survey->features =
                    hash_extend(survey->features, &tile.features, sizeof tile.features);
            // A number is told from a colour by its sign.
            *next++ = setup->game->certifier.ignores_colours ? tile.symbol != SYMBOL_EMPTY
                      : tile.number > 0                      ? -tile.number
                                                             : tile.symbol;
        }
    }
    if (setup->rules->refill_stream)
        survey->stream = *setup->rules->refill_stream((void *)position);
    plain->position = position;
    plain->facts = position_facts(setup, position);
    plain->draws_left =
        setup->refill.endless ? UNBOUNDED : refill_draws_left(&setup->refill, survey->stream);
}

Hash128 survey_state_key(const PositionSurvey *survey) {
    const Setup *setup = survey->plain.setup;
    const Facts *facts = &survey->plain.facts;
    const int64_t rest[] = {(int64_t)survey->stream.next, (int64_t)facts->queue_length, facts->held,
                            facts->to_pop.x, facts->to_pop.y};
    Hash128 key = hash_bytes(survey->cells, grid_area(setup->grid) * sizeof(Symbol));
    if (setup->goal.quota_count > 0)
        key =
            hash_extend(key, facts->to_collect, (size_t)setup->goal.quota_count * sizeof(int32_t));
    if (setup->is_level)
        key = hash_extend(key, &survey->features, sizeof survey->features);
    return hash_extend(key, rest, sizeof rest);
}

static int32_t moves_left(const PositionSurvey *survey) {
    return position_moves_left(survey->plain.setup, survey->plain.position);
}

Hash128 survey_future_key(const PositionSurvey *survey) {
    const int32_t left = moves_left(survey);
    return hash_extend(survey_state_key(survey), &left, sizeof left);
}

Value survey_gained(const PositionSurvey *survey) {
    const GoalKind goal = survey->plain.setup->goal.kind;
    const Facts *facts = &survey->plain.facts;
    if (goal_counts_score(goal))
        return facts->points;
    return goal == GOAL_TURNS ? facts->moves : -(Value)facts->moves;
}

Value survey_stop_value(const PositionSurvey *survey) {
    const Setup *setup = survey->plain.setup;
    const Value value = position_outcome(setup, survey->plain.position, NULL).value;
    if (goal_counts_score(setup->goal.kind))
        return value - survey_gained(survey);
    return value == NO_VALUE ? NO_VALUE : 0;
}

Value survey_bound(const PositionSurvey *survey) {
    const PlainPosition *plain = &survey->plain;
    const Certifier *certifier = &plain->setup->game->certifier;
    const GoalKind goal = plain->setup->goal.kind;
    const int32_t left = moves_left(survey);
    if (left == 0)
        return survey_stop_value(survey);
    if (goal_counts_score(goal))
        return certifier->most_points ? certifier->most_points(plain) : TOP_VALUE;
    if (goal == GOAL_TURNS)
        return left == NO_MOVE_LIMIT ? TOP_VALUE : left;
    if (survey_stop_value(survey) == 0)
        return 0;
    const int64_t fewest = certifier->fewest_moves ? certifier->fewest_moves(plain) : 1;
    return fewest <= left ? -fewest : NO_VALUE;
}
