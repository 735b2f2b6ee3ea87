// The error that every reader of tokens gives for brackets that do not match.
#ifndef HP_ERROR_BRACKETS_H
#define HP_ERROR_BRACKETS_H

#include <assert.h>

#include "error/error.h"
#include "text/tokens.h"

// Refuses a text whose brackets do not match. All its tokens must have been taken.
static inline bool check_brackets(const Tokens *tokens, hp_error *error) {
    assert(!tokens_left(tokens));
    return tokens->stray_bracket_line == 0 ||
           fail_input(error, tokens->stray_bracket_line, "a bracket on this line has no partner");
}

#endif
