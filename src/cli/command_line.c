#include "cli/command_line.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/errors.h"
#include "cli/input/key_file.h"
#include "text/suggest.h"

// ---- Reading values. Each function returns false after reporting a bad one.

static bool read_number(const CommandOption *option, const char *value, uint64_t *number) {
    if (span_to_unsigned(span_of(value), number) && *number >= option->least &&
        *number <= option->most)
        return true;
    report_message("%s cannot be '%s'; expected a whole number from %" PRIu64 " to %" PRIu64,
                   option->name, value, option->least, option->most);
    return false;
}

static bool read_seconds(const CommandOption *option, const char *value, double *seconds) {
    char *end = NULL;
    *seconds = strtod(value, &end);
    if (*end == '\0' && *seconds > 0 && *seconds <= 1e9)
        return true;
    report_message("%s cannot be '%s'; expected seconds above 0 and up to 1e9, such as 2 or 0.5",
                   option->name, value);
    return false;
}

static bool read_isa(const char *value, hp_isa *isa) {
    for (size_t i = 0; i <= hp_best_isa(); i++) {
        *isa = (hp_isa)i;
        if (strcasecmp(value, isa_name(*isa)) == 0)
            return true;
    }
    report_message("--isa cannot be '%s'; expected best, or a level from portable to %s, the "
                   "highest that this processor has",
                   value, isa_name(hp_best_isa()));
    return false;
}

static bool add_path(PathList *list, const char *path) {
    if (!memory_reserve(NULL, &list->paths, &list->capacity, list->count + 1, sizeof path)) {
        report_lack_of_memory();
        return false;
    }
    list->paths[list->count++] = path;
    return true;
}

// A key that is given again gets the new value, and keeps its place.
static void set_key(Arguments *arguments, const char *key, const char *value) {
    size_t place = 0;
    while (place < arguments->setting_count && strcmp(arguments->settings[place].key, key) != 0)
        place++;
    assert(place < MAX_SETTINGS);
    arguments->settings[place] = (hp_setting){.key = key, .value = value};
    arguments->setting_count = max_size(arguments->setting_count, place + 1);
}

// `name` is the option's name without dashes. `value` is NULL if it takes none.
static bool store_value(const CommandOption *option, const char *name, const char *value,
                        Arguments *arguments) {
    void *field = (char *)arguments + option->field;
    switch (option->kind) {
    case OPTION_SWITCH:
        *(bool *)field = true;
        return true;
    case OPTION_FORMAT:
        *(const char **)field = name;
        return true;
    case OPTION_TEXT:
        *(const char **)field = value;
        return true;
    case OPTION_PATHS:
        return add_path(field, value);
    case OPTION_NUMBER:
        return read_number(option, value, field);
    case OPTION_OPTIONAL_NUMBER:
        ((OptionalNumber *)field)->given = true;
        return read_number(option, value, &((OptionalNumber *)field)->value);
    case OPTION_SECONDS:
        return read_seconds(option, value, field);
    case OPTION_ISA:
        return read_isa(value, field);
    case OPTION_KEY:
        set_key(arguments, name, value);
        return true;
    }
    return false;
}

// ---- Reading the words

static void report_unknown_option(const char *command, OptionGroups groups, const char *word) {
    const OptionNames names = options_names(groups);
    const Span nearest = suggest_nearest(span_of(word + strspn(word, "-")), span_of(names.text));
    if (nearest.length > 0)
        report_message("%s has no option '%s'; did you mean '--%.*s'? See 'hardplay %s --help'",
                       command, word, (int)nearest.length, nearest.start, command);
    else
        report_message("%s has no option '%s'; see 'hardplay %s --help'", command, word, command);
}

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

// Parses the option in words[*at]. Its value follows an equals sign, or else it is the next word,
// and then `*at` moves on to that word.
static bool parse_option(const char *command, OptionGroups groups, char **words, size_t count,
                         size_t *at, Arguments *arguments) {
    char *word = words[*at];
    char *value = strchr(word, '=');
    if (value)
        *value++ = '\0';
    const char *name = NULL;
    const CommandOption *option = word[1] ? options_find(word, groups, &name) : NULL;
    if (!option) {
        report_unknown_option(command, groups, word);
        return false;
    }
    const bool takes_value = option->kind != OPTION_SWITCH && option->kind != OPTION_FORMAT;
    if (!takes_value && value) {
        report_message("%s takes no value", word);
        return false;
    }
    if (takes_value && !value && *at + 1 == count) {
        report_message("%s needs a value: %s %s", word, word, option->placeholder);
        return false;
    }
    if (takes_value && !value)
        value = words[++*at];
    bool is_stored = store_value(option, name, value, arguments);
    while (is_stored && option->kind == OPTION_PATHS && *at + 1 < count &&
           !is_option(words[*at + 1]))
        is_stored = store_value(option, name, words[++*at], arguments);
    return is_stored;
}

// Sets the key from its file, if one is given. `*value` gets the text that the setting points to.
static bool set_key_from_file(Arguments *arguments, const char *key, const char *path,
                              char **value) {
    if (!path)
        return true;
    for (size_t i = 0; i < arguments->setting_count; i++) {
        if (strcmp(arguments->settings[i].key, key) == 0) {
            report_message("--%s and --%s-file both give the %s; expected one of them", key, key,
                           key);
            return false;
        }
    }
    *value = key_file_read(key, path, budget_memory(arguments));
    if (*value)
        set_key(arguments, key, *value);
    return *value != NULL;
}

static bool set_keys_from_files(Arguments *arguments) {
    // The settings point to these until the program ends.
    static char *patterns;
    static char *kicks;
    return set_key_from_file(arguments, "queue", arguments->queue_file, &patterns) &&
           set_key_from_file(arguments, "kicks", arguments->kicks_file, &kicks);
}

static bool is_standard_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

bool command_line_parse(const char *command, OptionGroups groups, char **words, size_t count,
                        Arguments *arguments) {
    *arguments = (Arguments){.operands = words};
    bool is_after_options = false; // The word "--" ends the options.
    for (size_t at = 0; at < count; at++) {
        if (is_after_options || !is_option(words[at]))
            words[arguments->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            is_after_options = true;
        else if (!parse_option(command, groups | OPTIONS_COMMON, words, count, &at, arguments))
            return false;
    }
    size_t stdin_uses =
        (size_t)is_standard_input(arguments->start) + is_standard_input(arguments->except) +
        is_standard_input(arguments->queue_file) + is_standard_input(arguments->kicks_file);
    for (size_t i = 0; i < arguments->operand_count; i++)
        stdin_uses += is_standard_input(words[i]);
    for (size_t i = 0; i < arguments->instances.count; i++)
        stdin_uses += is_standard_input(arguments->instances.paths[i]);
    if (stdin_uses > 1)
        report_message("'-' is given %zu times; standard input can be read only once", stdin_uses);
    return stdin_uses <= 1 && set_keys_from_files(arguments);
}
