#include "cli/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/command.h"
#include "text/names.h"

typedef enum { SWITCH, TEXT, NUMBER, OPTIONAL_NUMBER, SECONDS, ISA, KEY } Kind;

typedef struct {
    const char *name, *short_name, *placeholder;
    OptionGroups group;
    Kind kind;
    size_t field;
    uint64_t least, most; // of a NUMBER
    const char *help;
} Option;

#define FIELD(name) offsetof(Arguments, name)

static const Option OPTIONS[] = {
    {"--time", NULL, "SECONDS", OPTIONS_BUDGET, SECONDS, FIELD(seconds), 0, 0,
     "wall time for each puzzle (default 10)"},
    {"--nodes", NULL, "N", OPTIONS_BUDGET, NUMBER, FIELD(nodes), 1, INT64_MAX,
     "positions to search; lifts the default time limit"},
    {"--memory", NULL, "MB", OPTIONS_BUDGET, NUMBER, FIELD(megabytes), 1, 1000000000,
     "memory for the whole command (default 1000)"},
    {"--threads", NULL, "N", OPTIONS_BUDGET, NUMBER, FIELD(threads), 1, 1000000,
     "threads to search with (default: all cores)"},
    {"--seed", NULL, "N", OPTIONS_SEED, NUMBER, FIELD(seed), 0, UINT64_MAX,
     "starts the random choices (default 0)"},
    {"--start", NULL, "MOVES", OPTIONS_SOLVE | OPTIONS_START, TEXT, FIELD(start), 0, 0,
     "the play so far, or for solve an earlier answer to improve on"},
    {"--checkpoint", NULL, "FILE", OPTIONS_SOLVE, TEXT, FIELD(checkpoint), 0, 0,
     "keep the best lines there, and go on from them"},
    {"--hint", NULL, "", OPTIONS_SOLVE, SWITCH, FIELD(hint), 0, 0,
     "give only the next step and its reason, or the first wrong entry"},
    {"--explain", NULL, "", OPTIONS_SOLVE, SWITCH, FIELD(explain), 0, 0,
     "give every step and its reason"},
    {"--fumen", NULL, "", OPTIONS_SOLVE, SWITCH, FIELD(fumen), 0, 0,
     "print a Tetris solution as a fumen"},
    {"--failures", NULL, "", OPTIONS_ODDS, SWITCH, FIELD(failures), 0, 0,
     "list the queues that cannot be cleared"},
    {"--limit", NULL, "N", OPTIONS_COUNT, NUMBER, FIELD(limit), 1, INT64_MAX,
     "stop at this many solutions"},
    {"--isa", NULL, "NAME", OPTIONS_SOLVE, ISA, FIELD(isa), 0, 0,
     "instruction set: best, portable, avx2, avx512"},
    {"--colours", NULL, "N", OPTIONS_GENERATE, NUMBER, FIELD(colours), 1, 1000000,
     "how many colours (default: the game's usual number)"},
    {"--count", NULL, "N", OPTIONS_GENERATE, NUMBER, FIELD(count), 1, INT64_MAX,
     "how many puzzles (default 1)"},
    {"--shape", NULL, "FILE", OPTIONS_GENERATE, TEXT, FIELD(shape), 0, 0,
     "a board whose size and holes (#) the puzzles get"},
    {"--steps", NULL, "", OPTIONS_SHOW, SWITCH, FIELD(steps), 0, 0,
     "draw the board before every move, and mark what it takes"},
    {"--unfolded", NULL, "", OPTIONS_SHOW, SWITCH, FIELD(unfolded), 0, 0,
     "in an image, draw long stretches in full"},
    {"--variant", NULL, "NAME", OPTIONS_ROUTE, TEXT, FIELD(variant), 0, 0,
     "another construction for the last step"},
    {"--via", NULL, "A,B", OPTIONS_ROUTE, TEXT, FIELD(via), 0, 0,
     "problems to pass, in place of the default chain"},
    {"--k", "-k", "K", OPTIONS_REDUCE, OPTIONAL_NUMBER, FIELD(k), 0, INT64_MAX,
     "the size of the clique or independent set"},
    {"--up-to", NULL, "N", OPTIONS_CHECK, OPTIONAL_NUMBER, FIELD(up_to), 0, INT32_MAX,
     "the largest size to try (default: go on while time lasts)"},
    {"--with", NULL, "COMMAND", OPTIONS_CHECK, TEXT, FIELD(with), 0, 0,
     "your own reduction: it reads an instance and prints a puzzle"},
    {"--game", NULL, "GAME", OPTIONS_KEYS, KEY, 0, 0, 0, "the game of a bare grid"},
    {"--name", NULL, "NAME", OPTIONS_KEYS, KEY, 0, 0, 0, "the puzzle's name"},
    {"--size", NULL, "WxH", OPTIONS_KEYS, KEY, 0, 0, 0, "the board's width and height"},
    {"--empty", NULL, "MARK", OPTIONS_KEYS, KEY, 0, 0, 0, "what marks an empty cell in the file"},
    {"--json", NULL, "", OPTIONS_COMMON, SWITCH, FIELD(json), 0, 0, "print one JSON object a line"},
    {"--output", "-o", "FILE", OPTIONS_COMMON, TEXT, FIELD(output), 0, 0,
     "write the results there, whole or not at all"},
    {"--help", "-h", "", OPTIONS_COMMON, SWITCH, FIELD(help), 0, 0, "print this help"},
};

