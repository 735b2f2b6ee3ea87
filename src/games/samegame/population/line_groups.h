// The two largest groups of a line, which say what plan it follows and where it might gain.
#ifndef HP_GAMES_SAMEGAME_POPULATION_LINE_GROUPS_H
#define HP_GAMES_SAMEGAME_POPULATION_LINE_GROUPS_H

#include "games/samegame/sweep/bit_line.h"

// All its fields are zero if the line has too few moves to have such a group.
typedef struct {
    int colour, size;
} LineGroup;

// The tiles of the main group's colour that are not in that group are "missed".
typedef struct {
    LineGroup main, second;
    int missed;
    uint8_t missed_in[BIT_COLUMNS]; // The missed tiles of each original column.
} LineGroups;

LineGroups line_groups_of(const BitPuzzle *puzzle, const BitLine *line);

#endif
