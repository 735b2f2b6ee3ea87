// Lays an unseen grid of elements over the canvas, so that a screen reader can read each cell and a finger can
// explore them. A large board has them only round the cursor.
import { makeElement } from "../dom.js";
import { describeFeatures } from "./features.js";

const MAX_SIDE = 32;
let gridCount = 0;

/** Rows are counted from the top, as people count them. @param {Cell} cell @param {number} height */
export function describePlace({ x, y }, height) {
    return `column ${x + 1}, row ${height - y}`;
}

/** Returns a word for the tiles of a symbol. @param {Look} look @param {number} symbol */
export function nameTiles({ styles, marking }, symbol) {
    const { name, label, colourName } = styles[symbol];
    return !label ? "filled" : marking === "emblem" ? colourName : name;
}

export class CellGrid {
    root = makeElement("div", "cells");
    /** @type {{cell: Cell, element: HTMLElement}[]} */
    #cells = [];
    /** @type {HTMLElement[]} */
    #rows = [];
    /** The cells that have elements. */
    #frame = { x: 0, y: 0, width: 0, height: 0 };
    #prefix = `cell-${gridCount++}`;

    /** @param {import("./board.js").Board} board */
    constructor(board) {
        this.board = board;
        this.root.role = "rowgroup";
    }

    /** Puts the elements over their cells. A board that is only watched has none, and is one picture. */
    layOut() {
        const { look, viewport, cursor, isWatched } = this.board;
        if (!look) return;
        const [width, height] = [look.width, look.height].map((side) => (isWatched ? 0 : Math.min(side, MAX_SIDE)));
        const x = Math.max(0, Math.min((cursor?.x ?? 0) - (width >> 1), look.width - width));
        const y = Math.max(0, Math.min((cursor?.y ?? 0) - (height >> 1), look.height - height));
        // The elements are kept if they can be, since a screen reader may be on one of them.
        if (JSON.stringify(this.#frame) !== JSON.stringify({ x, y, width, height })) {
            this.#frame = { x, y, width, height };
            this.#cells = [];
            this.#rows = Array.from({ length: height }, (_, row) => this.#makeRow(y + height - 1 - row));
            this.root.replaceChildren(...this.#rows);
        }
        this.#rows.forEach((row, index) => this.#placeRow(row, y + height - 1 - index, look));
        this.root.hidden = isWatched;
        viewport.role = isWatched ? "img" : "grid";
        viewport.ariaColCount = isWatched ? null : String(look.width);
        viewport.ariaRowCount = isWatched ? null : String(look.height);
        this.describe();
    }

    /** @param {number} y */
    #makeRow(y) {
        const row = makeElement("div", "");
        row.role = "row";
        for (let x = this.#frame.x; x < this.#frame.x + this.#frame.width; x++) {
            const element = makeElement("div", "");
            Object.assign(element, { role: "gridcell", ariaColIndex: String(x + 1), id: `${this.#prefix}-${x}-${y}` });
            this.#cells.push({ cell: { x, y }, element });
            row.append(element);
        }
        return row;
    }

    /** @param {HTMLElement} row @param {number} y @param {Look} look */
    #placeRow(row, y, look) {
        const { cellSize, viewport: { scrollLeft, scrollTop } } = this.board;
        row.ariaRowIndex = String(look.height - y);
        const first = this.board.centreOf({ x: this.#frame.x, y });
        Object.assign(row.style, {
            left: `${first.x + scrollLeft - cellSize / 2}px`,
            top: `${first.y + scrollTop - cellSize / 2}px`,
            width: `${this.#frame.width * cellSize}px`,
            height: `${cellSize}px`,
        });
    }

    /** Returns the cell of one of the elements. @param {EventTarget | null} target */
    cellOf(target) {
        return this.#cells.find(({ element }) => element === target)?.cell;
    }

    /** Gives each element the words for what its cell holds now, and names the one under the cursor. */
    describe() {
        const { look, cursor, viewport, isWatched } = this.board;
        if (!look) return;
        const current = this.#cells.find(({ cell }) => cell.x === cursor?.x && cell.y === cursor.y);
        if (cursor && !current && !isWatched) {
            this.layOut();
            return;
        }
        const notes = this.#listNotes(look.width);
        for (const { cell, element } of this.#cells) {
            const words = [this.#describeTile(look, cell), ...describeFeatures(this.board.tileAt(cell)),
                notes.get(cell.y * look.width + cell.x)];
            const label = [...words, describePlace(cell, look.height)].filter(Boolean).join(", ");
            if (element.ariaLabel !== label) element.ariaLabel = label;
        }
        if (current) viewport.setAttribute("aria-activedescendant", current.element.id);
        else viewport.removeAttribute("aria-activedescendant");
    }

    /** Returns a word for the index of each cell that stands out. @param {number} width */
    #listNotes(width) {
        const { state, wrongCells } = this.board;
        /** @type {Map<number, string>} */
        const notes = new Map();
        for (const [, , x, y] of state?.suggests ? state.marks : []) notes.set(y * width + x, "hinted");
        for (const [, , x, y] of state?.pending ?? []) notes.set(y * width + x, "picked");
        for (const { x, y } of wrongCells) notes.set(y * width + x, "wrong");
        return notes;
    }

    /** @param {Look} look @param {Cell} cell */
    #describeTile(look, cell) {
        const { symbol, number, fixed, piece } = this.board.tileAt(cell);
        if (number > 0) return fixed ? `${number}, given` : String(number);
        if (symbol === 0) return piece ? "" : "empty";
        return look.isRuled ? "hole" : fixed ? "wall" : nameTiles(look, symbol);
    }
}
