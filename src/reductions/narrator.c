#include "reductions/narrator.h"

#include "problems/wording/wording.h"

bool narrator_open(Narrator *narrator, const BuildInput *input, const Gadgets *gadgets,
                   const Setup *setup) {
    *narrator = (Narrator){.input = *input,
                           .gadgets = gadgets,
                           .reason.memory = input->memory,
                           .decided.memory = input->memory,
                           .true_literals = name_set_new(input->memory)};
    text_add(&narrator->reason, "");
    text_add(&narrator->decided, "");
    return referee_open(&narrator->referee, setup, input->memory) && !narrator->reason.failed &&
           !narrator->decided.failed;
}

void narrator_close(Narrator *narrator) {
    referee_close(&narrator->referee);
    text_free(&narrator->reason);
    text_free(&narrator->decided);
    memory_free(narrator->state);
    name_set_free(&narrator->true_literals);
    tile_origins_close(&narrator->tiles);
    memory_free(narrator->tile_counts);
}

bool narrator_take(Narrator *narrator, Move move) {
    narrator->reason.length = 0;
    if (narrator->has_other_rules)
        narrator_say(narrator,
                     "The puzzle's keys were changed, so its moves may not mean what they did.");
    else if (!narrator->has_failed)
        narrator->input.construction->teaching->narrate(narrator, move);
    narrator->played++;
    narrator->has_failed |=
        narrator->reason.failed || narrator->decided.failed || narrator->true_literals.failed;
    assert(narrator->has_failed || narrator->reason.length > 0);
    return !narrator->has_failed;
}

void narrator_say(Narrator *narrator, const char *format, ...) {
    Text *reason = &narrator->reason;
    const size_t before = reason->length;
    text_add(reason, before > 0 ? " " : "");
    const size_t start = reason->length;
    TEXT_ADD_ARGUMENTS(reason, format);
    if (reason->length == start) {
        reason->length = before;
        text_add(reason, "");
    }
}

static bool is_made_true(const Narrator *narrator, int64_t literal) {
    return name_set_find(&narrator->true_literals, name_of_row(ROW(literal))) > 0;
}

static void look_for_false_clause(Narrator *narrator, int64_t new_literal) {
    const Rows *clauses = &narrator->source->rows;
    for (size_t c = 0; c < clauses->count && !narrator->false_clause.text[0]; c++) {
        const Row clause = rows_get(clauses, c);
        bool is_false = row_contains(clause, -new_literal);
        for (size_t i = 0; is_false && i < clause.count; i++)
            is_false = is_made_true(narrator, -clause.items[i]);
        if (!is_false)
            continue;
        narrator->false_clause =
            phrase_of("%s %s", clause_name(narrator->source_names, c).text,
                      clause_text(narrator->source_names, clause, " or ").text);
        narrator_say(narrator, "Now %s is false.", narrator->false_clause.text);
    }
}

void narrator_choose(Narrator *narrator, WitnessChoice choice, const char *words) {
    Text *decided = &narrator->decided;
    if (!narrator->source_names->is_from_formula) {
        if (words)
            text_printf(decided, "%s%s", decided->length > 0 ? ", " : "", words);
        return;
    }
    const int64_t literal = names_literal_of(narrator->input.names, choice);
    if (literal == 0 || is_made_true(narrator, literal) || is_made_true(narrator, -literal))
        return;
    name_set_add(&narrator->true_literals, name_of_row(ROW(literal)));
    text_add(decided, decided->length > 0 ? ", " : "");
    write_value_of(narrator->source_names, literal, decided);
    narrator_say(narrator, "That decides ");
    write_value_of(narrator->source_names, literal, &narrator->reason);
    text_add(&narrator->reason, ".");
    look_for_false_clause(narrator, literal);
}

void *narrator_state(Narrator *narrator, size_t count, size_t size) {
    if (!narrator->state)
        narrator->state = memory_alloc(narrator->input.memory, count, size);
    narrator->has_failed |= !narrator->state;
    return narrator->state;
}

typedef struct {
    EventSink sink;
    TileOrigins *tiles;
    RemovedTiles removed;
} RemovalCounter;

static void count_and_follow(EventSink *sink, Event event) {
    RemovalCounter *counter = (RemovalCounter *)sink;
    emit_event(&counter->tiles->sink, event);
    if (event.kind == HP_EVENT_REMOVED)
        counter->removed = (RemovedTiles){event.symbol, counter->removed.count + 1};
}

static void count_tiles(Narrator *narrator) {
    for (size_t i = 0; i < narrator->gadgets->count; i++) {
        narrator->tile_counts[2 * i + 1] = narrator->tile_counts[2 * i];
        gadget_follow(&narrator->gadgets->items[i], &narrator->tiles,
                      &narrator->tile_counts[2 * i]);
    }
}

RemovedTiles narrator_follow_move(Narrator *narrator, Move move) {
    Memory *memory = narrator->input.memory;
    if (narrator->played == 0) {
        narrator->tile_counts = memory_alloc(memory, narrator->gadgets->count, 2 * sizeof(int64_t));
        if (!narrator->tile_counts ||
            !tile_origins_open(&narrator->tiles, narrator->referee.setup->grid, memory)) {
            narrator->has_failed = true;
            return (RemovedTiles){0};
        }
        count_tiles(narrator);
    }
    RemovalCounter counter = {.sink = {count_and_follow}, .tiles = &narrator->tiles};
    construction_replay_move(&narrator->referee, move, &counter.sink);
    count_tiles(narrator);
    return counter.removed;
}
