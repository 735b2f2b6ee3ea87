// What the command needs beyond hardplay.h. It is not installed, and may change in any release.
#ifndef HARDPLAY_UNSTABLE_H
#define HARDPLAY_UNSTABLE_H

#include "hardplay.h"

// The instruction set that HP_ISA_BEST stands for on this processor.
hp_isa hp_best_isa(void);

// ---- The games

typedef struct {
    const char *name;
    const char *values; // the default first
    const char *meaning;
} hp_key_info;

typedef struct {
    const char *name, *summary, *move_example;
    const hp_key_info *keys;
    size_t key_count;
} hp_game_info;

// False past the last game.
bool hp_game_at(size_t index, hp_game_info *info);

// ---- Files of puzzles

// The part of a file that is still to be read. The text must outlive it.
typedef struct {
    const char *text;
    size_t length;
    size_t line; // the lines before `text`
} hp_cursor;

bool hp_cursor_open(hp_cursor *file, const char *text, size_t length, hp_error *error);
// Takes the next puzzle's text off the front of the file; false if none is left.
bool hp_cursor_next_puzzle(hp_cursor *file, hp_cursor *puzzle);
// Is this a whole puzzle on one line, such as a game ID of another program?
bool hp_is_one_line_puzzle(const char *text);
// Takes the text up to the next line of ---, or all of it. False if that was the last section.
bool hp_cursor_take_section(hp_cursor *file, hp_cursor *section);

typedef struct {
    const hp_setting *settings; // they win over the file's keys
    size_t setting_count;
    size_t memory_bytes;    // 0 for no limit
    bool for_odds;          // which has other defaults
    const char *usual_game; // of a puzzle that names none; or NULL
} hp_read_options;

enum { HP_NAME_SIZE = 256 };

// `name` comes with the name for a puzzle that has none. It leaves with the puzzle's name, as far
// as that could be read, even after a failure.
hp_puzzle *hp_puzzle_read_ex(hp_cursor puzzle, const hp_read_options *options,
                             char name[HP_NAME_SIZE], hp_error *error);
hp_moves *hp_moves_read_ex(const hp_puzzle *puzzle, hp_cursor moves, hp_error *error);
// Stands for the text of the puzzle. Checkpoints hold it, so it must not change.
enum { HP_FINGERPRINT_SIZE = 33 };
bool hp_puzzle_fingerprint(const hp_puzzle *puzzle, char fingerprint[HP_FINGERPRINT_SIZE],
                           hp_error *error);
// Of two lines, the better answer has the higher value. INT64_MIN unless the goal is met.
bool hp_line_value(const hp_puzzle *puzzle, const hp_moves *moves, int64_t *value, hp_error *error);
size_t hp_puzzle_bytes(const hp_puzzle *puzzle);
// The rules that a result should state; false past the last.
bool hp_puzzle_rule_at(const hp_puzzle *puzzle, size_t index, hp_setting *rule);
// The puzzle and its moves in another program's format, such as "fumen".
char *hp_answer_write(const hp_puzzle *puzzle, const hp_moves *moves, const char *format,
                      hp_error *error);

// Replaces what is not printable UTF-8 by '?', in place.
void hp_make_printable(char *text);

// Equal but for letter case, _ for -, and American spelling.
bool hp_words_agree(const char *a, const char *b);
// Finds the word of a list like "red, green" that was most likely meant. Returns its length, or 0.
size_t hp_nearest_word(const char *wanted, const char *list, const char **nearest);

// ---- Generating

typedef struct {
    const char *game;
    const hp_setting *settings; // `size` among them
    size_t setting_count;
    int32_t colours; // 0 for the game's usual number
    uint64_t seed;
    uint64_t index;         // which board of the seed
    const hp_cursor *shape; // a board whose size and holes it is to have, or NULL
} hp_generate_request;

hp_puzzle *hp_generate(const hp_generate_request *recipe, hp_error *error);

// ---- Filled grids

// Does the game give its answers as grids of numbers?
bool hp_answers_with_grid(const hp_puzzle *puzzle);

// ---- Counting

typedef struct {
    uint64_t solutions;
    bool complete, reached_limit;
    double seconds;
    uint64_t nodes;
    hp_moves *examples[2]; // NULL if there is none to show; the caller frees them
} hp_count_result;

// `limit` is 0 for none.
bool hp_count(const hp_puzzle *puzzle, const hp_budget *budget, uint64_t limit,
              hp_count_result *tally, hp_error *error);

typedef struct {
    uint64_t success, total;
    bool complete;
    double seconds;
    uint64_t nodes;
    char *failures; // a line for each, if they were asked for and are all known; free it with
                    // hp_free
    char note[HP_MESSAGE_SIZE];
} hp_odds_result;

bool hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, bool list_failures,
             hp_odds_result *result, hp_error *error);

// ---- Explaining

typedef struct {
    const char *move, *rule, *reason;
} hp_step;

// `hear` returns false once it has heard enough.
typedef struct {
    bool (*take)(void *context, const hp_step *step);
    void *context;
} hp_step_sink;

typedef struct {
    hp_result result;  // with no moves
    size_t wrong_move; // the first of the budget's start after which no win is left, from 1; or 0
    char reason[HP_MESSAGE_SIZE];
} hp_explanation;

// Tells the steps from the end of the budget's start to a win.
bool hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, const hp_step_sink *pupil,
                hp_explanation *explanation, hp_error *error);

// ---- Many games at once, for learning

// Game i of a set of n plays the boards that `generate` numbers i, i + n, i + 2n and so on.
typedef struct hp_env hp_env;

// Each array has an entry, a board or a mask for each game. They must outlive the gym.
typedef struct {
    int8_t *boards; // as hp_position_cells gives them
    bool *masks;    // the legal actions
    double *rewards;
    bool *terminated, *truncated, *illegal;
} hp_env_arrays;

// The recipe's seed and index are ignored.
hp_env *hp_env_new(const hp_generate_request *recipe, size_t games, hp_error *error);
void hp_env_free(hp_env *env);
void hp_env_shape(const hp_env *env, int32_t *width, int32_t *height, int32_t *actions);
bool hp_env_reset(hp_env *env, uint64_t seed, const hp_env_arrays *arrays, hp_error *error);
// A game that ended in the step before starts anew, and its action is ignored.
bool hp_env_step(hp_env *env, const int64_t *actions, hp_error *error);
// For each game, the legal action that lies this far through its list, from 0 to below 1.
void hp_env_choose(const hp_env *env, const double *fractions, int64_t *actions);
// The puzzle that this game is playing, as file text.
char *hp_env_puzzle(const hp_env *env, size_t game, hp_error *error);

#endif
