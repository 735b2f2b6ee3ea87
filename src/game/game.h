// The table that makes a game. All code outside src/games is written against it, and names no game.
// docs/dev/adding-a-game.md goes through it, and src/games/template is a small example.
#ifndef HP_GAME_GAME_H
#define HP_GAME_GAME_H

#include "board/solution_list.h"
#include "format/board_syntax.h"
#include "game/chance/chance.h"
#include "game/foreign_format.h"
#include "game/menu.h"
#include "game/position.h"
#include "game/series/used_solutions.h"
#include "game/view.h"
#include "sat/cnf.h"
#include "search/budget.h"
#include "search/engine.h"

// ---- Solving

// Receives the steps of an explanation. `rule` is a short name for the kind of step, and `reason`
// is a sentence. `take` returns false to end the explanation.
typedef struct StepSink StepSink;
struct StepSink {
    bool (*take)(StepSink *sink, Move move, const char *rule, const char *reason);
};

// The odds of a puzzle that stands for many games: how many of them can be won.
typedef struct {
    Text *failures; // If the caller sets it, it gets a line for each game that cannot be won.
    bool counts_saves;
    hp_odds_result *result; // It comes zeroed. The caller fills in the time and the failures.
} Odds;

// It takes the options of hp_solutions or hp_setups. `limit` is the most to list, or 0. Returns
// NULL after an error. A lack of budget is none, and only leaves the list incomplete.
typedef SolutionList *FindSolutions(const Setup *setup, const Keys *options, size_t limit,
                                    Meter *meter, hp_error *error);

typedef struct {
    const Setup *setup;
    const char *name; // It is only for the heading of the table.
} CoverSetup;

// The arguments of hp_cover.
typedef struct {
    CoverSetup *setups;
    size_t setup_count;
    bool mirrors;
    TextStream *csv;         // It may be NULL.
    hp_cover_result *result; // It comes with its count, and with room for the successes.
} Cover;

// Every entry is optional. With none, the shared searches solve the game on its referee.
typedef struct {
    // Guides the searches on the referee. The node comes with no upper bound, and with the score as
    // its estimate. This function may lower the bound and replace the estimate.
    void (*evaluate)(const Setup *setup, const void *position, Node *node);
    // The game's own solver. It offers lines to the run, until the run stops or it has no more.
    void (*solve)(const Setup *setup, Run *run);
    // Looks for a short proof that the puzzle has no solution, in a quick pass over the board,
    // since no budget can stop it. It returns reject(reason, ...) if it finds one, and the puzzle
    // is then `unsolvable`. It returns true if it finds none, or if memory runs out. The setup is
    // playable, and may be won already. solve/reasons.c has the proofs that hold in every game.
    bool (*may_be_won)(const Setup *setup, Memory *memory, char *reason);

    // For a game in which the order of the moves does not make a different solution. It offers each
    // solution once, and then proves that there is no other. `count` then counts those.
    void (*list_wins)(const Setup *setup, Run *run);
    // Counts the winning lines up to `limit`, faster than the referee would. It returns false if it
    // cannot take this puzzle, which the referee then counts.
    bool (*count)(const Setup *setup, Meter *meter, uint64_t limit, uint64_t *count,
                  bool *complete);
    // Returns true if the move takes every tile that has the colour of its first cell, and not only
    // the cells that it names. `count` needs to know which moves take the same cells.
    bool (*takes_whole_colour)(const Setup *setup, Move move);
    // These four are for a game whose puzzle may have a pattern of queues. The options of `odds`
    // are those of hp_odds. Without `solutions`, the solutions are those that `count` counts.
    bool (*odds)(const Setup *setup, const Keys *options, Meter *meter, Odds *odds,
                 hp_error *error);
    FindSolutions *solutions, *setups;
    bool (*cover)(Cover *cover, Meter *meter, hp_error *error);
    // Gives reasoned steps from the position to `win`, which is a solution of it. It returns false
    // if the budget ran out. Without it, the steps are the moves of `win`.
    bool (*explain)(const Setup *setup, const void *position, const MoveList *win, StepSink *steps,
                    Meter *meter);
} Solver;

