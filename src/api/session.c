// A game that a person plays.
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "play/session.h"
#include "reductions/provenance.h"
#include "render/captions.h"
#include "render/terminal.h"

struct hp_session {
    const hp_puzzle *puzzle;
    Session session;
    TileStyle *styles;
    hp_moves moves; // It borrows the session's list, for hp_session_moves.
};

hp_session *hp_session_new(const hp_puzzle *puzzle, hp_error *error) {
    hp_session *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (!handle) {
        fail_memory(error, NULL);
        return NULL;
    }
    handle->puzzle = puzzle;
    if (session_open(&handle->session, &puzzle->puzzle, error)) {
        const Picture *picture = game_state_draw(&handle->session.state);
        if (picture &&
            (handle->styles = palette_assign_styles(picture, provenance_filler(&puzzle->puzzle))))
            return handle;
        fail_memory(error, NULL);
    }
    hp_session_free(handle);
    return NULL;
}

void hp_session_free(hp_session *session) {
    if (!session)
        return;
    session_close(&session->session);
    memory_free(session->styles);
    memory_free(session);
}

bool hp_session_input(hp_session *session, hp_gesture gesture, int32_t x, int32_t y,
                      hp_error *error) {
    return session_input(&session->session, gesture, (Cell){x, y}) || fail_memory(error, NULL);
}

bool hp_session_play_moves(hp_session *session, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(session->puzzle, moves, error) &&
           (session_play_moves(&session->session, &moves->list) || fail_memory(error, NULL));
}

bool hp_session_suggest(hp_session *session, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(session->puzzle, moves, error) &&
           (session_suggest(&session->session, &moves->list) || fail_memory(error, NULL));
}

void hp_session_get_state(hp_session *session, hp_session_state *shown) {
    const Puzzle *puzzle = &session->puzzle->puzzle;
    const View *view = puzzle->setup->game->view;
    *shown = (hp_session_state){.width = puzzle->spec.grid.width,
                                .height = puzzle->spec.grid.height,
                                .shape = session->session.state.picture.shape,
                                .is_ruled = session->session.state.picture.is_ruled,
                                .how_to_play = view->how_to_play,
                                .buttons = {view->buttons[0], view->buttons[1]},
                                .joins_cells = view->joins_cells,
                                .takes_numbers = view->takes_numbers};
    Text heading = text_in_buffer(shown->heading, sizeof shown->heading);
    caption_rules(puzzle, &heading);
    make_printable(shown->heading);
    session_describe(&session->session, shown);
}

const hp_moves *hp_session_moves(hp_session *session) {
    session->moves = (hp_moves){session->puzzle->puzzle.setup->rules, session->session.state.moves};
    return &session->moves;
}

char *hp_session_show(hp_session *session, const hp_show_options *options, hp_error *error) {
    Session *inner = &session->session;
    Picture *picture = game_state_draw(&inner->state);
    Text text = {.failed = !picture};
    if (picture) {
        picture_mark(picture, &inner->marks);
        for (size_t i = 0; i < inner->pending.count; i++)
            picture_at(picture, inner->pending.cells[i].x, inner->pending.cells[i].y)->marked =
                true;
        terminal_draw(picture, options, &inner->pointer, &text);
    }
    return take_text(&text, error);
}

bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error) {
    const Picture *picture = game_state_draw(&session->session.state);
    if (!picture)
        return fail_memory(error, NULL);
    const int32_t *origins = session_tile_origins(&session->session);
    for (size_t i = 0; i < grid_area(&session->puzzle->puzzle.spec.grid); i++) {
        const PictureCell cell = picture->cells[i];
        tiles[i] = (hp_tile){cell.symbol, cell.number, cell.fixed, origins[i]};
    }
    return true;
}

bool hp_session_event_at(const hp_session *session, hp_event_list list, size_t index,
                         hp_event *event) {
    const PendingMove *pending = &session->session.pending;
    const EventList *events =
        list == HP_MARKS ? &session->session.marks : &session->session.latest_events;
    if (index >= (list == HP_PENDING_CELLS ? pending->count : events->count))
        return false;
    const Event found =
        list == HP_PENDING_CELLS ? (Event){.at = pending->cells[index]} : events->items[index];
    *event = (hp_event){(int32_t)found.kind, found.symbol, found.at.x,  found.at.y,
                        found.to.x,          found.to.y,   found.number};
    return true;
}

static hp_tile_style public_style(const TileStyle *own, const char *name) {
    hp_tile_style style = {name, "", own->colour->rgb, tile_style_ink(own)};
    memcpy(style.label, own->label, sizeof style.label);
    return style;
}

bool hp_session_style_at(const hp_session *session, size_t symbol, hp_tile_style *style) {
    const Symbols *symbols = &session->puzzle->puzzle.spec.grid.symbols;
    if (symbol < (size_t)symbols->count)
        *style = public_style(&session->styles[symbol], symbols_name(symbols, (Symbol)symbol));
    return symbol < (size_t)symbols->count;
}

bool hp_editor_tile_at(const char *game, size_t index, hp_tile_style *style) {
    const Game *found = game_named(span_of(game), 0, NULL);
    Span rest = span_of(found ? found->view->editor_tiles : "");
    Span name = span_take_word(&rest);
    for (; index > 0; index--)
        name = span_take_word(&rest);
    Symbols symbols = symbols_new(NULL);
    TileStyle *styles =
        found && name.length > 0 && symbols_intern(&symbols, name) != SYMBOL_NONE
            ? palette_assign_styles(
                  &(Picture){.symbols = &symbols, .colours = found->view->colours}, "")
            : NULL;
    if (styles) {
        *style = public_style(&styles[1], NULL);
        Text label = text_in_buffer(style->label, sizeof style->label);
        text_add_span(&label, name);
    }
    symbols_free(&symbols);
    memory_free(styles);
    return styles != NULL;
}
