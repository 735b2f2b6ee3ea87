// A proof as terminal text: its whole lesson, the meanings of its colours, and series of close-ups.
#ifndef HP_RENDER_PROOF_PROOF_TEXT_H
#define HP_RENDER_PROOF_PROOF_TEXT_H

#include "render/proof/panels.h"

// Adds the sentences in lines of at most `columns` characters, each after `indent` blanks. With 0
// columns, or very many, the lines are as long as reads well.
void text_add_paragraph(Text *text, Span sentences, size_t indent, size_t columns);

// Adds the question, each instance of the chain, the idea of the board, and the gadgets' roles.
void proof_write_lesson(const Proof *proof, size_t columns, Text *text);
// Adds "Colours: x1 is rain, x2 is sun." or the like, unless the colours' own names say enough.
void proof_describe_colours(const Proof *proof, Text *text);
// Adds the same as a paragraph.
void proof_write_colours(const Proof *proof, size_t columns, Text *text);
void panels_write(const Panels *panels, const ShowOptions *options, Text *text);

#endif
