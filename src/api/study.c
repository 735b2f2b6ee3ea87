// Counting solutions, and explaining one.
#include "api/solve.h"
#include "games/count.h"
#include "games/explain.h"

bool hp_count(const hp_puzzle *puzzle, const hp_budget *budget, uint64_t limit, hp_tally *tally,
              hp_error *error) {
    Caller caller = {puzzle, budget};
    const Budget inner = budget_of(&caller);
    limit = limit > 0 && limit < INT64_MAX ? limit : INT64_MAX;
    Count count;
    bool counted = puzzle_count(&puzzle->puzzle, &inner, limit, &count, error);
    *tally = (hp_tally){count.solutions,     count.complete,    count.solutions == limit,
                        count.spent.seconds, count.spent.nodes, {0}};
    for (size_t i = 0; i < count.example_count; i++) {
        tally->examples[i] = counted ? moves_handle_new(puzzle->puzzle.game, error) : NULL;
        counted = tally->examples[i] != NULL;
        if (counted)
            tally->examples[i]->list = count.examples[i];
        else
            moves_free(&count.examples[i]);
    }
    return counted;
}

typedef struct {
    Teacher teacher;
    const Rules *rules;
    const hp_pupil *pupil;
    bool out_of_memory;
} Relay;

static bool relay_step(Teacher *teacher, Move move, const char *rule, const char *reason) {
    Relay *relay = (Relay *)teacher;
    Text text = {0};
    relay->rules->write_move(move, &text);
    relay->out_of_memory = text.failed;
    const bool going = !text.failed && relay->pupil->hear(relay->pupil->context,
                                                          &(hp_step){text.bytes, rule, reason});
    text_free(&text);
    return going;
}

bool hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, const hp_pupil *pupil,
                hp_explanation *explanation, hp_error *error) {
    if (!check_moves_belong(puzzle, budget->start, error))
        return false;
    Caller caller = {puzzle, budget};
    const Budget inner = budget_of(&caller);
    Relay relay = {{relay_step}, puzzle->puzzle.game->rules, pupil, false};
    Explanation found;
    const bool ended_well = puzzle_explain(&puzzle->puzzle, &inner, &relay.teacher, &found, error);
    *explanation = (hp_explanation){.result = result_of(puzzle, &found.answer, &(hp_moves){0}),
                                    .wrong_move = found.wrong_move};
    explanation->result.moves = NULL;
    refuse(explanation->reason, "%s", found.reason);
    return ended_well && (!relay.out_of_memory || fail_memory(error, NULL));
}
