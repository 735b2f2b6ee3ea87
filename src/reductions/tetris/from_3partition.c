// 3partition to Tetris with hard drops and no hold, from Temprano, "Complexity of a Tetris
// variant". The shapes are rebuilt from the paper's prose.
//
// The numbers are to be split into s triples of sum B. The board has s buckets, each three columns
// wide, and a shaft of one column on the right. The walls are 4B + 16 rows high. For s = 2 the
// bottom rows are these, where the letters show the shapes but are drawn as # too:
//
//     #..Z#..Z#.#
//     #.ZZ#.ZZ#.#
//     #.ZL#.ZL#.#
//     #LLL#LLL#.#
//
// A bucket whose top has this shape is *closed*, and one whose top is flat is *open*. For each
// number a, the queue has a J, then a times T T L, and then L Z. They are meant for one bucket:
//
//     J opens it      each T T L adds four rows      L Z closes it
//        J J z                 t L L                    . . Z
//        J z z                 t t L                    . Z Z
//        J z l                 t T L                    . Z L
//        l l l                 T T T                    L L L
//
// Small letters mark the earlier L Z, and the second T. In all, a number raises its bucket by
// 4(a + 1) rows. After the numbers come s Js, which make the buckets flat, and B + 4 Is, each of
// which drops down the shaft and clears four rows.
//
// The pieces fill the board exactly and only the Is fit the shaft, so no piece may cover an empty
// cell. Then a J can only open a bucket, and the pieces after it can go nowhere else. The player's
// one choice is the bucket for each number. So the board can be cleared exactly if the numbers can
// be split into s groups in each of which the a + 1 sum to B + 3.
//
// Those groups are triples if B/4 < a < B/2 for every number, as the theorem assumes. For other
// numbers, the default variant first raises each by the same amount, the shift, until four would
// overflow a bucket. The variant `published` takes them as they are.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"
#include "problems/numbers/three_partition.h"
#include "reductions/narrator.h"

enum { SHIFTED, PUBLISHED };

enum {
    BUCKET_WIDTH = 3,
    BUCKET_PITCH = BUCKET_WIDTH + 1, // A bucket and the wall on its left take this many columns.
    LAYER_HEIGHT = 4,                // Three pieces fill this many rows of a bucket.
    PIECES_PER_LAYER = 3,
    ROWS_ABOVE_WALLS = 5, // These stay empty, and the pieces enter there.
};

typedef struct {
    Row numbers; // The instance's numbers, without the shift.
    int64_t bucket_count;
    int64_t shift;
    // B, with the shift. If the total does not divide among the triples it is 0, and the board is a
    // fixed one that cannot be won.
    int64_t triple_sum;
    int64_t wall_height; // It is INT64_MAX if it would overflow.
} BucketLayout;

static BucketLayout layout_of(const BuildInput *input) {
    const Instance *instance = input->instance;
    assert(instance->rows.number_count % 3 == 0);
    BucketLayout layout = {.numbers = rows_all(&instance->rows),
                           .bucket_count = (int64_t)instance->rows.number_count / 3,
                           .triple_sum = three_partition_target(instance)};
    // A number a takes a + 1 layers, which is a shift of 1 already.
    if (input->construction->variant_id == SHIFTED && layout.triple_sum > 0)
        layout.shift = max_i64(three_partition_shift(instance) - 1, 0);
    layout.triple_sum += 3 * layout.shift;
    // A triple takes B + 3 layers, and the first L Z with the last J takes one more.
    layout.wall_height = saturating_multiply(LAYER_HEIGHT, layout.triple_sum + 4);
    return layout;
}

// Returns the left column of a bucket, from 0. The shaft lies where the next bucket would start.
static int64_t bucket_column(int64_t bucket) {
    return BUCKET_PITCH * bucket + 1;
}

static int64_t shifted_number(const BucketLayout *layout, size_t index) {
    assert(index < layout->numbers.count);
    return layout->numbers.items[index] + layout->shift;
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const BucketLayout layout = layout_of(input);
    if (layout.triple_sum == 0)
        *extent = (Extent){1, 1};
    else
        *extent = (Extent){bucket_column(layout.bucket_count) + 2,
                           saturating_add(layout.wall_height, ROWS_ABOVE_WALLS)};
    return true;
}

static void write_queue(const BucketLayout *layout, Text *queue) {
    for (size_t i = 0; i < layout->numbers.count; i++) {
        text_add(queue, "J");
        for (int64_t layer = 0; layer < shifted_number(layout, i); layer++)
            text_add(queue, "TTL");
        text_add(queue, "LZ");
    }
    text_repeat(queue, 'J', (size_t)layout->bucket_count);
    text_repeat(queue, 'I', (size_t)(layout->wall_height / LAYER_HEIGHT));
}

