// One build of the kernel. The compiler's flags choose the instruction set, KERNEL_COLUMNS the
// width and KERNEL_NAME the symbol. Its parts are headers so that they inline into one another.
#include "games/samegame/bitboard/kernel.h"

#include "games/samegame/bitboard/kernel_counts.h"
#include "games/samegame/bitboard/kernel_moves.h"
#include "games/samegame/bitboard/kernel_stuck.h"
#include "games/samegame/net/kernel_features.h"
#include "games/samegame/net/kernel_net.h"

const Kernel KERNEL_NAME = {
    .list_groups = list_groups,
    .group_at = group_at,
    .remove = remove_cells,
    .count_stuck = count_stuck,
    .take_census = take_census,
    .hash = hash_board,
    .hash_floor = hash_floor,
    .hash_around = hash_around,
    .sweep_columns = sweep_columns,
    .evaluate = evaluate,
    .count_inputs = count_inputs,
    .tile_features = tile_features,
};
