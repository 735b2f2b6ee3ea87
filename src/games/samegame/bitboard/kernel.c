// One build of the kernel. The compiler's flags choose the instruction set, KERNEL_COLUMNS the
// width and KERNEL_NAME the symbol. Its parts are headers, so that they inline into one another.
#include "games/samegame/bitboard/bit_kernel.h"

#include "games/samegame/bitboard/kernel_counts.h"
#include "games/samegame/bitboard/kernel_hashes.h"
#include "games/samegame/bitboard/kernel_moves.h"
#include "games/samegame/bitboard/kernel_rows.h"
#include "games/samegame/bitboard/kernel_stuck.h"
#include "games/samegame/net/kernel_board_inputs.h"
#include "games/samegame/net/kernel_features.h"
#include "games/samegame/net/kernel_net.h"

const BitKernel KERNEL_NAME = {
    .list_groups = list_groups,
    .group_at = group_at,
    .remove = remove_cells,
    .colour_stats = colour_stats,
    .count_singles = count_singles,
    .count_stuck = count_stuck,
    .is_hopeless = is_hopeless,
    .identify = identify,
    .write_colours = write_colours,
    .write_playable = write_playable,
    .hash = hash_board,
    .hash_bottom_rows = hash_bottom_rows,
    .hash_neighbourhood = hash_neighbourhood,
    .window_columns = window_columns,
    .evaluate = evaluate,
    .board_inputs = board_inputs,
    .tile_features = tile_features,
};
