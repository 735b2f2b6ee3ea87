// Many games at once, for learning. They are played by the referee, unless the game has a quicker
// way for these boards.
#include <inttypes.h>
#include <string.h>

#include "api/handles.h"
#include "base/numeric.h"
#include "game/env_ops.h"
#include "play/game_state.h"

enum { MOST_DEALS = 1000 };

typedef struct {
    hp_puzzle *puzzle; // these two are for the referee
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
    hp_puzzle *sample;
    const QuickActions *quick; // NULL if the referee plays
    char *states;
    Size size;
    int32_t action_count, move_limit;
    hp_gym_arrays arrays; // NULL before the first reset
    size_t count;
    Seat seats[];
};

static Move move_of(const hp_gym *gym, int32_t action, Cell cells[2]) {
    const bool is_pair = gym->rules->moves_are_pairs;
    const bool is_sideways = is_pair && action < count_sideways_pairs(gym->size);
    const int32_t across = gym->size.width - is_sideways;
    action -= is_pair && !is_sideways ? count_sideways_pairs(gym->size) : 0;
    cells[0] = (Cell){action % across, gym->size.height - 1 - action / across};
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
    const Cell from = {min_i32(move.cells[0].x, move.cells[1].x),
                       min_i32(move.cells[0].y, move.cells[1].y)};
    masking->mask[action_of_pair(masking->gym->size, from, move.cells[0].x == move.cells[1].x)] =
        true;
    return true;
}

static void write_mask(const hp_gym *gym, const Referee *referee, bool *mask) {
    if (gym->rules->moves_are_pairs) {
        referee->rules->visit_moves(referee->setup, referee->position, referee->scratch,
                                    &(Masking){{mark_pair}, gym, mask}.visitor);
        return;
    }
    for (int32_t y = gym->size.height - 1; y >= 0; y--)
        for (int32_t x = 0; x < gym->size.width; x++)
            *mask++ = gym->rules->is_playable(referee->setup, referee->position, (Cell){x, y});
}

static void *state_of(const hp_gym *gym, size_t index) {
    return gym->states + index * gym->quick->state_size;
}

static bool *mask_of(const hp_gym *gym, size_t index) {
    return gym->arrays.masks + index * (size_t)gym->action_count;
}

static bool observe(hp_gym *gym, size_t index, hp_error *error) {
    Seat *seat = &gym->seats[index];
    int8_t *cell = gym->arrays.boards + index * (size_t)gym->size.width * (size_t)gym->size.height;
    bool *mask = memset(mask_of(gym, index), 0, (size_t)gym->action_count);
    if (gym->quick) {
        gym->quick->observe(state_of(gym, index), cell, mask);
    } else {
        const Picture *picture = play_draw(&seat->play);
        if (!picture)
            return fail_memory(error, NULL);
        for (int32_t y = gym->size.height - 1; y >= 0; y--)
            for (int32_t x = 0; x < gym->size.width; x++)
                *cell++ = (int8_t)picture_code(*picture_at(picture, x, y));
        write_mask(gym, &seat->play.referee, mask);
    }
    if (seat->moves_left == 0)
        memset(mask, 0, (size_t)gym->action_count);
    seat->has_ended = !memchr(mask, true, (size_t)gym->action_count);
    return true;
}

static void clear_seat(Seat *seat) {
    play_close(&seat->play);
    hp_puzzle_free(seat->puzzle);
    seat->puzzle = NULL;
    seat->has_ended = true;
}

static hp_recipe latest_recipe(const hp_gym *gym, size_t index) {
    hp_recipe recipe = gym->recipe;
    recipe.index = index + gym->count * (gym->seats[index].deals - 1);
    return recipe;
}

static bool set_up(hp_gym *gym, size_t index, hp_error *error) {
    Seat *seat = &gym->seats[index];
    const hp_recipe recipe = latest_recipe(gym, index);
    if (gym->quick) {
        Random random = random_stream(recipe.seed, recipe.index);
        return gym->quick->deal(gym->sample->puzzle.setup, recipe.colours, &random,
                                state_of(gym, index)) ||
               fail_input(error, 0, "no board with a legal move was found");
    }
    clear_seat(seat);
    return (seat->puzzle = hp_generate(&recipe, error)) &&
           play_open(&seat->play, &seat->puzzle->puzzle, NULL, error);
}

