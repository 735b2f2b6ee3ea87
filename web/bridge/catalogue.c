// The catalogue: the games, the problems, the reductions, the faults and the library's constants.
// The page asks for it first, and so needs to name no game and to copy no number.
#include "bridge.h"

// Each setting is an array of its key and its value. The list may be NULL.
static void write_settings(JsonWriter *json, const char *key, const hp_setting *settings) {
    json_begin_array(json, key);
    for (; settings && settings->key; settings++) {
        json_begin_array(json, NULL);
        json_write_string(json, NULL, settings->key);
        json_write_string(json, NULL, settings->value);
        json_end_array(json);
    }
    json_end_array(json);
}

static void write_menu(JsonWriter *json, const char *game) {
    const hp_preset *preset;
    json_begin_array(json, "presets");
    for (size_t i = 0; (preset = hp_preset_at(game, i)); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "name", preset->name);
        json_write_string(json, "description", preset->description);
        write_settings(json, "settings", preset->settings);
        json_end_object(json);
    }
    json_end_array(json);
    const hp_field *field;
    json_begin_array(json, "fields");
    for (size_t i = 0; (field = hp_field_at(game, i)); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "key", field->key);
        json_write_string(json, "label", field->label);
        json_write_bool(json, "isForNewBoard", field->forms & HP_NEW_BOARD);
        json_write_bool(json, "isForOwnBoard", field->forms & HP_OWN_BOARD);
        json_write_bool(json, "isForReading", field->forms & HP_READING);
        write_settings(json, "choices", field->choices);
        json_write_string(json, "example", field->example);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_games(JsonWriter *json, const hp_catalogue *list) {
    json_begin_array(json, "games");
    for (size_t i = 0; i < list->game_count; i++) {
        const hp_game_info *game = list->games[i];
        json_begin_object(json, NULL);
        json_write_string(json, "name", game->name);
        json_write_string(json, "title", game->title);
        json_write_integer(json, "width", game->width);
        json_write_integer(json, "height", game->height);
        json_write_string(json, "editorTiles", game->editor_tiles);
        json_write_bool(json, "hasOdds", game->has_odds);
        json_write_bool(json, "hasGrades", hp_game_has_grades(game->name));
        write_menu(json, game->name);
        json_end_object(json);
    }
    json_end_array(json);
}

