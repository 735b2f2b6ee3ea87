// Finds a table of positions that bounds the value of every line. docs/certificates.md says what
// makes such a table a proof.
//
// The search asks of each position whether all its lines stay below some value. If neither the
// game's simple bound nor the position's entry shows that, it tries every move, and lowers the
// entry's bound to the highest that they give. Bounds only fall, so an entry that has been settled
// stays right.
#ifndef HP_CERTIFICATE_POSITION_TABLE_H
#define HP_CERTIFICATE_POSITION_TABLE_H

#include "game/game.h"

typedef struct {
    size_t parent; // The entry from which the position was first reached.
    Value bound;
} PositionEntry;

// Start one as {0}. Entry 0 is the starting position.
typedef struct {
    PositionEntry *entries;
    size_t count, capacity;
    MoveList moves; // Move i leads to entry i + 1 from its parent.
} PositionTable;

// Decides whether some line has at least this value. After DECIDED_NO, the table proves that.
Decision position_table_search(PositionTable *table, const Setup *setup, Value wanted,
                               Meter *meter);
// Adds a line for each entry.
void position_table_write(const PositionTable *table, const Rules *rules, Text *text);
void position_table_free(PositionTable *table);

#endif
