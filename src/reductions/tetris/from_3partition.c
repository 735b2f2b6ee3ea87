// 3-Partition to Tetris with hard drops and no hold, from Temprano, "Complexity of a Tetris
// variant".
//
//     #..Z#..Z#.#     s buckets, three columns wide and 16 + 4B rows high, and a shaft on the
//     right.
//     #.ZZ#.ZZ#.#     Each bucket starts *closed*, with an L and a Z in it.
//     #.ZL#.ZL#.#
//     #LLL#LLL#.#     For each number a the queue has J (T T L)^a L Z. Then come s Js and B + 4 Is.
//
// The pieces fill the board exactly and only the Is fit the shaft, so no cell may be covered. Then
// a J opens a bucket, the pieces after it can go nowhere else, and L Z closes it 4(a + 1) rows
// higher. So the board can be cleared exactly when the numbers can be dealt into groups whose a + 1
// sum to B + 3.
//
// Those groups are triples if B/4 < a < B/2, as the theorem assumes. For other numbers, the default
// first raises each by the same amount, until four would overflow a bucket.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"
#include "problems/numbers/three_partition.h"
#include "reductions/reduction.h"

enum { SHIFTED, PUBLISHED };
enum { PITCH = 4, ROWS_PER_UNIT = 4, SPARE_ROWS = 5 };

typedef struct {
    Row numbers;
    int64_t buckets, shift;
    int64_t target; // shifted; 0 if the sum does not divide, which gives a fixed lost board
    int64_t rows;   // it saturates
} Plan;

static Plan plan_of(const BuildInput *source) {
    const Instance *instance = source->instance;
    Plan plan = {rows_all(&instance->rows), (int64_t)instance->rows.number_count / 3, 0,
                 three_partition_target(instance), 0};
    // Each number counts one more here, so the shift is one less than for a plain sum.
    if (source->construction->variant_id == SHIFTED && plan.target > 0)
        plan.shift = max_i64(three_partition_shift(instance) - 1, 0);
    plan.target += 3 * plan.shift;
    plan.rows = saturating_multiply(ROWS_PER_UNIT, plan.target + 4);
    return plan;
}

static int64_t left_of(int64_t bucket) {
    return PITCH * bucket + 1;
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Plan plan = plan_of(source);
    *extent = plan.target > 0
                  ? (Extent){left_of(plan.buckets) + 2, saturating_add(plan.rows, SPARE_ROWS)}
                  : (Extent){1, 1};
    return true;
}

static void write_queue(const Plan *plan, Text *queue) {
    for (size_t i = 0; i < plan->numbers.count; i++) {
        text_add(queue, "J");
        for (int64_t unit = 0; unit < plan->numbers.items[i] + plan->shift; unit++)
            text_add(queue, "TTL");
        text_add(queue, "LZ");
    }
    text_repeat(queue, 'J', (size_t)plan->buckets);
    text_repeat(queue, 'I', (size_t)(plan->rows / ROWS_PER_UNIT));
}

static void build(const BuildInput *source, Canvas *canvas) {
    static const int64_t CLOSED[] = {1, 3, 4};
    const Plan plan = plan_of(source);
    if (plan.target == 0) {
        canvas_key(canvas, "queue", "O");
        canvas_key(canvas, "source-note",
                   "the sum does not divide among the triples, so this is a fixed lost board");
        return;
    }
    const Symbol wall = canvas_colour(canvas, "#");
    for (int64_t bucket = 0; bucket < plan.buckets; bucket++) {
        canvas_fill(canvas, left_of(bucket) - 1, 0, (Extent){1, plan.rows}, wall);
        for (int64_t i = 0; i < 3; i++)
            canvas_fill(canvas, left_of(bucket) + i, 0, (Extent){1, CLOSED[i]}, wall);
        canvas_gadget(canvas, left_of(bucket), 0, (Extent){3, plan.rows}, "bucket %" PRId64,
                      bucket + 1);
    }
    const int64_t shaft = left_of(plan.buckets);
    canvas_fill(canvas, shaft - 1, 0, (Extent){1, plan.rows}, wall);
    canvas_fill(canvas, shaft + 1, 0, (Extent){1, plan.rows}, wall);
    canvas_gadget(canvas, shaft, 0, (Extent){1, plan.rows}, "shaft");
    Text queue = {.memory = source->memory};
    write_queue(&plan, &queue);
    canvas_long_key(canvas, "queue", &queue);
}

