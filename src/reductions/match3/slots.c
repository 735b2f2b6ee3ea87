#include "reductions/match3/slots.h"

typedef struct {
    const Instance *formula;
    SlotDrawer *drawer;
    int64_t stage, last;
} Stage;

static int64_t low_level(const Stage *stage, int64_t position) {
    static const int64_t OFFSETS[] = {0, 4, 5};
    return STAGE_LEVELS * stage->stage + 6 * (position / 3) + OFFSETS[position % 3];
}

static int64_t high_level(const Stage *stage, int64_t position) {
    return STAGE_LEVELS * stage->stage + 8 + 2 * position;
}

static bool is_clause(const Stage *stage, int64_t position) {
    return position % 3 == 0 && position > 0 && position < stage->last;
}

// A clause's counter is 3 higher for each true variable, which only the final check may notice.
static Tags tolerant(const Stage *stage, int64_t position, Tags tags) {
    const int count = tags.count;
    while (is_clause(stage, position) && tags.count < 4 * count) {
        tags.items[tags.count] = tags.items[tags.count - count] + 3;
        tags.count++;
    }
    return tags;
}

static void place(const Stage *stage, SlotRole role, int64_t position, int64_t level, Tags left,
                  Tags right) {
    stage->drawer->draw(stage->drawer, (Slot){stage->stage, position, level, left, right, role});
}

// The wave that a true variable sets off. It adds 1 to each counter, and 3 more at its clauses.
static void draw_choice(const Stage *stage) {
    const int64_t i = stage->stage;
    const int64_t t = 2 * i;
    const int64_t end = stage->last - 1;
    place(stage, SLOT_TRUE, 1, low_level(stage, 1), tag(i), tag(t));
    for (int64_t p = 2; p < end; p++) {
        place(stage, SLOT_PLAIN, p, low_level(stage, p), tolerant(stage, p - 1, tag(t + 1)),
              tolerant(stage, p + 1, tag(t)));
        if (is_clause(stage, p) &&
            row_contains(rows_get(&stage->formula->rows, (size_t)(p / 3 - 1)), i + 1))
            for (int64_t extra = 1; extra <= 3; extra++)
                place(stage, SLOT_PLAIN, p, low_level(stage, p) + extra, tag(t + 1), tag(t));
    }
    place(stage, SLOT_PLAIN, end, low_level(stage, end), tag(t + 1), tag(i));
}

// The wave that ends a stage. It adds 1, and another 1 if the choice did not pass.
static void draw_step(const Stage *stage) {
    const int64_t i = stage->stage;
    const int64_t t = 2 * i;
    const int64_t end = stage->last - 1;
    for (int64_t p = 1; p < end; p++) {
        const Tags left = p == 1 ? tag(i + 1) : tolerant(stage, p - 1, tag(t + 2));
        place(stage, SLOT_PLAIN, p, high_level(stage, p), left,
              tolerant(stage, p + 1, (Tags){{t, t + 1}, 2}));
        place(stage, SLOT_PLAIN, p, high_level(stage, p) + 1, left, tolerant(stage, p + 1, tag(t)));
    }
    const int64_t level = high_level(stage, end);
    place(stage, SLOT_PLAIN, end, level, tag(t + 2), tag(i));
    place(stage, SLOT_PLAIN, end + 1, level + 1, tag(t + 1), tag(0));
    place(stage, SLOT_PLAIN, end, level + 2, tag(t + 2), tag(i));
}

// The wave that passes a clause only if exactly one of its variables is true.
static void draw_check(const Stage *stage) {
    const int64_t n = stage->stage;
    const int64_t t = 2 * n;
    const int64_t end = stage->last - 1;
    place(stage, SLOT_PLAIN, 1, low_level(stage, 1), tag(n + 1), tag(t));
    for (int64_t p = 2; p < end; p++)
        place(stage, SLOT_PLAIN, p, low_level(stage, p), tag(t + (is_clause(stage, p - 1) ? 4 : 1)),
              tag(t + (is_clause(stage, p + 1) ? 3 : 0)));
    place(stage, SLOT_GOAL, end, low_level(stage, end), tag(t + 1), tag(n));
}

void draw_slots(const Instance *formula, SlotDrawer *drawer) {
    for (int64_t i = 0; i <= formula->element_count; i++) {
        const Stage stage = {formula, drawer, i, last_position(formula)};
        place(&stage, SLOT_NEXT, 0, low_level(&stage, 0), tag(0), tag(2 * i));
        if (i < formula->element_count) {
            draw_choice(&stage);
            draw_step(&stage);
        } else {
            draw_check(&stage);
        }
    }
}

void draw_filler(Canvas *canvas, bool skipping) {
    Symbol kinds[4];
    for (int i = 0; i < 4; i++)
        kinds[i] = canvas_colour(canvas, "%c", 'C' + i);
    const Grid *grid = &canvas->spec->grid;
    for (int32_t x = 0; x < grid->width; x++) {
        int32_t turn = 0;
        for (int32_t y = 0; y < grid->height; y++) {
            Symbol *cell = grid_at(grid, x, y);
            if (*cell == SYMBOL_EMPTY)
                *cell = kinds[x % 2 * 2 + (skipping ? turn++ : y) % 2];
        }
    }
}

bool add_swap_upward(MoveList *moves, int64_t x, int64_t y) {
    const Cell swap[] = {{(int32_t)x, (int32_t)y}, {(int32_t)x, (int32_t)y + 1}};
    return moves_add(moves, (Move){swap, 2, 0});
}
