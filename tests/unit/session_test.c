// Playing by hand: clicks, undo and redo.
#include "support/support.h"

static hp_session_state give(hp_session *session, hp_gesture gesture, int32_t x, int32_t y) {
    hp_session_state state;
    assert_true(hp_session_input(session, gesture, x, y, NULL));
    hp_session_get_state(session, &state);
    return state;
}

// `clicks` is like "00 10 a1": the x and y of a click, or an action.
static void assert_clicks_play(const char *text, const char *clicks, const char *last_move,
                               const char *message) {
    hp_puzzle *puzzle = read_puzzle(text);
    hp_session *session = hp_session_new(puzzle, NULL);
    hp_session_state state = {0};
    for (const char *click = clicks; click[0]; click += click[2] ? 3 : 2)
        state = click[0] == 'a' ? give(session, HP_PRESS, click[1] - '0', 0)
                                : give(session, HP_CLICK, click[0] - '0', click[1] - '0');
    char spelt[80];
    hp_moves_print(hp_session_moves(session), state.moves - 1, spelt, sizeof spelt);
    assert_string_equal(spelt, last_move);
    assert_string_equal(state.message, message);
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

TEST(clicks_become_moves) {
    const char *dots = "game: dots\nboard:\nRRBG\nRRRG\n";
    assert_clicks_play(dots, "00 10 20 20", "0,0-1,0-2,0", "");
    assert_clicks_play(dots, "00 10 20 10 11 11", "0,0-1,0-1,1", "");
    assert_clicks_play(dots, "20 10 00 01 11 10", "1,0-0,0-0,1-1,1-1,0", "");
    const char *gems = "game: match3\nboard:\n..A\nAAB\n";
    assert_clicks_play(gems, "00 20 21", "2,0-2,1", "Lost: no move is left, and 1 gem is left.");
    assert_clicks_play(gems, "00 10", "", "Not allowed: the swap makes no run of three.");
    const char *path = "game: hidato\nboard:\n. . 3 . .\n";
    assert_clicks_play(path, "20 30", "4=3,0", "");
    assert_clicks_play(path, "20 20 10 00 30 40", "5=4,0", "Won: the goal is met.");
    assert_clicks_play(path, "a1 10", "2=1,0", "");
    const char *well = "game: tetris\nqueue: OI\nhold: yes\nboard:\n....\n....\n....\n###.\n";
    assert_clicks_play(well, "a1 a0 33", "I:3,0-3,1-3,2-3,3", "");
    assert_clicks_play("game: samegame\ngoal: clear\nmoves: 1\nboard:\n1122\n", "30", "3,0",
                       "Lost: the move limit is reached, and 2 tiles are left.");
}

TEST(undo_and_redo_keep_the_line_until_it_is_left) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n112233\n");
    hp_session *session = hp_session_new(puzzle, NULL);
    give(session, HP_CLICK, 0, 0);
    give(session, HP_CLICK, 0, 0);
    hp_tile tiles[6];
    assert_true(hp_session_tiles(session, tiles, NULL));
    assert_int_equal(tiles[0].origin, 4);
    assert_int_equal(give(session, HP_RESTART, 0, 0).moves_to_redo, 2);
    assert_int_equal(give(session, HP_REDO, 0, 0).moves, 1);
    assert_int_equal(give(session, HP_UNDO, 0, 0).moves_to_redo, 2);
    assert_int_equal(give(session, HP_CLICK, 4, 0).moves_to_redo, 0);
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

static int32_t origin_of_first_tile(hp_session *session) {
    hp_tile tiles[8];
    require(hp_session_tiles(session, tiles, NULL));
    return tiles[0].origin;
}

TEST(tiles_are_followed_through_a_list_of_moves_a_click_and_an_undo) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n11223344\n");
    hp_session *session = hp_session_new(puzzle, NULL);
    hp_moves *moves = hp_moves_read_ex(puzzle, (hp_cursor){.text = "0,0 0,0", .length = 7}, NULL);
    assert_int_equal(origin_of_first_tile(session), 0);
    require(hp_session_play_moves(session, moves, NULL));
    assert_int_equal(origin_of_first_tile(session), 4);
    give(session, HP_CLICK, 0, 0);
    assert_int_equal(origin_of_first_tile(session), 6);
    give(session, HP_UNDO, 0, 0);
    assert_int_equal(origin_of_first_tile(session), 4);
    hp_moves_free(moves);
    hp_session_free(session);
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(clicks_become_moves),
        cmocka_unit_test(undo_and_redo_keep_the_line_until_it_is_left),
        cmocka_unit_test(tiles_are_followed_through_a_list_of_moves_a_click_and_an_undo));
}
