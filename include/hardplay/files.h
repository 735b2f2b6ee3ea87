// For a program that reads files as the command does: in any encoding, with their answers, and
// within a limit on memory.
#ifndef HARDPLAY_FILES_H
#define HARDPLAY_FILES_H

#include "../hardplay.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Turning bytes into text

// A file is UTF-8 unless it starts with the byte order mark of UTF-16. For UTF-16, this sets
// `*converted` to the text in UTF-8; free it with hp_free. Any other file is its own text, and then
// `*converted` is NULL. Either way, `*text_length` becomes the length of the text.
bool hp_decode(const char *bytes, size_t length, char **converted, size_t *text_length,
               hp_error *error);
// Returns true if hp_decode converts a file that starts with these bytes. No other text holds zero
// bytes.
bool hp_is_utf16(const char *bytes, size_t length);

// ---- Files of puzzles and of moves

// Returns true if this is a whole puzzle on one line, such as a game ID of another program.
bool hp_is_one_line_puzzle(const char *text);
// Takes the text up to the next line of ---, or all of it. Returns false if that was the last
// section.
bool hp_cursor_take_section(hp_cursor *file, hp_cursor *section);

// Does what hp_moves_read does, but an error has the line number of the cursor's file. It fails
// with HP_OVER_BUDGET if the moves need over `memory_bytes`, unless that is 0.
hp_moves *hp_cursor_read_moves(const hp_puzzle *puzzle, hp_cursor moves, size_t memory_bytes,
                               hp_error *error);

// Turns a file of Tetris patterns into the value of the key "queue", or a kick file of
// solution-finder into that of "kicks". Free the value with hp_free.
char *hp_cursor_read_key(const char *key, hp_cursor file, hp_error *error);

// These return how much memory a puzzle holds, or moves, which may be NULL.
size_t hp_puzzle_bytes(const hp_puzzle *puzzle);
size_t hp_moves_bytes(const hp_moves *moves);

// ---- Keeping the best answer

enum { HP_FINGERPRINT_SIZE = 33 };
// Gives a hash of the puzzle's text, in hexadecimal. Checkpoints store it, so it must never change.
bool hp_puzzle_fingerprint(const hp_puzzle *puzzle, char fingerprint[HP_FINGERPRINT_SIZE],
                           hp_error *error);
// Gives the value of a line, which is higher for a better answer. It is INT64_MIN if the line
// misses the goal.
bool hp_line_value(const hp_puzzle *puzzle, const hp_moves *moves, int64_t *value, hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
