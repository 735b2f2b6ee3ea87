// Playing by hand: clicks, undo and redo.
#include "support/support.h"

static hp_session_state give(hp_session *session, hp_gesture gesture, int32_t x, int32_t y) {
    hp_session_state state;
    assert_true(hp_session_input(session, gesture, x, y, NULL));
    state = *hp_session_get_state(session);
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
    assert_clicks_play(gems, "00 20 21", "2,0-2,1", "No move is left, and 1 gem is left.");
    assert_clicks_play(gems, "00 10", "", "Not allowed: the swap makes no run of three.");
    const char *path = "game: hidato\nboard:\n. . 3 . .\n";
    assert_clicks_play(path, "20 30", "4=3,0", "");
    assert_clicks_play(path, "20 20 10 00 30 40", "5=4,0", "You did it in 4 moves.");
    assert_clicks_play(path, "a1 10", "2=1,0", "");
    const char *well = "game: tetris\nqueue: OI\nhold: yes\nboard:\n....\n....\n....\n###.\n";
    assert_clicks_play(well, "a1 a0 33", "I:3,0-3,1-3,2-3,3", "");
    assert_clicks_play("game: samegame\ngoal: clear\nmoves: 1\nboard:\n1122\n", "30", "3,0",
                       "Your moves are used up, and 2 tiles are left.");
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
    hp_moves *moves = hp_moves_read(puzzle, "0,0 0,0", 7, NULL);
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

// ---- The tests below play one game at a time, which `begin` starts and `end` frees.

static hp_puzzle *played_puzzle;
static hp_session *game;

static void end(void) {
    hp_session_free(game);
    hp_puzzle_free(played_puzzle);
}

static void begin(const char *text) {
    played_puzzle = read_puzzle(text);
    game = hp_session_new(played_puzzle, NULL);
    require(game);
}

static void offer(bool (*take)(hp_session *, const hp_moves *, hp_error *), const char *text) {
    hp_moves *moves = hp_moves_read(played_puzzle, text, strlen(text), NULL);
    require(moves && take(game, moves, NULL));
    hp_moves_free(moves);
}

static void assert_played(const char *expected) {
    char *text = hp_moves_write(hp_session_moves(game), NULL);
    assert_string_equal(text, expected);
    hp_free(text);
}

static size_t count_marks(void) {
    size_t count = 0;
    while (hp_session_event_at(game, HP_MARKS, count, &(hp_event){0}))
        count++;
    return count;
}

TEST(a_hint_keeps_the_moves_that_were_taken_back) {
    begin("game: samegame\nboard:\n11223344\n");
    offer(hp_session_play_moves, "0,0 0,0 0,0");
    give(game, HP_RESTART, 0, 0);
    offer(hp_session_suggest, "6,0");
    offer(hp_session_suggest, "4,0");
    assert_int_equal(give(game, HP_CANCEL, 0, 0).moves_to_redo, 3);
    offer(hp_session_suggest, "0,0");
    assert_int_equal(give(game, HP_REDO, 0, 0).moves_to_redo, 2);
    offer(hp_session_suggest, "4,0");
    assert_int_equal(give(game, HP_UNDO, 0, 0).moves_to_redo, 3);
    offer(hp_session_suggest, "4,0");
    assert_int_equal(give(game, HP_REDO, 0, 0).moves_to_redo, 0);
    assert_int_equal(give(game, HP_CANCEL, 0, 0).moves_to_redo, 0);
    assert_played("4,0");
    end();
}

TEST(a_loss_says_how_much_was_missing) {
    begin("game: dots\nmoves: 1\ngoal: collect 1 4, 2 3\nboard:\n1111222\n");
    offer(hp_session_play_moves, "0,0-1,0");
    assert_string_equal(give(game, HP_POINT, 0, 0).message,
                        "Your moves are used up, with 5 dots still to collect.");
    end();
    begin("game: samegame\nscoring: n\ngoal: score 5\nboard:\n1123\n");
    assert_string_equal(give(game, HP_CLICK, 0, 0).message,
                        "No move is left, 3 points short of the goal. Your score is 2.");
    end();
}

TEST(a_click_on_the_hint_plays_it) {
    begin("game: hidato\nboard:\n1 . 4\n. 2 .\n9 . 6\n");
    offer(hp_session_suggest, "7=1,0");
    assert_int_equal(give(game, HP_POINT, 1, 0).number, 7);
    give(game, HP_CLICK, 1, 0);
    assert_played("7=1,0");
    end();
    begin("game: tetris\nqueue: OI\nhold: yes\nboard:\n....\n....\n....\n###.\n");
    offer(hp_session_suggest, "I:3,0-3,1-3,2-3,3");
    give(game, HP_CLICK, 3, 2);
    assert_played("I:3,0-3,1-3,2-3,3");
    end();
}

TEST(a_suggested_square_is_marked_as_its_path_and_may_be_drawn_any_way_round) {
    begin("game: dots\nboard:\nRRBR\nRRBR\nRGGR\n");
    offer(hp_session_suggest, "0,1-1,1-1,2-0,2-0,1 1,0-2,0");
    assert_int_equal(count_marks(), 5);
    give(game, HP_GRAB, 1, 2);
    give(game, HP_DRAG, 1, 1);
    give(game, HP_DRAG, 0, 1);
    assert_true(give(game, HP_DRAG, 0, 2).suggests);
    assert_int_equal(give(game, HP_DRAG, 1, 2).moves_to_redo, 1);
    assert_played("0,1-1,1-1,2-0,2-0,1");
    end();
}

TEST(a_drag_may_start_on_a_tile_that_is_picked_or_beside_it) {
    for (int32_t picked = 1; picked <= 2; picked++) {
        begin("game: match3\nboard:\nBBA\nAAB\n");
        give(game, HP_CLICK, picked, 0);
        give(game, HP_GRAB, 2, 0);
        give(game, HP_DRAG, 2, 1);
        assert_played("2,0-2,1");
        end();
    }
}

TEST(an_entry_is_erased_alone_and_undo_brings_it_back) {
    begin("game: hidato\nboard:\n1 . . . .\n");
    offer(hp_session_play_moves, "0,0 1,0 2,0 3,0");
    assert_string_equal(give(game, HP_ERASE, 0, 0).message,
                        "Not allowed: the number at 0,0 is given.");
    assert_int_equal(give(game, HP_ERASE, 1, 0).number, 2);
    assert_played("3=2,0 4=3,0");
    give(game, HP_ERASE, 3, 0);
    give(game, HP_CLICK, 3, 0);
    for (int i = 0; i < 3; i++)
        give(game, HP_UNDO, 0, 0);
    assert_played("2=1,0 3=2,0 4=3,0");
    give(game, HP_REDO, 0, 0);
    assert_played("3=2,0 4=3,0");
    end();
}

TEST(a_hidato_in_which_no_number_fits_can_still_be_mended) {
    begin("game: hidato\nboard:\n. . .\n");
    offer(hp_session_play_moves, "1=0,0 3=1,0");
    assert_contains(give(game, HP_CLICK, 1, 0).message, "Erase or undo");
    assert_int_equal(give(game, HP_POINT, 1, 0).entry.x, 1);
    assert_int_equal(give(game, HP_ERASE, 1, 0).phase, HP_PLAYING);
    end();
}

TEST(a_piece_lands_where_it_is_put_or_the_click_gets_a_reason) {
    begin("game: tetris\nqueue: OI\nboard:\n#.#......\n#.#......\n");
    assert_int_equal(count_marks(), 4);
    assert_string_equal(give(game, HP_CLICK, 1, 0).message,
                        "Not allowed: turned this way, the O does not fit at 1,0.");
    assert_contains(give(game, HP_CLICK, 2, 0).message, "2,0 is filled");
    assert_null(give(game, HP_CLICK, 4, 1).buttons[1]);
    assert_played("O:4,0-5,0-4,1-5,1");
    end();
    begin("game: tetris\nqueue: II\nlines: 2\nboard:\n....\n....\n");
    give(game, HP_PRESS, 0, 0);
    assert_contains(give(game, HP_CLICK, 1, 0).message, "sticks out at the top");
    end();
}

static void assert_lineup(const char *expected) {
    assert_contains(give(game, HP_POINT, -1, -1).status, expected);
}

TEST(a_held_piece_stays_in_the_hold_until_it_is_swapped) {
    begin("game: tetris\nqueue: TOIJL\nhold: yes\nboard:\n............\n............\n");
    hp_pieces pieces;
    give(game, HP_PRESS, 0, 0);
    require(hp_session_pieces(game, &pieces));
    assert_int_equal(pieces.current.cells[HP_PIECE_CELLS - 1].y, 2);
    give(game, HP_PRESS, 1, 0);
    assert_lineup("playing O, holding T, then IJL");
    give(game, HP_CLICK, 0, 0);
    assert_lineup("playing I, holding T, then JL");
    give(game, HP_PRESS, 1, 0);
    give(game, HP_CLICK, 3, 0);
    assert_lineup("playing J, holding I, then L");
    give(game, HP_RESTART, 0, 0);
    assert_lineup("playing T, then OIJL");
    end();
}

TEST(the_score_is_explained_and_a_further_click_does_not_hide_it) {
    begin("game: samegame\nboard:\n111123456\n");
    assert_string_equal(give(game, HP_CLICK, 0, 0).report, "You removed 4 tiles, for 4 points.");
    const hp_session_state ended = give(game, HP_CLICK, 0, 0);
    assert_string_equal(ended.message,
                        "No move is left. Your score is -5: 4 points, less a penalty "
                        "of 9 for the 5 tiles left.");
    assert_int_equal(ended.phase, HP_ENDED);
    hp_counter counters[HP_MAX_COUNTERS];
    assert_int_equal(hp_session_counters(game, counters), 3);
    assert_string_equal(counters[0].value, "-5");
    end();
    begin("game: samegame\nboard:\n111\n");
    const hp_session_state won = give(game, HP_CLICK, 0, 0);
    assert_int_equal(won.phase, HP_WON);
    assert_contains(won.message, "1001: 1 point, plus a bonus of 1000 for the empty board.");
    end();
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(clicks_become_moves),
        cmocka_unit_test(undo_and_redo_keep_the_line_until_it_is_left),
        cmocka_unit_test(tiles_are_followed_through_a_list_of_moves_a_click_and_an_undo),
        cmocka_unit_test(a_hint_keeps_the_moves_that_were_taken_back),
        cmocka_unit_test(a_loss_says_how_much_was_missing),
        cmocka_unit_test(a_click_on_the_hint_plays_it),
        cmocka_unit_test(a_suggested_square_is_marked_as_its_path_and_may_be_drawn_any_way_round),
        cmocka_unit_test(a_drag_may_start_on_a_tile_that_is_picked_or_beside_it),
        cmocka_unit_test(an_entry_is_erased_alone_and_undo_brings_it_back),
        cmocka_unit_test(a_hidato_in_which_no_number_fits_can_still_be_mended),
        cmocka_unit_test(a_piece_lands_where_it_is_put_or_the_click_gets_a_reason),
        cmocka_unit_test(a_held_piece_stays_in_the_hold_until_it_is_swapped),
        cmocka_unit_test(the_score_is_explained_and_a_further_click_does_not_hide_it));
}
