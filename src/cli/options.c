#include "cli/options.h"

#include <assert.h>
#include <string.h>

#include "base/limits.h"
#include "base/numeric.h"
#include "text/names.h"
#include "text/text.h"

#define FIELD(name) offsetof(Arguments, name)

static_assert(DEFAULT_SECONDS == 10 && DEFAULT_MEGABYTES == 1000 && HP_TEST_SECONDS == 120 &&
                  HP_USUAL_LIMIT == 1000,
              "The help states the defaults.");

static const CommandOption OPTIONS[] = {
    {.name = "--time",
     .placeholder = "SECONDS",
     .groups = OPTIONS_BUDGET,
     .kind = OPTION_SECONDS,
     .field = FIELD(seconds),
     .help = "wall time for each puzzle (default 10)"},
    {.name = "--nodes",
     .placeholder = "N",
     .groups = OPTIONS_BUDGET,
     .kind = OPTION_NUMBER,
     .field = FIELD(nodes),
     .least = 1,
     .most = INT64_MAX,
     .help = "positions to search; lifts the default time limit"},
    {.name = "--memory",
     .placeholder = "MB",
     .groups = OPTIONS_BUDGET,
     .kind = OPTION_NUMBER,
     .field = FIELD(megabytes),
     .least = 1,
     .most = 1000000000,
     .help = "memory for the whole command (default 1000)"},
    {.name = "--threads",
     .placeholder = "N",
     .groups = OPTIONS_BUDGET,
     .kind = OPTION_NUMBER,
     .field = FIELD(threads),
     .least = 1,
     .most = 1000000,
     .help = "threads to search with (default: all cores)"},
    {.name = "--seed",
     .placeholder = "N",
     .groups = OPTIONS_SEED,
     .kind = OPTION_NUMBER,
     .field = FIELD(seed),
     .least = 0,
     .most = UINT64_MAX,
     .help = "starts the random choices (default 0)"},
    {.name = "--start",
     .placeholder = "MOVES",
     .groups = OPTIONS_SOLVE | OPTIONS_START | OPTIONS_ADVISE,
     .kind = OPTION_TEXT,
     .field = FIELD(start),
     .help = "the play so far, or for solve an earlier answer to improve on"},
    {.name = "--checkpoint",
     .placeholder = "FILE",
     .groups = OPTIONS_SOLVE,
     .kind = OPTION_TEXT,
     .field = FIELD(checkpoint),
     .help = "keep the best lines there, and go on from them"},
    {.name = "--certificate",
     .placeholder = "FILE",
     .groups = OPTIONS_SOLVE,
     .kind = OPTION_TEXT,
     .field = FIELD(certificate),
     .help = "write evidence there for `unsolvable` or `optimal`"},
    {.name = "--hint",
     .groups = OPTIONS_SOLVE,
     .kind = OPTION_SWITCH,
     .field = FIELD(hint),
     .help = "give only the next step and its reason, or the first wrong entry"},
    {.name = "--explain",
     .groups = OPTIONS_SOLVE | OPTIONS_EXPLAIN,
     .kind = OPTION_SWITCH,
     .field = FIELD(explain),
     .help = "give every step and its reason"},
    {.name = "--fumen",
     .groups = OPTIONS_SOLVE,
     .kind = OPTION_FORMAT,
     .field = FIELD(foreign_format),
     .help = "print a Tetris solution as a fumen"},
    {.name = "--failures",
     .groups = OPTIONS_ODDS,
     .kind = OPTION_SWITCH,
     .field = FIELD(failures),
     .help = "list the queues that cannot be cleared"},
    {.name = "--limit",
     .placeholder = "N",
     .groups = OPTIONS_COUNT,
     .kind = OPTION_NUMBER,
     .field = FIELD(limit),
     .least = 1,
     .most = INT64_MAX,
     .help = "stop at this many solutions"},
    {.name = "--minimal",
     .groups = OPTIONS_SOLUTIONS,
     .kind = OPTION_SWITCH,
     .field = FIELD(minimal),
     .help = "only a smallest set that serves every clearable queue"},
    {.name = "--save",
     .placeholder = "PIECES",
     .groups = OPTIONS_SOLUTIONS | OPTIONS_ODDS,
     .kind = OPTION_TEXT,
     .field = FIELD(save),
     .help = "only the clears that leave one of these pieces over"},
    {.name = "--saves",
     .groups = OPTIONS_ODDS,
     .kind = OPTION_SWITCH,
     .field = FIELD(saves),
     .help = "also count the queues that can leave each piece over"},
    {.name = "--mirror",
     .groups = OPTIONS_COVER,
     .kind = OPTION_SWITCH,
     .field = FIELD(mirror),
     .help = "also take the mirror image of each setup"},
    {.name = "--odds",
     .groups = OPTIONS_SETUPS,
     .kind = OPTION_SWITCH,
     .field = FIELD(odds),
     .help = "rank them by the odds of the perfect clear that follows"},
    {.name = "--fill",
     .placeholder = "PIECE",
     .groups = OPTIONS_SETUPS,
     .kind = OPTION_TEXT,
     .field = FIELD(fill),
     .help = "cells in this piece's colour are to be filled, like *"},
    {.name = "--margin",
     .placeholder = "PIECE",
     .groups = OPTIONS_SETUPS,
     .kind = OPTION_TEXT,
     .field = FIELD(margin),
     .help = "cells in this piece's colour may be filled, like ?"},
    {.name = "--limit",
     .placeholder = "N",
     .groups = OPTIONS_SOLUTIONS | OPTIONS_SETUPS,
     .kind = OPTION_NUMBER,
     .field = FIELD(limit),
     .least = 1,
     .most = INT32_MAX,
     .help = "the most to list (default: all in Tetris, else 1000)"},
    {.name = "--fumen",
     .groups = OPTIONS_SOLUTIONS | OPTIONS_SETUPS,
     .kind = OPTION_FORMAT,
     .field = FIELD(foreign_format),
     .help = "print one fumen, with a page for each"},
    {.name = "--csv",
     .groups = OPTIONS_SOLUTIONS | OPTIONS_SETUPS | OPTIONS_ODDS | OPTIONS_COVER,
     .kind = OPTION_SWITCH,
     .field = FIELD(csv),
     .help = "print a table in the columns of solution-finder"},
    {.name = "--csv-key",
     .placeholder = "KEY",
     .groups = OPTIONS_SOLUTIONS,
     .kind = OPTION_TEXT,
     .field = FIELD(csv_key),
     .help = "what its rows are: solution, pattern, use or none"},
    {.name = "--win-rate",
     .placeholder = "PERCENT",
     .groups = OPTIONS_GENERATE,
     .kind = OPTION_TEXT,
     .field = FIELD(win_rate),
     .help = "choose the goal or the move limit so that a bot wins this often"},
    {.name = "--bot",
     .placeholder = "NAME",
     .groups = OPTIONS_RATE | OPTIONS_GENERATE,
     .kind = OPTION_TEXT,
     .field = FIELD(bot),
     .help = "who plays: greedy (the default), random or search"},
    {.name = "--games",
     .placeholder = "N",
     .groups = OPTIONS_RATE | OPTIONS_GENERATE,
     .kind = OPTION_TEXT,
     .field = FIELD(games),
     .help = "how many games it plays (default 1000, or 100 for search)"},
    {.name = "--plays",
     .groups = OPTIONS_RATE,
     .kind = OPTION_SWITCH,
     .field = FIELD(plays),
     .help = "also list each game, with its refill seed and its moves"},
    {.name = "--csv",
     .groups = OPTIONS_RATE,
     .kind = OPTION_SWITCH,
     .field = FIELD(csv),
     .help = "print a table with a row for each puzzle"},
    {.name = "--isa",
     .placeholder = "NAME",
     .groups = OPTIONS_SOLVE,
     .kind = OPTION_ISA,
     .field = FIELD(isa),
     .help = "instruction set: best, portable, avx2, avx512"},
    {.name = "--colours",
     .placeholder = "N",
     .groups = OPTIONS_GENERATE,
     .kind = OPTION_NUMBER,
     .field = FIELD(colours),
     .least = 1,
     .most = 1000000,
     .help = "how many colours (default: the game's usual number)"},
    {.name = "--count",
     .placeholder = "N",
     .groups = OPTIONS_GENERATE,
     .kind = OPTION_NUMBER,
     .field = FIELD(count),
     .least = 1,
     .most = INT64_MAX,
     .help = "how many puzzles (default 1)"},
    {.name = "--shape",
     .placeholder = "SHAPE",
     .groups = OPTIONS_GENERATE,
     .kind = OPTION_TEXT,
     .field = FIELD(shape),
     .help = "a board with holes (#), or a name such as diamond or beehive"},
    {.name = "--steps",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SWITCH,
     .field = FIELD(steps),
     .help = "draw the board before every move, and mark what it takes"},
    {.name = "--unfolded",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SWITCH,
     .field = FIELD(unfolded),
     .help = "in an image, draw long stretches in full"},
    {.name = "--slides",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SWITCH,
     .field = FIELD(slides),
     .help = "draw each move as a slide, with its reason"},
    {.name = "--gadget",
     .placeholder = "LABEL",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_TEXT,
     .field = FIELD(gadget),
     .help = "draw one gadget close up, before and after it acts"},
    {.name = "--waves",
     .placeholder = "MOVE",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_NUMBER,
     .field = FIELD(waves),
     .least = 1,
     .most = INT32_MAX,
     .help = "draw the cascade of the move with this number, wave by wave"},
    {.name = "--schematic",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SWITCH,
     .field = FIELD(schematic),
     .help = "in an image, draw only the gadgets, as boxes and wires"},
    {.name = "--answers",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SWITCH,
     .field = FIELD(answers),
     .help = "in a book, print the answers at the back"},
    {.name = "--per-page",
     .placeholder = "N",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_TEXT,
     .field = FIELD(per_page),
     .help = "puzzles on a page, 1 to 6 (default: as many as fit)"},
    {.name = "--paper",
     .placeholder = "SIZE",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_TEXT,
     .field = FIELD(paper),
     .help = "a4 (the default), letter, a5, b5, 6x9, or as 170x240mm"},
    {.name = "--title",
     .placeholder = "TEXT",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_TEXT,
     .field = FIELD(title),
     .help = "the title of the book"},
    {.name = "--save",
     .placeholder = "FOLDER",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_TEXT,
     .field = FIELD(save),
     .help = "write each puzzle of the book there, as a bare SVG"},
    {.name = "--time",
     .placeholder = "SECONDS",
     .groups = OPTIONS_SHOW,
     .kind = OPTION_SECONDS,
     .field = FIELD(seconds),
     .help = "time to grade or solve each puzzle of a book (default 10)"},
    {.name = "--variant",
     .placeholder = "NAME",
     .groups = OPTIONS_ROUTE,
     .kind = OPTION_TEXT,
     .field = FIELD(variant),
     .help = "another construction for the last step"},
    {.name = "--via",
     .placeholder = "A,B",
     .groups = OPTIONS_ROUTE,
     .kind = OPTION_TEXT,
     .field = FIELD(via),
     .help = "problems to pass, in place of the default chain"},
    {.name = "--k",
     .short_name = "-k",
     .placeholder = "K",
     .groups = OPTIONS_REDUCE | OPTIONS_CHECK,
     .kind = OPTION_OPTIONAL_NUMBER,
     .field = FIELD(k),
     .least = 0,
     .most = INT64_MAX,
     .help = "the number of vertices to choose in a graph"},
    {.name = "--format",
     .placeholder = "NAME",
     .groups = OPTIONS_REDUCE,
     .kind = OPTION_TEXT,
     .field = FIELD(format),
     .help = "how to read a source that could be read in two ways"},
    {.name = "--format",
     .placeholder = "NAME",
     .groups = OPTIONS_EXPORT,
     .kind = OPTION_TEXT,
     .field = FIELD(format),
     .help = "plain (the default), or cnf"},
    {.name = "--except",
     .placeholder = "MOVES",
     .groups = OPTIONS_EXPORT,
     .kind = OPTION_TEXT,
     .field = FIELD(except),
     .help = "a solution that the formula is to exclude"},
    {.name = "--up-to",
     .placeholder = "N",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_OPTIONAL_NUMBER,
     .field = FIELD(up_to),
     .least = 0,
     .most = INT32_MAX,
     .help = "the largest size to try (default: go on while time lasts)"},
    {.name = "--with",
     .placeholder = "COMMAND",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(with),
     .help = "your own reduction: it reads an instance and prints a puzzle"},
    {.name = "--decide",
     .placeholder = "COMMAND",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(decide),
     .help = "for the problem own: it reads an instance and prints yes or no"},
    {.name = "--instances",
     .placeholder = "PATH...",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_PATHS,
     .field = FIELD(instances),
     .help = "files of one instance each, or folders of them, to try"},
    {.name = "--generate",
     .placeholder = "COMMAND",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(generate),
     .help = "it gets a number, and prints an instance to try"},
    {.name = "--count",
     .placeholder = "N",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_NUMBER,
     .field = FIELD(count),
     .least = 1,
     .most = INT32_MAX,
     .help = "how many instances to generate (default 100)"},
    {.name = "--lift",
     .placeholder = "COMMAND",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(lift),
     .help = "it gets the files of an instance and a win, and prints yes or no"},
    {.name = "--wins",
     .placeholder = "N",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_NUMBER,
     .field = FIELD(wins),
     .least = 1,
     .most = 1000000,
     .help = "how many different wins of each board to lift (default 8)"},
    {.name = "--embed",
     .placeholder = "COMMAND",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(embed),
     .help = "it reads a yes-instance, and prints moves that win its board"},
    {.name = "--command-time",
     .placeholder = "SECONDS",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_SECONDS,
     .field = FIELD(command_seconds),
     .help = "the time after which a command of yours hangs (default 5)"},
    {.name = "--save",
     .placeholder = "FOLDER",
     .groups = OPTIONS_CHECK,
     .kind = OPTION_TEXT,
     .field = FIELD(save),
     .help = "write a counterexample there, as files that replay it"},
    {.name = "--gadget",
     .placeholder = "LABEL",
     .groups = OPTIONS_ENDINGS,
     .kind = OPTION_TEXT,
     .field = FIELD(gadget),
     .help = "play only the moves that act on this gadget"},
    {.name = "--all",
     .groups = OPTIONS_ENDINGS,
     .kind = OPTION_SWITCH,
     .field = FIELD(all),
     .help = "list also the states in which moves are left"},
    {.name = "--limit",
     .placeholder = "N",
     .groups = OPTIONS_ENDINGS,
     .kind = OPTION_NUMBER,
     .field = FIELD(limit),
     .least = 1,
     .most = INT32_MAX,
     .help = "the most to list (default 100)"},
    {.name = "--run",
     .groups = OPTIONS_PAPERS,
     .kind = OPTION_SWITCH,
     .field = FIELD(run),
     .help = "do what each command does, and compare its outcome"},
    {.name = "--claim",
     .placeholder = "NAME",
     .groups = OPTIONS_PAPERS,
     .kind = OPTION_TEXT,
     .field = FIELD(claim),
     .help = "only this claim, such as 'Theorem 3', with its parts"},
    {.name = "--experiment",
     .placeholder = "NAME",
     .groups = OPTIONS_PAPERS,
     .kind = OPTION_TEXT,
     .field = FIELD(experiment),
     .help = "test one lemma or bound, and print what is found"},
    {.name = "--game",
     .placeholder = "GAME",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_KEY,
     .help = "the game of a bare grid"},
    {.name = "--name",
     .placeholder = "NAME",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_KEY,
     .help = "the puzzle's name"},
    {.name = "--size",
     .placeholder = "WxH",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_KEY,
     .help = "the board's width and height"},
    {.name = "--empty",
     .placeholder = "MARK",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_KEY,
     .help = "what marks an empty cell in the file"},
    {.name = "--page",
     .placeholder = "N",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_KEY,
     .help = "the page of a fumen that is the board, from 1"},
    {.name = "--queue-file",
     .placeholder = "FILE",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_TEXT,
     .field = FIELD(queue_file),
     .help = "Tetris patterns, one a line, in place of --queue"},
    {.name = "--kicks-file",
     .placeholder = "FILE",
     .groups = OPTIONS_KEYS,
     .kind = OPTION_TEXT,
     .field = FIELD(kicks_file),
     .help = "a kick file of solution-finder, in place of --kicks"},
    {.name = "--json",
     .groups = OPTIONS_COMMON,
     .kind = OPTION_SWITCH,
     .field = FIELD(json),
     .help = "print one JSON object a line"},
    {.name = "--output",
     .short_name = "-o",
     .placeholder = "FILE",
     .groups = OPTIONS_COMMON,
     .kind = OPTION_TEXT,
     .field = FIELD(output),
     .help = "write the results there, whole or not at all"},
    {.name = "--help",
     .short_name = "-h",
     .groups = OPTIONS_COMMON,
     .kind = OPTION_SWITCH,
     .field = FIELD(help),
     .help = "print this help"},
};

