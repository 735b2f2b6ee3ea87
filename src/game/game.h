// The tables that make a game. Everything outside src/games/GAME is written against these.
//
// A game keeps three things apart. Its setup holds the rules and the starting board, and never
// changes. A position is a flat block of bytes, copied with memcpy. Scratch is zeroed working
// space for one call at a time.
#ifndef HP_GAME_GAME_H
#define HP_GAME_GAME_H

#include "base/random.h"
#include "board/picture.h"
#include "format/puzzle_spec.h"
#include "search/run.h"
#include "unstable/catalogue.h"

#define NO_MOVE_LIMIT INT32_MAX

// The `moves` key.
static inline bool read_move_limit(const Keys *keys, int32_t *limit, hp_error *error) {
    int64_t moves = NO_MOVE_LIMIT;
    const bool read = keys_read_number(keys, "moves", 0, INT64_MAX, &moves, error);
    *limit = moves < NO_MOVE_LIMIT ? (int32_t)moves : NO_MOVE_LIMIT;
    return read;
}

// A rule that results repeat, because its default depends on how the puzzle came.
typedef struct {
    const char *name;
    char value[16];
} StatedRule;
enum { MOST_STATED_RULES = 3 };

// A game's own setup starts with this.
typedef struct {
    const Grid *grid;
    size_t position_size, scratch_size;
    Thresholds thresholds;
    bool has_score;
    const char *unplayable; // why it cannot be played as one game, or NULL
    StatedRule stated[MOST_STATED_RULES];
} Setup;

typedef struct {
    Value value; // of stopping here; the goal is met if it reaches aim.least
    int64_t score;
} Outcome;

// What a move does, in order. Tiles move one at a time, each into a cell that is empty by then.
typedef struct {
    hp_event_kind kind;
    Symbol symbol;
    Cell at;
    Cell to;        // if it moved, or swapped with the tile there
    int32_t number; // that appeared, in a game of numbers
} Event;

typedef struct EventSink EventSink;
struct EventSink {
    void (*take)(EventSink *sink, Event event);
};

static inline void emit_event(EventSink *sink, Event event) {
    if (sink)
        sink->take(sink, event);
}

// `visit` returns false to end the listing.
typedef struct MoveVisitor MoveVisitor;
struct MoveVisitor {
    bool (*visit)(MoveVisitor *visitor, Move move);
};

// The referee.
typedef struct {
    // The setup is freed with memory_free, and may point into the grid. The game may add symbols.
    Setup *(*read)(const Keys *keys, Grid *grid, hp_error *error);
    bool (*read_move)(Span word, MoveList *list, hp_error *error);
    // Only in a game whose answers are filled grids. If the text is one, it becomes moves.
    bool (*read_filled)(const Setup *setup, Lines lines, MoveList *moves, bool *is_grid,
                        hp_error *error);
    void (*write_move)(Move move, Text *text);

    void (*start)(const Setup *setup, void *position);
    // Visits a move, or several, for each different effect, in a fixed order.
    // False if the visitor ended it.
    bool (*visit_moves)(const Setup *setup, const void *position, void *scratch,
                        MoveVisitor *visitor);
    // An illegal move changes nothing and gets a reason. `listener` and `reason` may be NULL.
    bool (*apply)(const Setup *setup, void *position, void *scratch, Move move, EventSink *sink,
                  char *reason);
    // If the goal is missed, it gives the reason, unless that is NULL.
    Outcome (*outcome)(const Setup *setup, const void *position, char *reason);
    // Optional. Rewrites a copy of the puzzle's keys, but for `moves`, for a puzzle that starts
    // from the position. The game is not over there.
    bool (*resume)(const Setup *setup, const void *position, Keys *keys, hp_error *error);
} Rules;

typedef struct {
    Size size;
    int32_t colours;   // 0 in a game that has none
    const Grid *shape; // of that size, or NULL
} GenerateParams;

// How many of the games that a puzzle stands for can be won.
typedef struct {
    uint64_t success, total;
    bool complete;
    Text *failures; // if not NULL, it gets a line for each of the others
    char note[HP_MESSAGE_SIZE];
} Odds;

