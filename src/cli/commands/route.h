// The route that FROM, TO and their options name.
#ifndef HP_CLI_COMMANDS_ROUTE_H
#define HP_CLI_COMMANDS_ROUTE_H

#include "cli/command.h"

static inline hp_route route_from(const Arguments *arguments) {
    return (hp_route){arguments->operands[0],
                      arguments->operands[1],
                      arguments->via,
                      arguments->variant,
                      arguments->settings,
                      arguments->setting_count,
                      0};
}

#endif
