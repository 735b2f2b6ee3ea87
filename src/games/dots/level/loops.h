// Lists the loops of a TwoDots board that enclose dots of other colours. Under the key `enclosed`,
// two loops of one colour have the same effect only if they enclose the same dots.
#ifndef HP_GAMES_DOTS_LEVEL_LOOPS_H
#define HP_GAMES_DOTS_LEVEL_LOOPS_H

#include "games/dots/position.h"

// The working space of one thread.
typedef struct DotsLoopFinder DotsLoopFinder;

// The finder gives up a group after `steps_per_group` steps. Returns NULL if memory ran out. Free
// it with memory_free.
DotsLoopFinder *dots_loops_new(const DotsSetup *setup, size_t steps_per_group, Memory *memory);

// Visits one loop for each different set of dots that a loop of the group encloses, which may be
// the empty set. Returns true if it visited them all.
bool dots_loops_list(DotsLoopFinder *finder, DotsBoard board, const Cell *group, size_t group_size,
                     MoveVisitor *visitor);

#endif
