#include "cli/commands/check/report.h"

#include <inttypes.h>
#include <string.h>

#include "cli/output/result.h"

// Prints a user's text with a question mark for each byte that a terminal might obey, and ends its
// last line.
static void print_safely(FILE *file, Span text) {
    for (Span rest = text; rest.length > 0;) {
        const bool is_layout = rest.start[0] == '\n' || rest.start[0] == '\t';
        const size_t length = is_layout ? 1 : span_printable_character(rest);
        if (length > 0)
            fwrite(rest.start, 1, length, file);
        else if (rest.start[0] != '\r')
            fputc('?', file);
        rest = span_after(rest, length > 0 ? length : 1);
    }
    if (text.length > 0 && text.start[text.length - 1] != '\n')
        fputc('\n', file);
}

static Span source_of(const hp_check_report *report) {
    return (Span){report->source, report->source_length};
}

static void write_json(Output *output, const hp_check_report *report) {
    JsonWriter *json = &output->json;
    json_write_string(json, "status", hp_check_status_name(report->status));
    json_write_unsigned(json, "yes", report->yes);
    json_write_unsigned(json, "no", report->no);
    json_write_unsigned(json, "undecided", report->undecided);
    json_write_unsigned(json, "skipped", report->skipped);
    json_write_unsigned(json, "wins_lifted", report->wins_lifted);
    json_write_string(json, "measure", report->measure);
    if (report->up_to < 0 || !report->measure)
        json_write_null(json, "up_to");
    else
        json_write_integer(json, "up_to", report->up_to);
    json_write_decimal(json, "seconds", report->seconds, 4);
    if (report->status != HP_COUNTEREXAMPLE)
        return;
    json_write_string(json, "kind", report->kind);
    if (report->name[0])
        json_write_string(json, "instance", report->name);
    json_write_span(json, "source", source_of(report));
    json_write_string(json, "puzzle", report->target);
    result_print_moves(output, report->moves);
    if (report->reason[0])
        json_write_string(json, "reason", with_flag_names(report->reason).text);
}

static void print_counterexample(Output *output, const hp_check_report *report) {
    FILE *file = output->file;
    fprintf(file, "%s\n", report->headline);
    if (report->measure)
        fprintf(file, "found at number %" PRIu64 " of size %d (%s), in %.2f s\n",
                report->fault_number, report->fault_size, report->measure, report->seconds);
    else
        fprintf(file, "found at %s, in %.2f s\n", report->name, report->seconds);
    fprintf(file, "\nThe source%s:\n", report->is_shrunk ? ", made as small as it would go" : "");
    print_safely(file, source_of(report));
    fprintf(file, "\nWhat it becomes:\n%s", report->target);
    if (hp_moves_count(report->moves) > 0) {
        fprintf(output->file, "\nHere are %s:\n", report->moves_caption);
        result_print_moves(output, report->moves);
    }
    if (report->reason[0])
        fprintf(output->file, "\nThe fault: %s\n", with_flag_names(report->reason).text);
}

static void print_summary(FILE *file, const hp_check_report *report) {
    fputs(report->headline, file);
    fprintf(file,
            "\n%" PRIu64 " yes, %" PRIu64 " no, %" PRIu64 " undecided, %" PRIu64
            " skipped; %" PRIu64 " win%s lifted; %.2f s\n",
            report->yes, report->no, report->undecided, report->skipped, report->wins_lifted,
            plural(report->wins_lifted), report->seconds);
    if (report->reason[0])
        fprintf(file, "The last was skipped because %s\n", with_flag_names(report->reason).text);
    if (report->status == HP_HOLDS && report->measure && report->up_to > report->exhaustive_up_to)
        fprintf(file, "Above size %d, the instances are samples. ", report->exhaustive_up_to);
    if (report->status == HP_HOLDS)
        fputs("A test of small instances is no proof for all.\n", file);
}

ExitCode print_check_failure(Output *output, const hp_check_report *report, const hp_error *error) {
    const ExitCode code = report_error(NULL, error);
    if (!report->source)
        return code;
    // A single line has been quoted in the error already, if the command failed.
    const Span messages = span_trim(span_of(report->messages ? report->messages : ""));
    if (messages.length > 0 &&
        (memchr(messages.start, '\n', messages.length) || !strstr(error->message, ": '"))) {
        fputs("Its own messages ended with:\n", stderr);
        print_safely(stderr, messages);
    }
    fprintf(stderr, "The instance was%s%s%s\n", report->name[0] ? " " : "", report->name,
            report->source_length > 0 ? ":" : ".");
    print_safely(stderr, source_of(report));
    if (output->is_json) {
        output_begin_entry(output, "");
        json_write_string(&output->json, "status", "error");
        json_write_string(&output->json, "error", describe_error(NULL, error).text);
        json_write_span(&output->json, "source", source_of(report));
        output_end_entry(output);
    }
    return code;
}

ExitCode print_check_report(Output *output, const hp_check_report *report) {
    output_begin_entry(output, "");
    if (output->is_json)
        write_json(output, report);
    else if (report->status == HP_COUNTEREXAMPLE)
        print_counterexample(output, report);
    else
        print_summary(output->file, report);
    output_end_entry(output);
    output->has_result = true;
    if (report->status == HP_NOT_SETTLED)
        return EXIT_UNKNOWN;
    return report->status == HP_HOLDS ? EXIT_YES : EXIT_NO;
}
