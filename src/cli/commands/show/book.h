// The part of `hardplay show` that sets a book, and saves a bare drawing of each of its puzzles.
#ifndef HP_CLI_COMMANDS_SHOW_BOOK_H
#define HP_CLI_COMMANDS_SHOW_BOOK_H

#include "cli/input/batch.h"

// Returns true if a flag is given that only a book has.
bool arguments_ask_for_book(const Arguments *arguments);

// Returns NULL after an error.
hp_book *book_from_flags(const Arguments *arguments, bool has_moves, hp_error *error);

void book_add_item(hp_book *book, const BatchItem *item, hp_error *error);

// Writes the files that the flags ask for. `count` is the number of puzzles.
ExitCode book_write(hp_book *book, size_t count, bool has_moves, const Arguments *arguments,
                    Output *output);

#endif
