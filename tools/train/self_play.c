#include "self_play.h"

#include <string.h>

#include "base/numeric.h"
#include "boards.h"

enum {
    BEAM_WIDTH = 2,
    // As in a sweep, a window is the leftmost columns that hold so many tiles, not counting the
    // main colour. Each game draws the window for its moves, and forced removals have a smaller
    // one.
    MIN_WINDOW = 35,
    MAX_WINDOW = 69,
    FORCED_REMOVAL_WINDOW = 12,
    MAX_EXPANSIONS = (BIT_CELLS + 1) * BEAM_WIDTH,
    MAX_NODES = 1 << 16,
    // This is the root's index, which is free to mean "none" since no move leads there.
    NO_NODE = 0,
};

// These two are in points.
static const float FORCED_REMOVAL_COST = 120;
static const float CLEAR_REWARD = 200;
// A node passes back this much of what was found below it, and the rest from its own forecast.
static const float LAMBDA = 0.7F;

typedef struct {
    GameReturn returns;     // The net's forecast, until back_up() improves it.
    float points_to_come;   // The returns as one number.
    float earned;           // The points on the best way to this node.
    uint32_t next_in_level; // The next unexpanded node with the same number of tiles.
    uint64_t hash;
} SelfPlayNode;

// A move.
typedef struct {
    uint32_t child;
    uint16_t size; // The size of its group, which is 1 for a forced removal.
    uint8_t colour;
} SelfPlayEdge;

// An expanded node. Its moves are the edges from `first_edge` up to, but not including, `end_edge`.
typedef struct {
    uint32_t node;
    size_t first_edge, end_edge;
} SelfPlayExpansion;

struct SelfPlay {
    NetEvaluator evaluator;
    hp_isa isa;
    NetPurpose purpose;
    const NetWeights *weights;
    const BitKernel *kernel;
    Bitboard boards[MAX_NODES];
    SelfPlayNode nodes[MAX_NODES];
    SelfPlayEdge edges[MAX_NODES];
    SelfPlayExpansion expansions[MAX_EXPANSIONS];
    uint32_t node_count;
    size_t edge_count, expansion_count;
    uint32_t by_hash[1 << 14]; // A table of nodes in which a new entry overwrites the old.
    uint32_t first_in_level[BIT_CELLS + 1]; // The list of nodes for each number of tiles.
    BitGroup groups[BIT_CELLS];
    Forecast forecasts[BIT_CELLS];
};

SelfPlay *self_play_new(Memory *memory, hp_isa isa, NetPurpose purpose) {
    SelfPlay *play = memory_alloc(memory, 1, sizeof *play);
    if (!play)
        return NULL;
    play->isa = isa;
    play->purpose = purpose;
    return play;
}

void self_play_set_weights(SelfPlay *play, const NetWeights *weights) {
    play->weights = weights;
}

static float points_of(const SelfPlay *play, int tiles) {
    return play->purpose == NET_FOR_CLEARING ? 0 : group_points(tiles);
}

static void set_returns(SelfPlayNode *node, GameReturn returns) {
    node->returns = returns;
    node->points_to_come =
        CLEAR_REWARD * returns.clear_chance - FORCED_REMOVAL_COST * returns.forced_removals;
    for (int c = 0; c < BIT_COLOURS; c++)
        node->points_to_come += returns.points[c];
}

// Converts a forecast. Where the counts settle whether the board can be cleared, they overrule it.
static GameReturn returns_of(const SelfPlay *play, const Forecast *forecast) {
    if (forecast->tiles[0] == 0)
        return (GameReturn){.clear_chance = 1};
    const float unit = 1.0F / (1 << NET_FRACTION_BITS);
    GameReturn returns = {
        .clear_chance = forecast->has_lone_tile || forecast->has_no_move
                            ? 0
                            : (float)forecast->clear_chance * unit,
        .forced_removals = (float)forecast->forced_removals * unit * NET_MAX_FORCED_REMOVALS,
    };
    // The colours that share the last rank get equal parts of its points.
    const int colours = play->evaluator.colours;
    for (int c = 0; c < colours; c++) {
        const int rank = forecast->rank_of_colour[c];
        const int sharing = rank == NET_RANKS - 1 ? colours - rank : 1;
        returns.points[c] = (float)forecast->score_share[rank] * unit *
                            points_of(play, forecast->tiles[rank]) / (float)sharing;
    }
    return returns;
}

static float move_reward(const SelfPlay *play, int size) {
    return size == 1 ? -FORCED_REMOVAL_COST : points_of(play, size);
}

// Returns the node of the board in boards[node_count], and adds that node if the board is new.
static uint32_t find_or_add_node(SelfPlay *play, int tiles, float earned) {
    assert(tiles >= 0 && play->node_count < MAX_NODES);
    const uint64_t hash = play->kernel->hash(&play->boards[play->node_count]);
    uint32_t *slot = &play->by_hash[hash % COUNT_OF(play->by_hash)];
    if (*slot != NO_NODE && play->nodes[*slot].hash == hash) {
        if (earned > play->nodes[*slot].earned)
            play->nodes[*slot].earned = earned;
        return *slot;
    }
    *slot = play->node_count++;
    play->nodes[*slot] = (SelfPlayNode){
        .earned = earned, .next_in_level = play->first_in_level[tiles], .hash = hash};
    play->first_in_level[tiles] = *slot;
    return *slot;
}

