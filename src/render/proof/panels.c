#include "render/proof/panels.h"

#include "base/numeric.h"
#include "reductions/embed_lift.h"
#include "reductions/explain/commentary.h"
#include "render/layout/figure_layout.h"
#include "render/proof/waves.h"
#include "solve/solve.h"

void panels_free(Panels *panels) {
    text_free(&panels->title);
    text_free(&panels->description);
    for (size_t i = 0; i < MAX_PANELS; i++)
        close_up_free(&panels->items[i]);
    memory_free(panels->tile_styles);
}

static bool check_panels(const Panels *panels, bool has_failed, hp_error *error) {
    has_failed |= panels->title.failed || panels->description.failed;
    for (size_t i = 0; i < panels->count; i++)
        has_failed |= panels->items[i].caption.failed;
    return !has_failed || fail_memory(error, NULL);
}

// Returns the starting board, or NULL after an error. It also chooses the styles of the tiles.
static const Picture *draw_start(Panels *panels, const Proof *proof, GameState *state,
                                 hp_error *error) {
    const Picture *start =
        game_state_open(state, proof->puzzle, NULL, NULL) ? game_state_draw(state) : NULL;
    if (start)
        panels->tile_styles =
            palette_assign_styles(start, provenance_filler(proof->puzzle), &proof->gadgets);
    if (!panels->tile_styles)
        fail_memory(error, NULL);
    return panels->tile_styles ? start : NULL;
}

// Adds the move's number, or the wave's, and for the first wave that is shown the move's meaning.
static bool caption_wave(Commentary *commentary, const MoveList *moves, const Wave *wave,
                         bool is_first, Text *caption) {
    text_printf(caption, "Move %zu", wave->move + 1);
    if (wave->number > 0)
        text_printf(caption, ", wave %zu", wave->number);
    if (!commentary->proof->exists || !is_first)
        return true;
    if (!commentary_follow(commentary, moves, wave->move + 1))
        return false;
    text_printf(caption, ". %s", commentary->narrator.reason.bytes);
    return true;
}

// ---- A gadget

typedef struct {
    WaveVisitor visitor;
    Panels *panels;
    const hp_gadget *gadget;
    const MoveList *moves;
    Commentary commentary;
    // True if the gadget is too large to show whole, so that each panel shows only its wave.
    bool is_large;
    size_t wave_count; // The waves that have touched the gadget.
    size_t last_move;  // The move of the latest of those.
    Window window;     // The window of the latest panel.
    CloseUp after;
    bool has_failed;
} GadgetWatcher;

// The window stays where the gadget started, unless the gadget has moved far from there.
static Window window_round(const GadgetWatcher *watcher, const hp_gadget *moved) {
    enum { MOST_GROWTH = 6 };
    const Window start = window_of_gadget(watcher->gadget);
    const Window both = window_join(start, window_of_gadget(moved));
    const bool is_near = both.end.y - both.low.y <= watcher->gadget->height + MOST_GROWTH;
    return window_widen(is_near ? both : window_of_gadget(moved), 1, 1);
}

// Returns the window of the wave's cells that belong to the gadget. It is empty if there are none.
static Window cells_in_gadget(const hp_gadget *gadget, const Wave *wave) {
    Window touched = {0};
    for (size_t i = 0; i < wave->marks->count; i++) {
        const Cell cell = wave->marks->items[i].at;
        const int32_t origin = wave->tiles->origins[tile_origins_index(wave->tiles, cell)];
        if (gadget->is_place ? gadget_covers(gadget, cell)
                             : origin != NO_TILE &&
                                   gadget_covers(gadget, tile_origins_cell(wave->tiles, origin)))
            touched = window_join(touched, window_of_cell(cell));
    }
    return touched;
}

// The first few waves get a panel each, and the last panel goes to whichever wave is the latest.
static bool watch_gadget(WaveVisitor *visitor, const Wave *wave) {
    enum { MOST_PANELS = 7, MOST_ROWS = 10 };
    GadgetWatcher *watcher = (GadgetWatcher *)visitor;
    Panels *panels = watcher->panels;
    const Window touched = cells_in_gadget(watcher->gadget, wave);
    const bool follows_touch = watcher->wave_count > 0 && watcher->last_move == wave->move;
    if (touched.end.x == 0 && !(follows_touch && wave->marks->count == 0))
        return true;
    const hp_gadget moved = gadget_follow(watcher->gadget, wave->tiles, NULL);
    CloseUp *panel = &watcher->after;
    if (wave->marks->count > 0) {
        const Window top = {{touched.low.x, max_i32(touched.low.y, touched.end.y - MOST_ROWS)},
                            touched.end};
        watcher->window =
            watcher->is_large ? window_widen(top, 3, 3) : window_round(watcher, &moved);
        panels->count = min_size(panels->count + 1, MOST_PANELS);
        panel = &panels->items[panels->count - 1];
        panel->caption.length = 0;
        watcher->has_failed = !caption_wave(&watcher->commentary, watcher->moves, wave,
                                            !follows_touch, &panel->caption);
        watcher->wave_count++;
        watcher->last_move = wave->move;
    }
    watcher->has_failed |=
        !close_up_cut(panel, wave->picture, watcher->window, (GadgetList){&moved, 1, NULL});
    return !watcher->has_failed;
}

