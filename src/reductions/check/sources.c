#include "reductions/check/sources.h"

#include <inttypes.h>

#include "format/decode.h"
#include "problems/enumerate.h"
#include "reductions/check/programs.h"

uint64_t sources_count(const ReductionUnderTest *reduction, const CheckRequest *request, int size) {
    return has_own_instances(request) ? request->instance_count + request->generated_count
                                      : reduction->chain.from->instance_count(size);
}

static bool read_instance(TrialSource *source, const Problem *problem, int64_t k, hp_error *error) {
    InstanceParser parser = {0};
    if (lines_open(&parser.lines, text_span(&source->file), error) &&
        problem_read(problem, &parser, k, &source->instance, error) &&
        (span_trim(parser.lines.rest).length == 0 ||
         fail_input(error, parser.lines.number + 1,
                    "a second instance starts here; expected only one")))
        return true;
    if (error->code == HP_BAD_INPUT)
        fail_input(error, 0, "%s:%zu: %s", source->name, error->line, error->message);
    return false;
}

static hp_program_result fetch_file(TrialSource *source, const CheckRequest *request,
                                    SourceChoice choice, Text *messages, hp_error *error) {
    Text name = text_in_buffer(source->name, sizeof source->name);
    if (choice.index < request->instance_count) {
        const InstanceFile *file = &request->instances[choice.index];
        text_add(&name, file->name);
        make_printable(source->name);
        text_add_span(&source->file, (Span){file->bytes, file->length});
        return HP_PROGRAM_DONE;
    }
    ProgramCall call = {.request = {.instance = "",
                                    .number = choice.index - request->instance_count + 1,
                                    .seconds = choice.seconds},
                        .messages = messages};
    text_printf(&name, "generated instance %" PRIu64, call.request.number);
    const hp_program_result result = program_run(&request->programs.generate, &call, error);
    source->file = call.output;
    return result;
}

hp_program_result source_load(TrialSource *source, const ReductionUnderTest *reduction,
                              const CheckRequest *request, SourceChoice choice, Text *messages,
                              hp_error *error) {
    const Problem *problem = reduction->chain.from;
    source->instance = instance_new(NULL);
    if (!has_own_instances(request)) {
        problem_make_instance(problem, request->budget.seed, choice.size, choice.index,
                              &source->instance);
        source->is_read = true;
        return HP_PROGRAM_DONE;
    }
    const hp_program_result result = fetch_file(source, request, choice, messages, error);
    if (result != HP_PROGRAM_DONE)
        return result;
    const bool is_read =
        (!source->file.failed || fail_memory(error, NULL)) &&
        (!problem || read_instance(source, problem, request->has_k ? request->k : NO_K, error));
    source->is_read = is_read && problem;
    return is_read ? HP_PROGRAM_DONE : HP_PROGRAM_FAILED;
}

void source_free(TrialSource *source) {
    instance_free(&source->instance);
    text_free(&source->file);
    *source = (TrialSource){0};
}