// A board on which no move can be made is passed over.
static bool deal(hp_gym *gym, size_t index, hp_error *error) {
    Seat *seat = &gym->seats[index];
    for (int tries = 0; tries < MOST_DEALS; tries++) {
        seat->deals++;
        seat->moves_left = gym->move_limit;
        if (!set_up(gym, index, error) || !observe(gym, index, error))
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
    gym->size = (Size){grid->width, grid->height};
    gym->recipe.colours =
        gym->recipe.colours ? gym->recipe.colours : sample->game->solver.usual.colours;
    if (!gym->rules)
        return fail_input(error, 0, "the moves of %s cannot be numbered for learning",
                          sample->game->name);
    gym->action_count = gym->rules->moves_are_pairs
                            ? count_sideways_pairs(gym->size) + grid->width * (grid->height - 1)
                            : grid->width * grid->height;
    const QuickActions *quick = gym->rules->quick;
    gym->quick = quick && quick->suits(sample->setup, &gym->keys) ? quick : NULL;
    if (gym->quick && !(gym->states = memory_alloc(NULL, gym->count, quick->state_size)))
        return fail_memory(error, NULL);
    read_move_limit(&sample->sheet.keys, &gym->move_limit, NULL);
    return grid->symbols.count <= INT8_MAX + 1 ||
           fail_input(error, 0, "too many colours; the limit for learning is %d", INT8_MAX);
}

hp_gym *hp_gym_new(const hp_recipe *recipe, size_t games, hp_error *error) {
    hp_gym *gym = games < SIZE_MAX / 2 / sizeof(Seat)
                      ? memory_alloc(NULL, 1, sizeof *gym + games * sizeof(Seat))
                      : NULL;
    if (!gym) {
        fail_memory(error, NULL);
        return NULL;
    }
    gym->count = games;
    gym->sample = hp_generate(recipe, error);
    const bool made = gym->sample && keep_recipe(gym, recipe, error) &&
                      take_measure(gym, &gym->sample->puzzle, error);
    if (!made)
        hp_gym_free(gym);
    return made ? gym : NULL;
}

void hp_gym_free(hp_gym *gym) {
    if (!gym)
        return;
    for (size_t i = 0; i < gym->count; i++)
        clear_seat(&gym->seats[i]);
    hp_puzzle_free(gym->sample);
    memory_free(gym->states);
    keys_free(&gym->keys);
    memory_free(gym->settings);
    memory_free(gym);
}

void hp_gym_shape(const hp_gym *gym, int32_t *width, int32_t *height, int32_t *actions) {
    *width = gym->size.width;
    *height = gym->size.height;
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

// The move is legal.
static int64_t play(hp_gym *gym, size_t index, Move move) {
    if (gym->quick)
        return gym->quick->play(state_of(gym, index), move);
    Referee *referee = &gym->seats[index].play.referee;
    const int64_t before = gym->rules->points(referee->position);
    referee_apply(referee, move, NULL, NULL);
    return gym->rules->points(referee->position) - before;
}

static bool act(hp_gym *gym, size_t index, int32_t action, hp_error *error) {
    Seat *seat = &gym->seats[index];
    const Referee *referee = &seat->play.referee;
    const hp_gym_arrays *arrays = &gym->arrays;
    if ((arrays->illegal[index] = !mask_of(gym, index)[action]))
        return true;
    Cell cells[2];
    int64_t reward = play(gym, index, move_of(gym, action, cells));
    seat->moves_left -= seat->moves_left != NO_MOVE_LIMIT;
    if (!observe(gym, index, error))
        return false;
    if (seat->has_ended && !gym->quick)
        reward += referee_outcome(referee, NULL).score - gym->rules->points(referee->position);
    arrays->rewards[index] = (double)reward;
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

// Up to eight flags at once, as the bytes of a word.
static uint64_t flags_at(const bool *mask, int32_t first, int32_t count) {
    uint64_t flags = 0;
    if (first + 8 <= count)
        memcpy(&flags, mask + first, 8);
    else
        memcpy(&flags, mask + first, (size_t)(count - first));
    return flags;
}

static int32_t count_flags(uint64_t flags) {
    return (int32_t)(flags * 0x0101010101010101U >> 56);
}

static int32_t choose(const bool *mask, int32_t count, double fraction) {
    int32_t legal = 0;
    for (int32_t first = 0; first < count; first += 8)
        legal += count_flags(flags_at(mask, first, count));
    int32_t skipped = (int32_t)(fraction * legal);
    for (int32_t first = 0; first < count; first += 8) {
        uint64_t flags = flags_at(mask, first, count);
        if (skipped < count_flags(flags)) {
            for (; skipped > 0; skipped--)
                flags &= flags - 1;
            return first + __builtin_ctzll(flags) / 8;
        }
        skipped -= count_flags(flags);
    }
    return 0;
}

void hp_gym_choose(const hp_gym *gym, const double *fractions, int64_t *actions) {
    for (size_t i = 0; i < gym->count; i++)
        actions[i] =
            gym->arrays.masks ? choose(mask_of(gym, i), gym->action_count, fractions[i]) : 0;
}

char *hp_gym_puzzle(const hp_gym *gym, size_t game, hp_error *error) {
    if (game >= gym->count || gym->seats[game].deals == 0) {
        fail_input(error, 0, "game %zu has no board; there are %zu games, and a reset deals them",
                   game, gym->count);
        return NULL;
    }
    const hp_recipe recipe = latest_recipe(gym, game);
    hp_puzzle *puzzle = hp_generate(&recipe, error);
    char *text = puzzle ? hp_puzzle_write(puzzle, error) : NULL;
    hp_puzzle_free(puzzle);
    return text;
}
