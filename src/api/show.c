// A puzzle and its moves as terminal text.
#include "api/handles.h"
#include "play/game_state.h"
#include "render/captions.h"
#include "render/terminal.h"

static void draw(GameState *play, const EventList *marks, const hp_show_options *options,
                 Text *text) {
    Picture *picture = game_state_draw(play);
    text->failed |= !picture;
    if (picture && marks)
        picture_mark(picture, marks);
    if (picture)
        terminal_draw(picture, options, NULL, text);
}

static void draw_steps(GameState *play, const MoveList *moves, const hp_show_options *options,
                       Text *text) {
    EventList marks = event_list_new();
    const hp_verdict verdict = referee_replay(&play->referee, moves, NULL);
    referee_restart(&play->referee);
    for (size_t i = 0; !text->failed && i < verdict_legal_moves(&verdict, moves); i++) {
        const Move move = moves_get(moves, i);
        text->failed = !game_state_preview(play, move, &marks);
        text_printf(text, "\nmove %zu: ", i + 1);
        play->referee.setup->rules->write_move(move, text);
        text_add(text, "\n");
        draw(play, &marks, options, text);
        referee_apply(&play->referee, move, NULL, NULL);
    }
    referee_restart(&play->referee);
    event_list_free(&marks);
}

char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_show_options *options,
              hp_verdict *verdict, hp_error *error) {
    if (!check_moves_belong(puzzle, moves, error) ||
        (moves && !setup_check_playable(puzzle->puzzle.setup, error)))
        return NULL;
    GameState play;
    Text text = {.failed = !game_state_open(&play, &puzzle->puzzle, NULL, error)};
    text_printf(&text, "%s: ", hp_puzzle_name(puzzle));
    caption_rules(&puzzle->puzzle, &text);
    text_add(&text, "\n");
    if (!text.failed && moves && options->steps)
        draw_steps(&play, &moves->list, options, &text);
    else if (!text.failed)
        draw(&play, NULL, options, &text);
    if (!text.failed && moves) {
        *verdict = referee_replay(&play.referee, &moves->list, NULL);
        text_add(&text, "\n");
        caption_ending(verdict, moves->list.count, &text);
        text_add(&text, "\n");
        draw(&play, NULL, options, &text);
    }
    game_state_close(&play);
    return take_text(&text, error);
}
