// Tests that every generator gives a board or a refusal at every size from 1 x 1 to 6 x 6.
#include "support/support.h"

enum { LARGEST_SIDE = 6, MOST_KEYS = 3, SEEDS = IS_SANITIZED ? 1 : 2 };

typedef struct {
    const char *game;
    hp_setting keys[MOST_KEYS];
} Variant;

// A variant is added to each of the game's goals.
static const Variant VARIANTS[] = {
    {"samegame", {{"min-group", "1"}}},
    {"samegame", {{"collapse", "no"}, {"scoring", "n^2"}}},
    {"samegame", {{"moves", "2"}}},
    {"dots", {{"squares", "no"}, {"refill", "none"}}},
    {"dots", {{"squares", "loops"}, {"moves", "1"}}},
    {"dots", {{"moves", "0"}}},
    {"match3", {{"moves", "0"}}},
    {"match3", {{"moves", "2"}, {"refill", "none"}}},
    {"match3", {{"refill", "1 2 3"}}},
    {"hidato", {{"difficulty", "easy"}}},
    {"hidato", {{"difficulty", "hard"}, {"neighbours", "hex"}}},
    {"hidato", {{"difficulty", "expert"}}},
    {"hidato", {{"neighbours", "orthogonal"}}},
    {"tetris", {{"drop", "soft"}, {"hold", "yes"}}},
};

// Each list ends with NULL, which stands for the default goal.
static const struct {
    const char *game;
    const char *goals[8];
    bool has_colours;
} GAMES[] = {
    {"samegame", {"clear", "fewest-moves", "score 5"}, true},
    {"dots", {"collect", "collect 1 3"}, true},
    {"match3", {"clear", "fewest-moves", "pop 0,0", "score 5", "pops 5", "turns 2"}, true},
    {"hidato", {NULL}, false},
    {"tetris", {NULL}, false},
};

// Returns true if it made a board. That must read back as the same puzzle.
static bool generate_and_read_back(const GenerateRequest *request) {
    hp_error error = {0};
    hp_puzzle *made = try_to_generate(request, &error);
    if (!made) {
        if (error.code == HP_BAD_INPUT && error.message[0])
            return false;
        for (size_t i = 0; i < request->setting_count; i++)
            print_error("%s: %s\n", request->settings[i].key, request->settings[i].value);
        fail_test("%s of %d colours: %s", request->game, request->colours, error.message);
    }
    char *text = hp_puzzle_write(made, NULL);
    hp_puzzle *read = read_puzzle(text);
    char *again = hp_puzzle_write(read, NULL);
    assert_string_equal(again, text);
    assert_int_equal(hp_puzzle_width(read), hp_puzzle_width(made));
    assert_int_equal(hp_puzzle_height(read), hp_puzzle_height(made));
    hp_free(text);
    hp_free(again);
    hp_puzzle_free(made);
    hp_puzzle_free(read);
    return true;
}

// Returns the number of boards that it made.
static int try_every_size(const Variant *variant, const char *goal, int32_t colours) {
    char size[16];
    hp_setting keys[MOST_KEYS + 2] = {{"size", size}, {"goal", goal}};
    GenerateRequest request = {
        .game = variant->game, .settings = keys, .setting_count = goal ? 2 : 1, .colours = colours};
    for (size_t i = 0; i < MOST_KEYS && variant->keys[i].key; i++)
        keys[request.setting_count++] = variant->keys[i];
    int boards = 0;
    for (int width = 1; width <= LARGEST_SIDE; width++) {
        for (int height = 1; height <= LARGEST_SIDE; height++) {
            snprintf(size, sizeof size, "%dx%d", width, height);
            for (request.seed = 0; request.seed < SEEDS; request.seed++)
                boards += generate_and_read_back(&request);
        }
    }
    return boards;
}

static int try_every_variant(const char *game, const char *goal, int32_t colours) {
    int boards = try_every_size(&(Variant){.game = game}, goal, colours);
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++)
        if (strcmp(VARIANTS[i].game, game) == 0)
            boards += try_every_size(&VARIANTS[i], goal, colours);
    return boards;
}

TEST(every_small_size_gives_a_board_or_a_refusal) {
    static const int32_t COLOURS[] = {1, 2, 3, 9};
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        const char *const *goal = GAMES[game].goals;
        do {
            int boards =
                GAMES[game].has_colours ? 0 : try_every_variant(GAMES[game].game, *goal, 0);
            for (size_t i = 0; i < (GAMES[game].has_colours ? COUNT_OF(COLOURS) : 0); i++)
                boards += try_every_variant(GAMES[game].game, *goal, COLOURS[i]);
            assert_true(boards > 0);
        } while (*goal++);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_small_size_gives_a_board_or_a_refusal));
}
