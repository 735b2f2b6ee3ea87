// The experiments on the SameGame boards that allow about k clicks. Those on the paper's boards are
// in few_clicks_published.c, and those on ours in few_clicks_bands.c.
#ifndef HP_PAPERS_SAMEGAME_FEW_CLICKS_H
#define HP_PAPERS_SAMEGAME_FEW_CLICKS_H

#include "papers/experiment.h"

extern const Experiment STRIP_BOARD_SIZES_EXPERIMENT, SCORE_READINGS_EXPERIMENT,
    CLEAR_READINGS_EXPERIMENT, PATCHED_READING_EXPERIMENT;
extern const Experiment BAND_BOARD_SIZES_EXPERIMENT, WHOLE_BANDS_EXPERIMENT;

// The measures of a board for which the paper and the manual give formulas.
typedef struct {
    int64_t width, height, tiles, colours, clicks;
} BoardMeasures;

static inline Route few_clicks_route(const char *variant) {
    return (Route){.from = "independent-set", .to = "samegame", .variant = variant};
}

BoardMeasures few_clicks_measure(const ReducedBoard *board);
bool board_measures_equal(BoardMeasures a, BoardMeasures b);

#endif