static const char *const ISA_NAMES[] = {[HP_ISA_BEST] = "best",
                                        [HP_ISA_PORTABLE] = "portable",
                                        [HP_ISA_AVX2] = "avx2",
                                        [HP_ISA_AVX512] = "avx512"};

const char *isa_name(hp_isa isa) {
    return ISA_NAMES[isa];
}

// Calls `visit` with the name of each option of these groups, without its dashes, until it is true.
static const Option *visit_options(OptionGroups groups,
                                   bool (*visit)(const char *name, void *context), void *context) {
    static const Option ANY_KEY = {.placeholder = "VALUE", .kind = KEY};
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if ((option->group & groups) && visit(option->name + 2, context))
            return option;
    hp_game_info game;
    for (size_t g = 0; (groups & OPTIONS_KEYS) && hp_game_at(g, &game); g++)
        for (size_t k = 0; k < game.key_count; k++)
            if (visit(game.keys[k].name, context))
                return &ANY_KEY;
    hp_reduction_info reduction;
    for (size_t r = 0; (groups & OPTIONS_ROUTE) && hp_reduction_at(r, &reduction); r++)
        for (size_t o = 0; o < reduction.option_count; o++)
            if (visit(reduction.options[o].name, context))
                return &ANY_KEY;
    return NULL;
}

// The context is the name as it was typed, and becomes the option's own.
static bool is_wanted(const char *name, void *context) {
    const char **wanted = context;
    const bool agrees = names_match(span_of(name), span_of(*wanted));
    *wanted = agrees ? name : *wanted;
    return agrees;
}

// Names are never abbreviated, so that a new option cannot break an old script.
static const Option *find_option(const char *word, OptionGroups groups, const char **name) {
    *name = word + (word[1] == '-' ? 2 : 1);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if ((option->group & groups) && option->short_name && strcmp(word, option->short_name) == 0)
            return option;
    return word[1] == '-' ? visit_options(groups, is_wanted, name) : NULL;
}

static bool add_name(const char *name, void *context) {
    char *names = context;
    const size_t length = strlen(names);
    snprintf(names + length, OPTION_NAMES_SIZE - length, "%s,", name);
    return false;
}

void options_list(OptionGroups groups, char names[OPTION_NAMES_SIZE]) {
    names[0] = '\0';
    visit_options(groups | OPTIONS_COMMON, add_name, names);
}

static void complain_of_unknown(const char *command, OptionGroups groups, const char *word) {
    char names[OPTION_NAMES_SIZE];
    options_list(groups, names);
    const Span found = suggest_nearest(span_of(word + strspn(word, "-")), span_of(names));
    const char *nearest = found.start;
    const int length = (int)found.length;
    if (length > 0)
        complain("%s has no option '%s'; did you mean '--%.*s'? See 'hardplay %s --help'", command,
                 word, length, nearest, command);
    else
        complain("%s has no option '%s'; see 'hardplay %s --help'", command, word, command);
}

