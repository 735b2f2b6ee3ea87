// The names that stand in a board's cells, numbered in order of first use. Letter case does not
// matter; the first spelling is kept.
#ifndef HP_BOARD_SYMBOLS_H
#define HP_BOARD_SYMBOLS_H

#include "error/error.h"

typedef int32_t Symbol;

enum {
    SYMBOL_NONE = -1,
    SYMBOL_EMPTY = 0, // "."; so a zeroed grid is all dots
};

typedef struct {
    Text names; // one after another, each with its zero byte
    size_t *starts;
    size_t starts_capacity;
    int32_t count; // SYMBOL_EMPTY included
    Symbol *slots; // a hash table; SYMBOL_EMPTY marks a free slot
    size_t slot_count;
} Symbols;

Symbols symbols_new(Memory *memory);
void symbols_free(Symbols *symbols);
// SYMBOL_NONE if the name is unknown.
Symbol symbols_find(const Symbols *symbols, Span name);
// Finds or adds the name. SYMBOL_NONE if memory ran out.
Symbol symbols_intern(Symbols *symbols, Span name);
// Valid until the next name is added.
const char *symbols_name(const Symbols *symbols, Symbol symbol);

// Letters, digits and _, but not the reserved word "random".
bool check_colour_name(Span name, size_t line, hp_error *error);

#endif
