// Searching a position gives a *result*. If the search counts wins, the result is the number of
// wins from that position. If it records wins, the result is the position's vertex in the graph of
// wins. Either way, 0 means no win.
#include "games/tetris/solver/dfs.h"

#include <string.h>

#include "base/numeric.h"
#include "games/tetris/solver/prune.h"

// The vertices and the edges of the graph are numbered from 1.
enum { NO_WIN = 0 };

// A move from one vertex of the graph to another.
typedef struct {
    Pose pose;
    size_t to;
    size_t next; // The next edge from the same vertex, or 0.
} WinEdge;

// A position on the path that is being searched.
typedef struct {
    Hash128 hash;
    int32_t lines;
    CountsId counts_id;
    Piece next_piece;      // The drops of this piece and the later ones are not listed yet.
    size_t first_pose;     // Where its drops start in TetrisDfs.untried.
    uint64_t result;       // The result of the moves that have been searched so far.
    uint64_t nodes_before; // What the meter showed when the search came here.
    Pruning pruning;       // Which of its drops may be skipped.
} DropFrame;

struct TetrisDfs {
    Queues *queues;
    const StackRules *rules;
    Memory *memory;
    uint64_t count_limit; // It is 0 if wins are recorded and not counted.
    uint64_t wins_counted;
    TranspositionTable results; // The results of searched positions. It may forget some.
    // If there is just one queue, this lists the indices in it of the piece I, and then INT64_MAX.
    // Otherwise it is NULL.
    int64_t *i_piece_indices;

    // ---- The path from the start. Each array has an entry for each depth.
    size_t depth;
    DropFrame *frames;
    Pose *path;    // The move that is being searched at each depth.
    RowBits *rows; // The stacks, each of which takes `rows_per_stack` rows.
    size_t rows_per_stack, stack_capacity;

    // ---- The drops that are listed and not yet tried. Those of the deepest frame come last.
    Pose *untried;
    size_t untried_count, untried_capacity;

    // ---- The graph of wins
    size_t *first_edges; // The first edge from each vertex.
    // The set of queues that win from each vertex. It is right only for the queues that were
    // unsolved when the vertex was searched.
    QueueBits *winners;
    size_t vertex_count, first_edges_capacity, winners_capacity;
    WinEdge *edges;
    size_t edge_count, edge_capacity;
};

static bool is_counting(const TetrisDfs *dfs) {
    return dfs->count_limit > 0;
}

static TetrisStack stack_at(const TetrisDfs *dfs, size_t depth) {
    return (TetrisStack){.rows = dfs->rows + depth * dfs->rows_per_stack,
                         .lines = dfs->frames[depth].lines};
}

// Grows an array as memory_reserve does, and notes in the queues if memory ran out.
static bool reserve(TetrisDfs *dfs, void *items, size_t *capacity, size_t needed, size_t size) {
    if (memory_reserve(dfs->memory, items, capacity, needed, size))
        return true;
    dfs->queues->out_of_memory = true;
    return false;
}

// ---- The graph of wins

static QueueBits *winners_of(const TetrisDfs *dfs, size_t vertex) {
    assert(vertex != NO_WIN && vertex <= dfs->vertex_count);
    return dfs->winners + vertex * dfs->queues->unsolved.word_count;
}

// Adds a vertex with no edges and no winners. Returns NO_WIN if memory has run out.
static size_t add_vertex(TetrisDfs *dfs) {
    const size_t needed = dfs->vertex_count + 2; // Entry 0 is unused.
    if (reserve(dfs, &dfs->first_edges, &dfs->first_edges_capacity, needed, sizeof(size_t)))
        reserve(dfs, &dfs->winners, &dfs->winners_capacity, needed,
                dfs->queues->unsolved.word_count * sizeof(QueueBits));
    return dfs->queues->out_of_memory ? NO_WIN : ++dfs->vertex_count;
}

