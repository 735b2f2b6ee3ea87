// Hidato's entry in the registry.
#include "base/numeric.h"
#include "games/hidato/deduce.h"

static const hp_key_info KEYS[] = {
    {"neighbours", NEIGHBOUR_RULES, "which cells touch"},
    {"difficulty", "medium, easy, hard, expert", "for generate, the deductions that it needs"},
};

static void draw(const Setup *base, const void *bytes, Picture *picture) {
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    picture->staggered = setup->neighbours == NEIGHBOURS_HEX;
    for (size_t i = 0; i < grid_area(base->grid); i++)
        picture->cells[i] =
            (PictureCell){.symbol = setup->clues[i] == HOLE ? base->grid->cells[i] : SYMBOL_DOT,
                          .number = max_i32(position->data[i], 0),
                          .fixed = setup->clues[i] != EMPTY};
}

// The cells that are filled become the clues.
static Setup *resume(const Setup *base, const void *bytes, Memory *memory) {
    const HidatoPosition *position = bytes;
    HidatoSetup *setup = memory_alloc(memory, 1, sizeof *setup);
    if (!setup)
        return NULL;
    *setup = *hidato_setup(base);
    setup->clues = (int32_t *)position->data;
    return &setup->base;
}

const Game HIDATO = {
    .name = "hidato",
    .summary = "Hidato (Hidoku, Numbrix): number the cells along one path",
    .move_example = "17=3,4, or 3,4 for the next number",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .rules = &HIDATO_RULES,
    .solver = {.solve = hidato_solve,
               .list_wins = hidato_solve,
               .resume = resume,
               .explain = hidato_explain,
               .generate = hidato_generate,
               .usual = {.size = {8, 8}},
               .takes_shape = true},
    .view = {.draw = draw},
};
