// How each feature of a level looks. The page gets the same drawings, through hp_feature_style_at.
#ifndef HP_RENDER_FEATURES_FEATURE_STYLE_H
#define HP_RENDER_FEATURES_FEATURE_STYLE_H

#include "board/features.h"

hp_feature_style feature_style_of(hp_feature feature);

#endif
