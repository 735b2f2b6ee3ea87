#include "reductions/provenance.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[64];
} SourceKeyName;

static SourceKeyName key_for_option(const char *option) {
    SourceKeyName name;
    assert(strlen("source-") + strlen(option) < sizeof name.text);
    snprintf(name.text, sizeof name.text, "source-%s", option);
    return name;
}

// ---- Writing

void provenance_write_on_one_line(Span file, Text *text) {
    while (file.length > 0) {
        text_add(text, text->length > 0 ? " / " : "");
        text_add_span(text, span_take_until(&file, '\n'));
    }
}

static bool write_instance(const AppliedChain *applied, Keys *keys, hp_error *error) {
    Text file = {.memory = applied->memory};
    Text value = {.memory = applied->memory};
    applied->chain.from->write(&applied->instances[0], &file);
    provenance_write_on_one_line(text_span(&file), &value);
    value.failed |= file.failed;
    text_free(&file);
    return keys_set_text(keys, "source-instance", &value, error);
}

bool provenance_write(const AppliedChain *applied, PuzzleSpec *spec, hp_error *error) {
    assert(applied->chain.construction);
    Keys *keys = &spec->source;
    const char *variant = applied->chain.construction->variant;
    Text chain = {.memory = applied->memory};
    chain_write(&applied->chain, &chain);
    if (!keys_set_text(keys, "source-chain", &chain, error))
        return false;
    if (variant && !keys_printf(keys, error, "source-variant", "%s", variant))
        return false;
    for (size_t i = 0; i < applied->options->count; i++) {
        const Key *option = &applied->options->items[i];
        if (!keys_printf(keys, error, key_for_option(option->name).text, "%s", option->value))
            return false;
    }
    return write_instance(applied, keys, error);
}

// ---- Reading

// If the error is one of bad input, adds the name and the line of the key that caused it. Always
// returns false.
static bool fail_in_key(const Key *key, hp_error *error) {
    if (error && error->code == HP_BAD_INPUT)
        fail_input(error, key->line, "in %s: %s", key->name, error->message);
    return false;
}

