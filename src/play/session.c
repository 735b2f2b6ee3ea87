#include "play/session.h"

#include <inttypes.h>

static const Cell NOWHERE = {-1, -1};

static const Grid *grid_of(const Player *player) {
    return player->play.puzzle->setup->grid;
}

static const View *view_of(const Player *player) {
    return player->play.puzzle->game->view;
}

static int32_t *origin_at(const Player *player, Cell cell) {
    return &player->origins[(size_t)cell.y * (size_t)grid_of(player)->width + (size_t)cell.x];
}

static void track(Listener *listener, Event event) {
    Player *player = (Player *)listener;
    tell(&player->latest.listener, event);
    if (event.kind == HP_EVENT_MOVED || event.kind == HP_EVENT_SWAPPED) {
        const int32_t other = *origin_at(player, event.to);
        *origin_at(player, event.to) = *origin_at(player, event.at);
        *origin_at(player, event.at) = event.kind == HP_EVENT_SWAPPED ? other : -1;
    } else if (event.kind == HP_EVENT_REMOVED) {
        *origin_at(player, event.at) = -1;
    }
}

static void note_change(Player *player) {
    player->verdict = play_verdict(&player->play);
    player->hand = (Hand){0};
    player->changes++;
}

static void rewind_to(Player *player, size_t count) {
    for (size_t i = 0; i < grid_area(grid_of(player)); i++)
        player->origins[i] = (int32_t)i;
    // The events of a replay are not kept.
    player->latest.failed = true;
    play_rewind(&player->play, count, &player->tracker);
    player->latest.failed = false;
    note_change(player);
}

bool player_open(Player *player, const Puzzle *puzzle, hp_error *error) {
    *player = (Player){
        .tracker = {track}, .pointer = NOWHERE, .latest = events_new(), .marks = events_new()};
    if (!puzzle_check_playable(puzzle, error) || !play_open(&player->play, puzzle, NULL, error))
        return false;
    player->origins = memory_alloc(NULL, grid_area(grid_of(player)), sizeof *player->origins);
    if (player->origins)
        rewind_to(player, 0);
    return player->origins || fail_memory(error, NULL);
}

void player_close(Player *player) {
    play_close(&player->play);
    moves_free(&player->future);
    events_free(&player->latest);
    events_free(&player->marks);
    memory_free(player->origins);
}

static Move move_in(const Hand *hand) {
    return (Move){hand->cells, hand->count, hand->tag};
}

static Move next_to_redo(const Player *player) {
    return moves_get(&player->future, player->future.count - 1);
}

static bool is_same_move(Move a, Move b) {
    bool same = a.count == b.count && a.tag == b.tag;
    for (size_t i = 0; same && i < a.count; i++)
        same = cell_equal(a.cells[i], b.cells[i]);
    return same;
}

// A move that leaves the line to redo ends that line.
static Decision try_move(Player *player, Move move) {
    MoveList *future = &player->future;
    player->latest.count = 0;
    const Decision legal = play_move(&player->play, move, &player->tracker, player->refusal);
    if (legal != DECIDED_YES) {
        player->hand.count = 0;
        return legal;
    }
    const bool follows = future->count > 0 && is_same_move(move, next_to_redo(player));
    moves_truncate(future, follows ? future->count - 1 : 0);
    note_change(player);
    return player->latest.failed ? UNDECIDED : DECIDED_YES;
}

// True if the hand now holds a move to try.
static bool click(const Player *player, Hand *hand, Cell cell) {
    const Referee *referee = &player->play.referee;
    if (!cell_is_inside(cell, grid_of(player)->width, grid_of(player)->height))
        return false;
    if (view_of(player)->click)
        return view_of(player)->click(referee->setup, referee->position, referee->scratch, hand,
                                      cell);
    hand->cells[0] = cell;
    hand->count = 1;
    return true;
}

static bool update_marks(Player *player) {
    Hand trial = player->hand;
    player->marks.count = 0;
    player->suggests &= player->future.count > 0;
    if (player->suggests)
        return play_foresee(&player->play, next_to_redo(player), &player->marks);
    return play_is_over(&player->play, &player->verdict) ||
           !click(player, &trial, player->pointer) ||
           play_foresee(&player->play, move_in(&trial), &player->marks);
}

static bool take_back(Player *player, size_t count) {
    const MoveList *moves = &player->play.moves;
    for (size_t i = moves->count; i > count; i--)
        if (!moves_add(&player->future, moves_get(moves, i - 1)))
            return false;
    rewind_to(player, count);
    return true;
}

static bool drag(Player *player, Cell cell) {
    Hand *hand = &player->hand;
    Hand trial = *hand;
    player->pointer = NOWHERE;
    if (hand->count == 0 || cell_equal(cell, hand->cells[hand->count - 1]))
        return true;
    if (click(player, &trial, cell))
        return try_move(player, move_in(&trial)) != UNDECIDED;
    if (trial.count > 0 && cell_equal(trial.cells[0], hand->cells[0]))
        *hand = trial;
    return true;
}

