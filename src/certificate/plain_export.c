#include "certificate/plain_export.h"

#include "game/referee.h"
#include "text/names.h"

// Copies a key of the game. If its value is one of the game's choices, it gets the game's spelling.
static bool copy_key(const hp_key_info *info, const Keys *from, Keys *to, hp_error *error) {
    const Key *key = keys_find(from, info->name);
    if (!key)
        return true;
    Span value = span_of(key->value);
    for (Span rest = span_of(info->values); rest.length > 0;) {
        const Span choice = span_trim(span_take_until(&rest, ','));
        value = names_match(value, choice) ? choice : value;
    }
    return keys_set(to, span_of(info->name), value, 0, error);
}

static bool write_refill(const Setup *setup, Keys *keys, hp_error *error) {
    const Refill *refill = &setup->refill;
    Text value = {0};
    text_add(&value, refill->endless ? "random" : refill->count == 0 ? "none" : "");
    for (size_t i = 0; i < refill->count; i++) {
        // Without quotes, a long name might be taken for several colours.
        const char *name = symbols_name(&setup->grid->symbols, refill->colours[i]);
        text_printf(&value, name[1] ? " \"%s\"" : " %s", name);
    }
    return keys_set_text(keys, "refill", &value, error);
}

static bool write_queue(const Setup *setup, const Facts *facts, Keys *keys, hp_error *error) {
    Text value = {0};
    for (size_t i = 0; i < facts->queue_length; i++)
        text_add(&value, symbols_name(&setup->grid->symbols, facts->queue[i]));
    return keys_set_text(keys, "queue", &value, error);
}

// Writes anew the keys whose values have several spellings. A queue that stands for many stays.
static bool respell_keys(const Setup *setup, Keys *keys, hp_error *error) {
    Referee referee;
    bool succeeded = referee_open(&referee, setup, NULL) || fail_memory(error, NULL);
    if (succeeded) {
        const Facts facts = position_facts(setup, referee.position);
        const bool has_one_queue = keys_find(keys, "queue") && setup_check_playable(setup, NULL);
        succeeded = goal_write_rest(&setup->goal, &facts, &setup->grid->symbols, keys, error) &&
                    (!keys_find(keys, "refill") || write_refill(setup, keys, error)) &&
                    (!has_one_queue || write_queue(setup, &facts, keys, error));
    }
    referee_close(&referee);
    return succeeded;
}

bool export_plain(const PuzzleSpec *spec, const Setup *setup, Text *text, hp_error *error) {
    const Game *game = setup->game;
    // It borrows all of the spec but its keys.
    PuzzleSpec plain = *spec;
    plain.keys = (Keys){0};
    bool succeeded =
        keys_set(&plain.keys, span_of("game"), span_of(game->name), 0, error) &&
        copy_key(&(hp_key_info){.name = "name", .values = ""}, &spec->keys, &plain.keys, error);
    for (size_t i = 0; succeeded && i < game->key_count; i++)
        succeeded = copy_key(&game->keys[i], &spec->keys, &plain.keys, error);
    // The board is written with the usual marks, so no key need say how to read it.
    for (const hp_field *field = game->menu ? game->menu->fields : NULL; field && field->key;
         field++)
        if (field->forms & HP_READING)
            keys_remove(&plain.keys, field->key);
    succeeded = succeeded && respell_keys(setup, &plain.keys, error);
    if (succeeded)
        spec_write(&plain, text);
    keys_free(&plain.keys);
    return succeeded;
}
