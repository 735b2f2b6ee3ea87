// `hardplay reduce` turns each instance in a file into a puzzle, or into an instance of another
// problem.
#include <string.h>

#include "cli/input/batch.h"

static void write_gadgets(JsonWriter *json, const hp_proof *proof) {
    json_begin_array(json, "gadgets");
    for (size_t i = 0; i < proof->gadget_count; i++) {
        const hp_gadget *gadget = &proof->gadgets[i];
        json_begin_object(json, NULL);
        json_write_string(json, "label", gadget->label);
        json_write_integer(json, "x", gadget->x);
        json_write_integer(json, "y", gadget->y);
        json_write_integer(json, "width", gadget->width);
        json_write_integer(json, "height", gadget->height);
        json_write_string(json, "kind", gadget->kind);
        json_write_string(json, "role", gadget->role);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_chain(JsonWriter *json, const hp_proof *proof) {
    json_begin_array(json, "chain");
    for (size_t i = 0; i < proof->stage_count; i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "problem", proof->stages[i]->problem);
        json_write_string(json, "instance", proof->stages[i]->instance);
        json_write_string(json, "idea", proof->stages[i]->idea);
        json_end_object(json);
    }
    json_end_array(json);
}

// `proof` is NULL if the result is an instance.
static void write_json(JsonWriter *json, const hp_route *route, const hp_reduce_result *result,
                       const hp_proof *proof) {
    json_write_string(json, "name", result->name);
    if (proof) {
        json_write_string(json, "game", result->game);
        json_write_string(json, "puzzle", result->text);
        write_gadgets(json, proof);
        write_chain(json, proof);
    } else {
        json_write_string(json, "problem", route->to);
        json_write_string(json, "instance", result->text);
    }
}

static ExitCode print_entry(Output *output, const hp_route *route, const hp_reduce_result *result) {
    hp_error error = {0};
    const bool has_gadgets = output->is_json && result->game;
    hp_puzzle *puzzle =
        has_gadgets ? hp_puzzle_read(result->text, strlen(result->text), &error) : NULL;
    hp_proof *proof = puzzle ? hp_proof_of(puzzle, &error) : NULL;
    if (has_gadgets && !proof) {
        hp_puzzle_free(puzzle);
        return report_error(NULL, &error);
    }
    if (result->note[0])
        report_message("%s: %s", result->name, with_flag_names(result->note).text);
    output_begin_entry(output, SECTION_SEPARATOR);
    if (output->is_json)
        write_json(&output->json, route, result, proof);
    else
        fputs(result->text, output->file);
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
    return output_end_entry(output) ? EXIT_YES : EXIT_FAULT;
}

// `k` is negative if the file must give it. The first bad instance ends the command.
static ExitCode reduce_instances(const hp_route *route, int64_t k, Input *input, Output *output) {
    if (!hp_source_open(route, &input->text, input->text.text, input->text.length, &input->error))
        return report_error(input->label, &input->error);
    char name[HP_NAME_SIZE];
    input_default_name(input, name);
    ExitCode code = EXIT_YES;
    for (size_t number = 1; code == EXIT_YES && (number == 1 || input->text.length > 0); number++) {
        hp_reduce_result result;
        if (!hp_reduce_next(route, &input->text, k, name, number, &result, &input->error))
            code = report_error(input->label, &input->error);
        else
            code = print_entry(output, route, &result);
        hp_reduce_result_free(&result);
    }
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    hp_route route = arguments_route(arguments);
    route.format = arguments->format;
    hp_chain_info chain;
    hp_error error = {0};
    if (!hp_route_find(&route, &chain, &error))
        return report_error(NULL, &error);
    if (chain.flaw)
        report_message("warning: this construction can give a wrong answer: %s", chain.flaw);
    const int64_t k = arguments->k.given ? (int64_t)arguments->k.value : -1;
    Input input;
    const ExitCode code = input_read_unchecked(&input, arguments->operands[2], 0)
                              ? reduce_instances(&route, k, &input, output)
                              : report_error(input.label, &input.error);
    input_free(&input);
    output->has_result = code == EXIT_YES;
    return code;
}

const Command REDUCE_COMMAND = {
    .name = "reduce",
    .operands = "FROM TO SOURCE",
    .least_operands = 3,
    .most_operands = 3,
    .options = OPTIONS_ROUTE | OPTIONS_REDUCE,
    .summary = "build a puzzle from a formula, a graph or another problem",
    .details =
        "The puzzle can be won exactly if the source's answer is yes. It records its source,\n"
        "for embed and lift. 'hardplay list' names the problems, chains and variants.",
    .example =
        "echo '(rain or sun) and (not rain or wind)' | hardplay reduce sat dots - -o board.txt",
    .execute = execute,
};