// ---- Certificates

// A position as a certificate's checker knows it.
typedef struct {
    const Setup *setup;
    const void *position;
    Facts facts;
    const Symbol *cells;   // The symbol of each cell, row by row from the bottom.
    const int32_t *counts; // The number of cells that have each symbol.
    int64_t draws_left;    // The draws that the refill can still make, or UNBOUNDED.
    int64_t *scratch;      // It has room for one number for each column and each row.
} PlainPosition;

#define UNBOUNDED INT64_MAX

// What a game adds to its certificates. Every entry is optional. A bound must be no stronger than
// that of tools/check_certificate.py, and docs/certificates.md must prove it.
typedef struct {
    // Returns a lower bound on the moves that win a position which is not won. It is UNBOUNDED if
    // there is no win.
    int64_t (*fewest_moves)(const PlainPosition *plain);
    // Returns an upper bound on the points that are still to come, with those for the end.
    int64_t (*most_points)(const PlainPosition *plain);
    bool ignores_colours; // True if it matters only whether a cell is filled.
    // For a game whose certificate refutes a formula, and is no table of positions. It writes a
    // formula with one model for each solution, apart from that of `excluded` if that won position
    // is not NULL. Unless `variables` is NULL, it gets the move that each of the first variables
    // stands for. The formula is marked as failed if the meter stops this.
    void (*write_formula)(const Setup *setup, const void *excluded, Meter *meter, Cnf *cnf,
                          MoveList *variables);
} Certifier;

// ---- Grading

typedef enum {
    CLUES_UNKNOWN, // The budget ended before any clue could be named.
    CLUES_PARTIAL, // What is said of the clues holds, but a better answer may have been missed.
    CLUES_COMPLETE,
} ClueFindings;

// For a game that a person solves by deduction from clues. It also needs Solver.list_wins.
typedef struct {
    // The values of the key `difficulty`, from the easiest, as in "easy, hard".
    const char *difficulties;
    // Fills in the grade and the steps of a puzzle whose only solution is `win`. It leaves them
    // alone if the budget runs out.
    void (*grade)(const Setup *setup, const MoveList *win, Meter *meter, hp_grading *grading);
    // Adds the clues of hp_grading to the list, as moves. The uniqueness is known.
    ClueFindings (*judge_clues)(const Setup *setup, hp_uniqueness uniqueness, BudgetedRun *budgeted,
                                MoveList *clues);
} Grader;

// ---- Generating

typedef struct {
    Size size;
    int32_t colours;     // It is 0 in a game that has no colours.
    const Grid *shape;   // A board of this size whose holes the puzzle is to have, or NULL.
    uint64_t index;      // Which of the seed's boards this is, from 0.
    UsedSolutions *used; // Those of the earlier puzzles of its series, or NULL.
} GenerateParams;

// Gives each cell a colour of its own from 1 up. It always returns true, as a QuickDealer may.
static inline bool deal_random_colours(Grid *grid, int32_t colours, Random *random) {
    for (size_t i = 0; i < grid_area(grid); i++)
        grid->cells[i] = random_between(random, 1, colours);
    return true;
}

typedef struct {
    // The spec comes with the user's keys and an empty grid of the right size. This function fills
    // the grid, and may add keys. If it knows a win, it adds that to `win` for the caller to
    // replay.
    bool (*generate)(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error);
    GenerateParams defaults; // The size and the colours that the user gets without asking.
    bool takes_shape;        // True if `generate` honours GenerateParams.shape.
    // The usual size of a shape that is given by name. Such a generator gets the name as the key
    // `shape`, and removes it.
    Size shape_size;
} Generator;

// ---- Reading files

