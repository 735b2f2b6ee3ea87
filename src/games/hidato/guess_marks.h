// The marks that people write in the cells of a Hidato that have no clue.
#ifndef HP_GAMES_HIDATO_GUESS_MARKS_H
#define HP_GAMES_HIDATO_GUESS_MARKS_H

#define HIDATO_EMPTY_MARKS "- ? * white"
#define HIDATO_HOLE_MARKS "# x -1 black"
// Each of these is an empty cell in some collections, and a hole in others.
#define HIDATO_DOUBTFUL_MARKS ". 0 _"

#endif
