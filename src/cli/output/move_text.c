#include "cli/output/move_text.h"

#include <stdlib.h>

const char *spelling_of(Spelling *spelling, const hp_moves *moves, size_t index) {
    const size_t length = hp_moves_print(moves, index, spelling->text, spelling->size);
    if (length < spelling->size)
        return spelling->text;
    free(spelling->text);
    spelling->text = malloc(2 * length + 1);
    spelling->size = spelling->text ? 2 * length + 1 : 0;
    hp_moves_print(moves, index, spelling->text, spelling->size);
    return spelling->text;
}

char *spelling_join(const json_t *list) {
    size_t length = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        length += json_string_length(json_array_get(list, i)) + 1;
    char *text = calloc(length + 1, 1);
    for (size_t i = 0, at = 0; text && i < json_array_size(list); i++)
        at += (size_t)snprintf(text + at, length + 1 - at, "%s ",
                               json_string_value(json_array_get(list, i)));
    return text;
}
