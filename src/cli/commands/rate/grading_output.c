#include "cli/commands/rate/grading_output.h"

#include "cli/commands/rate/csv_field.h"

static const char *const UNIQUENESS_NAMES[] = {[HP_SOLUTIONS_UNKNOWN] = "unknown",
                                               [HP_NO_SOLUTION] = "none",
                                               [HP_ONE_SOLUTION] = "one",
                                               [HP_SEVERAL_SOLUTIONS] = "several"};

// What the clues of a grading are.
static const char *const CLUE_FIELDS[] = {[HP_NO_SOLUTION] = "clashing_clues",
                                          [HP_ONE_SOLUTION] = "needless_clues",
                                          [HP_SEVERAL_SOLUTIONS] = "clues_to_add"};

void grading_print_text(const BatchItem *item, const hp_grading *grading) {
    FILE *file = item->output->file;
    fprintf(file, "%s:\n", item->name);
    for (Span rest = span_of(grading->report); rest.length > 0;) {
        const Span line = span_take_until(&rest, '\n');
        fprintf(file, "  %.*s\n", (int)line.length, line.start);
    }
}

void grading_write_json(const BatchItem *item, const hp_grading *grading) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_string(json, "solutions", UNIQUENESS_NAMES[grading->uniqueness]);
    json_write_string(json, "difficulty", grading->difficulty);
    if (grading->difficulty)
        json_write_decimal(json, "grade", grading->grade, 2);
    else
        json_write_null(json, "grade");
    json_begin_object(json, "steps");
    for (size_t i = 0; i < grading->rule_count; i++)
        if (grading->steps[i].count > 0)
            json_write_unsigned(json, grading->steps[i].rule, grading->steps[i].count);
    json_end_object(json);
    json_write_string(json, "hardest_rule", grading->hardest_rule);
    json_write_unsigned(json, "narrow_steps", grading->narrow_steps);
    if (grading->clues)
        write_moves_field(json, CLUE_FIELDS[grading->uniqueness], span_of(grading->clues));
    json_write_bool(json, "complete", grading->complete);
    write_spending_fields(json, grading->seconds, grading->nodes);
}

void grading_print_csv_header(FILE *file) {
    fputs("name,file,solutions,difficulty,grade,steps,narrow_steps,hardest_rule,hardest_steps",
          file);
    for (hp_uniqueness kind = HP_NO_SOLUTION; kind <= HP_SEVERAL_SOLUTIONS; kind++)
        fprintf(file, ",%s", CLUE_FIELDS[kind]);
    fputs(",complete\n", file);
}

static void print_grade_fields(FILE *file, const hp_grading *grading) {
    size_t hardest_steps = 0;
    for (size_t i = 0; i < grading->rule_count; i++)
        hardest_steps = grading->steps[i].count > 0 ? grading->steps[i].count : hardest_steps;
    if (grading->difficulty)
        fprintf(file, ",%s,%.2f,%zu,%zu,%s,%zu", grading->difficulty, grading->grade,
                grading->step_count, grading->narrow_steps,
                grading->hardest_rule ? grading->hardest_rule : "", hardest_steps);
    else
        fputs(",,,,,,", file);
}

void grading_print_csv_row(const BatchItem *item, const hp_grading *grading) {
    FILE *file = item->output->file;
    print_text_field(file, item->name);
    fputc(',', file);
    print_text_field(file, item->path);
    fprintf(file, ",%s", UNIQUENESS_NAMES[grading->uniqueness]);
    print_grade_fields(file, grading);
    for (hp_uniqueness kind = HP_NO_SOLUTION; kind <= HP_SEVERAL_SOLUTIONS; kind++) {
        fputc(',', file);
        if (kind == grading->uniqueness && grading->clues)
            print_text_field(file, grading->clues);
    }
    fputs(grading->complete ? ",yes\n" : ",no\n", file);
}
