// Chooses among the builds of the kernel.
#include "games/samegame/bitboard/bit_kernel.h"

// cmake/kernels.cmake gives these names to the builds of kernel.c.
extern const BitKernel samegame_kernel_portable_16, samegame_kernel_portable_32;
extern const BitKernel samegame_kernel_avx2_16, samegame_kernel_avx2_32;
extern const BitKernel samegame_kernel_avx512_16, samegame_kernel_avx512_32;

const BitKernel *bit_kernel_for(hp_isa isa, int width, int colours) {
    assert(width <= BIT_COLUMNS && colours <= BIT_COLOURS);
    const bool is_small = width <= BIT_SMALL_COLUMNS && colours <= BIT_SMALL_COLOURS;
#ifdef HP_X86_KERNELS
    if (isa == HP_ISA_AVX512)
        return is_small ? &samegame_kernel_avx512_16 : &samegame_kernel_avx512_32;
    if (isa == HP_ISA_AVX2)
        return is_small ? &samegame_kernel_avx2_16 : &samegame_kernel_avx2_32;
#else
    (void)isa;
#endif
    return is_small ? &samegame_kernel_portable_16 : &samegame_kernel_portable_32;
}
