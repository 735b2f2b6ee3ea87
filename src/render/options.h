// What the options of hp_show and hp_document_new say.
#ifndef HP_RENDER_OPTIONS_H
#define HP_RENDER_OPTIONS_H

#include "hardplay.h"

// Asks for close-ups in place of the whole board. If it is zeroed there are none.
typedef struct {
    // The label of a gadget, to be drawn before, while and after the moves act on it. If no moves
    // are given, those of a win are found.
    const char *gadget;
    size_t waves; // The number of a move, from 1, whose cascade is to be drawn wave by wave.
} PictureDetail;

typedef struct {
    bool colour;    // True to colour the cells with escape codes.
    size_t columns; // The width of the terminal, or 0 for no limit.
    size_t rows;    // The most rows that the board of a session may take, or 0 for no limit.
    bool steps;     // True to draw the board before every move.
    bool only_end;  // True to draw only where the moves lead, with no heading and no start.
    bool explains;  // True to start with the whole proof of a reduction's board, in words.
    PictureDetail detail;
} ShowOptions;

typedef struct {
    // True to draw the moves as steps even in a game whose answer is a filled grid.
    bool steps;
    // True to draw every row and column of a long board, even where they only repeat a pattern.
    bool unfolded;
    bool schematic; // True to draw a reduction's board as boxes and wires, however small it is.
    bool slides;    // True to draw each step as a slide. In a PDF, each slide is a page.
    PictureDetail detail;
} DocumentOptions;

#endif
