// The plain referee of match-three.
#ifndef HP_MATCH3_RULES_H
#define HP_MATCH3_RULES_H

#include "games/match3/match3.h"

enum { WALL = -1 };

typedef struct {
    Match3Counters counters;
    Symbol cells[]; // column by column, from the bottom; a gem is above 0
} Match3Position;

extern const Rules MATCH3_RULES;

// Sets the sizes of a position and of the scratch.
void match3_set_sizes(Match3Setup *setup);

#endif
