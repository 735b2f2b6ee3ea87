#include "cli/command.h"

static void print_game_json(Output *output, const hp_game_info *game) {
    output_string(output, "kind", "game");
    output_string(output, "name", game->name);
    output_string(output, "summary", game->summary);
    output_key(output, "keys");
    for (size_t k = 0; k < game->key_count; k++) {
        fputs(k > 0 ? ", " : "{", output->file);
        output_quoted(output, game->keys[k].name);
        fputs(": ", output->file);
        output_quoted(output, game->keys[k].values);
    }
    fputs(game->key_count > 0 ? "}" : "{}", output->file);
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

static ExitCode run(const Arguments *arguments, Output *output) {
    (void)arguments;
    list_games(output);
    output->has_result = true;
    return EXIT_YES;
}

const Command LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "name the games and their keys",
    .details = "A key stands above the board in a puzzle file, or is given as an option.",
    .example = "hardplay list --json",
    .run = run,
};
