#include "reductions/samegame/two_columns.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "problems/numbers/sum_ordering.h"

enum { TILES_PER_UNIT = 4 }; // The stack of a number a has 4a tiles.

// Returns L, the number of red tiles in a left cushion.
static int64_t cushion_length(const TwoColumnCore *core) {
    return 8 * core->sum + 2;
}

static int64_t base_height(const TwoColumnCore *core) {
    return 2 * (int64_t)core->targets.count;
}

static int64_t balancer_height(const TwoColumnCore *core) {
    return 8 * core->sum;
}

// Returns the height of all the stacks, with the white tiles below, between and above them.
static int64_t stacks_height(const TwoColumnCore *core) {
    return TILES_PER_UNIT * core->sum + (int64_t)core->numbers.count + 1;
}

// Returns the sum of the header's left column. The base, the balancer and the stacks have
// 2m + 12s + n + 1 tiles. A verifier and its separator have 8L + 1 + 4t_j = 64s + 17 + 4t_j, and
// one more as published.
static int64_t total_height(const TwoColumnCore *core) {
    const int64_t m = (int64_t)core->targets.count;
    const int64_t n = (int64_t)core->numbers.count;
    const int64_t per_target = 2 + 17 + (core->is_published ? 1 : 0);
    int64_t height = saturating_multiply(core->sum, 12 + 64 * m);
    height = saturating_add(height, per_target * m + n + 1);
    for (size_t j = 0; j < core->targets.count; j++)
        height =
            saturating_add(height, saturating_multiply(TILES_PER_UNIT, core->targets.items[j]));
    return height;
}

bool two_columns_open(TwoColumnCore *core, const BuildInput *input, bool is_published) {
    const Instance *instance = input->instance;
    *core = (TwoColumnCore){
        .rows.memory = input->memory, .names = input->names, .is_published = is_published};
    Rows *rows = &core->rows;
    const Row numbers = rows_get(&instance->rows, ROW_OF_NUMBERS);
    rows_add_row(rows, numbers);
    sum_ordering_add_normal_targets(instance, rows);
    if (rows->failed)
        return false;
    // The layout needs the largest target to be the sum. A larger one can never be hit, so such an
    // instance is replaced by a fixed no-instance.
    const int64_t largest_target = rows->numbers[rows->number_count - 1];
    if (largest_target > row_sum(numbers)) {
        rows_free(rows);
        rows_add_row(rows, ROW(2));
        rows_add_row(rows, ROW(1, 2));
        if (rows->failed)
            return false;
    }
    core->numbers = rows_get(rows, ROW_OF_NUMBERS);
    core->targets = rows_get(rows, ROW_OF_TARGETS);
    core->sum = row_sum(core->numbers);
    core->height = total_height(core);
    assert(core->targets.items[core->targets.count - 1] == core->sum);
    return true;
}

void two_columns_close(TwoColumnCore *core) {
    rows_free(&core->rows);
}

// ---- Drawing

static Phrase target_name(const TwoColumnCore *core, int64_t target) {
    return parts_name(&core->names->rows, target, "target");
}

// Labels a gate, whose left tile is in the row `left` and whose right tile is higher up.
static void label_gate(const TwoColumnCore *core, int64_t target, Cell left, int64_t right_row,
                       bool is_upper, Canvas *canvas) {
    canvas_gadget(canvas, "gate", left.x, left.y, (Extent){2, right_row + 1 - left.y},
                  "%s gate of %s", is_upper ? "upper" : "lower", target_name(core, target).text);
    canvas_role(canvas,
                "A gate is one red tile in each column. It is closed when the two touch, and then "
                "cuts the white above it off from the white below. The right one sinks with each "
                "stack, and arrives when the total is %" PRId64 ".",
                target);
    if (is_upper && core->is_published)
        canvas_role(canvas, "The fault is that this gate is closed once more when the tiles under "
                            "it land on the base.");
}

