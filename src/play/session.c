#include "play/session.h"

#include <inttypes.h>

static const Grid *grid_of(const Session *session) {
    return session->play.puzzle->setup->grid;
}

static const View *view_of(const Session *session) {
    return session->play.puzzle->game->view;
}

static int32_t *origin_at(const Session *session, Cell cell) {
    return &session->origins[(size_t)cell.y * (size_t)grid_of(session)->width + (size_t)cell.x];
}

static void track(EventSink *sink, Event event) {
    Session *session = (Session *)sink;
    emit_event(&session->latest.sink, event);
    if (event.kind == HP_EVENT_MOVED || event.kind == HP_EVENT_SWAPPED) {
        const int32_t other = *origin_at(session, event.to);
        *origin_at(session, event.to) = *origin_at(session, event.at);
        *origin_at(session, event.at) = event.kind == HP_EVENT_SWAPPED ? other : -1;
    } else if (event.kind == HP_EVENT_REMOVED) {
        *origin_at(session, event.at) = -1;
    }
}

static void note_change(Session *session) {
    session->verdict = game_state_verdict(&session->play);
    session->pending = (PendingMove){0};
    session->changes++;
}

static void rewind_to(Session *session, size_t count) {
    for (size_t i = 0; i < grid_area(grid_of(session)); i++)
        session->origins[i] = (int32_t)i;
    // The events of a replay are not kept.
    session->latest.failed = true;
    game_state_rewind(&session->play, count, &session->tracker);
    session->latest.failed = false;
    note_change(session);
}

bool session_open(Session *session, const Puzzle *puzzle, hp_error *error) {
    *session = (Session){.tracker = {track},
                         .pointer = NO_CELL,
                         .latest = event_list_new(),
                         .marks = event_list_new()};
    if (!setup_check_playable(puzzle->setup, error) ||
        !game_state_open(&session->play, puzzle, NULL, error))
        return false;
    session->origins = memory_alloc(NULL, grid_area(grid_of(session)), sizeof *session->origins);
    if (session->origins)
        rewind_to(session, 0);
    return session->origins || fail_memory(error, NULL);
}

void session_close(Session *session) {
    game_state_close(&session->play);
    moves_free(&session->future);
    event_list_free(&session->latest);
    event_list_free(&session->marks);
    memory_free(session->origins);
}

static Move move_in(const PendingMove *pending) {
    return (Move){pending->cells, pending->count, pending->tag};
}

static Move next_to_redo(const Session *session) {
    return moves_get(&session->future, session->future.count - 1);
}

static bool is_same_move(Move a, Move b) {
    bool same = a.count == b.count && a.tag == b.tag;
    for (size_t i = 0; same && i < a.count; i++)
        same = cell_equal(a.cells[i], b.cells[i]);
    return same;
}

// A move that leaves the line to redo ends that line.
static Decision try_move(Session *session, Move move) {
    MoveList *future = &session->future;
    session->latest.count = 0;
    const Decision legal =
        game_state_apply(&session->play, move, &session->tracker, session->refusal);
    if (legal != DECIDED_YES) {
        session->pending.count = 0;
        return legal;
    }
    const bool follows = future->count > 0 && is_same_move(move, next_to_redo(session));
    moves_truncate(future, follows ? future->count - 1 : 0);
    note_change(session);
    return session->latest.failed ? UNDECIDED : DECIDED_YES;
}

// True if the hand now holds a move to try.
static bool click(const Session *session, PendingMove *pending, Cell cell) {
    const Referee *referee = &session->play.referee;
    if (!cell_is_inside(cell, grid_of(session)->width, grid_of(session)->height))
        return false;
    if (view_of(session)->click)
        return view_of(session)->click(referee->setup, referee->position, referee->scratch, pending,
                                       cell);
    pending->cells[0] = cell;
    pending->count = 1;
    return true;
}

static bool update_marks(Session *session) {
    PendingMove trial = session->pending;
    session->marks.count = 0;
    session->suggests &= session->future.count > 0;
    if (session->suggests)
        return game_state_preview(&session->play, next_to_redo(session), &session->marks);
    return referee_is_over(&session->play.referee, &session->verdict) ||
           !click(session, &trial, session->pointer) ||
           game_state_preview(&session->play, move_in(&trial), &session->marks);
}

static bool take_back(Session *session, size_t count) {
    const MoveList *moves = &session->play.moves;
    for (size_t i = moves->count; i > count; i--)
        if (!moves_add(&session->future, moves_get(moves, i - 1)))
            return false;
    rewind_to(session, count);
    return true;
}

