// Turns the events of a move into scenes: tiles fade, and then tiles slide.
import { APPEARED, FIELDS, MOVED, REMOVED, STEP_ENDED, SWAPPED } from "./constants.js";

const FADE_MILLISECONDS = 120, SLIDE_MILLISECONDS = 190, LONGEST_DROP = 12;

/**
 * @typedef {object} Scene
 * @property {number} milliseconds
 * @property {Set<number>} fading cells, by index
 * @property {Map<number, Cell>} sliding for a cell, where its tile comes from
 */

/** @param {TileEvent[]} events */
export function stepsOf(events) {
    /** @type {TileEvent[][]} */
    const steps = [[]];
    for (const event of events) {
        if (event[0] === STEP_ENDED) steps.push([]);
        else steps[steps.length - 1].push(event);
    }
    return steps.filter((step) => step.length > 0);
}

/**
 * Brings `tiles` to how they stand in each scene before it yields that.
 * @param {Int32Array} tiles
 * @param {TileEvent[]} step
 * @param {Puzzle} puzzle
 * @returns {Generator<Scene>}
 */
export function* scenesOf(tiles, step, { width, height, isRuled }) {
    const fading = new Set(step.filter(([kind]) => kind === REMOVED).map(([, , x, y]) => y * width + x));
    if (fading.size > 0) yield { milliseconds: FADE_MILLISECONDS, fading, sliding: new Map() };
    for (const index of fading) tiles.set([0, 0, 0, -1], index * FIELDS);

    const lowest = step.reduce((low, [kind, , , y]) => (kind === APPEARED ? Math.min(low, y) : low), height);
    const drop = isRuled ? 0 : Math.min(height - lowest, LONGEST_DROP);
    /** @type {Map<number, Cell>} */
    const sliding = new Map();
    for (const [kind, symbol, x, y, toX, toY, number] of step) {
        const at = y * width + x;
        const to = toY * width + toX;
        if (kind === APPEARED) {
            tiles.set([symbol, number, 0, -1], at * FIELDS);
            if (drop > 0) sliding.set(at, { x, y: y + drop });
        } else if (kind === MOVED || kind === SWAPPED) {
            const other = tiles.slice(to * FIELDS, (to + 1) * FIELDS);
            tiles.copyWithin(to * FIELDS, at * FIELDS, (at + 1) * FIELDS);
            tiles.set(kind === SWAPPED ? other : [0, 0, 0, -1], at * FIELDS);
            sliding.set(to, sliding.get(at) ?? { x, y });
            if (kind === SWAPPED) sliding.set(at, { x: toX, y: toY });
            else sliding.delete(at);
        }
    }
    if (sliding.size > 0) yield { milliseconds: SLIDE_MILLISECONDS, fading: new Set(), sliding };
}
