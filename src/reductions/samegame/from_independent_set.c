// Independent Set to SameGame with about k clicks. The idea is that of Adler, Demaine, Hesterberg,
// Liu and Rudoy. Their boards fail as the paper's text describes them, and these replace them.
//
// Each vertex is a red plank across the board, under a blue separator. A plank is one tile thicker
// in the *marker* column of each of its edges. On top lie a red dummy, a blue cap that is two tiles
// thinner in every marker, and a red bridge two rows thick:
//
//     R R R R R     bridge            Taking one end of an edge lowers its marker by one, and the
//     R R R R R                       bridge holds. Taking both ends cuts it.
//     B B . B B     cap
//     R R R R R     dummy             The bands are too thick to tear. The dummy keeps a click on
//     B B B B B     separator         the cap from doing better than one on a plank.
//     R R R R R     plank
//
// For a score, in k + 1 clicks: a huge block stands on each end of the bridge, and the right one
// comes level with it only once k planks are gone. To clear, in k + 3 clicks: a lone green tile on
// the bridge reaches a green wall only then. Behind the wall, a red column joins every red band.
//
// If k is 0 or above the number of vertices, the board is a fixed won or lost one.
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/samegame/column.h"

enum { THREE_COLOURS, FOUR_COLOURS, SCORE };
enum { BRIDGE = 2 };

typedef struct {
    const Instance *graph;
    int variant_id;
    bool fixed;
    int64_t vertices, k;
    int64_t width;            // of the bands
    int64_t plank, separator; // rows; the dummy and the cap are as thick as a separator
    int64_t block;            // the rows of a huge block, or of the red column; it saturates
} Plan;

static Plan plan_of(const BuildInput *source) {
    const Instance *graph = source->instance;
    const int64_t n = graph->element_count;
    Plan plan = {
        graph, source->construction->variant_id, graph->k < 1 || graph->k > n, n, graph->k, 0, 0, 0,
        0};
    if (plan.fixed)
        return plan;
    plan.width = 2 * (int64_t)graph->rows.count + (plan.variant_id == SCORE ? 3 : 1);
    plan.separator = plan.variant_id == SCORE ? n + 3 : 3;
    plan.plank = plan.variant_id == SCORE ? plan.separator * (n + 5) : 3 * n + 9;
    plan.block = plan.variant_id == SCORE
                     ? saturating_multiply(plan.plank, saturating_multiply(plan.width, n + 1))
                     : (n - plan.k) * plan.plank + 3 * n + 8;
    return plan;
}

static int64_t band_start(const Plan *plan, int64_t vertex) {
    return saturating_multiply(vertex - 1, plan->plank + plan->separator);
}

// Of a plain column, up to the top of the bridge.
static int64_t plain_height(const Plan *plan) {
    return saturating_add(band_start(plan, plan->vertices + 1), 2 * plan->separator + BRIDGE);
}

static int64_t marker_of(const Plan *plan, size_t edge) {
    return 2 * (int64_t)edge + (plan->variant_id == SCORE ? 2 : 1);
}

// The gauge, the last column of the score board, is k + 1 rows higher under its block, but has no
// bridge.
static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Plan plan = plan_of(source);
    if (plan.fixed)
        *extent = (Extent){1, 1};
    else if (plan.variant_id == SCORE)
        *extent =
            (Extent){plan.width,
                     saturating_add(saturating_add(plain_height(&plan), plan.k - 1), plan.block)};
    else
        *extent =
            (Extent){plan.width + 2 + (plan.variant_id == FOUR_COLOURS), plain_height(&plan) + 1};
    return true;
}

static void draw_column(const Plan *plan, Stack *stack) {
    const bool gauge = plan->variant_id == SCORE && stack->x == plan->width - 1;
    const int64_t past_first = stack->x - marker_of(plan, 0);
    const bool marker = !gauge && past_first >= 0 && past_first % 2 == 0;
    const Row ends = marker ? rows_get(&plan->graph->rows, (size_t)past_first / 2) : (Row){0};
    for (int64_t vertex = 1; vertex <= plan->vertices; vertex++) {
        stack_add(stack, "R", plan->plank + (gauge || row_contains(ends, vertex)));
        stack_add(stack, "B", plan->separator);
    }
    stack_add(stack, "R", plan->separator);
    stack_add(stack, "B",
              plan->separator - (gauge    ? plan->vertices - plan->k - 1
                                 : marker ? BRIDGE
                                          : 0));
    stack_add(stack, "R", gauge ? 0 : BRIDGE);
    if (plan->variant_id == SCORE && (gauge || stack->x == 0))
        stack_add(stack, "R", plan->block);
    if (plan->variant_id != SCORE && stack->x == plan->width - 1)
        stack_add(stack, "G", 1);
}

