// A game that a person plays.
#include "api/handles.h"
#include "api/pictures/show.h"
#include "play/scoreboard.h"
#include "reductions/explain/commentary.h"
#include "render/captions.h"
#include "render/features/feature_style.h"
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
    // What the caller was given last.
    hp_moves moves; // It borrows the session's list.
    hp_session_state state;
    hp_gadget gadget;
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
    const hp_phase phase = scoreboard_phase(inner);
    if (phase == HP_WON || phase == HP_LOST) {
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

bool hp_session_set_moves_to_redo(hp_session *session, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(session->puzzle, moves, error) &&
           (session_set_redo_moves(&session->session, &moves->list) || fail_memory(error, NULL));
}

static hp_cell public_cell(Cell cell) {
    return (hp_cell){cell.x, cell.y};
}

const hp_session_state *hp_session_get_state(hp_session *session) {
    hp_session_state *shown = &session->state;
    const Puzzle *puzzle = &session->puzzle->puzzle;
    const View *view = puzzle->setup->game->view;
    const Session *inner = &session->session;
    const void *position = inner->state.referee.position;
    *shown = (hp_session_state){
        .width = puzzle->spec.grid.width,
        .height = puzzle->spec.grid.height,
        .shape = inner->state.picture.shape,
        .is_ruled = view->is_ruled,
        .merges_tiles = view->merges_tiles,
        .how_to_play = view->how_to_play,
        .buttons = {session_button(inner, 0), session_button(inner, 1)},
        .joins_cells = view->joins_cells,
        .takes_numbers = view->next_number != NULL,
        .has_refill = puzzle->setup->refill.count > 0,
        .has_reasoned_hints = puzzle->setup->game->solver.explain != NULL,
        .moves = inner->state.moves.count,
        .moves_to_redo = inner->redo_moves.count,
        .can_undo = inner->state.moves.count > 0 || inner->erasure_count > 0,
        .pending_cells = inner->pending.count,
        .suggests = inner->suggests,
        .changes = inner->changes,
        .pointer = public_cell(session_aim(inner)),
        .entry = public_cell(inner->entry),
        .number =
            view->next_number ? view->next_number(puzzle->setup, position, &inner->pending) : 0};
    Text aim = text_in_buffer(shown->aim, sizeof shown->aim);
    scoreboard_write_aim(puzzle->setup, &aim);
    Text heading = text_in_buffer(shown->heading, sizeof shown->heading);
    caption_rules(puzzle, USUAL_LONGEST_VALUE, &heading);
    make_printable(shown->heading);
    scoreboard_describe(inner, shown);
    set_message(shown->colours, "%s", session->told.colours);
    set_message(shown->decided, "%s", session->told.decided);
    Text meaning = text_in_buffer(shown->meaning, sizeof shown->meaning);
    text_add(&meaning, session->told.meaning);
    return shown;
}

const hp_moves *hp_session_moves(hp_session *session) {
    session->moves = (hp_moves){session->puzzle->puzzle.setup->rules, session->session.state.moves};
    return &session->moves;
}

hp_moves *hp_session_moves_to_redo(const hp_session *session, hp_error *error) {
    hp_moves *moves = moves_handle_new(session->puzzle->puzzle.setup->game, error);
    if (!moves || session_list_redo_moves(&session->session, &moves->list))
        return moves;
    hp_moves_free(moves);
    fail_memory(error, NULL);
    return NULL;
}

char *hp_session_rules(const hp_session *session, hp_error *error) {
    const Setup *setup = session->puzzle->puzzle.setup;
    Text text = {0};
    if (setup->game->view->write_rules)
        setup->game->view->write_rules(setup, &text);
    return take_text(&text, error);
}

size_t hp_session_counters(const hp_session *session, hp_counter counters[HP_MAX_COUNTERS]) {
    return scoreboard_counters(&session->session, counters);
}

bool hp_session_pieces(const hp_session *session, hp_pieces *pieces) {
    const Referee *referee = &session->session.state.referee;
    const View *view = referee->setup->game->view;
    *pieces = (hp_pieces){0};
    if (view->show_pieces)
        view->show_pieces(referee->setup, referee->position, &session->session.pending, pieces);
    return view->show_pieces != NULL;
}

char *hp_session_show(hp_session *session, const hp_setting *options, size_t option_count,
                      hp_error *error) {
    Keys given;
    ShowOptions chosen;
    const bool is_understood =
        read_call_options(options, option_count, "colour, columns, rows", &given, error) &&
        read_show_options(&given, &chosen, error);
    keys_free(&given);
    if (!is_understood)
        return NULL;
    Session *inner = &session->session;
    Picture *picture = game_state_draw(&inner->state);
    Text text = {.failed = !picture};
    if (picture) {
        picture_mark(picture, &inner->marks);
        for (size_t i = 0; i < inner->pending.count; i++)
            picture_at(picture, inner->pending.cells[i].x, inner->pending.cells[i].y)->marked =
                true;
        terminal_draw(picture, &chosen, &inner->pointer, &text);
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

bool hp_feature_style_at(size_t feature, hp_feature_style *style) {
    if (feature < FEATURE_COUNT)
        *style = feature_style_of((hp_feature)feature);
    return feature < FEATURE_COUNT;
}

bool hp_session_tiles(hp_session *session, hp_tile *tiles, hp_error *error) {
    const Picture *picture = game_state_draw(&session->session.state);
    if (!picture)
        return fail_memory(error, NULL);
    const int32_t *origins = session_tile_origins(&session->session)->origins;
    for (size_t i = 0; i < grid_area(&session->puzzle->puzzle.spec.grid); i++) {
        const PictureCell cell = picture->cells[i];
        tiles[i] = (hp_tile){cell.symbol,         cell.number,         cell.fixed,
                             origins[i],          cell.features.piece, cell.features.hits,
                             cell.features.cover, cell.features.layers};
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
    *event = (hp_event){(int32_t)found.kind, found.symbol,         found.at.x,
                        found.at.y,          found.to.x,           found.to.y,
                        found.number,        found.features.piece, found.features.hits};
    return true;
}

bool hp_session_style_at(const hp_session *session, size_t symbol, hp_tile_style *style) {
    const Symbols *symbols = &session->puzzle->puzzle.spec.grid.symbols;
    if (symbol < (size_t)symbols->count)
        *style =
            tile_style_publish(&session->styles[symbol], symbols_name(symbols, (Symbol)symbol));
    return symbol < (size_t)symbols->count;
}

const hp_gadget *hp_session_gadget_at(hp_session *session, size_t index) {
    const Gadgets *gadgets = &session->proof.gadgets;
    if (index >= gadgets->count)
        return NULL;
    if (session->session.state.moves.count == 0)
        return &gadgets->items[index];
    session->gadget =
        gadget_follow(&gadgets->items[index], session_tile_origins(&session->session), NULL);
    return &session->gadget;
}
