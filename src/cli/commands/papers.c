// `hardplay papers` lists the claims of the five papers, and tests the evidence for each.
#include <string.h>

#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/signals.h"

enum { LINE_WIDTH = 100 };

// How many claims, or commands, have had each result.
typedef struct {
    size_t of_status[HP_TEST_FAILED + 1];
    double seconds;
} TestTally;

// One failure decides the whole, whatever else is unknown.
static hp_test_status tally_status(const TestTally *tally) {
    if (tally->of_status[HP_TEST_FAILED] > 0)
        return HP_TEST_FAILED;
    return tally->of_status[HP_TEST_UNKNOWN] > 0 ? HP_TEST_UNKNOWN : HP_TEST_PASSED;
}

static ExitCode exit_code_of(hp_test_status status) {
    if (status == HP_TEST_UNKNOWN)
        return EXIT_UNKNOWN;
    return status == HP_TEST_PASSED ? EXIT_YES : EXIT_NO;
}

// Prints each line of the text behind the indent, and breaks it between words where it is too long.
static void print_wrapped(FILE *file, int indent, const char *text) {
    for (Span lines = span_of(text); lines.length > 0; fputc('\n', file)) {
        Span line = span_take_until(&lines, '\n');
        int column = fprintf(file, "%*s", indent - 1, "");
        for (Span word = span_take_word(&line); word.length > 0; word = span_take_word(&line)) {
            if (column + 1 + (int)word.length > LINE_WIDTH)
                column = fprintf(file, "\n%*s", indent - 1, "") - 1;
            column += fprintf(file, " %.*s", (int)word.length, word.start);
        }
    }
}

static bool should_stop(void *progress, const hp_result *so_far) {
    return progress_update(progress, so_far->seconds, "testing");
}

// Tests one command of the claim, or else the experiment that the user has named.
static hp_test_result *perform_test(const Arguments *arguments, const hp_claim *claim, size_t index,
                                    hp_error *error) {
    ProgressLine progress = {.name = claim ? claim->name : arguments->experiment};
    hp_budget budget = budget_left(arguments, 0, 0);
    budget.seconds = arguments->seconds; // The library has a longer default for these tests.
    budget.should_stop = should_stop;
    budget.context = &progress;
    signals_catch_interrupts();
    hp_test_result *result = claim ? hp_evidence_test(claim, index, &budget, error)
                                   : hp_experiment_test(arguments->experiment, &budget, error);
    progress_erase(&progress);
    return result;
}

// ---- Claims

static void begin_claim(Output *output, const hp_claim *claim, bool starts_paper) {
    output_begin_entry(output, "\n");
    if (!output->is_json) {
        if (starts_paper)
            fprintf(output->file, "==== %s: %s\n     %s\n\n", claim->paper, claim->title,
                    claim->authors);
        fprintf(output->file, "%s: %s\n", claim->name, claim->standing);
        print_wrapped(output->file, 2, claim->statement);
        print_wrapped(output->file, 2, claim->comment ? claim->comment : "");
        return;
    }
    JsonWriter *json = &output->json;
    json_write_string(json, "paper", claim->paper);
    json_write_string(json, "claim", claim->name);
    json_write_string(json, "statement", claim->statement);
    json_write_string(json, "standing", claim->standing);
    json_write_string(json, "comment", claim->comment);
    json_begin_array(json, "commands");
    for (size_t i = 0; i < claim->evidence_count; i++)
        json_write_string(json, NULL, claim->evidence[i]->command);
    json_end_array(json);
    json_begin_array(json, "outcomes");
    for (size_t i = 0; i < claim->evidence_count; i++)
        json_write_string(json, NULL, claim->evidence[i]->outcome);
    json_end_array(json);
}

// Tests one command of the claim, and prints what it has found. Returns false after an error.
static bool test_command(const Arguments *arguments, Output *output, const hp_claim *claim,
                         size_t index, TestTally *commands, hp_error *error) {
    output_flush(output);
    hp_test_result *result = perform_test(arguments, claim, index, error);
    if (output->is_json) {
        json_write_string(&output->json, NULL, result ? result->findings : error->message);
    } else if (result) {
        print_wrapped(output->file, 6, result->findings);
        fprintf(output->file, "      %s in %.2f s\n", hp_test_status_name(result->status),
                result->seconds);
    }
    commands->of_status[result ? result->status : HP_TEST_FAILED]++;
    commands->seconds += result ? result->seconds : 0;
    hp_test_result_free(result);
    return result != NULL;
}

