// Positive 1-in-3 SAT to match-three with six kinds, and the four questions derived from it.
// The theorem is by Guala, Leucci and Natale; this construction is not theirs.
//
// A slot is made of dominoes, an A under a B, in three columns. It fires when the outer columns
// have fallen so far that three dominoes are level. A slot for the player has one upside down.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/match3/match3.h"
#include "reductions/match3/slots.h"

enum { ASK_POP, ASK_POPS, ASK_SCORE, ASK_SCORE_IN_MOVES, ASK_TURNS };

typedef struct {
    SlotDrawer drawer;
    Canvas *canvas;
    int64_t pitch;
    Symbol lower, upper;
} Dominoes;

// Between levels, in dominoes.
static int64_t pitch_of(const Instance *formula) {
    return 2 * formula->element_count + 32;
}

// The slots that fire only after the goal, so that a win outweighs every loss.
static int64_t tail_length(const BuildInput *source) {
    switch (source->construction->variant_id) {
    case ASK_POP:
        return 0;
    case ASK_TURNS:
        return source->instance->element_count + 1;
    default:
        return 6 * (int64_t)source->instance->rows.count;
    }
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *formula = source->instance;
    *extent = (Extent){
        2 * last_position(formula) + 3,
        saturating_multiply(2 * pitch_of(formula), level_count(formula) + tail_length(source))};
    return true;
}

static void draw_side(const Dominoes *self, int64_t x, int64_t level, Tags tags, bool inverted) {
    for (int i = 0; i < tags.count; i++) {
        const int64_t y = 2 * (level * self->pitch + tags.items[i]);
        canvas_put(self->canvas, x, y + inverted, self->lower);
        canvas_put(self->canvas, x, y + !inverted, self->upper);
    }
}

static void draw_slot(SlotDrawer *drawer, Slot slot) {
    const Dominoes *self = (Dominoes *)drawer;
    const int64_t x = 2 * slot.position;
    draw_side(self, x, slot.level, slot.left, slot.role == SLOT_NEXT);
    draw_side(self, x + 1, slot.level, tag(0), false);
    draw_side(self, x + 2, slot.level, slot.right, slot.role == SLOT_TRUE);
}

static void name_gadgets(const BuildInput *source, Canvas *canvas) {
    const Instance *formula = source->instance;
    const int64_t rows = 2 * pitch_of(formula);
    for (int64_t i = 0; i < formula->element_count; i++)
        canvas_gadget(canvas, 0, STAGE_LEVELS * i * rows, (Extent){5, 5 * rows}, "x%" PRId64,
                      i + 1);
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        canvas_gadget(canvas, 2 * clause_position(clause), 0,
                      (Extent){3, level_count(formula) * rows}, "clause %zu", clause + 1);
    canvas_gadget(canvas, 2 * last_position(formula) - 2, (level_count(formula) - 1) * rows,
                  (Extent){3, rows}, "goal");
}

static void write_goal(const BuildInput *source, Canvas *canvas) {
    const Instance *formula = source->instance;
    const int64_t n = formula->element_count;
    const int64_t m = (int64_t)formula->rows.count;
    const int question = source->construction->variant_id;
    if (question == ASK_POP)
        canvas_key(canvas, "goal", "pop %" PRId64 ",%" PRId64, 2 * last_position(formula) - 1,
                   2 * pitch_of(formula) * (level_count(formula) - 1));
    else if (question == ASK_TURNS)
        canvas_key(canvas, "goal", "turns %" PRId64, 2 * n + 2);
    else
        canvas_key(canvas, "goal", "%s %" PRId64, question == ASK_POPS ? "pops" : "score",
                   6 * (n * (6 * m + 6) + 12 * m + 3));
    if (question == ASK_SCORE_IN_MOVES)
        canvas_key(canvas, "moves", "%" PRId64, 2 * n + 1);
}

static void build(const BuildInput *source, Canvas *canvas) {
    const Instance *formula = source->instance;
    Dominoes dominoes = {{draw_slot}, canvas, pitch_of(formula), canvas_colour(canvas, "A"), 0};
    dominoes.upper = canvas_colour(canvas, "B");
    draw_slots(formula, &dominoes.drawer);
    const SlotRole role = source->construction->variant_id == ASK_TURNS ? SLOT_TRUE : SLOT_PLAIN;
    for (int64_t k = 0; k < tail_length(source); k++)
        draw_slot(&dominoes.drawer,
                  (Slot){formula->element_count, last_position(formula), level_count(formula) + k,
                         tag(2 * formula->element_count + 1), tag(0), role});
    draw_filler(canvas, false);
    name_gadgets(source, canvas);
    write_goal(source, canvas);
}

enum { NEXT_COLUMN = 0, TRUE_COLUMN = 4 };

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    const Instance *formula = source->instance;
    const int64_t n = formula->element_count;
    const int64_t pitch = pitch_of(formula);
    bool *values = witness_to_flags(witness, n);
    bool added = values != NULL;
    for (int64_t i = 0; added && i <= n; i++) {
        if (i < n && values[i + 1])
            added =
                add_swap_upward(moves, TRUE_COLUMN, 2 * ((STAGE_LEVELS * i + 4) * pitch - 2 * i));
        added = added && add_swap_upward(moves, NEXT_COLUMN, 2 * (STAGE_LEVELS * i * pitch - i));
    }
    memory_free(values);
    if (source->construction->variant_id == ASK_TURNS)
        for (int64_t k = 0; added && k < tail_length(source); k++)
            added = add_swap_upward(moves, 2 * last_position(formula) + 2,
                                    2 * ((level_count(formula) + k) * pitch - n - k));
    return added;
}

static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    (void)referee;
    int64_t variable = 1;
    bool chosen = false;
    for (size_t i = 0; i < moves->count && variable <= source->instance->element_count; i++) {
        const int32_t x = moves_get(moves, i).cells[0].x;
        if (x == NEXT_COLUMN) {
            rows_add(witness, chosen ? variable : -variable);
            variable++;
        }
        chosen = x == TRUE_COLUMN;
    }
}

#define SIX_KINDS(name, question, words)                                                           \
    {                                                                                              \
        .from = &ONE_IN_THREE_SAT, .to = &MATCH3, .variant = (name), .summary = (words),           \
        .filler = FILLER_COLOURS, .variant_id = (question), .size = size, .build = build,          \
        .embed = embed, .lift = lift                                                               \
    }

const Construction ONE_IN_THREE_TO_MATCH3[] = {
    SIX_KINDS(NULL, ASK_POP, "pop one gem, among six kinds"),
    SIX_KINDS("pops", ASK_POPS, "pop a number of gems"),
    SIX_KINDS("score", ASK_SCORE, "reach a score"),
    SIX_KINDS("score-moves", ASK_SCORE_IN_MOVES, "reach a score within a number of moves"),
    SIX_KINDS("turns", ASK_TURNS, "last a number of turns"),
    {.from = &ONE_IN_THREE_SAT,
     .to = &MATCH3,
     .variant = "five-kinds",
     .summary = "pop one gem, among five kinds; tested on small cases only",
     .filler = FILLER_COLOURS,
     .size = five_kinds_size,
     .build = five_kinds_build,
     .embed = five_kinds_embed,
     .lift = five_kinds_lift},
    {0},
};
