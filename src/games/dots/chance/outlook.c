// A board of any size is looked at through windows of 8 x 8, and so a pattern is missed if it lies
// across the edge of one.
#include "games/dots/chance/outlook.h"

#include "base/numeric.h"
#include "game/level/level_board.h"
#include "games/dots/position.h"

typedef struct {
    const DotsSetup *setup;
    DotsBoard board;
    const CellFeatures *features; // It is NULL on a plain board.
    int32_t colours;
    ColourPatterns patterns[OUTLOOK_COLOURS];
    int32_t unknown_dots, all_dots;
} BoardOutlook;

static void add_patterns(ColourPatterns *sum, ColourPatterns more) {
    sum->dots += more.dots;
    sum->pairs += more.pairs;
    sum->squares += more.squares;
    sum->one_unknown += more.one_unknown;
    sum->two_unknown += more.two_unknown;
    sum->near += more.near;
    sum->far += more.far;
}

static void look_through_window(BoardOutlook *outlook, Cell corner) {
    const DotsBoard board = outlook->board;
    // Entry 0 is for the blank dots, and the last for all the colours that are not looked at.
    DotMask masks[OUTLOOK_COLOURS + 2] = {0};
    DotMask cells = 0;
    for (int32_t x = 0; x < min_i32(MASK_SIDE, board.width - corner.x); x++) {
        for (int32_t y = 0; y < min_i32(MASK_SIDE, board.height - corner.y); y++) {
            const size_t index = dots_index(board, (Cell){corner.x + x, corner.y + y});
            if (outlook->features && outlook->features[index].piece != HP_FEATURE_NONE)
                continue;
            masks[min_i32(board.dots[index], OUTLOOK_COLOURS + 1)] |= mask_of_cell(x, y);
            cells |= mask_of_cell(x, y);
        }
    }
    const BoardMasks common = dots_board_masks(
        masks + 1, outlook->colours, outlook->setup->base.refill.count > 0 ? masks[0] : 0,
        outlook->setup->squares == DOTS_SQUARES_NO ? 0 : mask_blocks(cells));
    outlook->unknown_dots += mask_count(common.unknown);
    outlook->all_dots += mask_count(cells);
    for (int32_t i = 0; i < outlook->colours; i++)
        add_patterns(&outlook->patterns[i], dots_count_patterns(masks[i + 1], &common));
}

// An anchor that has not arrived yet has the whole height before it.
int64_t dots_rows_to_sink(const Setup *setup, const void *position) {
    if (!goal_counts_features(&setup->goal))
        return 0;
    const Facts facts = position_facts(setup, position);
    int64_t wanted = features_wanted(&setup->goal, &facts, HP_FEATURE_ANCHOR);
    const LevelBoard board = level_board_at(setup, ((const DotsPosition *)position)->data);
    int64_t rows = 0;
    for (Cell cell = {0, 0}; wanted > 0 && cell.y < board.height; cell.y++) {
        for (cell.x = 0; wanted > 0 && cell.x < board.width; cell.x++) {
            if (board.features[level_index(&board, cell)].piece == HP_FEATURE_ANCHOR) {
                rows += cell.y;
                wanted--;
            }
        }
    }
    return rows + wanted * board.height;
}

double dots_promise(const Setup *setup, const void *position) {
    BoardOutlook outlook = {.setup = dots_setup(setup),
                            .board = dots_board(dots_setup(setup), position),
                            .colours =
                                min_i32(dots_setup(setup)->symbol_count - 1, OUTLOOK_COLOURS)};
    if (setup->is_level)
        outlook.features = level_board_at(setup, outlook.board.dots).features;
    for (Cell corner = {0, 0}; corner.x < outlook.board.width; corner.x += MASK_SIDE)
        for (corner.y = 0; corner.y < outlook.board.height; corner.y += MASK_SIDE)
            look_through_window(&outlook, corner);
    const Facts facts = position_facts(setup, position);
    float sum = 0;
    for (int32_t i = 0; i < outlook.colours; i++)
        sum += dots_judge_colour(
            outlook.patterns[i],
            (ColourSituation){.odds = 1 / (float)outlook.colours,
                              .unknown_dots = (float)outlook.unknown_dots,
                              .share_of_dot = 1 / (float)max_i32(outlook.all_dots, 1),
                              .wanted = tiles_wanted(&setup->goal, &facts, i + 1)});
    // An anchor that has sunk some rows has earned that part of its progress.
    const double height = outlook.board.height;
    return sum + progress_of_feature(HP_FEATURE_ANCHOR) *
                     (features_wanted(&setup->goal, &facts, HP_FEATURE_ANCHOR) -
                      (double)dots_rows_to_sink(setup, position) / height);
}
