#include "problems/wording/names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"
#include "problems/labels.h"

NamedParts parts_new(Memory *memory) {
    return (NamedParts){
        .keys = name_set_new(memory), .texts.memory = memory, .starts.memory = memory};
}

void parts_free(NamedParts *parts) {
    name_set_free(&parts->keys);
    text_free(&parts->texts);
    rows_free(&parts->starts);
}

bool parts_have_failed(const NamedParts *parts) {
    return parts->keys.failed || parts->texts.failed || parts->starts.failed;
}

Names names_new(Memory *memory) {
    return (Names){.elements = parts_new(memory),
                   .rows = parts_new(memory),
                   .landmarks = parts_new(memory),
                   .areas.memory = memory,
                   .choices = name_set_new(memory),
                   .literals.memory = memory};
}

void names_free(Names *names) {
    parts_free(&names->elements);
    parts_free(&names->rows);
    parts_free(&names->landmarks);
    rows_free(&names->areas);
    name_set_free(&names->choices);
    rows_free(&names->literals);
}

bool names_have_failed(const Names *names) {
    return parts_have_failed(&names->elements) || parts_have_failed(&names->rows) ||
           parts_have_failed(&names->landmarks) || names->areas.failed || names->choices.failed ||
           names->literals.failed;
}

// ---- Giving names

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    Text text = text_in_buffer(phrase.text, sizeof phrase.text);
    TEXT_ADD_ARGUMENTS(&text, format);
    text_mark_cut(&text);
    return phrase;
}

void parts_add(NamedParts *parts, int64_t key, const char *note, const char *format, ...) {
    if (name_set_add(&parts->keys, name_of_row(ROW(key))) <= (int64_t)parts->starts.number_count)
        return;
    rows_add(&parts->starts, (int64_t)parts->texts.length);
    TEXT_ADD_ARGUMENTS(&parts->texts, format);
    text_repeat(&parts->texts, '\0', 1);
    text_add(&parts->texts, note);
    text_repeat(&parts->texts, '\0', 1);
}

#define KEY_OF_CHOICE(choice)                                                                      \
    name_of_row(                                                                                   \
        ROW(min_i64((choice).part, (choice).partner), max_i64((choice).part, (choice).partner)))

void names_add_choice(Names *names, WitnessChoice choice, int64_t literal) {
    if (literal != 0 && name_set_add(&names->choices, KEY_OF_CHOICE(choice)) >
                            (int64_t)names->literals.number_count)
        rows_add(&names->literals, literal);
}

int64_t names_literal_of(const Names *names, WitnessChoice choice) {
    const int64_t number = name_set_find(&names->choices, KEY_OF_CHOICE(choice));
    return number > 0 && !names->literals.failed ? names->literals.numbers[number - 1] : 0;
}

void names_copy_choices(Names *names, const Names *from, int64_t shift) {
    for (size_t i = 0; i < from->literals.number_count; i++) {
        int64_t parts[2];
        memcpy(parts, name_set_get(&from->choices, (int64_t)i + 1).start, sizeof parts);
        names_add_choice(names, (WitnessChoice){parts[0] + shift, parts[1] + shift},
                         from->literals.numbers[i]);
    }
}

void names_copy_variables(Names *names, const Names *from, int64_t count) {
    for (int64_t variable = 1; variable <= count; variable++)
        parts_add(&names->elements, variable, parts_note(&from->elements, variable), "%s",
                  variable_name(from, variable).text);
    names_copy_choices(names, from, 0);
}

// ---- Asking for names

// Returns NULL if the part was given no name.
static const char *given_name(const NamedParts *parts, int64_t key) {
    const int64_t number = name_set_find(&parts->keys, name_of_row(ROW(key)));
    if (number == 0 || parts_have_failed(parts))
        return NULL;
    return parts->texts.bytes + parts->starts.numbers[number - 1];
}

const char *parts_note(const NamedParts *parts, int64_t key) {
    const char *name = given_name(parts, key);
    return name ? name + strlen(name) + 1 : "";
}

Phrase parts_name(const NamedParts *parts, int64_t key, const char *noun) {
    const char *name = given_name(parts, key);
    return name ? phrase_of("%s", name) : phrase_of("%s %" PRId64, noun, key);
}

// Returns the element's given name, or else its label, or else the prefix and its number.
static Phrase labelled_name(const Names *names, int64_t element, const char *prefix) {
    const char *name = given_name(&names->elements, element);
    if (name)
        return phrase_of("%s", name);
    if (names->labels && names->labels->count > 0)
        return phrase_of("%s", label_shown(names->labels, element).text);
    return phrase_of("%s%" PRId64, prefix, element);
}

Phrase variable_name(const Names *names, int64_t variable) {
    return labelled_name(names, variable, "x");
}

Phrase literal_name(const Names *names, int64_t literal) {
    return phrase_of("%s%s", literal < 0 ? "not " : "", variable_name(names, llabs(literal)).text);
}

Phrase clause_text(const Names *names, Row clause, const char *joint) {
    Phrase phrase;
    Text text = text_in_buffer(phrase.text, sizeof phrase.text);
    text_add(&text, "(");
    for (size_t i = 0; i < clause.count && text.length < sizeof phrase.text; i++)
        text_printf(&text, "%s%s", i > 0 ? joint : "", literal_name(names, clause.items[i]).text);
    text_add(&text, ")");
    text_mark_cut(&text);
    return phrase;
}

Phrase vertex_short_name(const Names *names, int64_t vertex) {
    return labelled_name(names, vertex, "");
}

Phrase vertex_name(const Names *names, int64_t vertex) {
    return phrase_of("%s%s", names->is_from_formula ? "" : "vertex ",
                     vertex_short_name(names, vertex).text);
}

Phrase edge_name(const Names *names, int64_t from, int64_t to) {
    return phrase_of(names->is_from_formula ? "%s / %s" : "edge %s-%s",
                     vertex_short_name(names, from).text, vertex_short_name(names, to).text);
}

Phrase point_name(const Names *names, Cell point) {
    const char *name = given_name(&names->elements, point_key(point));
    return name ? phrase_of("%s", name) : phrase_of("vertex %d,%d", point.x, point.y);
}
