#include "play/review.h"

#include <inttypes.h>

#include "solve/explain.h"

enum { NO_PERCENT = -1, FULL_PERCENT = 100 };

// It rounds down, so that only a game that is as good as the best gets 100.
static int percent_of(int64_t part, int64_t whole) {
    if (part >= whole)
        return FULL_PERCENT;
    const int percent = part > 0 ? (int)(FULL_PERCENT * ((double)part / (double)whole)) : 0;
    return percent < FULL_PERCENT ? percent : FULL_PERCENT - 1;
}

// This and the next function add to the message, and return the percentage.
static int compare_scores(int64_t own, int64_t best, bool is_proved, Text *text) {
    const char *subject = is_proved ? "best possible score" : "solver's best";
    const int percent = percent_of(own, best);
    if (own > best)
        text_printf(text, "You beat the solver, whose best is %" PRId64 ".", best);
    else if (own == best)
        text_printf(text, "That equals the %s.", subject);
    else if (own > 0)
        text_printf(text, "That is %d%% of the %s, which is %" PRId64 ".", percent, subject, best);
    else
        text_printf(text, "The %s is %" PRId64 ".", subject, best);
    return percent;
}

static int compare_lengths(size_t own, size_t best, bool is_proved, Text *text) {
    if (own < best)
        text_printf(text, "You beat the solver, whose win takes %zu moves.", best);
    else if (own == best)
        text_add(text, is_proved ? "No win takes fewer moves." : "The solver needs as many moves.");
    else
        text_printf(text, "The %s win takes %zu move%s.", is_proved ? "shortest" : "solver's", best,
                    best == 1 ? "" : "s");
    return percent_of((int64_t)best, (int64_t)own);
}

static void describe_loss(size_t wrong_move, size_t best, Text *text) {
    text_printf(text, "The solver wins in %zu move%s.", best, best == 1 ? "" : "s");
    if (wrong_move > 0)
        text_printf(text, " No win was left after your move %zu.", wrong_move);
}

static bool compare_with_win(const Puzzle *puzzle, const Budget *budget, const hp_verdict *own,
                             const MoveList *best, bool is_proved, hp_game_review *review,
                             hp_error *error) {
    const Setup *setup = puzzle->setup;
    Text text = text_in_buffer(review->message, sizeof review->message);
    hp_verdict verdict;
    Explanation found = {0};
    if (!verify_moves(setup, best, NULL, &verdict, error) ||
        (!own->goal_met && !explain_puzzle(setup, &puzzle->spec.keys, budget, NULL, &found, error)))
        return false;
    if (!verdict.goal_met)
        return fail_input(error, 0, "the best line does not win: %s", verdict.reason);
    review->wrong_move = found.wrong_move;
    if (!own->goal_met)
        describe_loss(found.wrong_move, best->count, &text);
    else if (setup->goal.kind == GOAL_BEST_SCORE)
        review->percent = compare_scores(own->score, verdict.score, is_proved, &text);
    else if (setup->goal.kind != GOAL_WIN)
        review->percent =
            compare_lengths(budget->start->count, best->count,
                            is_proved && setup->goal.kind == GOAL_FEWEST_MOVES, &text);
    else
        text_add(&text, "You did as well as the solver.");
    if (setup->refill.endless)
        text_printf(&text, " Unlike you, the solver knew which %ss would fall.",
                    rules_tile_name(setup->rules));
    return true;
}

bool review_game(const Puzzle *puzzle, const Budget *budget, const MoveList *best, bool is_proved,
                 hp_game_review *review, hp_error *error) {
    assert(budget->start);
    hp_verdict own;
    *review = (hp_game_review){.percent = NO_PERCENT};
    if (!verify_moves(puzzle->setup, budget->start, NULL, &own, error))
        return false;
    if (best)
        return compare_with_win(puzzle, budget, &own, best, is_proved, review, error);
    set_message(review->message, "%s",
                own.goal_met ? "You beat the solver, which found no win."
                : is_proved  ? "This board cannot be won, as a complete search proves."
                             : "The solver found no win either.");
    return true;
}
