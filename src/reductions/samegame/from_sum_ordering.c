// The core of core.h, bare or wrapped. It has N tiles, K = N + 2, and H is the option `height`.
//
//     score, gap-score       gap-tower, gap-rectangle          gap-wide
//
//     R R   reservoir        R w                               W           W
//     [core]                 B w   tower, H + 1 rows           R   [core]  R   towers of H rows
//     R W                    [core]                            W           .
//     R R   reservoir        B W                               R W R  W  R W
//                            R B   sub-base, H rows
//                            B R
//
// The reservoirs join, the tower meets the sub-base, and the wide towers line up, only once the
// whole core is gone. The white column w is there only in the rectangle.
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/samegame/two_columns.h"

enum { REPAIRED, PUBLISHED, SCORE, GAP_SCORE, GAP_TOWER, GAP_RECTANGLE, GAP_WIDE };
enum { USUAL_FACTOR = 2, USUAL_HEIGHT = 60 };

typedef struct {
    Core core;
    int variant_id;
    int64_t height; // of a reservoir, the sub-base or a wide tower
    int64_t offset; // a group of n tiles scores (n - offset)^2
    Cell corner;    // of the core; its row saturates
} Plan;

static bool has_reservoirs(const Plan *plan) {
    return plan->variant_id == SCORE || plan->variant_id == GAP_SCORE;
}

static bool has_tower(const Plan *plan) {
    return plan->variant_id == GAP_TOWER || plan->variant_id == GAP_RECTANGLE;
}

static int64_t core_tiles(const Plan *plan) {
    return saturating_multiply(2, plan->core.height);
}

// Close its core even if this fails.
static bool plan_open(Plan *plan, const BuildInput *source, hp_error *error) {
    *plan = (Plan){.variant_id = source->construction->variant_id};
    if (!core_open(&plan->core, source->instance, plan->variant_id == PUBLISHED, source->memory))
        return fail_memory(error, source->memory);
    int scoring = 0;
    plan->height = plan->variant_id == SCORE       ? 1
                   : plan->variant_id == GAP_SCORE ? USUAL_FACTOR
                                                   : USUAL_HEIGHT;
    if (!keys_read_choice(source->options, "scoring", "n^2, (n-2)^2", &scoring, error) ||
        !keys_read_number(source->options, "height", has_reservoirs(plan) ? 1 : 2, MOST_CELLS,
                          &plan->height, error))
        return false;
    if (plan->variant_id == GAP_WIDE && plan->height % 2 != 0)
        return fail_key(error, keys_find(source->options, "height"), "an even number");
    plan->offset = 2 * (int64_t)scoring;
    if (has_reservoirs(plan))
        plan->height = saturating_multiply(plan->height, saturating_add(core_tiles(plan), 2));
    const int32_t rows = (int32_t)min_i64(plan->height, MOST_CELLS);
    plan->corner = plan->variant_id == GAP_WIDE ? (Cell){2, 1}
                                                : (Cell){0, has_reservoirs(plan) ? rows + 1
                                                            : has_tower(plan)    ? rows
                                                                                 : 0};
    return true;
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    Plan plan;
    const bool opened = plan_open(&plan, source, error);
    *extent = (Extent){2, plan.core.height};
    if (plan.variant_id == GAP_WIDE)
        *extent = (Extent){6, saturating_add(max_i64(plan.core.height, plan.height), 1)};
    else if (has_reservoirs(&plan) || has_tower(&plan))
        extent->height = saturating_add(saturating_add(plan.core.height, 1),
                                        saturating_multiply(2, plan.height));
    core_close(&plan.core);
    return opened;
}

static int64_t square(int64_t number) {
    return number * number;
}

// Without joining them, one reservoir can at best take every other tile with it.
static void draw_reservoirs(const Plan *plan, Stack *left, Stack *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = plan->height;
    stack_add(left, "R", height + 1);
    stack_add(right, "R", height);
    stack_add(right, "W", 1);
    core_draw(&plan->core, left, right);
    canvas_gadget(canvas, 0, 0, (Extent){2, height}, "lower reservoir");
    canvas_gadget(canvas, 0, left->height, (Extent){2, height}, "upper reservoir");
    stack_add(left, "R", height);
    stack_add(right, "R", height);
    const int64_t yes = square(4 * height - plan->offset);
    const int64_t no = square(2 * height + core_tiles(plan) + 2 - plan->offset) +
                       square(2 * height - plan->offset);
    canvas_key(canvas, "goal", "score %" PRId64, yes);
    canvas_key(canvas, "scoring", plan->offset > 0 ? "(n-2)^2" : "n^2");
    canvas_key(canvas, "source-note",
               "a yes-instance scores at least %" PRId64 ", and a no-instance at most %" PRId64,
               yes, no);
}