static bool drag(Session *session, Cell cell) {
    PendingMove *pending = &session->pending;
    PendingMove trial = *pending;
    session->pointer = NO_CELL;
    if (pending->count == 0 || cell_equal(cell, pending->cells[pending->count - 1]))
        return true;
    if (click(session, &trial, cell))
        return try_move(session, move_in(&trial)) != UNDECIDED;
    if (trial.count > 0 && cell_equal(trial.cells[0], pending->cells[0]))
        *pending = trial;
    return true;
}

static bool follow(Session *session, hp_gesture gesture, Cell cell) {
    const View *view = view_of(session);
    const Referee *referee = &session->play.referee;
    const size_t played = session->play.moves.count;
    PendingMove *pending = &session->pending;
    switch (gesture) {
    case HP_POINT:
        session->pointer = cell;
        return true;
    case HP_CLICK:
        session->pointer = cell;
        return !click(session, pending, cell) || try_move(session, move_in(pending)) != UNDECIDED;
    case HP_DRAG:
        return drag(session, cell);
    case HP_CONFIRM:
        return pending->count < 2 || try_move(session, move_in(pending)) != UNDECIDED;
    case HP_CANCEL:
        session->pointer = NO_CELL;
        pending->count = 0;
        return true;
    case HP_ACT:
        if (cell.x >= 0 && cell.x < HP_ACTIONS && view->buttons[cell.x])
            view->press(referee->setup, referee->position, pending, cell.x);
        return true;
    case HP_NUMBER:
        pending->choice = view->takes_numbers && cell.x > 0 ? cell.x : pending->choice;
        return true;
    case HP_UNDO:
        return played == 0 || take_back(session, played - 1);
    case HP_REDO:
        return session->future.count == 0 || try_move(session, next_to_redo(session)) != UNDECIDED;
    case HP_RESTART:
        return take_back(session, 0);
    }
    return true;
}

bool session_input(Session *session, hp_gesture gesture, Cell cell) {
    session->latest.count = 0;
    // What follows the end of a drag must not wipe its refusal.
    const bool is_idle =
        (gesture == HP_DRAG || gesture == HP_CONFIRM) && session->pending.count == 0;
    if (gesture != HP_POINT && !is_idle) {
        session->refusal[0] = '\0';
        session->suggests &= gesture == HP_REDO;
    }
    return follow(session, gesture, cell) && update_marks(session);
}

bool session_play_moves(Session *session, const MoveList *moves) {
    Decision legal = DECIDED_YES;
    session->refusal[0] = '\0';
    session->suggests = false;
    for (size_t i = 0; legal == DECIDED_YES && i < moves->count; i++)
        legal = try_move(session, moves_get(moves, i));
    session->latest.count = moves->count == 1 ? session->latest.count : 0;
    return legal != UNDECIDED && update_marks(session);
}

bool session_suggest(Session *session, const MoveList *moves) {
    moves_truncate(&session->future, 0);
    for (size_t i = moves->count; i-- > 0;)
        if (!moves_add(&session->future, moves_get(moves, i)))
            return false;
    session->suggests = true;
    session->pending.count = 0;
    session->refusal[0] = '\0';
    return update_marks(session);
}

static void describe_status(const Session *session, int32_t limit, Text *status) {
    const Referee *referee = &session->play.referee;
    text_printf(status, "moves: %zu", session->play.moves.count);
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

void session_describe(const Session *session, hp_session_state *state) {
    const GameState *play = &session->play;
    const hp_verdict *verdict = &session->verdict;
    const int32_t limit = play->puzzle->setup->move_limit;
    Text status = text_in_buffer(state->status, sizeof state->status);
    describe_status(session, limit, &status);
    state->phase = !referee_is_over(&play->referee, verdict)             ? HP_PLAYING
                   : !verdict->goal_met                                  ? HP_LOST
                   : play->puzzle->setup->thresholds.win_at == ANY_VALUE ? HP_ENDED
                                                                         : HP_WON;
    const char *end =
        play->moves.count == (size_t)limit ? "the move limit is reached" : "no move is left";
    Text message = text_in_buffer(state->message, sizeof state->message);
    if (state->phase == HP_LOST)
        text_printf(&message, "Lost: %s, and %s.", end, verdict->reason);
    else if (session->refusal[0])
        text_printf(&message, "Not allowed: %s.", session->refusal);
    else if (state->phase == HP_WON)
        text_add(&message, "Won: the goal is met.");
    else if (state->phase == HP_ENDED)
        text_printf(&message, "Game over: %s. The score is %" PRId64 ".", end, verdict->score);
    state->moves = play->moves.count;
    state->moves_to_redo = session->future.count;
    state->pending_cells = session->pending.count;
    state->suggests = session->suggests;
    state->changes = session->changes;
}
