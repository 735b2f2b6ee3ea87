#include "self_play.h"

#include <string.h>

#include "base/numeric.h"

enum {
    WIDTH = 2,
    ODD_BOARD_ONE_IN = 8,
    JOKER_SWEEP = 12, // jokers are allowed in the columns of this many tiles
    MOST_TILES = 20 * 16,
    MOST_VISITS = (MOST_TILES + 1) * WIDTH,
    MOST_NODES = 1 << 16,
    NO_NODE = 0, // the root is nobody's child
};

static const float JOKER_PRICE = 120;
static const float CLEAR_REWARD = 200;
static const float LAMBDA = 0.7F;

typedef struct {
    Prospects prospects;
    float worth;  // the prospects in points
    float earned; // on the best way here
    uint32_t next_in_level;
    uint64_t hash;
} Node;

typedef struct {
    uint32_t child;
    uint16_t size; // 1 for a joker
    uint8_t colour;
} Edge;

// An expanded node.
typedef struct {
    uint32_t node;
    size_t first_edge, end_edge;
} Visit;

struct SelfPlay {
    Evaluator evaluator;
    hp_isa isa;
    const Kernel *kernel;
    Bitboard boards[MOST_NODES];
    Node nodes[MOST_NODES];
    Edge edges[MOST_NODES];
    Visit visits[MOST_VISITS];
    uint32_t node_count;
    size_t edge_count, visit_count;
    uint32_t by_hash[1 << 14];
    uint32_t first_in_level[MOST_TILES + 1]; // by tiles left
    Group groups[BIT_CELLS];
    Forecast forecasts[BIT_CELLS];
};

SelfPlay *self_play_new(Memory *memory, hp_isa isa) {
    SelfPlay *play = memory_alloc(memory, 1, sizeof *play);
    if (play)
        play->isa = isa;
    return play;
}

void self_play_use(SelfPlay *play, const NetWeights *weights) {
    evaluator_start(&play->evaluator, weights);
}

// Mostly the usual 15 x 15 in five colours. Games deal those in three ways: at random, evenly, or
// evenly with an extra ninth of one colour. Returns the number of tiles.
static int deal(Random *random, Bitboard *board) {
    const bool usual = random_below(random, ODD_BOARD_ONE_IN) != 0;
    const int width = usual ? 15 : random_between(random, 8, 20);
    const int height = usual ? 15 : random_between(random, 8, 16);
    const int colours = usual ? NET_COLOURS : random_between(random, 3, NET_COLOURS);
    const int tiles = width * height;
    const uint32_t kind = random_below(random, 4);
    int bag[MOST_TILES] = {0};
    for (int i = 0; i < tiles; i++) {
        const int in_turn = kind == 3 && i < tiles / 9 ? 1 : 1 + i % colours;
        const int place = random_between(random, 0, i);
        bag[i] = bag[place];
        bag[place] = kind < 2 ? random_between(random, 1, colours) : in_turn;
    }
    *board = (Bitboard){0};
    for (int i = 0; i < tiles; i++)
        bitboard_put(board, i / height, i % height, bag[i]);
    return tiles;
}

static void set_prospects(Node *node, Prospects prospects) {
    node->prospects = prospects;
    node->worth = CLEAR_REWARD * prospects.clear - JOKER_PRICE * prospects.forced_removals;
    for (int c = 0; c < NET_COLOURS; c++)
        node->worth += prospects.points[c];
}

static Prospects prospects_of(const Forecast *forecast) {
    if (forecast->tiles[0] == 0)
        return (Prospects){.clear = 1};
    const float unit = 1.0F / (1 << NET_CHANCE_BITS);
    Prospects prospects = {
        .clear = forecast->lone_tile || forecast->stuck ? 0 : (float)forecast->clear * unit,
        .forced_removals = (float)forecast->forced_removals * unit * NET_MOST_JOKERS,
    };
    for (int rank = 0; rank < NET_COLOURS; rank++)
        prospects.points[forecast->colour[rank] - 1] =
            (float)forecast->score_share[rank] * unit * group_points(forecast->tiles[rank]);
    return prospects;
}

static float reward(int size) {
    return size == 1 ? -JOKER_PRICE : group_points(size);
}

// Finds or adds the node for the board that stands in the first free place.
static uint32_t reach(SelfPlay *play, int tiles, float earned) {
    const uint64_t hash = play->kernel->hash(&play->boards[play->node_count]);
    uint32_t *slot = &play->by_hash[hash % COUNT_OF(play->by_hash)];
    if (*slot != NO_NODE && play->nodes[*slot].hash == hash) {
        if (earned > play->nodes[*slot].earned)
            play->nodes[*slot].earned = earned;
        return *slot;
    }
    *slot = play->node_count++;
    play->nodes[*slot] =
        (Node){.earned = earned, .next_in_level = play->first_in_level[tiles], .hash = hash};
    play->first_in_level[tiles] = *slot;
    return *slot;
}

