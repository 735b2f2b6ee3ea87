// Finds the games that games/list.def names.
#ifndef HP_GAMES_REGISTRY_H
#define HP_GAMES_REGISTRY_H

#include "game/game.h"

// Returns NULL past the last game.
const Game *game_at(size_t index);
// Finds a game by its name or an alias. If there is none, the error is at `line` and lists them.
const Game *game_named(Span name, size_t line, hp_error *error);
// Returns the game's alias of that name, or NULL if it has none.
const NamedDefaults *game_alias(const Game *game, Span name);
// Adds the names of the games and then their aliases, with commas between.
void games_list(Text *names);

#endif
