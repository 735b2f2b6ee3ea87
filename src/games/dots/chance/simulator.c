#include "games/dots/chance/simulator.h"

// cmake/kernels.cmake gives these names to the builds of kernel.c.
SimulatorMaker dots_kernel_portable_8, dots_kernel_avx2_8, dots_kernel_avx512_8;

Simulator *dots_new_simulator(const Setup *setup, hp_isa isa, Memory *memory) {
#ifdef HP_X86_KERNELS
    if (isa == HP_ISA_AVX512)
        return dots_kernel_avx512_8(setup, memory);
    if (isa == HP_ISA_AVX2)
        return dots_kernel_avx2_8(setup, memory);
#else
    (void)isa;
#endif
    return dots_kernel_portable_8(setup, memory);
}
