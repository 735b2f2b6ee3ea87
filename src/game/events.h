// What a move does to the board, tile by tile. The page animates these events, and pictures use
// them to mark the tiles that a move takes.
#ifndef HP_GAME_EVENTS_H
#define HP_GAME_EVENTS_H

#include "board/cell.h"
#include "board/symbols.h"
#include "unstable/session.h"

// Tiles move one at a time, each into a cell that is empty by then. HP_EVENT_STEP_ENDED closes a
// group of events that a player sees at once, and every legal move ends with one.
typedef struct {
    hp_event_kind kind;
    Symbol symbol;
    Cell at;
    Cell to;        // Where the tile moved to, or the cell with which it was swapped.
    int32_t number; // The number that appeared, in a game of numbers.
} Event;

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