// Adds and evaluates the children of a node. It does nothing if the graph is full.
static void expand(SelfPlay *play, uint32_t parent, int tiles, int window) {
    const BitKernel *kernel = play->kernel;
    const Bitboard *board = &play->boards[parent];
    const int colours = play->evaluator.colours;
    const BitGroupFilter filter = {
        .group_columns = kernel->window_columns(board, colours, (BitWindow){window, true}),
        .single_columns =
            kernel->window_columns(board, colours, (BitWindow){FORCED_REMOVAL_WINDOW, true}),
        .colours = colours};
    const size_t count = kernel->list_groups(board, filter, play->groups);
    if (play->edge_count + count >= MAX_NODES)
        return;
    assert(count > 0 && play->expansion_count < MAX_EXPANSIONS);
    const uint32_t first_new = play->node_count;
    play->expansions[play->expansion_count++] = (SelfPlayExpansion){
        .node = parent, .first_edge = play->edge_count, .end_edge = play->edge_count + count};
    for (size_t i = 0; i < count; i++) {
        const BitGroup *group = &play->groups[i];
        kernel->remove(board, &group->cells, true, &play->boards[play->node_count]);
        const uint32_t child = find_or_add_node(
            play, tiles - group->size, play->nodes[parent].earned + move_reward(play, group->size));
        play->edges[play->edge_count++] =
            (SelfPlayEdge){.child = child, .size = group->size, .colour = group->colour};
    }
    kernel->evaluate(&play->evaluator, &play->boards[first_new], play->node_count - first_new,
                     play->forecasts);
    for (uint32_t node = first_new; node < play->node_count; node++)
        set_returns(&play->nodes[node], returns_of(play, &play->forecasts[node - first_new]));
}

static float priority(const SelfPlayNode *node) {
    return node->earned + node->points_to_come;
}

// Takes the best node out of a level's list, and returns it. Returns NO_NODE if the list is empty.
static uint32_t take_best(SelfPlay *play, int tiles) {
    uint32_t *best = &play->first_in_level[tiles];
    for (uint32_t *link = best; *link != NO_NODE; link = &play->nodes[*link].next_in_level)
        if (priority(&play->nodes[*link]) > priority(&play->nodes[*best]))
            best = link;
    const uint32_t node = *best;
    if (node != NO_NODE)
        *best = play->nodes[node].next_in_level;
    return node;
}

// Expands the best nodes with this many tiles. At most half of the beam may share its bottom rows,
// or it would follow nearly the same line twice.
static void expand_level(SelfPlay *play, int tiles, int window) {
    uint64_t bottom_hashes[BEAM_WIDTH];
    for (int taken = 0; taken < BEAM_WIDTH;) {
        const uint32_t node = take_best(play, tiles);
        if (node == NO_NODE)
            return;
        bottom_hashes[taken] = play->kernel->hash_bottom_rows(&play->boards[node]);
        int duplicates = 0;
        for (int i = 0; i < taken; i++)
            duplicates += bottom_hashes[i] == bottom_hashes[taken];
        if (duplicates < (BEAM_WIDTH + 1) / 2) {
            expand(play, node, tiles, window);
            taken++;
        }
    }
}

// Returns what the best move of an expanded node brings, that move's own points included.
static GameReturn best_returns(const SelfPlay *play, const SelfPlayExpansion *expansion) {
    SelfPlayNode best = {.points_to_come = -1e9F};
    for (size_t e = expansion->first_edge; e < expansion->end_edge; e++) {
        const SelfPlayEdge *edge = &play->edges[e];
        GameReturn returns = play->nodes[edge->child].returns;
        returns.points[edge->colour - 1] += points_of(play, edge->size);
        if (edge->size == 1) {
            returns.clear_chance = 0;
            returns.forced_removals += 1;
        }
        SelfPlayNode through;
        set_returns(&through, returns);
        if (through.points_to_come > best.points_to_come)
            best = through;
    }
    return best.returns;
}

static float blend(float found, float forecast) {
    return LAMBDA * found + (1 - LAMBDA) * forecast;
}

// Makes a sample of each expanded node. It goes backwards, so that children come before parents.
static void back_up(SelfPlay *play, ReplayBuffer *replay) {
    for (size_t v = play->expansion_count; v-- > 0;) {
        const SelfPlayExpansion *expansion = &play->expansions[v];
        SelfPlayNode *node = &play->nodes[expansion->node];
        GameReturn found = best_returns(play, expansion);
        replay->samples[replay->added++ % replay->capacity] =
            (TrainingSample){.board = play->boards[expansion->node],
                             .colours = play->evaluator.colours,
                             .returns = found};
        for (int c = 0; c < BIT_COLOURS; c++)
            found.points[c] = blend(found.points[c], node->returns.points[c]);
        found.clear_chance = blend(found.clear_chance, node->returns.clear_chance);
        found.forced_removals = blend(found.forced_removals, node->returns.forced_removals);
        set_returns(node, found);
    }
}

float self_play_game(SelfPlay *play, Random *random, ReplayBuffer *replay) {
    assert(play->weights && replay->capacity > 0);
    const TrainingBoard start = training_board(random, play->purpose);
    const int tiles = start.width * start.height;
    // The net takes a board of fewer colours as one that has no tiles of the rest.
    const int colours = max_i32(start.colours, NET_RANKS);
    play->boards[0] = start.board;
    net_evaluator_init(&play->evaluator, play->weights, colours);
    const int window = random_between(random, MIN_WINDOW, MAX_WINDOW);
    play->kernel = bit_kernel_for(play->isa, start.width, colours);
    play->nodes[0] = (SelfPlayNode){0};
    play->node_count = 1;
    play->edge_count = play->expansion_count = 0;
    memset(play->by_hash, 0, sizeof play->by_hash);
    memset(play->first_in_level, 0, sizeof play->first_in_level);
    expand(play, 0, tiles, window);
    for (int left = tiles - 1; left > 0; left--)
        expand_level(play, left, window);
    back_up(play, replay);
    return play->nodes[take_best(play, 0)].earned;
}