// Draws the verifier of target j, which counts from 0, and the separator above it.
static void draw_verifier(const TwoColumnCore *core, size_t j, ColumnBuilder *left,
                          ColumnBuilder *right) {
    const int64_t cushion = cushion_length(core);
    const int64_t target = core->targets.items[j];
    const int64_t next_target = j + 1 < core->targets.count ? core->targets.items[j + 1] : 0;
    const int64_t repair = core->is_published ? 0 : 1;
    const int64_t bottom = left->height;
    assert(right->height - left->height == TILES_PER_UNIT * target &&
           "the lower gate is level once the clicked stacks sum to the target");

    column_add_tiles(left, "R", 1);
    column_add_tiles(left, "W", cushion);
    column_add_alternating(left, "R", "W", 2 * cushion);
    column_add_tiles(left, "W", 4 * cushion);
    const Cell upper_gate = {(int32_t)left->x, (int32_t)left->height};
    column_add_tiles(left, "R", 1);
    column_add_tiles(left, "W", TILES_PER_UNIT * target - repair + cushion);

    column_add_tiles(right, "R", 1);
    column_add_tiles(right, "W", 4 * cushion + repair);
    column_add_alternating(right, "R", "W", 2 * (cushion - repair));
    column_add_tiles(right, "W", cushion);
    column_add_tiles(right, "R", 1);
    Canvas *canvas = left->canvas;
    canvas_gadget(canvas, "verifier", left->x, bottom, (Extent){2, right->height - bottom}, "%s",
                  target_name(core, target).text);
    canvas_role(canvas,
                "This checks that the running total hits %" PRId64
                ". Only then are both its gates closed, so that a click takes just the white "
                "between them. That splits the white into one more piece, which the base needs.",
                target);
    canvas_role(canvas, "%s", parts_note(&core->names->rows, target));
    label_gate(core, target, (Cell){upper_gate.x, (int32_t)bottom},
               bottom + TILES_PER_UNIT * target, false, canvas);
    label_gate(core, target, upper_gate, right->height - 1, true, canvas);
    column_add_tiles(right, "W", cushion + TILES_PER_UNIT * next_target);
}

void two_columns_draw(const TwoColumnCore *core, ColumnBuilder *left, ColumnBuilder *right) {
    assert(left->height == right->height && right->x == left->x + 1);
    Canvas *canvas = left->canvas;
    const int64_t bottom = left->height;
    const int64_t base = base_height(core);
    canvas_gadget(canvas, "base", left->x, bottom, (Extent){2, base}, "base");
    canvas_role(
        canvas,
        "This chequerboard can be cleared only by white and red pieces that land on it by turns. "
        "It needs %zu separate white pieces, and there are that many only if every target was hit.",
        core->targets.count + 1);
    canvas_gadget(canvas, "balancer", left->x, bottom + base, (Extent){2, balancer_height(core)},
                  "balancer");
    canvas_role(canvas, "It offers no choice. It gives the left column as many red tiles as all "
                        "the stacks have, so that the two columns come out even.");

    column_add_alternating(left, "W", "R", base + balancer_height(core));
    column_add_tiles(left, "W", stacks_height(core));

    column_add_alternating(right, "R", "W", base);
    column_add_tiles(right, "W", balancer_height(core) + 1);
    for (size_t i = 0; i < core->numbers.count; i++) {
        const int64_t number = core->numbers.items[i];
        canvas_gadget(canvas, "stack", right->x, right->height,
                      (Extent){1, TILES_PER_UNIT * number}, "%s",
                      number_name(core->names, number).text);
        canvas_role(canvas,
                    "This red stack has four tiles for each unit of the number %" PRId64
                    ". A click makes that the next number of your order, and lowers all of the "
                    "right column above it.",
                    number);
        canvas_role(canvas, "%s", parts_note(&core->names->elements, number));
        column_add_tiles(right, "R", TILES_PER_UNIT * number);
        column_add_tiles(right, "W", 1);
    }
    column_add_tiles(right, "W", TILES_PER_UNIT * core->targets.items[0]); // This is the antenna.

    for (size_t j = 0; j < core->targets.count; j++)
        draw_verifier(core, j, left, right);
    assert(left->height == bottom + core->height && right->height == left->height);
}

