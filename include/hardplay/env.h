// Many games at once, as an environment for reinforcement learning. An agent plays *actions*, which
// are moves or parts of moves, written as numbers. The manual's page on learning to play says how
// each game numbers them, and what the arrays hold.
//
// Only one thread may use an environment at a time. It shares each step among threads of its own,
// and their number never changes a result.
#ifndef HARDPLAY_ENV_H
#define HARDPLAY_ENV_H

#include "../hardplay.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Making an environment

typedef struct hp_env hp_env;

// Returns an environment of `game_count` games, which play generated boards.
// - "threads" is the most threads to use. The default is all cores.
// - "ends-at-goal" is "yes" to make the goal and the move limit rules that terminate an episode.
// - "fresh-refills" is "yes" to give a puzzle of your own a new refill seed in each episode.
// - "colours", "shape" and the keys of the game are as in hp_generate.
hp_env *hp_env_new(const char *game, size_t game_count, const hp_setting *options,
                   size_t option_count, hp_error *error);
// Does the same, but each episode plays one of these puzzles, which must outlive the environment.
// It takes the first three options.
hp_env *hp_env_new_with_puzzles(const hp_puzzle *const *puzzles, size_t puzzle_count,
                                size_t game_count, const hp_setting *options, size_t option_count,
                                hp_error *error);
void hp_env_free(hp_env *env);

// ---- What an agent sees

typedef enum { HP_BOOL, HP_INT8, HP_INT16, HP_INT32, HP_INT64, HP_DOUBLE } hp_element;

// One of the arrays that an environment fills in. It has one item of this shape for each game.
typedef struct {
    const char *name;    // Such as "board", "action_mask" or "reward".
    bool is_observation; // True if it is a part of what a player sees.
    hp_element element;
    size_t rank; // How many entries of `shape` are used. It is 0 for a single number.
    size_t shape[3];
    int64_t low, high; // The bounds on the numbers of an observation.
} hp_env_array;

// Returns NULL past the last array. Which arrays there are depends on the puzzles.
const hp_env_array *hp_env_array_at(const hp_env *env, size_t index);

// Fills in the arrays. `arrays` has an address for each hp_env_array, or NULL to leave that out.
bool hp_env_observe(hp_env *env, void *const *arrays, hp_error *error);

// ---- Playing

// Starts every game anew. With one seed, game i of n plays its boards i, i + n, i + 2n and so on.
// With a seed for each game, each plays the boards 0, 1, 2 and so on of its own.
bool hp_env_reset(hp_env *env, const uint64_t *seeds, size_t seed_count, hp_error *error);

// Plays one action in each game, and then does what hp_env_observe does. A game that ended in the
// step before is dealt its next board instead, and its action is ignored.
bool hp_env_step(hp_env *env, const int64_t *actions, void *const *arrays, hp_error *error);

// Chooses for each game the legal action that lies so far through its mask. Each fraction is at
// least 0 and below 1, so uniform fractions give a random player.
bool hp_env_choose(hp_env *env, const double *fractions, int64_t *actions, hp_error *error);

// ---- One game. `index` says which, from 0. A call that fails leaves the game as it was.

// Starts an episode of this puzzle, which must fit the environment's arrays. The puzzle is copied.
bool hp_env_start(hp_env *env, size_t index, const hp_puzzle *puzzle, hp_error *error);

// Returns all about the game as a text, which the caller frees with hp_free. Any environment with
// the same arrays and the same "ends-at-goal" can restore it, in any of its games.
char *hp_env_save(hp_env *env, size_t index, hp_error *error);
bool hp_env_restore(hp_env *env, size_t index, const char *state, hp_error *error);

// Makes a random refill draw other tiles from here on, so that a search which plays on from here
// cannot know what will really fall. Each game gets its own tiles from one seed.
bool hp_env_reseed(hp_env *env, size_t index, uint64_t seed, hp_error *error);

// These return the puzzle of the episode, and the moves that were played in it. The caller frees
// them.
hp_puzzle *hp_env_puzzle(hp_env *env, size_t index, hp_error *error);
hp_moves *hp_env_history(hp_env *env, size_t index, hp_error *error);

// These convert a line that goes on from where the game stands, and play nothing. The line is cut
// where the episode would end. Free the actions with hp_free.
int64_t *hp_env_to_actions(hp_env *env, size_t index, const hp_moves *moves, size_t *action_count,
                           hp_error *error);
hp_moves *hp_env_to_moves(hp_env *env, size_t index, const int64_t *actions, size_t action_count,
                          hp_error *error);

// Returns the board and a line of status as text. Free it with hp_free.
char *hp_env_show(hp_env *env, size_t index, hp_error *error);

enum { HP_ENV_IMAGE_WIDTH = 480, HP_ENV_IMAGE_HEIGHT = 480 };

// Returns the same as an image, row by row from the top, with a byte each for the red, the green
// and the blue of a pixel. Free it with hp_free. It needs Cairo and Pango, as a PNG does.
uint8_t *hp_env_draw(hp_env *env, size_t index, hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
