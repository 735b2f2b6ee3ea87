#include "play/session.h"

#include <assert.h>

static const Grid *grid_of(const Session *session) {
    return session->state.puzzle->setup->grid;
}

static const View *view_of(const Session *session) {
    return session->state.puzzle->setup->game->view;
}

// Stores the event, and follows each tile to its new cell.
static void track_event(EventSink *sink, Event event) {
    Session *session = (Session *)sink;
    emit_event(&session->latest_events.sink, event);
    if (session->knows_origins)
        emit_event(&session->tile_origins.sink, event);
}

static bool is_on_board(const Session *session, Cell cell) {
    return cell_is_inside(cell, grid_of(session)->width, grid_of(session)->height);
}

static Facts facts_now(const Session *session) {
    return position_facts(session->state.puzzle->setup, session->state.referee.position);
}

static Tile tile_in(const Session *session, Cell cell) {
    const Referee *referee = &session->state.referee;
    return is_on_board(session, cell)
               ? referee->setup->rules->tile_at(referee->setup, referee->position, cell)
               : (Tile){0};
}

static bool holds_entry(const Session *session, Cell cell) {
    const Tile tile = tile_in(session, cell);
    return view_of(session)->next_number && tile.number > 0 && !tile.fixed;
}

static void reset_pending(Session *session) {
    session->pending = (PendingMove){.has_used_hold = session->first_hold > 0};
}

static void record_change(Session *session) {
    const MoveList *moves = &session->state.moves;
    const Cell latest = moves->count > 0 ? moves_get(moves, moves->count - 1).cells[0] : NO_CELL;
    session->verdict = game_state_verdict(&session->state);
    session->entry = holds_entry(session, latest) ? latest : NO_CELL;
    if (session->first_hold > moves->count)
        session->first_hold = 0;
    reset_pending(session);
    session->changes++;
}

// Records a change in which the tiles were not followed.
static void record_jump(Session *session) {
    session->knows_origins = false;
    record_change(session);
}

const TileOrigins *session_tile_origins(Session *session) {
    if (session->knows_origins)
        return &session->tile_origins;
    tile_origins_restart(&session->tile_origins);
    session->knows_origins = true;
    // A list that has failed stores nothing, and the events of a replay are not wanted.
    session->latest_events.failed = true;
    game_state_rewind(&session->state, session->state.moves.count, &session->tracker);
    session->latest_events.failed = false;
    return &session->tile_origins;
}

bool session_open(Session *session, const Puzzle *puzzle, hp_error *error) {
    *session = (Session){.tracker = {track_event},
                         .pointer = NO_CELL,
                         .latest_events = event_list_new(),
                         .marks = event_list_new()};
    if (!setup_check_playable(puzzle->setup, error) ||
        !game_state_open(&session->state, puzzle, NULL, error))
        return false;
    if (!tile_origins_open(&session->tile_origins, grid_of(session), NULL))
        return fail_memory(error, NULL);
    session->tiles_at_start = facts_now(session).tiles_left;
    session->aimed_column = (grid_of(session)->width - 1) / 2;
    record_jump(session);
    return session_input(session, HP_POINT, NO_CELL) || fail_memory(error, NULL);
}

void session_close(Session *session) {
    game_state_close(&session->state);
    memory_free(session->erasures);
    moves_free(&session->redo_moves);
    moves_free(&session->set_aside);
    event_list_free(&session->latest_events);
    event_list_free(&session->marks);
    tile_origins_close(&session->tile_origins);
}

// ---- Moves and erasures

static Move pending_as_move(const PendingMove *pending) {
    return (Move){pending->cells, pending->count, pending->tag};
}

static Move next_to_redo(const Session *session) {
    assert(session->redo_moves.count > 0);
    return moves_get(&session->redo_moves, session->redo_moves.count - 1);
}

static void swap_with_set_aside(Session *session) {
    const MoveList redo_moves = session->redo_moves;
    session->redo_moves = session->set_aside;
    session->set_aside = redo_moves;
    session->has_set_aside = !session->has_set_aside;
}

// If no move of the suggestion was played, the player's own moves can be redone again.
static void drop_suggestion(Session *session) {
    if (session->has_set_aside)
        swap_with_set_aside(session);
    session->suggests = false;
}

static bool is_on_top(const MoveList *stack, Move move) {
    return stack->count > 0 && move_equal(move, moves_get(stack, stack->count - 1));
}

