#include "render/still/still.h"

#include "play/scoreboard.h"
#include "render/layout/figure_layout.h"
#include "render/layout/figure_paint.h"
#include "render/proof/scene.h"
#include "render/terminal.h"

typedef struct {
    GameState state;
    const Picture *picture;
    char aim[HP_MESSAGE_SIZE], status[HP_MESSAGE_SIZE];
} StillParts;

// Close the state even after an error.
static bool find_parts(Still still, StillParts *parts, hp_error *error) {
    const Setup *setup = still.puzzle->setup;
    if (!game_state_open(&parts->state, still.puzzle, NULL, error))
        return false;
    memcpy(parts->state.referee.position, still.position, setup->position_size);
    Picture *picture = game_state_draw(&parts->state);
    if (!picture)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < still.begun.count; i++)
        picture_at(picture, still.begun.cells[i].x, still.begun.cells[i].y)->marked = true;
    parts->picture = picture;
    Text aim = text_in_buffer(parts->aim, sizeof parts->aim);
    Text status = text_in_buffer(parts->status, sizeof parts->status);
    scoreboard_write_aim(setup, &aim);
    scoreboard_write_status(&parts->state.referee, still.move_count, &(PendingMove){0}, &status);
    return true;
}

bool still_write_text(Still still, Text *text, hp_error *error) {
    StillParts parts;
    const bool is_found = find_parts(still, &parts, error);
    if (is_found) {
        text_printf(text, "%s\n", parts.aim);
        terminal_draw(parts.picture, &(ShowOptions){0}, NULL, text);
        text_printf(text, "%s\n", parts.status);
    }
    game_state_close(&parts.state);
    return is_found;
}

// A long line gets a smaller font.
static void paint_line(Painter *painter, Box box, const char *line) {
    enum { LARGEST_FONT = 15, SMALLEST_FONT = 6 };
    Font font = {.size = LARGEST_FONT, .colour = RGB_INK, .alignment = ALIGN_CENTRE};
    while (font.size > SMALLEST_FONT && estimate_text_width(span_of(line), font.size) > box.width)
        font.size--;
    painter->draw_text(painter, box_centre(box), font, span_of(line));
}

static void paint_still(const StillParts *parts, const Figure *board, PixelSize size,
                        Painter *painter) {
    enum { LINE_HEIGHT = 32 };
    paint_line(painter, (Box){0, 0, size.width, LINE_HEIGHT}, parts->aim);
    begin_fitting(painter, board->size,
                  (Box){0, LINE_HEIGHT, size.width, size.height - 2 * LINE_HEIGHT});
    figure_paint(board, painter, (PixelPoint){0, 0});
    painter->end_scale(painter);
    paint_line(painter, (Box){0, size.height - LINE_HEIGHT, size.width, LINE_HEIGHT},
               parts->status);
}

bool still_draw(Still still, PixelSize size, DisplayList *image, hp_error *error) {
    StillParts parts;
    Figure board = {0};
    TileStyle *styles = NULL;
    const bool is_laid_out =
        find_parts(still, &parts, error) &&
        ((styles = palette_assign_styles(parts.picture, "", NULL)) || fail_memory(error, NULL)) &&
        figure_lay_out(
            &board, parts.picture, styles,
            (FigureStyle){.is_unfolded = true, .room = size, .draws_path = parts.picture->is_ruled},
            error);
    if (is_laid_out) {
        paint_still(&parts, &board, size, &image->painter);
        display_list_end_block(image, size, BLOCK_IN_ROW);
        image->has_pages = true;
    }
    figure_free(&board);
    memory_free(styles);
    game_state_close(&parts.state);
    return is_laid_out && (!image->failed || fail_memory(error, NULL));
}
