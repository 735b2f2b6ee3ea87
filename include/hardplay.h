// hardplay: play and solve NP-hard puzzle games, and run the proofs that they are hard.
//
// The parts of this header, in order:
//
//     Basics      errors, puzzles, moves, verifying, playing and solving
//     Puzzles     files of several puzzles, generating, and the list of games
//     Analysis    counting, hints, endings, solutions, setups, odds, cover and certificates
//     Difficulty  advice, ratings and grades
//     Proofs      reductions, gadgets, checking a reduction, and the papers' claims
//     Pictures    terminal text, images and books
//
// The folder hardplay/ has what only some programs need, such as a learning environment and a game
// that is played with a mouse. These rules hold there too:
//
// - The library never prints, exits or keeps global state.
// - A function that can fail returns false or NULL, and fills in the hp_error that it was given.
// - Options are named settings, with the names of the command's flags, such as {"limit", "2"}. A
//   switch is "yes" or "no". An option whose value is NULL is left out, and an unknown one is an
//   error. `options` may be NULL if there are none, and a budget may be NULL for the defaults.
// - Free a result with its own hp_*_free, and a string with hp_free. They all accept NULL.
// - A struct that you allocate never changes. Initialise it with {0}, since zero means "the
//   default". A result that the library allocates may gain fields at its end in a later release.
#ifndef HARDPLAY_H
#define HARDPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HP_VERSION "0.1.0"

// ==== Basics

// ---- Errors

typedef enum {
    HP_OK,
    HP_BAD_INPUT,
    HP_OVER_BUDGET, // The work does not fit the time or memory that the caller allowed.
    HP_NO_MEMORY,   // The system refused an allocation.
    HP_INTERNAL,    // hardplay is at fault, as when the referee rejects an answer.
} hp_code;

enum { HP_MESSAGE_SIZE = 400, HP_NAME_SIZE = 256 };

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

// A key of a puzzle, such as {"goal", "clear"}, or an option of a call.
typedef struct {
    const char *key, *value;
} hp_setting;

// Reads a puzzle file, in UTF-8, that holds exactly one puzzle.
hp_puzzle *hp_puzzle_read(const char *text, size_t length, hp_error *error);
// Does the same, with keys that win over the file's. A bare grid needs the key "game".
hp_puzzle *hp_puzzle_read_with(const char *text, size_t length, const hp_setting *keys,
                               size_t key_count, hp_error *error);
// Does the same as a command does, such as "odds". Some commands have other defaults for the keys:
// "odds", "solutions", "setups" and "cover" take the rules that Tetris players know, and "advise"
// and "rate" give a random refill to a puzzle that has none.
hp_puzzle *hp_puzzle_read_for(const char *command, const char *text, size_t length,
                              const hp_setting *keys, size_t key_count, hp_error *error);
// Returns the puzzle as the text of a puzzle file. Free it with hp_free.
char *hp_puzzle_write(const hp_puzzle *puzzle, hp_error *error);
void hp_puzzle_free(hp_puzzle *puzzle);
const char *hp_puzzle_name(const hp_puzzle *puzzle);
const char *hp_puzzle_game(const hp_puzzle *puzzle);
int32_t hp_puzzle_width(const hp_puzzle *puzzle);
int32_t hp_puzzle_height(const hp_puzzle *puzzle);
// Returns the name of a colour, from 1. It is NULL past the last, and in a game of numbers.
const char *hp_puzzle_colour(const hp_puzzle *puzzle, int32_t colour);
// Returns the number by which a person knows each colour: its name if all are named by numbers, and
// otherwise its index here. Among numbers, a wall is HP_WALL. Free the array with hp_free.
int32_t *hp_puzzle_colour_numbers(const hp_puzzle *puzzle, hp_error *error);
// Gives a key whose default differs between commands, with its value in force. Returns false past
// the last.
bool hp_puzzle_rule_at(const hp_puzzle *puzzle, size_t index, hp_setting *rule);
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
// Returns the moves as one string, with a blank between each two; no move holds a blank itself.
// `moves` may be NULL. Free the string with hp_free.
char *hp_moves_write(const hp_moves *moves, hp_error *error);

// Returns the puzzle and its moves in another program's format, such as "fumen". Free the string
// with hp_free.
char *hp_answer_write(const hp_puzzle *puzzle, const hp_moves *moves, const char *format,
                      hp_error *error);
