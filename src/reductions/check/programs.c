#include "reductions/check/programs.h"

#include "format/decode.h"
#include "puzzle/read.h"
#include "puzzle/read_moves.h"
#include "reductions/explain/declared_gadgets.h"

static void collect(void *sink, const char *bytes, size_t length) {
    text_add_span(sink, (Span){bytes, length});
}

hp_program_result program_run(const CheckProgram *program, ProgramCall *call, hp_error *error) {
    text_free(call->messages);
    call->request.write = collect;
    call->request.output = &call->output;
    call->request.messages = call->messages;
    const hp_program_result result = program->run(program->context, &call->request, error);
    return result == HP_PROGRAM_DONE && call->output.failed ? HP_PROGRAM_STOPPED : result;
}

bool program_read_answer(Span output, const char *program, Decision *answer, hp_error *error) {
    const Span word = span_trim(output);
    if (word.length == 0)
        return fail_input(error, 0, "%s printed nothing; expected yes or no", program);
    *answer = decision_of(span_is(word, "yes"));
    return span_is(word, "yes") || span_is(word, "no") ||
           fail_input(error, 0, "%s printed %s; expected yes or no", program, quote(word).text);
}

static bool blame_output(const char *program, hp_error *error) {
    if (error->code == HP_BAD_INPUT)
        fail_input(error, 0, "%s's output is bad, at its line %zu: %s", program, error->line,
                   error->message);
    return false;
}

static bool check_printed(Span output, hp_error *error) {
    return span_trim(output).length > 0 || fail_input(error, 0, "your reduction printed nothing");
}

static bool read_puzzle_of(const Game *game, Lines lines, Puzzle *puzzle, hp_error *error) {
    const hp_read_options options = {.default_game = game->name};
    if (!puzzle_read(puzzle, lines, &options, error))
        return false;
    return puzzle->setup->game == game ||
           fail_input(error, puzzle->spec.line, "this is a puzzle of %s; expected %s",
                      puzzle->setup->game->name, game->name);
}

bool program_read_puzzle(Span output, const Game *game, Puzzle *puzzle, hp_error *error) {
    Lines lines;
    return check_printed(output, error) &&
           ((lines_open(&lines, output, error) && read_puzzle_of(game, lines, puzzle, error) &&
             declared_gadgets_check(puzzle, error)) ||
            blame_output("your reduction", error));
}

bool program_read_instance(Span output, const Problem *problem, Instance *instance,
                           hp_error *error) {
    InstanceParser parser = {0};
    return check_printed(output, error) &&
           ((lines_open(&parser.lines, output, error) &&
             problem_read(problem, &parser, NO_K, instance, error)) ||
            blame_output("your reduction", error));
}

bool program_read_moves(Span output, const Puzzle *puzzle, MoveList *moves, hp_error *error) {
    Lines lines;
    return (lines_open(&lines, output, error) && puzzle_read_moves(puzzle, lines, moves, error)) ||
           blame_output("the forward map", error);
}
