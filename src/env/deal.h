// The boards that an environment plays: generated ones, or those of a list.
#ifndef HP_ENV_DEAL_H
#define HP_ENV_DEAL_H

#include "env/form.h"
#include "puzzle/generate_request.h"
#include "puzzle/puzzle.h"

// Where the boards come from. Threads may share it. It must not move.
typedef struct {
    EnvForm form;

    // ---- A list
    const Puzzle **puzzles;
    size_t puzzle_count, puzzle_capacity;
    bool has_fresh_refills;

    // ---- Or else a generator
    GenerateRequest request;
    Puzzle sample;             // A first board, which tells the size and the rules of all others.
    const QuickDealer *dealer; // It is NULL if each board is generated in full.
} BoardSource;

// The source must be zeroed. Close it even after an error. It borrows what the request points to,
// and `keys`, which are the request's settings.
bool board_source_generate(BoardSource *source, const GenerateRequest *request, const Keys *keys,
                           hp_error *error);
// Adds a puzzle to a source that has no generator. It borrows the puzzle.
bool board_source_add(BoardSource *source, const Puzzle *puzzle, hp_error *error);
void board_source_close(BoardSource *source);

// One board, ready to be played. Start it zeroed, and do not move it.
typedef struct {
    const Setup *setup;      // With an engine, its rules are the engine's.
    const EnvEngine *engine; // It is NULL if the referee plays.
    int32_t *numbers;        // What the observation shows for each symbol.
    bool shows_symbols;      // True if that is the symbol itself.

    // ---- Private
    const Puzzle *basis; // The puzzle that it is made from: a listed one, the sample, or `own`.
    Puzzle own;
    uint64_t seed, index; // Those of its deal.
    Setup *copy;          // A changed copy of the basis's setup.
    Grid grid;            // The cells that a dealer has given that copy.
    size_t numbers_capacity;
    Text text; // Its puzzle file, once that has been asked for.
} DealtBoard;

void dealt_board_close(DealtBoard *board);

// Each of these replaces the board. After an error, it can only be replaced again or closed.
bool dealt_board_deal(DealtBoard *board, const BoardSource *source, uint64_t seed, uint64_t index,
                      hp_error *error);
// It refuses a puzzle that does not fit the form. Only the referee's positions can be looked into.
bool dealt_board_read(DealtBoard *board, const EnvForm *form, Span text, bool needs_referee,
                      hp_error *error);

// Gives a random refill the seed that is number `index` of those that `seed` starts.
bool dealt_board_renew_refill(DealtBoard *board, uint64_t seed, uint64_t index, hp_error *error);

// Returns the puzzle of a board that was read from a text.
static inline const Puzzle *dealt_board_puzzle(const DealtBoard *board) {
    assert(board->basis == &board->own);
    return &board->own;
}

// Returns the board's puzzle file, or NULL after an error. It lasts as long as the board does.
const Text *dealt_board_text(DealtBoard *board, const BoardSource *source, hp_error *error);

#endif