// Any move but the next one to redo drops all the moves to redo. The player's own moves are kept if
// the move is the next of them, unless it is also the start of a longer suggestion.
static void follow_redo_moves(Session *session, Move move) {
    MoveList *redo_moves = &session->redo_moves;
    const bool starts_line = redo_moves->count > 1 && is_on_top(redo_moves, move);
    if (session->has_set_aside && !starts_line && is_on_top(&session->set_aside, move))
        drop_suggestion(session);
    session->has_set_aside = false;
    moves_truncate(redo_moves, is_on_top(redo_moves, move) ? redo_moves->count - 1 : 0);
}

// Plays the move if it is legal.
static MoveResult apply_move(Session *session, Move move, EventSink *sink) {
    const MoveResult result = game_state_apply(&session->state, move, sink, session->refusal);
    if (result != MOVE_PLAYED) {
        session->pending.count = 0;
        return result;
    }
    if (session->first_hold == 0 && facts_now(session).held != SYMBOL_EMPTY)
        session->first_hold = session->state.moves.count;
    follow_redo_moves(session, move);
    return MOVE_PLAYED;
}

// Plays one move, and keeps its events for an animation.
static MoveResult try_move(Session *session, Move move) {
    const int64_t points = facts_now(session).points;
    session->latest_events.count = 0;
    const MoveResult result = apply_move(session, move, &session->tracker);
    if (result != MOVE_PLAYED)
        return result;
    session->latest_points = facts_now(session).points - points;
    record_change(session);
    return session->latest_events.failed ? MOVE_OUT_OF_MEMORY : MOVE_PLAYED;
}

// Plays moves up to the first illegal one. It asks for no events, since a move that shifts the
// whole board is cheap only without them.
static MoveResult try_moves(Session *session, const MoveList *moves) {
    const size_t played = session->state.moves.count;
    MoveResult result = MOVE_PLAYED;
    session->latest_events.count = 0;
    for (size_t i = 0; result == MOVE_PLAYED && i < moves->count; i++)
        result = apply_move(session, moves_get(moves, i), NULL);
    if (session->state.moves.count > played)
        record_jump(session);
    return result;
}

// From here on, a function that returns bool returns false if memory ran out, unless it says
// otherwise.

static bool erase(Session *session, Cell cell) {
    if (!holds_entry(session, cell)) {
        if (tile_in(session, cell).number > 0)
            reject(session->refusal, "the number at %d,%d is given", cell.x, cell.y);
        return true;
    }
    if (!memory_reserve(NULL, &session->erasures, &session->erasure_capacity,
                        session->erasure_count + 1, sizeof(Erasure)) ||
        !entries_erase(&session->state, cell, &session->erasures[session->erasure_count]))
        return false;
    follow_redo_moves(session, (Move){&cell, 1, ERASURE_TAG});
    record_jump(session);
    session->pending.choice = session->erasures[session->erasure_count++].number;
    return true;
}

// Takes back all but the first `count` moves, which can then be redone.
static bool undo_to(Session *session, size_t count) {
    const MoveList *moves = &session->state.moves;
    for (size_t i = moves->count; i > count; i--)
        if (!moves_add(&session->redo_moves, moves_get(moves, i - 1)))
            return false;
    game_state_rewind(&session->state, count, NULL);
    record_jump(session);
    return true;
}

// Returns the latest erasure if no move was played after it, and otherwise NULL.
static const Erasure *erasure_to_undo(const Session *session) {
    const size_t count = session->erasure_count;
    const Erasure *latest = count > 0 ? &session->erasures[count - 1] : NULL;
    return latest && latest->moves_left == session->state.moves.count ? latest : NULL;
}

static bool undo(Session *session) {
    const Erasure *erasure = erasure_to_undo(session);
    const size_t played = session->state.moves.count;
    if (!erasure)
        return played == 0 || undo_to(session, played - 1);
    if (!moves_add(&session->redo_moves, (Move){&erasure->cell, 1, ERASURE_TAG}) ||
        !entries_restore(&session->state, erasure))
        return false;
    session->erasure_count--;
    record_jump(session);
    return true;
}

