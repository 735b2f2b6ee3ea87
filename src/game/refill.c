#include "game/refill.h"

#include <assert.h>
#include <inttypes.h>

static bool is_known(const Grid *grid, Span name) {
    return symbols_find(&grid->symbols, name) != SYMBOL_NONE;
}

// Colours of one character may be written without blanks between them, as in a board's rows.
static bool is_run_together(const Grid *grid, Span colours) {
    if (span_count_words(colours) != 1 || is_known(grid, colours))
        return false;
    for (size_t i = 0; i < colours.length; i++)
        if (!is_known(grid, (Span){colours.start + i, 1}))
            return false;
    return true;
}

bool refill_read(Refill *refill, const Keys *keys, Grid *grid, hp_error *error) {
    const Key *key = keys_find(keys, "refill");
    const Key *seed = keys_find(keys, "refill-seed");
    *refill = (Refill){0};
    if (seed && !span_to_unsigned(span_of(seed->value), &refill->seed))
        return fail_key(error, seed, "a whole number from 0 to 2^64 - 1");
    Span rest = span_of(key ? key->value : "");
    if (!key || (span_is(rest, "none") && !is_known(grid, rest)))
        return true;
    // Each colour takes at least one character.
    if (!(refill->colours = memory_alloc(grid->memory, rest.length, sizeof(Symbol))))
        return fail_memory(error, grid->memory);
    Span after = rest;
    refill->endless = span_is(span_take_word(&after), "random");
    rest = span_trim(refill->endless ? after : rest);
    const bool by_character = is_run_together(grid, rest);
    for (; rest.length > 0; rest = span_trim(rest)) {
        const Span name = by_character ? (Span){rest.start, 1} : span_take_word(&rest);
        rest = span_after(rest, by_character);
        if (!span_is(name, ".") && !check_colour_name(name, key->line, error))
            return false;
        refill->colours[refill->count] = symbols_intern(&grid->symbols, name);
        if (refill->colours[refill->count++] == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    }
    return !refill->endless || refill->count > 0 ||
           fail_key(error, key, "the colours to draw from, as in 'random R G B'");
}

void refill_free(Refill *refill) {
    memory_free(refill->colours);
    *refill = (Refill){0};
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

bool refill_write_rest(const Refill *refill, RefillStream stream, const Symbols *symbols,
                       Keys *keys, hp_error *error) {
    if (refill->endless)
        return keys_printf(keys, error, "refill-seed", "%" PRIu64,
                           refill->seed + stream.next * (uint64_t)RANDOM_STEP);
    Text rest = {.memory = keys->memory};
    for (size_t i = (size_t)stream.next; i < refill->count; i++)
        text_printf(&rest, "%s ", symbols_name(symbols, refill->colours[i]));
    return refill->count == 0 || keys_set_text(keys, "refill", &rest, error);
}

RefillStream refill_fresh_stream(const Refill *refill, uint64_t seed) {
    // Draw i comes from the state seed + i * RANDOM_STEP, and this solves that for i, modulo 2^64.
    const uint64_t inverse_of_step = 0xF1DE83E19937733DU;
    assert(refill->endless);
    assert(inverse_of_step * RANDOM_STEP == 1);
    return (RefillStream){(seed - refill->seed) * inverse_of_step};
}
