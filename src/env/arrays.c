#include "env/arrays.h"

#include <string.h>

#include "base/numeric.h"

// The planes of the array "features".
enum { PLANE_PIECE, PLANE_HITS, PLANE_COVER, PLANE_LAYERS, FEATURE_PLANES };

// ---- Describing the arrays

static hp_env_array describe_part(const EnvForm *form, ArrayKind kind) {
    const EnvOps *ops = form->game->env;
    const size_t height = (size_t)form->size.height;
    const size_t width = (size_t)form->size.width;
    const hp_element cell = form_has_small_cells(form) ? HP_INT8 : HP_INT16;
    const hp_env_array parts[ARRAY_MASK] = {
        [ARRAY_BOARD] = {"board", true, cell, 2, {height, width}, HP_WALL, form->highest},
        [ARRAY_FEATURES] = {"features",
                            true,
                            HP_INT8,
                            3,
                            {FEATURE_PLANES, height, width},
                            0,
                            max_i32(FEATURE_COUNT - 1, MAX_HITS)},
        [ARRAY_PATH] = {"path", true, HP_INT32, 2, {height, width}, 0, count_cells(form->size)},
        [ARRAY_COUNTER] = {ops->counter_name, true, HP_INT32, 1, {1}, -1, count_cells(form->size)},
        [ARRAY_QUEUE] = {"queue", true, HP_INT8, 1, {form->queue_length}, 0, ops->piece_count},
        [ARRAY_HOLD] = {"hold", true, HP_INT8, 1, {1}, 0, ops->piece_count},
        [ARRAY_MOVES_LEFT] = {"moves_left", true, HP_INT32, 1, {1}, -1, INT32_MAX},
        [ARRAY_TO_SCORE] = {"to_score", true, HP_INT32, 1, {1}, 0, INT32_MAX},
        [ARRAY_TO_PLAY] = {"to_play", true, HP_INT32, 1, {1}, 0, INT32_MAX},
        [ARRAY_TO_POP] = {"to_pop", true, HP_INT8, 2, {height, width}, 0, 1},
        [ARRAY_TO_COLLECT] =
            {"to_collect", true, HP_INT32, 1, {(size_t)form->highest + 1}, 0, INT32_MAX},
        [ARRAY_FEATURES_TO_COLLECT] = {
            "features_to_collect", true, HP_INT32, 1, {FEATURE_COUNT}, 0, INT32_MAX}};
    return parts[kind];
}

static hp_env_array describe_array(const EnvForm *form, ArrayKind kind) {
    const hp_env_array others[ARRAY_KINDS] = {
        [ARRAY_MASK] = {"action_mask", .element = HP_BOOL, .rank = 1,
                        .shape = {(size_t)form->action_count}},
        [ARRAY_REWARD] = {"reward", .element = HP_DOUBLE},
        [ARRAY_TERMINATED] = {"terminated", .element = HP_BOOL},
        [ARRAY_TRUNCATED] = {"truncated", .element = HP_BOOL},
        [ARRAY_ILLEGAL] = {"illegal", .element = HP_BOOL},
        [ARRAY_SUCCESS] = {"is_success", .element = HP_BOOL},
        [ARRAY_SCORE] = {"score", .element = HP_INT64}};
    return kind < ARRAY_MASK ? describe_part(form, kind) : others[kind];
}

void array_list_init(ArrayList *list, const EnvForm *form) {
    static const size_t ELEMENT_BYTES[] = {
        [HP_BOOL] = sizeof(bool), [HP_INT8] = 1,  [HP_INT16] = 2,
        [HP_INT32] = 4,           [HP_INT64] = 8, [HP_DOUBLE] = sizeof(double)};
    list->count = 0;
    for (ArrayKind kind = 0; kind < ARRAY_KINDS; kind++) {
        if (!form_has(form, kind))
            continue;
        const hp_env_array array = list->shown[list->count] = describe_array(form, kind);
        size_t bytes = ELEMENT_BYTES[array.element];
        for (size_t axis = 0; axis < array.rank; axis++)
            bytes *= array.shape[axis];
        list->item_bytes[list->count] = bytes;
        list->kinds[list->count++] = kind;
    }
}

// ---- The board

static int32_t number_shown(const DealtBoard *board, Tile tile) {
    const int32_t code = tile_code(tile);
    return tile.number > 0 || code == HP_WALL ? code : board->numbers[code];
}

// The cells beyond a smaller puzzle are walls.
static void write_referee_board(const Episode *episode, void *cells) {
    const EnvTurn *turn = &episode->turn;
    const Setup *setup = turn->setup;
    const bool is_small = form_has_small_cells(episode->rules->form);
    size_t index = 0;
    for (Cell cell = {0, turn->size.height - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < turn->size.width; cell.x++, index++) {
            const int32_t number =
                cell_is_inside(cell, setup->grid->width, setup->grid->height)
                    ? number_shown(&episode->board,
                                   setup->rules->tile_at(setup, turn->position, cell))
                    : HP_WALL;
            if (is_small)
                ((int8_t *)cells)[index] = (int8_t)number;
            else
                ((int16_t *)cells)[index] = (int16_t)number;
        }
    }
}

static void write_engine_board(const Episode *episode, int8_t *cells) {
    const DealtBoard *board = &episode->board;
    board->engine->write_board(&episode->turn, cells);
    for (int32_t i = 0; !board->shows_symbols && i < count_cells(episode->turn.size); i++)
        if (cells[i] != HP_WALL)
            cells[i] = (int8_t)board->numbers[cells[i]];
}

