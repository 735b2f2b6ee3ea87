#ifndef HP_BASE_CLOCK_H
#define HP_BASE_CLOCK_H

// Seconds since some fixed moment; it never goes back.
double clock_now(void);

#endif