static bool add_start_of_gadget(GadgetWatcher *watcher, const Proof *proof, hp_error *error) {
    enum { MOST_SLOTS = 36, PART_SHOWN = 12 };
    Panels *panels = watcher->panels;
    CloseUp *panel = &panels->items[panels->count++];
    const GadgetList only = {watcher->gadget, 1, NULL};
    Window window = window_round(watcher, watcher->gadget);
    GameState state;
    Figure figure = {0};
    const Picture *start = draw_start(panels, proof, &state, error);
    bool is_added = start &&
                    (close_up_cut(panel, start, window, only) || fail_memory(error, NULL)) &&
                    close_up_lay_out(panel, panels->tile_styles, NULL, &figure, error);
    watcher->is_large = figure.rows.count > MOST_SLOTS || figure.columns.count > MOST_SLOTS;
    if (is_added && watcher->is_large) {
        window.end = (Cell){min_i32(window.end.x, window.low.x + PART_SHOWN),
                            min_i32(window.end.y, window.low.y + PART_SHOWN)};
        is_added = close_up_cut(panel, start, window, only) || fail_memory(error, NULL);
    }
    text_add(&panel->caption,
             watcher->is_large ? "One corner of it, at the start" : "At the start");
    figure_free(&figure);
    game_state_close(&state);
    return is_added;
}

static bool add_waves_of_gadget(GadgetWatcher *watcher, const Proof *proof, hp_error *error) {
    Panels *panels = watcher->panels;
    if (!verify_moves(proof->puzzle->setup, watcher->moves, NULL, &panels->verdict, error) ||
        !waves_visit(proof->puzzle, watcher->moves,
                     verdict_legal_moves(&panels->verdict, watcher->moves), &watcher->visitor,
                     error))
        return false;
    if (watcher->wave_count == 0) {
        text_add(&panels->description, " These moves leave it alone.");
        return true;
    }
    if (watcher->wave_count >= panels->count)
        text_printf(&panels->description,
                    " It acts %zu times, of which the first %zu and the last are shown.",
                    watcher->wave_count, panels->count - 2);
    text_printf(&watcher->after.caption, "After move %zu", watcher->last_move + 1);
    panels->items[panels->count++] = watcher->after;
    watcher->after = (CloseUp){0};
    return true;
}

// A board whose gadgets are only declared has no witness to embed, and so is solved.
static bool find_win(const Proof *proof, SolveResult *win, hp_embedding *embedding,
                     hp_error *error) {
    if (!proof->is_declared)
        return embed_witness(proof->puzzle, NULL, &(Budget){0}, win, embedding, error);
    const bool succeeded = solve_puzzle(proof->puzzle->setup, &(Budget){.threads = 1}, win, error);
    if (!status_has_moves(win->status))
        set_message(embedding->reason,
                    win->status == HP_UNSOLVABLE ? "the board cannot be won" : "no win was found");
    return succeeded;
}

static bool panels_of_gadget(Panels *panels, const Proof *proof, const char *label,
                             const MoveList *moves, hp_error *error) {
    const hp_gadget *gadget = gadgets_find(&proof->gadgets, span_of(label), error);
    if (!gadget)
        return false;
    text_printf(&panels->title, "%s: %s", proof_construction(proof)->to->title, gadget->label);
    text_add(&panels->description, gadget->role);
    SolveResult win = {0};
    hp_embedding embedding = {0};
    GadgetWatcher watcher = {.visitor = {watch_gadget},
                             .panels = panels,
                             .gadget = gadget,
                             .moves = moves ? moves : &win.moves,
                             .commentary.proof = proof};
    bool is_made = add_start_of_gadget(&watcher, proof, error) &&
                   (moves || find_win(proof, &win, &embedding, error));
    if (is_made && !moves && win.moves.count == 0)
        text_printf(&panels->description, " There are no moves to show, since %s.",
                    embedding.reason[0] ? embedding.reason : "the board is won already");
    else if (is_made)
        is_made = add_waves_of_gadget(&watcher, proof, error);
    close_up_free(&watcher.after);
    commentary_close(&watcher.commentary);
    moves_free(&win.moves);
    return is_made && check_panels(panels, watcher.has_failed, error);
}

// ---- A cascade

// The moves are replayed twice. The first time finds where each wave is, so that the second can
// show each wave together with the tiles that it is about to bring into line.
typedef struct {
    WaveVisitor visitor;
    Panels *panels;
    const MoveList *moves;
    size_t move;
    Commentary commentary;
    Window waves[MAX_PANELS];
    size_t wave_count;
    bool has_failed;
} CascadeWatcher;

