// Threads and locks. Where the system has no threads, as in WebAssembly, all work is done on the
// caller's thread and the locks do nothing.
#ifndef HP_BASE_THREADS_H
#define HP_BASE_THREADS_H

#include <stddef.h>

// A mutex. Start one as LOCK_INITIALIZER. It needs no freeing, and a thread may not take it twice.
#ifdef __wasi__
typedef int Lock;
#define LOCK_INITIALIZER 0
#else
#include <pthread.h>
typedef pthread_mutex_t Lock;
#define LOCK_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#endif

enum { MAX_THREADS = 256 };

void lock_take(Lock *lock);
void lock_release(Lock *lock);

// Returns the number of cores that this process may use, from 1 to MAX_THREADS.
unsigned threads_available(void);

// Calls work(context, worker) for each worker from 0 to count - 1, all at the same time, and waits
// until every call has returned. Worker 0 is always called, on the caller's thread. A worker for
// which the system refuses a thread is left out, so workers must take their jobs from a common
// pool.
void threads_run(unsigned count, void (*work)(void *context, unsigned worker), void *context);

// Calls do_job once for each job from 0 to job_count - 1, on up to `count` workers. A free worker
// takes the lowest job that is left.
void threads_share(unsigned count, size_t job_count,
                   void (*do_job)(void *context, unsigned worker, size_t job), void *context);

#endif