static void draw_tower(const Plan *plan, Stack *left, Stack *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = plan->height;
    const bool odd = height % 2 != 0;
    stack_alternate(left, odd ? "B" : "R", odd ? "R" : "B", height);
    stack_alternate(right, odd ? "R" : "B", odd ? "B" : "R", height - 1);
    stack_add(right, "W", 1);
    core_draw(&plan->core, left, right);
    canvas_gadget(canvas, 0, 0, (Extent){2, height}, "sub-base");
    canvas_gadget(canvas, 0, left->height, (Extent){1, height + 1}, "tower");
    stack_alternate(left, "B", "R", height + 1);
    stack_add(right, "W", plan->variant_id == GAP_RECTANGLE ? height + 1 : 0);
    canvas_key(canvas, "source-note",
               "a yes-instance loses all %" PRId64 " tiles; no bound is proved for a no-instance",
               left->height + right->height);
}

static void draw_wide(const Plan *plan, Stack *left, Stack *right) {
    Canvas *canvas = left->canvas;
    stack_alternate(&(Stack){canvas, 0, 0}, "R", "W", plan->height);
    stack_add(&(Stack){canvas, 1, 0}, "W", 1);
    stack_add(left, "R", 1);
    stack_add(right, "W", 1);
    core_draw(&plan->core, left, right);
    stack_add(&(Stack){canvas, 4, 0}, "R", 1);
    stack_alternate(&(Stack){canvas, 5, 0}, "W", "R", plan->height + 1);
    canvas_gadget(canvas, 0, 0, (Extent){1, plan->height}, "left tower");
    canvas_gadget(canvas, 5, 0, (Extent){1, plan->height + 1}, "right tower");
    canvas_key(canvas, "source-note",
               "a yes-instance loses all %" PRId64 " tiles, and a no-instance at most %" PRId64,
               core_tiles(plan) + 2 * plan->height + 5, core_tiles(plan));
}

static void build(const BuildInput *source, Canvas *canvas) {
    Plan plan;
    if (plan_open(&plan, source, &canvas->error)) {
        Stack left = {canvas, plan.corner.x, 0};
        Stack right = {canvas, plan.corner.x + 1, 0};
        canvas_key(canvas, "goal", "clear");
        canvas_key(canvas, "scoring", "n");
        if (has_reservoirs(&plan))
            draw_reservoirs(&plan, &left, &right);
        else if (has_tower(&plan))
            draw_tower(&plan, &left, &right);
        else if (plan.variant_id == GAP_WIDE)
            draw_wide(&plan, &left, &right);
        else
            core_draw(&plan.core, &left, &right);
    }
    core_close(&plan.core);
}

static bool clear_wrapping(const Plan *plan, MoveList *moves) {
    const bool wide = plan->variant_id == GAP_WIDE;
    bool added = !wide || (add_click(moves, 2, 0) && add_click(moves, 1, 0));
    const int64_t step = wide ? 2 : 1;
    for (int64_t y = plan->height - step; added && y >= 0 && (wide || has_tower(plan)); y -= step)
        added = add_click(moves, 0, y);
    return added && (plan->variant_id == REPAIRED || plan->variant_id == PUBLISHED ||
                     add_click(moves, 0, 0));
}

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    Plan plan;
    const bool added = plan_open(&plan, source, NULL) &&
                       core_clear(&plan.core, plan.corner, witness, moves) &&
                       clear_wrapping(&plan, moves);
    core_close(&plan.core);
    return added;
}

static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    Plan plan;
    if (plan_open(&plan, source, NULL))
        core_read_order(&plan.core, plan.corner.x + 1, referee, moves, witness);
    else
        witness->failed = true;
    core_close(&plan.core);
}

static const hp_key_info SCORING[] = {{"scoring", "n^2, (n-2)^2", "what a group scores"}};
static const hp_key_info FACTOR[] = {
    {"height", "2, N", "of a reservoir, in multiples of the core's tiles"}};
static const hp_key_info HEIGHT[] = {{"height", "60, N", "of the towers"}};

#define SHARED                                                                                     \
    .from = &SUM_ORDERING, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,          \
    .lift = lift

const Construction SUM_ORDERING_TO_SAMEGAME[] = {
    {SHARED, .summary = "two columns and two colours, to be cleared", .variant_id = REPAIRED},
    {SHARED, .variant = "published", .summary = "as printed, without the repair",
     .flaw = "a gate stays closed on the base, so some no-instances can be cleared",
     .variant_id = PUBLISHED},
    {SHARED, .variant = "score", .summary = "the same width and colours, for a score",
     .options = SCORING, .option_count = 1, .variant_id = SCORE},
    {SHARED, .variant = "gap-score", .summary = "a gap in score of nearly 2", .options = FACTOR,
     .option_count = 1, .variant_id = GAP_SCORE},
    {SHARED, .variant = "gap-tower", .summary = "a gap in tiles removed; three colours",
     .options = HEIGHT, .option_count = 1, .variant_id = GAP_TOWER},
    {SHARED, .variant = "gap-rectangle", .summary = "the same, filled to a rectangle",
     .options = HEIGHT, .option_count = 1, .variant_id = GAP_RECTANGLE},
    {SHARED, .variant = "gap-wide", .summary = "a gap in tiles removed; two colours, six columns",
     .options = HEIGHT, .option_count = 1, .variant_id = GAP_WIDE},
    {0},
};
