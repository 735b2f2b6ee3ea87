// Recognises the lines of a puzzle's header: keys, comments, titles, and the line "board:".
#ifndef HP_FORMAT_HEADER_LINES_H
#define HP_FORMAT_HEADER_LINES_H

#include "text/lines.h"

// Returns the line without the separators that a spreadsheet adds at its end, and without the
// quotes that a spreadsheet may put round it.
Span without_padding(Span line);

// Splits a line of the form `name: value`. Returns false if it is not of that form. A name is a
// letter followed by any letters, digits, "-" and "_".
bool split_key(Span line, Span *name, Span *value);

// Returns true if the line starts with "#". A row of a board may do so too.
bool may_be_comment(Span line);

// Returns true if the line has a word of three letters, which is neither a colour nor a whole row
// that is written without blanks, as "RGB" is.
bool is_sentence(Span line);

// Returns true if the next line that does not start with "#" is a key. The lines before it are then
// known to be comments.
bool key_follows(Lines lines);

// Returns true if there is a line "board:", and then `is_padded` says whether a spreadsheet padded
// it. The search gives up after `most_titles` lines that are neither keys nor comments, so a bare
// board is not scanned.
bool find_board_line(Lines lines, int most_titles, bool *is_padded);

#endif