// For a game that is played by writing numbers into the cells. Its answers are printed as the
// filled grid and name every cell, and the symbols of its board are numbers rather than colours.
typedef struct {
    // If the text is a filled grid, it sets `is_grid` and adds the moves that fill it in.
    bool (*read)(const Setup *setup, Lines lines, MoveList *moves, bool *is_grid, hp_error *error);
} AnswerGrid;

// How well a board that names no game fits one.
typedef enum {
    FIT_NONE, // The game cannot read it.
    FIT_POOR, // It can, but nobody would set such a puzzle.
    FIT_FAIR,
    FIT_GOOD, // It is hardly a board of any other game.
} Fit;

// A name that implies some keys, unless the user gives them. The keys end in a zeroed entry.
typedef struct {
    const char *name;
    const hp_setting *defaults;
} NamedDefaults;

// How a puzzle is read for one command.
typedef struct {
    const char *name;
    const hp_setting *defaults; // Keys that the user need not give. They end in a zeroed entry.
    // True if no other game has this command, so that a puzzle need not name its game. Otherwise it
    // need not if the entry has defaults, and the puzzle has one of the game's keys.
    bool implies_game;
    const BoardSyntax *syntax; // It takes the place of the game's, unless it is NULL.
    // True if a puzzle without the key `refill` gets a random one of its own colours, and then also
    // the goal `best-score` unless it has one.
    bool needs_refill;
} CommandDefaults;

// A key whose value may also be kept in a file of several lines.
typedef struct {
    const char *key;
    void (*add_line)(Text *value, Span line);
    const char *complaint; // What to say of a file that gives no value.
} KeyFile;

// The entries of a game with a refill.
#define CHANCE_COMMAND_DEFAULTS                                                                    \
    {"advise", .needs_refill = true}, {                                                            \
        "rate", .needs_refill = true                                                               \
    }

// ---- The game

typedef struct EnvOps EnvOps;

struct Game {
    // ---- Required

    const char *name;         // As the user types it: lower case, and no blanks.
    const char *title;        // As its players write it, such as "TwoDots".
    const char *summary;      // One line for `hardplay list`.
    const char *move_example; // A move as it is written in a MOVES file.
    const Rules *rules;
    const View *view;
    Generator generator;

    // ---- Optional

    // The game's keys, each of which is also a flag of the command. Shared code reads those that
    // are listed as GOAL_KEY, MOVES_KEY, REFILL_KEY and REFILL_SEED_KEY.
    const hp_key_info *keys;
    size_t key_count;
    FeatureSet features; // Those that its cells may have. Holes and dealt cells come with any.
    Solver solver;
    Certifier certifier;
    ChanceOps chance;
    // Other names of the game. This list and the next end in a zeroed entry.
    const NamedDefaults *aliases;
    // The commands, such as "odds", under which the game's keys have other defaults.
    const CommandDefaults *command_defaults;
    BoardSyntax syntax;
    // Without this function, a board is a fair fit if it has a legal move, and else a poor one.
    Fit (*rate_fit)(const Setup *setup);
    const Menu *menu;
    const ForeignFormat *foreign_format;
    const KeyFile *key_files; // The list ends in a zeroed entry.
    const AnswerGrid *answer_grid;
    const Grader *grader;
    const EnvOps *env; // It makes the game an environment for learning; see game/env_ops.h.
};

// ---- Having a game read a puzzle

// Returns NULL if the game has no entry for the command, which may be NULL too.
const CommandDefaults *game_command_defaults(const Game *game, const char *command);

// Reads the keys that games share, and has the game read the rest. The spec must outlive the setup,
// and its grid may gain symbols and rows. Returns NULL after an error.
Setup *setup_read(const Game *game, PuzzleSpec *spec, hp_error *error);
void setup_free(Setup *setup);

// Refuses a setup that is not exactly one game; see Rules.why_unplayable.
bool setup_check_playable(const Setup *setup, hp_error *error);

// Reads the `moves` key alone, for a generator that has no board yet.
bool read_move_limit(const Keys *keys, int32_t *limit, hp_error *error);

#endif
