// The table of Tetris, through which all shared code reaches the game.
#include "base/numeric.h"
#include "games/tetris/analysis/analysis.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/formats/fumen_codec.h"
#include "games/tetris/tetris.h"

static const hp_key_info KEYS[] = {
    {"queue", "pieces such as JTTL; for odds, a pattern such as T,*p4", "what falls, in order"},
    {"drop", TETRIS_DROPS, "straight down, with slides and turns, or with half turns too"},
    {"kicks", KICK_TABLE_NAMES, "where a piece goes if it does not fit after a turn"},
    {"hold", "no, yes", "whether either of the next two pieces may be played"},
    {"lines", "any, N", "the lines to clear"},
    {"build", "moves", "for cover: the pieces to build, if they are not in a fumen"},
};

#define TETRIS_SYNTAX(characters, normalise)                                                       \
    {                                                                                              \
        .empty_marks = "- _ 0 black white", .cell_characters = (characters),                       \
        .needs_margins = true, .usual_width = 10, .normalise_cells = (normalise)                   \
    }
#define CELL_CHARACTERS "IJLOSTZXG#*1.-_0"

static const BoardSyntax SHAPE_SYNTAX = TETRIS_SYNTAX(CELL_CHARACTERS "?", tetris_normalise_shape);

static const CommandDefaults COMMAND_DEFAULTS[] = {
    {"odds", TETRIS_PLAYERS_RULES, .implies_game = true},
    {"solutions", TETRIS_PLAYERS_RULES, .implies_game = false},
    {"cover", TETRIS_BUILDERS_RULES, .implies_game = true},
    {"setups", TETRIS_BUILDERS_RULES, .implies_game = true, .syntax = &SHAPE_SYNTAX},
    {0}};

static const ForeignFormat FOREIGN_FORMAT = {
    .code = {fumen_starts, FUMEN_MARKS},
    .read_code = fumen_read_puzzle,
    .has_pages = true,
    .name = "fumen",
    .viewer = "https://fumen.zui.jp/?",
    .read_answer = fumen_read_answer,
    .write_answer = fumen_write_answer,
    .skip_file = field_file_skip,
    .read_file = field_file_read,
};

const Game TETRIS = {
    .name = "tetris",
    .title = "Tetris",
    .summary = "offline Tetris: clear the board with a known queue",
    .move_example = "T:3,0-4,0-5,0-4,1",
    .rules = &TETRIS_RULES,
    .certifier = {.fewest_moves = tetris_bound_moves, .ignores_colours = true},
    .view = &TETRIS_VIEW,
    .menu = &TETRIS_MENU,
    .env = &TETRIS_ENV,
    .rate_fit = tetris_rate_fit,
    .generator = {.generate = tetris_generate, .defaults = {.size = {10, 4}}},
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .solver = {.evaluate = tetris_evaluate,
               .solve = tetris_solve,
               .may_be_won = tetris_may_be_won,
               .count = tetris_count,
               .odds = tetris_odds,
               .solutions = tetris_solutions,
               .setups = tetris_setups,
               .cover = tetris_cover},
    .command_defaults = COMMAND_DEFAULTS,
    .syntax = TETRIS_SYNTAX(CELL_CHARACTERS, tetris_normalise_cells),
    .foreign_format = &FOREIGN_FORMAT,
    .key_files = TETRIS_KEY_FILES,
};
