// The layout of the bridge's arrays, as unstable/session.h gives it.

export const SYMBOL = 0, NUMBER = 1, FIXED = 2, ORIGIN = 3, FIELDS = 4;
export const REMOVED = 0, MOVED = 1, SWAPPED = 2, APPEARED = 3, STEP_ENDED = 4;

export const Gesture = Object.freeze({
    point: 0, click: 1, drag: 2, confirm: 3, cancel: 4, act: 5, number: 6, undo: 7, redo: 8, restart: 9,
});
