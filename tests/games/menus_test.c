// The presets and the fields that each game offers to a player.
#include "games/registry.h"
#include "support/support.h"

// Generates a board of the preset. If `choice` is not NULL, it replaces the setting of its key.
static hp_puzzle *generate_preset(const char *game, const hp_preset *preset,
                                  const hp_setting *choice) {
    hp_setting keys[16];
    size_t count = 0;
    for (const hp_setting *setting = preset->settings; setting->key; setting++)
        keys[count++] = *setting;
    if (choice)
        keys[count++] = *choice;
    hp_error error;
    hp_puzzle *puzzle = hp_generate(game, keys, count, &error);
    if (!puzzle)
        fail_test("%s, %s: %s", game, preset->name, error.message);
    return puzzle;
}

TEST(every_preset_deals_a_board_that_can_be_won) {
    const Game *game;
    const hp_preset *preset;
    for (size_t g = 0; (game = game_at(g)); g++) {
        for (size_t p = 0; (preset = hp_preset_at(game->name, p)); p++) {
            hp_puzzle *puzzle = generate_preset(game->name, preset, NULL);
            const hp_status status = solve_nodes(puzzle, 500000).status;
            if (status == HP_UNKNOWN || status == HP_UNSOLVABLE)
                fail_test("%s, %s is not won", game->name, preset->name);
            hp_puzzle_free(puzzle);
        }
    }
}

TEST(every_choice_for_a_new_board_is_accepted) {
    const Game *game;
    const hp_field *field;
    for (size_t g = 0; (game = game_at(g)); g++)
        for (size_t f = 0; (field = hp_field_at(game->name, f)); f++)
            for (const hp_setting *choice = field->choices;
                 choice && choice->key && field->forms & HP_NEW_BOARD; choice++)
                hp_puzzle_free(generate_preset(game->name, hp_preset_at(game->name, 0),
                                               &(hp_setting){field->key, choice->key}));
}

// A board that is drawn keeps only the keys that have a field.
TEST(every_key_has_a_field_whose_first_choice_is_its_default) {
    const Game *game;
    for (size_t g = 0; (game = game_at(g)); g++) {
        for (const hp_key_info *key = game->keys; key < game->keys + game->key_count; key++) {
            size_t f = 0;
            const hp_field *field;
            while ((field = hp_field_at(game->name, f)) && strcmp(field->key, key->name) != 0)
                f++;
            require(field && !field->choices != !field->example);
            if (field->choices && field->forms & HP_OWN_BOARD)
                require(span_starts_with(span_of(key->values), field->choices[0].key));
        }
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_preset_deals_a_board_that_can_be_won),
                     cmocka_unit_test(every_choice_for_a_new_board_is_accepted),
                     cmocka_unit_test(every_key_has_a_field_whose_first_choice_is_its_default));
}
