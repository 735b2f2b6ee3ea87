// A libFuzzer target. It is built once for each reader, which READER names.
#include <string.h>

#include "../support/readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const Reader *reader = READERS;
    while (strcmp(reader->name, READER) != 0)
        reader++;
    reader->feed((Span){(const char *)bytes, size});
    return 0;
}
