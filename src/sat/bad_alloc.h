// CaDiCaL is written in C++, and throws std::bad_alloc if the system refuses it memory. C cannot
// catch that, so this one function is written in C++.
#ifndef HP_SAT_BAD_ALLOC_H
#define HP_SAT_BAD_ALLOC_H

#include <stdbool.h>

// Calls `work`, and returns false if that threw std::bad_alloc. The C functions that the exception
// passes through must be compiled with -fexceptions, and must hold nothing that needs freeing.
bool call_catching_bad_alloc(void (*work)(void *context), void *context);

#endif
