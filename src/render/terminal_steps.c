#include "render/terminal_steps.h"

#include "reductions/explain/commentary.h"
#include "render/captions.h"
#include "render/proof/proof_text.h"
#include "render/steps.h"
#include "render/terminal.h"

// On a proof's board, the caption is followed by what the move means, or by how the moves end.
static void add_caption(const Steps *steps, Commentary *commentary, size_t columns, Text *text) {
    const bool is_end = steps_is_at_end(steps);
    text_add(text, "\n");
    if (is_end) {
        caption_ending(&steps->verdict, steps->moves, text);
    } else {
        text_printf(text, "move %zu: ", steps->played + 1);
        steps_write_move(steps, text);
    }
    text_add(text, "\n");
    if (!commentary->proof->exists)
        return;
    Text meaning = {.failed =
                        !commentary_follow(commentary, steps->moves, steps->played + !is_end)};
    if (!meaning.failed && is_end)
        proof_write_ending(commentary->proof, &commentary->narrator, steps->moves, &steps->verdict,
                           NULL, &meaning);
    else if (!meaning.failed)
        text_add_span(&meaning, text_span(&commentary->narrator.reason));
    if (meaning.length > 0)
        text_add_paragraph(text, text_span(&meaning), 0, columns);
    text->failed |= meaning.failed;
    text_free(&meaning);
}

// Adds the starting board or the steps, and then the end. Returns false after an error.
static bool add_boards(Steps *steps, Commentary *commentary, const ShowOptions *options, Text *text,
                       hp_error *error) {
    if (!steps->moves || !(options->steps || options->only_end))
        terminal_draw(steps->picture, options, NULL, text);
    if (!steps->moves)
        return true;
    const StepChoice choice = {.stride = options->steps ? 1 : 0};
    while (!text->failed && steps_has_next(steps)) {
        if (!steps_next(steps, choice, error))
            return false;
        add_caption(steps, commentary, options->columns, text);
        terminal_draw(steps->picture, options, NULL, text);
    }
    return true;
}

static bool add_steps(const Proof *proof, const char *name, const MoveList *moves,
                      const ShowOptions *options, hp_verdict *verdict, Text *text,
                      hp_error *error) {
    enum { MOST_CELLS_IN_A_LESSON = 5000 };
    if (!options->only_end) {
        text_printf(text, "%s: ", name);
        caption_rules(proof->puzzle, USUAL_LONGEST_VALUE, text);
        text_add(text, "\n");
        proof_write_colours(proof, options->columns, text);
    }
    if (options->explains && !moves &&
        grid_area(&proof->puzzle->spec.grid) > MOST_CELLS_IN_A_LESSON) {
        text_add(
            text,
            "The board is too large to read here. An image of it is folded, or is a schematic.\n");
        return true;
    }
    Steps steps;
    Commentary commentary = {.proof = proof};
    const bool drawn = steps_open(&steps, proof->puzzle, moves, error) &&
                       add_boards(&steps, &commentary, options, text, error);
    if (drawn && moves)
        *verdict = steps.verdict;
    commentary_close(&commentary);
    steps_close(&steps);
    return drawn;
}

static bool add_panels(const Proof *proof, const MoveList *moves, const ShowOptions *options,
                       hp_verdict *verdict, Text *text, hp_error *error) {
    Panels panels = {0};
    const bool drawn = panels_make(&panels, proof, moves, options->detail, error);
    if (drawn) {
        panels_write(&panels, options, text);
        proof_write_colours(proof, options->columns, text);
    }
    if (drawn && moves)
        *verdict = panels.verdict;
    panels_free(&panels);
    return drawn;
}

char *terminal_draw_steps(const Puzzle *puzzle, const char *name, const MoveList *moves,
                          const ShowOptions *options, hp_verdict *verdict, hp_error *error) {
    Text text = {0};
    Proof proof;
    bool drawn = options->explains ? proof_require(&proof, puzzle, error)
                                   : proof_open(&proof, puzzle, NULL, error);
    if (drawn && options->explains)
        proof_write_lesson(&proof, options->columns, &text);
    if (drawn && is_close_up(options->detail))
        drawn = add_panels(&proof, moves, options, verdict, &text, error);
    else if (drawn)
        drawn = add_steps(&proof, name, moves, options, verdict, &text, error);
    proof_close(&proof);
    if (drawn)
        return take_text(&text, error);
    text_free(&text);
    return NULL;
}
