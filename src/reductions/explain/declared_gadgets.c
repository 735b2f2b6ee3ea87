#include "reductions/explain/declared_gadgets.h"

#include <string.h>

static bool is_gadget_key(const Key *key) {
    return span_starts_with(span_of(key->name), "source-gadget");
}

bool declares_gadgets(const Puzzle *puzzle) {
    const Keys *keys = &puzzle->spec.source;
    for (size_t i = 0; i < keys->count; i++)
        if (is_gadget_key(&keys->items[i]))
            return true;
    return false;
}

// ---- Telling a move

static bool is_inside(const hp_gadget *gadget, Move move) {
    for (size_t i = 0; i < move.count; i++)
        if (gadget_covers(gadget, move.cells[i]))
            return true;
    return false;
}

// A place to fill takes part in a move that reaches into it, and any other gadget in one that
// removes some of its tiles.
static bool takes_part(const Narrator *narrator, size_t index, Move move) {
    const hp_gadget *gadget = &narrator->gadgets->items[index];
    return gadget->is_place ? is_inside(gadget, move) : narrator_tiles_taken(narrator, index) > 0;
}

static void narrate(Narrator *narrator, Move move) {
    enum { MOST_NAMED = 6 };
    narrator_follow_move(narrator, move);
    if (narrator->has_failed)
        return;
    const Gadgets *gadgets = narrator->gadgets;
    char buffer[HP_MESSAGE_SIZE];
    Text labels = text_in_buffer(buffer, sizeof buffer);
    const hp_gadget *played = NULL; // The gadget in which the move starts, or else the first.
    size_t count = 0;
    for (size_t i = 0; i < gadgets->count; i++) {
        const hp_gadget *gadget = &gadgets->items[i];
        if (!takes_part(narrator, i, move))
            continue;
        if (!played || (!is_inside(played, move) && is_inside(gadget, move)))
            played = gadget;
        if (count++ < MOST_NAMED)
            text_printf(&labels, "%s%s", labels.length > 0 ? ", " : "", gadget->label);
    }
    text_mark_cut(&labels);
    if (!played) {
        narrator_say(narrator, "This move acts on no gadget.");
        return;
    }
    narrator_say(narrator, "This move acts on %s%s.", buffer,
                 count > MOST_NAMED ? " and more" : "");
    if (count > 1)
        narrator_say(narrator, "The role of %s: %s", played->label, played->role);
    else
        narrator_say(narrator, "%s", played->role);
}

// ---- Reading the keys

static bool read_pair(Span text, char separator, int64_t least, int32_t *first, int32_t *second) {
    int64_t a = 0;
    int64_t b = 0;
    const bool is_read =
        span_to_number(span_trim(span_take_until(&text, separator)), least, INT32_MAX, &a) &&
        span_to_number(span_trim(text), least, INT32_MAX, &b);
    *first = (int32_t)a;
    *second = (int32_t)b;
    return is_read;
}

// In a game whose moves add tiles, every gadget is a place to fill.
static bool is_place(const Puzzle *puzzle) {
    const View *view = puzzle->setup->game->view;
    return view->is_ruled || view->show_pieces;
}

// `kind` has room for the first word of the label.
static bool read_gadget(const Puzzle *puzzle, const Key *key, char *kind, Gadgets *gadgets,
                        hp_error *error) {
    const Grid *grid = &puzzle->spec.grid;
    Span rest = span_of(key->value);
    Span label = span_trim(span_take_until(&rest, ';'));
    hp_gadget place = {.kind = kind, .is_place = is_place(puzzle)};
    if (label.length == 0 || !read_pair(span_take_until(&rest, ';'), ',', 0, &place.x, &place.y) ||
        !read_pair(span_take_until(&rest, ';'), 'x', 1, &place.width, &place.height))
        return fail_key(
            error, key,
            "a label, a cell, a size and a role, as in 'set A; 0,0; 2x2; This chooses A.'");
    if (place.width > grid->width - place.x || place.height > grid->height - place.y)
        return fail_input(error, key->line, "the gadget %s reaches outside the %dx%d board",
                          quote(label).text, grid->width, grid->height);
    const Phrase shown = phrase_of("%.*s", (int)label.length, label.start);
    const Span word = span_take_word(&label);
    memcpy(kind, word.start, word.length);
    return (gadgets_add(gadgets, place, shown.text) &&
            gadgets_extend_role(gadgets, span_trim(rest).length > 0 ? span_trim(rest).start
                                                                    : "Its role is not given.")) ||
           fail_memory(error, gadgets->memory);
}

static const char *value_of(const Keys *keys, const char *name, const char *otherwise) {
    const Key *key = keys_find(keys, name);
    return key ? key->value : otherwise;
}

bool declared_gadgets_read(DeclaredGadgets *declared, const Puzzle *puzzle, Gadgets *gadgets,
                           hp_error *error) {
    const Keys *keys = &puzzle->spec.source;
    size_t bytes = 0;
    for (size_t i = 0; i < keys->count; i++)
        bytes += strlen(keys->items[i].value) + 1;
    *declared = (DeclaredGadgets){
        .construction = {.to = puzzle->setup->game, .teaching = &declared->teaching},
        .teaching = {.idea = value_of(keys, "source-idea", ""),
                     .obstacle = "",
                     .credit = "",
                     .narrate = narrate},
        .problem = value_of(keys, "source-problem", NULL),
        .kinds = memory_alloc(gadgets->memory, bytes + 1, 1)};
    if (!declared->kinds)
        return fail_memory(error, gadgets->memory);
    char *kind = declared->kinds;
    for (size_t i = 0; i < keys->count; i++) {
        if (!is_gadget_key(&keys->items[i]))
            continue;
        if (!read_gadget(puzzle, &keys->items[i], kind, gadgets, error))
            return false;
        kind += strlen(kind) + 1;
    }
    return true;
}

void declared_gadgets_free(DeclaredGadgets *declared) {
    memory_free(declared->kinds);
    declared->kinds = NULL;
}

bool declared_gadgets_check(const Puzzle *puzzle, hp_error *error) {
    DeclaredGadgets declared;
    Gadgets gadgets = gadgets_new(NULL);
    const bool is_read = declared_gadgets_read(&declared, puzzle, &gadgets, error);
    declared_gadgets_free(&declared);
    gadgets_free(&gadgets);
    return is_read;
}