// Returns true if the game's answers are printed as grids of numbers.
bool hp_answers_with_grid(const hp_puzzle *puzzle);
// Returns the cells of the board after the moves, in the form of hp_position_cells. Free them with
// hp_free. An illegal move is HP_BAD_INPUT.
int32_t *hp_answer_grid(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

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

// One thing that the goal asks for: a colour or a feature of `collect`, or the score of `score N`.
typedef struct {
    const char *name; // It lasts as long as the puzzle.
    int64_t needed;
    int64_t collected; // It is at most `needed`.
} hp_goal_count;

// Replays the moves, which may be NULL, up to the first illegal one. It returns an array that ends
// in a zeroed entry, which the caller frees with hp_free. Other goals have no entries.
hp_goal_count *hp_goal_counts(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

// Returns true if the refill is random, and the moves do not work in the same way for every refill
// that is tried. On a large board none is tried.
bool hp_line_depends_on_refill(const hp_puzzle *puzzle, const hp_moves *moves);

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

// Returns the instruction set that HP_ISA_BEST stands for on this processor.
hp_isa hp_best_isa(void);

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
// Does the same, and says why a result has no moves. HP_UNSOLVABLE gets a reason if it
// follows at once from the puzzle, and HP_UNKNOWN is told what ended the search. Otherwise the
// reason is the empty string.
bool hp_solve_with_reason(const hp_puzzle *puzzle, const hp_budget *budget, hp_result *result,
                          char reason[HP_MESSAGE_SIZE], hp_error *error);

// Returns "solved", "best-found" and so on.
const char *hp_status_name(hp_status status);

// ==== Puzzles

// ---- Files of several puzzles

// The part of a file that is still to be read. The text must outlive it.
typedef struct {
    const char *text;
    size_t length;
    size_t line; // How many lines of the file come before `text`.
} hp_cursor;

// Sets the cursor to the start of a text in UTF-8, and refuses bytes that are not text.
bool hp_cursor_open(hp_cursor *file, const char *text, size_t length, hp_error *error);

typedef struct {
    const hp_setting *settings; // These keys win over those of the file.
    size_t setting_count;
    size_t memory_bytes; // The most memory that the puzzle may take, or 0 for no limit.
    // The command that the puzzle is read for, such as "odds", or NULL. Some have other defaults.
    const char *command;
    const char *default_game; // The game of a puzzle that names none, or NULL.
    // This is asked now and then while a large board is read, and may be NULL. If it returns true,
    // the reading fails with HP_OVER_BUDGET.
    bool (*should_stop)(void *context);
    void *context;
} hp_read_options;

// Takes the next puzzle's text off the front of the file. Returns false if none is left. Where a
// puzzle ends may depend on its game and its size, so pass the options that it will be read with.
bool hp_cursor_next_puzzle(hp_cursor *file, const hp_read_options *options, hp_cursor *puzzle);

// Reads a puzzle that was taken off a file. Pass in `name` the name to use if it has none. That is
// replaced by the puzzle's name, even after a failure, so that an error can say which it was.
hp_puzzle *hp_cursor_read_puzzle(hp_cursor puzzle, const hp_read_options *options,
                                 char name[HP_NAME_SIZE], hp_error *error);

// ---- Generating

// Returns a random puzzle. The same options give the same puzzle on every machine.
// - "seed" starts the random choices, and "index" says which of its boards to make, from 0.
// - "colours" is the number of colours.
// - "shape" is the name of a shape, such as "diamond", or the text of a board with holes.
// - "win-rate" asks for a level that a bot wins about so many times in 100. It chooses the numbers
//   of the goal if that is absent, or is just "score" or "collect", and otherwise the move limit.
//   "bot" and "games" are as in hp_rate. The puzzle's note gives the rate that came out.
// - Any other option is a key of the puzzle, such as "size" or "goal".
hp_puzzle *hp_generate(const char *game, const hp_setting *options, size_t option_count,
                       hp_error *error);

// Several puzzles that are numbered through. In a game with grades, no two share a solution.
typedef struct hp_series hp_series;

// The options are those of hp_generate, with "count" in place of "index". If "difficulty" is a list
// such as "easy,hard", the series has that many puzzles of each.
hp_series *hp_series_new(const char *game, const hp_setting *options, size_t option_count,
                         hp_error *error);
// Generates the next puzzle. After the last it returns NULL, with the code HP_OK in `error`.
hp_puzzle *hp_series_next(hp_series *series, hp_error *error);
void hp_series_free(hp_series *series);

// ---- The list of games, problems and reductions

// A key of a game, or an option of a reduction.
typedef struct {
    const char *name;
    const char *values; // A list with commas between, whose first entry is the default.
    const char *meaning;
} hp_key_info;

typedef struct {
    const char *name, *title, *summary, *move_example;
    const hp_key_info *keys;
    size_t key_count;
    int32_t width, height;    // The usual size of a generated board.
    const char *editor_tiles; // The cells to offer when a board is drawn, with blanks between them.
    bool has_odds;            // True if its puzzle may have a pattern of queues.
} hp_game_info;

typedef struct {
    const char *name, *summary;
    const char *title;   // Its name in the literature, such as "Exact Cover".
    const char *witness; // What a witness is, in words.

    // A check goes through a list of the problem's instances, in order of size.
    const char *measure;          // What the size of an instance counts, such as "clauses".
    int exhaustive_up_to;         // Up to this size the list is complete. Above it, it has samples.
    const char *exhaustive_scope; // Which instances the complete part holds, in words.
} hp_problem_info;

typedef struct {
    const char *from, *to;
    const char *variant; // The variant's name, or NULL for the default.
    const char *summary;
    const char *flaw; // Why this variant can give a wrong answer, or NULL if it is sound.
    // A few words on when it does, such as "our reading can give wrong answers", or NULL.
    const char *caveat;
    const hp_key_info *options;
    size_t option_count;
} hp_reduction_info;

typedef struct {
    hp_game_info **games;
    hp_problem_info **problems;
    // Those to games come before those between problems, and each variant counts as one.
    hp_reduction_info **reductions;
    size_t game_count, problem_count, reduction_count;
} hp_catalogue;

// The strings and the keys of its entries last as long as the program.
hp_catalogue *hp_list(hp_error *error);
void hp_catalogue_free(hp_catalogue *catalogue);

// ==== Analysis

// ---- Counting

typedef struct {
    uint64_t solutions;
    bool complete;      // True if there are no other solutions.
    bool reached_limit; // True if counting stopped at the option "limit".
    double seconds;
    uint64_t nodes;
    // The first two solutions, in a game whose answers are grids. Any that is missing is NULL.
    hp_moves *examples[2];
    bool overflowed; // True if there was no limit, and counting stopped at 2^63 - 1.
    // Why the count is 0, if that follows at once from the puzzle, or what other than the limit has
    // cut it short. Otherwise it is the empty string.
    char reason[HP_MESSAGE_SIZE];
} hp_count_result;

// Counts the solutions. The option "limit" is the number at which to stop.
hp_count_result *hp_count(const hp_puzzle *puzzle, const hp_budget *budget,
                          const hp_setting *options, size_t option_count, hp_error *error);
void hp_count_result_free(hp_count_result *result);

// ---- Hints

// One move on the way to a win.
typedef struct {
    const char *move;
    const char *rule;   // A short name for the kind of step, such as "search".
    const char *reason; // Why this move, in words.
} hp_step;

typedef struct {
    hp_result result; // The status and the score of the win. Its moves are NULL.
    // If the status is HP_UNSOLVABLE, this is the first played move that is illegal or leaves no
    // win, from 1. It is 0 if the puzzle had no solution from the start.
    size_t wrong_move;
    char reason[HP_MESSAGE_SIZE]; // Why the status is HP_UNSOLVABLE or HP_UNKNOWN.
    // What to tell the player if the steps do not speak for themselves, such as "no move does
    // better than stopping here". Otherwise it is the empty string.
    char message[HP_MESSAGE_SIZE];
    hp_step **steps;
    size_t step_count;
} hp_explanation;

// Gives every step to a win. The budget's `start` holds the moves that were played so far. It has
// no options yet.
hp_explanation *hp_explain(const hp_puzzle *puzzle, const hp_budget *budget,
                           const hp_setting *options, size_t option_count, hp_error *error);
// Does the same, but gives only the first step.
hp_explanation *hp_hint(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                        size_t option_count, hp_error *error);
void hp_explanation_free(hp_explanation *explanation);

// ---- Endings

typedef struct {
    size_t count;
    hp_moves **lines;   // For each state in which play can end, a line that leads there.
    bool complete;      // True if there are no other endings.
    bool reached_limit; // True if there are more than the option "limit" allows.
    double seconds;
    uint64_t nodes;
} hp_endings_result;

// Lists the different states in which no move is left, or every state if the option "all" is "yes".
// The option "limit" is the most to list, which is 100 by default. With the option "gadget", only
// the moves that act on the gadget of that label are played.
hp_endings_result *hp_endings(const hp_puzzle *puzzle, const hp_budget *budget,
                              const hp_setting *options, size_t option_count, hp_error *error);
void hp_endings_result_free(hp_endings_result *result);

// ---- Odds

// How many queues can leave one piece over.
typedef struct {
    char piece[2];
    uint64_t count;
} hp_save;

enum { HP_MOST_SAVES = 8 };

typedef struct {
    uint64_t success, total; // How many of the games that the puzzle stands for can be won.
    bool complete;           // True if every game was decided.
    double seconds;
    uint64_t nodes;
    // A line of text for each game that cannot be won. It is NULL unless the option "failures" is
    // "yes" and the result is complete.
    char *failures;
    char note[HP_MESSAGE_SIZE];   // Something that the user should know, or the empty string.
    hp_save saves[HP_MOST_SAVES]; // There are none unless the option "saves" is "yes".
    size_t save_count;
    char saving[HP_MOST_SAVES]; // The letters of the option "save", or the empty string.
} hp_odds_result;

// Finds how many queues of a Tetris pattern can clear the board. The options "failures" and "saves"
// ask for the fields of those names. With "save", a win must leave one of those pieces over.
hp_odds_result *hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                        size_t option_count, hp_error *error);
void hp_odds_result_free(hp_odds_result *result);

// ---- Solutions and setups

// It borrows its puzzle, which must outlive it.
typedef struct {
    size_t count;       // The number of solutions, or the size of the minimal set.
    size_t listed;      // How many of them hp_solution_at gives.
    bool complete;      // True if there are no others, or if no smaller set exists.
    bool reached_limit; // True if the search stopped at the option "limit".
    double seconds;
    uint64_t nodes;
    char headline[HP_MESSAGE_SIZE]; // All of this in words, such as "at least 3 solutions".
    char note[HP_MESSAGE_SIZE];     // Something that the user should know, or the empty string.

    // ---- For a puzzle that has a pattern of queues
    bool has_queues;
    uint64_t success, total;    // How many queues some solution serves. Setups have no `success`.
    char saving[HP_MOST_SAVES]; // The letters of the option "save", or the empty string.
    bool are_setups;
    // If the setups are ranked by the perfect clear that follows, its lines. Otherwise it is 0.
    int32_t clear_lines;
    bool is_minimal;    // True if the option "minimal" was given.
    size_t found;       // The solutions from which the minimal set was chosen.
    size_t lower_bound; // No set that serves every clearable queue is smaller than this.
} hp_solutions_result;

// Lists the different solutions. Those of a pattern of queues come with the most useful first.
// - "limit" is the most to list. With a pattern, all are still counted, and the default is to list
//   all. Otherwise the search stops there, and the default is HP_USUAL_LIMIT.
// - "minimal" is "yes" for a smallest set that serves every queue which any solution does.
// - "save" names pieces, one of which each solution must leave over.
hp_solutions_result *hp_solutions(const hp_puzzle *puzzle, const hp_budget *budget,
                                  const hp_setting *options, size_t option_count, hp_error *error);
enum { HP_USUAL_LIMIT = 1000 };

// Lists the ways to fill the shape on the board. Read the puzzle for the command "setups".
// - "limit" is the most to list.
// - "fill" and "margin" name the pieces whose colours mark the cells to fill, and those that
//   may be filled.
// - "odds" is "yes" to rank the setups by the odds of the perfect clear that follows.
hp_solutions_result *hp_setups(const hp_puzzle *puzzle, const hp_budget *budget,
                               const hp_setting *options, size_t option_count, hp_error *error);
void hp_solutions_result_free(hp_solutions_result *result);

typedef struct {
    const hp_moves *moves;

    // ---- For a puzzle that has a pattern of queues
    uint64_t queues; // How many queues it serves.
    // In a minimal set, how many it and those before it serve. It is 0 if that is not known.
    uint64_t together;
    uint64_t clears; // How many of a setup's queues go on to a perfect clear.
    // These figures in words, such as "96 queues = 11.43%" and "30.00% covered so far". The
    // second may be empty.
    char share[HP_MESSAGE_SIZE], gain[HP_MESSAGE_SIZE];
    const char *example; // A queue from which `moves` can be played.
    const char *rows;    // The board with the pieces on it, as lines of text.
    // The puzzle and the moves in another program's format, or NULL if they do not fit it.
    const char *code;
    const char *code_format; // Its name, such as "fumen".
} hp_solution;

// Returns one of the solutions that are listed. It is valid until the next call on the result.
const hp_solution *hp_solution_at(hp_solutions_result *result, size_t index, hp_error *error);

// Receives the next bytes of a long text. It returns false if it wants no more.
typedef bool hp_writer(void *context, const char *bytes, size_t length);

// Writes the solutions that are listed. The format is "fumen", or one of solution-finder's CSV
// files: "csv", which has a row for each solution, "csv-pattern", "csv-use" or "csv-none".
bool hp_solutions_write(hp_solutions_result *result, const char *format, hp_writer *write,
                        void *context, hp_error *error);

// ---- Cover

typedef struct {
    // For each puzzle, how many queues can build its pieces. With the option "mirror", that of the
    // mirror image follows each.
    uint64_t *successes;
    size_t count;
    uint64_t any, total; // `any` counts the queues that can build at least one of them.
    bool complete;
    double seconds;
    uint64_t nodes;
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_cover_result;

// Finds how many queues of a Tetris pattern can build a setup. The option "mirror" is a switch.
// Each puzzle has its pieces in the key `build`, as a fumen has that was read for the command
// "cover". All must have the same queue and rules. Unless `write_csv` is NULL, it gets
// solution-finder's table of what each queue can build.
hp_cover_result *hp_cover(const hp_puzzle *const *puzzles, size_t puzzle_count,
                          const hp_budget *budget, hp_writer *write_csv, void *context,
                          const hp_setting *options, size_t option_count, hp_error *error);
void hp_cover_result_free(hp_cover_result *result);

// ---- Certificates

// Evidence for a verdict, which the program hardplay-check-certificate can check.
typedef struct {
    char *text;                   // The certificate, or NULL if none fits the budget.
    char reason[HP_MESSAGE_SIZE]; // Why there is none.
    const char *kind;             // It is "table" or "drat".
    uint64_t steps;               // The positions of the table, or the lines of the proof.
    double seconds;
    double search_seconds; // The part of the seconds that passed before a table was written out.
    uint64_t nodes;
} hp_certificate;

// Certifies that `best` is an optimal line, or that the puzzle is unsolvable if `best` is NULL. A
// false verdict is an error. The option "puzzle" is the puzzle's place in its file, from 1.
hp_certificate *hp_certify(const hp_puzzle *puzzle, const hp_moves *best, const hp_budget *budget,
                           const hp_setting *options, size_t option_count, hp_error *error);
void hp_certificate_free(hp_certificate *certificate);

// Returns the puzzle as a file, which the caller frees with hp_free. The option "format" is "plain"
// or "cnf". A formula leaves out the solution `excluded`, unless that is NULL.
char *hp_export(const hp_puzzle *puzzle, const hp_moves *excluded, const hp_budget *budget,
                const hp_setting *options, size_t option_count, hp_error *error);

// ==== Difficulty

// ---- Advice

typedef struct {
    char *move;
    // The final score that is to be expected, or the chance to win from 0 to 1, if this move is
    // followed by good play. Every error here is one standard error.
    double value, error;
    // How far the value lies below that of the best move. Much of the error of the two values is
    // the same, so this is known more exactly than they are.
    double behind, behind_error;
} hp_advised_move;

typedef struct {
    bool is_chance;          // True if the values are chances to win, and false if they are scores.
    size_t count;            // It is 0 if the game is over.
    hp_advised_move **moves; // One for each different effect, best first.
    bool is_exact;           // True if every refill and every line were taken into account.
    int32_t moves_left;      // The moves that the values reckon with, or 0 for all that there are.
    double seconds;
    uint64_t nodes;
    // What to tell a player of the best move, or why there is none.
    char message[HP_MESSAGE_SIZE];
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_advice;

// Ranks the legal moves after the budget's `start`, without knowing what will fall. The game must
// have a refill. It has no options yet.
hp_advice *hp_advise(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error);
void hp_advice_free(hp_advice *advice);

// ---- Ratings

// What would give the bot a win rate of `percent`: a move limit, or under the goal `best-score` a
// score to ask for.
typedef struct {
    int32_t percent;
    bool exists; // False if the bot won fewer games than that, however long it played.
    int64_t value;
} hp_suggestion;

// How one count of the goal fared.
typedef struct {
    const char *name; // It lasts as long as the puzzle.
    int64_t needed;
    size_t missed;    // The games that lacked some of it at the end.
    double mean_lack; // How much they lacked, on average.
} hp_goal_rating;

// One game. The puzzle with this `refill-seed` replays it.
typedef struct {
    uint64_t refill_seed;
    hp_moves *moves;
    int64_t score;
    bool is_won;
} hp_play;

enum { HP_SUGGESTIONS = 3 };

typedef struct {
    const char *bot;
    size_t games;
    bool complete; // False if it was stopped before it had played all the games.
    // True under the goal `best-score`, which every game meets. A game is then won when it ends.
    bool is_for_score;
    int32_t move_limit; // The moves that a game had, or 0 if it went on until none was left.

    size_t wins;
    double win_rate_low, win_rate_high; // Wilson's interval of 95%, from 0 to 1.
    size_t out_of_moves, stuck;         // The games that were lost at the limit, and before it.
    // Entry i is the number of games that were won within i + 1 moves. The entries past the first
    // `moves_counted` are for the games that went on past the limit.
    size_t *wins_by_move;
    size_t moves_counted, moves_played;
    hp_suggestion suggestions[HP_SUGGESTIONS];
    hp_goal_rating **goals;
    size_t goal_count;
    const hp_goal_rating *hardest_goal; // That which most games missed, or NULL if none did.

    double mean, error, deviation; // Those of the scores. The error is that of the mean.
    int64_t *scores;               // The score of each game, from the lowest up.
    hp_play **plays;               // One for each game, or NULL unless the option "plays" is "yes".

    double seconds;
    uint64_t nodes;
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or the empty string.
} hp_rating;

// It is called about every 20 ms, one call at a time. Return true to stop. The rating then has the
// games that are finished.
typedef bool hp_on_games(void *context, size_t finished, size_t games, double seconds);

// Has a bot play the puzzle many times, each with another refill. The options are "bot" ("greedy",
// "random" or "search"), "games" and "plays". The budget's time and nodes are for one move of the
// searching bot, and the default is 20 ms. `on_games` takes the place of its should_stop, and may
// be NULL.
hp_rating *hp_rate(const hp_puzzle *puzzle, const hp_budget *budget, hp_on_games *on_games,
                   void *context, const hp_setting *options, size_t option_count, hp_error *error);
void hp_rating_free(hp_rating *rating);

// Returns the score that this share of the games, from 0 to 1, did not exceed. There must be games.
int64_t hp_rating_quantile(const hp_rating *rating, double share);

// ---- Grades

typedef enum {
    HP_SOLUTIONS_UNKNOWN, // The budget ended before they were counted.
    HP_NO_SOLUTION,
    HP_ONE_SOLUTION,
    HP_SEVERAL_SOLUTIONS,
} hp_uniqueness;

typedef struct {
    const char *rule;
    size_t count;
} hp_rule_count;

enum { HP_MAX_STEP_RULES = 8 };

typedef struct {
    hp_uniqueness uniqueness;
    bool complete; // False if the budget ended before all of this was known.

    // ---- The grade. Only a puzzle with one solution has one, and otherwise `difficulty` is NULL.
    const char *difficulty;
    double grade;                           // Its whole part numbers the difficulties from 1.
    hp_rule_count steps[HP_MAX_STEP_RULES]; // How often each rule is needed, from the easiest.
    size_t rule_count;
    const char *hardest_rule; // It is NULL if no cell is empty.
    size_t step_count;
    size_t narrow_steps; // The steps at which the easiest rule that applies offers only one.

    // The clues, written as moves. With no solution, they are some that clash. With one, each of
    // them could be left out. With several, adding them all leaves one solution. It is NULL if the
    // budget ended before any was known.
    char *clues;
    size_t clue_count;

    char *report; // All of this in sentences, with a line for each.
    double seconds;
    uint64_t nodes;
} hp_grading;

// Returns true if the puzzles of this game are graded, and not rated by a bot.
bool hp_game_has_grades(const char *game);

// Grades a puzzle that a person solves by deduction, and judges its clues. It has no options yet.
hp_grading *hp_grade(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error);
void hp_grading_free(hp_grading *grading);

// ==== Proofs

// ---- Reductions
//
// A reduction turns an instance of a hard problem, its *source*, into a puzzle. A *witness* is a
// solution of the source. To *embed* is to turn a witness into winning moves, and to *lift* is to
// turn winning moves into a witness.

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

typedef struct {
    char names[HP_MESSAGE_SIZE]; // Its problems, and its game, separated by blanks.
    const char *flaw;            // Why its last reduction can give a wrong answer, or NULL.
} hp_chain;

// Finds the reductions that lead from a problem to a game or to another problem, and fails if there
// are none. The options are those of hp_reduce.
bool hp_chain_find(const char *problem, const char *target, const hp_setting *options,
                   size_t option_count, hp_chain *chain, hp_error *error);

// Reduces each instance of a file, to a puzzle or to an instance of another problem.
typedef struct hp_reducer hp_reducer;

typedef struct {
    char name[HP_NAME_SIZE];
    char *text;       // The file of the puzzle, or of the other problem's instance.
    const char *game; // The name of the puzzle's game, or NULL if the result is an instance.
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or "".
} hp_reduced;

// The text must outlive the reducer. The options are those of hp_reduce, and "name", to which a
// number is added if the file has several instances. "most-cells" refuses any larger board.
hp_reducer *hp_reducer_new(const char *problem, const char *target, const char *text, size_t length,
                           const hp_setting *options, size_t option_count, hp_error *error);
// The result is valid until the next call. After the last instance, or after an error in one, the
// next call returns NULL with the code HP_OK in `error`.
const hp_reduced *hp_reducer_next(hp_reducer *reducer, hp_error *error);
void hp_reducer_free(hp_reducer *reducer);

// ---- What a reduction's board means

// A rectangle of cells that stands for a part of the source, such as a variable or a clause.
typedef struct {
    int32_t x, y; // Its bottom left cell.
    int32_t width, height;
    const char *kind; // A noun that gadgets of the same sort share, such as "clause".
    char *label;      // No two gadgets of a board have the same.
    char *role;       // A few sentences on what it stands for, and how it works.
    bool is_place;    // True if it is a place to fill. Any other gadget moves with its tiles.
} hp_gadget;

// One instance on the way from the user's own to the board.
typedef struct {
    const char *problem, *title; // The problem's name, and its name in the literature.
    const char *question;        // What the problem asks.
    const char *idea;  // How this instance follows from the one before. It is NULL for the first.
    bool is_unchanged; // True if it is the same as the one before.
    // The instance in words, perhaps on several lines. A very long one ends in "...".
    char *instance;
} hp_proof_stage;

typedef struct {
    hp_proof_stage **stages;
    size_t stage_count;
    const char *game;            // The game's title, such as "TwoDots".
    const char *idea;            // Why the board works.
    const char *obstacle;        // What stops the play of a wrong answer.
    const char *authors, *paper; // The paper that proves the game hard.
    const char *credit;          // Which parts of the board are the paper's, and which are ours.
    const char *flaw;            // Why it can give a wrong answer, or NULL if it is sound.
    const hp_gadget **gadgets;
    size_t gadget_count;
} hp_proof;

// Explains a board. It refuses a puzzle that no reduction made, or whose board was edited. The
// puzzle must outlive the result.
hp_proof *hp_proof_of(const hp_puzzle *puzzle, hp_error *error);
void hp_proof_free(hp_proof *proof);

// Returns a drawing of a stage's instance as an SVG file, or "" unless that is a small graph. Free
// it with hp_free.
char *hp_proof_draw(const hp_proof *proof, size_t stage, hp_error *error);

typedef struct {
    char **reasons; // What each legal move means in the source problem.
    size_t count;
    // The witness that a win gives, or why the play is stuck. It is "" if the game goes on.
    char *ending;
} hp_narration;

// Says what the moves mean, up to the first that is illegal.
hp_narration *hp_narrate(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);
void hp_narration_free(hp_narration *narration);

typedef struct {
    hp_result result; // Its moves are freed with the embedding.
    // True if the source is a no-instance, the witness is invalid, or its moves do not win.
    bool refused;
    char reason[HP_MESSAGE_SIZE]; // Why it was refused, or in which phase the budget ended.
    hp_error unreadable;          // Its code is HP_OK unless the witness's text makes no sense.
    // These are NULL without the option "explain", or if there is nothing to play. The moves are
    // those of the result, or those of a wrong witness up to the first that is illegal.
    hp_moves *played;
    hp_narration *narration;
} hp_embedding;

// Does what hp_embed does, but a refusal is a result and not a failure. The option "explain" is a
// switch.
hp_embedding *hp_embed_witness(const hp_puzzle *puzzle, const hp_cursor *witness,
                               const hp_budget *budget, const hp_setting *options,
                               size_t option_count, hp_error *error);
void hp_embedding_free(hp_embedding *embedding);

typedef struct {
    const char *problem;          // The name of the source problem.
    char *witness;                // It is NULL if the moves give none.
    char *meaning;                // The same witness in words, such as "a = true".
    char reason[HP_MESSAGE_SIZE]; // Why the moves give no witness.
} hp_lifting;

// Does what hp_lift does, but moves that give no witness are a result and not a failure. The option
// "format" is "text" or "json".
hp_lifting *hp_lift_moves(const hp_puzzle *puzzle, const hp_moves *moves, const hp_setting *options,
                          size_t option_count, hp_error *error);
void hp_lifting_free(hp_lifting *lifting);

// ---- Checking a reduction
//
// A check tries a reduction on small instances, in order of size, and looks for one that it gets
// wrong. Make a check, give it any programs and instances of your own, run it, and read its report.

typedef struct hp_check hp_check;

// `problem` may be "own", for a problem that hardplay does not know.
// - "via", "variant" and the options of a variant choose one of hardplay's reductions.
// - "up-to" is the largest size to try. Without it, the check lasts while time does.
// - "k" replaces the k of each graph that you add.
// - "count" is the number of instances to ask of HP_ROLE_GENERATE, which is 100 by default.
// - "wins" is the most wins of one puzzle to give to HP_ROLE_LIFT, which is 8 by default.
hp_check *hp_check_new(const char *problem, const char *target, const hp_setting *options,
                       size_t option_count, hp_error *error);
void hp_check_free(hp_check *check);

// What a program of yours does.
typedef enum {
    HP_ROLE_REDUCE,   // It writes the puzzle of an instance, in place of hardplay's reduction.
    HP_ROLE_DECIDE,   // It answers an instance of the problem "own" with yes or no.
    HP_ROLE_LIFT,     // It answers with yes or no whether it can read a witness from a win.
    HP_ROLE_EMBED,    // It writes the moves that win the puzzle of a yes-instance.
    HP_ROLE_GENERATE, // It writes the instance that has a number.
} hp_role;

// Asks a program about one instance.
typedef struct {
    const char *instance;
    size_t instance_length;
    const char *moves; // For HP_ROLE_LIFT, the winning moves. Otherwise it is NULL.
    uint64_t number;   // For HP_ROLE_GENERATE, the number of the instance, from 1.
    double seconds;    // The time that is left, or 0 if there is no limit.
    // The program passes its answer to `write` with the sink `output`, in any number of pieces. It
    // may pass its own messages with the sink `messages`, which a report of an error repeats.
    void (*write)(void *sink, const char *bytes, size_t length);
    void *output, *messages;
} hp_program_request;

typedef enum {
    HP_PROGRAM_DONE,
    HP_PROGRAM_SKIPPED, // The instance is left out. Only HP_ROLE_REDUCE and GENERATE may say so.
    HP_PROGRAM_STOPPED, // The time ran out or the user interrupted, so it stays undecided.
    HP_PROGRAM_FAILED,  // This comes with an error, and ends the check.
} hp_program_result;

// Several threads may call a program at once.
typedef hp_program_result hp_program(void *context, const hp_program_request *request,
                                     hp_error *error);
void hp_check_set_program(hp_check *check, hp_role role, hp_program *program, void *context);

// Your instances take the place of the problem's own list, and the shortest are tried first. The
// name and the bytes must outlive the check.
bool hp_check_add_instance(hp_check *check, const char *name, const char *bytes, size_t length,
                           hp_error *error);

// Every process passes its own `bytes` bytes, and receives those of all, in order of rank.
typedef void hp_exchange(const void *own, size_t bytes, void *all);
// Divides the instances among `size` processes, each of which runs the same check. A process is
// known by its rank, from 0, as in MPI.
void hp_check_set_ranks(hp_check *check, unsigned rank, unsigned size, hp_exchange *exchange);

// The budget's time and memory are for the whole check, and its nodes are for each search. A
// counterexample is not a failure.
bool hp_check_run(hp_check *check, const hp_budget *budget, hp_error *error);

typedef enum {
    HP_NOT_SETTLED, // Some instance is undecided, or all that were tried have the same answer.
    HP_HOLDS,       // Yes-instances and no-instances were tried, and all of them passed.
    HP_COUNTEREXAMPLE,
} hp_check_status;

// Returns "unknown", "holds" or "counterexample".
const char *hp_check_status_name(hp_check_status status);

typedef struct {
    hp_check_status status;
    uint64_t yes, no;     // The numbers of yes-instances and of no-instances that passed.
    uint64_t undecided;   // The number of instances for which the budget was too small.
    uint64_t skipped;     // The number of instances that the reduction refused.
    uint64_t wins_lifted; // The number of wins that were lifted to witnesses.
    // This and the next are as in hp_problem_info. It is NULL if the caller supplies the instances.
    const char *measure;
    int exhaustive_up_to;
    unsigned rank; // The rank of the one process that has the whole report, or the error.
    int size;      // The size that is being tried.
    int up_to;     // Every instance up to this size has passed. It is -1 if there is no such size.
    double seconds;
    char headline[HP_MESSAGE_SIZE]; // The outcome in words, such as "holds on 20 instances".
    char note[HP_MESSAGE_SIZE]; // What was guessed in reading some puzzle of yours, if anything.

    // ---- The counterexample

    const char *kind;          // One of "yes-lost", "no-won", "bad-embed" and "bad-lift".
    const char *meaning;       // What that kind means, in words.
    const char *moves_caption; // What `moves` holds, in words.
    int fault_size;            // The size of the instance, before it was shrunk.
    uint64_t fault_number;     // Its place among the instances of that size, from 1.
    char *source; // The shrunk instance. After a failure, it may hold the instance that caused it.
    size_t source_length;
    bool is_shrunk;          // False for the problem "own", whose instances cannot be made smaller.
    char name[HP_NAME_SIZE]; // The name of that instance, if the caller supplied it.
    char *messages;          // After a failure, it may hold what the caller's program had to say.
    char *target;            // What the reduction made of it.
    hp_moves *moves;         // It is NULL if the target is not a puzzle.
    // The details of the fault, if any. If no instance passed, it may say why one was skipped.
    char reason[HP_MESSAGE_SIZE];
} hp_check_report;

// The report belongs to the check. It can also be read after a failure, and in the budget's
// should_stop.
const hp_check_report *hp_check_get_report(const hp_check *check);

// ---- The claims of the five papers

// A command that shows a claim's standing, if it has the outcome that is given here.
typedef struct {
    char *command; // As it is typed in a shell.
    char *outcome; // A few words, such as "holds" or "counterexample (no-won)".
    // If it runs a reduction, these give its ends and its variant. Any that is missing is NULL.
    const char *from, *to, *variant;
    bool has_options;     // True if the command also gives options to that variant.
    const char *instance; // The file of its one instance, or NULL.
} hp_evidence;

typedef struct {
    const char *paper; // The paper's short name, such as "clickomania".
    const char *authors, *title;
    const char *name;      // As the paper numbers it, such as "Theorem 3 (4a)".
    const char *statement; // The claim in our own words.
    // It is "holds", "repaired", "replaced", "refuted", "remark" or "open".
    const char *standing;
    const char *comment; // What we have found, and what is ours, or NULL.
    hp_evidence **evidence;
    size_t evidence_count;
} hp_claim;

typedef struct {
    hp_claim **claims;
    size_t count;
} hp_claim_list;

// Lists the claims. The option "paper" keeps those of one paper, which may also be named by its
// game. The option "claim" keeps those of one name, with all their parts.
hp_claim_list *hp_papers(const hp_setting *options, size_t option_count, hp_error *error);
void hp_claim_list_free(hp_claim_list *list);

typedef enum {
    HP_TEST_UNKNOWN, // The budget ended first.
    HP_TEST_PASSED,
    HP_TEST_FAILED,
} hp_test_status;

// Returns "unknown", "passed" or "failed".
const char *hp_test_status_name(hp_test_status status);

typedef struct {
    hp_test_status status;
    char *findings; // What was measured, with a sentence on each line.
    double seconds;
} hp_test_result;

// The seconds that a test is given if its budget limits neither the time nor the nodes.
enum { HP_TEST_SECONDS = 120 };

// Does what one command of a claim does, and compares the outcome. The claim must be one of a list
// that hp_papers gave. A test that fails is not a failure of the call.
hp_test_result *hp_evidence_test(const hp_claim *claim, size_t index, const hp_budget *budget,
                                 hp_error *error);
// Does the same for the experiment of this name, which the command of some claim gives.
hp_test_result *hp_experiment_test(const char *name, const hp_budget *budget, hp_error *error);
void hp_test_result_free(hp_test_result *result);

// ==== Pictures
//
// Two options ask for close-ups in place of the whole board:
// - "gadget" is the label of a gadget, to be drawn before, while and after the moves act on it. If
//   no moves are given, those of a win are found.
// - "waves" is the number of a move, from 1, whose cascade is to be drawn wave by wave.

// ---- Terminal text

// Returns the board as text, which the caller frees with hp_free. If `moves` is not NULL, it also
// draws where they lead, and fills in `verdict` unless that is NULL.
// - "colour" is "yes" to colour the cells with escape codes.
// - "columns" is the width of the terminal.
// - "steps" is "yes" to draw the board before every move.
// - "only-end" is "yes" to draw only where the moves lead, with no heading and no start.
// - "explain" is "yes" to start with the whole proof of a reduction's board, in words.
char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_setting *options,
              size_t option_count, hp_verdict *verdict, hp_error *error);

// ---- Images and replays

// One or more puzzles that are drawn into one file. Make it, add the puzzles, and write it once.
typedef struct hp_document hp_document;

// `format` is "svg", "png" or "pdf" for an image, or "html" for a page that replays the moves. PNG
// and PDF need Cairo and Pango. A build without them, and the static library, refuse those formats
// as HP_BAD_INPUT. These options are switches:
// - "steps" draws the moves as steps even in a game whose answer is a filled grid.
// - "unfolded" draws every row and column of a long board, even where they only repeat a pattern.
// - "schematic" draws a reduction's board as boxes and wires, however small it is.
// - "slides" draws each step as a slide. In a PDF, each slide is a page.
hp_document *hp_document_new(const char *format, const hp_setting *options, size_t option_count,
                             hp_error *error);
void hp_document_free(hp_document *document);

// Draws a puzzle. If `moves` is not NULL, it draws them too, and fills in `verdict` unless that is
// NULL. If this or another addition fails, the document can only be freed.
bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error);

// Draws the counterexample that a check has found. A board of hardplay's that has a repair is drawn
// beside that, for which it is searched within the budget.
bool hp_document_add_counterexample(hp_document *document, const hp_check *check,
                                    const hp_budget *budget, hp_error *error);

// Draws each solution or setup that is listed. In "html", those of a pattern of queues make a page
// to learn them from.
bool hp_document_add_solutions(hp_document *document, hp_solutions_result *result, hp_error *error);

// Draws the curve of a rating that has games, under this name. The document must be an image.
bool hp_document_add_rating(hp_document *document, const hp_rating *rating, const char *name,
                            hp_error *error);

// Returns the SVG of one solution of a pattern of queues, without a caption. Free it with hp_free.
char *hp_solution_picture(hp_solutions_result *result, size_t index, hp_error *error);

// Returns the bytes of the file, which the caller frees with hp_free, and stores their number in
// `length`. A zero byte follows them, so for SVG and HTML `length` may be NULL.
char *hp_document_write(hp_document *document, size_t *length, hp_error *error);

// ---- Books

// Make a book, add its puzzles, and then ask for its pages or its drawings.
typedef struct hp_book hp_book;

// The options are "title", "paper" (such as "a4" or "6x9in"), "per-page" (from 1 to 6) and
// "answers" ("yes" or "no"). A book of one puzzle and no title has no title page and no rules.
hp_book *hp_book_new(const hp_setting *options, size_t option_count, hp_error *error);
void hp_book_free(hp_book *book);

// Adds a puzzle, and grades it if its game has grades. If the book has answers, it takes `answer`,
// which must meet the goal, or with NULL solves the puzzle within the budget. If this fails, the
// book can only be freed.
bool hp_book_add(hp_book *book, const hp_puzzle *puzzle, const hp_moves *answer,
                 const hp_budget *budget, hp_error *error);

// Sets the pages, after which no puzzle can be added. Returns their number, or 0 after an error.
size_t hp_book_set_pages(hp_book *book, hp_error *error);

// Returns what a publisher should know about the latest puzzle, or about the pages once they are
// set, such as that there are two solutions. It is empty if all is well.
const char *hp_book_note(const hp_book *book);

// The next three return files, which the caller frees with hp_free. Pages and puzzles are counted
// from 0. The pages must have been set. A PDF needs Cairo and Pango, as in hp_document_new.
char *hp_book_pdf(hp_book *book, size_t *length, hp_error *error);
char *hp_book_page_svg(hp_book *book, size_t page, hp_error *error);

// Returns one puzzle or its answer, with no heading, margin or background.
char *hp_book_bare_svg(hp_book *book, size_t index, bool is_answer, hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
