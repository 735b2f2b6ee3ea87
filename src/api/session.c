// A game that a person plays.
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "play/session.h"
#include "reductions/explain/commentary.h"
#include "render/captions.h"
#include "render/proof/proof_text.h"
#include "render/proof/scene.h"
#include "render/terminal.h"

struct hp_session {
    const hp_puzzle *puzzle;
    Session session;
    Proof proof;
    Commentary commentary;
    // The texts of hp_session_state that come from the proof. Telling how a game has ended lifts
    // the whole line, so they are kept until the moves change.
    struct {
        char colours[HP_MESSAGE_SIZE], meaning[2 * HP_MESSAGE_SIZE], decided[HP_MESSAGE_SIZE];
        uint64_t changes; // The session's count of changes when `meaning` was written.
    } told;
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
    handle->commentary.proof = &handle->proof;
    if (session_open(&handle->session, &puzzle->puzzle, error) &&
        proof_open(&handle->proof, &puzzle->puzzle, NULL, error)) {
        Text colours = text_in_buffer(handle->told.colours, sizeof handle->told.colours);
        proof_describe_colours(&handle->proof, &colours);
        text_mark_cut(&colours);
        const Picture *picture = game_state_draw(&handle->session.state);
        if (picture && (handle->styles = palette_assign_styles(
                            picture, provenance_filler(&puzzle->puzzle), &handle->proof.gadgets)))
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
    commentary_close(&session->commentary);
    proof_close(&session->proof);
    memory_free(session->styles);
    memory_free(session);
}

// Returns false if memory ran out.
static bool tell_meaning(hp_session *session) {
    const Session *inner = &session->session;
    const MoveList *moves = &inner->state.moves;
    if (!commentary_follow(&session->commentary, moves, moves->count))
        return false;
    const Narrator *narrator = &session->commentary.narrator;
    Text meaning = text_in_buffer(session->told.meaning, sizeof session->told.meaning);
    Text decided = text_in_buffer(session->told.decided, sizeof session->told.decided);
    text_add_span(&meaning, text_span(&narrator->reason));
    text_add_span(&decided, text_span(&narrator->decided));
    hp_session_state state = {0};
    session_describe(inner, &state);
    if (state.phase == HP_WON || state.phase == HP_LOST) {
        text_add(&meaning, meaning.length > 0 ? " " : "");
        proof_write_ending(&session->proof, narrator, moves, &inner->verdict, NULL, &meaning);
    }
    text_mark_cut(&meaning);
    text_mark_cut(&decided);
    session->told.changes = inner->changes;
    return true;
}

// Ends a call that may have played moves or taken them back.
static bool end_input(hp_session *session, bool has_memory, hp_error *error) {
    const bool is_told =
        !session->proof.exists || session->told.changes == session->session.changes;
    return (has_memory && (is_told || tell_meaning(session))) || fail_memory(error, NULL);
}

bool hp_session_input(hp_session *session, hp_gesture gesture, int32_t x, int32_t y,
                      hp_error *error) {
    return end_input(session, session_input(&session->session, gesture, (Cell){x, y}), error);
}

bool hp_session_play_moves(hp_session *session, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(session->puzzle, moves, error) &&
           end_input(session, session_play_moves(&session->session, &moves->list), error);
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
    set_message(shown->colours, "%s", session->told.colours);
    set_message(shown->decided, "%s", session->told.decided);
    Text meaning = text_in_buffer(shown->meaning, sizeof shown->meaning);
    text_add(&meaning, session->told.meaning);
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

static void ring_tiles(Picture *picture, const TileOrigins *tiles,
                       const hp_scene_options *options) {
    for (size_t i = 0; i + 1 < options->ring_numbers; i += 2) {
        const Cell start = {(int32_t)options->rings[i], (int32_t)options->rings[i + 1]};
        const int32_t place = cell_is_inside(start, picture->width, picture->height)
                                  ? tiles->places[tile_origins_index(tiles, start)]
                                  : NO_TILE;
        if (place != NO_TILE)
            picture->cells[place].ringed = true;
    }
}

char *hp_session_draw(hp_session *session, const hp_scene_options *options, hp_error *error) {
    assert(options->width > 0 && options->height > 0);
    Session *inner = &session->session;
    const hp_gadget *chosen = NULL;
    if (options->gadget &&
        !(chosen = gadgets_find(&session->proof.gadgets, span_of(options->gadget), error)))
        return NULL;
    const TileOrigins *tiles = session_tile_origins(inner);
    Picture *picture = game_state_draw(&inner->state);
    Text svg = {.failed = !picture};
    if (!picture)
        return take_text(&svg, error);
    picture_mark(picture, &inner->marks);
    ring_tiles(picture, tiles, options);
    const bool has_moves = inner->state.moves.count > 0;
    const SceneInput input = {.proof = &session->proof,
                              .picture = picture,
                              .tile_styles = session->styles,
                              .tiles = has_moves ? tiles : NULL,
                              .chosen = chosen,
                              .style = {.schematic = SCHEMATIC_IF_LARGE,
                                        .is_unfolded = picture->is_ruled,
                                        .draws_path = picture->is_ruled}};
    if (scene_write_svg(input, (PixelSize){options->width, options->height}, &svg, error))
        return take_text(&svg, error);
    text_free(&svg);
    return NULL;
}

bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error) {
    const Picture *picture = game_state_draw(&session->session.state);
    if (!picture)
        return fail_memory(error, NULL);
    const int32_t *origins = session_tile_origins(&session->session)->origins;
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

bool hp_session_gadget_at(hp_session *session, size_t index, hp_gadget *gadget) {
    const Gadgets *gadgets = &session->proof.gadgets;
    if (index >= gadgets->count)
        return false;
    *gadget = gadgets->items[index];
    if (session->session.state.moves.count > 0)
        *gadget = gadget_follow(gadget, session_tile_origins(&session->session), NULL);
    return true;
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
                  &(Picture){.symbols = &symbols, .colours = found->view->colours}, "", NULL)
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
