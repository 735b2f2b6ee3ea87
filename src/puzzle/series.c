#include "puzzle/series.h"

#include <assert.h>
#include <stdio.h>

#include "games/registry.h"
#include "text/names.h"

static bool is_part_of_name(char c) {
    return c != ',' && !is_blank(c);
}

// Refuses a bad entry before any puzzle is made.
static bool check_difficulties(const Grader *grader, Span list, hp_error *error) {
    for (Span name; (name = span_take_token(&list, is_part_of_name)).length > 0;)
        if (names_find(name, grader->difficulties) < 0)
            return fail_input(error, 0, "the key 'difficulty' cannot be %s; expected %s, or a list",
                              quote(name).text, grader->difficulties);
    return true;
}

bool series_open(Series *series, const GenerateRequest *request, uint64_t count, hp_error *error) {
    assert(count > 0);
    const Game *game = game_named(span_of(request->game), 0, error);
    if (!game)
        return false;
    if (!(series->settings = memory_alloc(NULL, request->setting_count, sizeof(hp_setting))))
        return fail_memory(error, NULL);
    for (size_t i = 0; i < request->setting_count; i++) {
        const hp_setting setting = series->settings[i] = request->settings[i];
        if (game->grader && names_match(span_of(setting.key), span_of("difficulty"))) {
            Span rest = series->rest = span_of(setting.value);
            span_take_token(&rest, is_part_of_name);
            const bool is_list = span_take_token(&rest, is_part_of_name).length > 0;
            series->difficulty = is_list ? &series->settings[i] : NULL;
        }
    }
    series->count = count;
    series->request = *request;
    series->request.settings = series->settings;
    series->request.series = series;
    return !game->grader || !series->difficulty ||
           check_difficulties(game->grader, series->rest, error);
}

void series_close(Series *series) {
    memory_free(series->settings);
    memory_free(series->used.keys);
}

bool series_advance(Series *series) {
    series->request.index = series->number % series->count;
    if (series->request.index == 0 && series->difficulty) {
        const Span name = span_take_token(&series->rest, is_part_of_name);
        if (name.length == 0)
            return false;
        snprintf(series->value, sizeof series->value, "%.*s", (int)name.length, name.start);
        series->difficulty->value = series->value;
    } else if (series->request.index == 0 && series->number > 0) {
        return false;
    }
    series->number++;
    return true;
}
