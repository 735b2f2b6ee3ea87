// A Hidato board as the solvers see it. Each number has a set of *candidates*, which are the cells
// where it may still go. The deductions take candidates away, until each number has one left.
//
// A cell is a bit of a set. The rows lie one after another from the top, with an unused bit between
// them, so a step in any direction is one shift and never wraps round. Hexagonal rows also slide
// back by one bit in every second row, so that the steps are the same in all rows:
//
//     king, 3 wide      0  1  2          hex, 3 wide     0   1   2
//                       4  5  6                            5   6   7
//                       8  9 10                          9  10  11
//
// A clue between two other clues needs no set. So only a number that is missing, or is next to a
// missing one, gets a *slot*, and arrays are indexed by slot. The slots on either side of a missing
// number still hold the numbers before and after it:
//
//     number    1  2  3  4  5  6  7  8
//     clue      1  .  .  4  5  6  .  8
//     slot      0  1  2  3     4  5  6
//
// A slot is *open* until its number is placed, and a *stretch* is a series of consecutive open
// slots, such as 1 and 2 above. A cell is *free* until a number is placed in it.
#ifndef HP_GAMES_HIDATO_SOLVER_CANDIDATES_H
#define HP_GAMES_HIDATO_SOLVER_CANDIDATES_H

#include "games/hidato/hidato.h"
#include "games/hidato/solver/cell_bits.h"

enum {
    NO_SLOT = -1,
    MAX_NEIGHBOURS = 8,
    // A set has at least this many words. The deductions have a faster form for just this size.
    SMALL_SET_WORDS = 2,
    DEDUCTION_SCRATCH_SETS = 7,
    // One deduction needs a scratch set for each slot of a stretch. It skips longer stretches.
    STRETCH_SCRATCH_SETS = 32,
};

// The shape of a board in bits, and its clues.
typedef struct {
    const HidatoSetup *setup;
    int32_t stride; // The number of bits from a cell to the one below it.
    size_t words;   // The number of words in a set.
    // What to add to a cell's bit to get that of each of its neighbours.
    int32_t steps[MAX_NEIGHBOURS], step_count;
    int32_t *bit_of;   // The bit of each cell, by its index.
    int32_t *index_of; // The index of each bit's cell, or HIDATO_HOLE if no number can go there.
    CellBits *all_cells;
    // The deductions work in these sets, so only one thread may deduce on a board.
    CellBits *scratch, *stretch_scratch;
    Meter *meter; // The caller may set this, for candidate_board_out_of_time.

    // ---- Filled in by candidate_board_load_clues
    int32_t *clue_bits; // The bit of each number from 1 to N, or NO_BIT if it is missing.
    int32_t *numbers;   // The number of each slot.
    int32_t slots;
    size_t state_size; // The size of a Candidates in bytes.
} CandidateBoard;

// The state of a search: the candidates of every slot. It is a flat block of
// CandidateBoard.state_size bytes, and memcpy copies it.
typedef struct {
    int32_t open_count;  // How many slots are open.
    int32_t failed_slot; // After a contradiction, the slot at which it showed, or NO_SLOT.
    // This holds what the functions below return, in order: the free cells, the candidates of each
    // slot, the places and the open slots.
    CellBits sets[];
} Candidates;

// Returns false if memory ran out. Close the board even then.
bool candidate_board_open(CandidateBoard *board, const HidatoSetup *setup, Memory *memory);
void candidate_board_close(CandidateBoard *board);

// Takes the numbers in `cells`, which is laid out like HidatoSetup.clues, as the clues. Earlier
// states are then useless. Returns false if two consecutive clues do not touch.
bool candidate_board_load_clues(CandidateBoard *board, const int32_t *cells);

// Returns true if two cells are neighbours.
bool candidate_board_touch(const CandidateBoard *board, int32_t bit, int32_t other_bit);

// Returns a size that is enough for a Candidates, whichever clues are loaded.
size_t candidate_board_largest_state(const CandidateBoard *board);

// Adds a solution to the line, as the bare cells of 1 to N. `places` has the bit of each slot.
// Returns false if memory ran out.
bool candidate_board_to_moves(const CandidateBoard *board, const int32_t *places, MoveList *line);

static inline size_t candidate_board_bits(const CandidateBoard *board) {
    return board->words * CELLS_PER_WORD;
}

static inline Cell candidate_board_cell(const CandidateBoard *board, int32_t bit) {
    assert(board->index_of[bit] != HIDATO_HOLE);
    return hidato_cell(board->setup, board->index_of[bit]);
}

// Returns true if the board is large and its meter's run has stopped. One pass over a large state
// takes so long that it must read the clock on the way. A state that was being worked on is then
// left unfinished, and means nothing.
static inline bool candidate_board_out_of_time(const CandidateBoard *board) {
    enum { LARGE_SET_WORDS = 64 };
    return board->words >= LARGE_SET_WORDS && board->meter && !meter_spend(board->meter, 0);
}

// Sets up the state in which the clues are placed, and each other number may go in any free cell.
void candidates_start(const CandidateBoard *board, Candidates *state);

static inline CellBits *candidates_free_cells(const Candidates *state) {
    return (CellBits *)state->sets;
}

static inline CellBits *candidates_of(const CandidateBoard *board, const Candidates *state,
                                      int32_t slot) {
    assert(slot >= 0 && slot < board->slots);
    return (CellBits *)state->sets + ((size_t)slot + 1) * board->words;
}

// Returns the array with the bit in which each slot's number is placed, or NO_BIT if it is open.
static inline int32_t *candidates_places(const CandidateBoard *board, const Candidates *state) {
    return (int32_t *)(state->sets + ((size_t)board->slots + 1) * board->words);
}

// Returns the array of the open slots, in rising order. It has `open_count` entries.
static inline int32_t *candidates_open_slots(const CandidateBoard *board, const Candidates *state) {
    return candidates_places(board, state) + board->slots;
}

// Returns true if there is such a slot, and it is open.
static inline bool candidates_is_open(const CandidateBoard *board, const Candidates *state,
                                      int32_t slot) {
    return slot >= 0 && slot < board->slots && candidates_places(board, state)[slot] == NO_BIT;
}

// Returns how many candidates the slot has, or `most` if it has more.
static inline int32_t candidates_count(const CandidateBoard *board, const Candidates *state,
                                       int32_t slot, int32_t most) {
    return cell_bits_count(candidates_of(board, state, slot), board->words, most);
}

#endif