static bool redo(Session *session) {
    if (session->redo_moves.count == 0)
        return true;
    const Move move = next_to_redo(session);
    return move.tag == ERASURE_TAG ? erase(session, move.cells[0])
                                   : try_move(session, move) != MOVE_OUT_OF_MEMORY;
}

// A player may enter the suggested move in another way, as by drawing its path from the other end.
// That follows the suggested line too.
static bool play_entered(Session *session, const PendingMove *entered) {
    const Move move = pending_as_move(entered);
    bool is_suggested = false;
    if (session->suggests &&
        !game_state_compare(&session->state, move, next_to_redo(session), &is_suggested))
        return false;
    return try_move(session, is_suggested ? next_to_redo(session) : move) != MOVE_OUT_OF_MEMORY;
}

// ---- Clicks and marks

// Adds the click to `pending`, and returns true if that is now a whole move.
static bool add_click(const Session *session, PendingMove *pending, Cell cell, char *reason) {
    const Referee *referee = &session->state.referee;
    if (!is_on_board(session, cell) || session_is_closed(session))
        return false;
    if (view_of(session)->click)
        return view_of(session)->click(referee->setup, referee->position, referee->scratch, pending,
                                       cell, reason);
    pending->cells[0] = cell;
    pending->count = 1;
    return true;
}

Cell session_aim(const Session *session) {
    enum { COLUMNS_TRIED = 21 };
    if (is_on_board(session, session->pointer))
        return session->pointer;
    if (!view_of(session)->show_pieces)
        return NO_CELL;
    // The piece waits over the nearest column in which it fits.
    const Cell above = {session->aimed_column, grid_of(session)->height - 1};
    for (int32_t i = 0; i < COLUMNS_TRIED; i++) {
        PendingMove trial = session->pending;
        const Cell cell = {above.x + (i % 2 ? (i + 1) / 2 : -i / 2), above.y};
        if (add_click(session, &trial, cell, NULL))
            return cell;
    }
    return above;
}

static bool mark_suggestion(Session *session) {
    const Referee *referee = &session->state.referee;
    const View *view = view_of(session);
    const Move move = next_to_redo(session);
    if (view->choose_as)
        view->choose_as(referee->setup, referee->position, move, &session->pending);
    if (!game_state_preview(&session->state, move, &session->marks))
        return false;
    // An illegal move has no marks, and may leave the board.
    if (!view->joins_cells || session->marks.count == 0)
        return true;
    session->marks.count = 0;
    for (size_t i = 0; i < move.count; i++)
        emit_event(&session->marks.sink, (Event){.kind = HP_EVENT_REMOVED, .at = move.cells[i]});
    return !session->marks.failed;
}

// Marks the suggested move, or else the move that a click at the pointer would make.
static bool update_marks(Session *session) {
    session->marks.count = 0;
    if (session->redo_moves.count == 0)
        drop_suggestion(session);
    if (session->suggests)
        return mark_suggestion(session);
    PendingMove *trial = &session->marked_click;
    *trial = session->pending;
    return !add_click(session, trial, session_aim(session), NULL) ||
           game_state_preview(&session->state, pending_as_move(trial), &session->marks);
}

// Returns true if the cell has a mark.
static bool is_marked(const Session *session, Cell cell) {
    for (size_t i = 0; i < session->marks.count; i++)
        if (cell_equal(session->marks.items[i].at, cell))
            return true;
    return false;
}

static void point_at(Session *session, Cell cell) {
    session->pointer = cell;
    if (is_on_board(session, cell))
        session->aimed_column = cell.x;
}

static bool click(Session *session, Cell cell) {
    const View *view = view_of(session);
    // A click on a marked cell plays what is marked. That matters where the cell alone does not say
    // which number or which piece is meant.
    const bool plays_marked = view->choose_as && is_marked(session, cell);
    point_at(session, cell);
    if (plays_marked)
        return session->suggests ? redo(session) : play_entered(session, &session->marked_click);
    if (holds_entry(session, cell))
        session->entry = cell;
    if (add_click(session, &session->pending, cell, session->refusal))
        return play_entered(session, &session->pending);
    // A suggestion stays while its cells are being joined.
    if (!view->joins_cells)
        drop_suggestion(session);
    return true;
}

static bool grab(Session *session, Cell cell) {
    PendingMove *pending = &session->pending;
    if (pending->count > 0 && cell_equal(cell, pending->cells[pending->count - 1]))
        return true;
    pending->count = 0;
    return click(session, cell);
}

