// Shows the counters, the hold and the queue, and words them for a screen reader.
import { describePlace, nameTiles } from "../board/cell_grid.js";
import { paintSample } from "../board/cell_painter.js";
import { cellsOf } from "../board/overlays.js";
import { counted, findPart, makeElement } from "../dom.js";

const SWATCH_SIZE = 24, PIECE_CELL_SIZE = 20;
/** A longer move is described by its number of tiles, and not cell by cell. */
const MAX_LISTED_CELLS = 5;

/** Returns the counters as plain text. @param {Look} look @param {Counter[]} counters */
export function describeCounters(look, counters) {
    return counters.map(({ label, value, symbol }) => `${label}${symbol ? `, ${nameTiles(look, symbol)}` : ""}: ${value}`)
        .join(". ");
}

/** Returns where the marked move is, or "" if there is none. @param {Look} look @param {State} state */
export function describeMarks(look, { marks, pieces, suggests }) {
    const places = cellsOf(marks).slice(0, MAX_LISTED_CELLS).map((cell) => describePlace(cell, look.height)).join("; ");
    if (pieces?.current.symbol) {
        return `The ${nameTiles(look, pieces.current.symbol)} ${places ? `would land on ${places}` : "does not fit here"}.`;
    }
    if (marks.length === 0 || (look.isRuled && !suggests)) return "";
    return `The move has ${counted(marks.length, "cell")}${suggests ? `: ${places}` : ""}.`;
}

export class Scoreboard {
    /** What is shown, as JSON. Most states change none of it. */
    #shown = "";
    /** @type {[HTMLElement, string][]} The values of the counters, with their elements. They may name a cell. */
    values = [];

    /** @param {HTMLElement} root */
    constructor(root) {
        this.counters = findPart(root, "counters", HTMLElement);
        this.tray = findPart(root, "tray", HTMLElement);
    }

    /** @param {Look} look @param {State} state */
    show(look, { counters, pieces }) {
        const shown = JSON.stringify([counters, pieces, look.styles.slice(0, 16), look.shape]);
        if (shown === this.#shown) return;
        this.#shown = shown;
        this.values = counters.map(({ value }) => [makeElement("dd", ""), value]);
        this.counters.replaceChildren(...counters.map(({ label, symbol }, index) => {
            const term = makeElement("dt", "", label);
            if (symbol) {
                const words = makeElement("span", "unseen", `${label}, ${nameTiles(look, symbol)}`);
                term.replaceChildren(paintSample(look, { symbol, cells: [{ x: 0, y: 0 }] }, SWATCH_SIZE), words);
            }
            return makeElement("div", "", term, " ", this.values[index][0], " ");
        }));
        this.tray.hidden = !pieces;
        if (!pieces) return;
        const { current, held, next, nextCount } = pieces;
        this.tray.replaceChildren(
            makeShelf(look, "now", "Now", [current], 0),
            ...(held ? [makeShelf(look, "hold", "Hold", [held], 0)] : []),
            makeShelf(look, "queue", "Next", next, nextCount - next.length));
    }
}

/**
 * Returns a row of pieces under a heading.
 * @param {Look} look
 * @param {string} part
 * @param {string} heading
 * @param {Piece[]} pieces
 * @param {number} more How many further pieces are left out.
 */
function makeShelf(look, part, heading, pieces, more) {
    const present = pieces.filter(({ symbol }) => symbol > 0);
    const rest = more > 0 ? [`and ${more} more`] : [];
    const row = makeElement("div", "", ...present.map((piece) => paintSample(look, piece, PIECE_CELL_SIZE)), ...rest);
    const shelf = makeElement("div", "", makeElement("span", "", heading), row);
    const names = [...present.map(({ symbol }) => nameTiles(look, symbol)), ...rest];
    Object.assign(shelf, { role: "img", ariaLabel: `${heading}: ${names.join(", ") || "none"}` });
    shelf.dataset.part = part;
    // A queue that is too long to see can be scrolled, also by the keyboard.
    if (pieces.length > 1) row.tabIndex = 0;
    return shelf;
}
