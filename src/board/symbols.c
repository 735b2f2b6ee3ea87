#include "board/symbols.h"

#include <assert.h>

#include "base/numeric.h"
#include "base/random.h"

enum { LONGEST_COLOUR_NAME = 64, FIRST_SLOT_COUNT = 32 };

Symbols symbols_new(Memory *memory) {
    return (Symbols){.names = {.memory = memory}, .count = 1};
}

void symbols_free(Symbols *symbols) {
    text_free(&symbols->names);
    memory_free(symbols->starts);
    memory_free(symbols->slots);
    *symbols = symbols_new(symbols->names.memory);
}

const char *symbols_name(const Symbols *symbols, Symbol symbol) {
    assert(symbol >= 0 && symbol < symbols->count);
    return symbol == SYMBOL_EMPTY ? "." : symbols->names.bytes + symbols->starts[symbol];
}

// Returns the slot that holds the name's symbol, or else the free slot where it belongs.
static Symbol *slot_of(const Symbols *symbols, Span name) {
    assert((size_t)symbols->count <= symbols->slot_count); // A slot is free, so the loop ends.
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = random_mix(hash + (unsigned char)to_lower(name.start[i]));
    for (;; hash++) {
        Symbol *slot = &symbols->slots[hash & (symbols->slot_count - 1)];
        if (*slot == SYMBOL_EMPTY || span_is(name, symbols_name(symbols, *slot)))
            return slot;
    }
}

// Doubles the hash table. Returns false if memory ran out.
static bool grow_table(Symbols *symbols) {
    const size_t count = max_size(FIRST_SLOT_COUNT, 2 * symbols->slot_count);
    Symbol *slots = memory_alloc(symbols->names.memory, count, sizeof *slots);
    if (!slots)
        return false;
    memory_free(symbols->slots);
    symbols->slots = slots;
    symbols->slot_count = count;
    for (Symbol symbol = 1; symbol < symbols->count; symbol++)
        *slot_of(symbols, span_of(symbols_name(symbols, symbol))) = symbol;
    return true;
}

Symbol symbols_find(const Symbols *symbols, Span name) {
    if (span_is(name, "."))
        return SYMBOL_EMPTY;
    const Symbol found = symbols->slots ? *slot_of(symbols, name) : SYMBOL_EMPTY;
    return found != SYMBOL_EMPTY ? found : SYMBOL_NONE;
}

Symbol symbols_intern(Symbols *symbols, Span name) {
    if (name.length == 1 && name.start[0] == '.')
        return SYMBOL_EMPTY;
    // The table is kept at most half full, so that probes are short.
    if (2 * (size_t)symbols->count > symbols->slot_count && !grow_table(symbols))
        return SYMBOL_NONE;
    Symbol *slot = slot_of(symbols, name);
    if (*slot != SYMBOL_EMPTY)
        return *slot;
    if (!memory_reserve(symbols->names.memory, &symbols->starts, &symbols->starts_capacity,
                        (size_t)symbols->count + 1, sizeof *symbols->starts))
        return SYMBOL_NONE;
    symbols->starts[symbols->count] = symbols->names.length;
    text_add_span(&symbols->names, name);
    text_repeat(&symbols->names, '\0', 1);
    if (symbols->names.failed)
        return SYMBOL_NONE;
    *slot = symbols->count++;
    return *slot;
}

// Returns false unless the name is a plain number from 1, or the mark of a wall.
static bool read_number_of(Span name, int32_t *number) {
    enum { LARGEST = 999999999 };
    int64_t value = HP_WALL;
    const bool is_number =
        span_is(name, "#") || (span_is_made_of(name, "0123456789") && name.start[0] != '0' &&
                               span_to_number(name, 1, LARGEST, &value));
    *number = (int32_t)value;
    return is_number;
}

void symbols_write_numbers(const Symbols *symbols, int32_t *numbers) {
    bool are_numbers = true;
    numbers[SYMBOL_EMPTY] = HP_EMPTY;
    for (Symbol symbol = 1; are_numbers && symbol < symbols->count; symbol++)
        are_numbers = read_number_of(span_of(symbols_name(symbols, symbol)), &numbers[symbol]);
    for (Symbol symbol = 1; !are_numbers && symbol < symbols->count; symbol++)
        numbers[symbol] = symbol;
}

bool check_colour_name(Span name, size_t line, hp_error *error) {
    if (span_is(name, "random"))
        return fail_input(error, line, "'random' is reserved and cannot name a colour");
    if (name.length > LONGEST_COLOUR_NAME)
        return fail_input(error, line, "the colour %s is too long; expected at most %d characters",
                          quote(name).text, LONGEST_COLOUR_NAME);
    for (size_t i = 0; i < name.length; i++)
        if (!is_letter(name.start[i]) && !is_digit(name.start[i]) && name.start[i] != '_')
            return fail_input(error, line,
                              "%s is not a colour; expected a name of letters, digits and _",
                              quote(name).text);
    return true;
}
