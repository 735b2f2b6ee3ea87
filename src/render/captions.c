#include "render/captions.h"

#include <inttypes.h>
#include <string.h>

#include "game/referee.h"

void caption_rules(const Puzzle *puzzle, int longest_value, Text *text) {
    const PuzzleSpec *spec = &puzzle->spec;
    const Game *game = puzzle->setup->game;
    text_printf(text, "%s, %dx%d", game->name, spec->grid.width, spec->grid.height);
    for (size_t i = 0; i < game->key_count; i++) {
        const Key *key = keys_find(&spec->keys, game->keys[i].name);
        if (key)
            text_printf(text, "; %s: %.*s%s", key->name, longest_value, key->value,
                        strlen(key->value) > (size_t)longest_value ? "..." : "");
    }
}

void caption_ending(const hp_verdict *verdict, const MoveList *moves, Text *text) {
    const size_t played = verdict_legal_moves(verdict, moves);
    text_printf(text, "after %zu move%s", played, played == 1 ? "" : "s");
    if (verdict->has_score)
        text_printf(text, ": score %" PRId64, verdict->score);
    if (!verdict->valid)
        text_printf(text, "; move %zu is illegal: %s", verdict->move, verdict->reason);
    else if (!verdict->goal_met)
        text_printf(text, "; goal missed: %s", verdict->reason);
}
