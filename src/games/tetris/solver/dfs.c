#include "games/tetris/solver/dfs.h"

#include <string.h>

#include "base/numeric.h"
#include "games/tetris/solver/prune.h"

enum { NONE = 0 }; // wins and edges are numbered from 1

// What is known of a stack from which some queue wins. Its queues, in `sets`, are right for those
// that were unsolved when it was searched.
typedef struct {
    size_t first_edge;
} Win;

typedef struct {
    Pose pose;
    size_t win, next;
} Edge;

typedef struct {
    Hash128 key;
    int32_t lines;
    StockId stock;
    Piece next_piece;
    size_t first_pose; // its untried poses run from here to the top of their stack
    uint64_t result;   // the plays counted, or its win
    uint64_t nodes_before;
    Outlook outlook;
} Frame;

struct Descent {
    Queues *queues;
    const Dropper *dropper;
    Memory *memory;
    uint64_t limit, count;
    size_t stride; // rows of a stack
    TranspositionTable known;
    int64_t *i_places; // of the one queue: where each I stands, and then its length

    Frame *frames;
    RowBits *rows;
    Pose *path, *poses;
    size_t depth, row_room, pose_count, pose_room;

    Win *wins;
    QueueBits *sets;
    Edge *edges;
    size_t win_count, win_room, set_room, edge_count, edge_room;
};

static Stack stack_at(const Descent *self, size_t depth) {
    return (Stack){self->rows + depth * self->stride, self->frames[depth].lines};
}

static QueueBits *set_of(const Descent *self, size_t win) {
    return self->sets + win * self->queues->words;
}

static size_t add_win(Descent *self) {
    const size_t needed = self->win_count + 2;
    self->queues->out_of_memory |=
        !memory_reserve(self->memory, &self->wins, &self->win_room, needed, sizeof(Win)) ||
        !memory_reserve(self->memory, &self->sets, &self->set_room, needed,
                        self->queues->words * sizeof(QueueBits));
    return self->queues->out_of_memory ? NONE : ++self->win_count;
}

// The stack that the path leads to is known to win. Claims a play for each queue that can come this
// way.
static void claim_plays(Descent *self, size_t win) {
    Queues *queues = self->queues;
    for (size_t w = 0; w < queues->words && queues_need_work(queues); w++) {
        QueueBits alive = set_of(self, win)[w] & queues->unsolved[w];
        for (size_t d = 1; alive && d < self->depth; d++)
            alive &= queues->stocks[self->frames[d].stock].suited[w];
        for (; (alive &= queues->unsolved[w]) && queues_need_work(queues); alive &= alive - 1) {
            for (size_t d = self->depth, at = win; d < queues->pieces; d++) {
                const Edge *edge = &self->edges[self->wins[at].first_edge];
                while (!(set_of(self, edge->win)[w] & alive & -alive))
                    edge = &self->edges[edge->next];
                self->path[d] = edge->pose;
                at = edge->win;
            }
            queues_claim(queues, self->path);
        }
    }
}

// Adds the result of the top frame's latest pose to that frame.
static void take_result(Descent *self, uint64_t result) {
    Frame *frame = &self->frames[self->depth - 1];
    if (self->limit > 0) {
        frame->result += result;
        return;
    }
    if (result == NONE || (frame->result == NONE && (frame->result = add_win(self)) == NONE))
        return;
    if (!memory_reserve(self->memory, &self->edges, &self->edge_room, self->edge_count + 2,
                        sizeof(Edge))) {
        self->queues->out_of_memory = true;
        return;
    }
    Win *win = &self->wins[frame->result];
    self->edges[++self->edge_count] =
        (Edge){self->path[self->depth - 1], (size_t)result, win->first_edge};
    win->first_edge = self->edge_count;
    const QueueBits *suited = self->queues->stocks[frame->stock].suited;
    for (size_t w = 0; w < self->queues->words; w++)
        set_of(self, (size_t)frame->result)[w] |= set_of(self, (size_t)result)[w] & suited[w];
}

static void take_known(Descent *self, uint64_t result) {
    if (self->limit > 0) {
        result = result < self->limit - self->count ? result : self->limit - self->count;
        self->count += result;
    } else if (result != NONE) {
        claim_plays(self, (size_t)result);
    }
    take_result(self, result);
}

static int64_t pieces_before_first_i(const Descent *self, const Stock *stock) {
    const Queues *queues = self->queues;
    if (!self->i_places)
        return 0;
    return min_i64(self->i_places[stock->counts[PIECE_I]] - queues->setup->hold,
                   (int64_t)queues->pieces) -
           stock->size;
}

// Without `lines`, the game was won when the board was first empty.
static bool has_ended_early(const Descent *self, Stack stack) {
    return self->queues->setup->lines == NO_LINES && stack.rows[0] == 0;
}

