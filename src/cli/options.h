// The command line. options.c declares each option once, for parsing and for help.
#ifndef HP_CLI_OPTIONS_H
#define HP_CLI_OPTIONS_H

#include <stdio.h>

#include "hardplay_unstable.h"

// A command takes some of these groups.
typedef unsigned OptionGroups;
enum {
    OPTIONS_COMMON = 1 << 0,
    OPTIONS_BUDGET = 1 << 1,
    OPTIONS_SEED = 1 << 2,
    OPTIONS_KEYS = 1 << 3, // every key of every game
    OPTIONS_SOLVE = 1 << 4,
    OPTIONS_GENERATE = 1 << 5,
    OPTIONS_SHOW = 1 << 6,
    OPTIONS_ROUTE = 1 << 7, // with every option of every reduction
    OPTIONS_REDUCE = 1 << 8,
    OPTIONS_CHECK = 1 << 9,
    OPTIONS_COUNT = 1 << 10,
    OPTIONS_ODDS = 1 << 11,
    OPTIONS_START = 1 << 12,
};

enum { MOST_SETTINGS = 64 };

// A number for which 0 is a choice.
typedef struct {
    uint64_t value;
    bool given;
} OptionalNumber;

// What was not given is zero.
typedef struct {
    char **operands;
    size_t operand_count;
    hp_setting settings[MOST_SETTINGS];
    size_t setting_count;

    bool help, json, steps, unfolded, hint, explain, fumen, failures;
    const char *output, *start, *variant, *via, *with, *shape, *checkpoint;
    double seconds;
    uint64_t nodes, megabytes, threads, seed, colours, count, limit;
    OptionalNumber k, up_to;
    hp_isa isa;
} Arguments;

// `words` follow the command's name; the operands are moved to their front. Complains if it fails.
bool options_parse(const char *command, OptionGroups groups, char **words, size_t count,
                   Arguments *arguments);
// The long names, without their dashes, each followed by a comma.
enum { OPTION_NAMES_SIZE = 1000 };
void options_list(OptionGroups groups, char names[OPTION_NAMES_SIZE]);
void options_describe(OptionGroups groups,
                      void (*print)(const char *usage, const char *help, void *context),
                      void *context);

const char *isa_name(hp_isa isa);

#endif
