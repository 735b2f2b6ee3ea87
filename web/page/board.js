// Draws a board on a canvas. An empty element of the board's full size makes the viewport scroll, and the
// canvas covers only the part that is in sight, so a huge board costs no more to draw than a small one.
import { scenesOf, stepsOf } from "./animation.js";
import { CellPainter, HEXAGON_PITCH, themeOf } from "./cell_painter.js";
import { EventKind, NO_ORIGIN, TileLayout } from "./constants.js";
import { drawLabels, LABEL_MARGINS } from "./gadget_labels.js";

// These are in CSS pixels. A board is fitted into the viewport if its cells can then be at least
// MIN_FITTED_SIZE wide. Otherwise it scrolls, with cells of up to SCROLLING_SIZE. Zooming changes both.
const PADDING = 4, MIN_FITTED_SIZE = 20, SCROLLING_SIZE = 26, LARGEST_SIZE = 56, SMALLEST_SIZE = 6;
/** This takes the place of MIN_FITTED_SIZE on a board that is only watched, where no cell has to be hit. */
const MIN_WATCHED_SIZE = 10;
/** The rest of a longer move is skipped, so that the player need not wait. */
const MAX_ANIMATED_STEPS = 8;
/** Browsers limit the length of an element, so a board is kept within this many pixels. */
const MAX_PIXELS = 1.5e7;
// The opacity of a tile outside the highlighted gadget, of one outside a hint, and of one still to be placed.
const DIMMED_OPACITY = 0.22, UNHINTED_OPACITY = 0.6, PREVIEW_OPACITY = 0.8;

export class Board {
    /** @type {Puzzle | null} */
    puzzle = null;
    /** @type {State | null} */
    state = null;
    /** @type {number | null} The index of the gadget whose tiles stand out. */
    highlighted = null;
    /** @type {Frame[]} Where each gadget is now. */
    frames = [];
    /** @type {Cell[]} The tiles that started in these cells are ringed. */
    ringed = [];
    /** True if the user only watches the board, and makes no moves. */
    isWatched = false;
    /** @type {Cell | null} The cell that the arrow keys have reached. */
    cursor = null;
    /** The width of a cell, in CSS pixels. */
    cellSize = SCROLLING_SIZE;
    #zoom = 1;
    /** The room for the gadgets' labels, to the right of the cells and above them. */
    #margin = { right: 0, top: 0 };
    /** @type {Int32Array} The tiles that are drawn now. */
    #tiles = new Int32Array();
    /** @type {Int32Array} The tiles as they will be when the animation ends. */
    #finalTiles = new Int32Array();
    /** @type {import("./animation.js").Scene | null} The scene that is playing. */
    #scene = null;
    /** How much of that scene has been played, from 0 to 1. */
    #progress = 0;
    /** @type {Set<number>} The indexes of the cells of a hint, which stand out. */
    #hintCells = new Set();
    /** @type {Cell[]} The centres of the ringed tiles that have been drawn. */
    #ringsInSight = [];
    #canvas = document.createElement("canvas");
    #scrollArea = document.createElement("div");

    /** @param {HTMLElement} viewport */
    constructor(viewport) {
        this.viewport = viewport;
        this.#scrollArea.append(this.#canvas);
        viewport.append(this.#scrollArea);
        viewport.addEventListener("scroll", () => this.draw());
        matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    }

    /** @param {Puzzle} puzzle */
    open(puzzle) {
        this.puzzle = this.state = puzzle;
        this.#tiles = this.#finalTiles = puzzle.tiles ?? new Int32Array();
        this.highlighted = this.cursor = this.#scene = null;
        this.frames = puzzle.frames;
        this.ringed = [];
        this.#zoom = 1;
        this.layOut();
        this.viewport.scrollTo(0, this.viewport.scrollHeight);
    }

    /** The distance from one row to the next. Rows of hexagons overlap. */
    get #rowPitch() {
        return this.cellSize * (this.puzzle?.shape === "hexagon" ? HEXAGON_PITCH : 1);
    }

