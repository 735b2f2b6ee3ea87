// Works out the odds of a perfect clear: how many of a pattern's queues can clear the board. Each
// queue is first cut to the pieces that a clear can use, and queues that are then alike count once.
#include "games/tetris/analysis/analysis.h"
#include "games/tetris/analysis/question.h"

// Lists the queues that fail, if the caller wants them. `unsolved` is NULL if all do.
static void list_failures(Odds *odds, const QueueGraph *queues, const QueueSet *unsolved) {
    if (!odds->failures || !odds->result->complete)
        return;
    for (int64_t queue = 0; queue < queues->count && !odds->failures->failed; queue++) {
        if (unsolved && !queue_set_has(unsolved, (size_t)queue))
            continue;
        queue_graph_write(queues, queue, odds->failures);
        text_add(odds->failures, "\n");
    }
}

// Each piece takes a search of its own, in which a win must leave that piece over.
static void count_saves(PerfectClearSearch *search, hp_odds_result *result) {
    const unsigned asked = search->saves;
    for (size_t i = 0; i < result->save_count; i++) {
        search->saves = 1U << piece_of_letter(PLAYERS_PIECE_LETTERS[i]);
        if (asked != 0 && !(asked & search->saves))
            continue;
        perfect_clear_end(search);
        const bool has_begun = perfect_clear_begin(search);
        result->complete &= has_begun && perfect_clear_decide(search);
        result->saves[i].count = has_begun ? perfect_clear_count_solved(search) : 0;
    }
}

static void work_out_odds(PerfectClearSearch *search, Odds *odds) {
    hp_odds_result *result = odds->result;
    result->complete = perfect_clear_decide(search);
    result->success = perfect_clear_count_solved(search);
    list_failures(odds, &search->queues, &search->unsolved);
    if (odds->counts_saves && has_spare_piece(search, result->note) && result->success > 0)
        count_saves(search, result);
}

bool tetris_odds(const Setup *base, const Keys *options, Meter *meter, Odds *odds,
                 hp_error *error) {
    hp_odds_result *result = odds->result;
    for (; odds->counts_saves && result->save_count < PIECES; result->save_count++)
        result->saves[result->save_count].piece[0] = PLAYERS_PIECE_LETTERS[result->save_count];
    PerfectClearSearch search;
    const ClearQuestion question =
        open_clear_question(&search, tetris_setup(base), options, meter, result->note, error);
    write_saved_pieces(search.saves, result->saving);
    result->total = (uint64_t)search.queues.count;
    if (question == CLEAR_OPEN) {
        work_out_odds(&search, odds);
    } else if (question == CLEAR_IMPOSSIBLE) {
        result->complete = true;
        list_failures(odds, &search.queues, NULL);
    }
    const bool is_sound =
        search.fault.code == HP_OK || fail(error, HP_INTERNAL, "%s", search.fault.message);
    perfect_clear_close(&search);
    return question != CLEAR_REFUSED && is_sound;
}