// Hears each step of an explanation. `tell` returns false to end it.
typedef struct StepSink StepSink;
struct StepSink {
    bool (*take)(StepSink *steps, Move move, const char *rule, const char *reason);
};

typedef struct {
    // Offers lines to the run until it stops.
    void (*solve)(const Setup *setup, Run *run);
    // The spec comes with the user's keys and a grid of dots of the right size. If the generator
    // knows a win, it adds it to `witness`, and the caller replays it.
    bool (*generate)(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error);
    GenerateParams defaults;
    bool takes_shape;

    // The rest are optional.

    // Offers each solution once, and then proves that there is no other.
    void (*list_wins)(const Setup *setup, Run *run);
    // Counts the wins up to `limit`, faster than the referee would. False if it cannot take this
    // puzzle.
    bool (*count)(const Setup *setup, Meter *meter, uint64_t limit, uint64_t *count,
                  bool *complete);
    bool (*odds)(const Setup *setup, Meter *meter, Odds *odds, hp_error *error);
    // Tells the steps from the position to `win`, a solution of it. False if the budget ran out.
    bool (*explain)(const Setup *setup, const void *position, const MoveList *win, StepSink *steps,
                    Meter *meter);
} Solver;

enum { MOST_CLICKS = 512 };

// A move that a person is putting together. It is zeroed after each move.
typedef struct {
    Cell cells[MOST_CLICKS];
    size_t count;
    int32_t tag;
    int32_t choice; // the game's own, such as how a piece is turned
} PendingMove;

typedef struct {
    // The picture has the size of the grid and is blank.
    void (*draw)(const Setup *setup, const void *position, Picture *picture);
    const char *how_to_play;
    const char *editor_tiles; // cells to offer when a board is drawn by hand, between blanks

    // The rest are optional.

    const hp_setting *colours; // as in a Picture
    // True if the hand now holds a move to try. Without this, each click is a move.
    bool (*click)(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell);
    bool joins_cells;   // a move takes several clicks, or a drag
    bool takes_numbers; // a number that is typed becomes the hand's choice
    bool tells_score;   // in `describe`, since that of stopping now would mislead
    const char *actions[HP_ACTIONS];
    void (*act)(const Setup *setup, const void *position, PendingMove *pending, int action);
    // What a player needs to know and the picture does not show, such as the queue.
    void (*describe)(const Setup *setup, const void *position, const PendingMove *pending,
                     Text *text);
} View;

// Another program's way to write a puzzle on one line.
typedef struct {
    bool (*matches)(Span line);
    // Fills in the grid, and any keys but `game`. `number` is the line's.
    bool (*read)(Span line, size_t number, PuzzleSpec *spec, hp_error *error);
    const char *saved_as; // the game's name in the save files of Tatham's puzzles; or NULL
    // If it can hold an answer too: its name, and the writer, which gets the starting position.
    const char *name;
    bool (*write_answer)(const Setup *setup, const void *start, const MoveList *moves, Text *text,
                         hp_error *error);
} ForeignFormat;

typedef struct EnvOps EnvOps; // game/env_ops.h

// How people write the game's boards. All of it is optional.
typedef struct {
    bool needs_margins, may_be_ragged; // as in BoardOptions
    // Rewrites other marks for cells as the game's own. Without it, a dash, -1 or a blank is a dot.
    // It is called after the `empty` key has been applied, unless `reads_empty_key`.
    bool (*normalise_cells)(PuzzleSpec *spec, hp_error *error);
    bool reads_empty_key;
} BoardSyntax;

// Another name of a game, with the keys that it implies.
typedef struct {
    const char *name;
    const hp_setting *defaults; // optional; the last is zeroed
} Alias;

typedef struct {
    const char *name;
    const Alias *aliases; // optional; the last is zeroed
    const char *summary;
    const char *move_example;
    const hp_key_info *keys;
    size_t key_count;
    const hp_setting *odds_defaults;     // optional; the last is zeroed
    const ForeignFormat *foreign_format; // optional
    BoardSyntax syntax;
    const Rules *rules;
    Solver solver;
    const View *view;
    const EnvOps *actions; // optional
} Game;

#endif