// Centres are from the bucket's left column, and from the row above its last whole four.
static const Pose OPENING = {PIECE_J, 1, {0, 2}};
static const Pose UNIT[] = {{PIECE_T, 0, {1, 0}}, {PIECE_T, 1, {0, 2}}, {PIECE_L, 3, {2, 2}}};
static const Pose CLOSING[] = {{PIECE_L, 0, {1, 0}}, {PIECE_Z, 1, {1, 2}}};

static bool add_poses(MoveList *moves, const Pose *poses, size_t count, int64_t bucket,
                      int64_t floor) {
    for (size_t i = 0; i < count; i++) {
        const Cell centre = {(int32_t)(left_of(bucket) + poses[i].centre.x),
                             (int32_t)(floor + poses[i].centre.y)};
        if (!moves_add_pose(moves, (Pose){poses[i].piece, poses[i].rotation, centre}))
            return false;
    }
    return true;
}

static bool add_number(MoveList *moves, int64_t number, int64_t bucket, int64_t *floor) {
    bool added = add_poses(moves, &OPENING, 1, bucket, *floor);
    *floor += ROWS_PER_UNIT;
    for (int64_t unit = 0; added && unit < number; unit++, *floor += ROWS_PER_UNIT)
        added = add_poses(moves, UNIT, COUNT_OF(UNIT), bucket, *floor);
    return added && add_poses(moves, CLOSING, COUNT_OF(CLOSING), bucket, *floor);
}

static bool embed(const BuildInput *source, const Witness *triples, MoveList *moves) {
    const Plan plan = plan_of(source);
    int64_t *floors = memory_alloc(source->memory, (size_t)plan.buckets, sizeof *floors);
    bool *taken = memory_alloc(source->memory, plan.numbers.count, sizeof *taken);
    bool added = floors && taken;
    for (size_t i = 0; added && i < plan.numbers.count; i++) {
        size_t place = 0;
        while (taken[place] || triples->numbers[place] != plan.numbers.items[i])
            place++;
        taken[place] = true;
        added = add_number(moves, plan.numbers.items[i] + plan.shift, (int64_t)place / 3,
                           &floors[place / 3]);
    }
    for (int64_t bucket = 0; added && bucket < plan.buckets; bucket++)
        added = add_poses(moves, &OPENING, 1, bucket, floors[bucket]);
    for (int64_t row = 0; added && row < plan.rows; row += ROWS_PER_UNIT)
        added = add_poses(moves, &(Pose){PIECE_I, 1, {0, 2}}, 1, plan.buckets, 0);
    memory_free(floors);
    memory_free(taken);
    return added;
}

// A number belongs to the bucket that took its J.
static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *triples) {
    (void)referee;
    const Plan plan = plan_of(source);
    for (int64_t bucket = 0; bucket < plan.buckets; bucket++) {
        for (size_t i = 0, move = 0; i < plan.numbers.count && move < moves->count; i++) {
            if (moves_get(moves, move).cells[0].x / PITCH == bucket)
                rows_add(triples, plan.numbers.items[i]);
            move += 3 * (size_t)(plan.numbers.items[i] + plan.shift + 1);
        }
        rows_end(triples);
    }
}

#define SHARED                                                                                     \
    .from = &THREE_PARTITION, .to = &TETRIS, .size = size, .build = build, .embed = embed,         \
    .lift = lift

const Construction THREE_PARTITION_TO_TETRIS[] = {
    {SHARED, .summary = "a bucket for each triple; hard drops, and no hold", .variant_id = SHIFTED},
    {SHARED, .variant = "published", .summary = "the numbers as they are, without the shift",
     .flaw = "for numbers outside the range that its theorem assumes, a bucket can take other than "
             "three",
     .variant_id = PUBLISHED},
    {0},
};
