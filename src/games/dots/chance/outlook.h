// Estimates what a TwoDots board promises. Nearly all of a good score comes from squares, so the
// estimate asks of each colour how near it is to a square, and how many dots that would take.
#ifndef HP_GAMES_DOTS_CHANCE_OUTLOOK_H
#define HP_GAMES_DOTS_CHANCE_OUTLOOK_H

#include "games/dots/chance/dot_mask.h"
#include "games/dots/dots.h"

// Only this many colours are looked at. Among more, a square is too rare to plan for.
enum { OUTLOOK_COLOURS = 8 };

// What the colours of a board of up to 8 x 8 have in common.
typedef struct {
    DotMask unknown; // The dots that have not fallen in yet.
    DotMask paired;  // The dots that have a neighbour of their colour.
    DotMask upright; // The dots that have one right above them.
    DotMask blocks;  // The blocks that would count as squares.
} BoardMasks;

// What a board holds of one colour.
typedef struct {
    int32_t dots;
    int32_t pairs; // The pairs of its dots that are neighbours.
    // The rest count blocks.
    int32_t squares;
    int32_t one_unknown, two_unknown; // These are squares if their unknown dots have the colour.
    int32_t near; // These may well become squares after one move of another colour.
    int32_t far;  // These need more.
} ColourPatterns;

static inline BoardMasks dots_board_masks(const DotMask *colours, int32_t count, DotMask unknown,
                                          DotMask blocks) {
    BoardMasks masks = {.unknown = unknown, .blocks = blocks};
    for (int32_t i = 0; i < count; i++) {
        masks.paired |= colours[i] & mask_neighbours(colours[i]);
        masks.upright |= colours[i] & with_above(colours[i]);
    }
    return masks;
}

// Returns the blocks that have a cell of one mask at their bottom left, and a cell of the other at
// their bottom right.
static inline DotMask side_by_side(DotMask a, DotMask b) {
    return (a & with_right(b)) | (b & with_right(a));
}

static inline ColourPatterns dots_count_patterns(DotMask dots, const BoardMasks *board) {
    // Each of these masks holds the lower of two cells in a column. Its dots have the colour, or
    // one of them does, or both will once some dots of other colours have gone.
    const DotMask both = dots & with_above(dots);
    const DotMask some = dots | with_above(dots);
    const DotMask other_paired = board->paired & ~dots;
    const DotMask other_upright = board->upright & ~dots;
    const DotMask one_up = with_above(both);
    const DotMask two_up = with_above(one_up);
    const DotMask split_by_one = dots & with_above(other_paired & with_above(dots));
    const DotMask split_by_two = dots & with_above(other_upright & with_above(with_above(dots)));
    const DotMask soon_both = split_by_one | split_by_two |
                              (one_up & mask_and_all_above(other_paired)) |
                              (two_up & mask_and_all_above(other_upright));

    const DotMask four = both & with_right(both);
    const DotMask three = side_by_side(both, some);
    const DotMask two = both | with_right(both) | (some & with_right(some));
    const DotMask possible = mask_blocks(dots | board->unknown);
    return (ColourPatterns){
        .dots = mask_count(dots),
        .pairs = mask_count(both) + mask_count(dots & with_right(dots)),
        .squares = mask_count(board->blocks & four),
        .one_unknown = mask_count(board->blocks & possible & three),
        .two_unknown = mask_count(board->blocks & possible & two & ~three),
        .near = mask_count(board->blocks & side_by_side(both, soon_both)),
        .far = mask_count(board->blocks & (three | side_by_side(both, one_up | two_up)))};
}

// What the estimate needs of a colour beside its patterns.
typedef struct {
    float odds;         // The chance that an unknown dot has the colour.
    float unknown_dots; // This and the next are the same for all colours.
    float share_of_dot; // One over the number of dots on the board.
    int32_t wanted;     // How many dots count for the goal.
} ColourSituation;

// The weights were tuned on dealt boards by the cross-entropy method, for a bot that looks one move
// ahead.
static inline float dots_judge_colour(ColourPatterns patterns, ColourSituation colour) {
    static const struct {
        float one_unknown, two_unknown, near, far; // These add up to the odds of a square.
        float square, dot_of_square;
        float dot_by_share, dot_by_pairs, pair, dot_to_come;
    } WEIGHT = {.one_unknown = 1.78F,
                .two_unknown = 1.5F,
                .near = 0.636F,
                .far = 0.08F,
                .square = 1.04F,
                .dot_of_square = 0.573F,
                .dot_by_share = 1.42F,
                .dot_by_pairs = -1.37F,
                .pair = 0.898F,
                .dot_to_come = 0.449F};
    const float pairs = (float)patterns.pairs;
    const float to_come = colour.odds * colour.unknown_dots;
    const float dots = (float)patterns.dots + to_come;
    const float counted = dots < (float)colour.wanted ? dots : (float)colour.wanted;
    const float worth = counted + (float)PROGRESS_OF_ANY_TILE * (dots - counted);
    const float by_refill = WEIGHT.one_unknown * (float)patterns.one_unknown +
                            WEIGHT.two_unknown * (float)patterns.two_unknown * colour.odds;
    const float ways = by_refill * colour.odds + WEIGHT.near * (float)patterns.near +
                       WEIGHT.far * (float)patterns.far;
    const float chance = patterns.squares > 0 ? 1 : ways / (1 + ways);
    return chance * (WEIGHT.square + WEIGHT.dot_of_square * worth) +
           worth * colour.share_of_dot *
               (WEIGHT.dot_by_share * dots + WEIGHT.dot_by_pairs * pairs) +
           WEIGHT.pair * pairs + WEIGHT.dot_to_come * to_come;
}

// These two are the game's ChanceOps.promise and ChanceOps.steps_to_goal.
double dots_promise(const Setup *setup, const void *position);
int64_t dots_rows_to_sink(const Setup *setup, const void *position);

#endif
