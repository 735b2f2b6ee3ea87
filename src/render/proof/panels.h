// A series of close-ups under one heading, which shows a gadget at work or a cascade. It is made
// once, and then painted on an image or drawn as text.
#ifndef HP_RENDER_PROOF_PANELS_H
#define HP_RENDER_PROOF_PANELS_H

#include "reductions/explain/proof.h"
#include "render/layout/display_list.h"
#include "render/options.h"
#include "render/proof/close_up.h"

enum { MAX_PANELS = 64 };

// Start it zeroed.
typedef struct {
    Text title, description;
    CloseUp items[MAX_PANELS];
    size_t count;
    TileStyle *tile_styles;
    hp_verdict verdict; // The verdict on the moves.
} Panels;

static inline bool is_close_up(PictureDetail detail) {
    return detail.gadget || detail.waves > 0;
}

// Makes the close-ups that `detail` asks for. The proof must be open, but need not exist, and
// `moves` may be NULL. Free the panels even after a failure.
bool panels_make(Panels *panels, const Proof *proof, const MoveList *moves, PictureDetail detail,
                 hp_error *error);
void panels_free(Panels *panels);

#endif
