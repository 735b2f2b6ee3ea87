#include "reductions/samegame/planks.h"

#include <inttypes.h>

int64_t planks_row(Planks planks, int64_t vertex) {
    assert(vertex >= 1 && vertex <= planks.count + 1);
    return saturating_multiply(vertex - 1, planks.spacing);
}

// The planks are clicked from the top down, so that each is still in the rows where it was drawn.
bool planks_embed(Planks planks, const Witness *witness, MoveList *moves) {
    Witness first_k = *witness;
    first_k.number_count = min_size(witness->number_count, (size_t)planks.k);
    bool *is_chosen = witness_to_flags(&first_k, planks.count);
    bool added = is_chosen != NULL;
    for (int64_t vertex = planks.count; added && vertex >= 1; vertex--)
        if (is_chosen[vertex])
            added = samegame_add_click(moves, 0, planks_row(planks, vertex));
    memory_free(is_chosen);
    return added;
}

enum { PLANK_GONE = -1 };

// Follows the bottom left tile of each plank as the moves are replayed. The clicks alone would not
// show which planks go, since two planks can join and then go in one click.
typedef struct {
    EventSink sink;
    int64_t vertex_count;
    int64_t *rows; // The row of each vertex's tile, or PLANK_GONE. Vertices count from 1.
    int64_t gone_count;
} PlankTracker;

static void track_planks(EventSink *sink, Event event) {
    PlankTracker *tracker = (PlankTracker *)sink;
    if (event.kind == HP_EVENT_STEP_ENDED || event.at.x != 0)
        return;
    for (int64_t vertex = 1; vertex <= tracker->vertex_count; vertex++) {
        if (tracker->rows[vertex] != event.at.y)
            continue;
        tracker->rows[vertex] = event.kind == HP_EVENT_MOVED ? event.to.y : PLANK_GONE;
        if (event.kind == HP_EVENT_REMOVED)
            tracker->gone_count++;
    }
}

void planks_lift(Planks planks, Referee *referee, const MoveList *moves, Witness *witness,
                 Memory *memory) {
    int64_t *rows = memory_alloc(memory, (size_t)planks.count + 1, sizeof *rows);
    witness->failed = !rows;
    if (!rows)
        return;
    for (int64_t vertex = 1; vertex <= planks.count; vertex++)
        rows[vertex] = planks_row(planks, vertex);
    PlankTracker tracker = {.sink = {track_planks}, .vertex_count = planks.count, .rows = rows};
    for (size_t i = 0; i < moves->count && tracker.gone_count < planks.k; i++)
        construction_replay_move(referee, moves_get(moves, i), &tracker.sink);
    for (int64_t vertex = 1; vertex <= planks.count; vertex++)
        if (rows[vertex] == PLANK_GONE)
            rows_add(witness, vertex);
    memory_free(rows);
}

typedef struct {
    int64_t chosen_count;
    bool has_cut;
    bool is_chosen[]; // Vertices count from 1.
} PlankChoices;

static PlankChoices *choices_of(Narrator *narrator) {
    const size_t vertices = (size_t)narrator->input.instance->element_count;
    return narrator_state(narrator, 1, sizeof(PlankChoices) + vertices + 1);
}

// Returns the vertex whose plank has just gone, or 0 if none or several have. Thicker planks below
// it shift a plank a little against its gadget, so most of the gadget's tiles are enough.
static int64_t find_only_plank_taken(const Narrator *narrator) {
    int64_t vertex = 0;
    int64_t taken = 0;
    for (size_t i = 0; i < narrator->gadgets->count; i++) {
        const hp_gadget *gadget = &narrator->gadgets->items[i];
        if (!gadget_is(gadget, "plank"))
            continue;
        vertex++;
        if (2 * narrator_tiles_taken(narrator, i) <= (int64_t)gadget->width * gadget->height)
            continue;
        if (taken > 0)
            return 0;
        taken = vertex;
    }
    return taken;
}

bool planks_narrate_choice(Narrator *narrator, const char *cut) {
    const Instance *graph = narrator->input.instance;
    const Names *names = narrator->input.names;
    PlankChoices *choices = choices_of(narrator);
    const int64_t vertex = find_only_plank_taken(narrator);
    if (!choices || vertex == 0 || choices->chosen_count == graph->k)
        return false;
    choices->is_chosen[vertex] = true;
    narrator_say(narrator,
                 "This takes the plank of %s, which is choice %" PRId64 " of %" PRId64 ".",
                 vertex_name(names, vertex).text, ++choices->chosen_count, graph->k);
    narrator_choose(narrator, (WitnessChoice){.part = vertex}, vertex_name(names, vertex).text);
    for (size_t edge = 0; edge < graph->rows.count; edge++) {
        const Row ends = rows_get(&graph->rows, edge);
        const int64_t other = ends.items[0] + ends.items[1] - vertex;
        if (row_contains(ends, vertex) && choices->is_chosen[other]) {
            narrator_say(narrator, "But an edge joins it to %s, which is chosen too, so %s.",
                         vertex_name(names, other).text, cut);
            choices->has_cut = true;
            break;
        }
    }
    return true;
}

bool planks_have_cut(Narrator *narrator) {
    const PlankChoices *choices = choices_of(narrator);
    return choices && choices->has_cut;
}

// An empty board is cleared already, and a single tile cannot be clicked.
void planks_draw_fixed_board(bool is_won, const char *reason, Canvas *canvas) {
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = 0}, "R", is_won ? 0 : 1);
    canvas_key(canvas, "source-note", "%s, so this is a fixed %s board", reason,
               is_won ? "won" : "lost");
}

void planks_draw_board_for_extreme_k(Planks planks, Canvas *canvas) {
    const bool is_won = planks.k == 0;
    assert(is_won || planks.k > planks.count);
    planks_draw_fixed_board(is_won, is_won ? "k is 0" : "k is above the number of vertices",
                            canvas);
}
