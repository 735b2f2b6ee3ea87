#include "reductions/dots/moves.h"

bool add_path_across(MoveList *moves, int64_t x, int64_t y, int32_t length) {
    for (int32_t i = 0; i < length; i++)
        if (!moves_add_cell(moves, (Cell){(int32_t)x + i, (int32_t)y}))
            return false;
    return moves_end_move(moves, 0);
}

bool add_pair_upward(MoveList *moves, int64_t x, int64_t y) {
    const Cell low = {(int32_t)x, (int32_t)y};
    return moves_add(moves, (Move){(Cell[]){low, {low.x, low.y + 1}}, 2, 0});
}

bool add_square(MoveList *moves, int64_t x, int64_t y) {
    const Cell low = {(int32_t)x, (int32_t)y};
    const Cell high = {low.x + 1, low.y + 1};
    return moves_add(moves,
                     (Move){(Cell[]){low, {high.x, low.y}, high, {low.x, high.y}, low}, 5, 0});
}

void lift_gadgets_played(Referee *referee, const MoveList *moves, const char *colour, int32_t width,
                         int64_t count, Witness *witness) {
    const Symbol wanted = symbols_find(&referee->setup->grid->symbols, span_of(colour));
    bool *played = memory_alloc(witness->memory, (size_t)count + 1, sizeof *played);
    witness->failed = !played;
    if (!played)
        return;
    for (size_t i = 0; i < moves->count; i++) {
        const Move move = moves_get(moves, i);
        if (colour_of_move(referee, move) == wanted && move.cells[0].x / width < count)
            played[move.cells[0].x / width + 1] = true;
        referee_apply(referee, move, NULL, NULL);
    }
    witness_from_flags(played, count, witness);
    memory_free(played);
}
