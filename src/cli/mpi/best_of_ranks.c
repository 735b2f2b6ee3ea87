#include "cli/mpi/best_of_ranks.h"

#include <stdlib.h>

#include "cli/mpi/ranks.h"
#include "cli/output/result.h"

typedef struct {
    hp_result result; // its moves mean nothing to another rank
    int64_t value;
} Entry;

static bool beats(const Entry *a, const Entry *b) {
    return a->value != b->value ? a->value > b->value
                                : is_proof(a->result.status) && !is_proof(b->result.status);
}

// The winner's line travels as text.
static bool fetch_moves(const Item *item, unsigned winner, hp_result *result, hp_error *error) {
    char *text = NULL;
    size_t length = 0;
    Output line = {.file = team_rank() == winner ? open_memstream(&text, &length) : NULL};
    if (line.file) {
        result_print_moves(&line, result->moves);
        fclose(line.file);
    }
    team_broadcast(winner, &text, &length);
    hp_moves_free(result->moves);
    result->moves = hp_moves_read(item->puzzle, text, length, error);
    free(text);
    return result->moves != NULL;
}

bool race_settle(const Item *item, hp_result *result, hp_error *error) {
    team_finish(is_proof(result->status) || result->status == HP_SOLVED);
    Entry own = {*result, INT64_MIN};
    hp_line_value(item->puzzle, result->moves, &own.value, NULL);
    Entry *entries = calloc(team_size(), sizeof *entries);
    if (!entries)
        exit((int)report_error(NULL, &(hp_error){HP_NO_MEMORY, 0, "out of memory"}));
    team_exchange(&own, sizeof own, entries);
    unsigned winner = 0;
    uint64_t nodes = 0;
    for (unsigned rank = 0; rank < team_size(); rank++) {
        winner = beats(&entries[rank], &entries[winner]) ? rank : winner;
        nodes += entries[rank].result.nodes;
    }
    const Entry best = entries[winner];
    free(entries);
    *result = (hp_result){best.result.status, best.result.has_score, best.result.score,
                          result->moves,      result->seconds,       nodes};
    if (best.value == INT64_MIN)
        return true;
    return fetch_moves(item, winner, result, error) &&
           hp_line_value(item->puzzle, result->moves, &own.value, error) &&
           (own.value == best.value ||
            set_error(error, HP_INTERNAL, 0, "the line of rank %u does not replay here", winner));
}
