#include "cli/output/output.h"

#include <assert.h>
#include <errno.h>

void output_write(Output *output, const char *bytes, size_t length) {
    if (fwrite(bytes, 1, length, output->file) != length)
        output_fail(output, errno);
}

static void write_json_to_file(void *output, Span bytes) {
    output_write(output, bytes.start, bytes.length);
}

void output_open(Output *output, FILE *file, bool is_json) {
    *output = (Output){
        .file = file,
        .is_json = is_json,
        .json = {.text = &output->json_buffer, .flush = write_json_to_file, .context = output}};
}

int output_close(Output *output) {
    assert(output->json.depth == 0);
    output_flush(output);
    text_free(&output->json_buffer);
    return output->failure;
}

void output_fail(Output *output, int failure) {
    if (output->failure == 0)
        output->failure = failure ? failure : EIO;
}

void output_discard(Output *output) {
    output->entries = 0;
    output->has_result = false;
}

void output_begin_entry(Output *output, const char *separator) {
    assert(output->json.depth == 0);
    if (output->is_json)
        json_begin_object(&output->json, NULL);
    else if (output->entries > 0)
        fputs(separator, output->file);
    output->entries++;
}

bool output_end_entry(Output *output) {
    if (output->is_json) {
        json_end_object(&output->json);
        fputc('\n', output->file);
    }
    if (output->json_buffer.failed)
        output_fail(output, ENOMEM);
    return output_flush(output);
}

bool output_flush(Output *output) {
    if (fflush(output->file) != 0 || ferror(output->file))
        output_fail(output, errno);
    return output->failure == 0;
}

void write_score_field(JsonWriter *json, bool has_score, int64_t score) {
    if (has_score)
        json_write_integer(json, "score", score);
    else
        json_write_null(json, "score");
}

void write_spending_fields(JsonWriter *json, double seconds, uint64_t nodes) {
    json_write_decimal(json, "seconds", seconds, 6);
    json_write_unsigned(json, "nodes", nodes);
}

void write_moves_field(JsonWriter *json, const char *name, Span moves) {
    json_begin_array(json, name);
    for (Span move = span_take_word(&moves); move.length > 0; move = span_take_word(&moves))
        json_write_span(json, NULL, move);
    json_end_array(json);
}