// ---- Embedding

// Marks the lowest remaining stack of this number as gone. Returns the row in which it now starts,
// counted from the top of the balancer, or -1 if no such stack remains.
static int64_t take_stack(const TwoColumnCore *core, bool *is_gone, int64_t number) {
    int64_t row = 1;
    for (size_t i = 0; i < core->numbers.count; i++) {
        if (!is_gone[i] && core->numbers.items[i] == number) {
            is_gone[i] = true;
            return row;
        }
        if (!is_gone[i])
            row += TILES_PER_UNIT * core->numbers.items[i];
        row++; // The white tile above a stack stays when the stack goes.
    }
    return -1;
}

// Returns how many rows lie from the lower gate of a used verifier to that of the next, in the left
// column. Of the verifier, only its two gates and the L reds of its cushion are left.
static int64_t used_verifier_height(const TwoColumnCore *core, int64_t target) {
    const int64_t separator =
        TILES_PER_UNIT * target + cushion_length(core) - (core->is_published ? 0 : 1);
    return 2 + cushion_length(core) + separator;
}

// The stacks are clicked in the given order, and each interior as soon as their sum reaches its
// target. Last come 2m + 1 clicks down the left of the base, which take white and red by turns.
bool two_columns_embed(const TwoColumnCore *core, Cell corner, const Witness *order,
                       MoveList *moves, bool *is_removed) {
    bool *is_gone = memory_alloc(core->rows.memory, core->numbers.count, sizeof *is_gone);
    const int64_t stacks_bottom = corner.y + base_height(core) + balancer_height(core);
    int64_t lower_gate = stacks_bottom + stacks_height(core); // The next verifier's, on the left.
    int64_t sum = 0;
    size_t targets_hit = 0;
    bool added = is_gone != NULL;
    for (size_t i = 0; added && i < order->number_count; i++) {
        const int64_t row = take_stack(core, is_gone, order->numbers[i]);
        if (row < 0 || targets_hit == core->targets.count || sum > core->targets.items[targets_hit])
            break;
        added = samegame_add_click(moves, corner.x + 1, stacks_bottom + row);
        sum += order->numbers[i];
        if (added && sum == core->targets.items[targets_hit]) {
            added = samegame_add_click(moves, corner.x, lower_gate + 1);
            lower_gate += used_verifier_height(core, sum);
            targets_hit++;
        }
    }
    *is_removed = targets_hit == core->targets.count;
    for (int64_t y = base_height(core); added && *is_removed && y >= 0; y--)
        added = samegame_add_click(moves, corner.x, corner.y + y);
    memory_free(is_gone);
    return added;
}

// ---- Lifting

// Collects what one click removes.
typedef struct {
    EventSink sink;
    int32_t right_column;
    Symbol colour;
    int64_t tiles, tiles_in_right_column;
} RemovedGroup;

static void count_removed_tile(EventSink *sink, Event event) {
    RemovedGroup *group = (RemovedGroup *)sink;
    if (event.kind != HP_EVENT_REMOVED)
        return;
    group->colour = event.symbol;
    group->tiles++;
    if (event.at.x == group->right_column)
        group->tiles_in_right_column++;
}

