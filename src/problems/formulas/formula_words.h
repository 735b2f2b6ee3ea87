// Splits a formula or an assignment that is written out into its words and signs:
//
//     (rain or sun) and (not rain or wind)        (a ∨ b) ∧ ¬c        rain = true, !sun
//
// A # starts a comment. Nothing is allocated.
#ifndef HP_PROBLEMS_FORMULAS_FORMULA_WORDS_H
#define HP_PROBLEMS_FORMULAS_FORMULA_WORDS_H

#include "problems/labels.h"

typedef enum {
    FORMULA_END,
    FORMULA_NAME, // It may stand in double quotes, and otherwise does not start with a digit.
    FORMULA_NUMBER,
    FORMULA_OR,
    FORMULA_AND,
    FORMULA_NOT,
    FORMULA_OPEN, // A bracket of any shape.
    FORMULA_CLOSE,
    FORMULA_COMMA, // A comma, a semicolon or a full stop.
    FORMULA_EQUALS,
    FORMULA_OTHER,
} FormulaWordKind;

typedef struct {
    FormulaWordKind kind;
    Token token; // It has the word's text and its line, and GAP_LINE if it starts that line.
} FormulaWord;

typedef struct {
    FormulaWord next; // The word that formula_words_take will return.
    Span rest;
} FormulaWords;

FormulaWords formula_words_open(Lines lines);
// Returns the next word. At the end of the text, it keeps returning FORMULA_END.
FormulaWord formula_words_take(FormulaWords *words);

// Takes the next word if it is of this kind.
static inline bool formula_words_accept(FormulaWords *words, FormulaWordKind kind) {
    return words->next.kind == kind && formula_words_take(words).kind == kind;
}

// Adds the name of a variable, in quotes if it would not be read as one name without them.
void formula_write_name(Span name, Text *text);

#endif