// Reads the key source-chain. Its first word is the source problem, its last is the game, and the
// chain passes through those in between.
static bool read_chain(const Puzzle *puzzle, const Key *key, Chain *chain, hp_error *error) {
    const Key *variant = keys_find(&puzzle->spec.source, "source-variant");
    Span via = span_of(key->value);
    const Span from = span_take_word(&via);
    const char *last_blank = strrchr(via.start, ' ');
    const Span to = span_trim(span_of(last_blank ? last_blank : via.start));
    via.length -= to.length;
    if (!chain_find(chain, from, via, to, span_of(variant ? variant->value : ""), error))
        return fail_in_key(key, error);
    if (chain->construction && chain->construction->to == puzzle->setup->game)
        return true;
    return fail_input(error, key->line, "source-chain ends at %s; expected %s, the puzzle's game",
                      quote(to).text, puzzle->setup->game->name);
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

static bool read_instance(const Key *key, AppliedChain *applied, hp_error *error) {
    Text file = {.memory = applied->memory};
    text_add(&file, key->value);
    for (size_t i = 0; i < file.length; i++)
        if (file.bytes[i] == '/')
            file.bytes[i] = '\n';
    InstanceParser parser = {.lines.rest = text_span(&file)};
    const bool read = file.failed ? fail_memory(error, applied->memory)
                                  : problem_read(applied->chain.from, &parser, NO_K,
                                                 &applied->instances[0], error);
    text_free(&file);
    return read;
}

// Refuses a row that differs from the one that was built. The two boards number their symbols
// differently, so cells are compared by name, in which letter case does not matter.
static bool check_same_row(const Grid *grid, const Grid *built, int32_t y, hp_error *error) {
    const Symbol *row = grid_at(grid, 0, y);
    const Symbol *built_row = grid_at(built, 0, y);
    for (int32_t x = 0; x < grid->width; x++) {
        if (x > 0 && row[x] == row[x - 1] && built_row[x] == built_row[x - 1])
            continue;
        const char *found = symbols_name(&grid->symbols, row[x]);
        const char *expected = symbols_name(&built->symbols, built_row[x]);
        // The faster strcmp settles nearly every cell.
        if (strcmp(found, expected) != 0 && !span_is(span_of(found), expected))
            return fail_input(error, grid_line(grid, y),
                              "the cell %d,%d is %s, where its source gives %s; was it edited?", x,
                              y, found, expected);
    }
    return true;
}

// Refuses a puzzle whose board differs from the one that was built from its source.
static bool check_same_board(const Grid *grid, const Grid *built, Meter *meter, hp_error *error) {
    if (grid->width != built->width || grid->height != built->height)
        return fail_input(error, grid_line(grid, grid->height - 1),
                          "the board is %dx%d, and its source gives one of %dx%d; was it edited?",
                          grid->width, grid->height, built->width, built->height);
    for (int32_t y = grid->height - 1; y >= 0; y--)
        if (!spend_on_board(meter, (size_t)grid->width, error) ||
            !check_same_row(grid, built, y, error))
            return false;
    return true;
}

// Returns true if each key of the game is missing from both puzzles, or has the same value in both.
static bool have_same_rules(const Puzzle *a, const Puzzle *b) {
    assert(a->setup->game == b->setup->game);
    for (size_t i = 0; i < a->setup->game->key_count; i++) {
        const Key *in_a = keys_find(&a->spec.keys, a->setup->game->keys[i].name);
        const Key *in_b = keys_find(&b->spec.keys, a->setup->game->keys[i].name);
        if (!in_a && !in_b)
            continue;
        if (!in_a || !in_b || !span_is(span_of(in_a->value), in_b->value))
            return false;
    }
    return true;
}

bool provenance_read(Provenance *provenance, const Puzzle *puzzle, Gadgets *gadgets, Meter *meter,
                     hp_error *error) {
    Memory *memory = gadgets ? gadgets->memory : NULL;
    *provenance = (Provenance){.options.memory = memory};
    const Keys *keys = &puzzle->spec.source;
    const Key *chain_key = keys_find(keys, "source-chain");
    const Key *instance_key = keys_find(keys, "source-instance");
    if (!chain_key || !instance_key)
        return fail_input(error, puzzle->spec.line,
                          "this puzzle has no key %s; expected one that 'hardplay reduce' made",
                          chain_key ? "source-instance" : "source-chain");
    Chain chain;
    if (!read_chain(puzzle, chain_key, &chain, error) ||
        !read_options(keys, chain.construction, &provenance->options, error))
        return false;
    AppliedChain *applied = &provenance->applied;
    *applied = applied_chain_new(&chain, &provenance->options, memory);
    applied->meter = meter;
    Puzzle built = puzzle_new(meter ? meter->run->memory : memory);
    const bool is_built = read_instance(instance_key, applied, error) &&
                          applied_chain_map_instances(applied, error) &&
                          (!gadgets || applied_chain_name_parts(applied, error)) &&
                          applied_chain_build(applied, &built, gadgets, error);
    if (!is_built)
        fail_in_key(instance_key, error);
    const bool matches =
        is_built && check_same_board(&puzzle->spec.grid, &built.spec.grid, meter, error);
    provenance->rules_changed = matches && !have_same_rules(puzzle, &built);
    puzzle_free(&built);
    return matches;
}

const char *provenance_filler(const Puzzle *puzzle) {
    const Key *key = keys_find(&puzzle->spec.source, "source-chain");
    Chain chain;
    const bool found = key && read_chain(puzzle, key, &chain, NULL) && chain.construction;
    return found && chain.construction->filler ? chain.construction->filler : "";
}

void provenance_free(Provenance *provenance) {
    keys_free(&provenance->options);
    applied_chain_free(&provenance->applied);
}
