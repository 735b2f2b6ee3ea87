#include "render/frames.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "render/captions.h"

// ---- Opening

// Marks the moves whose reason differs from that of the move before, and counts them. Returns false
// if memory ran out.
static bool find_new_reasons(Frames *frames, size_t *count) {
    const Steps *steps = &frames->steps;
    Narrator narrator;
    Text before = {0};
    frames->is_new_reason = memory_alloc(NULL, steps->legal_moves, sizeof(bool));
    bool has_memory =
        proof_open_narrator(frames->options.proof, &narrator) && frames->is_new_reason;
    *count = 0;
    for (size_t i = 0; has_memory && i < steps->legal_moves; i++) {
        has_memory = narrator_take(&narrator, moves_get(steps->moves, i)) && !before.failed;
        frames->is_new_reason[i] =
            has_memory && (i == 0 || strcmp(before.bytes, narrator.reason.bytes) != 0);
        *count += frames->is_new_reason[i];
        before.length = 0;
        text_add_span(&before, text_span(&narrator.reason));
    }
    text_free(&before);
    narrator_close(&narrator);
    return has_memory;
}

// Chooses the smallest stride that keeps the frames within the limit on cells. In a long line on a
// proof's board, moves that follow each other for the same reason first share a frame.
static bool choose_steps(Frames *frames, hp_error *error) {
    // Laying out a figure reads the whole board, however little of it is drawn. Reading this many
    // cells is counted as drawing one.
    enum { CELLS_READ_PER_CELL_DRAWN = 200, CLOSE_UP_CELLS = 150, LONG_LINE = 200 };
    const Steps *steps = &frames->steps;
    size_t count = steps->legal_moves;
    if (frames->options.proof->exists && count > LONG_LINE && !find_new_reasons(frames, &count))
        return fail_memory(error, NULL);
    const bool draws_close_ups_only = frames->has_close_ups && frames->options.style.is_small;
    const size_t frame_cost = draws_close_ups_only ? CLOSE_UP_CELLS
                                                   : figure_cell_count(&frames->scene.board) +
                                                         grid_area(steps->puzzle->setup->grid) /
                                                             CELLS_READ_PER_CELL_DRAWN;
    assert(frame_cost > 0);
    const size_t max_frames = max_size(1, frames->options.cell_limit / frame_cost);
    frames->step_choice = (StepChoice){.stride = max_size(1, (count + max_frames - 1) / max_frames),
                                       .skips_unmarked = true,
                                       .is_candidate = frames->is_new_reason};
    return true;
}

static bool lay_out_scene(Frames *frames, hp_error *error) {
    const Steps *steps = &frames->steps;
    SceneInput input = {.proof = frames->options.proof,
                        .picture = steps->picture,
                        .tile_styles = frames->tile_styles,
                        .tiles = steps->played > 0 ? steps->tiles : NULL,
                        .style = frames->options.style,
                        .wants_close_up = frames->has_close_ups};
    input.style.draws_path = steps->picture->is_ruled && steps->moves && steps->has_started;
    // Folding would hide a part of the path through the numbers.
    input.style.is_unfolded |= steps->played > 0 && steps->picture->is_ruled;
    return scene_lay_out(&frames->scene, &input, error);
}

bool frames_open(Frames *frames, const MoveList *moves, const FramesOptions *options,
                 hp_error *error) {
    assert(moves || !options->shows_steps);
    const Proof *proof = options->proof;
    *frames = (Frames){.options = *options, .commentary.proof = proof};
    if (!steps_open(&frames->steps, proof->puzzle, moves, error))
        return false;
    const Picture *start = frames->steps.picture;
    for (size_t i = 0; options->rings && i < options->rings->count; i++) {
        const int64_t *cell = rows_get(options->rings, i).items;
        picture_at(start, (int32_t)cell[0], (int32_t)cell[1])->ringed = true;
    }
    frames->tile_styles =
        palette_assign_styles(start, provenance_filler(proof->puzzle), &proof->gadgets);
    if (moves && proof->gadgets.count > 0)
        frames->steps.tiles = &frames->tiles;
    if (!frames->tile_styles ||
        (frames->steps.tiles &&
         !tile_origins_open(&frames->tiles, proof->puzzle->setup->grid, NULL)))
        return fail_memory(error, NULL);
    if (!lay_out_scene(frames, error))
        return false;
    frames->options.style.schematic =
        frames->scene.board.is_schematic ? SCHEMATIC_ALWAYS : SCHEMATIC_NEVER;
    frames->has_close_ups = options->shows_steps && (options->style.room.width > 0 ||
                                                     scene_is_hard_to_read(&frames->scene));
    return !options->shows_steps || choose_steps(frames, error);
}

