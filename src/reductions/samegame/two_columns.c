#include "reductions/samegame/two_columns.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "problems/numbers/sum_ordering.h"

enum { SCALE = 4 }; // tiles for each unit of a number

static int64_t cushion_of(const Core *core) {
    return 8 * core->sum + 2;
}

static int64_t height_of(const Core *core) {
    const int64_t m = (int64_t)core->targets.count;
    int64_t height = saturating_multiply(core->sum, 12 + 64 * m);
    height = saturating_add(height, (19 + core->published) * m + (int64_t)core->numbers.count + 1);
    for (size_t j = 0; j < core->targets.count; j++)
        height = saturating_add(height, saturating_multiply(SCALE, core->targets.items[j]));
    return height;
}

bool core_open(Core *core, const Instance *instance, bool published, Memory *memory) {
    *core = (Core){.rows.memory = memory, .published = published};
    Rows *rows = &core->rows;
    rows_add_row(rows, rows_get(&instance->rows, ROW_OF_NUMBERS));
    sum_ordering_add_normal_targets(instance, rows);
    // A target above the sum gives a fixed no-instance.
    if (!rows->failed &&
        rows->numbers[rows->number_count - 1] > row_sum(rows_get(rows, ROW_OF_NUMBERS))) {
        rows_free(rows);
        rows_add_row(rows, ROW(2));
        rows_add_row(rows, ROW(1, 2));
    }
    if (rows->failed)
        return false;
    core->numbers = rows_get(rows, ROW_OF_NUMBERS);
    core->targets = rows_get(rows, ROW_OF_TARGETS);
    core->sum = row_sum(core->numbers);
    core->height = height_of(core);
    return true;
}

void core_close(Core *core) {
    rows_free(&core->rows);
}

static void draw_verifier(const Core *core, size_t j, Stack *left, Stack *right) {
    const int64_t cushion = cushion_of(core);
    const int64_t target = core->targets.items[j];
    const int64_t next = j + 1 < core->targets.count ? core->targets.items[j + 1] : 0;
    const int64_t repair = !core->published;
    const int64_t bottom = left->height;
    stack_add(left, "R", 1);
    stack_add(left, "W", cushion);
    stack_alternate(left, "R", "W", 2 * cushion);
    stack_add(left, "W", 4 * cushion);
    stack_add(left, "R", 1);
    stack_add(left, "W", SCALE * target - repair + cushion);
    stack_add(right, "R", 1);
    stack_add(right, "W", 4 * cushion + repair);
    stack_alternate(right, "R", "W", 2 * (cushion - repair));
    stack_add(right, "W", cushion);
    stack_add(right, "R", 1);
    canvas_gadget(left->canvas, left->x, bottom, (Extent){2, right->height - bottom},
                  "target %" PRId64, target);
    stack_add(right, "W", cushion + SCALE * next);
}

void core_draw(const Core *core, Stack *left, Stack *right) {
    Canvas *canvas = left->canvas;
    const int64_t base = 2 * (int64_t)core->targets.count;
    canvas_gadget(canvas, left->x, left->height, (Extent){2, base}, "base");
    canvas_gadget(canvas, left->x, left->height + base, (Extent){2, 8 * core->sum}, "balancer");
    stack_alternate(left, "W", "R", base + 8 * core->sum);
    stack_add(left, "W", SCALE * core->sum + (int64_t)core->numbers.count + 1);
    stack_alternate(right, "R", "W", base);
    stack_add(right, "W", 8 * core->sum + 1);
    for (size_t i = 0; i < core->numbers.count; i++) {
        const int64_t number = core->numbers.items[i];
        canvas_gadget(canvas, right->x, right->height, (Extent){1, SCALE * number},
                      "number %" PRId64, number);
        stack_add(right, "R", SCALE * number);
        stack_add(right, "W", 1);
    }
    stack_add(right, "W", SCALE * core->targets.items[0]);
    for (size_t j = 0; j < core->targets.count; j++)
        draw_verifier(core, j, left, right);
}

// Marks the first stack of this number as gone, and gives its row above the stacks' floor; or -1.
static int64_t take_stack(const Core *core, bool *gone, int64_t number) {
    int64_t row = 1;
    for (size_t i = 0; i < core->numbers.count; i++) {
        if (!gone[i] && core->numbers.items[i] == number) {
            gone[i] = true;
            return row;
        }
        row += 1 + (gone[i] ? 0 : SCALE * core->numbers.items[i]);
    }
    return -1;
}

bool core_clear(const Core *core, Cell corner, const Witness *order, MoveList *moves) {
    bool *gone = memory_alloc(core->rows.memory, core->numbers.count, sizeof *gone);
    const int64_t base = 2 * (int64_t)core->targets.count;
    const int64_t floor = corner.y + base + 8 * core->sum;
    int64_t gate = floor + SCALE * core->sum + (int64_t)core->numbers.count + 1;
    int64_t sum = 0;
    bool added = gone != NULL;
    for (size_t i = 0, j = 0; added && i < order->number_count; i++) {
        added = add_click(moves, corner.x + 1, floor + take_stack(core, gone, order->numbers[i]));
        sum += order->numbers[i];
        if (sum == core->targets.items[j]) {
            added = added && add_click(moves, corner.x, gate + 1);
            gate += 2 * cushion_of(core) + 1 + core->published + SCALE * core->targets.items[j++];
        }
    }
    for (int64_t y = base; added && y >= 0; y--)
        added = add_click(moves, corner.x, corner.y + y);
    memory_free(gone);
    return added;
}

// What a move removes.
typedef struct {
    EventSink sink;
    int32_t x;
    Symbol colour;
    int64_t tiles, in_column;
} Removal;

static void note_removal(EventSink *sink, Event event) {
    Removal *removal = (Removal *)sink;
    if (event.kind != HP_EVENT_REMOVED)
        return;
    removal->colour = event.symbol;
    removal->tiles++;
    removal->in_column += event.at.x == removal->x;
}

// A stack is a red group that lies wholly in the right column. After the last target but one, any
// order will do, so stacks that went in some other way come last.
void core_read_order(const Core *core, int32_t x, Referee *referee, const MoveList *moves,
                     Witness *order) {
    const Symbol red = symbols_find(&referee->setup->grid->symbols, span_of("R"));
    bool *gone = memory_alloc(core->rows.memory, core->numbers.count, sizeof *gone);
    order->failed = !gone;
    for (size_t i = 0; gone && i < moves->count; i++) {
        Removal removal = {.sink = {note_removal}, .x = x};
        referee_apply(referee, moves_get(moves, i), &removal.sink, NULL);
        if (removal.colour == red && removal.in_column == removal.tiles &&
            removal.tiles % SCALE == 0 && take_stack(core, gone, removal.tiles / SCALE) >= 0)
            rows_add(order, removal.tiles / SCALE);
    }
    for (size_t i = 0; gone && i < core->numbers.count; i++)
        if (!gone[i])
            rows_add(order, core->numbers.items[i]);
    memory_free(gone);
}
