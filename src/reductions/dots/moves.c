#include "reductions/dots/moves.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"

bool dots_add_path_rightward(MoveList *moves, int64_t x, int64_t y, int32_t length) {
    assert(length >= 2 && "a single dot is no move");
    for (int32_t i = 0; i < length; i++)
        if (!moves_add_cell(moves, (Cell){(int32_t)x + i, (int32_t)y}))
            return false;
    return moves_end_move(moves, 0);
}

bool dots_add_pair_upward(MoveList *moves, int64_t x, int64_t y) {
    const Cell pair[] = {{(int32_t)x, (int32_t)y}, {(int32_t)x, (int32_t)y + 1}};
    return moves_add(moves, (Move){.cells = pair, .count = COUNT_OF(pair)});
}

bool dots_add_square(MoveList *moves, int64_t x, int64_t y) {
    const Cell low = {(int32_t)x, (int32_t)y};
    const Cell high = {low.x + 1, low.y + 1};
    // A square is a path that returns to its first dot.
    const Cell loop[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    return moves_add(moves, (Move){.cells = loop, .count = COUNT_OF(loop)});
}

Symbol dots_vertex_colour(const BuildInput *input, int64_t vertex, Canvas *canvas) {
    const Symbol colour = canvas_colour(canvas, "v%" PRId64, vertex);
    return canvas_meaning(canvas, colour, vertex_short_name(input->names, vertex).text);
}

Symbol dots_replay_move(Referee *referee, Move move) {
    const Symbol colour =
        dots_at(dots_board(dots_setup(referee->setup), referee->position), move.cells[0]);
    construction_replay_move(referee, move, NULL);
    return colour;
}

void dots_lift_played_gadgets(Referee *referee, const MoveList *moves, const char *colour,
                              int32_t gadget_width, int64_t gadget_count, Witness *witness) {
    const Symbol wanted = symbols_find(&referee->setup->grid->symbols, span_of(colour));
    bool *is_played = memory_alloc(witness->memory, (size_t)gadget_count + 1, sizeof *is_played);
    witness->failed = !is_played;
    if (!is_played)
        return;
    for (size_t i = 0; i < moves->count; i++) {
        const Move move = moves_get(moves, i);
        const int32_t gadget = move.cells[0].x / gadget_width + 1;
        const Symbol taken = dots_replay_move(referee, move);
        if (taken == wanted && gadget <= gadget_count)
            is_played[gadget] = true;
    }
    witness_from_flags(is_played, gadget_count, witness);
    memory_free(is_played);
}
