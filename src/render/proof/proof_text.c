#include "render/proof/proof_text.h"

#include "base/numeric.h"
#include "papers/claim.h"
#include "render/terminal.h"

void text_add_paragraph(Text *text, Span sentences, size_t indent, size_t columns) {
    enum { MOST_COLUMNS = 100 };
    columns = columns == 0 ? MOST_COLUMNS : min_size(columns, MOST_COLUMNS);
    size_t column = 0;
    for (Span word = span_take_word(&sentences); word.length > 0;
         word = span_take_word(&sentences)) {
        if (column > 0 && column + 1 + word.length >= columns) {
            text_add(text, "\n");
            column = 0;
        }
        const size_t blanks = column == 0 ? indent : 1;
        text_repeat(text, ' ', blanks);
        text_add_span(text, word);
        column += blanks + word.length;
    }
    text_add(text, "\n");
}

PRINTF_LIKE(4)
static void add_sentences(Text *text, size_t indent, size_t columns, const char *format, ...) {
    Text sentences = {0};
    TEXT_ADD_ARGUMENTS(&sentences, format);
    text->failed |= sentences.failed;
    text_add_paragraph(text, text_span(&sentences), indent, columns);
    text_free(&sentences);
}

// Of each kind only the first few gadgets are given, since their roles differ only in the names.
static void write_gadgets(const Gadgets *gadgets, size_t columns, Text *text) {
    enum { MOST_OF_A_KIND = 2 };
    NameSet kinds = name_set_new(NULL);
    size_t *counts = memory_alloc(NULL, gadgets->count + 1, sizeof *counts); // Kinds count from 1.
    Text others = {.failed = !counts};
    for (size_t i = 0; counts && i < gadgets->count; i++) {
        const hp_gadget *gadget = &gadgets->items[i];
        const int64_t kind = name_set_add(&kinds, span_of(gadget->kind));
        others.failed |= kind == 0;
        if (counts[kind]++ >= MOST_OF_A_KIND) {
            text_printf(&others, "%s%s", others.length > 0 ? "; " : "", gadget->label);
            continue;
        }
        text_printf(text, "  %s, at %d,%d\n", gadget->label, gadget->x, gadget->y);
        add_sentences(text, 4, columns, "%s", gadget->role);
    }
    if (others.length > 0)
        add_sentences(text, 2, columns, "These work in the same way: %s.", others.bytes);
    text->failed |= others.failed;
    name_set_free(&kinds);
    memory_free(counts);
    text_free(&others);
}

void proof_write_lesson(const Proof *proof, size_t columns, Text *text) {
    const Construction *construction = proof_construction(proof);
    const Paper *paper = paper_on(construction->to);
    for (size_t i = 0; i < proof_instance_count(proof); i++) {
        const Problem *problem = proof_problem_at(proof, i);
        char buffer[4000];
        Text instance = text_in_buffer(buffer, sizeof buffer);
        proof_write_instance(proof, i, false, &instance);
        text_printf(text, "%s %s\n", i == 0 ? "The question:" : "The same question as",
                    problem->title);
        add_sentences(text, 2, columns, "%s %s", problem->question,
                      i == 0 ? "" : proof_idea_at(proof, i));
        if (!proof_instance_is_unchanged(proof, i))
            add_sentences(text, 4, columns, "%s", buffer);
        text_add(text, "\n");
    }
    if (!proof->is_declared)
        text_printf(text, "The same question as %s\n", construction->to->title);
    else if (proof_source_title(proof))
        text_printf(text, "%s as %s\n", proof_source_title(proof), construction->to->title);
    add_sentences(text, 2, columns, "%s", construction->teaching->idea);
    if (!proof->is_declared)
        add_sentences(text, 2, columns, "The game is proved hard in \"%s\", by %s. %s",
                      paper->title, paper->authors, construction->teaching->credit);
    if (construction->flaw)
        add_sentences(text, 2, columns, "This variant can give a wrong answer: %s.",
                      construction->flaw);
    const Key *note = keys_find(&proof->puzzle->spec.source, "source-note");
    if (note)
        add_sentences(text, 2, columns, "For this instance, %s.", note->value);
    if (proof->gadgets.count > 0)
        text_add(text, "\nThe gadgets\n");
    write_gadgets(&proof->gadgets, columns, text);
    text_add(text, "\n");
}

void proof_describe_colours(const Proof *proof, Text *text) {
    const Symbols *symbols = &proof->puzzle->spec.grid.symbols;
    size_t count = 0;
    for (Symbol symbol = 1; proof->gadgets.colours.count > 0 && symbol < symbols->count; symbol++) {
        const char *name = symbols_name(symbols, symbol);
        const Phrase meaning = gadgets_colour_meaning(&proof->gadgets, name);
        const Span words = span_of(meaning.text);
        // The colours x1, not_x1, c1 and v1 may stand for x1, not x1, clause 1 and 1.
        const bool is_plain = words.length == 0 || span_starts_with(span_of(name), "not_") ||
                              span_is(words, name) || span_is(words, name + 1) ||
                              span_is(words, phrase_of("clause %s", name + 1).text) ||
                              span_is(words, phrase_of("element %s", name + 1).text);
        if (!is_plain)
            text_printf(text, "%s%s is %s", count++ > 0 ? ", " : "Colours: ", name, meaning.text);
    }
    text_add(text, count > 0 ? "." : "");
}

void proof_write_colours(const Proof *proof, size_t columns, Text *text) {
    Text sentence = {0};
    proof_describe_colours(proof, &sentence);
    if (sentence.length > 0)
        text_add_paragraph(text, text_span(&sentence), 0, columns);
    text->failed |= sentence.failed;
    text_free(&sentence);
}

void panels_write(const Panels *panels, const ShowOptions *options, Text *text) {
    add_sentences(text, 0, options->columns, "%s", panels->title.bytes);
    add_sentences(text, 0, options->columns, "%s", panels->description.bytes);
    for (size_t i = 0; i < panels->count; i++) {
        const Picture *picture = &panels->items[i].picture;
        Axis rows;
        text_add(text, "\n");
        add_sentences(text, 0, options->columns, "%s", panels->items[i].caption.bytes);
        const GadgetList gadgets = {panels->items[i].gadgets, panels->items[i].gadget_count, NULL};
        if (axis_lay_out(&rows, AXIS_Y, picture, panels->tile_styles, gadgets, FOLD_CLOSE_UP))
            terminal_draw_folded(picture, &rows, options, text);
        else
            text->failed = true;
        memory_free(rows.slots);
    }
}
