// The calls that open and play a game. Each worker keeps one game.
#include <assert.h>
#include <stdlib.h>

#include "base/numeric.h"
#include "bridge.h"
#include "error/error.h"

typedef struct {
    hp_puzzle *puzzle;
    hp_session *session;
    hp_tile *tiles; // The page reads the board from here.
} OpenGame;

static OpenGame current;

static void close_game(OpenGame *game) {
    hp_session_free(game->session);
    hp_puzzle_free(game->puzzle);
    free(game->tiles);
}

static void write_event(JsonWriter *json, const hp_event *event) {
    const int32_t fields[] = {event->kind, event->symbol, event->x,     event->y,   event->to_x,
                              event->to_y, event->number, event->piece, event->hits};
    json_begin_array(json, NULL);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        json_write_integer(json, NULL, fields[i]);
    json_end_array(json);
}

// A list that is too long to animate or to mark is written as an empty one.
static void write_events(JsonWriter *json, const char *key, hp_event_list list) {
    enum { MAX_EVENTS = 20000 };
    hp_event event;
    const bool is_short = !hp_session_event_at(current.session, list, MAX_EVENTS, &event);
    json_begin_array(json, key);
    for (size_t i = 0; is_short && hp_session_event_at(current.session, list, i, &event); i++)
        write_event(json, &event);
    json_end_array(json);
}

