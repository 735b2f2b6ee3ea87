#include "reductions/provenance.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[64];
} KeyName;

static KeyName key_for_option(const char *option) {
    KeyName name;
    snprintf(name.text, sizeof name.text, "source-%s", option);
    return name;
}

static bool write_instance(const Passage *passage, Keys *keys, hp_error *error) {
    Text file = {.memory = passage->memory};
    Text value = {.memory = passage->memory};
    passage->chain.from->write(&passage->instances[0], &file);
    for (Span rest = text_span(&file); rest.length > 0;) {
        text_add(&value, value.length > 0 ? " / " : "");
        text_add_span(&value, span_take_until(&rest, '\n'));
    }
    value.failed |= file.failed;
    text_free(&file);
    return keys_set_text(keys, "source-instance", &value, error);
}

bool origin_write(const Passage *passage, Sheet *sheet, hp_error *error) {
    Keys *keys = &sheet->source;
    const char *variant = passage->chain.construction->variant;
    Text chain = {.memory = passage->memory};
    chain_write(&passage->chain, " ", &chain);
    if (!keys_set_text(keys, "source-chain", &chain, error) ||
        (variant && !keys_printf(keys, error, "source-variant", "%s", variant)))
        return false;
    for (size_t i = 0; i < passage->options->count; i++) {
        const Key *option = &passage->options->items[i];
        if (!keys_printf(keys, error, key_for_option(option->name).text, "%s", option->value))
            return false;
    }
    return write_instance(passage, keys, error);
}

// Places an error of bad input at the key that caused it.
static bool blame(const Key *key, hp_error *error) {
    if (error && error->code == HP_BAD_INPUT)
        fail_input(error, key->line, "in %s: %s", key->name, error->message);
    return false;
}

static bool read_chain(const Puzzle *puzzle, const Key *key, Chain *chain, hp_error *error) {
    const Key *variant = keys_find(&puzzle->sheet.source, "source-variant");
    Span via = span_of(key->value);
    const Span from = span_take_word(&via);
    const char *last_blank = strrchr(via.start, ' ');
    const Span to = span_trim(span_of(last_blank ? last_blank : via.start));
    via.length -= to.length;
    if (!chain_find(chain, from, via, to, span_of(variant ? variant->value : ""), error))
        return blame(key, error);
    return (chain->construction && chain->construction->to == puzzle->game) ||
           fail_input(error, key->line, "source-chain ends at %s; expected %s, the puzzle's game",
                      quote(to).text, puzzle->game->name);
}

static bool read_options(const Keys *keys, const Construction *construction, Keys *options,
                         hp_error *error) {
    for (size_t i = 0; i < construction->option_count; i++) {
        const char *name = construction->options[i].name;
        const Key *key = keys_find(keys, key_for_option(name).text);
        if (key && !keys_set(options, span_of(name), span_of(key->value), key->line, error))
            return false;
    }
    return true;
}

static bool read_instance(const Key *key, Passage *passage, hp_error *error) {
    Text file = {.memory = passage->memory};
    text_add(&file, key->value);
    for (size_t i = 0; i < file.length; i++)
        if (file.bytes[i] == '/')
            file.bytes[i] = '\n';
    Reading reading = {.lines.rest = text_span(&file)};
    const bool read = file.failed ? fail_memory(error, passage->memory)
                                  : problem_read(passage->chain.from, &reading, NO_K,
                                                 &passage->instances[0], error);
    text_free(&file);
    return read;
}

static bool compare_boards(const Puzzle *puzzle, const Grid *built, hp_error *error) {
    const Grid *grid = &puzzle->sheet.grid;
    if (grid->width != built->width || grid->height != built->height)
        return fail_input(error, grid_line(grid, grid->height - 1),
                          "the board is %dx%d, and its source gives one of %dx%d; was it edited?",
                          grid->width, grid->height, built->width, built->height);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            const char *ours = symbols_name(&grid->symbols, *grid_at(grid, x, y));
            const char *theirs = symbols_name(&built->symbols, *grid_at(built, x, y));
            if (strcmp(ours, theirs) != 0 && !span_is(span_of(ours), theirs))
                return fail_input(error, grid_line(grid, y),
                                  "the cell %d,%d is %s, where its source gives %s; was it edited?",
                                  x, y, ours, theirs);
        }
    }
    return true;
}

static bool have_same_rules(const Puzzle *a, const Puzzle *b) {
    for (size_t i = 0; i < a->game->key_count; i++) {
        const Key *ours = keys_find(&a->sheet.keys, a->game->keys[i].name);
        const Key *theirs = keys_find(&b->sheet.keys, a->game->keys[i].name);
        if (ours && theirs ? !span_is(span_of(ours->value), theirs->value) : ours != theirs)
            return false;
    }
    return true;
}

static bool rebuild(Origin *origin, const Puzzle *puzzle, Gadgets *gadgets, Memory *memory,
                    hp_error *error) {
    *origin = (Origin){.options.memory = memory};
    const Keys *keys = &puzzle->sheet.source;
    const Key *chain_key = keys_find(keys, "source-chain");
    const Key *instance_key = keys_find(keys, "source-instance");
    if (!chain_key || !instance_key)
        return fail_input(error, puzzle->sheet.line,
                          "this puzzle has no key %s; expected one that 'hardplay reduce' made",
                          chain_key ? "source-instance" : "source-chain");
    Chain chain;
    if (!read_chain(puzzle, chain_key, &chain, error) ||
        !read_options(keys, chain.construction, &origin->options, error))
        return false;
    Passage *passage = &origin->passage;
    *passage = passage_new(&chain, &origin->options, memory);
    Puzzle built = puzzle_new(memory);
    bool read =
        (read_instance(instance_key, passage, error) && passage_follow_links(passage, error) &&
         passage_build(passage, &built, gadgets, error)) ||
        blame(instance_key, error);
    read = read && compare_boards(puzzle, &built.sheet.grid, error);
    origin->rules_changed = read && !have_same_rules(puzzle, &built);
    puzzle_free(&built);
    return read;
}

bool origin_read(Origin *origin, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    return rebuild(origin, puzzle, NULL, memory, error);
}

bool origin_find_gadgets(const Puzzle *puzzle, Gadgets *gadgets, hp_error *error) {
    Origin origin;
    hp_error fault = {0};
    if (!rebuild(&origin, puzzle, gadgets, gadgets->memory, &fault)) {
        memory_free(gadgets->items);
        *gadgets = (Gadgets){.memory = gadgets->memory};
    }
    origin_free(&origin);
    return fault.code == HP_OK || fault.code == HP_BAD_INPUT ||
           fail(error, fault.code, "%s", fault.message);
}

const char *origin_filler(const Puzzle *puzzle) {
    const Key *key = keys_find(&puzzle->sheet.source, "source-chain");
    Chain chain;
    const bool found = key && read_chain(puzzle, key, &chain, NULL) && chain.construction;
    return found && chain.construction->filler ? chain.construction->filler : "";
}

void origin_free(Origin *origin) {
    keys_free(&origin->options);
    passage_free(&origin->passage);
}
