#include "cli/commands/route.h"
#include "cli/input/input.h"

static void print_gadgets(Output *output, const hp_reduce_result *product) {
    output_key(output, "gadgets");
    fputc('[', output->file);
    for (size_t i = 0; i < product->gadget_count; i++) {
        const hp_gadget *gadget = &product->gadgets[i];
        fputs(i > 0 ? ", {\"label\": " : "{\"label\": ", output->file);
        output_quoted(output, gadget->label);
        fprintf(output->file, ", \"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d}", gadget->x,
                gadget->y, gadget->width, gadget->height);
    }
    fputc(']', output->file);
}

static bool print_product(Output *output, const hp_route *route, const hp_reduce_result *product) {
    if (product->note[0])
        fprintf(stderr, "hardplay: %s: %s\n", product->name, with_flag_names(product->note).text);
    output_begin_entry(output, "---\n");
    if (!output->json) {
        fputs(product->text, output->file);
        return output_end_entry(output);
    }
    output_string(output, "name", product->name);
    output_string(output, product->game ? "game" : "problem",
                  product->game ? product->game : route->to);
    output_string(output, product->game ? "puzzle" : "instance", product->text);
    if (product->game)
        print_gadgets(output, product);
    return output_end_entry(output);
}

static ExitCode reduce_all(const hp_route *route, int64_t k, Input *input, Output *output) {
    char name[HP_NAME_SIZE];
    input_stem(input, name);
    ExitCode code = EXIT_YES;
    for (size_t number = 1; code == EXIT_YES && (number == 1 || input->text.length > 0); number++) {
        hp_reduce_result product;
        if (!hp_reduce_next(route, &input->text, k, name, number, &product, &input->error))
            code = report_error(input->label, &input->error);
        else if (!print_product(output, route, &product))
            code = EXIT_FAULT;
        hp_reduce_result_free(&product);
    }
    return code;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const hp_route route = route_from(arguments);
    hp_chain_info chain;
    hp_error error = {0};
    if (!hp_route_find(&route, &chain, &error))
        return report_error(NULL, &error);
    if (chain.flaw)
        fprintf(stderr, "hardplay: warning: this construction is wrong: %s\n", chain.flaw);
    Input input;
    const ExitCode code =
        input_read_bytes(&input, arguments->operands[2], 0) &&
                hp_source_open(&route, &input.text, input.text.text, input.text.length,
                               &input.error)
            ? reduce_all(&route, arguments->k.given ? (int64_t)arguments->k.value : -1, &input,
                         output)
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
    .example = "printf 'p cnf 2 2\\n1 2 0\\n-1 0\\n' | hardplay reduce sat dots - -o board.txt",
    .run = run,
};
