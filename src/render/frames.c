#include "render/frames.h"

#include <assert.h>

#include "base/numeric.h"
#include "reductions/provenance.h"
#include "render/captions.h"
#include "render/layout/figure_layout.h"

// Returns the smallest stride that keeps the frames within the limit on cells.
static size_t choose_stride(const Frames *frames) {
    // Laying out a figure reads the whole board, however little of it is drawn. Reading this many
    // cells is counted as drawing one.
    enum { CELLS_READ_PER_CELL_DRAWN = 200 };
    const size_t board_cells = grid_area(frames->steps.puzzle->setup->grid);
    const size_t frame_cost =
        figure_cell_count(&frames->figure) + board_cells / CELLS_READ_PER_CELL_DRAWN;
    assert(frame_cost > 0);
    const size_t max_frames = max_size(1, frames->options.cell_limit / frame_cost);
    return max_size(1, (frames->steps.legal_moves + max_frames - 1) / max_frames);
}

bool frames_open(Frames *frames, const Puzzle *puzzle, const MoveList *moves,
                 const FramesOptions *options, hp_error *error) {
    assert(moves || !options->shows_steps);
    *frames = (Frames){.options = *options};
    if (!steps_open(&frames->steps, puzzle, moves, error))
        return false;
    const Picture *start = frames->steps.picture;
    frames->tile_styles = palette_assign_styles(start, provenance_filler(puzzle));
    if (!frames->tile_styles)
        return fail_memory(error, NULL);
    if (!figure_lay_out(&frames->figure, start, frames->tile_styles, options->style, error))
        return false;
    if (options->shows_steps)
        frames->step_choice = (StepChoice){.stride = choose_stride(frames), .skips_unmarked = true};
    return true;
}

void frames_close(Frames *frames) {
    steps_close(&frames->steps);
    memory_free(frames->tile_styles);
    figure_free(&frames->figure);
    text_free(&frames->caption);
}

// Adds "move 3: ...". A move of many cells is cut short.
static void caption_move(const Steps *steps, Text *caption) {
    enum { MOVE_BUFFER_SIZE = 48 };
    char buffer[MOVE_BUFFER_SIZE];
    Text move = text_in_buffer(buffer, sizeof buffer);
    steps_write_move(steps, &move);
    text_printf(caption, "move %zu: %s%s", steps->played + 1, buffer,
                move.length >= sizeof buffer ? "..." : "");
}

static FigureStyle style_of_current_frame(const Frames *frames) {
    const Steps *steps = &frames->steps;
    FigureStyle style = frames->options.style;
    style.draws_path = steps->picture->is_ruled && steps->moves;
    if (steps->played > 0) {
        // Gadgets are drawn on the starting board only, since tiles move away from them.
        style.gadgets.count = 0;
        // Folding would hide a part of the path through the numbers.
        style.is_unfolded |= steps->picture->is_ruled;
    }
    return style;
}

bool frames_next(Frames *frames, hp_error *error) {
    Steps *steps = &frames->steps;
    if (!steps_next(steps, frames->step_choice, error))
        return false;

    frames->caption.length = 0;
    text_add(&frames->caption, "");
    if (!steps_is_at_end(steps))
        caption_move(steps, &frames->caption);
    else if (steps->moves)
        caption_ending(&steps->verdict, steps->moves, &frames->caption);
    if (frames->caption.failed)
        return fail_memory(error, NULL);

    figure_free(&frames->figure);
    return figure_lay_out(&frames->figure, steps->picture, frames->tile_styles,
                          style_of_current_frame(frames), error);
}

// Adds " Reduced from sat to 3sat to dots.", if the puzzle records such a chain.
static void describe_chain(const Puzzle *puzzle, Text *text) {
    const Key *chain = keys_find(&puzzle->spec.source, "source-chain");
    if (!chain)
        return;
    Span rest = span_of(chain->value);
    const char *separator = " Reduced from ";
    for (Span name = span_take_word(&rest); name.length > 0; name = span_take_word(&rest)) {
        text_printf(text, "%s%.*s", separator, (int)name.length, name.start);
        separator = " to ";
    }
    text_add(text, ".");
}

void frames_describe(const Frames *frames, Text *text) {
    assert(!frames->steps.has_started);
    const Puzzle *puzzle = frames->steps.puzzle;
    const Figure *figure = &frames->figure;
    caption_rules(puzzle, text);
    text_add(text, ".");
    if (figure->style.gadgets.count > 0)
        describe_chain(puzzle, text);
    const bool has_filler = provenance_filler(puzzle)[0] != '\0';
    if (has_filler)
        text_add(text, " Pale tiles are filler.");
    if (figure->rows.has_bands || figure->columns.has_bands)
        text_printf(text, " A zigzag stands for %smore of the pattern beside it.",
                    has_filler ? "filler, or for " : "");
    if (figure->strip_count > 1) {
        const bool are_side_by_side = figure->strips[1].first.y > 0;
        text_add(text, are_side_by_side ? " Each strip goes on at the foot of the next."
                                        : " Each strip goes on in the one below.");
    }
    if (frames->step_choice.stride > 1)
        text_printf(text, " One move in %zu is drawn.", frames->step_choice.stride);
}
