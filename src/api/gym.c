// Many games at once, for learning. Every move is played by the referee.
//
// Cells are numbered row by row from the top. An action is a cell; or, in a game of pairs, first
// each cell that has one to its right, and then each that has one below.
#include <inttypes.h>
#include <string.h>

#include "api/handles.h"
#include "base/numeric.h"
#include "games/play.h"

enum { MOST_DEALS = 1000 };

typedef struct {
    hp_puzzle *puzzle;
    Play play;
    uint64_t deals;
    int32_t moves_left;
    bool has_ended;
} Seat;

struct hp_gym {
    hp_recipe recipe; // points into `keys`
    Keys keys;
    hp_setting *settings;
    const Actions *rules;
    int32_t width, height, action_count;
    hp_gym_arrays arrays; // NULL before the first reset
    size_t count;
    Seat seats[];
};

static int32_t count_sideways(const hp_gym *gym) {
    return (gym->width - 1) * gym->height;
}

static Move move_of(const hp_gym *gym, int32_t action, Cell cells[2]) {
    const bool is_pair = gym->rules->moves_are_pairs;
    const bool is_sideways = is_pair && action < count_sideways(gym);
    const int32_t across = gym->width - is_sideways;
    action -= is_pair && !is_sideways ? count_sideways(gym) : 0;
    cells[0] = (Cell){action % across, gym->height - 1 - action / across};
    cells[1] = (Cell){cells[0].x + is_sideways, cells[0].y - !is_sideways};
    return (Move){cells, is_pair ? 2 : 1, 0};
}

typedef struct {
    MoveVisitor visitor;
    const hp_gym *gym;
    bool *mask;
} Masking;

static bool mark_pair(MoveVisitor *visitor, Move move) {
    const Masking *masking = (Masking *)visitor;
    const hp_gym *gym = masking->gym;
    const int32_t x = min_i32(move.cells[0].x, move.cells[1].x);
    const int32_t row = gym->height - 1 - max_i32(move.cells[0].y, move.cells[1].y);
    masking->mask[move.cells[0].y == move.cells[1].y ? row * (gym->width - 1) + x
                                                     : count_sideways(gym) + row * gym->width + x] =
        true;
    return true;
}

// Returns whether any action is legal.
static bool write_mask(const hp_gym *gym, const Seat *seat, bool *mask) {
    const Referee *referee = &seat->play.referee;
    memset(mask, 0, (size_t)gym->action_count);
    if (seat->moves_left == 0)
        return false;
    if (gym->rules->moves_are_pairs)
        referee->rules->visit_moves(referee->setup, referee->position, referee->scratch,
                                    &(Masking){{mark_pair}, gym, mask}.visitor);
    for (int32_t row = 0; !gym->rules->moves_are_pairs && row < gym->height; row++)
        for (int32_t x = 0; x < gym->width; x++)
            mask[row * gym->width + x] = gym->rules->is_playable(referee->setup, referee->position,
                                                                 (Cell){x, gym->height - 1 - row});
    return memchr(mask, true, (size_t)gym->action_count) != NULL;
}

static bool observe(hp_gym *gym, size_t index, hp_error *error) {
    Seat *seat = &gym->seats[index];
    const Picture *picture = play_draw(&seat->play);
    if (!picture)
        return fail_memory(error, NULL);
    int8_t *cell = gym->arrays.boards + index * (size_t)gym->width * (size_t)gym->height;
    for (int32_t y = gym->height - 1; y >= 0; y--)
        for (int32_t x = 0; x < gym->width; x++)
            *cell++ = (int8_t)picture_code(*picture_at(picture, x, y));
    seat->has_ended = !write_mask(gym, seat, gym->arrays.masks + index * (size_t)gym->action_count);
    return true;
}

static void clear_seat(Seat *seat) {
    play_close(&seat->play);
    hp_puzzle_free(seat->puzzle);
    seat->puzzle = NULL;
    seat->has_ended = true;
}

// A board on which no move can be made is passed over.
static bool deal(hp_gym *gym, size_t index, hp_error *error) {
    Seat *seat = &gym->seats[index];
    for (int tries = 0; tries < MOST_DEALS; tries++) {
        clear_seat(seat);
        gym->recipe.index = index + gym->count * seat->deals++;
        if (!(seat->puzzle = hp_generate(&gym->recipe, error)) ||
            !play_open(&seat->play, &seat->puzzle->puzzle, NULL, error) ||
            !read_move_limit(&seat->puzzle->puzzle.sheet.keys, &seat->moves_left, error) ||
            !observe(gym, index, error))
            return false;
        if (!seat->has_ended)
            return true;
    }
    return fail_input(error, 0, "none of %d boards has a legal move", MOST_DEALS);
}

