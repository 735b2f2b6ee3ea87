// A sweep is a beam search, guided by the net, that clears the board from one side to the other.
//
// Moves far apart commute, so a plain beam fills with reorderings of one line. A sweep plays only
// in a window of columns at one edge. It works through the levels of sweep_levels.h, from the most
// tiles to the fewest, and expands the best positions of each.
//
// The net takes most of the time, so it is asked as late as possible. A move changes the estimate
// by about as much whenever the tiles around it are the same. So most positions enter their level
// with a priority guessed from the last such move, and only those still there at its turn go to the
// net.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_H

#include "games/samegame/population/opening.h"
#include "games/samegame/population/sweep_plan.h"

// One thread's working space. It remembers the guesses from one sweep to the next.
typedef struct Sweeper Sweeper;

// Returns NULL if memory ran out.
Sweeper *sweeper_new(Memory *memory);
void sweeper_free(Sweeper *sweeper);

// Returns the greatest width for which a sweeper fits in these bytes, or 0 if none does.
uint32_t sweep_max_width(size_t bytes, int tiles);

// Plays on from the opening. Returns false if there is no memory for the plan's width. Otherwise
// `line` is the opening followed by the best ending that was found. If the budget ran out first, or
// every position was pruned, it is a legal line whose proxy score is BIT_LINE_UNFINISHED.
bool sweep_search(Sweeper *sweeper, Meter *meter, const BitPuzzle *puzzle,
                  const ProxyScoring *proxy, const Opening *opening, const SweepPlan *plan,
                  BitLine *line);

#endif
