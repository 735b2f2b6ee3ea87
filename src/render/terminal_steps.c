#include "render/terminal_steps.h"

#include "render/captions.h"
#include "render/steps.h"
#include "render/terminal.h"

static void add_caption(const Steps *steps, Text *text) {
    text_add(text, "\n");
    if (steps_is_at_end(steps)) {
        caption_ending(&steps->verdict, steps->moves, text);
    } else {
        text_printf(text, "move %zu: ", steps->played + 1);
        steps_write_move(steps, text);
    }
    text_add(text, "\n");
}

// Adds the starting board or the steps, and then the end. Returns false after an error.
static bool add_boards(Steps *steps, const hp_show_options *options, Text *text, hp_error *error) {
    if (!steps->moves || !options->steps)
        terminal_draw(steps->picture, options, NULL, text);
    if (!steps->moves)
        return true;
    const StepChoice choice = {.stride = options->steps ? 1 : 0};
    while (!text->failed && steps_has_next(steps)) {
        if (!steps_next(steps, choice, error))
            return false;
        add_caption(steps, text);
        terminal_draw(steps->picture, options, NULL, text);
    }
    return true;
}

char *terminal_draw_steps(const Puzzle *puzzle, const char *name, const MoveList *moves,
                          const hp_show_options *options, hp_verdict *verdict, hp_error *error) {
    Text text = {0};
    text_printf(&text, "%s: ", name);
    caption_rules(puzzle, &text);
    text_add(&text, "\n");

    Steps steps;
    const bool drawn =
        steps_open(&steps, puzzle, moves, error) && add_boards(&steps, options, &text, error);
    if (drawn && moves)
        *verdict = steps.verdict;
    steps_close(&steps);
    if (drawn)
        return take_text(&text, error);
    text_free(&text);
    return NULL;
}
