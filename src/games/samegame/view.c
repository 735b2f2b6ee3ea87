// How SameGame looks. Each click is a move.
#include "games/samegame/rules.h"

// The status line shows the tiles that are left under every goal, since the final score can depend
// on them.
static void describe(const Setup *setup, const void *bytes, const PendingMove *pending,
                     Text *text) {
    (void)setup, (void)pending;
    const SameGamePosition *position = bytes;
    text_printf(text, "tiles left: %d", position->tiles);
}

static void write_scoring(const Scoring *scoring, Text *text) {
    text_printf(text, "A group of n tiles scores ");
    text_printf(text, scoring->offset > 0 ? "(n \u2212 %d)" : "n", scoring->offset);
    if (scoring->exponent > 1)
        text_printf(text, scoring->exponent == 2 ? "\u00b2" : "^%d", scoring->exponent);
    text_add(text, " points");
    if (scoring->exponent == 2)
        text_printf(text, ": %d for 3 tiles, but %d for 12. So it pays to build large groups",
                    (int)scoring_points(scoring, 3), (int)scoring_points(scoring, 12));
    text_add(text, ".\n");
    if (scoring->bonus == 0)
        return;
    text_printf(text, "Clearing the board adds a bonus of %d.", scoring->bonus);
    if (scoring->penalty != PENALTY_NONE)
        text_printf(text,
                    " If m tiles%s are left at the end, you lose (m \u2212 2)\u00b2 points%s.",
                    scoring->penalty == PENALTY_PER_COLOUR ? " of a colour" : "",
                    scoring->penalty == PENALTY_PER_COLOUR ? " for that colour" : "");
    text_add(text, "\n");
}

static void write_rules(const Setup *base, Text *text) {
    const SameGameOptions *options = &samegame_setup(base)->options;
    text_printf(
        text,
        "Tiles of one colour that touch at their sides form a group. Pick %s to remove it.\n"
        "The tiles above fall into the gap.%s\n",
        options->min_group == 1 ? "any group, even a single tile," : "a group of two or more",
        options->collapse ? " When a column is empty, those to its right move left." : "");
    write_scoring(&options->scoring, text);
}

const View SAMEGAME_VIEW = {
    .editor_tiles = "1 2 3 4 5",
    .how_to_play = "Pick a tile to remove its group: the tiles of its colour that touch it.",
    .write_rules = write_rules,
    .merges_tiles = true,
    .describe = describe,
};