static void try_pose(Descent *self) {
    Queues *queues = self->queues;
    const size_t depth = self->depth;
    const Pose pose = self->path[depth - 1] = self->poses[--self->pose_count];
    const StockId stock = queues->stocks[self->frames[depth - 1].stock].next[pose.piece];
    if (!stock_suits_any(queues, stock) || !stock_suited(queues, stock))
        return;
    if (!memory_reserve(self->memory, &self->rows, &self->row_room, depth + 1,
                        self->stride * sizeof(RowBits))) {
        queues->out_of_memory = true;
        return;
    }
    const Stack stack = stack_play(self->dropper, stack_at(self, depth - 1), pose,
                                   self->rows + depth * self->stride);
    if (stack.lines == 0) {
        const size_t win = self->limit > 0 ? 1 : add_win(self);
        if (self->limit == 0 && win != NONE)
            memcpy(set_of(self, win), queues->stocks[stock].suited,
                   queues->words * sizeof(QueueBits));
        take_known(self, win);
        return;
    }
    const Outlook outlook =
        stack_outlook(self->dropper, stack, pieces_before_first_i(self, &queues->stocks[stock]));
    if (outlook == OUTLOOK_HOPELESS || has_ended_early(self, stack))
        return;
    const Hash128 key = hash_extend((Hash128){(uint64_t)stock, 0}, stack.rows,
                                    (size_t)stack.lines * sizeof(RowBits));
    const TableEntry *entry = table_find(&self->known, key);
    if (entry)
        take_known(self, (uint64_t)entry->gain);
    else
        self->frames[self->depth++] =
            (Frame){key, stack.lines, stock, 0, self->pose_count, 0, queues->meter->nodes, outlook};
}

// The lowest poses end up on top, to be tried first.
static void list_poses(Descent *self, Frame *frame) {
    Queues *queues = self->queues;
    const Piece piece = frame->next_piece++;
    const StockId stock = stock_after(queues, frame->stock, piece);
    if (stock == NO_STOCK || !stock_suits_any(queues, stock))
        return;
    if (!memory_reserve(self->memory, &self->poses, &self->pose_room,
                        self->pose_count + dropper_room(self->dropper, frame->lines),
                        sizeof(Pose))) {
        queues->out_of_memory = true;
        return;
    }
    Pose *poses = self->poses + self->pose_count;
    const Stack stack = stack_at(self, self->depth - 1);
    const size_t listed = dropper_list(self->dropper, stack, piece, poses);
    const Form *forms = self->dropper->forms[piece];
    size_t count = 0;
    for (size_t i = 0; i < listed; i++) {
        const Pose moved = poses[i];
        if (frame->outlook == OUTLOOK_TIGHT && pose_wastes_a_cell(self->dropper, stack, moved))
            continue;
        size_t at = count++;
        for (; at > 0 && poses[at - 1].centre.y + forms[poses[at - 1].rotation].top <
                             moved.centre.y + forms[moved.rotation].top;
             at--)
            poses[at] = poses[at - 1];
        poses[at] = moved;
    }
    self->pose_count += count;
}

// Does it win for every unsolved queue that could be here?
static bool wins_for_all(const Descent *self, const Frame *frame) {
    const Queues *queues = self->queues;
    for (size_t w = 0; self->limit == 0 && frame->result != NONE; w++) {
        if (w == queues->words)
            return true;
        if (queues->stocks[frame->stock].suited[w] & queues->unsolved[w] &
            ~set_of(self, (size_t)frame->result)[w])
            break;
    }
    return false;
}

bool descent_continue(Descent *self, uint64_t nodes) {
    Meter *meter = self->queues->meter;
    const uint64_t before = meter->nodes;
    while (self->depth > 0 && meter->nodes - before < nodes && queues_need_work(self->queues) &&
           (self->limit == 0 || self->count < self->limit)) {
        Frame *frame = &self->frames[self->depth - 1];
        if (self->pose_count > frame->first_pose) {
            meter_spend(meter, 1);
            try_pose(self);
        } else if (frame->next_piece < PIECES && !wins_for_all(self, frame)) {
            list_poses(self, frame);
        } else {
            table_store(&self->known, meter,
                        (TableEntry){frame->key, (int64_t)frame->result,
                                     1 + meter->nodes - frame->nodes_before});
            if (--self->depth > 0)
                take_result(self, frame->result);
        }
    }
    return self->depth == 0;
}

uint64_t descent_count(const Descent *self) {
    return self->count;
}

static bool find_i_places(Descent *self) {
    const Queues *queues = self->queues;
    if (queues->count > 1)
        return true;
    self->i_places = memory_alloc(self->memory, queues->length + 1, sizeof *self->i_places);
    size_t found = 0;
    for (size_t place = 0; self->i_places && place <= queues->length; place++)
        if (place == queues->length || queues->letters[place] == PIECE_I)
            self->i_places[found++] = place < queues->length ? (int64_t)place : INT64_MAX;
    return self->i_places != NULL;
}

Descent *descent_new(Queues *queues, const Dropper *dropper, Stack start, uint64_t limit) {
    Memory *memory = queues->meter->run->memory;
    Descent *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (Descent){.queues = queues,
                      .dropper = dropper,
                      .memory = memory,
                      .limit = limit,
                      .stride = (size_t)start.lines,
                      .known.most_bytes = memory->limit / 2,
                      .frames = memory_alloc(memory, queues->pieces, sizeof(Frame)),
                      .path = memory_alloc(memory, queues->pieces, sizeof(Pose))};
    if (!self->frames || !self->path || !find_i_places(self) ||
        !stock_suited(queues, EMPTY_STOCK) ||
        !memory_reserve(memory, &self->rows, &self->row_room, 1, self->stride * sizeof(RowBits))) {
        descent_free(self);
        return NULL;
    }
    memcpy(self->rows, start.rows, self->stride * sizeof(RowBits));
    self->frames[self->depth++] =
        (Frame){.lines = start.lines, .stock = EMPTY_STOCK, .outlook = OUTLOOK_OPEN};
    return self;
}

void descent_free(Descent *self) {
    if (!self)
        return;
    table_free(&self->known);
    void *blocks[] = {self->i_places, self->frames, self->rows,  self->path, self->poses,
                      self->wins,     self->sets,   self->edges, self};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}
