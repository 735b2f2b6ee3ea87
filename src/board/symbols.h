// A Symbol is a small number that stands for the name of a cell, such as "R" or "blue". Names are
// numbered from 1 in the order of their first use. Names that differ only in letter case are the
// same symbol, and the first spelling is the one that is kept.
#ifndef HP_BOARD_SYMBOLS_H
#define HP_BOARD_SYMBOLS_H

#include "error/error.h"

typedef int32_t Symbol;

enum {
    SYMBOL_NONE = -1, // This is no symbol. Functions return it when they fail.
    SYMBOL_EMPTY = 0, // This is the empty cell, whose name is ".". So a zeroed board is empty.
};

// The names of one board.
typedef struct {
    Text names;     // The names, one after another, each with its zero byte.
    size_t *starts; // For each symbol but SYMBOL_EMPTY, the index in `names` of its name.
    size_t starts_capacity;
    int32_t count; // The number of symbols, including SYMBOL_EMPTY.
    // A hash table from names to symbols, with linear probing. A free slot holds SYMBOL_EMPTY.
    Symbol *slots;
    size_t slot_count; // This is 0 or a power of two.
} Symbols;

// Returns a set that holds only SYMBOL_EMPTY. It allocates nothing yet.
Symbols symbols_new(Memory *memory);
void symbols_free(Symbols *symbols);

// Returns the symbol of a name, or SYMBOL_NONE if the name is unknown.
Symbol symbols_find(const Symbols *symbols, Span name);

// Returns the symbol of a name, and adds the name if it is new. Returns SYMBOL_NONE if memory ran
// out.
Symbol symbols_intern(Symbols *symbols, Span name);

// Returns the name of a symbol. The string is valid until the next name is added.
const char *symbols_name(const Symbols *symbols, Symbol symbol);

// Fills in the number of each symbol, as hp_puzzle_colour_numbers gives them.
void symbols_write_numbers(const Symbols *symbols, int32_t *numbers);

// Returns true if a colour may have this name: at most 64 letters, digits and underscores, but not
// "random", which a refill uses. Otherwise it reports an error at this line of the file.
bool check_colour_name(Span name, size_t line, hp_error *error);

#endif
