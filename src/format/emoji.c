#include "format/emoji.h"

#include "base/numeric.h"

static const struct {
    const char *square, *circle, *name;
} EMOJI[] = {
    {"🟥", "🔴", "red"},      {"🟦", "🔵", "blue"},      {"🟨", "🟡", "yellow"},
    {"🟩", "🟢", "green"}, {"🟪", "🟣", "purple"}, {"🟧", "🟠", "orange"},
    {"🟫", "🟤", "brown"}, {"⬛", "⚫", "black"},        {"⬜", "⚪", "white"},
};

const char *emoji_colour(Span text) {
    // Most cells are ASCII, and each of these emoji takes at least three bytes that are not.
    if (text.length < 3 || (unsigned char)text.start[0] < 0x80)
        return NULL;
    Span rest = text;
    span_take_character(&rest);
    if (rest.length > 0)
        return NULL;
    // The character may end in a variation selector, so only its start is compared.
    for (size_t i = 0; i < COUNT_OF(EMOJI); i++)
        if (span_starts_with(text, EMOJI[i].square) || span_starts_with(text, EMOJI[i].circle))
            return EMOJI[i].name;
    return NULL;
}

bool is_colour_word(Span word) {
    for (size_t i = 0; i < COUNT_OF(EMOJI); i++)
        if (span_is(word, EMOJI[i].name))
            return true;
    return span_is_among(word, "pink cyan magenta violet grey gray gold silver");
}

bool emoji_replace_colours(Span text, Text *replaced) {
    bool has_emoji = false;
    while (text.length > 0) {
        const Span character = span_take_character(&text);
        const char *colour = emoji_colour(character);
        has_emoji |= colour != NULL;
        text_add_span(replaced, colour ? span_of(colour) : character);
        if (colour && !span_starts_with(text, " "))
            text_add(replaced, " ");
    }
    return has_emoji;
}
