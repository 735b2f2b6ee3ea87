#include "render/book/drawings.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "play/scoreboard.h"
#include "render/captions.h"
#include "render/frames.h"
#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"
#include "render/layout/paragraph.h"
#include "render/ruled/ruled_board.h"

enum {
    RULED_CELL_SIZE = 104, // A hexagon of this width is regular in whole pixels.
    LEAST_TEXT_WIDTH = 380,
    ENDLESS = INT32_MAX / 2,
};
static const Font TEXT_FONT = {.size = 14, .colour = RGB_BLACK};

static bool draw_ruled(DisplayList *list, const Puzzle *puzzle, const MoveList *moves,
                       Drawing *drawing, hp_error *error) {
    Steps steps;
    RuledBoard board = {0};
    const bool is_open =
        steps_open(&steps, puzzle, moves, error) && steps_next(&steps, (StepChoice){0}, error) &&
        (ruled_board_open(&board, steps.picture, RULED_CELL_SIZE) || fail_memory(error, NULL));
    if (is_open) {
        const int32_t margin = ruled_board_outline_width(&board) / 2 + 1;
        const PixelSize size = ruled_board_size(&board);
        ruled_board_paint(&board, &list->painter, (PixelPoint){margin, margin}, moves != NULL);
        display_list_end_block(list, (PixelSize){size.width + 2 * margin, size.height + 2 * margin},
                               BLOCK_IN_ROW);
        drawing->cell_size = RULED_CELL_SIZE;
    }
    ruled_board_close(&board);
    steps_close(&steps);
    return is_open;
}

// The board has the aim and all its keys below it, since those hold its queue or its refill.
static void paint_with_aim(DisplayList *list, const Puzzle *puzzle, const Figure *figure) {
    const int32_t width = max_i32(figure->size.width, LEAST_TEXT_WIDTH);
    figure_paint(figure, &list->painter, (PixelPoint){0, 0});
    int32_t y = figure->size.height;
    y += legend_paint(figure, &list->painter, (PixelPoint){0, y}, width);
    Text text = {0};
    scoreboard_write_aim(puzzle->setup, &text);
    text_add(&text, "\n");
    caption_rules(puzzle, INT32_MAX, &text);
    list->failed |= text.failed;
    if (!text.failed)
        y = paragraph_paint(&list->painter, text_span(&text), TEXT_FONT,
                            (Box){0, y, width, ENDLESS});
    text_free(&text);
    display_list_end_block(list, (PixelSize){width, y}, BLOCK_IN_ROW);
}

static bool draw_tiles(DisplayList *list, const Puzzle *puzzle, Drawing *drawing, hp_error *error) {
    Proof proof;
    bool is_drawn = proof_open(&proof, puzzle, NULL, error);
    if (is_drawn) {
        Frames frames;
        is_drawn = frames_open(&frames, NULL,
                               &(FramesOptions){.proof = &proof, .style.is_unfolded = true}, error);
        if (is_drawn) {
            paint_with_aim(list, puzzle, &frames.scene.board);
            drawing->cell_size = frames.scene.board.cell_size;
        }
        frames_close(&frames);
    }
    proof_close(&proof);
    return is_drawn;
}

static bool draw_moves(DisplayList *list, const Puzzle *puzzle, const MoveList *moves,
                       Drawing *drawing, hp_error *error) {
    Steps steps;
    const bool is_open = steps_open(&steps, puzzle, moves, error);
    if (is_open) {
        Text text = {0};
        // A no-break space keeps each move with its number.
        for (size_t i = 0; i < moves->count; i++) {
            text_printf(&text, "(%zu)\xC2\xA0", i + 1);
            puzzle->setup->rules->write_move(moves_get(moves, i), &text);
            text_add(&text, i + 1 < moves->count ? "   " : "\n");
        }
        if (steps.verdict.has_score)
            text_printf(&text, "Score: %" PRId64, steps.verdict.score);
        list->failed |= text.failed;
        const int32_t height =
            paragraph_paint(&list->painter, text.failed ? (Span){0} : text_span(&text), TEXT_FONT,
                            (Box){0, 0, LEAST_TEXT_WIDTH, ENDLESS});
        display_list_end_block(list, (PixelSize){LEAST_TEXT_WIDTH, max_i32(height, 1)},
                               BLOCK_IN_ROW);
        drawing->cell_size = 2 * TEXT_FONT.size;
        text_free(&text);
    }
    steps_close(&steps);
    return is_open;
}

bool drawing_add(DisplayList *list, const Puzzle *puzzle, const MoveList *moves, Drawing *drawing,
                 hp_error *error) {
    drawing->block = list->block_count;
    const bool is_drawn = puzzle->setup->game->view->is_ruled
                              ? draw_ruled(list, puzzle, moves, drawing, error)
                          : moves ? draw_moves(list, puzzle, moves, drawing, error)
                                  : draw_tiles(list, puzzle, drawing, error);
    return is_drawn && (!list->failed || fail_memory(error, NULL));
}
