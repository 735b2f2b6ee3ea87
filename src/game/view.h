// The table of how a game looks, and of how a person's clicks become a move. The tiles themselves
// come from Rules.tile_at. A view only proposes moves; the referee decides whether they are legal.
#ifndef HP_GAME_VIEW_H
#define HP_GAME_VIEW_H

#include "game/rules.h"

enum { MAX_CLICKS = 512 };

// A move that a person has begun to enter. It starts afresh after each move.
typedef struct {
    Cell cells[MAX_CLICKS];
    size_t count;
    int32_t tag;    // It becomes the tag of the move.
    int32_t choice; // The game may keep what it likes here, such as how a piece is turned.
    // True if Facts.held has named a piece earlier in the game. A player never empties the hold.
    bool has_used_hold;
} PendingMove;

typedef struct {
    // ---- Required

    const char *how_to_play; // A sentence or two, which `play` and the page show.
    // The cells that the page's editor offers, between blanks. The empty cell is always offered.
    const char *editor_tiles;

    // ---- Optional: the words

    // Adds the aim as a sentence without its full stop. A game without the key `goal` needs this.
    void (*write_aim)(const Setup *setup, Text *text);
    // Adds the rules in force, in a player's words, with a line for each paragraph.
    void (*write_rules)(const Setup *setup, Text *text);
    // Does the same for a book, if those words speak of the screen. Its first line is a heading.
    void (*write_printed_rules)(const Setup *setup, Text *text);

    // ---- Optional: the look

    hp_shape shape; // The shape of a tile, unless the board is hexagonal. The default is a box.
    bool is_ruled;  // True if the cells are boxes to write in. A cell with a symbol is then a hole.
    bool merges_tiles; // True if neighbours of one colour are drawn as one shape.
    // The usual colour of some symbols, such as {"I", "cyan"}. The list ends in a zeroed entry.
    const hp_setting *colours;
    // Adds what a player must know beside the moves and the score, such as the queue. Without this
    // function, the status line says what the goal still asks for.
    void (*describe)(const Setup *setup, const void *position, const PendingMove *pending,
                     Text *text);
    // Fills in a counter for the scoreboard, in a game whose goal shared code cannot count.
    void (*count)(const Setup *setup, const void *position, hp_counter *counter);
    // Fills in the pieces, which come zeroed, in a game in which they drop onto the board.
    void (*show_pieces)(const Setup *setup, const void *position, const PendingMove *pending,
                        hp_pieces *pieces);

    // ---- Optional: the input

    // Adds a click on a cell of the board to the pending move, and returns true if that is now a
    // whole move. If the click can have no effect, it may return reject(reason, ...), where
    // `reason` may be NULL. Without this function, each click is a move of one cell.
    bool (*click)(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell, char *reason);
    bool joins_cells; // True if a move takes several clicks, or a drag.
    // Sets the choice of the pending move to the one that this move needs, since it is suggested.
    void (*choose_as)(const Setup *setup, const void *position, Move move, PendingMove *pending);
    // For a game in which each move is an *entry*: it writes its tag into its cell, and any entry
    // can be left out of a legal line. Returns the number that a click would write, or 0. A number
    // that the player types becomes PendingMove.choice.
    int32_t (*next_number)(const Setup *setup, const void *position, const PendingMove *pending);
    // The names of buttons that change the pending move, such as "turn". `press` gets the index.
    const char *buttons[HP_BUTTONS];
    void (*press)(const Setup *setup, const void *position, PendingMove *pending, int button);
    // Returns false for the last buttons if this puzzle has no use for them.
    bool (*offers_button)(const Setup *setup, int button);
} View;

#endif
