// A beam search, guided by the net, that clears the board from one side to the other.
//
// Moves far apart commute, so a plain beam fills with reorderings of one line. This one plays only
// in a window at the edge. It compares positions with the same number of tiles, and keeps those
// before the big group apart from those after it, whose values are surer.
//
// A move changes the value by about as much wherever it meets the same tiles. So most positions are
// listed by that guess, and only those still listed at their turn go to the net.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_H

#include "games/samegame/population/sweep_plan.h"

// One thread's working space.
typedef struct Sweeper Sweeper;

// NULL if memory ran out.
Sweeper *sweeper_new(Memory *memory);
void sweeper_free(Sweeper *sweeper);

// The widest plan that fits in these bytes; 0 if none does.
uint32_t sweep_max_width(size_t bytes, int tiles);

// Finishes the opening. Returns false if there is no memory for the width. Otherwise `line` is the
// best that ended, or an unfinished one if the budget stopped the search or all were dropped.
bool sweep_search(Sweeper *sweeper, Meter *meter, const BitPuzzle *puzzle,
                  const ProxyScoring *proxy, const Opening *opening, const SweepPlan *plan,
                  BitLine *line);

#endif
