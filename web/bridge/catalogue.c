// The games, problems and reductions, so that the page names none.
#include "bridge.h"

static void write_games(Json *json) {
    hp_game_info game;
    hp_tile_style skin;
    json_open(json, "games", '[');
    for (size_t i = 0; hp_game_at(i, &game); i++) {
        json_open(json, NULL, '{');
        json_text(json, "name", game.name);
        json_text(json, "summary", game.summary);
        json_open(json, "brushes", '[');
        for (size_t b = 0; hp_editor_tile_at(game.name, b, &skin); b++)
            json_skin(json, &skin);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_problems(Json *json) {
    hp_problem_info problem;
    hp_game_info game;
    hp_chain_info chain;
    json_open(json, "problems", '[');
    for (size_t i = 0; hp_problem_at(i, &problem); i++) {
        json_open(json, NULL, '{');
        json_text(json, "name", problem.name);
        json_text(json, "summary", problem.summary);
        json_text(json, "witness", problem.witness);
        json_text(json, "example", problem.example);
        json_open(json, "chains", '[');
        for (size_t g = 0; hp_game_at(g, &game); g++)
            if (hp_route_find(&(hp_route){.from = problem.name, .to = game.name}, &chain, NULL))
                json_text(json, NULL, chain.names);
        json_close(json, ']');
        json_close(json, '}');
    }
    json_close(json, ']');
}

bool call_catalogue(const char *const *arguments, Json *answer, hp_error *error) {
    (void)arguments, (void)error;
    write_games(answer);
    write_problems(answer);
    hp_reduction_info reduction;
    json_open(answer, "reductions", '[');
    for (size_t i = 0; hp_reduction_at(i, &reduction); i++) {
        json_open(answer, NULL, '{');
        json_text(answer, "from", reduction.from);
        json_text(answer, "to", reduction.to);
        json_text(answer, "variant", reduction.variant ? reduction.variant : "");
        json_text(answer, "summary", reduction.summary);
        json_text(answer, "flaw", reduction.flaw);
        json_close(answer, '}');
    }
    json_close(answer, ']');
    return true;
}
