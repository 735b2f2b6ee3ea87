#include "text/suggest.h"

#include <stdio.h>

#include "base/numeric.h"

enum { LONGEST_WORD = 40 };

static char take_letter(Span *word) {
    const char letter = to_lower(word->start[0]);
    *word = span_after(*word, span_starts_with(*word, "our") ? 2 : 1);
    return (char)(letter == '_' ? '-' : letter);
}

bool words_agree(Span a, Span b) {
    while (a.length > 0 && b.length > 0)
        if (take_letter(&a) != take_letter(&b))
            return false;
    return a.length == b.length;
}

// An edit adds, drops or changes a letter, or swaps two.
static size_t count_edits(Span a, Span b) {
    uint8_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            size_t least = i + j;
            if (i > 0 && j > 0)
                least = min_size(1 + min_size(edits[i - 1][j], edits[i][j - 1]),
                                 (size_t)edits[i - 1][j - 1] +
                                     (to_lower(a.start[i - 1]) != b.start[j - 1]));
            if (i > 1 && j > 1 && to_lower(a.start[i - 1]) == b.start[j - 2] &&
                to_lower(a.start[i - 2]) == b.start[j - 1])
                least = min_size(least, 1 + (size_t)edits[i - 2][j - 2]);
            edits[i][j] = (uint8_t)least;
        }
    }
    return edits[a.length][b.length];
}

Span suggest_nearest(Span wanted, Span list) {
    enum { SHORTEST_PREFIX = 3 };
    Span nearest = {0};
    size_t fewest = SIZE_MAX;
    while (list.length > 0 && wanted.length <= LONGEST_WORD) {
        const Span word = span_trim(span_take_until(&list, ','));
        if (word.length > LONGEST_WORD)
            continue;
        const size_t edits = count_edits(wanted, word);
        const bool is_prefix = wanted.length >= SHORTEST_PREFIX && wanted.length < word.length &&
                               span_equal(wanted, (Span){word.start, wanted.length});
        if (edits < fewest && (is_prefix || 2 * edits <= max_size(wanted.length, word.length))) {
            nearest = word;
            fewest = edits;
        }
    }
    return nearest;
}

Suggestion suggest_among(Span wanted, const char *list) {
    const Span nearest = suggest_nearest(wanted, span_of(list));
    Suggestion advice;
    if (nearest.length > 0)
        snprintf(advice.text, sizeof advice.text, "did you mean '%.*s'? Expected one of: %s",
                 (int)nearest.length, nearest.start, list);
    else
        snprintf(advice.text, sizeof advice.text, "expected one of: %s", list);
    return advice;
}