static void build(const BuildInput *input, Canvas *canvas) {
    static const int64_t CLOSED_HEIGHTS[BUCKET_WIDTH] = {1, 3, 4};
    const BucketLayout layout = layout_of(input);
    if (layout.triple_sum == 0) {
        canvas_key(canvas, "queue", "O");
        canvas_key(canvas, "source-note",
                   "the sum does not divide among the triples, so this is a fixed lost board");
        return;
    }
    const Symbol filled = canvas_colour(canvas, "#");
    const Extent wall = {1, layout.wall_height};
    for (int64_t bucket = 0; bucket < layout.bucket_count; bucket++) {
        const int64_t x = bucket_column(bucket);
        canvas_fill(canvas, x - 1, 0, wall, filled);
        for (int64_t i = 0; i < BUCKET_WIDTH; i++)
            canvas_fill(canvas, x + i, 0, (Extent){1, CLOSED_HEIGHTS[i]}, filled);
        canvas_gadget(canvas, "bucket", x, 0, (Extent){BUCKET_WIDTH, layout.wall_height},
                      "bucket %" PRId64, bucket + 1);
        canvas_make_place(canvas);
        canvas_role(
            canvas,
            "This holds one group of numbers, and is full when they sum to %" PRId64
            ". A number is a stretch of the queue, whose first J opens a bucket of your choice. "
            "The rest of the stretch fits only there, since a hole could never be filled.",
            three_partition_target(input->instance));
    }
    const int64_t shaft = bucket_column(layout.bucket_count);
    canvas_fill(canvas, shaft - 1, 0, wall, filled);
    canvas_fill(canvas, shaft + 1, 0, wall, filled);
    canvas_gadget(canvas, "shaft", shaft, 0, (Extent){1, layout.wall_height}, "shaft");
    canvas_make_place(canvas);
    canvas_role(canvas,
                "Only an I fits here, and those come last, so no row clears before all the numbers "
                "are placed. They empty the board only if every bucket is exactly full.");
    Text queue = {.memory = input->memory};
    write_queue(&layout, &queue);
    canvas_long_key(canvas, "queue", &queue);
}

// These are the pieces of the drawings above. A centre counts from the bottom left cell of its
// layer, which is also that of its drawing.
static const Pose OPENING = {.piece = PIECE_J, .rotation = 1, .centre = {0, 2}};
static const Pose FULL_LAYER[PIECES_PER_LAYER] = {
    {.piece = PIECE_T, .rotation = 0, .centre = {1, 0}},
    {.piece = PIECE_T, .rotation = 1, .centre = {0, 2}},
    {.piece = PIECE_L, .rotation = 3, .centre = {2, 2}},
};
static const Pose CLOSING[] = {
    {.piece = PIECE_L, .rotation = 0, .centre = {1, 0}},
    {.piece = PIECE_Z, .rotation = 1, .centre = {1, 2}},
};
static const Pose UPRIGHT_I = {.piece = PIECE_I, .rotation = 1, .centre = {0, 2}};

// Adds the moves that put these pieces into a layer of a bucket. Returns false if memory ran out.
static bool add_pieces(MoveList *moves, const Pose *poses, size_t count, int64_t bucket,
                       int64_t layer) {
    for (size_t i = 0; i < count; i++) {
        Pose pose = poses[i];
        pose.centre.x += (int32_t)bucket_column(bucket);
        pose.centre.y += (int32_t)(LAYER_HEIGHT * layer);
        if (!moves_add_pose(moves, pose))
            return false;
    }
    return true;
}

// Adds the moves that put a number into a bucket, and advances `closed_layer`, which is the layer
// that holds the bucket's last L Z. Returns false if memory ran out.
static bool add_number(MoveList *moves, int64_t number, int64_t bucket, int64_t *closed_layer) {
    const int64_t opened = *closed_layer;
    *closed_layer = opened + number + 1;
    bool added = add_pieces(moves, &OPENING, 1, bucket, opened);
    for (int64_t layer = opened + 1; added && layer < *closed_layer; layer++)
        added = add_pieces(moves, FULL_LAYER, COUNT_OF(FULL_LAYER), bucket, layer);
    return added && add_pieces(moves, CLOSING, COUNT_OF(CLOSING), bucket, *closed_layer);
}

// Returns true if the witness has a row for each bucket, and its order alone does not give triples
// of the right sum. Such a wrong witness is played as its rows say.
static bool is_grouped_by_rows(const BuildInput *input, const Witness *triples) {
    const int64_t sum = three_partition_target(input->instance);
    bool has_right_sums = true;
    for (size_t i = 0; i < triples->number_count; i += 3)
        has_right_sums &= row_sum((Row){triples->numbers + i, 3}) == sum;
    return !has_right_sums && 3 * triples->count == triples->number_count &&
           rows_open_row(triples).count == 0;
}

