// What the command, the pictures and the page say about a list of solutions.
#ifndef HP_SOLVE_LISTING_SOLUTION_WORDS_H
#define HP_SOLVE_LISTING_SOLUTION_WORDS_H

#include "board/solution_list.h"

// Fills in the summary's `headline`.
void solutions_write_headline(hp_solutions_result *summary);

// Adds how many queues a solution serves, such as "96 queues = 11.43%".
void solution_write_share(const hp_solutions_result *summary, const Solution *solution, Text *text);
// Adds what follows from it: the clear after a setup, or the share of a minimal set so far. It adds
// nothing if there is no such figure.
void solution_write_gain(const hp_solutions_result *summary, const Solution *solution, Text *text);

#endif
