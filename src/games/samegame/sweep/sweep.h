// A sweep is a beam search that clears the board from one side to the other. It is guided by a
// neural net, whose *forecast* for a board says what can still be scored there. All its points are
// those of the *proxy scoring* (proxy_scoring.h), which stands in for the puzzle's own.
//
// Moves far apart commute, so a plain beam fills with reorderings of one line. A sweep therefore
// plays in a *window* of columns at one edge, for as long as that has a move. A position that waits
// to be expanded is a *candidate*. Candidates with the same number of tiles form two *levels*:
// those whose line has removed the one big group that the plan saves up for, and those whose line
// has not. The sweep works through the levels from the most tiles to the fewest, and expands the
// candidates of highest priority in each. Its *width* is how many it expands in a level.
//
// The net takes most of the time, so it is asked as late as possible. A move changes the expected
// final score by about the same amount whenever the tiles around it are the same. So most
// candidates enter their level with a priority that is guessed from the last such move. Better
// candidates push many of them out again, and only those that are left at the level's turn go to
// the net.
//
// The other files of this folder are its parts, from the top down:
//
//     sweep_levels     holds the candidates.
//     column_credits   rewards a sweep for following known lines.
//     sweep_plan       holds a sweep's parameters, and turns the net's forecast into points.
//     opening          takes the part of a line that a retry keeps.
//     partial_bonus    rates a line that nearly clears the board.
//     bit_line         holds a line, and proxy_scoring says what the search takes it to score.
#ifndef HP_GAMES_SAMEGAME_SWEEP_SWEEP_H
#define HP_GAMES_SAMEGAME_SWEEP_SWEEP_H

#include "games/samegame/sweep/opening.h"
#include "games/samegame/sweep/sweep_plan.h"

// One thread's working space. It remembers the guesses from one sweep to the next.
typedef struct Sweeper Sweeper;

// The best lines that a sweep found. They differ only if its plan has a partial bonus.
typedef struct {
    BitLine highest_scoring, highest_rated;
} SweepLines;

// Returns NULL if memory ran out.
Sweeper *sweeper_new(Memory *memory);
void sweeper_free(Sweeper *sweeper);

// Returns the greatest width for which a sweeper fits in these bytes, or 0 if none does.
uint32_t sweep_max_width(size_t bytes, int tiles);

// Plays on from the opening. Returns false if there is no memory for the plan's width. Otherwise
// each line is the opening followed by an ending. If no ending was found, because the budget ran
// out or every position was pruned, each is a legal line whose proxy score is BIT_LINE_UNFINISHED.
bool sweep_search(Sweeper *sweeper, Meter *meter, const BitPuzzle *puzzle,
                  const ProxyScoring *proxy, const Opening *opening, const SweepPlan *plan,
                  SweepLines *lines);

#endif
