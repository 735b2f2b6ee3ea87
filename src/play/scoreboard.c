#include "play/scoreboard.h"

#include <inttypes.h>

static const Setup *setup_of(const Session *session) {
    return session->state.puzzle->setup;
}

static Facts facts_of(const Session *session) {
    return position_facts(setup_of(session), session->state.referee.position);
}

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

// ---- The aim

void scoreboard_write_aim(const Setup *setup, Text *text) {
    const char *tile = rules_tile_name(setup->rules);
    const Goal *goal = &setup->goal;
    switch (goal->kind) {
    case GOAL_WIN:
        setup->game->view->write_aim(setup, text);
        break;
    case GOAL_BEST_SCORE:
        text_add(text, "Score as many points as you can");
        break;
    case GOAL_SCORE:
        text_printf(text, "Reach a score of %" PRId64, goal->target);
        break;
    case GOAL_TURNS:
        text_printf(text, "Keep going for %" PRId64 " move%s", goal->target, plural(goal->target));
        break;
    case GOAL_CLEAR:
        text_printf(text, "Remove every %s", tile);
        break;
    case GOAL_FEWEST_MOVES:
        text_printf(text, "Remove every %s, with as few moves as you can", tile);
        break;
    case GOAL_POP:
        text_printf(text, "Pop the marked %s", tile);
        break;
    case GOAL_COLLECT:
        if (goal_counts_features(goal))
            text_add(text, "Collect all that is listed");
        else
            text_printf(text, "Collect the %ss that are listed", tile);
        break;
    }
    if (setup->move_limit != NO_MOVE_LIMIT)
        text_printf(text, " in %d move%s", setup->move_limit, plural(setup->move_limit));
    text_add(text, ".");
}

// ---- The counters

typedef struct {
    hp_counter *items;
    size_t count;
} Counters;

// Adds a counter, and returns the text for its value.
PRINTF_LIKE(3) static Text add_counter(Counters *counters, Symbol symbol, const char *label, ...) {
    assert(counters->count < HP_MAX_COUNTERS);
    hp_counter *counter = &counters->items[counters->count++];
    counter->symbol = symbol;
    Text text = text_in_buffer(counter->label, sizeof counter->label);
    TEXT_ADD_ARGUMENTS(&text, label);
    text_mark_cut(&text);
    counter->label[0] = (char)(to_lower(counter->label[0]) - 'a' + 'A');
    return text_in_buffer(counter->value, sizeof counter->value);
}

// While a game for the best score goes on, the score of stopping here would mislead if it includes
// a penalty for the tiles that are left. So it is the points that are shown.
static void count_score(const Session *session, Counters *counters) {
    const Setup *setup = setup_of(session);
    const bool shows_points = setup->rules->end_points && setup->goal.kind == GOAL_BEST_SCORE &&
                              scoreboard_phase(session) == HP_PLAYING;
    Text value = add_counter(counters, SYMBOL_EMPTY, shows_points ? "points" : "score");
    text_printf(&value, "%" PRId64,
                shows_points ? facts_of(session).points : session->verdict.score);
    if (setup->goal.kind == GOAL_SCORE)
        text_printf(&value, " of %" PRId64, setup->goal.target);
}

static const int32_t *lacks_of(const Session *session) {
    const int32_t *lacks = facts_of(session).to_collect;
    assert(lacks && "the goal is to collect");
    return lacks;
}

static int64_t count_to_collect(const Session *session) {
    int64_t total = 0;
    for (int32_t i = 0; i < setup_of(session)->goal.quota_count; i++)
        total += lacks_of(session)[i];
    return total;
}

