// The numbers of the library's enums, and the layout of its tiles. The library sends them with the
// catalogue, so the page holds no copy of its own. main.js sets them before it starts any view.

/** The values of hp_gesture. */
export const Gesture = /** @type {Constants["gestures"]} */ ({});
/** The values of hp_event_kind. */
export const EventKind = /** @type {Constants["eventKinds"]} */ ({});
/** A board is an Int32Array of hp_tile. This gives the index of each field, and the length of a tile. */
export const TileLayout = /** @type {Constants["tileLayout"]} */ ({});

/** @type {FeatureStyle[]} How each hp_feature looks. */
export const FeatureStyles = [];
/** The width of a tile, in the units of a feature's strokes. */
export let STROKE_UNITS = 1;

/** The origin of an empty cell, and of a tile that was not on the starting board. */
export const NO_ORIGIN = -1;

/** @param {Constants} constants */
export function setConstants({ gestures, eventKinds, tileLayout, featureStyles, strokeUnits }) {
    FeatureStyles.push(...featureStyles);
    STROKE_UNITS = strokeUnits;
    Object.assign(Gesture, gestures);
    Object.assign(EventKind, eventKinds);
    Object.assign(TileLayout, tileLayout);
}
