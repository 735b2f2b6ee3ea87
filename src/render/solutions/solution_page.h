// Writes the solutions of a pattern of queues as a section of an HTML page, to learn them from. The
// reader can type a queue, or have one dealt, and sees the solutions that serve it.
#ifndef HP_RENDER_SOLUTIONS_SOLUTION_PAGE_H
#define HP_RENDER_SOLUTIONS_SOLUTION_PAGE_H

#include "render/solutions/solution_figure.h"

// It adds to a page of render/html/replay.h. A lack of memory makes the text fail.
void solution_page_add(const SolutionFigures *figures, const char *name, Text *html);

#endif