static void write_frames(JsonWriter *json, const char *key) {
    const hp_gadget *gadget;
    json_begin_array(json, key);
    for (size_t i = 0; (gadget = hp_session_gadget_at(current.session, i)); i++) {
        json_begin_object(json, NULL);
        json_write_integer(json, "x", gadget->x);
        json_write_integer(json, "y", gadget->y);
        json_write_integer(json, "width", gadget->width);
        json_write_integer(json, "height", gadget->height);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_counters(JsonWriter *json) {
    hp_counter counters[HP_MAX_COUNTERS];
    const size_t count = hp_session_counters(current.session, counters);
    json_begin_array(json, "counters");
    for (size_t i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "label", counters[i].label);
        json_write_string(json, "value", counters[i].value);
        json_write_integer(json, "symbol", counters[i].symbol);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_piece(JsonWriter *json, const char *key, const hp_piece *piece) {
    json_begin_object(json, key);
    json_write_integer(json, "symbol", piece->symbol);
    json_begin_array(json, "cells");
    for (size_t i = 0; piece->symbol != 0 && i < HP_PIECE_CELLS; i++)
        write_cell(json, NULL, piece->cells[i]);
    json_end_array(json);
    json_end_object(json);
}

static void write_pieces(JsonWriter *json) {
    hp_pieces pieces;
    if (!hp_session_pieces(current.session, &pieces))
        return;
    json_begin_object(json, "pieces");
    write_piece(json, "current", &pieces.current);
    if (pieces.has_hold)
        write_piece(json, "held", &pieces.held);
    json_begin_array(json, "next");
    for (size_t i = 0; i < min_size(pieces.next_count, HP_MAX_NEXT_PIECES); i++)
        write_piece(json, NULL, &pieces.next[i]);
    json_end_array(json);
    json_write_unsigned(json, "nextCount", pieces.next_count);
    json_write_integer(json, "rowsInPlay", pieces.rows_in_play);
    json_end_object(json);
}

// The tiles, the frames and the moves are written only if the board has changed since its count of
// changes was `changes_before`.
static bool write_state(JsonWriter *json, uint64_t changes_before, hp_error *error) {
    static const char *const PHASES[] = {
        [HP_PLAYING] = "playing", [HP_WON] = "won", [HP_ENDED] = "ended", [HP_LOST] = "lost"};
    hp_session_state state = *hp_session_get_state(current.session);
    json_write_string(json, "phase", PHASES[state.phase]);
    json_write_unsigned(json, "played", state.moves);
    json_write_unsigned(json, "toRedo", state.moves_to_redo);
    json_write_bool(json, "suggests", state.suggests);
    json_write_bool(json, "canUndo", state.can_undo);
    write_cell(json, "pointer", state.pointer);
    write_cell(json, "entry", state.entry);
    json_write_integer(json, "number", state.number);
    write_counters(json);
    write_pieces(json);
    json_write_string(json, "headline", state.headline);
    json_write_string(json, "report", state.report);
    json_write_string(json, "message", state.message);
    json_write_string(json, "meaning", state.meaning);
    json_write_string(json, "decided", state.decided);
    write_events(json, "events", HP_LATEST_MOVE);
    write_events(json, "marks", HP_MARKS);
    write_events(json, "pending", HP_PENDING_CELLS);
    if (state.changes == changes_before)
        return true;
    write_frames(json, "frames");
    write_moves(json, "moves", hp_session_moves(current.session));
    write_tiles(json, current.tiles, (size_t)state.width * (size_t)state.height);
    hp_moves *to_redo = hp_session_moves_to_redo(current.session, error);
    const bool has_memory = to_redo != NULL;
    write_moves(json, "movesToRedo", to_redo);
    hp_moves_free(to_redo);
    return has_memory && hp_session_tiles(current.session, current.tiles, error);
}

static void write_gadgets(JsonWriter *json) {
    const hp_gadget *gadget;
    json_begin_array(json, "gadgets");
    for (size_t i = 0; (gadget = hp_session_gadget_at(current.session, i)); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "kind", gadget->kind);
        json_write_string(json, "label", gadget->label);
        json_write_string(json, "role", gadget->role);
        json_write_bool(json, "isPlace", gadget->is_place);
        json_end_object(json);
    }
    json_end_array(json);
}

// Writes what never changes during the game.
static bool write_puzzle(JsonWriter *json, const hp_session_state *state, hp_error *error) {
    char *text = hp_puzzle_write(current.puzzle, error);
    char *rules = text ? hp_session_rules(current.session, error) : NULL;
    const bool has_memory = rules != NULL;
    json_write_string(json, "text", text);
    json_write_string(json, "rules", rules);
    hp_free(text);
    hp_free(rules);
    json_write_string(json, "game", hp_puzzle_game(current.puzzle));
    json_write_string(json, "aim", state->aim);
    json_write_string(json, "howToPlay", state->how_to_play);
    json_write_integer(json, "width", state->width);
    json_write_integer(json, "height", state->height);
    json_write_string(json, "shape", shape_name(state->shape));
    json_write_bool(json, "isRuled", state->is_ruled);
    json_write_bool(json, "mergesTiles", state->merges_tiles);
    json_write_bool(json, "hasRefill", state->has_refill);
    json_write_bool(json, "hasReasonedHints", state->has_reasoned_hints);
    json_write_bool(json, "joinsCells", state->joins_cells);
    json_write_bool(json, "takesNumbers", state->takes_numbers);
    json_begin_array(json, "buttons");
    for (int i = 0; i < HP_BUTTONS && state->buttons[i]; i++)
        json_write_string(json, NULL, state->buttons[i]);
    json_end_array(json);
    json_begin_array(json, "styles");
    hp_tile_style style;
    for (size_t i = 0; hp_session_style_at(current.session, i, &style); i++)
        write_tile_style(json, &style);
    json_end_array(json);
    write_gadgets(json);
    write_frames(json, "startFrames");
    return has_memory;
}

static hp_tile *allocate_tiles(const hp_session_state *state, hp_error *error) {
    const int64_t cells = (int64_t)state->width * state->height;
    hp_tile *tiles = cells <= MAX_PAGE_CELLS ? calloc((size_t)cells, sizeof *tiles) : NULL;
    if (!tiles)
        fail_input(error, 0,
                   "this board of %lld cells is too large for the page, which takes up to %d",
                   (long long)cells, MAX_PAGE_CELLS);
    return tiles;
}

// If the new game or its moves cannot be read, the earlier one goes on.
bool call_open(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    OpenGame opened = {.puzzle = read_puzzle_text(arguments[0], error)};
    hp_moves *played = read_moves_of(opened.puzzle, arguments[1], error);
    hp_moves *to_redo = played ? read_moves_of(opened.puzzle, arguments[2], error) : NULL;
    hp_session_state state;
    if (to_redo)
        opened.session = hp_session_new(opened.puzzle, error);
    if (opened.session) {
        state = *hp_session_get_state(opened.session);
        opened.tiles = allocate_tiles(&state, error);
    }
    close_game(opened.tiles ? &current : &opened);
    if (opened.tiles)
        current = opened;
    const bool done = opened.tiles && write_puzzle(answer, &state, error) &&
                      hp_session_play_moves(current.session, played, error) &&
                      hp_session_set_moves_to_redo(current.session, to_redo, error) &&
                      write_state(answer, 0, error);
    hp_moves_free(played);
    hp_moves_free(to_redo);
    return done;
}

static uint64_t count_changes(void) {
    assert(current.session);
    return hp_session_get_state(current.session)->changes;
}

bool call_input(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    const uint64_t before = count_changes();
    const hp_gesture gesture = (hp_gesture)strtol(arguments[0], NULL, 10);
    const int32_t x = (int32_t)strtol(arguments[1], NULL, 10);
    const int32_t y = (int32_t)strtol(arguments[2], NULL, 10);
    return hp_session_input(current.session, gesture, x, y, error) &&
           write_state(answer, before, error);
}

static bool give_moves_to_session(const char *text,
                                  bool (*take)(hp_session *, const hp_moves *, hp_error *),
                                  JsonWriter *answer, hp_error *error) {
    const uint64_t before = count_changes();
    hp_moves *moves = read_moves_of(current.puzzle, text, error);
    const bool done = moves && take(current.session, moves, error);
    hp_moves_free(moves);
    return done && write_state(answer, before, error);
}

bool call_play(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    return give_moves_to_session(arguments[0], hp_session_play_moves, answer, error);
}

bool call_suggest(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    return give_moves_to_session(arguments[0], hp_session_suggest, answer, error);
}

// The rings are numbers with blanks between them.
bool call_draw(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    enum { MAX_RING_NUMBERS = 2000 };
    int64_t rings[MAX_RING_NUMBERS];
    hp_scene_options options = {.width = (int32_t)strtol(arguments[0], NULL, 10),
                                .height = (int32_t)strtol(arguments[1], NULL, 10),
                                .gadget = arguments[2][0] ? arguments[2] : NULL,
                                .rings = rings};
    for (char *rest = (char *)arguments[3]; *rest && options.ring_numbers < MAX_RING_NUMBERS;)
        rings[options.ring_numbers++] = strtol(rest, &rest, 10);
    char *svg = hp_session_draw(current.session, &options, error);
    json_write_string(answer, "svg", svg);
    hp_free(svg);
    return svg != NULL;
}