// A drag counts as a click only if it goes on with the pending move. It never starts another.
static bool drag(Session *session, Cell cell) {
    PendingMove *pending = &session->pending;
    PendingMove trial = *pending;
    session->pointer = NO_CELL;
    if (pending->count == 0 || cell_equal(cell, pending->cells[pending->count - 1]))
        return true;
    if (add_click(session, &trial, cell, NULL))
        return play_entered(session, &trial);
    if (trial.count > 0 && cell_equal(trial.cells[0], pending->cells[0]))
        *pending = trial;
    return true;
}

// ---- Gestures

const char *session_button(const Session *session, int32_t button) {
    const View *view = view_of(session);
    if (button < 0 || button >= HP_BUTTONS)
        return NULL;
    return !view->offers_button || view->offers_button(session->state.puzzle->setup, button)
               ? view->buttons[button]
               : NULL;
}

static bool handle_button(Session *session, hp_gesture gesture, Cell cell) {
    const Referee *referee = &session->state.referee;
    PendingMove *pending = &session->pending;
    switch (gesture) {
    case HP_CANCEL:
        session->pointer = NO_CELL;
        reset_pending(session);
        return true;
    case HP_PRESS:
        if (session_button(session, cell.x))
            view_of(session)->press(referee->setup, referee->position, pending, cell.x);
        return true;
    case HP_NUMBER:
        pending->choice = view_of(session)->next_number && cell.x > 0 ? cell.x : pending->choice;
        return true;
    case HP_ERASE:
        return erase(session, cell);
    case HP_UNDO:
        return undo(session);
    case HP_RESTART:
        session->erasure_count = 0;
        return undo_to(session, 0);
    default:
        return true;
    }
}

static bool handle_gesture(Session *session, hp_gesture gesture, Cell cell) {
    PendingMove *pending = &session->pending;
    switch (gesture) {
    case HP_POINT:
        point_at(session, cell);
        return true;
    case HP_CLICK:
        return click(session, cell);
    case HP_GRAB:
        return grab(session, cell);
    case HP_DRAG:
        return drag(session, cell);
    case HP_CONFIRM:
        if (pending->count > 1)
            return play_entered(session, pending);
        pending->count = 0;
        return true;
    case HP_REDO:
        return redo(session);
    default:
        // The other gestures lead away from a suggestion.
        drop_suggestion(session);
        return handle_button(session, gesture, cell);
    }
}

bool session_input(Session *session, hp_gesture gesture, Cell cell) {
    session->latest_events.count = 0;
    // A drag goes on sending gestures after its move was refused. Those must not wipe the message.
    const bool is_idle =
        (gesture == HP_DRAG || gesture == HP_CONFIRM) && session->pending.count == 0;
    if (gesture != HP_POINT && !is_idle)
        session->refusal[0] = '\0';
    return handle_gesture(session, gesture, cell) && update_marks(session);
}

bool session_play_moves(Session *session, const MoveList *moves) {
    session->refusal[0] = '\0';
    drop_suggestion(session);
    const MoveResult result =
        moves->count == 1 ? try_move(session, moves_get(moves, 0)) : try_moves(session, moves);
    return result != MOVE_OUT_OF_MEMORY && update_marks(session);
}

static bool fill_stack(MoveList *stack, const MoveList *moves) {
    moves_truncate(stack, 0);
    for (size_t i = moves->count; i-- > 0;)
        if (!moves_add(stack, moves_get(moves, i)))
            return false;
    return true;
}

bool session_set_redo_moves(Session *session, const MoveList *moves) {
    drop_suggestion(session);
    return fill_stack(&session->redo_moves, moves) && update_marks(session);
}

bool session_suggest(Session *session, const MoveList *moves) {
    if (!session->has_set_aside)
        swap_with_set_aside(session);
    if (!fill_stack(&session->redo_moves, moves))
        return false;
    session->suggests = true;
    session->pending.count = 0;
    session->refusal[0] = '\0';
    return update_marks(session);
}

bool session_list_redo_moves(const Session *session, MoveList *moves) {
    for (size_t i = session->redo_moves.count; i-- > 0;) {
        const Move move = moves_get(&session->redo_moves, i);
        if (move.tag == ERASURE_TAG)
            break;
        if (!moves_add(moves, move))
            return false;
    }
    return true;
}
