#include "reductions/match3/choices.h"

void match3_label_clause(const BuildInput *input, size_t clause, int64_t x, int64_t height,
                         const char *mechanism, Canvas *canvas) {
    canvas_gadget(canvas, "clause", x, 0, (Extent){3, height}, "%s",
                  clause_name(input->names, clause).text);
    canvas_role(canvas,
                "These three columns count the true variables of %s. Each pops extra gems in them, "
                "so they fall further than their neighbours. %s",
                clause_text(input->names, rows_get(&input->instance->rows, clause), ", ").text,
                mechanism);
    canvas_role(canvas, "%s", parts_note(&input->names->rows, (int64_t)clause + 1));
}

void match3_wire_clauses(const Instance *formula, int64_t first_variable, int64_t stride,
                         int64_t first_clause, Canvas *canvas) {
    for (size_t c = 0; c < formula->rows.count; c++) {
        const Row clause = rows_get(&formula->rows, c);
        for (size_t i = 0; i < clause.count; i++)
            canvas_wire(canvas, first_variable + stride * (clause.items[i] - 1),
                        first_clause + (int64_t)c);
    }
}

Match3Choices *match3_choices_of(Narrator *narrator, int64_t variables) {
    Match3Choices *choices = NULL;
    return narrator_state(narrator, 1,
                          sizeof *choices + ((size_t)variables + 2) * sizeof choices->variables[0]);
}

void match3_narrate_true(Narrator *narrator, Match3Choices *choices, int64_t variable) {
    const Rows *clauses = &narrator->input.instance->rows;
    const Names *names = narrator->input.names;
    char buffer[200];
    Text counted = text_in_buffer(buffer, sizeof buffer);
    for (size_t c = 0; c < clauses->count; c++)
        if (row_contains(rows_get(clauses, c), variable))
            text_printf(&counted, "%s'%s'", counted.length > 0 ? " and " : "",
                        clause_name(names, c).text);
    text_mark_cut(&counted);
    choices->variables[variable].is_true = true;
    narrator_say(narrator,
                 "This swap makes '%s' true. Its cascade crosses the board, and counts one true "
                 "variable in %s.",
                 variable_name(names, variable).text, counted.length > 0 ? buffer : "no clause");
    narrator_choose(narrator, (WitnessChoice){.part = variable}, NULL);
}

void match3_narrate_step(Narrator *narrator, const Match3Choices *choices, int64_t variable) {
    const Phrase name = variable_name(narrator->input.names, variable);
    if (choices->variables[variable].is_true) {
        narrator_say(
            narrator,
            "This swap ends the turn of '%s', and its cascade readies the board for the next.",
            name.text);
        return;
    }
    narrator_say(narrator,
                 "This swap ends the turn of '%s' without making it true, so it is false for good.",
                 name.text);
    narrator_choose(narrator, (WitnessChoice){.part = -variable}, NULL);
}

void match3_narrate_check(Narrator *narrator, const Match3Choices *choices) {
    const Rows *clauses = &narrator->input.instance->rows;
    for (size_t c = 0; c < clauses->count; c++) {
        const Row clause = rows_get(clauses, c);
        size_t true_count = 0;
        for (size_t i = 0; i < clause.count; i++)
            true_count += choices->variables[clause.items[i]].is_true;
        if (true_count != 1) {
            narrator_say(narrator,
                         "The last cascade dies at '%s', which has %zu true variables and needs "
                         "exactly one.",
                         clause_name(narrator->input.names, c).text, true_count);
            return;
        }
    }
    narrator_say(narrator, "Every clause has exactly one true variable, so the last cascade passes "
                           "them all, and pops the goal gem.");
}
