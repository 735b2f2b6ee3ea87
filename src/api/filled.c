// Answers as filled grids, in the games that have those.
#include "api/handles.h"
#include "games/referee.h"

bool hp_answers_with_grid(const hp_puzzle *puzzle) {
    return puzzle->puzzle.game->rules->read_filled != NULL;
}

int32_t *hp_filled_grid(const hp_puzzle *puzzle, const hp_moves *moves, int32_t *width,
                        int32_t *height, hp_error *error) {
    const Puzzle *inner = &puzzle->puzzle;
    const Grid *grid = &inner->sheet.grid;
    Picture picture = {grid->width, grid->height,
                       memory_alloc(NULL, grid_area(grid), sizeof(PictureCell)), &grid->symbols,
                       false};
    int32_t *numbers = memory_alloc(NULL, grid_area(grid), sizeof *numbers);
    Referee referee;
    const bool drawn =
        referee_open(&referee, inner->game->rules, inner->setup, NULL) && picture.cells && numbers;
    if (drawn) {
        referee_judge(&referee, &moves->list, NULL);
        inner->game->view.draw(inner->setup, referee.position, &picture);
        for (int32_t y = grid->height - 1, *next = numbers; y >= 0; y--)
            for (int32_t x = 0; x < grid->width; x++)
                *next++ = picture_at(&picture, x, y)->number;
    } else {
        fail_memory(error, NULL);
        memory_free(numbers);
    }
    *width = grid->width;
    *height = grid->height;
    referee_close(&referee);
    memory_free(picture.cells);
    return drawn ? numbers : NULL;
}

void hp_filled_grid_free(int32_t *numbers) {
    memory_free(numbers);
}
