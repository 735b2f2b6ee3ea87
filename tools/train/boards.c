#include "boards.h"

enum { MIN_SIDE = 8 };

// Most boards of a purpose have its usual size and colours. The rest have any within its limits.
static const struct {
    int usual_width, usual_height, usual_colours;
    uint32_t unusual_one_in;
    int max_width, min_colours, max_colours;
} BOARDS[] = {
    [NET_FOR_FEW_COLOURS] = {15, 15, NET_RANKS, 8, 20, 3, NET_RANKS},
    [NET_FOR_MANY_COLOURS] = {15, 15, NET_RANKS + 1, 2, BIT_COLUMNS, NET_RANKS + 1, BIT_COLOURS},
    [NET_FOR_CLEARING] = {24, 12, 6, 2, BIT_COLUMNS, 4, BIT_COLOURS},
};

static TrainingBoard draw_size(Random *random, NetPurpose purpose) {
    if (random_below(random, BOARDS[purpose].unusual_one_in) != 0)
        return (TrainingBoard){.width = BOARDS[purpose].usual_width,
                               .height = BOARDS[purpose].usual_height,
                               .colours = BOARDS[purpose].usual_colours};
    TrainingBoard drawn = {.width = random_between(random, MIN_SIDE, BOARDS[purpose].max_width)};
    drawn.height = random_between(random, MIN_SIDE, BIT_ROWS);
    drawn.colours =
        random_between(random, BOARDS[purpose].min_colours, BOARDS[purpose].max_colours);
    return drawn;
}

// Programs colour their boards in three ways, and so does this. Half of the boards are random, a
// quarter have even counts, and a quarter are even after a ninth of the tiles has gone to one
// colour.
TrainingBoard training_board(Random *random, NetPurpose purpose) {
    TrainingBoard drawn = draw_size(random, purpose);
    const int tiles = drawn.width * drawn.height;
    const uint32_t kind = random_below(random, 4);
    const bool is_random = kind < 2;
    const bool has_extra_ninth = kind == 3;
    int shuffled[BIT_CELLS] = {0};
    for (int i = 0; i < tiles; i++) {
        const int in_turn = has_extra_ninth && i < tiles / 9 ? 1 : 1 + i % drawn.colours;
        const int place = random_between(random, 0, i);
        shuffled[i] = shuffled[place];
        shuffled[place] = is_random ? random_between(random, 1, drawn.colours) : in_turn;
    }
    for (int i = 0; i < tiles; i++)
        bitboard_put(&drawn.board, i / drawn.height, i % drawn.height, shuffled[i]);
    return drawn;
}
