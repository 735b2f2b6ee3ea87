#include "render/features/feature_style.h"

#include "base/numeric.h"

enum { WHITE = 0xFFFFFF, STEEL = 0xC9D1DA };

// The middle of a tile is left free for its label.
static const hp_stroke ROW[] = {{-8, -6, 8, -6, WHITE}, {-8, 6, 8, 6, WHITE}};
static const hp_stroke COLUMN[] = {{-6, -8, -6, 8, WHITE}, {6, -8, 6, 8, WHITE}};
static const hp_stroke BOMB[] = {
    {0, -6, 0, -8, WHITE},   {0, 6, 0, 8, WHITE},   {-6, 0, -8, 0, WHITE}, {6, 0, 8, 0, WHITE},
    {-5, -5, -7, -7, WHITE}, {5, -5, 7, -7, WHITE}, {-5, 5, -7, 7, WHITE}, {5, 5, 7, 7, WHITE}};
static const hp_stroke RAINBOW[] = {{0, -2, 0, -7, 0xFF6B4A}, {2, -1, 6, -4, 0xFFB030},
                                    {2, 1, 6, 4, 0xF5E84A},   {0, 2, 0, 7, 0x3DDC97},
                                    {-2, 1, -6, 4, 0x6EC6FF}, {-2, -1, -6, -4, 0xD99BFF}};
static const hp_stroke ANCHOR[] = {{0, -7, 0, 7, STEEL},  {-3, -4, 3, -4, STEEL},
                                   {0, 7, -4, 5, STEEL},  {0, 7, 4, 5, STEEL},
                                   {-4, 5, -6, 1, STEEL}, {4, 5, 6, 1, STEEL}};

#define STROKES(list) .strokes = (list), .stroke_count = COUNT_OF(list)

static const hp_feature_style STYLES[FEATURE_COUNT] = {
    [HP_FEATURE_ROW] = {STROKES(ROW)},
    [HP_FEATURE_COLUMN] = {STROKES(COLUMN)},
    [HP_FEATURE_BOMB] = {STROKES(BOMB)},
    [HP_FEATURE_RAINBOW] = {.has_fill = true, .fill = 0x33373D, STROKES(RAINBOW)},
    [HP_FEATURE_ANCHOR] = {.has_fill = true, .fill = 0x4A5563, STROKES(ANCHOR)},
    [HP_FEATURE_BLOCKER] = {.has_fill = true, .fill = 0x6B4A2B, .outline = 0x2E1F10},
    [HP_FEATURE_JELLY] = {.has_fill = true, .fill = 0xF9C6E0, .outline = 0xB5338A},
    [HP_FEATURE_ICE] = {.has_fill = true, .fill = 0xC4E9FB, .outline = 0x1E7FB8},
};

hp_feature_style feature_style_of(hp_feature feature) {
    assert((int)feature < FEATURE_COUNT);
    const FeatureInfo *info = &FEATURES[feature];
    hp_feature_style style = STYLES[feature];
    style.name = info->name;
    style.is_cover = info->is_cover;
    style.has_colour = info->has_colour;
    style.stays = info->stays;
    return style;
}