    /** True if the board is larger than the viewport. */
    get scrolls() {
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.viewport;
        return scrollWidth > clientWidth || scrollHeight > clientHeight;
    }

    /** On a tall board, only a gadget that is a column among others has its label above it. @param {Frame} frame */
    #isLabelledAbove(frame) {
        const { width = 0, height = 0 } = this.puzzle ?? {};
        return height <= width || (frame.height > 4 * frame.width && 3 * frame.width < width);
    }

    /** Chooses the size of the cells, resizes the canvas to match, and draws. */
    layOut() {
        const room = this.viewport.parentElement?.clientWidth;
        if (!this.puzzle || !room) return;
        const { width, height, shape, frames } = this.puzzle;
        const widestMargin = Math.min(LABEL_MARGINS.right, Math.round(room * 0.45));
        const margin = this.#margin = {
            right: frames.some((frame) => !this.#isLabelledAbove(frame)) ? widestMargin : 0,
            top: frames.some((frame) => this.#isLabelledAbove(frame)) ? LABEL_MARGINS.top : 0,
        };
        const availableWidth = room - margin.right;
        // Every other row of hexagons is shifted by half a cell, and their tips add a third of a row.
        const cellsAcross = width + (shape === "hexagon" ? 0.5 : 0);
        const cellsUp = shape === "hexagon" ? (height + 1 / 3) * HEXAGON_PITCH : height;
        const availableHeight = parseFloat(getComputedStyle(this.viewport).maxHeight) - margin.top;
        const fitsAcross = Math.min((availableWidth - 2 * PADDING) / cellsAcross, LARGEST_SIZE);
        const fits = Math.min(fitsAcross, (availableHeight - 2 * PADDING) / cellsUp);
        const least = this.isWatched ? MIN_WATCHED_SIZE : MIN_FITTED_SIZE;
        const usual = fits >= least ? fits : Math.max(least, Math.min(SCROLLING_SIZE, fitsAcross));
        const zoomed = Math.max(usual * this.#zoom, SMALLEST_SIZE);
        this.cellSize = Math.floor(Math.min(zoomed, MAX_PIXELS / Math.max(cellsAcross, cellsUp)));
        this.#scrollArea.style.width = `${Math.floor(cellsAcross * this.cellSize) + 2 * PADDING + margin.right}px`;
        this.#scrollArea.style.height = `${Math.floor(cellsUp * this.cellSize) + 2 * PADDING + margin.top}px`;
        // The old canvas is hidden while the viewport is measured, or it would hold the viewport open.
        this.#canvas.style.display = "none";
        const { clientWidth, clientHeight } = this.viewport;
        Object.assign(this.#canvas.style, { display: "", width: `${clientWidth}px`, height: `${clientHeight}px` });
        this.#canvas.width = Math.round(clientWidth * devicePixelRatio);
        this.#canvas.height = Math.round(clientHeight * devicePixelRatio);
        this.viewport.classList.toggle("scrolls", this.scrolls);
        this.draw();
    }

    /** Scales the cells, and keeps the cell in the middle in sight. @param {number} factor */
    zoom(factor) {
        const { left, top, width, height } = this.viewport.getBoundingClientRect();
        const middle = this.cellAt({ clientX: left + width / 2, clientY: top + height / 2 });
        if (factor < 1 ? this.cellSize > SMALLEST_SIZE : this.cellSize < 2 * LARGEST_SIZE) this.#zoom *= factor;
        this.layOut();
        this.reveal(middle);
    }

    /** Returns the centre of a cell, in pixels from the top left of the canvas. @param {Cell} cell */
    #centreOf({ x, y }) {
        const row = (this.puzzle?.height ?? 0) - 1 - y;
        const isHexagon = this.puzzle?.shape === "hexagon";
        const shift = isHexagon && Math.round(row) % 2 === 1 ? 0.5 : 0;
        return {
            x: PADDING + (x + 0.5 + shift) * this.cellSize - this.viewport.scrollLeft,
            y: PADDING + this.#margin.top + (row + (isHexagon ? 2 / 3 : 0.5)) * this.#rowPitch - this.viewport.scrollTop,
        };
    }

    /**
     * Returns the cell under the pointer, which may be off the board.
     * @param {{clientX: number, clientY: number}} event
     * @returns {Cell}
     */
    cellAt({ clientX, clientY }) {
        const { left, top } = this.#canvas.getBoundingClientRect();
        const y = Math.round((this.#centreOf({ x: 0, y: 0 }).y - clientY + top) / this.#rowPitch);
        return { x: Math.round((clientX - left - this.#centreOf({ x: 0, y }).x) / this.cellSize), y };
    }

    /** Scrolls to the cell, unless it is in sight. @param {Cell} cell */
    reveal(cell) {
        const { x, y } = this.#centreOf(cell);
        const { clientWidth, clientHeight } = this.viewport;
        this.viewport.scrollBy(
            x < 0 || x > clientWidth - this.#margin.right ? x - (clientWidth - this.#margin.right) / 2 : 0,
            y < this.#margin.top + this.cellSize || y > clientHeight - this.cellSize ? y - clientHeight / 2 : 0,
        );
        this.draw();
    }

    /** Returns the cell in which this cell's tile started, or null if it came later. @param {Cell} cell */
    originOf({ x, y }) {
        const width = this.puzzle?.width ?? 0;
        if (x < 0 || x >= width) return null;
        const origin = this.#tiles[(y * width + x) * TileLayout.length + TileLayout.origin] ?? NO_ORIGIN;
        return origin === NO_ORIGIN ? null : { x: origin % width, y: Math.floor(origin / width) };
    }

    /** Returns true if this cell, or else its tile, belongs to the gadget. @param {number} index @param {Cell} cell */
    isInGadget(index, cell) {
        const { puzzle } = this;
        if (!puzzle) return false;
        return puzzle.gadgets[index].isPlace
            ? covers(this.frames[index], cell)
            : covers(puzzle.frames[index], this.originOf(cell));
    }

    /** Shows a new state, and resolves when its animation has ended. @param {State} state */
    async update(state) {
        const { puzzle } = this;
        const { tiles } = state;
        this.state = state;
        if (tiles && puzzle) {
            const animatedTiles = this.#finalTiles;
            const steps = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : stepsOf(state.events);
            this.#tiles = animatedTiles;
            this.#finalTiles = tiles;
            this.frames = state.frames ?? [];
            for (const step of steps.slice(0, MAX_ANIMATED_STEPS)) {
                for (const scene of scenesOf(animatedTiles, step, puzzle)) {
                    if (!(await this.#playScene(scene, tiles))) return;
                }
            }
            this.#tiles = tiles;
            this.#scene = null;
        }
        this.draw();
    }

    /**
     * Resolves to true when the scene has ended, or to false if a later move has cut it short.
     * @param {import("./animation.js").Scene} scene
     * @param {Int32Array} finalTiles
     */
    async #playScene(scene, finalTiles) {
        const started = performance.now();
        this.#scene = scene;
        for (this.#progress = 0; this.#progress < 1;) {
            this.draw();
            await new Promise(requestAnimationFrame);
            if (this.#finalTiles !== finalTiles) return false;
            this.#progress = (performance.now() - started) / scene.milliseconds;
        }
        return true;
    }

    /** @param {CellPainter} painter @param {Cell} cell */
    #drawTile(painter, cell) {
        const index = cell.y * painter.puzzle.width + cell.x;
        const tiles = this.#tiles;
        const at = index * TileLayout.length;
        const from = this.#scene?.sliding.get(index) ?? cell;
        // The square makes a tile speed up, as a falling thing does.
        const remaining = 1 - this.#progress ** 2;
        const place = { x: cell.x + (from.x - cell.x) * remaining, y: cell.y + (from.y - cell.y) * remaining };
        painter.context.globalAlpha = this.#opacityOf(cell, index);
        painter.drawTile(this.#centreOf(place), tiles[at + TileLayout.symbol], tiles[at + TileLayout.number],
            tiles[at + TileLayout.fixed] !== 0, this.#scene?.fading.has(index) ? remaining : 1);
        const origin = this.ringed.length > 0 ? this.originOf(cell) : null;
        if (origin && this.ringed.some(({ x, y }) => x === origin.x && y === origin.y)) {
            this.#ringsInSight.push(this.#centreOf(place));
        }
    }

    /** @param {Cell} cell @param {number} index */
    #opacityOf(cell, index) {
        if (this.highlighted !== null && !this.isInGadget(this.highlighted, cell)) return DIMMED_OPACITY;
        return this.#hintCells.size === 0 || this.#hintCells.has(index) ? 1 : UNHINTED_OPACITY;
    }

    /** Frames and labels the gadgets that still have tiles. @param {CellPainter} painter */
    #drawGadgets(painter) {
        const { clientWidth, clientHeight } = this.viewport;
        const half = this.cellSize / 2;
        const boxes = this.frames.flatMap(({ x, y, width, height }, index) => {
            const first = this.#centreOf({ x, y });
            const last = this.#centreOf({ x: x + width - 1, y: y + height - 1 });
            const box = { left: first.x - half, right: last.x + half, top: last.y - half, bottom: first.y + half };
            const isInSight = box.right > 0 && box.left < clientWidth && box.bottom > 0 && box.top < clientHeight;
            const { label } = painter.puzzle.gadgets[index];
            const isLabelledAbove = this.#isLabelledAbove(painter.puzzle.frames[index]);
            const isHighlighted = index === this.highlighted;
            return width > 0 && isInSight ? [{ ...box, label, isHighlighted, isLabelledAbove }] : [];
        });
        for (const box of this.#scene ? [] : boxes) painter.drawFrame(box);
        drawLabels(painter, this.#scene ? [] : boxes, { width: clientWidth, height: clientHeight, ...this.#margin });
    }

    /**
     * Rings the cells of the next move.
     * @param {CellPainter} painter
     * @param {State} state
     */
    #drawMarks(painter, { marks, pending }) {
        for (const [kind, symbol, x, y, , , number] of [...marks, ...pending]) {
            painter.context.globalAlpha = PREVIEW_OPACITY;
            if (kind === EventKind.appeared) painter.drawTile(this.#centreOf({ x, y }), symbol, number, false);
            painter.context.globalAlpha = 1;
            painter.drawRing(this.#centreOf({ x, y }), painter.theme.ink);
        }
    }

    draw() {
        const { puzzle, state, cellSize } = this;
        const context = this.#canvas.getContext("2d");
        if (!puzzle || !state || !context) return;
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        const painter = new CellPainter(context, puzzle, themeOf(this.viewport), cellSize);
        const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.viewport;
        context.clearRect(0, 0, clientWidth, clientHeight);
        const isHint = state.suggests && state.toRedo === 1 && !this.#scene;
        this.#hintCells = new Set(isHint ? state.marks.map(([, , x, y]) => y * puzzle.width + x) : []);
        this.#ringsInSight = [];
        painter.drawPath(state.pending.map(([, , x, y]) => this.#centreOf({ x, y })));
        // Only the cells in sight are drawn, with a few more all round for tiles that slide or overlap.
        const top = Math.min(puzzle.height - 1, puzzle.height - Math.floor(scrollTop / this.#rowPitch) + 1);
        const left = Math.max(0, Math.floor(scrollLeft / cellSize) - 1);
        const right = Math.min(puzzle.width, left + clientWidth / cellSize + 3);
        for (let y = top; y >= Math.max(0, top - clientHeight / this.#rowPitch - 4); y--) {
            for (let x = left; x < right; x++) this.#drawTile(painter, { x, y });
        }
        context.globalAlpha = 1;
        if (!this.#scene) this.#drawMarks(painter, state);
        for (const centre of this.#ringsInSight) painter.drawCircle(centre);
        if (this.cursor) painter.drawRing(this.#centreOf(this.cursor), painter.theme.accent, 1);
        if (this.frames.length > 0) this.#drawGadgets(painter);
    }
}

/** Returns true if the cell lies in the frame. @param {Frame} frame @param {Cell | null} cell */
function covers({ x, y, width, height }, cell) {
    return cell !== null && cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}