// The planes come zeroed.
static void write_features(const EnvTurn *turn, int8_t *planes) {
    const Setup *setup = turn->setup;
    const ptrdiff_t plane = count_cells(turn->size);
    for (Cell cell = {0, 0}; setup->is_level && cell.y < setup->grid->height; cell.y++) {
        for (cell.x = 0; cell.x < setup->grid->width; cell.x++) {
            const CellFeatures features =
                setup->rules->tile_at(setup, turn->position, cell).features;
            int8_t *first = &planes[index_from_top(turn->size, cell)];
            first[PLANE_PIECE * plane] = (int8_t)features.piece;
            first[PLANE_HITS * plane] = (int8_t)features.hits;
            first[PLANE_COVER * plane] = (int8_t)features.cover;
            first[PLANE_LAYERS * plane] = (int8_t)features.layers;
        }
    }
}

// ---- The rest of the observation. Each part comes zeroed.

static void write_pieces(const EnvTurn *turn, ArrayKind kind, int8_t *pieces) {
    const Facts facts = position_facts(turn->setup, turn->position);
    const Symbol *symbols = kind == ARRAY_HOLD ? &facts.held : facts.queue;
    const size_t count = kind == ARRAY_HOLD ? facts.held != SYMBOL_EMPTY : facts.queue_length;
    for (size_t i = 0; i < count; i++)
        pieces[i] = (int8_t)turn->setup->game->env->piece_number(turn->setup, symbols[i]);
}

static void write_quotas(const Episode *episode, ArrayKind kind, int32_t *counts) {
    const Setup *setup = episode->turn.setup;
    const Facts facts = position_facts(setup, episode->turn.position);
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Quota quota = setup->goal.quotas[i];
        if (kind == ARRAY_TO_COLLECT && quota.feature == HP_FEATURE_NONE)
            counts[episode->board.numbers[quota.colour]] = facts.to_collect[i];
        else if (kind == ARRAY_FEATURES_TO_COLLECT && quota.feature != HP_FEATURE_NONE)
            counts[quota.feature] = facts.to_collect[i];
    }
}

// Returns how far a count is below its target, which may be too far for any integer.
static int32_t count_lacking(int64_t target, int64_t count) {
    const uint64_t lack = count < target ? (uint64_t)target - (uint64_t)count : 0;
    return lack < INT32_MAX ? (int32_t)lack : INT32_MAX;
}

static void write_goal(const Episode *episode, ArrayKind kind, void *part) {
    const EnvTurn *turn = &episode->turn;
    const Goal *goal = &turn->setup->goal;
    const Facts facts = position_facts(turn->setup, turn->position);
    if (kind == ARRAY_TO_SCORE && goal->kind == GOAL_SCORE)
        *(int32_t *)part =
            count_lacking(goal->target, position_outcome(turn->setup, turn->position, NULL).score);
    else if (kind == ARRAY_TO_PLAY && goal->kind == GOAL_TURNS)
        *(int32_t *)part = count_lacking(goal->target, facts.moves);
    else if (kind == ARRAY_TO_POP && goal->kind == GOAL_POP && !cell_equal(facts.to_pop, NO_CELL))
        ((int8_t *)part)[index_from_top(turn->size, facts.to_pop)] = 1;
    else if (goal->kind == GOAL_COLLECT)
        write_quotas(episode, kind, part);
}

static void write_part(const Episode *episode, ArrayKind kind, void *part) {
    const EnvTurn *turn = &episode->turn;
    switch (kind) {
    case ARRAY_FEATURES:
        write_features(turn, part);
        break;
    case ARRAY_PATH:
        for (size_t i = 0; i < turn->cell_count; i++)
            ((int32_t *)part)[index_from_top(turn->size, turn->cells[i])] = (int32_t)i + 1;
        break;
    case ARRAY_COUNTER:
        *(int32_t *)part = turn->setup->game->env->counter(turn->setup, turn->position);
        break;
    case ARRAY_QUEUE:
    case ARRAY_HOLD:
        write_pieces(turn, kind, part);
        break;
    case ARRAY_MOVES_LEFT:
        *(int32_t *)part = turn->setup->move_limit == NO_MOVE_LIMIT
                               ? -1
                               : position_moves_left(turn->setup, turn->position);
        break;
    default:
        write_goal(episode, kind, part);
    }
}

// ---- All the arrays

static void write_item(const Episode *episode, ArrayKind kind, void *item, size_t bytes) {
    switch (kind) {
    case ARRAY_BOARD:
        if (episode->board.engine)
            write_engine_board(episode, item);
        else
            write_referee_board(episode, item);
        break;
    case ARRAY_MASK:
        memcpy(item, episode->mask, bytes);
        break;
    case ARRAY_REWARD:
        *(double *)item = (double)episode->reward;
        break;
    case ARRAY_TERMINATED:
        *(bool *)item = episode->is_terminated;
        break;
    case ARRAY_TRUNCATED:
        *(bool *)item = episode->is_truncated;
        break;
    case ARRAY_ILLEGAL:
        *(bool *)item = episode->was_masked;
        break;
    case ARRAY_SUCCESS:
        *(bool *)item = episode->is_success;
        break;
    case ARRAY_SCORE:
        *(int64_t *)item = episode->points;
        break;
    default:
        write_part(episode, kind, memset(item, 0, bytes));
    }
}

void array_list_write(const ArrayList *list, const Episode *episode, size_t index,
                      void *const *arrays) {
    assert(episode_has_board(episode));
    for (size_t i = 0; i < list->count; i++)
        if (arrays[i])
            write_item(episode, list->kinds[i], (char *)arrays[i] + index * list->item_bytes[i],
                       list->item_bytes[i]);
}