// A goal with more colours than there is room for gets one counter for them all.
static void count_quotas(const Session *session, Counters *counters) {
    enum { MAX_QUOTAS = HP_MAX_COUNTERS - 2 };
    const Setup *setup = setup_of(session);
    const char *tile = rules_tile_name(setup->rules);
    if (setup->goal.quota_count > MAX_QUOTAS) {
        Text value = add_counter(counters, SYMBOL_EMPTY, "%ss to go", tile);
        text_printf(&value, "%" PRId64, count_to_collect(session));
        return;
    }
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Quota quota = setup->goal.quotas[i];
        Text value = quota.feature != HP_FEATURE_NONE
                         ? add_counter(counters, SYMBOL_EMPTY, "%s", FEATURES[quota.feature].units)
                         : add_counter(counters, quota.colour, "%ss to go", tile);
        text_printf(&value, "%d", lacks_of(session)[i]);
    }
}

// Returns true if the board started with tiles that can all be removed for good.
static bool counts_tiles(const Session *session) {
    return session->tiles_at_start > 0 && !setup_of(session)->refill.endless;
}

size_t scoreboard_counters(const Session *session, hp_counter items[HP_MAX_COUNTERS]) {
    const Setup *setup = setup_of(session);
    const Facts facts = facts_of(session);
    const char *tile = rules_tile_name(setup->rules);
    Counters counters = {items, 0};
    if (goal_counts_score(setup->goal.kind))
        count_score(session, &counters);
    if (setup->game->view->count) {
        setup->game->view->count(setup, session->state.referee.position, &items[counters.count++]);
    } else if (setup->goal.kind == GOAL_COLLECT) {
        count_quotas(session, &counters);
    } else if (setup->goal.kind == GOAL_POP && !cell_equal(facts.to_pop, NO_CELL)) {
        Text value = add_counter(&counters, SYMBOL_EMPTY, "%s to pop", tile);
        text_printf(&value, "%d,%d", facts.to_pop.x, facts.to_pop.y);
    } else if (counts_tiles(session)) {
        Text value = add_counter(&counters, SYMBOL_EMPTY, "%ss left", tile);
        text_printf(&value, "%" PRId64, facts.tiles_left);
    }
    Text moves = add_counter(&counters, SYMBOL_EMPTY, "moves");
    text_printf(&moves, "%zu", session->state.moves.count);
    if (setup->move_limit != NO_MOVE_LIMIT)
        text_printf(&moves, " of %d", setup->move_limit);
    return counters.count;
}

void scoreboard_write_status(const Referee *referee, size_t moves, const PendingMove *pending,
                             Text *status) {
    const Setup *setup = referee->setup;
    text_printf(status, "moves: %zu", moves);
    if (setup->move_limit != NO_MOVE_LIMIT)
        text_printf(status, " of %d", setup->move_limit);
    if (setup->has_score)
        text_printf(status, "; %s: %" PRId64, setup->rules->end_points ? "points" : "score",
                    position_facts(setup, referee->position).points);
    char buffer[HP_MESSAGE_SIZE];
    Text own = text_in_buffer(buffer, sizeof buffer);
    if (setup->game->view->describe)
        setup->game->view->describe(setup, referee->position, pending, &own);
    else
        position_describe_goal(setup, referee->position, &own);
    text_printf(status, "%s%s", own.length > 0 ? "; " : "", buffer);
}

// ---- The latest move, and the end

static void write_report(const Session *session, Text *report) {
    const Setup *setup = setup_of(session);
    int64_t removed = 0;
    bool is_shuffled = false;
    for (size_t i = 0; i < session->latest_events.count; i++) {
        removed += session->latest_events.items[i].kind == HP_EVENT_REMOVED;
        is_shuffled |= session->latest_events.items[i].kind == HP_EVENT_SHUFFLED;
    }
    if (removed == 0 || !setup->has_score)
        return;
    text_printf(report, "You removed %" PRId64 " %s%s", removed, rules_tile_name(setup->rules),
                plural(removed));
    if (goal_counts_score(setup->goal.kind))
        text_printf(report, ", for %" PRId64 " point%s", session->latest_points,
                    plural(session->latest_points));
    text_add(report, is_shuffled ? ". No move was left, so the board was shuffled." : ".");
}

