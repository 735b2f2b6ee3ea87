// The games that this build knows.
#ifndef HP_GAMES_REGISTRY_H
#define HP_GAMES_REGISTRY_H

#include "game/game.h"

// NULL past the last.
const Game *game_at(size_t index);
// `line` is for the error, which lists the games.
const Game *game_named(Span name, size_t line, hp_error *error);
// NULL unless that is another name of the game.
const Alias *game_alias(const Game *game, Span name);
// Adds their names, with commas between.
void games_list(Text *names);

#endif
