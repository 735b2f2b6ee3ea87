// Writes a puzzle in the plain form, which a program can read without knowing any other spelling.
#ifndef HP_CERTIFICATE_PLAIN_EXPORT_H
#define HP_CERTIFICATE_PLAIN_EXPORT_H

#include "game/game.h"

// The setup was read from the spec. The keys that only say how to read a file are left out.
bool export_plain(const PuzzleSpec *spec, const Setup *setup, Text *text, hp_error *error);

#endif
