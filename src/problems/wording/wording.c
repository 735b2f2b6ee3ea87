#include "problems/wording/wording.h"

#include <inttypes.h>
#include <stdlib.h>

#include "problems/formulas/formula_words.h"
#include "problems/graphs/grid_graph.h"
#include "problems/numbers/number_list.h"

static bool has_room(const Text *text) {
    return !text->fixed || text->length < text->capacity;
}

static const char *comma_before(size_t index) {
    return index > 0 ? ", " : "";
}

// ---- Formulas

static void write_clauses(const Instance *formula, const Names *names, const char *before,
                          const char *joint, bool as_lines, Text *text) {
    const char *between_clauses = as_lines ? " and\n" : " and ";
    if (formula->rows.count == 0)
        text_add(text, "no clauses");
    for (size_t c = 0; c < formula->rows.count && has_room(text); c++)
        text_printf(text, "%s%s%s", c > 0 ? between_clauses : "", before,
                    clause_text(names, rows_get(&formula->rows, c), joint).text);
}

static void write_formula(const Instance *formula, const Names *names, bool as_lines, Text *text) {
    write_clauses(formula, names, "", " or ", as_lines, text);
}

static void write_one_in_three(const Instance *formula, const Names *names, bool as_lines,
                               Text *text) {
    write_clauses(formula, names, "one of ", ", ", as_lines, text);
}

void write_value_of(const Names *names, int64_t literal, Text *text) {
    // The name is written in full, so that the text can be read back as a witness.
    if (names->labels && names->labels->count > 0)
        formula_write_name(name_set_get(names->labels, llabs(literal)), text);
    else
        text_add(text, variable_name(names, llabs(literal)).text);
    text_add(text, literal > 0 ? " = true" : " = false");
}

static void write_assignment(const Names *names, const Witness *witness, Text *text) {
    if (witness->number_count == 0)
        text_add(text, "no variables");
    for (size_t i = 0; i < witness->number_count; i++) {
        text_add(text, comma_before(i));
        write_value_of(names, witness->numbers[i], text);
    }
}

const Wording FORMULA_WORDING = {write_formula, write_assignment, DRAWN_NOT_AT_ALL};
const Wording ONE_IN_THREE_WORDING = {write_one_in_three, write_assignment, DRAWN_NOT_AT_ALL};

// ---- Graphs

static void write_graph(const Instance *graph, const Names *names, bool as_lines, Text *text) {
    text_printf(text, "k = %" PRId64 "%svertices: %s", graph->k, as_lines ? "\n" : "; ",
                graph->element_count == 0 ? "none" : "");
    for (int64_t vertex = 1; vertex <= graph->element_count && has_room(text); vertex++)
        text_printf(text, "%s%s", comma_before((size_t)vertex - 1),
                    vertex_short_name(names, vertex).text);
    text_printf(text, "%sedges: %s", as_lines ? "\n" : "; ", graph->rows.count == 0 ? "none" : "");
    for (size_t edge = 0; edge < graph->rows.count && has_room(text); edge++) {
        const int64_t *ends = rows_get(&graph->rows, edge).items;
        text_printf(text, "%s%s%s%s", comma_before(edge), vertex_short_name(names, ends[0]).text,
                    names->is_from_formula ? " / " : "-", vertex_short_name(names, ends[1]).text);
    }
}

static void write_vertices(const Names *names, const Witness *witness, Text *text) {
    if (witness->number_count <= 1)
        text_add(text, witness->number_count == 0 ? "no vertices" : "the vertex ");
    else
        text_add(text, "the vertices ");
    for (size_t i = 0; i < witness->number_count; i++)
        text_printf(text, "%s%s", comma_before(i),
                    vertex_short_name(names, witness->numbers[i]).text);
}

const Wording GRAPH_WORDING = {write_graph, write_vertices, DRAWN_AS_GRAPH};

static void write_grid(const Instance *graph, const Names *names, bool as_lines, Text *text) {
    (void)names, (void)as_lines;
    text_printf(text, "%zu points:", graph->rows.count);
    for (size_t i = 0; i < graph->rows.count && has_room(text); i++)
        text_printf(text, " %d,%d", grid_vertex_at(&graph->rows, i).x,
                    grid_vertex_at(&graph->rows, i).y);
}

static void write_round_trip(const Names *names, const Witness *cycle, Text *text) {
    (void)names;
    text_add(text, "the round trip");
    for (size_t i = 0; i < cycle->number_count / 2; i++)
        text_printf(text, " %d,%d", grid_vertex_at(cycle, i).x, grid_vertex_at(cycle, i).y);
}

const Wording GRID_WORDING = {write_grid, write_round_trip, DRAWN_AS_GRID};

// ---- Sets

static void write_sets(const Instance *sets, const Names *names, bool as_lines, Text *text) {
    text_printf(text, "%" PRId64 " elements", sets->element_count);
    for (size_t set = 0; set < sets->rows.count && has_room(text); set++) {
        text_printf(text, "%s%s: {", as_lines ? "\n" : "; ",
                    parts_name(&names->rows, (int64_t)set + 1, "set").text);
        row_write(rows_get(&sets->rows, set), ", ", text);
        text_add(text, "}");
    }
}

static void write_cover(const Names *names, const Witness *cover, Text *text) {
    if (cover->number_count == 0)
        text_add(text, "no sets");
    for (size_t i = 0; i < cover->number_count; i++)
        text_printf(text, "%s%s", comma_before(i),
                    parts_name(&names->rows, cover->numbers[i], "set").text);
}

const Wording SETS_WORDING = {write_sets, write_cover, DRAWN_NOT_AT_ALL};

// ---- Numbers

static void write_numbers(const Instance *instance, const Names *names, bool as_lines, Text *text) {
    const Row numbers = rows_get(&instance->rows, ROW_OF_NUMBERS);
    if (!as_lines || !names->is_from_formula) {
        text_add(text, "the numbers ");
        row_write(numbers, ", ", text);
        return;
    }
    // Equal numbers that follow each other share a line, which ends in what they stand for.
    for (size_t i = 0; i < numbers.count && has_room(text); i++) {
        const bool is_last = i + 1 == numbers.count;
        text_printf(text, "%" PRId64, numbers.items[i]);
        if (!is_last && numbers.items[i + 1] == numbers.items[i])
            text_add(text, ", ");
        else
            text_printf(text, ": %s%s", number_name(names, numbers.items[i]).text,
                        is_last ? "" : "\n");
    }
}

static void write_groups(const Names *names, const Witness *groups, Text *text) {
    (void)names;
    for (size_t i = 0; i < groups->count; i++) {
        text_add(text, comma_before(i));
        row_write(rows_get(groups, i), " + ", text);
        text_printf(text, " = %" PRId64, row_sum(rows_get(groups, i)));
    }
}

const Wording GROUPS_WORDING = {write_numbers, write_groups, DRAWN_NOT_AT_ALL};

static void write_numbers_and_targets(const Instance *instance, const Names *names, bool as_lines,
                                      Text *text) {
    write_numbers(instance, names, as_lines, text);
    text_add(text, as_lines ? "\nand the targets " : ", and the targets ");
    row_write(rows_get(&instance->rows, ROW_OF_TARGETS), ", ", text);
}

static void write_order(const Names *names, const Witness *order, Text *text) {
    (void)names;
    text_add(text, "the order ");
    row_write(rows_all(order), ", ", text);
}

const Wording ORDER_WORDING = {write_numbers_and_targets, write_order, DRAWN_NOT_AT_ALL};
