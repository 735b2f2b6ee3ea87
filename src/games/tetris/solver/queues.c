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

static bool suits_queue(const Queues *queues, const PieceCounts *counts, size_t queue) {
    const QueueRules *rules = &queues->range.graph->rules;
    int32_t dealt[PIECES] = {0};
    for (size_t i = 0; i < min_size((size_t)counts->total + rules->has_hold, queues->length); i++)
        dealt[queue_at(queues, queue)[i]]++;
    Piece left_over = NO_PIECE;
    for (Piece piece = 0; piece < PIECES; piece++) {
        if (dealt[piece] < counts->of_piece[piece])
            return false;
        left_over = dealt[piece] > counts->of_piece[piece] ? piece : left_over;
    }
    return (size_t)counts->total < queues->range.pieces_in_win ||
           queue_rules_accept(rules, left_over);
}

bool queues_seek(Queues *queues, const PieceCounts *counts, size_t *queue) {
    for (; *queue < queues->range.count; ++*queue) {
        if (*queue % QUEUES_PER_CLOCK_CHECK == 0)
            meter_spend(queues->meter, 0);
        if (queue_set_has(&queues->unsolved, *queue) && suits_queue(queues, counts, *queue))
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
    queues_seek(queues, &counts, &counts.first_suited);
    queues->counts[queues->counts_used] = counts;
    return (CountsId)queues->counts_used++;
}

// If the table has forgotten some counts, they are added again under a new id. That costs only
// time.
CountsId queues_find_counts_after(Queues *queues, CountsId id, Piece piece) {
    const PieceCounts *smaller = &queues->counts[id];
    PieceCounts larger = {.total = smaller->total + 1};
    memcpy(larger.of_piece, smaller->of_piece, sizeof larger.of_piece);
    larger.of_piece[piece]++;
    assert((size_t)larger.total <= queues->range.pieces_in_win);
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
    counts->suited =
        memory_alloc(queues->meter->run->memory, queues->unsolved.word_count, sizeof(QueueBits));
    if (!counts->suited) {
        queues->out_of_memory = true;
        return NULL;
    }
    for (size_t queue = counts->first_suited; queues_seek(queues, counts, &queue); queue++)
        add_to_set(counts->suited, queue);
    return counts->suited;
}

// ---- Opening and closing

bool queues_open(Queues *queues, QueueRange range, Meter *meter) {
    Memory *memory = meter->run->memory;
    const QueueGraph *graph = range.graph;
    assert(range.pieces_in_win <= graph->rules.length && range.first % QUEUES_PER_WORD == 0);
    *queues = (Queues){.range = range,
                       .meter = meter,
                       .length = graph->rules.length,
                       .pieces = memory_alloc(memory, range.count, graph->rules.length),
                       // Most of the memory is left to the search.
                       .counts_ids.most_bytes = range.most_bytes / 8};
    if (!queues->pieces || !queue_set_open(&queues->unsolved, range.count, memory) ||
        !replayer_open(&queues->replayer, range.setup, range.pieces_in_win, memory))
        return false;
    queues->newly_solved = memory_alloc(memory, queues->unsolved.word_count, sizeof(QueueBits));
    for (size_t queue = 0; queue < range.count; queue++) {
        if (queue % QUEUES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
            return false;
        queue_graph_read(graph, graph->root, (int64_t)(range.first + queue), queues->length,
                         queue_at(queues, queue));
    }
    return queues->newly_solved && add_counts(queues, (PieceCounts){0}) == ZERO_COUNTS;
}

void queues_close(Queues *queues) {
    for (size_t i = 0; i < queues->counts_used; i++)
        memory_free(queues->counts[i].suited);
    memory_free(queues->counts);
    memory_free(queues->pieces);
    memory_free(queues->newly_solved);
    queue_set_close(&queues->unsolved);
    table_free(&queues->counts_ids);
    replayer_close(&queues->replayer);
}

// ---- Recording a win

// Returns false if memory ran out.
static bool find_newly_solved(Queues *queues, const Pose *poses) {
    const size_t words = queues->unsolved.word_count;
    memcpy(queues->newly_solved, queues->unsolved.words, words * sizeof(QueueBits));
    CountsId counts = ZERO_COUNTS;
    for (size_t i = 0; i < queues->range.pieces_in_win; i++) {
        counts = queues_counts_after(queues, counts, poses[i].piece);
        const QueueBits *suited = counts != NO_COUNTS ? queues_suited_by(queues, counts) : NULL;
        if (!suited)
            return false;
        for (size_t w = 0; w < words; w++)
            queues->newly_solved[w] &= suited[w];
    }
    return true;
}

void queues_record_win(Queues *queues, const Pose *poses) {
    Replayer *replayer = &queues->replayer;
    const size_t pieces = queues->range.pieces_in_win;
    if (!find_newly_solved(queues, poses) || !replayer_play(replayer, poses, pieces, true)) {
        queues->out_of_memory = replayer->fault.code == HP_OK;
        return;
    }
    for (size_t w = 0; w < queues->unsolved.word_count; w++) {
        for (QueueBits rest = queues->newly_solved[w]; rest; rest &= rest - 1) {
            const size_t queue = w * QUEUES_PER_WORD + (size_t)__builtin_ctzll(rest);
            if (replayer_check_queue(replayer, &queues->range.graph->rules, replayer->order, pieces,
                                     queue_at(queues, queue), queues->length))
                queue_set_remove(&queues->unsolved, queue, 1);
        }
    }
}
