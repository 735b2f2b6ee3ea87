// The call that draws a puzzle and its moves as terminal text.
#include "api/pictures/show.h"

#include "api/handles.h"
#include "render/terminal_steps.h"

bool read_picture_detail(const Keys *given, PictureDetail *detail, hp_error *error) {
    *detail = (PictureDetail){.gadget = option_text(given, "gadget")};
    return read_size_option(given, "waves", 1, &detail->waves, error);
}

bool read_show_options(const Keys *given, ShowOptions *options, hp_error *error) {
    *options = (ShowOptions){0};
    return read_switch(given, "colour", &options->colour, error) &&
           read_size_option(given, "columns", 1, &options->columns, error) &&
           read_size_option(given, "rows", 1, &options->rows, error) &&
           read_switch(given, "steps", &options->steps, error) &&
           read_switch(given, "only-end", &options->only_end, error) &&
           read_switch(given, "explain", &options->explains, error) &&
           read_picture_detail(given, &options->detail, error);
}

char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_setting *options,
              size_t option_count, hp_verdict *verdict, hp_error *error) {
    Keys given;
    ShowOptions chosen;
    const bool is_understood =
        read_call_options(options, option_count,
                          "colour, columns, steps, only-end, explain, gadget, waves", &given,
                          error) &&
        read_show_options(&given, &chosen, error) && check_moves_belong(puzzle, moves, error);
    char *text = is_understood ? terminal_draw_steps(&puzzle->puzzle, hp_puzzle_name(puzzle),
                                                     moves ? &moves->list : NULL, &chosen,
                                                     verdict ? verdict : &(hp_verdict){0}, error)
                               : NULL;
    keys_free(&given);
    return text;
}
