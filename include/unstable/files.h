// Reading files that hold several puzzles, and writing answers.
#ifndef HARDPLAY_UNSTABLE_FILES_H
#define HARDPLAY_UNSTABLE_FILES_H

#include "hardplay.h"

// ---- Turning bytes into text

// A file is UTF-8 unless it starts with the byte order mark of UTF-16. For UTF-16, this sets
// `*converted` to the text in UTF-8; free it with hp_free. Any other file is its own text, and then
// `*converted` is NULL. Either way, `*text_length` becomes the length of the text.
bool hp_decode(const char *bytes, size_t length, char **converted, size_t *text_length,
               hp_error *error);
// Returns true if hp_decode converts a file that starts with these bytes. No other text holds zero
// bytes.
bool hp_is_utf16(const char *bytes, size_t length);

// ---- Files of puzzles

// The part of a file that is still to be read. The text must outlive it.
typedef struct {
    const char *text;
    size_t length;
    size_t line; // How many lines of the file come before `text`.
} hp_cursor;

// Sets the cursor to the start of a text in UTF-8, and refuses bytes that are not text.
bool hp_cursor_open(hp_cursor *file, const char *text, size_t length, hp_error *error);
// Returns true if this is a whole puzzle on one line, such as a game ID of another program.
bool hp_is_one_line_puzzle(const char *text);
// Takes the text up to the next line of ---, or all of it. Returns false if that was the last
// section.
bool hp_cursor_take_section(hp_cursor *file, hp_cursor *section);

typedef struct {
    const hp_setting *settings; // These keys win over those of the file.
    size_t setting_count;
    size_t memory_bytes; // The most memory that the puzzle may take, or 0 for no limit.
    // The command that the puzzle is read for, such as "odds", or NULL. Some have other defaults.
    const char *command;
    const char *default_game; // The game of a puzzle that names none, or NULL.
    // This is asked now and then while a large board is read, and may be NULL. If it returns true,
    // the reading fails with HP_OVER_BUDGET.
    bool (*should_stop)(void *context);
    void *context;
} hp_read_options;

// Takes the next puzzle's text off the front of the file. Returns false if none is left. Where a
// puzzle ends may depend on its game and its size, so pass the options that it will be read with.
bool hp_cursor_next_puzzle(hp_cursor *file, const hp_read_options *options, hp_cursor *puzzle);

enum { HP_NAME_SIZE = 256 };

// The full form of hp_puzzle_read. Pass in `name` the name to use if the puzzle has none. It is
// replaced by the puzzle's name, even after a failure, so that an error can say which puzzle it
// was.
hp_puzzle *hp_puzzle_read_ex(hp_cursor puzzle, const hp_read_options *options,
                             char name[HP_NAME_SIZE], hp_error *error);
// The same as hp_moves_read, but an error has the line number of the cursor's file.
hp_moves *hp_moves_read_ex(const hp_puzzle *puzzle, hp_cursor moves, hp_error *error);
// The same again, but it fails with HP_OVER_BUDGET if the moves need over `memory_bytes`, unless
// that is 0.
hp_moves *hp_moves_read_within(const hp_puzzle *puzzle, hp_cursor moves, size_t memory_bytes,
                               hp_error *error);
// Returns how much memory the moves hold. They may be NULL.
size_t hp_moves_bytes(const hp_moves *moves);

// ---- Puzzles and their answers

enum { HP_FINGERPRINT_SIZE = 33 };
// Gives a hash of the puzzle's text, in hexadecimal. Checkpoints store it, so it must never change.
bool hp_puzzle_fingerprint(const hp_puzzle *puzzle, char fingerprint[HP_FINGERPRINT_SIZE],
                           hp_error *error);
// Gives the value of a line, which is higher for a better answer. It is INT64_MIN if the line
// misses the goal.
bool hp_line_value(const hp_puzzle *puzzle, const hp_moves *moves, int64_t *value, hp_error *error);
// Returns how much memory the puzzle holds.
size_t hp_puzzle_bytes(const hp_puzzle *puzzle);
// Gives a key that results should repeat, with its value in force. Returns false past the last.
bool hp_puzzle_rule_at(const hp_puzzle *puzzle, size_t index, hp_setting *rule);
// Returns the moves as one string, with a blank between each two; no move holds a blank itself.
// `moves` may be NULL. Free the string with hp_free.
char *hp_moves_write(const hp_moves *moves, hp_error *error);
// Returns the puzzle and its moves in another program's format, such as "fumen". Free the string
// with hp_free.
char *hp_answer_write(const hp_puzzle *puzzle, const hp_moves *moves, const char *format,
                      hp_error *error);

// ---- Filled grids

// Returns true if the game's answers are printed as grids of numbers.
bool hp_answers_with_grid(const hp_puzzle *puzzle);
// Returns the cells of the board after the moves, in the form of hp_position_cells. Free them with
// hp_free. An illegal move is HP_BAD_INPUT.
int32_t *hp_answer_grid(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

#endif
