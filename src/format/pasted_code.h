// A *code* is a string in which another program shares a puzzle, such as a game ID. This file finds
// one in what people paste:
// - It may stand in a link, with percent-escapes, and with a fragment or more parameters after it.
// - It may have a label such as "Game ID:", and quotes, brackets, Markdown or punctuation round it.
//   A link may stand in a sentence.
// - It may be wrapped over several lines. A blank line ends it.
#ifndef HP_FORMAT_PASTED_CODE_H
#define HP_FORMAT_PASTED_CODE_H

#include "error/error.h"
#include "text/lines.h"

enum { CODE_START_BYTES = 128 };

typedef struct {
    // Returns true if a code starts with this text, which has no escapes. The text may be cut to
    // CODE_START_BYTES.
    bool (*starts_code)(Span text);
    const char *marks; // The characters that a code holds besides letters and digits.
} CodeSyntax;

// Returns false if no code of any syntax starts on this line. It is much faster than code_skip.
bool line_may_hold_code(Span line);

// If a code starts on the next line, this removes all its lines and returns true.
bool code_skip(const CodeSyntax *syntax, Lines *lines);

typedef struct {
    Text text; // The code alone, without blanks or escapes.
    Span page; // The NAME of a link that has NAME.html# before the code. Otherwise it is empty.
    char fragment[32]; // The word after a # that follows the code at once. It may be cut.
} PastedCode;

// Removes the lines that code_skip would, and fills in `code`. Free its text even after an error.
bool code_take(const CodeSyntax *syntax, Lines *lines, Memory *memory, PastedCode *code,
               hp_error *error);

// Reads so many hexadecimal digits, which must be fewer than 8. Returns false, and changes nothing,
// if the text does not start with them.
bool take_hexadecimal(Span *rest, size_t digits, int32_t *number);

#endif
