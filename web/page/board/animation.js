// Turns the events of a move into an animation. A move has one or more steps, and each step has up to
// two scenes: first the tiles that are removed fade, and then the tiles that move or appear slide.
import { EventKind, NO_ORIGIN, TileLayout } from "../constants.js";

const FADE_MILLISECONDS = 120, SLIDE_MILLISECONDS = 190;
/** A new tile falls from at most this many cells above its place, so that the eye can follow it. */
const LONGEST_DROP = 12;

/**
 * @typedef {object} Scene
 * @property {number} milliseconds How long the scene lasts.
 * @property {Set<number>} fading The indexes of the cells whose tiles fade.
 * @property {Map<number, Cell>} sliding For the index of a cell, the cell that its tile slides in from.
 */

/**
 * Returns the events of each step of a move.
 * @param {TileEvent[]} events
 */
export function stepsOf(events) {
    /** @type {TileEvent[][]} */
    const steps = [[]];
    for (const event of events) {
        if (event[0] === EventKind.stepEnded) steps.push([]);
        else steps[steps.length - 1].push(event);
    }
    return steps.filter((step) => step.length > 0);
}

/** The fields that go with a tile when it moves. A cover stays on its cell. */
const MOVING_FIELDS = /** @type {const} */ (["symbol", "number", "fixed", "origin", "piece", "hits"]);

/**
 * Puts a new tile into the cell at this index. Without a symbol, a number or a piece, it empties the cell.
 * @param {Int32Array} tiles
 * @param {number} index
 */
function putTile(tiles, index, { symbol = 0, number = 0, piece = 0, hits = 0 } = {}) {
    const tile = { symbol, number, fixed: 0, origin: NO_ORIGIN, piece, hits };
    for (const field of MOVING_FIELDS) tiles[index * TileLayout.length + TileLayout[field]] = tile[field];
}

/** @param {Int32Array} tiles @param {number} first @param {number} second */
function swapTiles(tiles, first, second) {
    for (const field of MOVING_FIELDS) {
        const [a, b] = [first, second].map((index) => index * TileLayout.length + TileLayout[field]);
        [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    }
}

/**
 * Yields the scenes of one step. Before it yields a scene, it changes `tiles` to those that the scene
 * shows: a fading tile is still there, and a sliding tile is already in its new cell.
 * @param {Int32Array} tiles
 * @param {TileEvent[]} step
 * @param {Look} look
 * @returns {Generator<Scene>}
 */
export function* scenesOf(tiles, step, { width, height, isRuled }) {
    const fading = new Set(step.filter(([kind]) => kind === EventKind.removed || kind === EventKind.shuffled)
        .map(([, , x, y]) => y * width + x));
    if (fading.size > 0) yield { milliseconds: FADE_MILLISECONDS, fading, sliding: new Map() };
    for (const index of fading) putTile(tiles, index);

    // The new tiles all fall the same distance, from above the board. A written number does not fall.
    const lowestNew = step.reduce((low, [kind, , , y]) => (kind === EventKind.appeared ? Math.min(low, y) : low), height);
    const drop = isRuled ? 0 : Math.min(height - lowestNew, LONGEST_DROP);
    /** @type {Map<number, Cell>} */
    const sliding = new Map();
    for (const [kind, symbol, x, y, toX, toY, number, piece, hits] of step) {
        const from = y * width + x;
        const to = toY * width + toX;
        if (kind === EventKind.appeared) {
            putTile(tiles, from, { symbol, number });
            if (drop > 0) sliding.set(from, { x, y: y + drop });
        } else if (kind === EventKind.changed) {
            putTile(tiles, from, { symbol, piece, hits });
        } else if (kind === EventKind.shuffled) {
            putTile(tiles, from, { symbol, piece });
            sliding.set(from, { x: (width - 1) / 2, y: (height - 1) / 2 });
        } else if (kind === EventKind.moved || kind === EventKind.swapped) {
            swapTiles(tiles, from, to);
            // A tile that moves twice in a step slides all the way from its first cell.
            sliding.set(to, sliding.get(from) ?? { x, y });
            if (kind === EventKind.swapped) {
                sliding.set(from, { x: toX, y: toY });
            } else {
                putTile(tiles, from);
                sliding.delete(from);
            }
        }
    }
    if (sliding.size > 0) yield { milliseconds: SLIDE_MILLISECONDS, fading: new Set(), sliding };
}
