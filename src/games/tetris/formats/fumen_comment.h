// The options that solution-finder reads from the comment of a fumen. They are those of its command
// line, and a number at the start is the lines to clear:
//
//     4 -p T,*p4 --hold avoid
//
// It has no option for `lines: any`. So we add the words `lines=any height=ROWS`, which it ignores.
#ifndef HP_GAMES_TETRIS_FORMATS_FUMEN_COMMENT_H
#define HP_GAMES_TETRIS_FORMATS_FUMEN_COMMENT_H

#include "games/tetris/tetris.h"

// Start one as {.queue.memory = ...}, and free its queue. What the comment does not give is zero.
typedef struct {
    Text queue;
    bool has_queue;
    const char *drop, *hold; // These are values for our keys.
    KickSystem kicks;
    int64_t lines;
    bool has_any_lines; // True for `lines=any`, which may come beside a number.
    int64_t height;     // The rows of the board.
    bool has_options;   // True if the comment has any word that is an option.
    bool has_remark;    // True if other words follow the number, so that it may not be the lines.
} FumenOptions;

// Refuses an option that would change the result and that hardplay cannot honour, unless one of the
// `given` keys replaces it. `line` is for the error.
bool fumen_options_read(Span comment, const Keys *given, size_t line, FumenOptions *options,
                        hp_error *error);

// Adds the options that give the setup's queue and rules. For `lines: any`, solution-finder is told
// `lines_cleared`.
void fumen_options_write(const TetrisSetup *setup, int64_t lines_cleared, Text *comment);

#endif