// Finds the first place in the witness that holds this number and is not used yet. It marks the
// place as used, and returns the index of its group.
static int64_t take_group_of(const Witness *triples, bool by_rows, bool *is_used, int64_t number) {
    size_t place = 0;
    while (is_used[place] || triples->numbers[place] != number) {
        place++;
        assert(place < triples->number_count && "a witness of the right form has every number");
    }
    is_used[place] = true;
    int64_t row = 0;
    while (by_rows && triples->ends[row] <= place)
        row++;
    return by_rows ? row : (int64_t)place / 3;
}

// Each triple of the witness fills one bucket.
static bool embed(const BuildInput *input, const Witness *triples, MoveList *moves) {
    const BucketLayout layout = layout_of(input);
    assert(layout.triple_sum > 0 && triples->number_count == layout.numbers.count);
    int64_t *closed_layers =
        memory_alloc(input->memory, (size_t)layout.bucket_count, sizeof *closed_layers);
    bool *is_used = memory_alloc(input->memory, layout.numbers.count, sizeof *is_used);
    const bool by_rows = is_grouped_by_rows(input, triples);
    bool added = closed_layers && is_used;
    for (size_t i = 0; added && i < layout.numbers.count; i++) {
        const int64_t bucket = take_group_of(triples, by_rows, is_used, layout.numbers.items[i]);
        added = add_number(moves, shifted_number(&layout, i), bucket, &closed_layers[bucket]);
    }
    const int64_t layers = layout.wall_height / LAYER_HEIGHT;
    for (int64_t bucket = 0; added && bucket < layout.bucket_count; bucket++)
        added = add_pieces(moves, &OPENING, 1, bucket, closed_layers[bucket]);
    // Each I clears the lowest layer, so the next one lands at the bottom again.
    for (int64_t i = 0; added && i < layers; i++)
        added = add_pieces(moves, &UPRIGHT_I, 1, layout.bucket_count, 0);
    memory_free(closed_layers);
    memory_free(is_used);
    return added;
}

// A number belongs to the bucket that took its J.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *triples) {
    (void)referee;
    const BucketLayout layout = layout_of(input);
    for (int64_t bucket = 0; bucket < layout.bucket_count; bucket++) {
        size_t opening_move = 0;
        // If the user has changed the puzzle's keys, a win may be shorter than the queue.
        for (size_t i = 0; i < layout.numbers.count && opening_move < moves->count; i++) {
            if (moves_get(moves, opening_move).cells[0].x / BUCKET_PITCH == bucket)
                rows_add(triples, layout.numbers.items[i]);
            opening_move += PIECES_PER_LAYER * (size_t)(shifted_number(&layout, i) + 1);
        }
        rows_end(triples);
    }
}

// ---- Explaining

// The narrator's state. After these come the layers in each bucket, and then the bucket of each
// number that has been opened.
enum { NUMBERS_DONE, PIECES_DONE, HAS_STRAYED, COUNTERS };

// Returns true if the move puts a piece of the drawings into this layer of the bucket.
static bool is_placed_as(Move move, Pose pose, int64_t bucket, int64_t layer) {
    pose.centre.x += (int32_t)bucket_column(bucket);
    pose.centre.y += (int32_t)(LAYER_HEIGHT * layer);
    Pose played;
    return pose_covering(pose.piece, pose.rotation, move.cells, &played) &&
           cell_equal(played.centre, pose.centre);
}

// Says which number the J opens its bucket for, and what the bucket then holds.
static void narrate_opening(Narrator *narrator, const BucketLayout *layout, size_t index,
                            const int64_t *buckets) {
    const Names *names = narrator->input.names;
    const int64_t number = layout->numbers.items[index];
    const int64_t full = three_partition_target(narrator->input.instance);
    int64_t sum = 0;
    int64_t layers = 0;
    for (size_t i = 0; i <= index; i++) {
        sum += buckets[i] == buckets[index] ? layout->numbers.items[i] : 0;
        layers += buckets[i] == buckets[index] ? shifted_number(layout, i) + 1 : 0;
    }
    const Phrase meaning =
        names->is_from_formula ? phrase_of(" (%s)", number_name(names, number).text) : (Phrase){""};
    narrator_say(narrator,
                 "The J opens bucket %" PRId64 " for the number %" PRId64
                 "%s. The bucket's sum becomes %" PRId64 " of %" PRId64 "%s.",
                 buckets[index] + 1, number, meaning.text, sum, full,
                 layers > layout->triple_sum + 3 ? ", and it will overflow" : "");
    narrator_say(narrator, "%s", parts_note(&names->elements, number));
    narrator_choose(narrator, (WitnessChoice){0},
                    phrase_of("%" PRId64 " in bucket %" PRId64, number, buckets[index] + 1).text);
    for (size_t i = 0; i < index; i++)
        if (buckets[i] == buckets[index])
            narrator_choose(narrator, (WitnessChoice){number, layout->numbers.items[i]}, NULL);
}

