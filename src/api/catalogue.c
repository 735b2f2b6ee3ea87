// The list of games.
#include "base/numeric.h"
#include "games/registry.h"

// The keys with which a board of any game is read.
static const hp_field READING_FIELDS[] = {
    {"size", "Size", HP_READING, .example = "10x4"},
    {"empty", "Mark for an empty cell", HP_READING, .example = "0"},
    {0}};

bool hp_game_at(size_t index, hp_game_info *info) {
    const Game *game = game_at(index);
    if (!game)
        return false;
    const GenerateParams *defaults = &game->generator.defaults;
    *info = (hp_game_info){.name = game->name,
                           .title = game->title,
                           .summary = game->summary,
                           .move_example = game->move_example,
                           .keys = game->keys,
                           .key_count = game->key_count,
                           .width = defaults->size.width,
                           .height = defaults->size.height,
                           .editor_tiles = game->view->editor_tiles,
                           .has_odds = game->solver.odds != NULL};
    return true;
}

const hp_preset *hp_preset_at(const char *game, size_t index) {
    static const hp_setting NO_SETTINGS[] = {{0}};
    static const hp_preset USUAL[] = {{"Usual", "", NO_SETTINGS}, {0}};
    const Game *found = game_named(span_of(game), 0, NULL);
    for (const hp_preset *preset = found && found->menu ? found->menu->presets : USUAL;
         preset->name; preset++)
        if (index-- == 0)
            return preset;
    return NULL;
}

const hp_field *hp_field_at(const char *game, size_t index) {
    const Game *found = game_named(span_of(game), 0, NULL);
    const hp_field *const lists[] = {found && found->menu ? found->menu->fields : NULL,
                                     READING_FIELDS};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (const hp_field *field = lists[list]; field && field->key; field++)
            if (index-- == 0)
                return field;
    return NULL;
}