static bool keep_recipe(hp_gym *gym, const hp_recipe *recipe, hp_error *error) {
    gym->settings = memory_alloc(NULL, recipe->setting_count, sizeof *gym->settings);
    if (!gym->settings)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < recipe->setting_count; i++)
        if (!keys_set(&gym->keys, span_of(recipe->settings[i].key),
                      span_of(recipe->settings[i].value), 0, error))
            return false;
    for (size_t i = 0; i < gym->keys.count; i++)
        gym->settings[i] = (hp_setting){gym->keys.items[i].name, gym->keys.items[i].value};
    gym->recipe = (hp_recipe){
        .settings = gym->settings, .setting_count = gym->keys.count, .colours = recipe->colours};
    return true;
}

static bool take_measure(hp_gym *gym, const Puzzle *sample, hp_error *error) {
    const Grid *grid = &sample->sheet.grid;
    gym->recipe.game = sample->game->name;
    gym->rules = sample->game->actions;
    gym->width = grid->width;
    gym->height = grid->height;
    if (!gym->rules)
        return fail_input(error, 0, "the moves of %s cannot be numbered for learning",
                          sample->game->name);
    gym->action_count = gym->rules->moves_are_pairs
                            ? count_sideways(gym) + grid->width * (grid->height - 1)
                            : grid->width * grid->height;
    return grid->symbols.count <= INT8_MAX + 1 ||
           fail_input(error, 0, "too many colours; the limit for learning is %d", INT8_MAX);
}

hp_gym *hp_gym_new(const hp_recipe *recipe, size_t games, hp_error *error) {
    hp_gym *gym = games < SIZE_MAX / 2 / sizeof(Seat)
                      ? memory_alloc(NULL, 1, sizeof *gym + games * sizeof(Seat))
                      : NULL;
    hp_puzzle *sample = gym ? hp_generate(recipe, error) : NULL;
    if (gym)
        gym->count = games;
    else
        fail_memory(error, NULL);
    const bool made =
        sample && keep_recipe(gym, recipe, error) && take_measure(gym, &sample->puzzle, error);
    hp_puzzle_free(sample);
    if (!made)
        hp_gym_free(gym);
    return made ? gym : NULL;
}

void hp_gym_free(hp_gym *gym) {
    if (!gym)
        return;
    for (size_t i = 0; i < gym->count; i++)
        clear_seat(&gym->seats[i]);
    keys_free(&gym->keys);
    memory_free(gym->settings);
    memory_free(gym);
}

void hp_gym_shape(const hp_gym *gym, int32_t *width, int32_t *height, int32_t *actions) {
    *width = gym->width;
    *height = gym->height;
    *actions = gym->action_count;
}

bool hp_gym_reset(hp_gym *gym, uint64_t seed, const hp_gym_arrays *arrays, hp_error *error) {
    gym->arrays = *arrays;
    gym->recipe.seed = seed;
    for (size_t i = 0; i < gym->count; i++) {
        gym->seats[i].deals = 0;
        gym->seats[i].has_ended = true;
    }
    for (size_t i = 0; i < gym->count; i++)
        if (!deal(gym, i, error))
            return false;
    return true;
}

static bool act(hp_gym *gym, size_t index, int32_t action, hp_error *error) {
    Seat *seat = &gym->seats[index];
    Referee *referee = &seat->play.referee;
    const hp_gym_arrays *arrays = &gym->arrays;
    const int64_t before = gym->rules->points(referee->position);
    Cell cells[2];
    arrays->illegal[index] = !referee_apply(referee, move_of(gym, action, cells), NULL, NULL);
    seat->moves_left -= !arrays->illegal[index] && seat->moves_left != NO_MOVE_LIMIT;
    if (!observe(gym, index, error))
        return false;
    const int64_t after = seat->has_ended ? referee_outcome(referee, NULL).score
                                          : gym->rules->points(referee->position);
    arrays->rewards[index] = (double)(after - before);
    arrays->truncated[index] = seat->moves_left == 0;
    arrays->terminated[index] = seat->has_ended && seat->moves_left > 0;
    return true;
}

bool hp_gym_step(hp_gym *gym, const int64_t *actions, hp_error *error) {
    const hp_gym_arrays *arrays = &gym->arrays;
    if (!arrays->boards)
        return fail_input(error, 0, "a reset must come before the first step");
    for (size_t i = 0; i < gym->count; i++)
        if (!gym->seats[i].has_ended && (actions[i] < 0 || actions[i] >= gym->action_count))
            return fail_input(error, 0, "action %zu is %" PRId64 "; expected 0 to %d", i,
                              actions[i], gym->action_count - 1);
    for (size_t i = 0; i < gym->count; i++) {
        arrays->rewards[i] = 0;
        arrays->terminated[i] = arrays->truncated[i] = arrays->illegal[i] = false;
        if (!(gym->seats[i].has_ended ? deal(gym, i, error)
                                      : act(gym, i, (int32_t)actions[i], error)))
            return false;
    }
    return true;
}

char *hp_gym_puzzle(const hp_gym *gym, size_t game, hp_error *error) {
    if (game < gym->count && gym->seats[game].puzzle)
        return hp_puzzle_write(gym->seats[game].puzzle, error);
    fail_input(error, 0, "game %zu has no board; there are %zu games, and a reset deals them", game,
               gym->count);
    return NULL;
}
