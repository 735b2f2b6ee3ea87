// What the parts of an instance are called, in the words of the instance that the user gave.
//
// In the user's own instance a part has a plain name, such as "rain", "clause 2" or "number 7". A
// reduction between problems names the parts of its target after those of its source, so that a
// vertex may be "rain in clause 2". It may add a *note*, which says in a sentence what the part is
// for. Gadgets and moves are described with these names.
#ifndef HP_PROBLEMS_WORDING_NAMES_H
#define HP_PROBLEMS_WORDING_NAMES_H

#include "board/cell.h"
#include "problems/name_set.h"

// A name. As with `quote`, one that a call returns lasts only to the end of the statement.
typedef struct {
    char text[200];
} Phrase;

// The parts of one kind that have been given names. Each has a number as its key.
typedef struct {
    NameSet keys;
    Text texts;  // For each part its name and then its note, each ended by a zero byte.
    Rows starts; // Where the name of each part starts in `texts`.
} NamedParts;

typedef struct {
    const NameSet *labels; // The labels of the user's variables or vertices. It may be NULL.
    bool is_from_formula;  // True if the user's instance is a formula.
    // Variables, vertices and elements go by their numbers, and the numbers of a list by their
    // values. The points of a grid go by point_key, and the note of one says what it means that a
    // path has gone straight across it, from side to side.
    NamedParts elements;
    // Clauses and sets go by their places from 1, and targets by their values.
    NamedParts rows;
    // Rectangles of a grid graph that stand for a part of the formula. Each is a row of `areas`,
    // with the x and y of two opposite corners and a LandmarkKind, and goes by its place from 1.
    NamedParts landmarks;
    Rows areas;
    // The choices that set one of the user's variables, and the literal that each makes true.
    NameSet choices;
    Rows literals;
} Names;

typedef enum { LANDMARK_VARIABLE, LANDMARK_CLAUSE, LANDMARK_LITERAL } LandmarkKind;

NamedParts parts_new(Memory *memory);
void parts_free(NamedParts *parts);
bool parts_have_failed(const NamedParts *parts);

Names names_new(Memory *memory);
void names_free(Names *names);
// Returns true if memory ran out while any name was added.
bool names_have_failed(const Names *names);

// ---- Giving names

// Names the part with this key, unless it has a name already. `note` may be "".
PRINTF_LIKE(4)
void parts_add(NamedParts *parts, int64_t key, const char *note, const char *format, ...);
PRINTF_LIKE(1) Phrase phrase_of(const char *format, ...);

// A *choice* is a part that a solution takes, or two parts that it puts together. In a formula that
// is a literal that it makes true, in a graph a vertex, and among sets a set. In a list it is two
// numbers in one group, or a number and the negative of the target below which it lies. In a grid
// it is the keys of two points that follow each other.
typedef struct {
    int64_t part, partner; // The partner is 0 if there is none. Their order does not matter.
} WitnessChoice;

// Records that the choice makes this literal of the user's formula true. A literal of 0 is ignored.
void names_add_choice(Names *names, WitnessChoice choice, int64_t literal);
// Returns the literal of the user's formula that the choice makes true, or 0 if there is none.
int64_t names_literal_of(const Names *names, WitnessChoice choice);
// Records that the choice does what making this literal true does in the formula that `from` names.
static inline void names_pass_choice(Names *names, WitnessChoice choice, const Names *from,
                                     int64_t literal) {
    names_add_choice(names, choice, names_literal_of(from, (WitnessChoice){.part = literal}));
}

// Records all the choices of `from`, with `shift` added to each of their parts.
void names_copy_choices(Names *names, const Names *from, int64_t shift);

// Gives the first variables of a formula the names, the notes and the choices that they have in
// `from`.
void names_copy_variables(Names *names, const Names *from, int64_t count);

// ---- Asking for names. A part that was given none has its plain name.

// Returns the note of a part, or "".
const char *parts_note(const NamedParts *parts, int64_t key);
// Returns the name of a part. Its plain name is the noun, a blank and its key.
Phrase parts_name(const NamedParts *parts, int64_t key, const char *noun);

Phrase variable_name(const Names *names, int64_t variable);
Phrase literal_name(const Names *names, int64_t literal);
// Returns a clause as "(not rain or wind)". `joint` stands between its literals.
Phrase clause_text(const Names *names, Row clause, const char *joint);
Phrase vertex_name(const Names *names, int64_t vertex);
// Returns the same without the word "vertex", for lists and drawings.
Phrase vertex_short_name(const Names *names, int64_t vertex);
Phrase edge_name(const Names *names, int64_t from, int64_t to);
Phrase point_name(const Names *names, Cell point);

// The clauses count from 0 here, as rows do.
static inline Phrase clause_name(const Names *names, size_t clause) {
    return parts_name(&names->rows, (int64_t)clause + 1, "clause");
}

// Returns "rain in clause 2".
static inline Phrase occurrence_name(const Names *names, int64_t literal, size_t clause) {
    return phrase_of("%s in %s", literal_name(names, literal).text,
                     clause_name(names, clause).text);
}

static inline Phrase number_name(const Names *names, int64_t number) {
    return parts_name(&names->elements, number, "number");
}

static inline int64_t point_key(Cell point) {
    return ((int64_t)point.x + 1) << 32 | point.y;
}

#endif
