// Compiler attributes that the whole project uses.
#ifndef HP_BASE_ATTRIBUTES_H
#define HP_BASE_ATTRIBUTES_H

// The compiler checks the calls of such a function as it checks those of printf. `format_at` is
// the place of the format among the parameters, from 1.
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

#endif