void frames_close(Frames *frames) {
    steps_close(&frames->steps);
    memory_free(frames->tile_styles);
    scene_free(&frames->scene);
    text_free(&frames->caption);
    text_free(&frames->decided);
    memory_free(frames->is_new_reason);
    commentary_close(&frames->commentary);
    tile_origins_close(&frames->tiles);
}

// ---- Captions

// Adds "move 3: ...". A move of many cells is cut short.
static void caption_move(const Steps *steps, Text *caption) {
    enum { MOVE_BUFFER_SIZE = 48 };
    char buffer[MOVE_BUFFER_SIZE];
    Text move = text_in_buffer(buffer, sizeof buffer);
    steps_write_move(steps, &move);
    text_printf(caption, "move %zu: %s%s", steps->played + 1, buffer,
                move.length >= sizeof buffer ? "..." : "");
}

// Adds the reason of the move, or how the moves have ended. It may add nothing for an ending.
static void caption_meaning(Frames *frames) {
    const Steps *steps = &frames->steps;
    const Narrator *narrator = &frames->commentary.narrator;
    const bool is_end = steps_is_at_end(steps);
    if (!commentary_follow(&frames->commentary, steps->moves, steps->played + !is_end)) {
        frames->caption.failed = true;
        return;
    }
    if (narrator->decided.length > 0)
        text_printf(&frames->decided, "So far: %s", narrator->decided.bytes);
    if (is_end) {
        proof_write_ending(frames->options.proof, narrator, steps->moves, &steps->verdict, NULL,
                           &frames->caption);
        return;
    }
    size_t last = steps->played + 1;
    while (frames->is_new_reason && last < steps->legal_moves && !frames->is_new_reason[last])
        last++;
    if (last > steps->played + 1)
        text_printf(&frames->caption, "Moves %zu to %zu. ", steps->played + 1, last);
    else
        text_printf(&frames->caption, "Move %zu. ", last);
    text_add_span(&frames->caption, text_span(&narrator->reason));
}

// Returns false if memory ran out.
static bool write_caption(Frames *frames) {
    const Steps *steps = &frames->steps;
    frames->caption.length = frames->decided.length = 0;
    text_add(&frames->caption, "");
    if (steps->moves && frames->options.proof->exists)
        caption_meaning(frames);
    if (frames->caption.length == 0 && !steps_is_at_end(steps))
        caption_move(steps, &frames->caption);
    else if (frames->caption.length == 0 && steps->moves)
        caption_ending(&steps->verdict, steps->moves, &frames->caption);
    return !frames->caption.failed && !frames->decided.failed;
}

// ---- Figures

bool frames_next(Frames *frames, hp_error *error) {
    Steps *steps = &frames->steps;
    if (!steps_next(steps, frames->step_choice, error))
        return false;
    if (!write_caption(frames))
        return fail_memory(error, NULL);
    return lay_out_scene(frames, error);
}

void frames_describe(const Frames *frames, Text *text) {
    assert(!frames->steps.has_started);
    const Puzzle *puzzle = frames->steps.puzzle;
    const Figure *figure = &frames->scene.board;
    caption_rules(puzzle, USUAL_LONGEST_VALUE, text);
    text_add(text, ".");
    const bool has_filler = provenance_filler(puzzle)[0] != '\0';
    if (figure->is_schematic)
        text_add(text, " This schematic is not to scale. Each box is a gadget, and a wire with a "
                       "dot shows where one acts on another.");
    else if (has_filler)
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
        text_printf(text, " One %s in %zu is drawn.", frames->is_new_reason ? "step" : "move",
                    frames->step_choice.stride);
}
