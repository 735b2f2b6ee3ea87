#include <exception>
#include <new>

extern "C" {
#include "sat/bad_alloc.h"
}

bool call_catching_bad_alloc(void (*work)(void *context), void *context) {
    // If the C++ library was loaded by dlopen, as under Python, a thread's record of its exceptions
    // is allocated at its first use, and a failure there aborts. So it is used before memory is
    // gone.
    std::current_exception();
    try {
        work(context);
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }
}
