#include "games/tetris/solver/queues.h"

#include <string.h>

enum { QUEUES_PER_CLOCK_CHECK = 4096 };

static uint8_t *queue_at(const Queues *queues, size_t queue) {
    return queues->pieces + queue * queues->length;
}

static void add_to_set(QueueBits *set, size_t queue) {
    set[queue / QUEUES_PER_WORD] |= (QueueBits)1 << queue % QUEUES_PER_WORD;
}

// ---- Piece counts

// Returns true if the counted pieces are among the first `length` of the queue.
static bool queue_contains(const Queues *queues, size_t queue, const PieceCounts *counts,
                           size_t length) {
    int32_t in_queue[PIECES] = {0};
    for (size_t i = 0; i < min_size(length, queues->length); i++)
        in_queue[queue_at(queues, queue)[i]]++;
    for (Piece piece = 0; piece < PIECES; piece++)
        if (in_queue[piece] < counts->of_piece[piece])
            return false;
    return true;
}

bool queues_seek(Queues *queues, const PieceCounts *counts, size_t length, size_t *queue) {
    for (; *queue < queues->count; ++*queue) {
        if (*queue % QUEUES_PER_CLOCK_CHECK == 0)
            meter_spend(queues->meter, 0);
        if (queues_is_unsolved(queues, *queue) && queue_contains(queues, *queue, counts, length))
            return true;
    }
    return false;
}

// Returns NO_COUNTS if memory ran out.
static CountsId add_counts(Queues *queues, PieceCounts counts) {
    if (!memory_reserve(queues->meter->run->memory, &queues->counts, &queues->counts_capacity,
                        queues->counts_used + 1, sizeof counts)) {
        queues->out_of_memory = true;
        return NO_COUNTS;
    }
    queues_seek(queues, &counts, queues_suiting_length(queues, &counts), &counts.first_suited);
    queues_seek(queues, &counts, queues->length, &counts.first_containing);
    queues->counts[queues->counts_used] = counts;
    return (CountsId)queues->counts_used++;
}

// If the table has forgotten some counts, they are added again under a new id. That costs only
// time.
CountsId queues_find_counts_after(Queues *queues, CountsId id, Piece piece) {
    const PieceCounts *smaller = &queues->counts[id];
    // A queue that lacks the fewer pieces lacks these too, so the search for one can start there.
    PieceCounts larger = {.total = smaller->total + 1,
                          .first_containing = smaller->first_containing};
    memcpy(larger.of_piece, smaller->of_piece, sizeof larger.of_piece);
    larger.of_piece[piece]++;
    assert((size_t)larger.total <= queues->pieces_in_win);
    const Hash128 hash = hash_bytes(larger.of_piece, sizeof larger.of_piece);
    const TableEntry *known = table_find(&queues->counts_ids, hash);
    const CountsId after = known ? (CountsId)known->number : add_counts(queues, larger);
    if (after == NO_COUNTS)
        return NO_COUNTS;
    table_store(&queues->counts_ids, queues->meter,
                (TableEntry){.hash = hash, .number = after, .work = 1});
    queues->counts[id].after[piece] = after;
    return after;
}

const QueueBits *queues_suited_by(Queues *queues, CountsId id) {
    PieceCounts *counts = &queues->counts[id];
    if (counts->suited)
        return counts->suited;
    counts->suited = memory_alloc(queues->meter->run->memory, queues->words, sizeof(QueueBits));
    if (!counts->suited) {
        queues->out_of_memory = true;
        return NULL;
    }
    const size_t length = queues_suiting_length(queues, counts);
    for (size_t queue = counts->first_suited; queues_seek(queues, counts, length, &queue); queue++)
        add_to_set(counts->suited, queue);
    return counts->suited;
}

// ---- Opening and closing

