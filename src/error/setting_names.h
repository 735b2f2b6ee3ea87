// The library's messages ask for a setting as "the key 'NAME'" or "the option 'NAME'". Each front
// end has its own word for that, such as a flag or a field, and puts it in with this module.
#ifndef HP_ERROR_SETTING_NAMES_H
#define HP_ERROR_SETTING_NAMES_H

#include "text/text.h"

// Adds the front end's words for the setting to the text. If it has none, it adds nothing and
// returns false.
typedef bool SettingNamer(const void *context, Span name, Text *text);

// Adds the message to `text`, with the namer's words for each setting that it knows. Whatever the
// message quotes is left as it is.
void write_with_setting_names(const char *message, SettingNamer *namer, const void *context,
                              Text *text);

#endif