// Adds an edge for the deepest frame's current move, which leads to the vertex `to`. The queues
// that win from there win from the frame too, if its counts suit them.
static void add_edge(TetrisDfs *dfs, size_t to) {
    DropFrame *frame = &dfs->frames[dfs->depth - 1];
    if (frame->result == NO_WIN)
        frame->result = add_vertex(dfs);
    const size_t from = (size_t)frame->result;
    if (from == NO_WIN ||
        !reserve(dfs, &dfs->edges, &dfs->edge_capacity, dfs->edge_count + 2, sizeof(WinEdge)))
        return;
    dfs->edges[++dfs->edge_count] =
        (WinEdge){.pose = dfs->path[dfs->depth - 1], .to = to, .next = dfs->first_edges[from]};
    dfs->first_edges[from] = dfs->edge_count;
    const QueueBits *suited = dfs->queues->counts[frame->counts_id].suited;
    for (size_t w = 0; w < dfs->queues->unsolved.word_count; w++)
        winners_of(dfs, from)[w] |= winners_of(dfs, to)[w] & suited[w];
}

// Completes the path, which has come to `vertex`, along edges on which one queue wins. That queue
// is the one bit `queue_bit` of word `w`.
static void complete_path(TetrisDfs *dfs, size_t vertex, size_t w, QueueBits queue_bit) {
    for (size_t depth = dfs->depth; depth < dfs->queues->range.pieces_in_win; depth++) {
        const WinEdge *edge = &dfs->edges[dfs->first_edges[vertex]];
        while (!(winners_of(dfs, edge->to)[w] & queue_bit))
            edge = &dfs->edges[edge->next];
        dfs->path[depth] = edge->pose;
        vertex = edge->to;
    }
}

// Records a win for each unsolved queue that can play the path, and wins from the vertex at its
// end.
static void record_wins(TetrisDfs *dfs, size_t vertex) {
    Queues *queues = dfs->queues;
    for (size_t w = 0; w < queues->unsolved.word_count && queues_need_work(queues); w++) {
        QueueBits winning = winners_of(dfs, vertex)[w] & queues->unsolved.words[w];
        for (size_t depth = 1; winning && depth < dfs->depth; depth++)
            winning &= queues->counts[dfs->frames[depth].counts_id].suited[w];
        while (winning && queues_need_work(queues)) {
            const QueueBits queue_bit = winning & -winning;
            complete_path(dfs, vertex, w, queue_bit);
            queues_record_win(queues, dfs->path);
            // That win may have solved other queues as well.
            winning &= ~queue_bit & queues->unsolved.words[w];
        }
    }
}

// ---- Results

// Adds the result of the deepest frame's current move to that of the frame.
static void add_result(TetrisDfs *dfs, uint64_t result) {
    if (is_counting(dfs))
        dfs->frames[dfs->depth - 1].result += result;
    else if (result != NO_WIN)
        add_edge(dfs, (size_t)result);
}

// Adds the result of a move that needed no search, because it wins or leads to a known position.
// This is where wins are counted or recorded.
static void add_known_result(TetrisDfs *dfs, uint64_t result) {
    if (is_counting(dfs)) {
        const uint64_t until_limit = dfs->count_limit - dfs->wins_counted;
        result = result < until_limit ? result : until_limit;
        dfs->wins_counted += result;
    } else if (result != NO_WIN) {
        record_wins(dfs, (size_t)result);
    }
    add_result(dfs, result);
}

// Returns the result of a position in which all lines are cleared.
static uint64_t result_of_clear(TetrisDfs *dfs, CountsId counts_id) {
    assert(dfs->depth == dfs->queues->range.pieces_in_win);
    if (is_counting(dfs))
        return 1;
    const size_t vertex = add_vertex(dfs);
    if (vertex != NO_WIN)
        memcpy(winners_of(dfs, vertex), dfs->queues->counts[counts_id].suited,
               dfs->queues->unsolved.word_count * sizeof(QueueBits));
    return vertex;
}

// Returns true if the frame is known to win for every unsolved queue that could be there, so that
// its other moves need no search.
static bool wins_for_all(const TetrisDfs *dfs, const DropFrame *frame) {
    if (is_counting(dfs) || frame->result == NO_WIN)
        return false;
    const Queues *queues = dfs->queues;
    const QueueBits *suited = queues->counts[frame->counts_id].suited;
    const QueueBits *winners = winners_of(dfs, (size_t)frame->result);
    for (size_t w = 0; w < queues->unsolved.word_count; w++)
        if (suited[w] & queues->unsolved.words[w] & ~winners[w])
            return false;
    return true;
}

// ---- The search

