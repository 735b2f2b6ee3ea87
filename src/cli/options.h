// Parses the command line. options.c declares each option once, in a table that also gives the
// help, the manual page and the shell's completion.
#ifndef HP_CLI_OPTIONS_H
#define HP_CLI_OPTIONS_H

#include "hardplay_unstable.h"

// Each option belongs to one or more of these groups, and each command takes some of the groups.
typedef unsigned OptionGroups;
enum {
    OPTIONS_COMMON = 1 << 0, // Every command takes these.
    OPTIONS_BUDGET = 1 << 1,
    OPTIONS_SEED = 1 << 2,
    OPTIONS_KEYS = 1 << 3, // This group also holds every key of every game.
    OPTIONS_SOLVE = 1 << 4,
    OPTIONS_GENERATE = 1 << 5,
    OPTIONS_SHOW = 1 << 6,
    OPTIONS_ROUTE = 1 << 7, // This group also holds every option of every reduction.
    OPTIONS_REDUCE = 1 << 8,
    OPTIONS_CHECK = 1 << 9,
    OPTIONS_COUNT = 1 << 10,
    OPTIONS_ODDS = 1 << 11,
    OPTIONS_START = 1 << 12,
};

// This is more than the number of keys and options of all games and reductions together.
enum { MOST_SETTINGS = 64 };

// The value of an option for which 0 is a choice, and so cannot mean "not given".
typedef struct {
    uint64_t value;
    bool given;
} OptionalNumber;

// A parsed command line. Most fields are named after their option, and are zero unless it is given.
typedef struct {
    char **operands; // The words that are not options.
    size_t operand_count;
    hp_setting settings[MOST_SETTINGS]; // The keys of games and the options of reductions.
    size_t setting_count;

    // Every command takes these.
    bool help, json;
    const char *output;

    // These make up the budget.
    double seconds;
    uint64_t nodes, megabytes, threads, seed;
    hp_isa isa;

    // These belong to `solve`, and `start` also to `play`.
    const char *start, *checkpoint;
    const char *foreign_format; // Another program's format for the answer, such as "fumen".
    bool hint, explain;

    // These belong to `count` and `odds`.
    uint64_t limit;
    bool failures;

    // These belong to `generate`.
    uint64_t colours, count;
    const char *shape;

    // These belong to `show`.
    bool steps, unfolded;

    // These belong to `reduce` and `check`.
    const char *variant, *via, *with;
    OptionalNumber k, up_to;
} Arguments;

// `words` are those after the command's name, and the operands are moved to their front. It returns
// false after reporting a mistake.
bool options_parse(const char *command, OptionGroups groups, char **words, size_t count,
                   Arguments *arguments);
// Returns the route that the operands FROM and TO and the options of OPTIONS_ROUTE name.
hp_route arguments_route(const Arguments *arguments);

// Long names of options without their dashes, each followed by a comma.
typedef struct {
    char text[4000];
} OptionNames;

// Returns the names of the options in these groups and in OPTIONS_COMMON.
OptionNames options_names(OptionGroups groups);
// Calls `print` for each option of the table that is in these groups. `usage` is like
// "-o, --output FILE".
void options_describe(OptionGroups groups,
                      void (*print)(const char *usage, const char *help, void *context),
                      void *context);

// Returns the name by which --isa knows an instruction set.
const char *isa_name(hp_isa isa);

#endif
