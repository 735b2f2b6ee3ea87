// Threads and locks. Where the system has none, as in WebAssembly, everything runs inline.
#ifndef HP_BASE_THREADS_H
#define HP_BASE_THREADS_H

#ifdef __wasi__
typedef int Lock;
#define LOCK_FREE 0
#else
#include <pthread.h>
typedef pthread_mutex_t Lock;
#define LOCK_FREE PTHREAD_MUTEX_INITIALIZER
#endif

enum { MOST_THREADS = 256 };

void lock_take(Lock *lock);
void lock_release(Lock *lock);

// The cores that this process may use.
unsigned threads_available(void);

// Calls work(context, 0) inline and the others on threads, and waits for all. A thread that the
// system refuses is left out, so workers must take their jobs from a common pool.
void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context);

#endif
