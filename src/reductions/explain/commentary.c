#include "reductions/explain/commentary.h"

static bool is_start_of(const MoveList *start, const MoveList *moves, size_t count) {
    bool is_start = start->count <= count;
    for (size_t i = 0; is_start && i < start->count; i++)
        is_start = move_equal(moves_get(start, i), moves_get(moves, i));
    return is_start;
}

bool commentary_follow(Commentary *commentary, const MoveList *moves, size_t count) {
    assert(count <= moves->count);
    bool has_memory = true;
    if (!commentary->is_open || !is_start_of(&commentary->moves, moves, count)) {
        commentary_close(commentary);
        commentary->is_open = true;
        has_memory = proof_open_narrator(commentary->proof, &commentary->narrator);
    }
    for (size_t i = commentary->moves.count; has_memory && i < count; i++)
        has_memory = moves_add(&commentary->moves, moves_get(moves, i)) &&
                     narrator_take(&commentary->narrator, moves_get(moves, i));
    if (!has_memory)
        commentary_close(commentary);
    return has_memory;
}

void commentary_close(Commentary *commentary) {
    if (commentary->is_open)
        narrator_close(&commentary->narrator);
    moves_free(&commentary->moves);
    commentary->is_open = false;
}
