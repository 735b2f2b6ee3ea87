#include "games/samegame/bitboard/bitboard.h"

void bitboard_put(Bitboard *board, int x, int y, int colour) {
    assert(x >= 0 && x < BIT_COLUMNS && y >= 0 && y < BIT_ROWS);
    assert(colour >= 0 && colour <= BIT_COLOURS && bitboard_colour(board, x, y) == 0);
    for (int plane = 0; plane < BIT_PLANES; plane++)
        board->plane[plane].column[x] |= (uint16_t)((colour >> plane & 1) << y);
}

int bitboard_width(const Bitboard *board) {
    int width = BIT_COLUMNS;
    while (width > 0 && bitboard_filled_rows(board, width - 1) == 0)
        width--;
    return width;
}

BitColumnSet bitboard_columns(const Bitboard *board) {
    const int width = bitboard_width(board);
    return width == 0 ? 0 : BIT_ALL_COLUMNS >> (BIT_COLUMNS - width);
}

Bitboard bitboard_mirrored(const Bitboard *board) {
    const int width = bitboard_width(board);
    Bitboard mirrored = {0};
    for (int plane = 0; plane < BIT_PLANES; plane++)
        for (int x = 0; x < width; x++)
            mirrored.plane[plane].column[x] = board->plane[plane].column[width - 1 - x];
    return mirrored;
}
