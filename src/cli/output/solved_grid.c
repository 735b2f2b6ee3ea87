#include "cli/output/solved_grid.h"

#include <assert.h>
#include <errno.h>

#include "base/numeric.h"

SolvedGrid solved_grid_of(const hp_puzzle *puzzle, const hp_moves *moves, Output *output) {
    int32_t *numbers = hp_answer_grid(puzzle, moves, NULL);
    if (!numbers) {
        output_fail(output, ENOMEM);
        return (SolvedGrid){0};
    }
    return (SolvedGrid){
        .numbers = numbers, .width = hp_puzzle_width(puzzle), .height = hp_puzzle_height(puzzle)};
}

// Prints a number, # for a hole or a dot for an empty cell, at the right of a column. This avoids
// printf, which would take much of the time of a batch of easy puzzles.
static void print_cell(FILE *file, int32_t number, int32_t column_width) {
    char digits[16];
    char *const end = digits + sizeof digits;
    char *first = end;
    assert(column_width <= (int32_t)sizeof digits);
    if (number <= 0)
        *--first = number == HP_WALL ? '#' : '.';
    for (; number > 0; number /= 10)
        *--first = (char)('0' + number % 10);
    while (end - first < column_width)
        *--first = ' ';
    fwrite(first, 1, (size_t)(end - first), file);
}

void solved_grid_print_text(const SolvedGrid *grid, const SolvedGrid *other, FILE *file) {
    assert(!other || (other->width == grid->width && other->height == grid->height));
    const int32_t cells = grid->width * grid->height;
    int32_t highest = 0;
    for (int32_t i = 0; i < cells; i++)
        highest = max_i32(highest, grid->numbers[i]);
    const int32_t column_width = digits_of(highest);
    for (int32_t i = 0; i < cells; i++) {
        const bool differs = other && other->numbers[i] != grid->numbers[i];
        if (other)
            fputc(differs ? '[' : ' ', file);
        print_cell(file, grid->numbers[i], column_width);
        if (differs)
            fputc(']', file);
        if ((i + 1) % grid->width == 0)
            fputc('\n', file);
        else if (!differs)
            fputc(' ', file);
    }
}

void solved_grid_write_json(const SolvedGrid *grid, JsonWriter *json, const char *key) {
    const int32_t *number = grid->numbers;
    json_begin_array(json, key);
    for (int32_t row = 0; row < grid->height; row++) {
        json_begin_array(json, NULL);
        for (int32_t x = 0; x < grid->width; x++, number++) {
            if (*number == HP_WALL)
                json_write_null(json, NULL);
            else
                json_write_integer(json, NULL, *number);
        }
        json_end_array(json);
    }
    json_end_array(json);
}
