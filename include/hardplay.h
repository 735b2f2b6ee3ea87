// hardplay: play and solve NP-hard puzzle games, and run the proofs that they are hard.
//
// The library never prints, exits or keeps global state. A function that can fail returns false or
// NULL and fills in the hp_error that it was given. Every hp_*_free accepts NULL. Initialise the
// structs that you pass in with {0}, since zero means "the default". They will never change.
#ifndef HARDPLAY_H
#define HARDPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HP_VERSION "0.1.0"

// ---- Errors

typedef enum {
    HP_OK,
    HP_BAD_INPUT,
    HP_OVER_BUDGET, // The work does not fit the time or memory that the caller allowed.
    HP_NO_MEMORY,   // The system refused an allocation.
    HP_INTERNAL,    // hardplay is at fault, as when the referee rejects an answer.
} hp_code;

enum { HP_MESSAGE_SIZE = 400 };

typedef struct {
    hp_code code;
    size_t line; // The line of the text that is at fault, from 1, or 0 if there is none.
    char message[HP_MESSAGE_SIZE];
} hp_error;

// Frees a string or an array that the library returned.
void hp_free(void *block);

// ---- Puzzles

// The rules and the starting board. It never changes, so threads may share one.
typedef struct hp_puzzle hp_puzzle;

// A key of a puzzle, such as {"goal", "clear"}.
typedef struct {
    const char *key, *value;
} hp_setting;

// Reads a puzzle file, in UTF-8, that holds exactly one puzzle.
hp_puzzle *hp_puzzle_read(const char *text, size_t length, hp_error *error);
// Does the same, with keys that win over the file's. A bare grid needs the key "game".
hp_puzzle *hp_puzzle_read_with(const char *text, size_t length, const hp_setting *keys,
                               size_t key_count, hp_error *error);
// Returns the puzzle as the text of a puzzle file. Free it with hp_free.
char *hp_puzzle_write(const hp_puzzle *puzzle, hp_error *error);
void hp_puzzle_free(hp_puzzle *puzzle);
const char *hp_puzzle_name(const hp_puzzle *puzzle);
const char *hp_puzzle_game(const hp_puzzle *puzzle);
int32_t hp_puzzle_width(const hp_puzzle *puzzle);
int32_t hp_puzzle_height(const hp_puzzle *puzzle);
// Returns the name of a colour, from 1. It is NULL past the last, and in a game of numbers.
const char *hp_puzzle_colour(const hp_puzzle *puzzle, int32_t colour);
// Returns the choices that were made in reading it, such as which mark means "empty", or else "".
const char *hp_puzzle_note(const hp_puzzle *puzzle);

// ---- Moves

typedef struct hp_moves hp_moves;

// Reads moves of the puzzle's game, separated by blanks or line ends; `#` starts a comment.
hp_moves *hp_moves_read(const hp_puzzle *puzzle, const char *text, size_t length, hp_error *error);
void hp_moves_free(hp_moves *moves);
size_t hp_moves_count(const hp_moves *moves);
// Writes move `index` (from 0) as snprintf would, and returns its full length.
size_t hp_moves_print(const hp_moves *moves, size_t index, char *buffer, size_t size);

// ---- Verifying

typedef struct {
    bool valid;    // True if every move is legal. If not, the score is that before the bad move.
    bool goal_met; // It is never true if a move is illegal.
    bool finished; // True if no move is left after the last legal move.
    bool has_score;
    int64_t score;
    size_t move;                  // The first illegal move, from 1.
    char reason[HP_MESSAGE_SIZE]; // Why that move is illegal, or why the goal is missed.
} hp_verdict;

// Replays the moves on the referee. An illegal move is a verdict, not an error.
bool hp_verify(const hp_puzzle *puzzle, const hp_moves *moves, hp_verdict *verdict,
               hp_error *error);

// ---- Playing

// A game in progress. Its puzzle must outlive it. Only one thread may use it at a time.
typedef struct hp_position hp_position;

