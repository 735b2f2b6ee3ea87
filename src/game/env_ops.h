// The table that makes a game an environment for reinforcement learning. An agent plays actions,
// which are numbers. An action is a whole move, or one more part of the move that is being entered.
//
// Actions are numbered for the environment's board, which may be larger than the puzzle's. The two
// have the same bottom left cell.
#ifndef HP_GAME_ENV_OPS_H
#define HP_GAME_ENV_OPS_H

#include "game/game.h"

// Cells are numbered row by row from the top, as an array has them.
static inline int32_t index_from_top(Size size, Cell cell) {
    assert(cell_is_inside(cell, size.width, size.height));
    return (size.height - 1 - cell.y) * size.width + cell.x;
}

static inline Cell cell_from_top(Size size, int32_t index) {
    return (Cell){index % size.width, size.height - 1 - index / size.width};
}

static inline int32_t count_cells(Size size) {
    return size.width * size.height;
}

enum { SHORT_MOVE_CELLS = 4 };

// Where a game stands, with the part of the next move that has been entered.
typedef struct {
    const Setup *setup;
    void *position, *scratch;
    Size size; // That of the environment's board.
    // There is room for SHORT_MOVE_CELLS, or in a game with paths for every cell and one more.
    Cell *cells;
    size_t cell_count;
    int32_t tag;
} EnvTurn;

// Plays in place of the referee, where it can. It is used only on a puzzle that has the size of the
// environment's board.
typedef struct {
    bool (*fits)(const Setup *setup);
    // The rules on the engine's own positions, which need no scratch. Only `start`, `apply`,
    // `facts`, `end_points` and `refill_stream` are called, and `apply` gets only legal moves.
    Rules rules;
    size_t position_size;
    // Writes the whole mask. It may overwrite MASK_SLACK bytes after it.
    void (*write_mask)(const EnvTurn *turn, bool *mask);
    // Writes the symbol of each cell, with the top row first.
    void (*write_board)(const EnvTurn *turn, int8_t *board);
} EnvEngine;

enum { MASK_SLACK = 32 };

// Deals the generator's boards without making a puzzle of each. It is used only if the user has
// left the refill to the generator, and the boards are no levels.
typedef struct {
    // Returns true if it can deal the boards of the user's `keys`. `sample` is one of them. A copy
    // of the sample, with the new cells and refill seed, must then do as their setup.
    bool (*can_deal)(const Setup *sample, const Keys *keys);
    // Fills the grid with the same random numbers as the generator does, up to those for the refill
    // seed. Returns false if it found no board.
    bool (*deal)(Grid *grid, int32_t colours, Random *random);
} QuickDealer;

struct EnvOps {
    // ---- Required

    int32_t (*count_actions)(Size size);
    // Sets the legal actions in a mask that comes cleared. It ignores the move limit.
    void (*write_mask)(const EnvTurn *turn, bool *mask);
    // Adds a legal action to the turn's move. Returns true if that is now to be played. With an
    // engine, it must not look at the position.
    bool (*enter_action)(EnvTurn *turn, int32_t action);
    // Writes the actions that enter a legal move, of which there are at most one more than it has
    // cells, and sets their count. If no actions can, it returns reject(reason, ...).
    bool (*list_actions)(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                         char *reason);

    // ---- Optional

    bool has_paths; // True if a move takes several actions. The observation then shows its cells.
    // One more number that a player sees, from -1 up, and its name in the observation.
    const char *counter_name;
    int32_t (*counter)(const Setup *setup, const void *position);
    // A game with a queue needs these. Its pieces are numbered from 1 to `piece_count`, and the
    // observation shows a cell only as filled or empty.
    int32_t piece_count;
    int32_t (*piece_number)(const Setup *setup, Symbol piece);
    size_t (*longest_generated_queue)(Size size);

    const EnvEngine *engine;
    const QuickDealer *dealer;
};

// ---- For a game in which each move is one action

typedef int32_t ActionOfMove(Size size, Move move);

typedef struct {
    MoveVisitor visitor;
    ActionOfMove *action_of;
    Size size;
    bool *mask;
} MoveMasker;

static inline bool mark_action_of_move(MoveVisitor *visitor, Move move) {
    const MoveMasker *masker = (MoveMasker *)visitor;
    masker->mask[masker->action_of(masker->size, move)] = true;
    return true;
}

// Sets the action of each move that the referee lists.
static inline void mask_listed_moves(const EnvTurn *turn, ActionOfMove *action_of, bool *mask) {
    MoveMasker masker = {{mark_action_of_move}, action_of, turn->size, mask};
    turn->setup->rules->visit_moves(turn->setup, turn->position, turn->scratch, &masker.visitor);
}

// ---- For a game whose actions are its cells

static inline bool enter_cell(EnvTurn *turn, int32_t action) {
    turn->cells[turn->cell_count++] = cell_from_top(turn->size, action);
    return true;
}

static inline bool list_cells(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                              char *reason) {
    (void)reason;
    for (*count = 0; *count < move.count; ++*count)
        actions[*count] = index_from_top(turn->size, move.cells[*count]);
    return true;
}

#endif
