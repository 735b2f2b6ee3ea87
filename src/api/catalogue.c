// Small helpers for text, and the list of games.
#include "games/registry.h"
#include "text/suggest.h"

void hp_free(void *block) {
    memory_free(block);
}

void hp_make_printable(char *text) {
    for (Span rest = span_of(text); rest.length > 0;) {
        const size_t length = span_printable_character(rest);
        if (length == 0)
            text[rest.start - text] = '?';
        rest = span_after(rest, length > 0 ? length : 1);
    }
}

size_t hp_nearest_word(const char *wanted, const char *list, const char **nearest) {
    const Span found = suggest_nearest(span_of(wanted), span_of(list));
    *nearest = found.start;
    return found.length;
}

bool hp_words_agree(const char *a, const char *b) {
    return words_agree(span_of(a), span_of(b));
}

bool hp_game_at(size_t index, hp_game_info *info) {
    const Game *game = game_at(index);
    if (game)
        *info = (hp_game_info){game->name, game->summary, game->move_example, game->keys,
                               game->key_count};
    return game != NULL;
}
