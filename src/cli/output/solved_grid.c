#include "cli/output/solved_grid.h"

#include <errno.h>
#include <stdlib.h>

Filled filled_from(Output *output, const hp_puzzle *puzzle, const hp_moves *moves) {
    const Filled none = {0};
    Filled filled = {NULL, hp_puzzle_width(puzzle), hp_puzzle_height(puzzle)};
    hp_position *position = hp_position_new(puzzle, NULL);
    filled.numbers = calloc((size_t)filled.width * (size_t)filled.height, sizeof *filled.numbers);
    bool good = position && filled.numbers;
    for (size_t i = 0; good && i < hp_moves_count(moves); i++)
        good = hp_position_apply(position, moves, i, NULL);
    good = good && hp_position_cells(position, filled.numbers, NULL);
    hp_position_free(position);
    if (!good) {
        output->failure = ENOMEM;
        free(filled.numbers);
    }
    return good ? filled : none;
}

// printf would take a good part of the time of an easy puzzle.
static void print_number(FILE *file, int32_t number, int width) {
    char digits[16];
    char *first = digits + sizeof digits;
    if (number == HP_WALL)
        *--first = '#';
    for (; number > 0; number /= 10)
        *--first = (char)('0' + number % 10);
    while (digits + sizeof digits - first < width)
        *--first = ' ';
    fwrite(first, 1, (size_t)(digits + sizeof digits - first), file);
}

static void print_json(FILE *file, const Filled *filled) {
    fputs("[[", file);
    for (int32_t i = 0; i < filled->width * filled->height; i++) {
        fputs(i == 0 ? "" : i % filled->width == 0 ? "], [" : ", ", file);
        if (filled->numbers[i] == HP_WALL)
            fputs("null", file);
        else
            print_number(file, filled->numbers[i], 0);
    }
    fputs("]]", file);
}

void filled_print(Output *output, const Filled *filled, const Filled *other) {
    FILE *file = output->file;
    if (output->json) {
        print_json(file, filled);
        return;
    }
    int32_t highest = 0;
    for (int32_t i = 0; i < filled->width * filled->height; i++)
        highest = filled->numbers[i] > highest ? filled->numbers[i] : highest;
    const int digits = snprintf(NULL, 0, "%d", highest);
    for (int32_t i = 0; i < filled->width * filled->height; i++) {
        const bool differs = other && other->numbers && other->numbers[i] != filled->numbers[i];
        const bool ends_row = (i + 1) % filled->width == 0;
        fputs(differs ? "[" : other ? " " : "", file);
        print_number(file, filled->numbers[i], digits);
        fputs(differs ? (ends_row ? "]\n" : "]") : ends_row ? "\n" : " ", file);
    }
}
