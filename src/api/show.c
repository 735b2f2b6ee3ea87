// A puzzle and its moves as terminal text.
#include <inttypes.h>
#include <string.h>

#include "api/handles.h"
#include "games/referee.h"
#include "render/terminal.h"

typedef struct {
    Listener marker; // first, so that a Listener is its Show
    const Puzzle *puzzle;
    TerminalStyle style;
    Referee referee;
    Picture picture;
    bool marking;
    Text text;
} Show;

// Only the first step of a cascade happens on the board that is drawn.
static void mark_changed(Listener *listener, Event event) {
    Show *show = (Show *)listener;
    show->marking &= event.kind != EVENT_STEP_ENDED && event.kind != EVENT_MOVED;
    if (show->marking)
        picture_at(&show->picture, event.at.x, event.at.y)->marked = true;
    if (show->marking && event.kind == EVENT_SWAPPED)
        picture_at(&show->picture, event.to.x, event.to.y)->marked = true;
}

static void take_picture(Show *show) {
    memset(show->picture.cells, 0, grid_area(&show->puzzle->sheet.grid) * sizeof(PictureCell));
    show->puzzle->game->view.draw(show->puzzle->setup, show->referee.position, &show->picture);
}

static void write_heading(Show *show, const char *name) {
    enum { LONGEST_VALUE = 60 };
    const Sheet *sheet = &show->puzzle->sheet;
    const Game *game = show->puzzle->game;
    text_printf(&show->text, "%s: %s, %dx%d", name, game->name, sheet->grid.width,
                sheet->grid.height);
    for (size_t i = 0; i < game->key_count; i++) {
        const Key *key = keys_find(&sheet->keys, game->keys[i].name);
        if (key)
            text_printf(&show->text, "; %s: %.*s%s", key->name, LONGEST_VALUE, key->value,
                        strlen(key->value) > LONGEST_VALUE ? "..." : "");
    }
    text_add(&show->text, "\n");
}

static void draw_steps(Show *show, const MoveList *moves) {
    for (size_t i = 0; i < moves->count; i++) {
        take_picture(show);
        show->marking = true;
        if (!referee_apply(&show->referee, moves_get(moves, i), &show->marker, NULL))
            break;
        text_printf(&show->text, "\nmove %zu: ", i + 1);
        show->puzzle->game->rules->write_move(moves_get(moves, i), &show->text);
        text_add(&show->text, "\n");
        terminal_draw(&show->picture, show->style, &show->text);
    }
    referee_restart(&show->referee);
}

static void draw_ending(Show *show, const MoveList *moves, hp_verdict *verdict) {
    Text *text = &show->text;
    *verdict = referee_judge(&show->referee, moves, NULL);
    const size_t played = verdict->valid ? moves->count : verdict->move - 1;
    text_printf(text, "\nafter %zu move%s", played, played == 1 ? "" : "s");
    if (verdict->has_score)
        text_printf(text, ": score %" PRId64, verdict->score);
    if (!verdict->valid)
        text_printf(text, "; move %zu is illegal: %s", verdict->move, verdict->reason);
    else if (!verdict->goal_met)
        text_printf(text, "; goal missed: %s", verdict->reason);
    text_add(text, "\n");
    take_picture(show);
    terminal_draw(&show->picture, show->style, text);
}

char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_show_options *options,
              hp_verdict *verdict, hp_error *error) {
    if (!check_moves_belong(puzzle, moves, error) ||
        (moves && !puzzle_check_playable(&puzzle->puzzle, error)))
        return NULL;
    const Grid *grid = &puzzle->puzzle.sheet.grid;
    Show show = {.marker = {mark_changed},
                 .puzzle = &puzzle->puzzle,
                 .style = {options->colour, options->columns},
                 .picture = {grid->width, grid->height,
                             memory_alloc(NULL, grid_area(grid), sizeof(PictureCell)),
                             &grid->symbols, false}};
    show.text.failed =
        !referee_open(&show.referee, show.puzzle->game->rules, show.puzzle->setup, NULL) ||
        !show.picture.cells;
    if (!show.text.failed) {
        write_heading(&show, hp_puzzle_name(puzzle));
        if (moves && options->steps) {
            draw_steps(&show, &moves->list);
        } else {
            take_picture(&show);
            terminal_draw(&show.picture, show.style, &show.text);
        }
        if (moves)
            draw_ending(&show, &moves->list, verdict);
    }
    referee_close(&show.referee);
    memory_free(show.picture.cells);
    return text_take(&show.text, error);
}
