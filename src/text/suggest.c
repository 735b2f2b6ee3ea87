#include "text/suggest.h"

#include <assert.h>
#include <stdio.h>

#include "base/numeric.h"

enum {
    LONGEST_WORD = 40,   // Longer words are not compared, so that the table of edits stays small.
    SHORTEST_PREFIX = 3, // A shorter start of a word says too little about which word was meant.
};

// Returns the fewest edits that turn `typed`, in any letter case, into `word`. An edit adds, drops
// or changes a letter, or swaps two neighbours. This is the optimal string alignment distance.
static size_t count_edits(Span typed, Span word) {
    assert(typed.length <= LONGEST_WORD && word.length <= LONGEST_WORD);
    // The entry [i][j] is the answer for the first i letters of `typed` and the first j of `word`.
    uint8_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= typed.length; i++) {
        for (size_t j = 0; j <= word.length; j++) {
            size_t fewest = i + j;
            if (i > 0 && j > 0) {
                const bool differs = to_lower(typed.start[i - 1]) != word.start[j - 1];
                const size_t by_adding_or_dropping = 1 + min_size(edits[i - 1][j], edits[i][j - 1]);
                fewest = min_size(by_adding_or_dropping, (size_t)edits[i - 1][j - 1] + differs);
            }
            const bool is_swapped = i > 1 && j > 1 &&
                                    to_lower(typed.start[i - 1]) == word.start[j - 2] &&
                                    to_lower(typed.start[i - 2]) == word.start[j - 1];
            if (is_swapped)
                fewest = min_size(fewest, 1 + (size_t)edits[i - 2][j - 2]);
            edits[i][j] = (uint8_t)fewest;
        }
    }
    return edits[typed.length][word.length];
}

Span suggest_nearest(Span wanted, Span list) {
    Span nearest = {0};
    size_t fewest = SIZE_MAX;
    while (list.length > 0 && wanted.length <= LONGEST_WORD) {
        const Span word = span_trim(span_take_until(&list, ','));
        if (word.length > LONGEST_WORD)
            continue;
        const size_t edits = count_edits(wanted, word);
        const bool is_prefix = wanted.length >= SHORTEST_PREFIX && wanted.length < word.length &&
                               span_equal(wanted, (Span){word.start, wanted.length});
        // A word is close if at most half of its letters need an edit.
        const bool is_close = 2 * edits <= max_size(wanted.length, word.length);
        if (edits < fewest && (is_prefix || is_close)) {
            nearest = word;
            fewest = edits;
        }
    }
    return nearest;
}

Suggestion suggest_among(Span wanted, const char *list) {
    const Span nearest = suggest_nearest(wanted, span_of(list));
    Suggestion suggestion;
    if (nearest.length > 0)
        snprintf(suggestion.text, sizeof suggestion.text,
                 "did you mean '%.*s'? Expected one of: %s", (int)nearest.length, nearest.start,
                 list);
    else
        snprintf(suggestion.text, sizeof suggestion.text, "expected one of: %s", list);
    return suggestion;
}
