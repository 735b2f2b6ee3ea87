#include "advice/bots/move_finder.h"

bool move_finder_open(MoveFinder *finder, const Setup *setup, bool thorough, Memory *memory) {
    const ChanceOps *chance = &setup->game->chance;
    *finder = (MoveFinder){
        .setup = setup,
        .source = chance->new_move_source ? chance->new_move_source(setup, thorough, memory) : NULL,
        .scratch = memory_alloc(memory, 1, setup->scratch_size)};
    return finder->scratch && (finder->source || !chance->new_move_source);
}

void move_finder_close(MoveFinder *finder) {
    if (finder->source)
        finder->source->free(finder->source);
    memory_free(finder->scratch);
    *finder = (MoveFinder){0};
}

typedef struct {
    MoveVisitor visitor;
    MoveFinder *finder;
    MoveList *moves;
} MoveAdder;

static bool add_move(MoveVisitor *visitor, Move move) {
    const MoveAdder *adder = (MoveAdder *)visitor;
    if (adder->moves->count == MAX_FOUND_MOVES)
        return false;
    adder->finder->has_failed |= !moves_add(adder->moves, move);
    return !adder->finder->has_failed;
}

bool move_finder_list(MoveFinder *finder, const void *position, MoveList *moves) {
    MoveAdder adder = {{add_move}, finder, moves};
    moves_truncate(moves, 0);
    return finder->source
               ? finder->source->visit(finder->source, position, &adder.visitor)
               : position_visit_moves(finder->setup, position, finder->scratch, &adder.visitor);
}
