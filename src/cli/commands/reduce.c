// `hardplay reduce` turns each instance in a file into a puzzle, or into an instance of another
// problem.
#include <string.h>

#include "cli/call_options.h"
#include "cli/input/batch.h"

static void write_gadgets(JsonWriter *json, const hp_proof *proof) {
    json_begin_array(json, "gadgets");
    for (size_t i = 0; i < proof->gadget_count; i++) {
        const hp_gadget *gadget = proof->gadgets[i];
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
static void write_json(JsonWriter *json, const char *target, const hp_reduced *result,
                       const hp_proof *proof) {
    json_write_string(json, "name", result->name);
    if (proof) {
        json_write_string(json, "game", result->game);
        json_write_string(json, "puzzle", result->text);
        write_gadgets(json, proof);
        write_chain(json, proof);
    } else {
        json_write_string(json, "problem", target);
        json_write_string(json, "instance", result->text);
    }
}

static ExitCode print_entry(Output *output, const char *target, const hp_reduced *result) {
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
        write_json(&output->json, target, result, proof);
    else
        fputs(result->text, output->file);
    hp_proof_free(proof);
    hp_puzzle_free(puzzle);
    return output_end_entry(output) ? EXIT_YES : EXIT_FAULT;
}

// The first bad instance ends the command.
static ExitCode reduce_instances(const Arguments *arguments, CallOptions options, Input *input,
                                 Output *output) {
    const char *target = arguments->operands[1];
    char name[HP_NAME_SIZE];
    input_default_name(input, name);
    add_text(&options, "name", name);
    hp_reducer *reducer =
        hp_reducer_new(arguments->operands[0], target, input->text.text, input->text.length,
                       options.items, options.count, &input->error);
    ExitCode code = EXIT_YES;
    for (const hp_reduced *result;
         reducer && code == EXIT_YES && (result = hp_reducer_next(reducer, &input->error));)
        code = print_entry(output, target, result);
    hp_reducer_free(reducer);
    return input->error.code == HP_OK ? code : report_error(input->label, &input->error);
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    CallOptions options = {0};
    add_route(&options, arguments);
    add_text(&options, "format", arguments->format);
    hp_chain chain;
    hp_error error = {0};
    if (!hp_chain_find(arguments->operands[0], arguments->operands[1], options.items, options.count,
                       &chain, &error))
        return report_error(NULL, &error);
    if (chain.flaw)
        report_message("warning: this construction can give a wrong answer: %s", chain.flaw);
    Input input;
    const ExitCode code = input_read_unchecked(&input, arguments->operands[2], 0)
                              ? reduce_instances(arguments, options, &input, output)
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
