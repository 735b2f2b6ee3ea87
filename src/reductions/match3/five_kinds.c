// The board without B. Each slot is drawn three times with single gems, so that columns fall by
// three and no swap can fire one. The player pops starters instead: a variable is true if its
// choice starter, and all earlier starters, go before its step starter.
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/match3/slots.h"

enum { STEP_COLUMN = 0, CHOICE_COLUMN = 2, COPIES = 3, STAGE_COPIES = COPIES * STAGE_LEVELS };

typedef struct {
    SlotDrawer drawer;
    Canvas *canvas;
    const Instance *formula;
    Symbol gem;
} Singles;

// Between copies, in rows.
static int64_t pitch_of(const Instance *formula) {
    return 3 * (3 * formula->element_count + 40);
}

bool five_kinds_size(const BuildInput *source, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *formula = source->instance;
    *extent = (Extent){2 * last_position(formula) + 1,
                       saturating_multiply(COPIES * pitch_of(formula), level_count(formula))};
    return true;
}

static void draw_slot(SlotDrawer *drawer, Slot slot) {
    const Singles *self = (Singles *)drawer;
    if (slot.role == SLOT_NEXT)
        return;
    // The choice starters lower the column between positions 1 and 2.
    const int64_t starters = min_i64(slot.stage + 1, self->formula->element_count);
    const int64_t left_lift = slot.position == 2 ? starters : 0;
    const int64_t right_lift = slot.position == 1 ? starters : 0;
    const int64_t x = 2 * slot.position - 1;
    for (int64_t copy = 0; copy < COPIES; copy++) {
        const int64_t y = (COPIES * slot.level + copy) * pitch_of(self->formula);
        canvas_put(self->canvas, x, y, self->gem);
        for (int i = 0; i < slot.left.count; i++)
            canvas_put(self->canvas, x - 1, y + 3 * (slot.left.items[i] + left_lift), self->gem);
        for (int i = 0; i < slot.right.count; i++)
            canvas_put(self->canvas, x + 1, y + 3 * (slot.right.items[i] + right_lift), self->gem);
        if (slot.role == SLOT_GOAL && copy == 0) {
            canvas_key(self->canvas, "goal", "pop %" PRId64 ",%" PRId64, x, y);
            canvas_gadget(self->canvas, x - 1, y, (Extent){3, pitch_of(self->formula)}, "goal");
        }
    }
}

static void draw_starter(const Singles *self, int64_t x, int64_t y) {
    canvas_fill(self->canvas, x, y, (Extent){1, 2}, self->gem);
    canvas_put(self->canvas, x, y + 3, self->gem);
}

void five_kinds_build(const BuildInput *source, Canvas *canvas) {
    const Instance *formula = source->instance;
    const int64_t pitch = pitch_of(formula);
    Singles singles = {{draw_slot}, canvas, formula, canvas_colour(canvas, "A")};
    draw_slots(formula, &singles.drawer);
    for (int64_t i = 0; i <= formula->element_count; i++) {
        const int64_t y = STAGE_COPIES * i * pitch;
        draw_starter(&singles, STEP_COLUMN, y + 3 * i);
        if (i < formula->element_count) {
            draw_starter(&singles, CHOICE_COLUMN, y + COPIES * pitch + 9 * i);
            canvas_gadget(canvas, 0, y, (Extent){3, (COPIES + 1) * pitch}, "x%" PRId64, i + 1);
        }
    }
    for (size_t clause = 0; clause < formula->rows.count; clause++)
        canvas_gadget(canvas, 2 * clause_position(clause) - 2, 0,
                      (Extent){3, canvas->spec->grid.height}, "clause %zu", clause + 1);
    draw_filler(canvas, true);
}

bool five_kinds_embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    const int64_t n = source->instance->element_count;
    const int64_t pitch = pitch_of(source->instance);
    bool *values = witness_to_flags(witness, n);
    bool added = values != NULL;
    for (int64_t i = 0; added && i <= n; i++) {
        const int64_t step = STAGE_COPIES * i * pitch - 6 * i + 2;
        const int64_t choice = step + COPIES * pitch;
        if (i < n && values[i + 1])
            added = add_swap_upward(moves, CHOICE_COLUMN, choice);
        added = added && add_swap_upward(moves, STEP_COLUMN, step);
        if (added && i < n && !values[i + 1])
            added = add_swap_upward(moves, CHOICE_COLUMN, choice);
    }
    memory_free(values);
    return added;
}

// When the starter was played, or SIZE_MAX. Starters fall far less than half a stage.
static size_t turn_of(const BuildInput *source, const MoveList *moves, int32_t column,
                      int64_t stage) {
    const int64_t rows = STAGE_COPIES * pitch_of(source->instance);
    for (size_t turn = 0; turn < moves->count; turn++) {
        const Cell cell = moves_get(moves, turn).cells[0];
        if (cell.x == column && (cell.y + rows / 2) / rows == stage)
            return turn;
    }
    return SIZE_MAX;
}

void five_kinds_lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                     Witness *witness) {
    (void)referee;
    size_t latest = 0;
    for (int64_t i = 0; i < source->instance->element_count; i++) {
        latest = max_size(latest, turn_of(source, moves, CHOICE_COLUMN, i));
        const size_t step = turn_of(source, moves, STEP_COLUMN, i);
        rows_add(witness, step > latest ? i + 1 : -(i + 1));
        latest = max_size(latest, step);
    }
}
