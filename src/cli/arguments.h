// What a command line says, once it has been parsed.
#ifndef HP_CLI_ARGUMENTS_H
#define HP_CLI_ARGUMENTS_H

#include <assert.h>

#include "hardplay.h"

// This is more than the number of keys and options of all games and reductions together.
enum { MAX_SETTINGS = 64 };

// The value of an option for which 0 is a choice, and so cannot mean "not given".
typedef struct {
    uint64_t value;
    bool given;
} OptionalNumber;

// The paths last until the program ends.
typedef struct {
    const char **paths;
    size_t count, capacity;
} PathList;

// Most fields are named after their option, and are zero unless it is given.
typedef struct {
    char **operands; // The words that are not options.
    size_t operand_count;
    hp_setting settings[MAX_SETTINGS]; // The keys of games and the options of reductions.
    size_t setting_count;
    // What these files hold is among the settings, as the keys `queue` and `kicks`.
    const char *queue_file, *kicks_file;

    // Every command takes these.
    bool help, json;
    const char *output;

    // These make up the budget.
    double seconds;
    uint64_t nodes, megabytes, threads, seed;
    hp_isa isa;

    // These belong to `solve`, `start` also to `play` and `advise`, and `explain` to `embed` and
    // `show`.
    const char *start, *checkpoint, *certificate;
    const char *foreign_format; // Another program's format for the answer, such as "fumen".
    bool hint, explain;

    // These belong to `count` and `odds`.
    uint64_t limit;
    bool failures;

    // These belong to `solutions`, `odds`, `cover` and `setups`, which may also take `limit`,
    // `save` and `foreign_format`.
    bool minimal, saves, mirror, odds, csv;
    const char *csv_key, *fill, *margin;

    // These belong to `generate`.
    uint64_t colours, count;
    const char *shape, *win_rate;

    // These belong to `rate`, which also takes `csv`. `generate` takes the first two.
    const char *bot, *games;
    bool plays;

    // These belong to `show`, which also takes `save` and `seconds`.
    bool steps, unfolded, slides, schematic, answers;
    const char *gadget, *per_page, *paper, *title;
    uint64_t waves;

    // These belong to `reduce` and `check`.
    const char *variant, *via, *with, *format;
    OptionalNumber k, up_to;

    // These belong to `check`, which also takes `count`.
    const char *decide, *generate, *lift, *embed, *save;
    PathList instances;
    uint64_t wins;
    double command_seconds;

    // This belongs to `endings`, which also takes `gadget` and `limit`.
    bool all;

    // This belongs to `export`, which also takes `format`.
    const char *except;

    // These belong to `papers`.
    const char *claim, *experiment;
    bool run;
} Arguments;

static inline bool arguments_ask_for_csv(const Arguments *arguments) {
    return arguments->csv || arguments->csv_key;
}

#endif
