#include "puzzle/guess_game.h"

#include "game/referee.h"
#include "games/registry.h"
#include "puzzle/read.h"

static Fit fit_of(const Setup *setup) {
    if (setup->game->rate_fit)
        return setup->game->rate_fit(setup);
    Referee referee;
    const bool has_move = referee_open(&referee, setup, NULL) && referee_has_move(&referee);
    referee_close(&referee);
    return has_move ? FIT_FAIR : FIT_POOR;
}

// Reads the first puzzle, with this game if it names none. `game` may be NULL.
static bool read_first(Lines file, const Game *game, hp_read_options options, Puzzle *puzzle) {
    Lines first;
    options.default_game = game ? game->name : NULL;
    return puzzle_split(&file, &options, &first) && puzzle_read(puzzle, first, &options, NULL);
}

// Returns the game that the text names, even if the puzzle is refused, or else NULL.
static const Game *find_named_game(Lines file, const hp_read_options *options) {
    Puzzle puzzle = puzzle_new(NULL);
    read_first(file, NULL, *options, &puzzle);
    const Game *game = puzzle_find_game(&puzzle, NULL);
    puzzle_free(&puzzle);
    return game;
}

static Fit try_game(Lines file, const Game *game, const hp_read_options *options) {
    Puzzle puzzle = puzzle_new(NULL);
    const Fit fit = read_first(file, game, *options, &puzzle) ? fit_of(puzzle.setup) : FIT_NONE;
    puzzle_free(&puzzle);
    return fit;
}

hp_game_guess guess_game(Lines file, const hp_read_options *options) {
    assert(!options->default_game);
    const Game *named = find_named_game(file, options);
    hp_game_guess guess = {.is_named = named != NULL};
    Fit best = FIT_FAIR;
    for (size_t i = 0; game_at(i); i++) {
        assert(i < 8 * sizeof guess.games);
        const Fit fit = !named                ? try_game(file, game_at(i), options)
                        : named == game_at(i) ? FIT_GOOD
                                              : FIT_NONE;
        if (fit > best)
            guess.games = 0;
        if (fit >= best) {
            best = fit;
            guess.games |= 1U << i;
        }
    }
    return guess;
}
