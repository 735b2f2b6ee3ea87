// The table of how a game looks, and of how a person's clicks become a move. The tiles themselves
// come from Rules.tile_at. A view only proposes moves; the referee decides whether they are legal.
#ifndef HP_GAME_VIEW_H
#define HP_GAME_VIEW_H

#include "game/rules.h"

enum { MAX_CLICKS = 512 };

// A move that a person has begun to enter. It is zeroed after each move.
typedef struct {
    Cell cells[MAX_CLICKS];
    size_t count;
    int32_t tag;    // It becomes the tag of the move.
    int32_t choice; // The game may keep what it likes here, such as how a piece is turned.
} PendingMove;

typedef struct {
    // ---- Required

    const char *how_to_play; // A sentence or two, which `play` and the page show.
    // The cells that the page's editor offers, between blanks. The empty cell is always offered.
    const char *editor_tiles;

    // ---- Optional: the look

    hp_shape shape; // The shape of a tile, unless the board is hexagonal. The default is a box.
    bool is_ruled;  // True if the cells are boxes to write in. A cell with a symbol is then a hole.
    // The usual colour of some symbols, such as {"I", "cyan"}. The list ends in a zeroed entry.
    const hp_setting *colours;
    // Adds what a player must know beside the moves and the score, such as the queue. Without this
    // function, the status line says what the goal still asks for.
    void (*describe)(const Setup *setup, const void *position, const PendingMove *pending,
                     Text *text);

    // ---- Optional: the input

    // Adds a click on a cell of the board to the pending move, and returns true if that is now a
    // whole move. Without this function, each click is a move of one cell.
    bool (*click)(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell);
    bool joins_cells;   // True if a move takes several clicks, or a drag.
    bool takes_numbers; // True if a number that the player types becomes PendingMove.choice.
    // The names of buttons that change the pending move, such as "turn". `press` gets the index.
    const char *buttons[HP_BUTTONS];
    void (*press)(const Setup *setup, const void *position, PendingMove *pending, int button);
} View;

#endif
