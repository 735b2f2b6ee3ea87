// The one game that a worker keeps.
#include <stdlib.h>

#include "bridge.h"

typedef struct {
    hp_puzzle *puzzle;
    hp_session *player;
    hp_tile *tiles;
} Session;

static Session session;

static void session_free(Session *old) {
    hp_session_free(old->player);
    hp_puzzle_free(old->puzzle);
    free(old->tiles);
}

// A list that is too long to animate or to mark is left out.
static void write_events(Json *json, const char *key, hp_event_list list) {
    enum { MOST_EVENTS = 20000 };
    hp_event event;
    const bool is_short = !hp_session_event_at(session.player, list, MOST_EVENTS, &event);
    json_open(json, key, '[');
    for (size_t i = 0; is_short && hp_session_event_at(session.player, list, i, &event); i++)
        fprintf(json->file, "%s[%d,%d,%d,%d,%d,%d,%d]", i > 0 ? "," : "", event.kind, event.symbol,
                event.x, event.y, event.to_x, event.to_y, event.number);
    json_close(json, ']');
}

// The tiles and the moves come only when they have changed.
static bool write_state(Json *json, uint64_t changes_before, hp_error *error) {
    static const char *const PHASES[] = {
        [HP_PLAYING] = "playing", [HP_WON] = "won", [HP_ENDED] = "ended", [HP_LOST] = "lost"};
    hp_session_state state;
    hp_session_get_state(session.player, &state);
    json_text(json, "phase", PHASES[state.phase]);
    json_number(json, "played", (double)state.moves);
    json_number(json, "toRedo", (double)state.moves_to_redo);
    json_flag(json, "suggests", state.suggests);
    json_text(json, "status", state.status);
    json_text(json, "message", state.message);
    write_events(json, "events", HP_LATEST_MOVE);
    write_events(json, "marks", HP_MARKS);
    write_events(json, "hand", HP_PENDING_CELLS);
    if (state.changes == changes_before)
        return true;
    json_moves(json, "moves", hp_session_moves(session.player));
    json_number(json, "tilesAt", (double)(uintptr_t)session.tiles);
    json_number(json, "tileBytes", (double)state.width * state.height * sizeof(hp_tile));
    return hp_session_tiles(session.player, session.tiles, error);
}

static bool write_gadgets(Json *json, hp_error *error) {
    hp_gadget *gadgets = NULL;
    size_t count = 0;
    const bool found = hp_puzzle_gadgets(session.puzzle, &gadgets, &count, error);
    json_open(json, "gadgets", '[');
    for (size_t i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_text(json, "label", gadgets[i].label);
        json_number(json, "x", gadgets[i].x);
        json_number(json, "y", gadgets[i].y);
        json_number(json, "width", gadgets[i].width);
        json_number(json, "height", gadgets[i].height);
        json_close(json, '}');
    }
    json_close(json, ']');
    hp_free(gadgets);
    return found;
}

static bool write_puzzle(Json *json, const hp_session_state *state, hp_error *error) {
    static const char *const SHAPES[] = {[HP_SHAPE_BOX] = "box",
                                         [HP_SHAPE_DOT] = "dot",
                                         [HP_SHAPE_GEM] = "gem",
                                         [HP_SHAPE_HEXAGON] = "hexagon"};
    char *text = hp_puzzle_write(session.puzzle, error);
    json_text(json, "text", text);
    hp_free(text);
    json_text(json, "name", hp_puzzle_name(session.puzzle));
    json_text(json, "game", hp_puzzle_game(session.puzzle));
    json_text(json, "note", hp_puzzle_note(session.puzzle));
    json_text(json, "heading", state->heading);
    json_text(json, "howToPlay", state->how_to_play);
    json_number(json, "width", state->width);
    json_number(json, "height", state->height);
    json_text(json, "shape", SHAPES[state->shape]);
    json_flag(json, "isRuled", state->is_ruled);
    json_flag(json, "joinsCells", state->joins_cells);
    json_flag(json, "takesNumbers", state->takes_numbers);
    json_open(json, "actions", '[');
    for (int i = 0; i < HP_ACTIONS && state->actions[i]; i++)
        json_text(json, NULL, state->actions[i]);
    json_close(json, ']');
    json_open(json, "skins", '[');
    hp_tile_style skin;
    for (size_t i = 0; hp_session_style_at(session.player, i, &skin); i++)
        json_skin(json, &skin);
    json_close(json, ']');
    return text && write_gadgets(json, error);
}

static hp_tile *allocate_tiles(const hp_session_state *state, hp_error *error) {
    const int64_t cells = (int64_t)state->width * state->height;
    hp_tile *tiles = cells <= MOST_PAGE_CELLS ? calloc((size_t)cells, sizeof *tiles) : NULL;
    *error = (hp_error){.code = HP_BAD_INPUT};
    snprintf(error->message, sizeof error->message,
             "this board of %lld cells is too large for the page, which takes up to %d",
             (long long)cells, MOST_PAGE_CELLS);
    return tiles;
}

// After a failure, the game before goes on.
bool call_open(const char *const *arguments, Json *answer, hp_error *error) {
    Session opened = {.puzzle = read_puzzle(arguments[0], arguments[1], error)};
    hp_session_state state;
    if (opened.puzzle && (opened.player = hp_session_new(opened.puzzle, error))) {
        hp_session_get_state(opened.player, &state);
        opened.tiles = allocate_tiles(&state, error);
    }
    session_free(opened.tiles ? &session : &opened);
    if (!opened.tiles)
        return false;
    session = opened;
    return write_puzzle(answer, &state, error) && write_state(answer, 0, error);
}

static uint64_t count_changes(void) {
    hp_session_state state;
    hp_session_get_state(session.player, &state);
    return state.changes;
}

bool call_input(const char *const *arguments, Json *answer, hp_error *error) {
    const uint64_t before = count_changes();
    int32_t numbers[3];
    for (int i = 0; i < 3; i++)
        numbers[i] = (int32_t)strtol(arguments[i], NULL, 10);
    return hp_session_input(session.player, (hp_gesture)numbers[0], numbers[1], numbers[2],
                            error) &&
           write_state(answer, before, error);
}

static bool pass_moves(const char *text, bool (*take)(hp_session *, const hp_moves *, hp_error *),
                       Json *answer, hp_error *error) {
    const uint64_t before = count_changes();
    hp_moves *moves = read_moves(session.puzzle, text, error);
    const bool done = moves && take(session.player, moves, error);
    hp_moves_free(moves);
    return done && write_state(answer, before, error);
}

bool call_enter(const char *const *arguments, Json *answer, hp_error *error) {
    return pass_moves(arguments[0], hp_session_play_moves, answer, error);
}

bool call_suggest(const char *const *arguments, Json *answer, hp_error *error) {
    return pass_moves(arguments[0], hp_session_suggest, answer, error);
}

bool call_picture(const char *const *arguments, Json *answer, hp_error *error) {
    (void)arguments;
    hp_document *document = hp_document_new("svg", &(hp_document_options){0}, error);
    char *svg = document && hp_document_add(document, session.puzzle, NULL, NULL, error)
                    ? hp_document_write(document, NULL, error)
                    : NULL;
    json_text(answer, "svg", svg);
    hp_document_free(document);
    hp_free(svg);
    return svg != NULL;
}
