#include "games/registry.h"

#include "base/numeric.h"
#include "games/dots/dots.h"
#include "games/hidato/hidato.h"
#include "games/match3/match3.h"
#include "games/samegame/samegame.h"
#include "games/tetris/tetris.h"

static const Game *const GAMES[] = {
    &SAMEGAME, &DOTS, &MATCH3, &HIDATO, &TETRIS,
};

const Game *game_at(size_t index) {
    return index < COUNT_OF(GAMES) ? GAMES[index] : NULL;
}

const Game *game_named(Span name, size_t line, hp_error *error) {
    char buffer[200];
    Text names = text_in_buffer(buffer, sizeof buffer);
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        if (span_is(name, GAMES[i]->name))
            return GAMES[i];
        text_printf(&names, "%s%s", i > 0 ? ", " : "", GAMES[i]->name);
    }
    fail_input(error, line, "there is no game %s; expected one of: %s", quote(name).text, buffer);
    return NULL;
}