// Each problem comes with its chain to each game that it reaches.
static void write_problems(JsonWriter *json, const hp_catalogue *list) {
    hp_chain chain;
    json_begin_array(json, "problems");
    for (size_t i = 0; i < list->problem_count; i++) {
        const hp_problem_info *problem = list->problems[i];
        json_begin_object(json, NULL);
        json_write_string(json, "name", problem->name);
        json_write_string(json, "title", problem->title);
        json_begin_array(json, "chains");
        for (size_t g = 0; g < list->game_count; g++)
            if (hp_chain_find(problem->name, list->games[g]->name, NULL, 0, &chain, NULL))
                json_write_string(json, NULL, chain.names);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_reductions(JsonWriter *json, const hp_catalogue *list) {
    json_begin_array(json, "reductions");
    for (size_t i = 0; i < list->reduction_count; i++) {
        const hp_reduction_info *reduction = list->reductions[i];
        json_begin_object(json, NULL);
        json_write_string(json, "from", reduction->from);
        json_write_string(json, "to", reduction->to);
        json_write_string(json, "variant", reduction->variant ? reduction->variant : "");
        json_write_string(json, "summary", reduction->summary);
        json_write_string(json, "caveat", reduction->caveat);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_route(JsonWriter *json, const char *from, const char *to, const char *variant,
                        const char *instance) {
    json_write_string(json, "from", from);
    json_write_string(json, "to", to);
    json_write_string(json, "variant", variant ? variant : "");
    json_write_string(json, "instance", instance);
}

static void write_faults(JsonWriter *json) {
    json_begin_array(json, "faults");
    const hp_fault *fault;
    for (size_t i = 0; (fault = hp_fault_at(i)); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "title", fault->title);
        json_write_string(json, "account", fault->account);
        write_route(json, fault->from, fault->to, fault->variant, fault->instance);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_feature_styles(JsonWriter *json) {
    hp_feature_style style;
    json_begin_array(json, "featureStyles");
    for (size_t i = 0; hp_feature_style_at(i, &style); i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "name", style.name);
        json_write_bool(json, "isCover", style.is_cover);
        json_write_bool(json, "hasColour", style.has_colour);
        json_write_bool(json, "stays", style.stays);
        if (style.has_fill)
            write_colour(json, "fill", style.fill);
        write_colour(json, "outline", style.outline);
        json_begin_array(json, "strokes");
        for (const hp_stroke *stroke = style.strokes; style.stroke_count-- > 0; stroke++) {
            json_begin_array(json, NULL);
            json_write_integer(json, NULL, stroke->x);
            json_write_integer(json, NULL, stroke->y);
            json_write_integer(json, NULL, stroke->to_x);
            json_write_integer(json, NULL, stroke->to_y);
            write_colour(json, NULL, stroke->colour);
            json_end_array(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

// Shapes and phases are not here, since the page gets those by name.
static void write_constants(JsonWriter *json) {
    json_begin_object(json, "constants");

    json_begin_object(json, "gestures");
    json_write_integer(json, "point", HP_POINT);
    json_write_integer(json, "click", HP_CLICK);
    json_write_integer(json, "grab", HP_GRAB);
    json_write_integer(json, "drag", HP_DRAG);
    json_write_integer(json, "confirm", HP_CONFIRM);
    json_write_integer(json, "cancel", HP_CANCEL);
    json_write_integer(json, "press", HP_PRESS);
    json_write_integer(json, "number", HP_NUMBER);
    json_write_integer(json, "erase", HP_ERASE);
    json_write_integer(json, "undo", HP_UNDO);
    json_write_integer(json, "redo", HP_REDO);
    json_write_integer(json, "restart", HP_RESTART);
    json_end_object(json);

    json_begin_object(json, "eventKinds");
    json_write_integer(json, "removed", HP_EVENT_REMOVED);
    json_write_integer(json, "moved", HP_EVENT_MOVED);
    json_write_integer(json, "swapped", HP_EVENT_SWAPPED);
    json_write_integer(json, "appeared", HP_EVENT_APPEARED);
    json_write_integer(json, "changed", HP_EVENT_CHANGED);
    json_write_integer(json, "shuffled", HP_EVENT_SHUFFLED);
    json_write_integer(json, "stepEnded", HP_EVENT_STEP_ENDED);
    json_end_object(json);

    // The page reads an array of hp_tile as an array of 32-bit numbers.
    json_begin_object(json, "tileLayout");
    json_write_unsigned(json, "symbol", offsetof(hp_tile, symbol) / sizeof(int32_t));
    json_write_unsigned(json, "number", offsetof(hp_tile, number) / sizeof(int32_t));
    json_write_unsigned(json, "fixed", offsetof(hp_tile, fixed) / sizeof(int32_t));
    json_write_unsigned(json, "origin", offsetof(hp_tile, origin) / sizeof(int32_t));
    json_write_unsigned(json, "piece", offsetof(hp_tile, piece) / sizeof(int32_t));
    json_write_unsigned(json, "hits", offsetof(hp_tile, hits) / sizeof(int32_t));
    json_write_unsigned(json, "cover", offsetof(hp_tile, cover) / sizeof(int32_t));
    json_write_unsigned(json, "layers", offsetof(hp_tile, layers) / sizeof(int32_t));
    json_write_unsigned(json, "length", sizeof(hp_tile) / sizeof(int32_t));
    json_end_object(json);

    json_write_integer(json, "strokeUnits", HP_STROKE_UNITS);
    write_feature_styles(json);

    json_end_object(json);
}

bool call_catalogue(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    (void)arguments;
    hp_catalogue *list = hp_list(error);
    if (!list)
        return false;
    write_games(answer, list);
    write_problems(answer, list);
    write_reductions(answer, list);
    hp_catalogue_free(list);
    write_faults(answer);
    write_constants(answer);
    return true;
}

// The page has no way to choose a reduction's options, so evidence that sets one gives no route.
static void write_claim(JsonWriter *json, const hp_claim *claim) {
    json_begin_object(json, NULL);
    json_write_string(json, "authors", claim->authors);
    json_write_string(json, "paper", claim->title);
    json_write_string(json, "name", claim->name);
    json_write_string(json, "statement", claim->statement);
    json_write_string(json, "standing", claim->standing);
    json_write_string(json, "comment", claim->comment);
    json_begin_array(json, "routes");
    for (size_t i = 0; i < claim->evidence_count; i++) {
        const hp_evidence *evidence = claim->evidence[i];
        if (!evidence->from || evidence->has_options)
            continue;
        json_begin_object(json, NULL);
        write_route(json, evidence->from, evidence->to, evidence->variant, evidence->instance);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

bool call_claims(const char *const *arguments, JsonWriter *answer, hp_error *error) {
    (void)arguments;
    hp_claim_list *list = hp_papers(NULL, 0, error);
    if (!list)
        return false;
    json_begin_array(answer, "claims");
    for (size_t i = 0; i < list->count; i++)
        write_claim(answer, list->claims[i]);
    json_end_array(answer);
    hp_claim_list_free(list);
    return true;
}
