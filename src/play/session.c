#include "play/session.h"

#include <assert.h>
#include <inttypes.h>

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

static void record_change(Session *session) {
    session->verdict = game_state_verdict(&session->state);
    session->pending = (PendingMove){0};
    session->changes++;
}

static void rewind_to(Session *session, size_t count) {
    game_state_rewind(&session->state, count, NULL);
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
    rewind_to(session, 0);
    return true;
}

void session_close(Session *session) {
    game_state_close(&session->state);
    moves_free(&session->redo_moves);
    event_list_free(&session->latest_events);
    event_list_free(&session->marks);
    tile_origins_close(&session->tile_origins);
}

static Move pending_as_move(const PendingMove *pending) {
    return (Move){pending->cells, pending->count, pending->tag};
}

static Move next_to_redo(const Session *session) {
    assert(session->redo_moves.count > 0);
    return moves_get(&session->redo_moves, session->redo_moves.count - 1);
}

// Plays the move if it is legal. Any move but the next one to redo drops all the moves to redo.
static MoveResult apply_move(Session *session, Move move, EventSink *sink) {
    MoveList *redo_moves = &session->redo_moves;
    const MoveResult result = game_state_apply(&session->state, move, sink, session->refusal);
    if (result != MOVE_PLAYED) {
        session->pending.count = 0;
        return result;
    }
    const bool follows = redo_moves->count > 0 && move_equal(move, next_to_redo(session));
    moves_truncate(redo_moves, follows ? redo_moves->count - 1 : 0);
    return MOVE_PLAYED;
}

// Plays one move, and keeps its events for an animation.
static MoveResult try_move(Session *session, Move move) {
    session->latest_events.count = 0;
    const MoveResult result = apply_move(session, move, &session->tracker);
    if (result != MOVE_PLAYED)
        return result;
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
    if (session->state.moves.count > played) {
        session->knows_origins = false;
        record_change(session);
    }
    return result;
}

// Adds the click to `pending`, and returns true if that is now a whole move.
static bool click(const Session *session, PendingMove *pending, Cell cell) {
    const Referee *referee = &session->state.referee;
    if (!cell_is_inside(cell, grid_of(session)->width, grid_of(session)->height))
        return false;
    if (view_of(session)->click)
        return view_of(session)->click(referee->setup, referee->position, referee->scratch, pending,
                                       cell);
    pending->cells[0] = cell;
    pending->count = 1;
    return true;
}

// Marks the suggested move, or else the move that a click at the pointer would make.
static bool update_marks(Session *session) {
    PendingMove trial = session->pending;
    session->marks.count = 0;
    session->suggests &= session->redo_moves.count > 0;
    if (session->suggests)
        return game_state_preview(&session->state, next_to_redo(session), &session->marks);
    return referee_is_over(&session->state.referee, &session->verdict) ||
           !click(session, &trial, session->pointer) ||
           game_state_preview(&session->state, pending_as_move(&trial), &session->marks);
}

// Takes back all but the first `count` moves, which can then be redone.
static bool undo_to(Session *session, size_t count) {
    const MoveList *moves = &session->state.moves;
    for (size_t i = moves->count; i > count; i--)
        if (!moves_add(&session->redo_moves, moves_get(moves, i - 1)))
            return false;
    rewind_to(session, count);
    return true;
}

// A drag counts as a click only if it goes on with the pending move. It never starts another.
static bool drag(Session *session, Cell cell) {
    PendingMove *pending = &session->pending;
    PendingMove trial = *pending;
    session->pointer = NO_CELL;
    if (pending->count == 0 || cell_equal(cell, pending->cells[pending->count - 1]))
        return true;
    if (click(session, &trial, cell))
        return try_move(session, pending_as_move(&trial)) != MOVE_OUT_OF_MEMORY;
    if (trial.count > 0 && cell_equal(trial.cells[0], pending->cells[0]))
        *pending = trial;
    return true;
}