static bool locate_wave(WaveVisitor *visitor, const Wave *wave) {
    CascadeWatcher *watcher = (CascadeWatcher *)visitor;
    if (wave->move != watcher->move)
        return true;
    watcher->wave_count += wave->marks->count > 0;
    for (size_t i = 0; wave->number < MAX_PANELS && i < wave->marks->count; i++)
        watcher->waves[wave->number] =
            window_join(watcher->waves[wave->number], window_of_cell(wave->marks->items[i].at));
    return true;
}

static bool cut_wave(WaveVisitor *visitor, const Wave *wave) {
    enum { SMALL_SIDE = 24, ROWS_BELOW = 1, ROWS_ABOVE = 5 };
    CascadeWatcher *watcher = (CascadeWatcher *)visitor;
    if (wave->move != watcher->move)
        return true;
    const Picture *picture = wave->picture;
    const bool is_end = wave->marks->count == 0;
    const bool is_small = picture->width <= SMALL_SIDE && picture->height <= SMALL_SIDE;
    if (is_end && wave->number == 0)
        return false;
    const Window own = watcher->waves[wave->number - is_end];
    const Window next =
        is_end || wave->number + 1 == MAX_PANELS ? (Window){0} : watcher->waves[wave->number + 1];
    Window window = window_widen(window_join(own, next), 1, ROWS_BELOW);
    window.end.y += ROWS_ABOVE - ROWS_BELOW;
    CloseUp *panel = &watcher->panels->items[watcher->panels->count++];
    watcher->has_failed =
        !close_up_cut(panel, picture, is_small ? (Window){.end = {SMALL_SIDE, SMALL_SIDE}} : window,
                      (GadgetList){0});
    // The rows between a wave and the next belong to other parts of the board.
    const int32_t between = next.low.y - ROWS_BELOW - (own.end.y + ROWS_ABOVE);
    if (!is_small && between > 2) {
        panel->picture.first_skipped_row = own.end.y + ROWS_ABOVE - panel->picture.corner.y;
        panel->picture.skipped_rows = between;
    }
    if (is_end)
        text_add(&panel->caption, "After the move");
    else
        text_printf(&panel->caption, wave->number == 0 ? "The move" : "Wave %zu", wave->number);
    return !watcher->has_failed && !is_end && watcher->panels->count < MAX_PANELS;
}

static bool panels_of_cascade(Panels *panels, const Proof *proof, const MoveList *moves,
                              size_t number, hp_error *error) {
    assert(number > 0);
    if (!verify_moves(proof->puzzle->setup, moves, NULL, &panels->verdict, error))
        return false;
    const size_t legal = verdict_legal_moves(&panels->verdict, moves);
    if (number > legal)
        return fail_input(error, 0, "there is no move %zu to draw; the legal moves end at %zu",
                          number, legal);
    CascadeWatcher watcher = {.visitor = {locate_wave},
                              .panels = panels,
                              .moves = moves,
                              .move = number - 1,
                              .commentary.proof = proof};
    GameState state;
    bool is_made = draw_start(panels, proof, &state, error) != NULL;
    game_state_close(&state);
    is_made = is_made && waves_visit(proof->puzzle, moves, number, &watcher.visitor, error);
    watcher.visitor.visit = cut_wave;
    is_made = is_made && waves_visit(proof->puzzle, moves, number, &watcher.visitor, error);
    text_printf(&panels->title, "%s: move %zu, wave by wave", proof->puzzle->setup->game->title,
                number);
    if (is_made && proof->exists) {
        watcher.has_failed |= !commentary_follow(&watcher.commentary, moves, number);
        text_printf(&panels->description, "%s ",
                    watcher.has_failed ? "" : watcher.commentary.narrator.reason.bytes);
    }
    text_add(&panels->description, watcher.wave_count == 0
                                       ? "The move changes no tile."
                                       : "In each wave the marked tiles go. Those above them then "
                                         "fall, which may bring the next ones into line.");
    if (watcher.wave_count > MAX_PANELS)
        text_printf(&panels->description, " The first %d of %zu waves are shown.", MAX_PANELS - 1,
                    watcher.wave_count - 1);
    commentary_close(&watcher.commentary);
    return is_made && check_panels(panels, watcher.has_failed, error);
}

bool panels_make(Panels *panels, const Proof *proof, const MoveList *moves, PictureDetail detail,
                 hp_error *error) {
    assert(is_close_up(detail));
    if (detail.gadget && detail.waves > 0)
        return fail_input(error, 0,
                          "expected only one of the option 'gadget' and the option 'waves'");
    if (detail.gadget)
        return panels_of_gadget(panels, proof, detail.gadget, moves, error);
    return moves ? panels_of_cascade(panels, proof, moves, detail.waves, error)
                 : fail_input(error, 0, "the option 'waves' needs moves");
}