// Prints the commands of the claim, and with --run tests them. Returns false after an error.
static bool finish_claim(const Arguments *arguments, Output *output, const hp_claim *claim,
                         TestTally *claims, hp_error *error) {
    JsonWriter *json = output->is_json && arguments->run ? &output->json : NULL;
    TestTally commands = {0};
    bool succeeded = true;
    if (json)
        json_begin_array(json, "findings");
    for (size_t i = 0; succeeded && i < claim->evidence_count; i++) {
        if (!output->is_json)
            fprintf(output->file, "    %s  # %s\n", claim->evidence[i]->command,
                    claim->evidence[i]->outcome);
        succeeded = !arguments->run || test_command(arguments, output, claim, i, &commands, error);
    }
    const bool was_tested = arguments->run && claim->evidence_count > 0;
    claims->of_status[tally_status(&commands)] += was_tested;
    claims->seconds += commands.seconds;
    if (json) {
        json_end_array(json);
        json_write_string(json, "result",
                          was_tested ? hp_test_status_name(tally_status(&commands)) : NULL);
        json_write_decimal(json, "seconds", commands.seconds, 4);
    }
    return succeeded;
}

static ExitCode print_claims(const Arguments *arguments, Output *output,
                             const hp_claim_list *list) {
    TestTally claims = {0};
    hp_error error = {0};
    for (size_t i = 0; i < list->count; i++) {
        const hp_claim *claim = list->claims[i];
        begin_claim(output, claim, i == 0 || strcmp(claim->paper, list->claims[i - 1]->paper) != 0);
        const bool succeeded = finish_claim(arguments, output, claim, &claims, &error);
        if (!output_end_entry(output))
            return EXIT_FAULT;
        if (!succeeded)
            return report_error(NULL, &error);
    }
    output->has_result = true;
    if (arguments->run && !output->is_json)
        fprintf(output->file, "\n%zu passed, %zu failed, %zu unknown; %.1f s\n",
                claims.of_status[HP_TEST_PASSED], claims.of_status[HP_TEST_FAILED],
                claims.of_status[HP_TEST_UNKNOWN], claims.seconds);
    return exit_code_of(tally_status(&claims));
}

// ---- One experiment

static ExitCode print_experiment(const Arguments *arguments, Output *output) {
    if (arguments->operand_count > 0 || arguments->claim)
        return report_bad_usage(
            "--experiment names its own subject; expected no paper and no --claim");
    hp_error error = {0};
    hp_test_result *result = perform_test(arguments, NULL, 0, &error);
    if (!result)
        return report_error(NULL, &error);
    output_begin_entry(output, "");
    if (output->is_json) {
        json_write_string(&output->json, "experiment", arguments->experiment);
        json_write_string(&output->json, "findings", result->findings);
        json_write_string(&output->json, "result", hp_test_status_name(result->status));
        json_write_decimal(&output->json, "seconds", result->seconds, 4);
    } else {
        fprintf(output->file, "%s%s in %.2f s\n", result->findings,
                hp_test_status_name(result->status), result->seconds);
    }
    output_end_entry(output);
    output->has_result = true;
    const ExitCode code = exit_code_of(result->status);
    hp_test_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    if (arguments->experiment)
        return print_experiment(arguments, output);
    hp_setting options[2];
    size_t count = 0;
    if (arguments->operand_count > 0)
        options[count++] = (hp_setting){"paper", arguments->operands[0]};
    if (arguments->claim)
        options[count++] = (hp_setting){"claim", arguments->claim};
    hp_error error = {0};
    hp_claim_list *list = hp_papers(options, count, &error);
    const ExitCode code = list ? print_claims(arguments, output, list) : report_error(NULL, &error);
    hp_claim_list_free(list);
    return code;
}

const Command PAPERS_COMMAND = {
    .name = "papers",
    .operands = "[PAPER]",
    .most_operands = 1,
    .options = OPTIONS_PAPERS | OPTIONS_BUDGET | OPTIONS_SEED,
    .summary = "list the claims of the five papers, and test them",
    .details =
        "PAPER is clickomania, twodots, bejeweled, hidato or tetris. Each claim has a standing:\n"
        "holds, repaired, replaced, refuted, remark or open. Under it are the commands that show\n"
        "that, each with the outcome that it must have.",
    .example = "hardplay papers tetris --claim 'Lemma 5' --run",
    .execute = execute,
};