static void expand(SelfPlay *play, uint32_t parent, int tiles, int sweep) {
    const Kernel *kernel = play->kernel;
    const Bitboard *board = &play->boards[parent];
    const GroupFilter filter = {.groups = kernel->sweep_columns(board, sweep),
                                .singles = kernel->sweep_columns(board, JOKER_SWEEP),
                                .colours = NET_COLOURS};
    const size_t count = kernel->list_groups(board, filter, play->groups);
    if (play->edge_count + count >= MOST_NODES)
        return;
    const uint32_t first_new = play->node_count;
    play->visits[play->visit_count++] = (Visit){parent, play->edge_count, play->edge_count + count};
    for (size_t i = 0; i < count; i++) {
        const Group *group = &play->groups[i];
        kernel->remove(board, &group->cells, true, &play->boards[play->node_count]);
        const uint32_t child =
            reach(play, tiles - group->size, play->nodes[parent].earned + reward(group->size));
        play->edges[play->edge_count++] = (Edge){child, group->size, group->colour};
    }
    kernel->evaluate(&play->evaluator, &play->boards[first_new], play->node_count - first_new,
                     play->forecasts);
    for (uint32_t node = first_new; node < play->node_count; node++)
        set_prospects(&play->nodes[node], prospects_of(&play->forecasts[node - first_new]));
}

static float promise(const Node *node) {
    return node->earned + node->worth;
}

static uint32_t take_best(SelfPlay *play, int tiles) {
    uint32_t *best = &play->first_in_level[tiles];
    for (uint32_t *link = best; *link != NO_NODE; link = &play->nodes[*link].next_in_level)
        if (promise(&play->nodes[*link]) > promise(&play->nodes[*best]))
            best = link;
    const uint32_t node = *best;
    if (node != NO_NODE)
        *best = play->nodes[node].next_in_level;
    return node;
}

// The nodes of a level must differ in their bottom rows, or they would be one line twice.
static void expand_level(SelfPlay *play, int tiles, int sweep) {
    uint64_t floors[WIDTH];
    for (int taken = 0; taken < WIDTH;) {
        const uint32_t node = take_best(play, tiles);
        if (node == NO_NODE)
            return;
        floors[taken] = play->kernel->hash_floor(&play->boards[node]);
        int alike = 0;
        for (int i = 0; i < taken; i++)
            alike += floors[i] == floors[taken];
        if (alike < (WIDTH + 1) / 2) {
            expand(play, node, tiles, sweep);
            taken++;
        }
    }
}

static Prospects through_best_edge(const SelfPlay *play, const Visit *visit) {
    Node best = {.worth = -1e9F};
    for (size_t e = visit->first_edge; e < visit->end_edge; e++) {
        const Edge *edge = &play->edges[e];
        Prospects prospects = play->nodes[edge->child].prospects;
        prospects.points[edge->colour - 1] += group_points(edge->size);
        if (edge->size == 1) {
            prospects.clear = 0;
            prospects.forced_removals += 1;
        }
        Node through;
        set_prospects(&through, prospects);
        if (through.worth > best.worth)
            best = through;
    }
    return best.prospects;
}

static float blend(float found, float forecast) {
    return LAMBDA * found + (1 - LAMBDA) * forecast;
}

static void back_up(SelfPlay *play, Replay *replay) {
    for (size_t v = play->visit_count; v-- > 0;) {
        const Visit *visit = &play->visits[v];
        Node *node = &play->nodes[visit->node];
        Prospects found = through_best_edge(play, visit);
        replay->samples[replay->added++ % replay->capacity] =
            (Sample){play->boards[visit->node], found};
        for (int c = 0; c < NET_COLOURS; c++)
            found.points[c] = blend(found.points[c], node->prospects.points[c]);
        found.clear = blend(found.clear, node->prospects.clear);
        found.forced_removals = blend(found.forced_removals, node->prospects.forced_removals);
        set_prospects(node, found);
    }
}

float self_play_game(SelfPlay *play, Random *random, Replay *replay) {
    const int tiles = deal(random, &play->boards[0]);
    const int sweep = random_between(random, 35, 69);
    play->kernel = kernel_of(play->isa, &play->boards[0]);
    play->nodes[0] = (Node){0};
    play->node_count = 1;
    play->edge_count = play->visit_count = 0;
    memset(play->by_hash, 0, sizeof play->by_hash);
    memset(play->first_in_level, 0, sizeof play->first_in_level);
    expand(play, 0, tiles, sweep);
    for (int left = tiles - 1; left > 0; left--)
        expand_level(play, left, sweep);
    back_up(play, replay);
    return play->nodes[take_best(play, 0)].earned;
}
