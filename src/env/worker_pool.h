// Threads that wait for work, for jobs that are too short to start threads for each.
#ifndef HP_ENV_WORKER_POOL_H
#define HP_ENV_WORKER_POOL_H

#include <stddef.h>

typedef struct WorkerPool WorkerPool;

// The caller's thread is one of the workers. Returns NULL if memory ran out. If the system refuses
// a thread, or the process is forked, the workers that are left do all the work.
WorkerPool *worker_pool_new(unsigned workers);
// The pool may be NULL.
void worker_pool_free(WorkerPool *pool);

// Calls `work` for ranges that cover the items from 0 to count - 1 once, and waits for them all. A
// worker mostly gets the same items each time, so that they stay in its cache.
typedef void RangeWork(void *context, size_t first, size_t end);
void worker_pool_run(WorkerPool *pool, size_t count, RangeWork *work, void *context);

#endif
