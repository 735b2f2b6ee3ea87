#include "certificate/position_table.h"

#include <inttypes.h>

#include "base/hash_index.h"
#include "base/numeric.h"
#include "solve/survey.h"
#include "solve/walk.h"

// What is kept for each position of the current line.
typedef struct {
    size_t entry;
    Value gained;  // The sum of the gains up to it.
    Value highest; // The highest bound so far, of stopping there and of the moves from it.
} TableNote;

typedef struct {
    PositionTable *table;
    Value wanted;
    Walk walk;
    PositionSurvey survey;
    HashIndex keys; // It finds the entry of a position by its key.
    bool has_found_line;
} TableSearch;

// Returns true if the bound shows that no line through a position reaches the wanted value.
static bool rules_out(const TableSearch *search, Value gained, Value bound) {
    return bound == NO_VALUE || (bound != TOP_VALUE && gained + bound < search->wanted);
}

// Passes the bound of the position at the walk's depth to the position before it.
static void pass_up(TableSearch *search, Value gained, Value bound) {
    if (search->walk.depth == 0 || bound == NO_VALUE)
        return;
    TableNote *before = walk_note(&search->walk, search->walk.depth - 1);
    before->highest = max_i64(before->highest, gained - before->gained + bound);
}

static bool add_entry(TableSearch *search, Hash128 key) {
    PositionTable *table = search->table;
    const Walk *walk = &search->walk;
    if (!memory_reserve(table->moves.memory, &table->entries, &table->capacity, table->count + 1,
                        sizeof(PositionEntry)))
        return false;
    const TableNote *before = walk->depth > 0 ? walk_note(walk, walk->depth - 1) : NULL;
    table->entries[table->count++] = (PositionEntry){before ? before->entry : 0, TOP_VALUE};
    return hash_index_add(&search->keys, key, table->count - 1) &&
           (!before || moves_add(&table->moves, walk_move(walk, walk->depth - 1)));
}

// Bounds the position that was reached, or else enters it. Returns false if the search must end.
static bool reach(TableSearch *search) {
    Walk *walk = &search->walk;
    PositionSurvey *survey = &search->survey;
    survey_take(survey, walk_position(walk, walk->depth));
    TableNote note = {.gained = survey_gained(survey), .highest = survey_stop_value(survey)};
    Value bound = survey_bound(survey);
    Hash128 key = {0};
    bool has_entry = false;
    if (!rules_out(search, note.gained, bound)) {
        key = survey_future_key(survey);
        has_entry = hash_index_find(&search->keys, key, &note.entry);
        bound = has_entry ? search->table->entries[note.entry].bound : TOP_VALUE;
    }
    if (rules_out(search, note.gained, bound)) {
        pass_up(search, note.gained, bound);
        return true;
    }
    search->has_found_line = !rules_out(search, note.gained, note.highest);
    if (!has_entry) {
        note.entry = search->table->count;
        if (!add_entry(search, key))
            return false;
    }
    *(TableNote *)walk_note(walk, walk->depth) = note;
    return !search->has_found_line && walk_enter(walk);
}

static bool advance(TableSearch *search) {
    const WalkStep step = walk_step(&search->walk);
    if (step != WALK_LEFT)
        return step == WALK_REACHED && reach(search);
    const TableNote *note = walk_note(&search->walk, search->walk.depth);
    PositionEntry *entry = &search->table->entries[note->entry];
    assert(rules_out(search, note->gained, note->highest) && note->highest < entry->bound);
    entry->bound = note->highest;
    pass_up(search, note->gained, note->highest);
    return true;
}

Decision position_table_search(PositionTable *table, const Setup *setup, Value wanted,
                               Meter *meter) {
    Memory *memory = meter->run->memory;
    table->moves.memory = memory;
    TableSearch search = {.table = table,
                          .wanted = wanted,
                          .walk = {.setup = setup, .meter = meter, .note_size = sizeof(TableNote)},
                          .keys.memory = memory};
    bool going =
        survey_open(&search.survey, setup, memory) && walk_open(&search.walk) && reach(&search);
    while (going && search.walk.depth > 0)
        going = advance(&search);
    survey_close(&search.survey);
    walk_close(&search.walk);
    hash_index_free(&search.keys);
    return search.has_found_line ? DECIDED_YES : going ? DECIDED_NO : UNDECIDED;
}

void position_table_write(const PositionTable *table, const Rules *rules, Text *text) {
    for (size_t i = 0; i < table->count; i++) {
        const PositionEntry *entry = &table->entries[i];
        if (i == 0) {
            text_add(text, "- -");
        } else {
            text_printf(text, "%zu ", entry->parent);
            rules->write_move(moves_get(&table->moves, i - 1), text);
        }
        if (entry->bound == NO_VALUE)
            text_add(text, " lost\n");
        else
            text_printf(text, " %" PRId64 "\n", entry->bound);
    }
}

void position_table_free(PositionTable *table) {
    memory_free(table->entries);
    moves_free(&table->moves);
}
