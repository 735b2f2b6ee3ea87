#include "cli/filled.h"

#include <errno.h>

Filled filled_from(Output *output, const hp_puzzle *puzzle, const hp_moves *moves) {
    Filled filled = {0};
    filled.numbers = hp_filled_grid(puzzle, moves, &filled.width, &filled.height, NULL);
    if (!filled.numbers) {
        output->failure = ENOMEM;
        filled = (Filled){0};
    }
    return filled;
}

// printf would take a good part of the time of an easy puzzle.
static void print_number(FILE *file, int32_t number, int width) {
    char digits[16];
    char *first = digits + sizeof digits;
    if (number == 0)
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
        if (filled->numbers[i] == 0)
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