// Returns how many other pieces must be played before the next I can be, which prune_stack needs to
// know. If no I can be played in time, it returns all the pieces that a win still takes. The result
// is 0 or less if an I can be played now, and 0 if there are several queues.
static int64_t pieces_before_i(const TetrisDfs *dfs, const PieceCounts *counts) {
    const Queues *queues = dfs->queues;
    if (!dfs->i_piece_indices)
        return 0;
    // With hold, a piece can be played one move before its place in the queue.
    const int64_t earliest =
        dfs->i_piece_indices[counts->of_piece[PIECE_I]] - queues->range.setup->has_hold;
    return min_i64(earliest, (int64_t)queues->range.pieces_in_win) - counts->total;
}

// With `lines: any`, the game ends as soon as the board is empty, even if this search had more
// lines to clear. The caller makes a search for each number of lines, and such a win belongs to an
// earlier one. These searches never have an empty row below a filled cell, so it is enough to look
// at the bottom row.
static bool has_ended_early(const TetrisDfs *dfs, TetrisStack stack) {
    return dfs->queues->range.setup->lines == TETRIS_ANY_LINES && stack.rows[0] == 0;
}

// Plays the next untried drop of the deepest frame. If the new position needs a search, it gets a
// frame.
static void try_next_drop(TetrisDfs *dfs) {
    Queues *queues = dfs->queues;
    const size_t depth = dfs->depth;
    const Pose pose = dfs->untried[--dfs->untried_count];
    dfs->path[depth - 1] = pose;
    const CountsId counts_id = queues->counts[dfs->frames[depth - 1].counts_id].after[pose.piece];
    assert(counts_id > ZERO_COUNTS && "list_next_piece has looked them up");
    // The second call makes the set PieceCounts.suited, which the graph of wins reads later. It
    // fails only if memory ran out.
    if (!queues_any_suited_by(queues, counts_id) || !queues_suited_by(queues, counts_id))
        return;
    if (!reserve(dfs, &dfs->rows, &dfs->stack_capacity, depth + 1,
                 dfs->rows_per_stack * sizeof(RowBits)))
        return;
    const TetrisStack stack = stack_play(dfs->rules, stack_at(dfs, depth - 1), pose,
                                         dfs->rows + depth * dfs->rows_per_stack);
    if (stack.lines == 0) {
        add_known_result(dfs, result_of_clear(dfs, counts_id));
        return;
    }
    const Pruning pruning =
        prune_stack(dfs->rules, stack, pieces_before_i(dfs, &queues->counts[counts_id]));
    if (pruning == PRUNE_EVERYTHING || has_ended_early(dfs, stack))
        return;
    const Hash128 hash = hash_extend((Hash128){(uint64_t)counts_id, 0}, stack.rows,
                                     (size_t)stack.lines * sizeof(RowBits));
    const TableEntry *known = table_find(&dfs->results, hash);
    if (known) {
        add_known_result(dfs, (uint64_t)known->number);
        return;
    }
    assert(depth < queues->range.pieces_in_win);
    dfs->frames[dfs->depth++] = (DropFrame){.hash = hash,
                                            .lines = stack.lines,
                                            .counts_id = counts_id,
                                            .first_pose = dfs->untried_count,
                                            .nodes_before = queues->meter->nodes,
                                            .pruning = pruning};
}

static int32_t top_row_of(const RotatedPiece *rotations, Pose pose) {
    return pose.centre.y + rotations[pose.rotation].top;
}

// Lists the drops of the deepest frame's next piece, if an unsolved queue lets it be played. They
// are sorted so that the lowest come last, and are tried first.
static void list_next_piece(TetrisDfs *dfs, DropFrame *frame) {
    Queues *queues = dfs->queues;
    const Piece piece = frame->next_piece++;
    const CountsId counts_id = queues_counts_after(queues, frame->counts_id, piece);
    if (counts_id == NO_COUNTS || !queues_any_suited_by(queues, counts_id))
        return;
    if (!reserve(dfs, &dfs->untried, &dfs->untried_capacity,
                 dfs->untried_count + stack_most_drops(dfs->rules, frame->lines), sizeof(Pose)))
        return;
    Pose *poses = dfs->untried + dfs->untried_count;
    const TetrisStack stack = stack_at(dfs, dfs->depth - 1);
    const size_t listed = stack_list_drops(dfs->rules, stack, piece, poses);
    const RotatedPiece *rotations = dfs->rules->rotated[piece];
    size_t kept = 0;
    for (size_t i = 0; i < listed; i++) {
        const Pose pose = poses[i];
        if (frame->pruning == PRUNE_WASTEFUL_DROPS && prune_is_wasteful(dfs->rules, stack, pose))
            continue;
        size_t at = kept++;
        for (; at > 0 && top_row_of(rotations, poses[at - 1]) < top_row_of(rotations, pose); at--)
            poses[at] = poses[at - 1];
        poses[at] = pose;
    }
    dfs->untried_count += kept;
}