static void label(const Plan *plan, Canvas *canvas) {
    for (int64_t vertex = 1; vertex <= plan->vertices; vertex++)
        canvas_gadget(canvas, 0, band_start(plan, vertex), (Extent){plan->width, plan->plank},
                      "vertex %" PRId64, vertex);
    const int64_t dummy = band_start(plan, plan->vertices + 1);
    for (size_t edge = 0; edge < plan->graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&plan->graph->rows, edge).items;
        canvas_gadget(canvas, marker_of(plan, edge), dummy, (Extent){1, 2 * plan->separator},
                      "edge %" PRId64 "-%" PRId64, ends[0], ends[1]);
    }
    canvas_gadget(canvas, 0, plain_height(plan) - BRIDGE, (Extent){plan->width, BRIDGE}, "bridge");
}

static void build(const BuildInput *source, Canvas *canvas) {
    const Plan plan = plan_of(source);
    canvas_key(canvas, "goal", "clear");
    canvas_key(canvas, "scoring", "n");
    if (plan.fixed) {
        stack_add(&(Stack){canvas, 0, 0}, "R", plan.k > 0);
        canvas_key(canvas, "source-note",
                   plan.k > 0 ? "k is above the number of vertices, so this is a fixed lost board"
                              : "k is 0, so this is a fixed won board");
        return;
    }
    for (int64_t x = 0; x < plan.width; x++)
        draw_column(&plan, &(Stack){canvas, x, 0});
    label(&plan, canvas);
    if (plan.variant_id == SCORE) {
        canvas_key(canvas, "goal", "score %" PRId64,
                   2 * plan.block + plan.k * plan.plank * plan.width);
        canvas_key(canvas, "moves", "%" PRId64, plan.k + 1);
        return;
    }
    stack_add(&(Stack){canvas, plan.width, 0}, "G", plan.block + 1);
    stack_add(&(Stack){canvas, plan.width + 1, 0}, "R", plan.block);
    stack_add(&(Stack){canvas, plan.width + 2, 0}, "Y", plan.variant_id == FOUR_COLOURS ? 2 : 0);
    canvas_gadget(canvas, plan.width, 0, (Extent){2, plan.block + 1}, "wall");
    canvas_key(canvas, "moves", "%" PRId64, plan.k + 3 + (plan.variant_id == FOUR_COLOURS));
}

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    const Plan plan = plan_of(source);
    if (plan.fixed)
        return true;
    Witness first_k = *witness;
    first_k.number_count = (size_t)plan.k;
    bool *chosen = witness_to_flags(&first_k, plan.vertices);
    bool added = chosen != NULL;
    for (int64_t vertex = plan.vertices; added && vertex >= 1; vertex--)
        added = !chosen[vertex] || add_click(moves, 0, band_start(&plan, vertex));
    memory_free(chosen);
    if (plan.variant_id == SCORE)
        return added && add_click(moves, 0, plain_height(&plan) - plan.k * plan.plank - BRIDGE);
    return added && add_click(moves, plan.width, 0) && add_click(moves, plan.width, 0) &&
           add_click(moves, 0, 0) && (plan.variant_id != FOUR_COLOURS || add_click(moves, 0, 0));
}

// Follows one tile of each plank, in the first column. Two planks can join and go in one click.
typedef struct {
    EventSink sink;
    int64_t count;
    int64_t *rows; // by vertex; -1 once the tile is gone
    int64_t gone;
} Planks;

static void follow(EventSink *sink, Event event) {
    Planks *planks = (Planks *)sink;
    if (event.kind == HP_EVENT_STEP_ENDED || event.at.x != 0)
        return;
    for (int64_t vertex = 1; vertex <= planks->count; vertex++) {
        if (planks->rows[vertex] != event.at.y)
            continue;
        planks->rows[vertex] = event.kind == HP_EVENT_MOVED ? event.to.y : -1;
        planks->gone += event.kind == HP_EVENT_REMOVED;
    }
}

// The planks that are gone when k of them first are.
static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    const Plan plan = plan_of(source);
    if (plan.fixed)
        return;
    Planks planks = {{follow},
                     plan.vertices,
                     memory_alloc(source->memory, (size_t)plan.vertices + 1, sizeof(int64_t)),
                     0};
    witness->failed = !planks.rows;
    if (!planks.rows)
        return;
    for (int64_t vertex = 1; vertex <= plan.vertices; vertex++)
        planks.rows[vertex] = band_start(&plan, vertex);
    for (size_t i = 0; i < moves->count && planks.gone < plan.k; i++)
        referee_apply(referee, moves_get(moves, i), &planks.sink, NULL);
    for (int64_t vertex = 1; vertex <= plan.vertices; vertex++)
        if (planks.rows[vertex] < 0)
            rows_add(witness, vertex);
    memory_free(planks.rows);
}

#define SHARED                                                                                     \
    .from = &INDEPENDENT_SET, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,       \
    .lift = lift

const Construction INDEPENDENT_SET_TO_SAMEGAME[] = {
    {SHARED, .summary = "three colours, to be cleared in k + 3 clicks",
     .variant_id = THREE_COLOURS},
    {SHARED, .variant = "score", .summary = "two colours, a point a tile, k + 1 clicks",
     .variant_id = SCORE},
    {SHARED, .variant = "four-colours", .summary = "the paper's statement: k + 4 clicks",
     .variant_id = FOUR_COLOURS},
    {0},
};
