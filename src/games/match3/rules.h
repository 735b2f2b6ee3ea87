// Match-three's referee, which takes a board of any size.
#ifndef HP_GAMES_MATCH3_RULES_H
#define HP_GAMES_MATCH3_RULES_H

#include "games/match3/match3.h"

// A position stores a wall as this, so that a cell holds a gem exactly if it is above 0.
enum { MATCH3_WALL = -1 };

typedef struct {
    Match3Counters counters;
    Symbol cells[]; // They go column by column, each from the bottom up.
} Match3Position;

extern const Rules MATCH3_RULES;

#endif