static bool read_number(const Option *option, const char *value, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (value[0] >= '0' && value[0] <= '9' && *end == '\0' && errno == 0 &&
        *number >= option->least && *number <= option->most)
        return true;
    complain("%s cannot be '%s'; expected a whole number from %" PRIu64 " to %" PRIu64,
             option->name, value, option->least, option->most);
    return false;
}

static bool read_seconds(const Option *option, const char *value, double *seconds) {
    char *end = NULL;
    *seconds = strtod(value, &end);
    if (*end == '\0' && *seconds > 0 && *seconds <= 1e9)
        return true;
    complain("%s cannot be '%s'; expected seconds above 0 and up to 1e9, such as 2 or 0.5",
             option->name, value);
    return false;
}

static bool read_isa(const char *value, hp_isa *isa) {
    for (size_t i = 0; i <= hp_best_isa(); i++) {
        *isa = (hp_isa)i;
        if (strcasecmp(value, ISA_NAMES[i]) == 0)
            return true;
    }
    complain("--isa cannot be '%s'; expected best, or a level from portable to %s, the highest "
             "that this processor has",
             value, isa_name(hp_best_isa()));
    return false;
}

// There are fewer keys than MOST_SETTINGS, and a repeated one keeps its place.
static void set_key(Arguments *arguments, const char *key, const char *value) {
    size_t place = 0;
    while (place < arguments->setting_count && strcmp(arguments->settings[place].key, key) != 0)
        place++;
    arguments->settings[place] = (hp_setting){key, value};
    arguments->setting_count += place == arguments->setting_count;
}

static bool store(const Option *option, const char *name, const char *value, Arguments *arguments) {
    void *field = (char *)arguments + option->field;
    switch (option->kind) {
    case SWITCH:
        *(bool *)field = true;
        return true;
    case TEXT:
        *(const char **)field = value;
        return true;
    case NUMBER:
        return read_number(option, value, field);
    case OPTIONAL_NUMBER:
        ((OptionalNumber *)field)->given = true;
        return read_number(option, value, &((OptionalNumber *)field)->value);
    case SECONDS:
        return read_seconds(option, value, field);
    case ISA:
        return read_isa(value, field);
    case KEY:
        set_key(arguments, name, value);
        return true;
    }
    return false;
}

// `*at` moves past a value in the next word.
static bool parse_option(const char *command, OptionGroups groups, char **words, size_t count,
                         size_t *at, Arguments *arguments) {
    char *name = words[*at];
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    const char *key = NULL;
    const Option *option = find_option(name, groups, &key);
    if (!option)
        complain_of_unknown(command, groups, name);
    else if (option->kind == SWITCH && value)
        complain("%s takes no value", name);
    else if (option->kind == SWITCH || value)
        return store(option, key, value, arguments);
    else if (*at + 1 == count)
        complain("%s needs a value: %s %s", name, name, option->placeholder);
    else
        return store(option, key, words[++*at], arguments);
    return false;
}

bool options_parse(const char *command, OptionGroups groups, char **words, size_t count,
                   Arguments *arguments) {
    *arguments = (Arguments){.operands = words};
    bool only_operands = false;
    for (size_t at = 0; at < count; at++) {
        if (only_operands || words[at][0] != '-' || words[at][1] == '\0')
            words[arguments->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            only_operands = true;
        else if (!parse_option(command, groups | OPTIONS_COMMON, words, count, &at, arguments))
            return false;
    }
    size_t from_stdin = arguments->start && strcmp(arguments->start, "-") == 0;
    for (size_t i = 0; i < arguments->operand_count; i++)
        from_stdin += strcmp(words[i], "-") == 0;
    if (from_stdin > 1)
        complain("'-' is given %zu times; standard input can be read only once", from_stdin);
    return from_stdin <= 1;
}

void options_describe(OptionGroups groups,
                      void (*print)(const char *usage, const char *help, void *context),
                      void *context) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        char usage[40];
        snprintf(usage, sizeof usage, "%s%s%s %s", option->short_name ? option->short_name : "",
                 option->short_name ? ", " : "", option->name, option->placeholder);
        if (option->group & groups)
            print(usage, option->help, context);
    }
}
