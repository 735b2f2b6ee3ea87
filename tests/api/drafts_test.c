// Working out the game of a pasted board, and reading one that cannot be played yet.
#include "games/registry.h"
#include "support/support.h"

static hp_cursor cursor_of(const char *text) {
    return (hp_cursor){.text = text, .length = strlen(text)};
}

static void assert_guess(const char *text, const char *games, bool is_named) {
    const hp_game_guess guess = hp_guess_game(cursor_of(text), &(hp_read_options){0});
    char buffer[100];
    Text names = text_in_buffer(buffer, sizeof buffer);
    const Game *game;
    for (size_t i = 0; (game = game_at(i)); i++)
        if (guess.games >> i & 1)
            text_printf(&names, "%s%s", names.length > 0 ? " " : "", game->name);
    assert_string_equal(buffer, games);
    assert_int_equal(guess.is_named, is_named);
}

TEST(the_game_is_worked_out_or_left_to_the_user) {
    assert_guess("game: clickomania\nboard:\n1 .\n. 2\n", "samegame", true);
    assert_guess("v115@9gD8DeF8CeG8BeH8CeC8JeAgH", "tetris", true);
    assert_guess("3x2c3s2:1,2,2,1,1,2", "samegame", true);
    assert_guess("1 . 4\n. 2 .\n9 . 6\n", "hidato", false);
    assert_guess("1 __ 4\n__ 2 __\n9 __ 6\n", "hidato", false);
    assert_guess("####....##\n####...###\n", "tetris", false);
    assert_guess("queue: O\nboard:\n#..\n#..\n", "tetris", false);
    assert_guess("red,blue,red\nblue,red,red\n", "samegame dots match3", false);
    assert_guess("RRR\nBBG\n", "samegame dots", false);
    assert_guess("1 . .\n. . .\n. . 1\n", "", false);
    assert_guess("colour: red\nboard:\n11\n", "", false);
}

static hp_draft *read_draft(const char *text, const char *game, const hp_setting *setting) {
    const hp_read_options options = {
        .default_game = game, .settings = setting, .setting_count = setting != NULL};
    hp_draft *draft = hp_draft_read(cursor_of(text), &options, NULL);
    require(draft);
    return draft;
}

TEST(a_board_that_is_refused_still_has_its_cells) {
    hp_draft *draft = read_draft("red,blue\n.,blue\n", "samegame", NULL);
    assert_contains(draft->problem.message, "the tile at 0,1 floats");
    assert_null(draft->text);
    assert_int_equal(draft->width, 2);
    assert_int_equal(draft->tiles[0].symbol, 0);
    assert_string_equal(draft->styles[draft->tiles[2].symbol].name, "red");
    hp_draft_free(draft);

    draft = read_draft("1 1\n. #\n", "hidato", NULL);
    assert_contains(draft->problem.message, "given twice");
    assert_int_equal(draft->tiles[3].number, 1);
    assert_string_equal(draft->styles[draft->tiles[1].symbol].name, "#");
    hp_draft_free(draft);
}

TEST(rows_that_cannot_be_read_give_no_cells) {
    hp_draft *draft = read_draft("size: 2x2\nboard:\n1 2\n1 2 3\n", "samegame", NULL);
    assert_int_equal(draft->problem.code, HP_BAD_INPUT);
    assert_int_equal(draft->width, 0);
    hp_draft_free(draft);
}

TEST(a_setting_supplies_the_missing_key) {
    const char *fumen = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH";
    hp_draft *draft = read_draft(fumen, "tetris", NULL);
    assert_contains(draft->problem.message, "the key 'queue'");
    assert_int_equal(draft->width, 10);
    hp_draft_free(draft);
    draft = read_draft(fumen, "tetris", &(hp_setting){"queue", "TIJS"});
    assert_int_equal(draft->problem.code, HP_OK);
    assert_contains(draft->text, "queue: TIJS");
    assert_contains(draft->aim, "exactly 4 lines");
    hp_draft_free(draft);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_game_is_worked_out_or_left_to_the_user),
                     cmocka_unit_test(a_board_that_is_refused_still_has_its_cells),
                     cmocka_unit_test(rows_that_cannot_be_read_give_no_cells),
                     cmocka_unit_test(a_setting_supplies_the_missing_key));
}
