#include "search/cpu.h"

hp_isa cpu_best_isa(void) {
#ifdef HP_X86_KERNELS
    // These lists match the compiler flags in cmake/kernels.cmake.
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return HP_ISA_PORTABLE;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512vnni") ||
        !__builtin_cpu_supports("avx512bitalg") || !__builtin_cpu_supports("avx512vpopcntdq"))
        return HP_ISA_AVX2;
    return HP_ISA_AVX512;
#else
    return HP_ISA_PORTABLE;
#endif
}