// A click has taken a stack if its group is red, lies wholly in the right column, and is as large
// as a stack that remains. Once the last target but one is hit, any order of the other numbers will
// do. So the stacks that went in some other way are added at the end.
void two_columns_lift(const TwoColumnCore *core, int32_t right_column, Referee *referee,
                      const MoveList *moves, Witness *order) {
    const Symbol red = symbols_find(&referee->setup->grid->symbols, span_of("R"));
    bool *is_gone = memory_alloc(core->rows.memory, core->numbers.count, sizeof *is_gone);
    order->failed = !is_gone;
    if (!is_gone)
        return;
    for (size_t i = 0; i < moves->count; i++) {
        RemovedGroup group = {.sink = {count_removed_tile}, .right_column = right_column};
        construction_replay_move(referee, moves_get(moves, i), &group.sink);
        const bool has_shape_of_stack = group.colour == red &&
                                        group.tiles_in_right_column == group.tiles &&
                                        group.tiles % TILES_PER_UNIT == 0;
        const int64_t number = group.tiles / TILES_PER_UNIT;
        if (has_shape_of_stack && take_stack(core, is_gone, number) >= 0)
            rows_add(order, number);
    }
    for (size_t i = 0; i < core->numbers.count; i++)
        if (!is_gone[i])
            rows_add(order, core->numbers.items[i]);
    memory_free(is_gone);
    assert(order->failed || order->number_count == core->numbers.count);
}

// ---- Narrating

typedef struct {
    int64_t sum;
    size_t next_target;         // The index of the lowest target above the sum.
    size_t count, first_in_gap; // The numbers taken, and the first of those since the last target.
    int64_t numbers[];
} RunningTotal;

static void narrate_stack(const TwoColumnCore *core, Narrator *narrator, int64_t number) {
    RunningTotal *total =
        narrator_state(narrator, 1, sizeof *total + core->numbers.count * sizeof(int64_t));
    if (!total)
        return;
    assert(total->count < core->numbers.count && total->next_target < core->targets.count);
    const int64_t target = core->targets.items[total->next_target];
    total->sum += number;
    narrator_say(narrator, "This takes the stack of %s, and the running total becomes %" PRId64 ".",
                 number_name(core->names, number).text, total->sum);
    if (total->sum == target)
        narrator_say(narrator, "That hits %s, whose gates close.", target_name(core, target).text);
    else if (total->sum > target)
        narrator_say(narrator, "That skips %s, whose gates never close together.",
                     target_name(core, target).text);
    narrator_choose(narrator, (WitnessChoice){number, -target}, phrase_of("%" PRId64, number).text);
    for (size_t i = total->first_in_gap; i < total->count; i++)
        narrator_choose(narrator, (WitnessChoice){number, total->numbers[i]}, NULL);
    total->numbers[total->count++] = number;
    while (total->next_target < core->targets.count &&
           core->targets.items[total->next_target] <= total->sum) {
        total->next_target++;
        total->first_in_gap = total->count;
    }
}

bool two_columns_narrate(const TwoColumnCore *core, Narrator *narrator, RemovedTiles removed) {
    const char *colour = samegame_colour_word(narrator, removed.colour);
    for (size_t i = 0; i < narrator->gadgets->count; i++) {
        const hp_gadget *gadget = &narrator->gadgets->items[i];
        const int64_t taken = narrator_tiles_taken(narrator, i);
        if (gadget_is(gadget, "base") && taken > 0) {
            narrator_say(narrator,
                         "This takes a %s piece that reaches down to the base, and %" PRId64
                         " of the base's tiles with it. That leaves %" PRId64 ".",
                         colour, taken, narrator_tiles_left(narrator, i));
            return true;
        }
        if (gadget_is(gadget, "stack") && taken == removed.count && taken == gadget->height) {
            narrate_stack(core, narrator, taken / TILES_PER_UNIT);
            return true;
        }
        if (gadget_is(gadget, "verifier") && taken == removed.count && colour[0] == 'w' &&
            2 * taken > gadget->height) {
            narrator_say(narrator,
                         "The gates of %s are closed, so this takes only the white between them. "
                         "The red that is left splits the white into one more piece.",
                         gadget->label);
            return true;
        }
    }
    return false;
}
