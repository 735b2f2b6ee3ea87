// What a move does to the board, tile by tile. The page animates these events, and pictures use
// them to mark the tiles that a move takes.
#ifndef HP_GAME_EVENTS_H
#define HP_GAME_EVENTS_H

#include "board/cell.h"
#include "board/features.h"
#include "board/symbols.h"

// Tiles move one at a time, each into a cell that is empty by then. HP_EVENT_STEP_ENDED closes a
// group of events that a player sees at once, and every legal move ends with one.
typedef struct {
    hp_event_kind kind;
    Symbol symbol;
    Cell at;
    Cell to;               // Where the tile moved to, or the cell with which it was swapped.
    int32_t number;        // The number that appeared, in a game of numbers.
    CellFeatures features; // Those of the cell `at` afterwards, unless a tile has moved from it.
} Event;

// Returns true if the event puts a tile on the board that comes from no other cell.
static inline bool event_puts_tile(Event event) {
    return event.kind == HP_EVENT_APPEARED || event.kind == HP_EVENT_CHANGED ||
           event.kind == HP_EVENT_SHUFFLED;
}

// To receive events, make this the first member of a struct of your own.
typedef struct EventSink EventSink;
struct EventSink {
    void (*take)(EventSink *sink, Event event);
};

// `sink` may be NULL, as it is during a search.
static inline void emit_event(EventSink *sink, Event event) {
    if (sink)
        sink->take(sink, event);
}

#endif