// Narrates a piece of a number's stretch. Returns false if it is not placed as intended.
static bool narrate_number(Narrator *narrator, const BucketLayout *layout, int64_t *state,
                           Move move) {
    int64_t *layers = state + COUNTERS;
    int64_t *buckets = layers + layout->bucket_count;
    const size_t index = (size_t)state[NUMBERS_DONE];
    const int64_t piece = state[PIECES_DONE]++ - 1; // The J before the full layers is piece -1.
    const int64_t closing = PIECES_PER_LAYER * shifted_number(layout, index);
    if (piece < 0)
        buckets[index] = min_i64(move.cells[0].x / BUCKET_PITCH, layout->bucket_count - 1);
    const int64_t bucket = buckets[index];
    Pose pose = OPENING;
    if (piece >= 0) {
        layers[bucket] += piece % PIECES_PER_LAYER == 0;
        pose = piece < closing ? FULL_LAYER[piece % PIECES_PER_LAYER] : CLOSING[piece - closing];
    }
    if (!is_placed_as(move, pose, bucket, layers[bucket]))
        return false;
    if (piece < 0)
        narrate_opening(narrator, layout, index, buckets);
    else
        narrator_say(narrator,
                     "The number's other pieces fit only in bucket %" PRId64 ". They are %" PRId64
                     " round%s of T, T and L, and then an L and a Z that close it again.",
                     bucket + 1, closing / PIECES_PER_LAYER,
                     closing == PIECES_PER_LAYER ? "" : "s");
    if (piece == closing + 1) {
        state[NUMBERS_DONE]++;
        state[PIECES_DONE] = 0;
    }
    return true;
}

// Narrates a piece that comes after the numbers, in the same way.
static bool narrate_ending(Narrator *narrator, const BucketLayout *layout, int64_t *state,
                           Move move) {
    const int64_t bucket = move.cells[0].x / BUCKET_PITCH;
    if (state[PIECES_DONE]++ >= layout->bucket_count) {
        if (!is_placed_as(move, UPRIGHT_I, layout->bucket_count, 0))
            return false;
        narrator_say(narrator, "Each I drops down the shaft, and clears the four lowest rows if "
                               "every bucket fills them.");
        return true;
    }
    if (bucket >= layout->bucket_count ||
        !is_placed_as(move, OPENING, bucket, state[COUNTERS + bucket]))
        return false;
    narrator_say(narrator, "All the numbers are placed, and a last J makes each bucket flat.");
    return true;
}

static void narrate(Narrator *narrator, Move move) {
    const BucketLayout layout = layout_of(&narrator->input);
    int64_t *state = narrator_state(
        narrator, COUNTERS + (size_t)layout.bucket_count + layout.numbers.count, sizeof *state);
    if (!state)
        return;
    if (!state[HAS_STRAYED])
        state[HAS_STRAYED] = (size_t)state[NUMBERS_DONE] < layout.numbers.count
                                 ? !narrate_number(narrator, &layout, state, move)
                                 : !narrate_ending(narrator, &layout, state, move);
    if (state[HAS_STRAYED])
        narrator_say(narrator, "A piece lies where it leaves a hole or sticks out, so the board "
                               "can no longer be emptied, and the moves stand for nothing.");
}

static const Teaching TEACHING = {
    .idea = "The board has a tall bucket for each group, and the queue has a stretch of pieces for "
            "each number, which is longer for a larger number. The pieces fill the board exactly, "
            "so none may leave a hole. A bucket's top is a stair that only a J fits, and after the "
            "J the rest of its stretch fits nowhere else. So your one choice is a bucket for each "
            "number, and the board can be emptied only if every bucket ends exactly full. The "
            "numbers are all so near a third of the sum that a full bucket has three.",
    .obstacle = "A bucket whose numbers sum to too much rises above its walls, and another stays "
                "too low for its rows to clear.",
    .credit = "The board is the paper's, rebuilt from its prose. Raising numbers that are outside "
              "the range that it assumes is our addition.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &THREE_PARTITION, .to = &TETRIS, .size = size, .build = build, .embed = embed,         \
    .lift = lift, .teaching = &TEACHING

const Construction THREE_PARTITION_TO_TETRIS[] = {
    {COMMON_FIELDS, .summary = "a bucket for each triple; hard drops, and no hold",
     .variant_id = SHIFTED},
    {COMMON_FIELDS, .variant = "published",
     .summary = "the paper's board, for numbers strictly between B/4 and B/2",
     .flaw = "for numbers outside the range that its theorem assumes, a bucket can take other than "
             "three; that is no fault of the paper",
     .flaw_kind = FLAW_OUTSIDE_ASSUMPTIONS, .variant_id = PUBLISHED},
    {0},
};
