// The part of explaining a board that an embedding needs too.
#ifndef HP_API_PROOFS_EXPLAIN_H
#define HP_API_PROOFS_EXPLAIN_H

#include "api/handles.h"

// If the moves stand for a witness that was refused, `refusal` is the reason, and the ending then
// always says where that witness has led. Otherwise `refusal` is NULL.
hp_narration *narration_new(const Proof *proof, const MoveList *moves, const char *refusal,
                            hp_error *error);

#endif