// This stands for any key of a game or option of a reduction, which the library lists.
static const CommandOption LIBRARY_OPTION = {.placeholder = "VALUE", .kind = OPTION_KEY};

static const char *const ISA_NAMES[] = {[HP_ISA_BEST] = "best",
                                        [HP_ISA_PORTABLE] = "portable",
                                        [HP_ISA_AVX2] = "avx2",
                                        [HP_ISA_AVX512] = "avx512"};

const char *isa_name(hp_isa isa) {
    assert(isa < COUNT_OF(ISA_NAMES));
    return ISA_NAMES[isa];
}

const hp_catalogue *options_catalogue(void) {
    static const hp_catalogue *catalogue;
    if (!catalogue)
        catalogue = hp_list(NULL);
    return catalogue;
}

// Calls `visit` with the name of each option in these groups, without its dashes. It returns the
// first option for which `visit` returns true, or NULL.
static const CommandOption *
visit_options(OptionGroups groups, bool (*visit)(const char *name, void *context), void *context) {
    for (const CommandOption *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if ((option->groups & groups) && visit(option->name + strlen("--"), context))
            return option;
    const hp_catalogue *list = options_catalogue();
    for (size_t i = 0; (groups & OPTIONS_KEYS) && i < list->game_count; i++)
        for (size_t key = 0; key < list->games[i]->key_count; key++)
            if (visit(list->games[i]->keys[key].name, context))
                return &LIBRARY_OPTION;
    for (size_t i = 0; (groups & OPTIONS_ROUTE) && i < list->reduction_count; i++)
        for (size_t option = 0; option < list->reductions[i]->option_count; option++)
            if (visit(list->reductions[i]->options[option].name, context))
                return &LIBRARY_OPTION;
    return NULL;
}

// `context` points to the name as it was typed. If `name` agrees with it, `name` takes its place.
static bool match_name(const char *name, void *context) {
    const char **typed = context;
    if (!names_match(span_of(name), span_of(*typed)))
        return false;
    *typed = name;
    return true;
}

const CommandOption *options_find(const char *word, OptionGroups groups, const char **name) {
    assert(word[0] == '-' && word[1] != '\0');
    const bool is_long = word[1] == '-';
    *name = word + (is_long ? 2 : 1);
    if (is_long)
        return visit_options(groups, match_name, name);
    for (const CommandOption *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if ((option->groups & groups) && option->short_name &&
            strcmp(word, option->short_name) == 0)
            return option;
    return NULL;
}

static bool add_name(const char *name, void *text) {
    text_printf(text, "%s,", name);
    return false;
}

OptionNames options_names(OptionGroups groups) {
    OptionNames names;
    Text text = text_in_buffer(names.text, sizeof names.text);
    visit_options(groups | OPTIONS_COMMON, add_name, &text);
    assert(text.length < sizeof names.text);
    return names;
}

// Returns what an option does in a command that takes these groups.
static const char *help_of(const CommandOption *option, OptionGroups groups) {
    if (option->kind == OPTION_NUMBER && option->field == FIELD(nodes) && (groups & OPTIONS_RATE))
        return "positions that the searching bot tries for each move";
    if (option->kind != OPTION_SECONDS || option->field != FIELD(seconds))
        return option->help;
    if (groups & OPTIONS_CHECK)
        return "wall time for the whole check (default 10)";
    if (groups & OPTIONS_PAPERS)
        return "wall time for each command (default 120)";
    if (groups & OPTIONS_RATE)
        return "for each move of the bot (default 0.02), or each grade (10)";
    if (groups & OPTIONS_START)
        return "wall time for each hint (default 1)";
    return option->help;
}

void options_describe(OptionGroups groups,
                      void (*print)(const char *usage, const char *help, void *context),
                      void *context) {
    for (const CommandOption *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (!(option->groups & groups))
            continue;
        char usage[40];
        Text text = text_in_buffer(usage, sizeof usage);
        if (option->short_name)
            text_printf(&text, "%s, ", option->short_name);
        text_printf(&text, "%s %s", option->name, option->placeholder ? option->placeholder : "");
        assert(text.length < sizeof usage);
        print(usage, help_of(option, groups), context);
    }
}
