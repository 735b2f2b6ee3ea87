// `hardplay list` names the games, problems, reductions and default chains, with an entry for each.
#include "cli/command.h"

// ---- As JSON

// Writes an object that gives the values of each key.
static void write_keys(JsonWriter *json, const char *field, const hp_key_info *keys, size_t count) {
    json_begin_object(json, field);
    for (size_t i = 0; i < count; i++)
        json_write_string(json, keys[i].name, keys[i].values);
    json_end_object(json);
}

static void write_game(JsonWriter *json, const hp_game_info *game) {
    json_write_string(json, "kind", "game");
    json_write_string(json, "name", game->name);
    json_write_string(json, "summary", game->summary);
    write_keys(json, "keys", game->keys, game->key_count);
}

static void write_problem(JsonWriter *json, const hp_problem_info *problem) {
    json_write_string(json, "kind", "problem");
    json_write_string(json, "name", problem->name);
    json_write_string(json, "summary", problem->summary);
    json_write_string(json, "witness", problem->witness);
    json_write_string(json, "measure", problem->measure);
}

static void write_reduction(JsonWriter *json, const hp_reduction_info *reduction) {
    json_write_string(json, "kind", "reduction");
    json_write_string(json, "from", reduction->from);
    json_write_string(json, "to", reduction->to);
    json_write_string(json, "variant", reduction->variant ? reduction->variant : "default");
    json_write_string(json, "summary", reduction->summary);
    json_write_bool(json, "sound", !reduction->flaw);
    write_keys(json, "options", reduction->options, reduction->option_count);
}

static void write_chain(JsonWriter *json, const char *from, const char *to, const hp_chain *chain) {
    json_write_string(json, "kind", "chain");
    json_write_string(json, "from", from);
    json_write_string(json, "to", to);
    json_write_string(json, "chain", chain->names);
}

// ---- As text

static void print_game(FILE *file, const hp_game_info *game) {
    fprintf(file, "  %-16s %s; a move is %s\n", game->name, game->summary, game->move_example);
    for (size_t i = 0; i < game->key_count; i++)
        fprintf(file, "    %-14s %s: %s\n", game->keys[i].name, game->keys[i].meaning,
                game->keys[i].values);
}

static void print_problem(FILE *file, const hp_problem_info *problem) {
    fprintf(file,
            "  %-16s %s\n    witness        %s\n"
            "    size           %s; up to %d, check tries all (%s), and then samples\n",
            problem->name, problem->summary, problem->witness, problem->measure,
            problem->exhaustive_up_to, problem->exhaustive_scope);
}

static void print_reduction(FILE *file, const hp_reduction_info *reduction) {
    char name[80];
    if (reduction->variant)
        snprintf(name, sizeof name, "  --variant %s", reduction->variant);
    else
        snprintf(name, sizeof name, "%s %s", reduction->from, reduction->to);
    fprintf(file, "  %-27s %s", name, reduction->summary);
    if (reduction->caveat)
        fprintf(file, " (%s)", reduction->caveat);
    fputc('\n', file);
    for (size_t i = 0; i < reduction->option_count; i++)
        fprintf(file, "      --%-21s %s: %s\n", reduction->options[i].name,
                reduction->options[i].meaning, reduction->options[i].values);
}

static void print_chain(FILE *file, const hp_chain *chain) {
    const char *before = "  ";
    for (Span rest = span_of(chain->names); rest.length > 0; before = " -> ") {
        const Span name = span_take_until(&rest, ' ');
        fprintf(file, "%s%.*s", before, (int)name.length, name.start);
    }
    fputc('\n', file);
}

// ---- The four lists

static void print_heading(Output *output, const char *heading) {
    if (!output->is_json)
        fprintf(output->file, "%s%s\n", output->entries > 0 ? "\n" : "", heading);
}

static void list_games(Output *output, const hp_catalogue *list) {
    print_heading(output, "Games, and their keys with the default first");
    for (size_t i = 0; i < list->game_count; i++) {
        output_begin_entry(output, "");
        if (output->is_json)
            write_game(&output->json, list->games[i]);
        else
            print_game(output->file, list->games[i]);
        output_end_entry(output);
    }
}

static void list_problems(Output *output, const hp_catalogue *list) {
    print_heading(output, "Problems");
    for (size_t i = 0; i < list->problem_count; i++) {
        output_begin_entry(output, "");
        if (output->is_json)
            write_problem(&output->json, list->problems[i]);
        else
            print_problem(output->file, list->problems[i]);
        output_end_entry(output);
    }
}

static void list_reductions(Output *output, const hp_catalogue *list) {
    print_heading(output, "Reductions, and their variants");
    for (size_t i = 0; i < list->reduction_count; i++) {
        output_begin_entry(output, "");
        if (output->is_json)
            write_reduction(&output->json, list->reductions[i]);
        else
            print_reduction(output->file, list->reductions[i]);
        output_end_entry(output);
    }
}

// A chain of one step is left out, because it is already listed as a reduction.
static void list_chain(Output *output, const char *from, const char *to) {
    hp_chain chain;
    if (!hp_chain_find(from, to, NULL, 0, &chain, NULL) ||
        span_count_words(span_of(chain.names)) <= 2)
        return;
    output_begin_entry(output, "");
    if (output->is_json)
        write_chain(&output->json, from, to, &chain);
    else
        print_chain(output->file, &chain);
    output_end_entry(output);
}

static void list_chains(Output *output, const hp_catalogue *list) {
    print_heading(output, "Default chains");
    for (size_t source = 0; source < list->problem_count; source++) {
        const char *from = list->problems[source]->name;
        for (size_t i = 0; i < list->game_count; i++)
            list_chain(output, from, list->games[i]->name);
        for (size_t i = 0; i < list->problem_count; i++)
            list_chain(output, from, list->problems[i]->name);
    }
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    (void)arguments;
    const hp_catalogue *list = options_catalogue();
    list_games(output, list);
    list_problems(output, list);
    list_reductions(output, list);
    list_chains(output, list);
    output->has_result = true;
    return EXIT_YES;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "name the games, problems and reductions",
    .details = "A key stands above the board in a puzzle file, or is given as an option.",
    .example = "hardplay list --json",
    .execute = execute,
};
