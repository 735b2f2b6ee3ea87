// The list of games, problems and reductions, and the menus of the games.
#include "api/handles.h"
#include "base/numeric.h"
#include "games/registry.h"
#include "reductions/registry.h"

// ---- The list

static hp_game_info describe_game(const Game *game) {
    const GenerateParams *defaults = &game->generator.defaults;
    return (hp_game_info){.name = game->name,
                          .title = game->title,
                          .summary = game->summary,
                          .move_example = game->move_example,
                          .keys = game->keys,
                          .key_count = game->key_count,
                          .width = defaults->size.width,
                          .height = defaults->size.height,
                          .editor_tiles = game->view->editor_tiles,
                          .has_odds = game->solver.odds != NULL};
}

static hp_problem_info describe_problem(const Problem *problem) {
    return (hp_problem_info){.name = problem->name,
                             .summary = problem->summary,
                             .witness = problem->witness_form,
                             .title = problem->title,
                             .measure = problem->size_measure,
                             .exhaustive_up_to = problem->exhaustive_up_to,
                             .exhaustive_scope = problem->exhaustive_scope};
}

static hp_reduction_info describe_construction(const Construction *construction) {
    static const char *const CAVEATS[] = {
        [FLAW_IN_THE_TEXT] = "a fault in the text gives wrong answers",
        [FLAW_IN_OUR_READING] = "our reading gives wrong answers",
        [FLAW_OUTSIDE_ASSUMPTIONS] = "right in that range, and not outside it"};
    return (hp_reduction_info){.from = construction->from->name,
                               .to = construction->to->name,
                               .variant = construction->variant,
                               .summary = construction->summary,
                               .flaw = construction->flaw,
                               .caveat =
                                   construction->flaw ? CAVEATS[construction->flaw_kind] : NULL,
                               .options = construction->options,
                               .option_count = construction->option_count};
}

static hp_reduction_info describe_link(const ProblemReduction *link) {
    return (hp_reduction_info){
        .from = link->from->name, .to = link->to->name, .summary = link->summary};
}

enum { MOST_LISTED = 128 };

typedef struct {
    hp_catalogue shown; // It comes first, so that its address is that of the handle.
    hp_game_info games[MOST_LISTED], *game_pointers[MOST_LISTED];
    hp_problem_info problems[MOST_LISTED], *problem_pointers[MOST_LISTED];
    hp_reduction_info reductions[MOST_LISTED], *reduction_pointers[MOST_LISTED];
} CatalogueHandle;

hp_catalogue *hp_list(hp_error *error) {
    CatalogueHandle *handle = new_result(sizeof *handle, error);
    if (!handle)
        return NULL;
    hp_catalogue *list = &handle->shown;
    *list = (hp_catalogue){.games = handle->game_pointers,
                           .problems = handle->problem_pointers,
                           .reductions = handle->reduction_pointers};
    assert(!game_at(MOST_LISTED) && !problem_at(MOST_LISTED) && !construction_at(MOST_LISTED / 2) &&
           !problem_reduction_at(MOST_LISTED / 2));
    for (size_t i = 0; i < MOST_LISTED; i++) {
        list->games[i] = &handle->games[i];
        list->problems[i] = &handle->problems[i];
        list->reductions[i] = &handle->reductions[i];
    }
    for (size_t i = 0; game_at(i); i++)
        handle->games[list->game_count++] = describe_game(game_at(i));
    for (size_t i = 0; problem_at(i); i++)
        handle->problems[list->problem_count++] = describe_problem(problem_at(i));
    for (size_t i = 0; construction_at(i); i++)
        handle->reductions[list->reduction_count++] = describe_construction(construction_at(i));
    for (size_t i = 0; problem_reduction_at(i); i++)
        handle->reductions[list->reduction_count++] = describe_link(problem_reduction_at(i));
    return list;
}

void hp_catalogue_free(hp_catalogue *catalogue) {
    memory_free(catalogue);
}

// ---- Menus

// The keys with which a board of any game is read.
static const hp_field READING_FIELDS[] = {
    {"size", "Size", HP_READING, .example = "10x4"},
    {"empty", "Mark for an empty cell", HP_READING, .example = "0"},
    {0}};

const hp_preset *hp_preset_at(const char *game, size_t index) {
    static const hp_setting NO_SETTINGS[] = {{0}};
    static const hp_preset USUAL[] = {{"Usual", "", NO_SETTINGS}, {0}};
    const Game *found = game_named(span_of(game), 0, NULL);
    for (const hp_preset *preset = found && found->menu ? found->menu->presets : USUAL;
         preset->name; preset++)
        if (index-- == 0)
            return preset;
    return NULL;
}

const hp_field *hp_field_at(const char *game, size_t index) {
    const Game *found = game_named(span_of(game), 0, NULL);
    const hp_field *const lists[] = {found && found->menu ? found->menu->fields : NULL,
                                     READING_FIELDS};
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (const hp_field *field = lists[list]; field && field->key; field++)
            if (index-- == 0)
                return field;
    return NULL;
}