static bool handle_gesture(Session *session, hp_gesture gesture, Cell cell) {
    const View *view = view_of(session);
    const Referee *referee = &session->state.referee;
    const size_t played = session->state.moves.count;
    PendingMove *pending = &session->pending;
    switch (gesture) {
    case HP_POINT:
        session->pointer = cell;
        return true;
    case HP_CLICK:
        session->pointer = cell;
        return !click(session, pending, cell) ||
               try_move(session, pending_as_move(pending)) != MOVE_OUT_OF_MEMORY;
    case HP_DRAG:
        return drag(session, cell);
    case HP_CONFIRM:
        return pending->count < 2 ||
               try_move(session, pending_as_move(pending)) != MOVE_OUT_OF_MEMORY;
    case HP_CANCEL:
        session->pointer = NO_CELL;
        pending->count = 0;
        return true;
    case HP_PRESS:
        if (cell.x >= 0 && cell.x < HP_BUTTONS && view->buttons[cell.x])
            view->press(referee->setup, referee->position, pending, cell.x);
        return true;
    case HP_NUMBER:
        pending->choice = view->takes_numbers && cell.x > 0 ? cell.x : pending->choice;
        return true;
    case HP_UNDO:
        return played == 0 || undo_to(session, played - 1);
    case HP_REDO:
        return session->redo_moves.count == 0 ||
               try_move(session, next_to_redo(session)) != MOVE_OUT_OF_MEMORY;
    case HP_RESTART:
        return undo_to(session, 0);
    }
    return true;
}

bool session_input(Session *session, hp_gesture gesture, Cell cell) {
    session->latest_events.count = 0;
    // A drag goes on sending gestures after its move was refused. Those must not wipe the message.
    const bool is_idle =
        (gesture == HP_DRAG || gesture == HP_CONFIRM) && session->pending.count == 0;
    if (gesture != HP_POINT && !is_idle) {
        session->refusal[0] = '\0';
        session->suggests &= gesture == HP_REDO;
    }
    return handle_gesture(session, gesture, cell) && update_marks(session);
}

bool session_play_moves(Session *session, const MoveList *moves) {
    session->refusal[0] = '\0';
    session->suggests = false;
    const MoveResult result =
        moves->count == 1 ? try_move(session, moves_get(moves, 0)) : try_moves(session, moves);
    return result != MOVE_OUT_OF_MEMORY && update_marks(session);
}

bool session_suggest(Session *session, const MoveList *moves) {
    moves_truncate(&session->redo_moves, 0);
    for (size_t i = moves->count; i-- > 0;)
        if (!moves_add(&session->redo_moves, moves_get(moves, i)))
            return false;
    session->suggests = true;
    session->pending.count = 0;
    session->refusal[0] = '\0';
    return update_marks(session);
}

static void describe_status(const Session *session, int32_t limit, Text *status) {
    const Referee *referee = &session->state.referee;
    text_printf(status, "moves: %zu", session->state.moves.count);
    if (limit != NO_MOVE_LIMIT)
        text_printf(status, " of %d", limit);
    // The score of stopping here would mislead if it includes a penalty for the tiles that are
    // left.
    if (referee->setup->rules->end_points)
        text_printf(status, "; points: %" PRId64,
                    position_facts(referee->setup, referee->position).points);
    else if (session->verdict.has_score)
        text_printf(status, "; score: %" PRId64, session->verdict.score);
    char buffer[HP_MESSAGE_SIZE];
    Text own = text_in_buffer(buffer, sizeof buffer);
    if (view_of(session)->describe)
        view_of(session)->describe(referee->setup, referee->position, &session->pending, &own);
    else
        position_describe_goal(referee->setup, referee->position, &own);
    text_printf(status, "%s%s", own.length > 0 ? "; " : "", buffer);
}

static hp_phase phase_of(const Session *session) {
    const Referee *referee = &session->state.referee;
    if (!referee_is_over(referee, &session->verdict))
        return HP_PLAYING;
    if (!session->verdict.goal_met)
        return HP_LOST;
    return referee->setup->goal.kind == GOAL_BEST_SCORE ? HP_ENDED : HP_WON;
}

void session_describe(const Session *session, hp_session_state *shown) {
    const GameState *state = &session->state;
    const hp_verdict *verdict = &session->verdict;
    const int32_t limit = state->puzzle->setup->move_limit;
    Text status = text_in_buffer(shown->status, sizeof shown->status);
    describe_status(session, limit, &status);
    shown->phase = phase_of(session);
    const char *end =
        state->moves.count == (size_t)limit ? "the move limit is reached" : "no move is left";
    Text message = text_in_buffer(shown->message, sizeof shown->message);
    if (shown->phase == HP_LOST)
        text_printf(&message, "Lost: %s, and %s.", end, verdict->reason);
    else if (session->refusal[0])
        text_printf(&message, "Not allowed: %s.", session->refusal);
    else if (shown->phase == HP_WON)
        text_add(&message, "Won: the goal is met.");
    else if (shown->phase == HP_ENDED)
        text_printf(&message, "Game over: %s. The score is %" PRId64 ".", end, verdict->score);
    shown->moves = state->moves.count;
    shown->moves_to_redo = session->redo_moves.count;
    shown->pending_cells = session->pending.count;
    shown->suggests = session->suggests;
    shown->changes = session->changes;
}
