#include "cli/mpi/best_of_ranks.h"

#include <stdlib.h>
#include <string.h>

#include "cli/mpi/ranks.h"
#include "cli/output/result.h"

typedef struct {
    hp_result result; // Its pointer to the moves means nothing on another rank.
    int64_t value; // What hp_line_value gives for the moves, which is INT64_MIN without an answer.
} RankResult;

// Of two equal values, one with a proof is better.
static bool is_better(const RankResult *a, const RankResult *b) {
    if (a->value != b->value)
        return a->value > b->value;
    return is_proof(a->result.status) && !is_proof(b->result.status);
}

// Replaces this rank's moves by those of the winner, which are sent as text.
static bool fetch_moves(const hp_puzzle *puzzle, unsigned winner, hp_moves **moves,
                        hp_error *error) {
    const bool is_winner = ranks_own() == winner;
    char *text = is_winner ? hp_moves_write(*moves, NULL) : NULL;
    size_t length = text ? strlen(text) : 0;
    ranks_broadcast_block(winner, &text, &length);
    hp_moves_free(*moves);
    *moves = hp_moves_read(puzzle, text, length, error);
    if (is_winner)
        hp_free(text);
    else
        free(text);
    return *moves != NULL;
}

bool take_best_of_ranks(const hp_puzzle *puzzle, hp_result *result, hp_error *error) {
    ranks_finish_search(is_proof(result->status) || result->status == HP_SOLVED);
    RankResult own = {.result = *result, .value = INT64_MIN};
    hp_line_value(puzzle, result->moves, &own.value, NULL);
    RankResult *all = memory_alloc(NULL, ranks_count(), sizeof *all);
    // The other ranks would wait for ever if this one only returned an error.
    if (!all)
        exit((int)report_lack_of_memory());
    ranks_gather(&own, sizeof own, all);
    unsigned winner = 0;
    result->nodes = 0;
    for (unsigned rank = 0; rank < ranks_count(); rank++) {
        if (is_better(&all[rank], &all[winner]))
            winner = rank;
        result->nodes += all[rank].result.nodes;
    }
    const RankResult best = all[winner];
    memory_free(all);
    result->status = best.result.status;
    result->has_score = best.result.has_score;
    result->score = best.result.score;
    if (best.value == INT64_MIN)
        return true;
    int64_t replayed = 0;
    if (!fetch_moves(puzzle, winner, &result->moves, error) ||
        !hp_line_value(puzzle, result->moves, &replayed, error))
        return false;
    return replayed == best.value ||
           fail(error, HP_INTERNAL, "the line of rank %u does not replay here", winner);
}