// Stores the result of the deepest frame, and passes it to the frame before.
static void leave_frame(TetrisDfs *dfs, const DropFrame *frame) {
    Meter *meter = dfs->queues->meter;
    assert(dfs->untried_count == frame->first_pose);
    table_store(&dfs->results, meter,
                (TableEntry){.hash = frame->hash,
                             .number = (int64_t)frame->result,
                             .work = 1 + meter->nodes - frame->nodes_before});
    dfs->depth--;
    if (dfs->depth > 0)
        add_result(dfs, frame->result);
}

bool tetris_dfs_continue(TetrisDfs *dfs, uint64_t nodes) {
    Meter *meter = dfs->queues->meter;
    const uint64_t nodes_before = meter->nodes;
    while (dfs->depth > 0 && meter->nodes - nodes_before < nodes && queues_need_work(dfs->queues) &&
           (!is_counting(dfs) || dfs->wins_counted < dfs->count_limit)) {
        DropFrame *frame = &dfs->frames[dfs->depth - 1];
        if (dfs->untried_count > frame->first_pose) {
            meter_spend(meter, 1);
            try_next_drop(dfs);
        } else if (frame->next_piece < PIECES && !wins_for_all(dfs, frame)) {
            list_next_piece(dfs, frame);
        } else {
            leave_frame(dfs, frame);
        }
    }
    return dfs->depth == 0;
}

uint64_t tetris_dfs_count(const TetrisDfs *dfs) {
    return dfs->wins_counted;
}

// Returns false if memory ran out.
static bool find_i_pieces(TetrisDfs *dfs) {
    const Queues *queues = dfs->queues;
    if (queues->range.count > 1)
        return true;
    dfs->i_piece_indices =
        memory_alloc(dfs->memory, queues->length + 1, sizeof *dfs->i_piece_indices);
    if (!dfs->i_piece_indices)
        return false;
    size_t found = 0;
    for (size_t place = 0; place < queues->length; place++)
        if (queues->pieces[place] == PIECE_I)
            dfs->i_piece_indices[found++] = (int64_t)place;
    dfs->i_piece_indices[found] = INT64_MAX;
    return true;
}

TetrisDfs *tetris_dfs_new(Queues *queues, const StackRules *rules, TetrisStack start,
                          uint64_t count_limit) {
    assert(count_limit == 0 || queues->range.count == 1);
    Memory *memory = queues->meter->run->memory;
    TetrisDfs *dfs = memory_alloc(memory, 1, sizeof *dfs);
    if (!dfs)
        return NULL;
    *dfs =
        (TetrisDfs){.queues = queues,
                    .rules = rules,
                    .memory = memory,
                    .count_limit = count_limit,
                    .results.most_bytes = queues->range.most_bytes / 2,
                    .frames = memory_alloc(memory, queues->range.pieces_in_win, sizeof(DropFrame)),
                    .path = memory_alloc(memory, queues->range.pieces_in_win, sizeof(Pose)),
                    .rows_per_stack = (size_t)start.lines};
    const size_t stack_size = dfs->rows_per_stack * sizeof(RowBits);
    if (!dfs->frames || !dfs->path || !find_i_pieces(dfs) ||
        !queues_suited_by(queues, ZERO_COUNTS) ||
        !memory_reserve(memory, &dfs->rows, &dfs->stack_capacity, 1, stack_size)) {
        tetris_dfs_free(dfs);
        return NULL;
    }
    memcpy(dfs->rows, start.rows, stack_size);
    dfs->frames[dfs->depth++] =
        (DropFrame){.lines = start.lines, .counts_id = ZERO_COUNTS, .pruning = PRUNE_NOTHING};
    return dfs;
}

void tetris_dfs_free(TetrisDfs *dfs) {
    if (!dfs)
        return;
    table_free(&dfs->results);
    void *blocks[] = {dfs->i_piece_indices, dfs->frames,  dfs->path,  dfs->rows, dfs->untried,
                      dfs->first_edges,     dfs->winners, dfs->edges, dfs};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}