enum { HP_EMPTY = 0, HP_WALL = -1 }; // A hole counts as a wall.

hp_position *hp_position_new(const hp_puzzle *puzzle, hp_error *error);
hp_position *hp_position_copy(const hp_position *position, hp_error *error);
void hp_position_free(hp_position *position);
// Returns at least one legal move for each different effect, in a fixed order. It stops at `most`,
// since a large group of dots has millions. The caller frees them.
hp_moves *hp_position_legal_moves(hp_position *position, size_t most, hp_error *error);
// Plays move `index` of the list. An illegal move is HP_BAD_INPUT, and changes nothing.
bool hp_position_apply(hp_position *position, const hp_moves *moves, size_t index, hp_error *error);
// Returns the moves so far. The caller frees them.
hp_moves *hp_position_history(const hp_position *position, hp_error *error);
// Says how the game stands if it stops here.
void hp_position_verdict(hp_position *position, hp_verdict *verdict);
// Fills in width * height cells, top row first: HP_EMPTY, HP_WALL, or a colour or Hidato's number.
bool hp_position_cells(hp_position *position, int32_t *cells, hp_error *error);

// ---- Solving

typedef enum {
    HP_UNKNOWN,    // The budget ended without an answer.
    HP_SOLVED,     // The goal is met.
    HP_BEST_FOUND, // The goal is met, and a better answer may exist.
    HP_OPTIMAL,    // A complete search proved that no answer is better.
    HP_UNSOLVABLE, // A complete search proved that the goal cannot be met.
} hp_status;

typedef enum { HP_ISA_BEST, HP_ISA_PORTABLE, HP_ISA_AVX2, HP_ISA_AVX512 } hp_isa;

typedef struct {
    hp_status status;
    bool has_score;
    int64_t score;
    hp_moves *moves; // They were replayed on the referee. It is NULL if there is no answer.
    double seconds;
    uint64_t nodes;
} hp_result;

typedef struct {
    double seconds;      // The wall time. The default is 10, or no limit if `nodes` is set.
    uint64_t nodes;      // The positions to generate. With one thread, the answer is repeatable.
    size_t memory_bytes; // The default is 10^9.
    unsigned threads;    // The default is all cores.
    uint64_t seed;
    hp_isa isa;            // It changes the speed, and never the answer.
    const hp_moves *start; // Legal moves. If they meet the goal, the answer is at least as good.
    // It is called about every 20 ms with the best so far, whose moves are valid during the call
    // only. Return true to end the budget. Calls come from any of the solver's threads, one at a
    // time.
    bool (*should_stop)(void *context, const hp_result *so_far);
    void *context;
} hp_budget;

// `budget` may be NULL. The caller frees result->moves, also after HP_NO_MEMORY, which leaves the
// best answer found until then in the result.
bool hp_solve(const hp_puzzle *puzzle, const hp_budget *budget, hp_result *result, hp_error *error);

// Returns "solved", "best-found" and so on.
const char *hp_status_name(hp_status status);

// ---- Reductions

// Builds a puzzle of `game` that can be won exactly if this instance of `problem` is a
// yes-instance. The options are those of `hardplay reduce`: "k", "via", "variant" and so on.
hp_puzzle *hp_reduce(const char *problem, const char *game, const char *instance, size_t length,
                     const hp_setting *options, size_t option_count, hp_error *error);
// Turns a witness of the puzzle's source, as text or JSON, into winning moves. One that is wrong is
// HP_BAD_INPUT. With NULL for `witness`, it looks for one within the budget, which may be NULL too.
// The caller frees result->moves.
bool hp_embed(const hp_puzzle *puzzle, const char *witness, const hp_budget *budget,
              hp_result *result, hp_error *error);
// Turns winning moves into a checked witness, as a JSON list; free it with hp_free. Moves that do
// not win, or that cheat a `published` construction, are HP_BAD_INPUT.
char *hp_lift(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