static bool follow(Player *player, hp_gesture gesture, Cell cell) {
    const View *view = view_of(player);
    const Referee *referee = &player->play.referee;
    const size_t played = player->play.moves.count;
    Hand *hand = &player->hand;
    switch (gesture) {
    case HP_POINT:
        player->pointer = cell;
        return true;
    case HP_CLICK:
        player->pointer = cell;
        return !click(player, hand, cell) || try_move(player, move_in(hand)) != UNDECIDED;
    case HP_DRAG:
        return drag(player, cell);
    case HP_CONFIRM:
        return hand->count < 2 || try_move(player, move_in(hand)) != UNDECIDED;
    case HP_CANCEL:
        player->pointer = NOWHERE;
        hand->count = 0;
        return true;
    case HP_ACT:
        if (cell.x >= 0 && cell.x < HP_ACTIONS && view->actions[cell.x])
            view->act(referee->setup, referee->position, hand, cell.x);
        return true;
    case HP_NUMBER:
        hand->choice = view->takes_numbers && cell.x > 0 ? cell.x : hand->choice;
        return true;
    case HP_UNDO:
        return played == 0 || take_back(player, played - 1);
    case HP_REDO:
        return player->future.count == 0 || try_move(player, next_to_redo(player)) != UNDECIDED;
    case HP_RESTART:
        return take_back(player, 0);
    }
    return true;
}

bool player_input(Player *player, hp_gesture gesture, Cell cell) {
    player->latest.count = 0;
    // What follows the end of a drag must not wipe its refusal.
    const bool is_idle = (gesture == HP_DRAG || gesture == HP_CONFIRM) && player->hand.count == 0;
    if (gesture != HP_POINT && !is_idle) {
        player->refusal[0] = '\0';
        player->suggests &= gesture == HP_REDO;
    }
    return follow(player, gesture, cell) && update_marks(player);
}

bool player_enter(Player *player, const MoveList *moves) {
    Decision legal = DECIDED_YES;
    player->refusal[0] = '\0';
    player->suggests = false;
    for (size_t i = 0; legal == DECIDED_YES && i < moves->count; i++)
        legal = try_move(player, moves_get(moves, i));
    player->latest.count = moves->count == 1 ? player->latest.count : 0;
    return legal != UNDECIDED && update_marks(player);
}

bool player_suggest(Player *player, const MoveList *moves) {
    moves_truncate(&player->future, 0);
    for (size_t i = moves->count; i-- > 0;)
        if (!moves_add(&player->future, moves_get(moves, i)))
            return false;
    player->suggests = true;
    player->hand.count = 0;
    player->refusal[0] = '\0';
    return update_marks(player);
}

static void describe_status(const Player *player, int32_t limit, Text *status) {
    const Referee *referee = &player->play.referee;
    text_printf(status, "moves: %zu", player->play.moves.count);
    if (limit != NO_MOVE_LIMIT)
        text_printf(status, " of %d", limit);
    if (player->verdict.has_score && !view_of(player)->tells_score)
        text_printf(status, "; score: %" PRId64, player->verdict.score);
    char buffer[HP_MESSAGE_SIZE];
    Text own = text_in_buffer(buffer, sizeof buffer);
    if (view_of(player)->describe)
        view_of(player)->describe(referee->setup, referee->position, &player->hand, &own);
    text_printf(status, "%s%s", own.length > 0 ? "; " : "", buffer);
}

void player_describe(const Player *player, hp_player_state *state) {
    const Play *play = &player->play;
    const hp_verdict *verdict = &player->verdict;
    int32_t limit = NO_MOVE_LIMIT;
    read_move_limit(&play->puzzle->sheet.keys, &limit, NULL);
    Text status = text_in_buffer(state->status, sizeof state->status);
    describe_status(player, limit, &status);
    state->phase = !play_is_over(play, verdict)                  ? HP_PLAYING
                   : !verdict->goal_met                          ? HP_LOST
                   : play->puzzle->setup->aim.least == ANY_VALUE ? HP_ENDED
                                                                 : HP_WON;
    const char *end =
        play->moves.count == (size_t)limit ? "the move limit is reached" : "no move is left";
    Text message = text_in_buffer(state->message, sizeof state->message);
    if (state->phase == HP_LOST)
        text_printf(&message, "Lost: %s, and %s.", end, verdict->reason);
    else if (player->refusal[0])
        text_printf(&message, "Not allowed: %s.", player->refusal);
    else if (state->phase == HP_WON)
        text_add(&message, "Won: the goal is met.");
    else if (state->phase == HP_ENDED)
        text_printf(&message, "Game over: %s. The score is %" PRId64 ".", end, verdict->score);
    state->moves = play->moves.count;
    state->moves_to_redo = player->future.count;
    state->cells_in_hand = player->hand.count;
    state->suggests = player->suggests;
    state->changes = player->changes;
}
