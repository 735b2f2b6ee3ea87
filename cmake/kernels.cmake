# Compiles a kernel source once for each instruction set. src/search/cpu.c picks one at run time.
set(HP_ISAS portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  list(APPEND HP_ISAS avx2 avx512)
  add_compile_definitions(HP_X86_KERNELS)
endif()

# Vectors pass only between static functions, so their calling convention does not matter.
set(HP_FLAGS_portable -Wno-psabi)
set(HP_FLAGS_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
set(HP_FLAGS_avx512 ${HP_FLAGS_avx2} -mavx512f -mavx512bw -mavx512vl -mavx512vnni -mavx512bitalg
                    -mavx512vpopcntdq)

# Each build defines the symbol <prefix>_<isa>_<columns>.
function(hp_add_kernels library prefix source columns)
  foreach(isa IN LISTS HP_ISAS)
    set(name ${prefix}_${isa}_${columns})
    add_library(${name} OBJECT ${source})
    target_compile_options(${name} PRIVATE ${HP_FLAGS_${isa}})
    target_compile_definitions(${name} PRIVATE KERNEL_NAME=${name} KERNEL_COLUMNS=${columns})
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${name}>)
  endforeach()
endfunction()
