// The table of options. Each is declared once, and that gives its parsing, its help, its part of
// the manual page and the shell's completion.
#ifndef HP_CLI_OPTIONS_H
#define HP_CLI_OPTIONS_H

#include "cli/arguments.h"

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
    OPTIONS_PAPERS = 1 << 13,
    OPTIONS_EXPLAIN = 1 << 14,
    OPTIONS_EXPORT = 1 << 15,
    OPTIONS_ENDINGS = 1 << 16,
    OPTIONS_SOLUTIONS = 1 << 17,
    OPTIONS_SETUPS = 1 << 18,
    OPTIONS_COVER = 1 << 19,
    OPTIONS_ADVISE = 1 << 20,
    OPTIONS_RATE = 1 << 21,
};

// The kind of an option says how its value is read, and what type its field has.
typedef enum {
    OPTION_SWITCH, // It takes no value, and sets a bool.
    OPTION_FORMAT, // It takes no value, and sets a string to its own name.
    OPTION_TEXT,   // It sets a string.
    OPTION_PATHS,  // It takes the words up to the next option, and adds them to a PathList.
    OPTION_NUMBER, // It sets a uint64_t.
    OPTION_OPTIONAL_NUMBER, // It sets an OptionalNumber.
    OPTION_SECONDS,         // It sets a double.
    OPTION_ISA,             // It sets an hp_isa.
    OPTION_KEY,             // It has no field, and adds a setting for the library to read.
} OptionKind;

typedef struct {
    const char *name, *short_name; // Both have their dashes. Most options have no short name.
    const char *placeholder;       // The word that stands for the value in the help.
    OptionGroups groups;
    OptionKind kind;
    size_t field;         // The offset of its field in Arguments.
    uint64_t least, most; // The range of a number.
    const char *help;
} CommandOption;

// Returns the option that a word like "--Colors" or "-o" stands for, or NULL. For a long option,
// `*name` becomes its proper name without dashes. Names are never abbreviated, so that a new option
// cannot break an old script.
const CommandOption *options_find(const char *word, OptionGroups groups, const char **name);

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

// Returns the library's games and reductions, whose keys and options are flags too. The list lasts
// until the program ends. Only the first call can return NULL, if memory runs out.
const hp_catalogue *options_catalogue(void);

#endif