static bool is_board_clear(const Session *session) {
    return counts_tiles(session) && facts_of(session).tiles_left == 0;
}

hp_phase scoreboard_phase(const Session *session) {
    if (!session_is_over(session))
        return HP_PLAYING;
    if (!session->verdict.goal_met)
        return HP_LOST;
    return setup_of(session)->goal.kind == GOAL_BEST_SCORE && !is_board_clear(session) ? HP_ENDED
                                                                                       : HP_WON;
}

// Adds the score, and what it is made of if the end of the game has changed it.
static void write_score(const Session *session, Text *text) {
    const Facts facts = facts_of(session);
    const int64_t change = session->verdict.score - facts.points;
    text_printf(text, "Your score is %" PRId64, session->verdict.score);
    if (change != 0)
        text_printf(text, ": %" PRId64 " point%s, ", facts.points, plural(facts.points));
    if (change > 0)
        text_printf(text, "plus a bonus of %" PRId64 " for the empty board", change);
    if (change < 0)
        text_printf(text, "less a penalty of %" PRId64 " for the %" PRId64 " %s%s left", -change,
                    facts.tiles_left, rules_tile_name(setup_of(session)->rules),
                    plural(facts.tiles_left));
    text_add(text, ".");
}

// Adds what a lost game lacks. The referee's own reason names colours, which a player may know only
// by their look.
static void write_shortfall(const Session *session, Text *text) {
    const Setup *setup = setup_of(session);
    if (goal_counts_features(&setup->goal)) {
        text_printf(text, ", with %" PRId64 " still to collect", count_to_collect(session));
    } else if (setup->goal.kind == GOAL_COLLECT) {
        const int64_t missing = count_to_collect(session);
        text_printf(text, ", with %" PRId64 " %s%s still to collect", missing,
                    rules_tile_name(setup->rules), plural(missing));
    } else if (setup->goal.kind == GOAL_SCORE) {
        const int64_t missing = setup->goal.target - session->verdict.score;
        text_printf(text, ", %" PRId64 " point%s short of the goal", missing, plural(missing));
    } else {
        text_printf(text, ", and %s", session->verdict.reason);
    }
}

// Adds how the game ended, and returns the headline for that.
static const char *write_ending(const Session *session, hp_phase phase, Text *text) {
    const Setup *setup = setup_of(session);
    const size_t moves = session->state.moves.count;
    const char *cause =
        moves == (size_t)setup->move_limit ? "Your moves are used up" : "No move is left";
    if (phase == HP_LOST && setup->game->view->next_number) {
        text_printf(text, "No other number fits, and %s. Erase or undo some.",
                    session->verdict.reason);
        return "";
    }
    if (phase != HP_WON)
        text_printf(text, "%s", cause);
    else if (is_board_clear(session))
        text_printf(text, "You cleared the board in %zu move%s", moves, plural((int64_t)moves));
    else
        text_printf(text, "You did it in %zu move%s", moves, plural((int64_t)moves));
    if (phase == HP_LOST)
        write_shortfall(session, text);
    text_add(text, ".");
    if (goal_counts_score(setup->goal.kind)) {
        text_add(text, " ");
        write_score(session, text);
    }
    return phase == HP_WON ? "You won!" : phase == HP_LOST ? "You lost." : "Game over.";
}

void scoreboard_describe(const Session *session, hp_session_state *shown) {
    Text status = text_in_buffer(shown->status, sizeof shown->status);
    Text message = text_in_buffer(shown->message, sizeof shown->message);
    Text report = text_in_buffer(shown->report, sizeof shown->report);
    scoreboard_write_status(&session->state.referee, session->state.moves.count, &session->pending,
                            &status);
    write_report(session, &report);
    shown->phase = scoreboard_phase(session);
    shown->headline = "";
    if (session->refusal[0] && !session_is_closed(session))
        text_printf(&message, "Not allowed: %s.", session->refusal);
    else if (shown->phase != HP_PLAYING)
        shown->headline = write_ending(session, shown->phase, &message);
}
