// Chooses among the builds of the kernel.
#include "games/samegame/bitboard/bit_kernel.h"

// cmake/kernels.cmake gives these names to the builds of kernel.c.
extern const BitKernel samegame_kernel_portable_16, samegame_kernel_portable_32;
extern const BitKernel samegame_kernel_avx2_16, samegame_kernel_avx2_32;
extern const BitKernel samegame_kernel_avx512_16, samegame_kernel_avx512_32;

const BitKernel *bit_kernel_for(hp_isa isa, int width) {
    assert(width <= BIT_COLUMNS);
    const bool narrow = width <= 16;
#ifdef HP_X86_KERNELS
    if (isa == HP_ISA_AVX512)
        return narrow ? &samegame_kernel_avx512_16 : &samegame_kernel_avx512_32;
    if (isa == HP_ISA_AVX2)
        return narrow ? &samegame_kernel_avx2_16 : &samegame_kernel_avx2_32;
#else
    (void)isa;
#endif
    return narrow ? &samegame_kernel_portable_16 : &samegame_kernel_portable_32;
}
