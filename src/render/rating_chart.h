// Draws a rating as a curve: the share of games that are won against the move limit, or under the
// goal `best-score` against the score that might be asked for.
#ifndef HP_RENDER_RATING_CHART_H
#define HP_RENDER_RATING_CHART_H

#include "hardplay.h"
#include "render/layout/display_list.h"

// Adds the chart as one block. The rating must have games.
void rating_chart_add(DisplayList *image, const hp_rating *rating, const char *name);

#endif
