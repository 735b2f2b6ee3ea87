// A scene is one position of a game, laid out for an image: the board with its gadgets where they
// now are, and a close-up of the marked move if that is hard to see on the board.
#ifndef HP_RENDER_PROOF_SCENE_H
#define HP_RENDER_PROOF_SCENE_H

#include "play/tile_origins.h"
#include "reductions/explain/proof.h"
#include "render/proof/close_up.h"

typedef struct {
    const Proof *proof; // It must be open, but need not exist.
    const Picture *picture;
    const TileStyle *tile_styles;
    const TileOrigins *tiles; // It may be NULL if no tile has moved.
    // The one of the proof's gadgets to light up. If it is NULL, those at the marked move are.
    const hp_gadget *chosen;
    FigureStyle style; // The scene fills in its gadgets.
    bool wants_close_up;
} SceneInput;

// Start it zeroed. It borrows all that its input points to, and must not move.
typedef struct {
    Figure board;
    Figure close_up_figure; // Its picture is NULL if the scene has no close-up.

    // ---- Private
    const Proof *proof;
    hp_gadget *moved_gadgets;
    bool *is_active;
    CloseUp close_up;
} Scene;

// Replaces what the scene holds. Returns false after an error. Free the scene even then.
bool scene_lay_out(Scene *scene, const SceneInput *input, hp_error *error);
void scene_free(Scene *scene);

// Returns true if the board is drawn so small that a move needs a close-up.
bool scene_is_hard_to_read(const Scene *scene);

// Paints the close-up in the box, or else the drawing of the instance that the board is made of.
// Returns false if there is neither. The painter may be NULL.
bool scene_paint_side(const Scene *scene, Painter *painter, Box box);

// Makes what is painted next, which has this size, fill the middle of the box.
void begin_fitting(Painter *painter, PixelSize size, Box box);

// Adds the scene to `svg`, as a whole file of this size. Returns false after an error.
bool scene_write_svg(SceneInput input, PixelSize size, Text *svg, hp_error *error);

#endif
