// Draws the solutions of a pattern of queues, each as its board with all its pieces on it. A piece
// is one shape in its usual colour, and has its letter and the number of its move.
#ifndef HP_RENDER_SOLUTIONS_SOLUTION_FIGURE_H
#define HP_RENDER_SOLUTIONS_SOLUTION_FIGURE_H

#include "puzzle/puzzle.h"
#include "render/layout/display_list.h"
#include "render/palette.h"

enum { MOST_DRAWN_SOLUTIONS = 2000 };

#define SOLUTION_NUMBERS_LEGEND                                                                    \
    "The numbers give an order of play for the example queue; other queues may need another. A "   \
    "piece in two parts is played after the rows between them have cleared."

typedef struct {
    SolutionList *list;
    const Setup *setup;
    const char *pattern; // The key `queue`.
    PixelSize size;      // The size of each figure.
    TileStyle *styles;
    Tile *tiles;
} SolutionFigures;

// Returns false if memory ran out. Close the figures even then.
bool solution_figures_open(SolutionFigures *figures, SolutionList *list, const Puzzle *puzzle);
void solution_figures_close(SolutionFigures *figures);

void solution_figure_paint(const SolutionFigures *figures, size_t index, Painter *painter,
                           PixelPoint corner);
// Adds the figure as an SVG of its own.
void solution_figure_write_svg(const SolutionFigures *figures, size_t index, Text *svg);

// Adds the headline, the pattern and the rules, as sentences.
void solution_figures_describe(const SolutionFigures *figures, Text *text);

// Adds a heading, and each solution that is listed with its caption. It may mark the image as
// failed.
void solution_figures_add(const SolutionFigures *figures, const char *name, DisplayList *image);

#endif