bool queues_open(Queues *queues, const TetrisSetup *setup, size_t pieces_in_win, Meter *meter) {
    assert(pieces_in_win <= setup->queue_length);
    Memory *memory = meter->run->memory;
    *queues = (Queues){.setup = setup,
                       .meter = meter,
                       .pieces_in_win = pieces_in_win,
                       .length = queues_usable_length(setup, pieces_in_win),
                       // Most of the memory is left to the searches.
                       .counts_ids.most_bytes = memory->limit / 8,
                       .latest_win.memory = memory};
    const int64_t count = pattern_count(setup->pattern, queues->length);
    if (count > MAX_QUEUES)
        return false;
    queues->count = (size_t)count;
    queues->words = (queues->count + QUEUES_PER_WORD - 1) / QUEUES_PER_WORD;
    queues->pieces = memory_alloc(memory, queues->count, queues->length);
    queues->unsolved = memory_alloc(memory, 2 * queues->words, sizeof(QueueBits));
    queues->latest_order = memory_alloc(memory, pieces_in_win, 1);
    if (!queues->pieces || !queues->unsolved || !queues->latest_order ||
        !referee_open(&queues->referee, &setup->base, memory))
        return false;
    queues->newly_solved = queues->unsolved + queues->words;
    for (size_t queue = 0; queue < queues->count; queue++) {
        if (queue % QUEUES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
            return false;
        pattern_queue(setup->pattern, queues->length, (int64_t)queue, queue_at(queues, queue));
        add_to_set(queues->unsolved, queue);
    }
    queues->unsolved_count = queues->count;
    return add_counts(queues, (PieceCounts){0}) == ZERO_COUNTS;
}

void queues_close(Queues *queues) {
    for (size_t i = 0; i < queues->counts_used; i++)
        memory_free(queues->counts[i].suited);
    memory_free(queues->counts);
    memory_free(queues->pieces);
    memory_free(queues->unsolved);
    memory_free(queues->latest_order);
    table_free(&queues->counts_ids);
    referee_close(&queues->referee);
    moves_free(&queues->latest_win);
}

// ---- Recording a win
//
// A win is checked in two parts, and neither relies on the piece counts. The referee replays its
// moves once, with its own order as the queue. Then that order is checked against each queue.

// Sets `latest_win`, `latest_order` and `newly_solved`. Returns false if memory ran out.
static bool set_latest_win(Queues *queues, const Pose *poses) {
    moves_truncate(&queues->latest_win, 0);
    memcpy(queues->newly_solved, queues->unsolved, queues->words * sizeof(QueueBits));
    CountsId counts = ZERO_COUNTS;
    for (size_t i = 0; i < queues->pieces_in_win; i++) {
        queues->latest_order[i] = (uint8_t)poses[i].piece;
        counts = queues_counts_after(queues, counts, poses[i].piece);
        const QueueBits *suited = counts != NO_COUNTS ? queues_suited_by(queues, counts) : NULL;
        if (!suited || !moves_add_pose(&queues->latest_win, poses[i]))
            return false;
        for (size_t w = 0; w < queues->words; w++)
            queues->newly_solved[w] &= suited[w];
    }
    return true;
}

// Returns true if the referee accepts the latest win. Otherwise it sets `fault`.
static bool replay_latest_win(Queues *queues) {
    TetrisSetup in_order = *queues->setup;
    in_order.queue = queues->latest_order;
    in_order.queue_length = queues->pieces_in_win;
    Referee referee = queues->referee;
    referee.setup = &in_order.base;
    referee_restart(&referee);
    const hp_verdict verdict = referee_replay(&referee, &queues->latest_win, NULL);
    return verdict.goal_met ||
           fail(&queues->fault, HP_INTERNAL, "the solver's moves fail: %s", verdict.reason);
}

// Returns true if the latest order can be played from the queue, by the referee's rule for hold.
static bool allows_latest_order(const Queues *queues, const uint8_t *queue) {
    size_t first_unplayed = 0;
    for (size_t played = 0; played < queues->pieces_in_win; played++) {
        const uint8_t piece = queues->latest_order[played];
        const size_t second = played + 1;
        if (first_unplayed < queues->length && queue[first_unplayed] == piece)
            first_unplayed = second;
        else if (!queues->setup->has_hold || second >= queues->length || queue[second] != piece)
            return false;
    }
    return true;
}

void queues_record_win(Queues *queues, const Pose *poses) {
    queues->out_of_memory |= !set_latest_win(queues, poses);
    if (queues->out_of_memory || !replay_latest_win(queues))
        return;
    for (size_t w = 0; w < queues->words; w++) {
        for (QueueBits rest = queues->newly_solved[w]; rest; rest &= rest - 1) {
            const size_t queue = w * QUEUES_PER_WORD + (size_t)__builtin_ctzll(rest);
            assert(queues_is_unsolved(queues, queue) && queues->unsolved_count > 0);
            if (!allows_latest_order(queues, queue_at(queues, queue)))
                fail(&queues->fault, HP_INTERNAL, "the solver's order does not suit its queue");
            queues->unsolved_count--;
        }
        queues->unsolved[w] &= ~queues->newly_solved[w];
    }
}
