// The clock that measures budgets of time.
#ifndef HP_BASE_CLOCK_H
#define HP_BASE_CLOCK_H

// Returns the seconds since some fixed moment. The result never decreases, even if the system's
// date is changed.
double clock_now(void);

#endif
