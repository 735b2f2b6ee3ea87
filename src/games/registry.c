#include "games/registry.h"

#include <string.h>

#include "base/numeric.h"
#include "text/names.h"
#include "text/suggest.h"

#define GAME(name) extern const Game name;
#include "games/list.def"
#undef GAME

static const Game *const GAMES[] = {
#define GAME(name) &(name),
#include "games/list.def"
#undef GAME
};

const Game *game_at(size_t index) {
    return index < COUNT_OF(GAMES) ? GAMES[index] : NULL;
}

const NamedDefaults *game_alias(const Game *game, Span name) {
    for (const NamedDefaults *alias = game->aliases; alias && alias->name; alias++)
        if (names_match(name, span_of(alias->name)))
            return alias;
    return NULL;
}

void games_list(Text *names) {
    for (size_t i = 0; i < COUNT_OF(GAMES); i++)
        text_printf(names, "%s%s", names->length > 0 ? ", " : "", GAMES[i]->name);
    // An alias with a dash only respells another name, so it is left out.
    for (size_t i = 0; i < COUNT_OF(GAMES); i++)
        for (const NamedDefaults *alias = GAMES[i]->aliases; alias && alias->name; alias++)
            if (!strchr(alias->name, '-'))
                text_printf(names, ", %s", alias->name);
}

const Game *game_named(Span name, size_t line, hp_error *error) {
    for (size_t i = 0; i < COUNT_OF(GAMES); i++)
        if (span_is(name, GAMES[i]->name) || game_alias(GAMES[i], name))
            return GAMES[i];
    char buffer[200];
    Text names = text_in_buffer(buffer, sizeof buffer);
    games_list(&names);
    fail_input(error, line, "there is no game %s; %s", quote(name).text,
               suggest_among(name, buffer).text);
    return NULL;
}
