// The list of games.
#include "games/registry.h"

bool hp_game_at(size_t index, hp_game_info *info) {
    const Game *game = game_at(index);
    if (game)
        *info = (hp_game_info){game->name,         game->title, game->summary,
                               game->move_example, game->keys,  game->key_count};
    return game != NULL;
}
