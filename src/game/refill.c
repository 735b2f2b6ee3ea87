#include "game/refill.h"

#include <inttypes.h>
#include <string.h>

size_t refill_room(const Keys *keys) {
    const Key *key = keys_find(keys, "refill");
    return key ? strlen(key->value) : 0;
}

static bool is_known(const Grid *grid, Span name) {
    return symbols_find(&grid->symbols, name) != SYMBOL_NONE;
}

// As in a board's rows, colours of one character need no blanks.
static bool is_run_together(const Grid *grid, Span colours) {
    if (span_count_words(colours) != 1 || is_known(grid, colours))
        return false;
    for (size_t i = 0; i < colours.length; i++)
        if (!is_known(grid, (Span){colours.start + i, 1}))
            return false;
    return true;
}

bool refill_read(const Keys *keys, Grid *grid, Symbol *room, Refill *refill, hp_error *error) {
    const Key *key = keys_find(keys, "refill");
    const Key *seed = keys_find(keys, "refill-seed");
    *refill = (Refill){.colours = room};
    if (seed && !span_to_unsigned(span_of(seed->value), &refill->seed))
        return fail_key(error, seed, "a whole number from 0 to 2^64 - 1");
    Span rest = span_of(key ? key->value : "");
    if (!key || (span_is(rest, "none") && !is_known(grid, rest)))
        return true;
    Span after = rest;
    refill->endless = span_is(span_take_word(&after), "random");
    rest = span_trim(refill->endless ? after : rest);
    const bool by_character = is_run_together(grid, rest);
    for (; rest.length > 0; rest = span_trim(rest)) {
        const Span name = by_character ? (Span){rest.start, 1} : span_take_word(&rest);
        rest = span_after(rest, by_character);
        if (!span_is(name, ".") && !check_colour_name(name, key->line, error))
            return false;
        room[refill->count] = symbols_intern(&grid->symbols, name);
        if (room[refill->count++] == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    }
    return !refill->endless || refill->count > 0 ||
           fail_key(error, key, "the colours to draw from, as in 'random R G B'");
}

bool refill_generate(Keys *keys, int32_t colours, Random *random, hp_error *error) {
    if (keys_find(keys, "refill"))
        return true;
    Text refill = {.memory = keys->memory};
    text_add(&refill, "random");
    for (int32_t colour = 1; colour <= colours; colour++)
        text_printf(&refill, " %d", colour);
    return keys_set_text(keys, "refill", &refill, error) &&
           (keys_find(keys, "refill-seed") ||
            keys_printf(keys, error, "refill-seed", "%u", refill_draw_seed(random)));
}

bool refill_resume(const Refill *refill, uint64_t drawn, const Symbols *symbols, Keys *keys,
                   hp_error *error) {
    if (refill->endless)
        return keys_printf(keys, error, "refill-seed", "%" PRIu64,
                           refill->seed + drawn * (uint64_t)RANDOM_STEP);
    Text rest = {.memory = keys->memory};
    for (size_t i = (size_t)drawn; i < refill->count; i++)
        text_printf(&rest, "%s ", symbols_name(symbols, refill->colours[i]));
    return refill->count == 0 || keys_set_text(keys, "refill", &rest, error);
}
