// Answers as filled grids, in the games that have those.
#include "api/handles.h"
#include "games/play.h"

bool hp_answers_with_grid(const hp_puzzle *puzzle) {
    return puzzle->puzzle.game->rules->read_filled != NULL;
}

int32_t *hp_filled_grid(const hp_puzzle *puzzle, const hp_moves *moves, int32_t *width,
                        int32_t *height, hp_error *error) {
    const Grid *grid = &puzzle->puzzle.sheet.grid;
    Play play;
    const Picture *picture = NULL;
    if (play_open(&play, &puzzle->puzzle, NULL, error)) {
        referee_judge(&play.referee, &moves->list, NULL);
        picture = play_draw(&play);
    }
    int32_t *numbers = picture ? memory_alloc(NULL, grid_area(grid), sizeof *numbers) : NULL;
    for (int32_t y = grid->height - 1, *next = numbers; numbers && y >= 0; y--)
        for (int32_t x = 0; x < grid->width; x++)
            *next++ = picture_at(picture, x, y)->number;
    if (!numbers)
        fail_memory(error, NULL);
    *width = grid->width;
    *height = grid->height;
    play_close(&play);
    return numbers;
}
