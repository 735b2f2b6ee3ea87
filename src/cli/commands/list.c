#include <string.h>

#include "cli/command.h"

static void print_keys_json(Output *output, const char *field, const hp_key_info *keys,
                            size_t count) {
    output_key(output, field);
    for (size_t k = 0; k < count; k++) {
        fputs(k > 0 ? ", " : "{", output->file);
        output_quoted(output, keys[k].name);
        fputs(": ", output->file);
        output_quoted(output, keys[k].values);
    }
    fputs(count > 0 ? "}" : "{}", output->file);
}

static void print_game_json(Output *output, const hp_game_info *game) {
    output_string(output, "kind", "game");
    output_string(output, "name", game->name);
    output_string(output, "summary", game->summary);
    print_keys_json(output, "keys", game->keys, game->key_count);
}

static void print_game(FILE *file, const hp_game_info *game) {
    fprintf(file, "  %-16s %s; a move is %s\n", game->name, game->summary, game->move_example);
    for (const hp_key_info *key = game->keys; key < game->keys + game->key_count; key++)
        fprintf(file, "    %-14s %s: %s\n", key->name, key->meaning, key->values);
}

static void print_heading(Output *output, const char *heading) {
    if (!output->json)
        fprintf(output->file, "%s%s\n", output->entries > 0 ? "\n" : "", heading);
}

static void list_games(Output *output) {
    print_heading(output, "Games, and their keys with the default first");
    hp_game_info game;
    for (size_t i = 0; hp_game_at(i, &game); i++) {
        output_begin_entry(output, "");
        if (output->json)
            print_game_json(output, &game);
        else
            print_game(output->file, &game);
        output_end_entry(output);
    }
}

static void list_problems(Output *output) {
    print_heading(output, "Problems");
    hp_problem_info problem;
    for (size_t i = 0; hp_problem_at(i, &problem); i++) {
        output_begin_entry(output, "");
        if (output->json) {
            output_string(output, "kind", "problem");
            output_string(output, "name", problem.name);
            output_string(output, "summary", problem.summary);
            output_string(output, "witness", problem.witness);
            output_string(output, "measure", problem.measure);
        } else {
            fprintf(output->file,
                    "  %-16s %s\n    witness        %s\n"
                    "    size           %s; up to %d, check tries all (%s), and then samples\n",
                    problem.name, problem.summary, problem.witness, problem.measure,
                    problem.exhaustive_up_to, problem.exhaustive_scope);
        }
        output_end_entry(output);
    }
}

static void print_reduction(FILE *file, const hp_reduction_info *reduction) {
    char name[80];
    if (reduction->variant)
        snprintf(name, sizeof name, "  --variant %s", reduction->variant);
    else
        snprintf(name, sizeof name, "%s %s", reduction->from, reduction->to);
    fprintf(file, "  %-27s %s%s\n", name, reduction->summary, reduction->flaw ? " (wrong)" : "");
    for (size_t i = 0; i < reduction->option_count; i++)
        fprintf(file, "      --%-21s %s: %s\n", reduction->options[i].name,
                reduction->options[i].meaning, reduction->options[i].values);
}

static void list_reductions(Output *output) {
    print_heading(output, "Reductions, and their variants");
    hp_reduction_info reduction;
    for (size_t i = 0; hp_reduction_at(i, &reduction); i++) {
        output_begin_entry(output, "");
        if (output->json) {
            output_string(output, "kind", "reduction");
            output_string(output, "from", reduction.from);
            output_string(output, "to", reduction.to);
            output_string(output, "variant", reduction.variant ? reduction.variant : "default");
            output_string(output, "summary", reduction.summary);
            output_bool(output, "sound", !reduction.flaw);
            print_keys_json(output, "options", reduction.options, reduction.option_count);
        } else {
            print_reduction(output->file, &reduction);
        }
        output_end_entry(output);
    }
}

// Only a chain of several steps is news.
static void list_chain(Output *output, const char *from, const char *to) {
    hp_chain_info chain;
    if (!hp_route_find(&(hp_route){.from = from, .to = to}, &chain, NULL) ||
        strchr(chain.names, ' ') == strrchr(chain.names, ' '))
        return;
    output_begin_entry(output, "");
    if (output->json) {
        output_string(output, "kind", "chain");
        output_string(output, "from", from);
        output_string(output, "to", to);
        output_string(output, "chain", chain.names);
    } else {
        fputs("  ", output->file);
        for (const char *c = chain.names; *c; c++)
            fprintf(output->file, *c == ' ' ? " -> " : "%c", *c);
        fputc('\n', output->file);
    }
    output_end_entry(output);
}

static void list_chains(Output *output) {
    print_heading(output, "Default chains");
    hp_problem_info from;
    hp_problem_info problem;
    hp_game_info game;
    for (size_t f = 0; hp_problem_at(f, &from); f++) {
        for (size_t i = 0; hp_game_at(i, &game); i++)
            list_chain(output, from.name, game.name);
        for (size_t i = 0; hp_problem_at(i, &problem); i++)
            list_chain(output, from.name, problem.name);
    }
}

static ExitCode run(const Arguments *arguments, Output *output) {
    (void)arguments;
    list_games(output);
    list_problems(output);
    list_reductions(output);
    list_chains(output);
    output->has_result = true;
    return EXIT_YES;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "name the games, problems and reductions",
    .details = "A key stands above the board in a puzzle file, or is given as an option.",
    .example = "hardplay list --json",
    .run = run,
};
