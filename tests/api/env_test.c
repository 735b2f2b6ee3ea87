// Plays the learning environment beside the referee, in every game and on every kind of board.
#include "base/random.h"
#include "hardplay/env.h"
#include "support/env_player.h"

static const struct {
    const char *game, *keys;
} KINDS[] = {
    {"samegame", ""},
    {"samegame", "size=20x16;colours=7;collapse=no;scoring=per-colour"},
    {"samegame", "size=32x3;min-group=1;goal=clear"},
    {"samegame", "size=5x4;colours=3;goal=clear"},
    {"samegame", "size=4x17;colours=9;moves=4;goal=score -4000"},
    {"match3", "moves=6"},
    {"match3", "size=16x11;goal=pop 2,0;moves=9"},
    {"match3", "size=5x5;colours=4;refill=none;goal=score 20"},
    {"match3", "size=5x4;colours=3;goal=clear"},
    {"match3", "size=17x3;goal=turns 3"},
    {"match3", "size=6x6;specials=yes;shuffle=yes;moves=6;goal=collect 2 9"},
    {"dots", "moves=5"},
    {"dots", "size=4x4;colours=2;squares=loops;moves=4;goal=collect 1 12"},
    {"dots", "size=5x5;colours=2;enclosed=bombs;anchors=1;shuffle=yes;moves=5"},
    {"hidato", "size=4x4"},
    {"hidato", "size=5x4;neighbours=hex"},
    {"tetris", "size=6x4"},
    {"tetris", "size=5x4;hold=yes;drop=soft"},
};

enum { GAMES = 3, STEPS = 60 };

// The cells and the score must be those that the referee gets from the game's puzzle and moves.
static void assert_like_referee(const EnvPlayer *player, size_t game) {
    hp_puzzle *puzzle = hp_env_puzzle(player->env, game, NULL);
    hp_moves *moves = hp_env_history(player->env, game, NULL);
    require(puzzle && moves);
    int32_t *cells = hp_answer_grid(puzzle, moves, NULL);
    int32_t *numbers = hp_puzzle_colour_numbers(puzzle, NULL);
    hp_verdict verdict;
    require(cells && numbers && hp_verify(puzzle, moves, &verdict, NULL));
    const int8_t *board = env_player_item(player, "board", game);
    const bool has_pieces = strcmp(hp_puzzle_game(puzzle), "tetris") == 0;
    for (int32_t i = 0; i < hp_puzzle_width(puzzle) * hp_puzzle_height(puzzle); i++)
        assert_int_equal(board[i], cells[i] <= 0 || hp_answers_with_grid(puzzle) ? cells[i]
                                   : has_pieces                                  ? 1
                                                : numbers[cells[i]]);
    if (*(const bool *)env_player_item(player, "terminated", game)) {
        assert_int_equal(*(const int64_t *)env_player_item(player, "score", game), verdict.score);
        assert_int_equal(*(const bool *)env_player_item(player, "is_success", game),
                         verdict.goal_met);
        assert_true(verdict.finished || verdict.goal_met || hp_answers_with_grid(puzzle));
    }
    hp_free(numbers);
    hp_free(cells);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

TEST(every_kind_of_board_is_played_as_the_referee_does) {
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        EnvPlayer player = env_player_new(KINDS[kind].game, KINDS[kind].keys, GAMES, "1");
        for (int step = 0; step < STEPS; step++) {
            env_player_step(&player);
            for (size_t game = 0; game < GAMES; game++)
                assert_like_referee(&player, game);
        }
        env_player_free(&player);
    }
}

TEST(the_boards_are_those_of_the_generator) {
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        EnvPlayer player = env_player_new(KINDS[kind].game, KINDS[kind].keys, GAMES, "1");
        hp_puzzle *generated = generate_puzzle(KINDS[kind].game, KINDS[kind].keys, 0, 1);
        char *expected = hp_puzzle_write(generated, NULL);
        char *saved = hp_env_save(player.env, 1, NULL);
        assert_contains(saved, expected);
        assert_like_referee(&player, 1);
        hp_free(saved);
        hp_free(expected);
        hp_puzzle_free(generated);
        env_player_free(&player);
    }
}

// The copy's boards are read from text, so it also checks the masks of one way to deal against the
// other.
TEST(a_restored_state_plays_on_alike) {
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        EnvPlayer player = env_player_new(KINDS[kind].game, KINDS[kind].keys, GAMES, "1");
        EnvPlayer copy = env_player_new(KINDS[kind].game, KINDS[kind].keys, GAMES, "1");
        for (int step = 0; step < STEPS; step++) {
            for (size_t game = 0; step % 7 == 3 && game < GAMES; game++) {
                require(hp_env_reseed(player.env, game, (uint64_t)step, NULL));
                char *saved = hp_env_save(player.env, game, NULL);
                require(saved && hp_env_restore(copy.env, game, saved, NULL));
                hp_free(saved);
            }
            env_player_step(&player);
            env_player_step(&copy);
            assert_same_arrays(&player, &copy);
        }
        env_player_free(&copy);
        env_player_free(&player);
    }
}

TEST(a_damaged_state_is_refused_or_legal_and_loses_nothing) {
    EnvPlayer player = env_player_new("dots", "moves=5", 1, "1");
    for (int step = 0; step < 9; step++)
        env_player_step(&player);
    char *saved = hp_env_save(player.env, 0, NULL);
    require(saved);
    size_t refusals = 0;
    for (size_t i = 0; saved[i]; i++) {
        const char before = saved[i];
        saved[i] = "7 -x\n"[random_mix(i) % 5];
        hp_error error = {0};
        const bool is_restored = hp_env_restore(player.env, 0, saved, &error);
        saved[i] = before;
        if (is_restored) {
            require(hp_env_observe(player.env, player.arrays, NULL));
            assert_like_referee(&player, 0);
            require(hp_env_restore(player.env, 0, saved, NULL));
        }
        refusals += error.code == HP_BAD_INPUT;
        char *now = hp_env_save(player.env, 0, NULL);
        assert_string_equal(now, saved);
        hp_free(now);
    }
    assert_true(refusals > 50);
    hp_free(saved);
    env_player_free(&player);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_kind_of_board_is_played_as_the_referee_does),
                     cmocka_unit_test(the_boards_are_those_of_the_generator),
                     cmocka_unit_test(a_restored_state_plays_on_alike),
                     cmocka_unit_test(a_damaged_state_is_refused_or_legal_and_loses_nothing));
}
