// Draws a board on a canvas. An empty element of the board's full size makes the viewport scroll, and the
// canvas covers only the part that is in sight, so a huge board costs no more to draw than a small one.
import { NO_ORIGIN, TileLayout } from "../constants.js";
import { makeElement } from "../dom.js";
import { scenesOf, stepsOf } from "./animation.js";
import { CellGrid } from "./cell_grid.js";
import { CellPainter, HEXAGON_PITCH, themeOf } from "./cell_painter.js";
import { drawLayers, drawUnder } from "./features.js";
import { drawLabels, LABEL_MARGINS } from "./gadget_labels.js";
import { drawCeiling, drawJoinedCells, drawNextMove, drawNumberPath, drawRemarks, HEADROOM_ROWS } from "./overlays.js";

// These are in CSS pixels. A board is fitted into the viewport if its cells can then be at least
// MIN_FITTED_SIZE wide. Otherwise it scrolls, with cells of up to SCROLLING_SIZE. Zooming changes both.
const PADDING = 4, MIN_FITTED_SIZE = 16, SCROLLING_SIZE = 26, LARGEST_SIZE = 72, SMALLEST_SIZE = 6;
/** This takes the place of MIN_FITTED_SIZE on a board that is only watched or is finished, where no cell has to be hit. */
const MIN_WATCHED_SIZE = 10;
/** The rest of a longer move is skipped, so that the player need not wait. */
const MAX_ANIMATED_STEPS = 8;
/** Browsers limit the length of an element, so a board is kept within this many pixels. */
const MAX_PIXELS = 1.5e7;
// The opacity of a tile outside the highlighted gadget, and of one outside a hint.
const DIMMED_OPACITY = 0.22, UNHINTED_OPACITY = 0.6;
/** The steps to the neighbours above, on the right, below and on the left. */
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

export class Board {
    /** @type {Look | null} */
    look = null;
    /** @type {State | null} It is null on a board that is being drawn, and not played. */
    state = null;
    /** @type {number | null} The index of the gadget whose tiles stand out. */
    highlighted = null;
    /** @type {Frame[]} Where each gadget is now. */
    frames = [];
    /** @type {Cell[]} The tiles that started in these cells are ringed. */
    ringed = [];
    /** @type {Cell[]} The cells of the entries that are marked as wrong. */
    wrongCells = [];
    /** @type {Map<string, Cell>} The cells that a message names, by their letters. */
    namedCells = new Map();
    /** @type {Cell | null} Where a drag is now, in pixels from the top left of the canvas. */
    dragPoint = null;
    /** True if the user only watches the board, and makes no moves. */
    isWatched = false;
    /** @type {Cell | null} The cell that the arrow keys have reached. */
    cursor = null;
    /** The width of a cell, in CSS pixels. */
    cellSize = SCROLLING_SIZE;
    #zoom = 1;
    /** The room for the gadgets' labels, to the right of the cells and above them. */
    #margin = { right: 0, top: 0 };
    /** The rows above the board in which a piece waits. */
    #headroom = 0;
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
    /** @type {{scrollLeft: number, scrollTop: number} | null} Asking the viewport for each cell that is drawn would be slow. */
    #scrollOfDrawing = null;
    #canvas = document.createElement("canvas");
    #scrollArea = makeElement("div", "scroll-area");
    cells = new CellGrid(this);

    /** @param {HTMLElement} viewport */
    constructor(viewport) {
        this.viewport = viewport;
        this.#canvas.ariaHidden = "true";
        this.#scrollArea.append(this.#canvas, this.cells.root);
        viewport.append(this.#scrollArea);
        viewport.addEventListener("scroll", () => this.draw());
        matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    }

    /** @param {Look} look @param {Int32Array} tiles @param {State | null} state */
    open(look, tiles, state) {
        this.highlighted = this.cursor = null;
        this.state = state;
        this.frames = state?.frames ?? [];
        this.ringed = [];
        this.wrongCells = [];
        this.#zoom = 1;
        this.showTiles(look, tiles);
        this.viewport.scrollTo(0, this.viewport.scrollHeight);
    }

    /** Shows other tiles, and keeps the cursor and the zoom. @param {Look} look @param {Int32Array} tiles */
    showTiles(look, tiles) {
        this.look = look;
        this.#tiles = this.#finalTiles = tiles;
        this.#scene = null;
        if (this.cursor && !this.contains(this.cursor)) this.cursor = null;
        this.viewport.classList.toggle("joins", look.joinsCells);
        this.layOut();
    }

    /** @param {Cell} cell */
    contains(cell) {
        return covers({ x: 0, y: 0, width: this.look?.width ?? 0, height: this.look?.height ?? 0 }, cell);
    }

    /** Returns the tile that the cell holds once any animation has ended. @param {Cell} cell @returns {Tile} */
    tileAt({ x, y }, tiles = this.#finalTiles) {
        const at = (y * (this.look?.width ?? 0) + x) * TileLayout.length;
        const [symbol, number] = [tiles[at + TileLayout.symbol], tiles[at + TileLayout.number]];
        return {
            symbol, number, fixed: tiles[at + TileLayout.fixed] !== 0,
            piece: tiles[at + TileLayout.piece], hits: tiles[at + TileLayout.hits],
            cover: tiles[at + TileLayout.cover], layers: tiles[at + TileLayout.layers],
        };
    }

    /** Puts the cursor on the cell, or on the nearest that is on the board. @param {Cell} cell */
    moveCursor({ x, y }) {
        const { width = 1, height = 1 } = this.look ?? {};
        this.cursor = { x: Math.min(Math.max(x, 0), width - 1), y: Math.min(Math.max(y, 0), height - 1) };
        this.cells.describe();
        this.reveal(this.cursor);
        return this.cursor;
    }

    /** The distance from one row to the next. Rows of hexagons overlap. */
    get #rowPitch() {
        return this.cellSize * (this.look?.shape === "hexagon" ? HEXAGON_PITCH : 1);
    }

    /** True if the board is larger than the viewport. */
    get scrolls() {
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.viewport;
        return scrollWidth > clientWidth || scrollHeight > clientHeight;
    }

    /** On a tall board, only a gadget that is a column among others has its label above it. @param {Frame} frame */
    #isLabelledAbove(frame) {
        const { width = 0, height = 0 } = this.look ?? {};
        return height <= width || (frame.height > 4 * frame.width && 3 * frame.width < width);
    }

    /** Chooses the size of the cells, resizes the canvas to match, and draws. */
    layOut() {
        const room = this.viewport.parentElement?.clientWidth;
        if (!this.look || !room) return;
        const { width, height, shape, startFrames: frames } = this.look;
        this.#headroom = this.state?.pieces && !this.isWatched ? HEADROOM_ROWS : 0;
        const widestMargin = Math.min(LABEL_MARGINS.right, Math.round(room * 0.45));
        const margin = this.#margin = {
            right: frames.some((frame) => !this.#isLabelledAbove(frame)) ? widestMargin : 0,
            top: frames.some((frame) => this.#isLabelledAbove(frame)) ? LABEL_MARGINS.top : 0,
        };
        const availableWidth = room - margin.right;
        // Every other row of hexagons is shifted by half a cell, and their tips add a third of a row.
        const cellsAcross = width + (shape === "hexagon" ? 0.5 : 0);
        const cellsUp = shape === "hexagon" ? (height + 1 / 3) * HEXAGON_PITCH : height + this.#headroom;
        const availableHeight = parseFloat(getComputedStyle(this.viewport).maxHeight) - margin.top;
        const fitsAcross = Math.min((availableWidth - 2 * PADDING) / cellsAcross, LARGEST_SIZE);
        const fits = Math.min(fitsAcross, (availableHeight - 2 * PADDING) / cellsUp);
        const least = this.isWatched || this.state?.headline ? MIN_WATCHED_SIZE : MIN_FITTED_SIZE;
        const usual = fits >= least ? fits : Math.max(least, Math.min(SCROLLING_SIZE, fitsAcross));
        const zoomed = Math.max(usual * this.#zoom, SMALLEST_SIZE);
        this.cellSize = Math.floor(Math.min(zoomed, MAX_PIXELS / Math.max(cellsAcross, cellsUp)));
        this.#scrollArea.style.width = `${Math.floor(cellsAcross * this.cellSize) + 2 * PADDING + margin.right}px`;
        this.#scrollArea.style.height = `${Math.floor(cellsUp * this.cellSize) + 2 * PADDING + margin.top}px`;
        // The old canvas and cells are hidden while the viewport is measured, or they would hold it open.
        this.#canvas.style.display = "none";
        this.cells.root.hidden = true;
        const { clientWidth, clientHeight } = this.viewport;
        Object.assign(this.#canvas.style, { display: "", width: `${clientWidth}px`, height: `${clientHeight}px` });
        this.#canvas.width = Math.round(clientWidth * devicePixelRatio);
        this.#canvas.height = Math.round(clientHeight * devicePixelRatio);
        this.viewport.classList.toggle("scrolls", this.scrolls);
        this.cells.layOut();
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
    centreOf({ x, y }) {
        const row = (this.look?.height ?? 0) - 1 - y;
        const isHexagon = this.look?.shape === "hexagon";
        const shift = isHexagon && Math.round(row) % 2 === 1 ? 0.5 : 0;
        const rowsAbove = this.#headroom + row + (isHexagon ? 2 / 3 : 0.5);
        const { scrollLeft, scrollTop } = this.#scrollOfDrawing ?? this.viewport;
        return {
            x: PADDING + (x + 0.5 + shift) * this.cellSize - scrollLeft,
            y: PADDING + this.#margin.top + rowsAbove * this.#rowPitch - scrollTop,
        };
    }

    /** Returns where the pointer is, in pixels from the top left of the canvas. @param {Point} event */
    pointOf({ clientX, clientY }) {
        const { left, top } = this.#canvas.getBoundingClientRect();
        return { x: clientX - left, y: clientY - top };
    }

    /**
     * Returns the cell under the pointer, which may be off the board. The room for a piece counts as the top row.
     * @param {Point} event
     * @returns {Cell}
     */
    cellAt(event) {
        const point = this.pointOf(event);
        const row = Math.round((this.centreOf({ x: 0, y: 0 }).y - point.y) / this.#rowPitch);
        const top = (this.look?.height ?? 0) - 1;
        const y = row <= top + Math.ceil(this.#headroom) ? Math.min(row, top) : row;
        return { x: Math.round((point.x - this.centreOf({ x: 0, y }).x) / this.cellSize), y };
    }

    /** Scrolls to the cell, unless it is in sight. @param {Cell} cell */
    reveal(cell) {
        const { x, y } = this.centreOf(cell);
        const { clientWidth, clientHeight } = this.viewport;
        this.viewport.scrollBy(
            x < 0 || x > clientWidth - this.#margin.right ? x - (clientWidth - this.#margin.right) / 2 : 0,
            y < this.#margin.top + this.cellSize || y > clientHeight - this.cellSize ? y - clientHeight / 2 : 0,
        );
        this.draw();
    }

    /** Returns the cell in which this cell's tile started, or null if it came later. @param {Cell} cell */
    originOf({ x, y }) {
        const width = this.look?.width ?? 0;
        if (x < 0 || x >= width) return null;
        const origin = this.#tiles[(y * width + x) * TileLayout.length + TileLayout.origin] ?? NO_ORIGIN;
        return origin === NO_ORIGIN ? null : { x: origin % width, y: Math.floor(origin / width) };
    }

    /** Returns true if this cell, or else its tile, belongs to the gadget. @param {number} index @param {Cell} cell */
    isInGadget(index, cell) {
        const { look } = this;
        if (!look) return false;
        return look.gadgets[index].isPlace
            ? covers(this.frames[index], cell)
            : covers(look.startFrames[index], this.originOf(cell));
    }

    /** Shows a new state, and resolves when its animation has ended. @param {State} state */
    async update(state) {
        const { look } = this;
        const { tiles } = state;
        this.state = state;
        if (tiles && look) {
            const animatedTiles = this.#finalTiles;
            const steps = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : stepsOf(state.events);
            this.#tiles = animatedTiles;
            this.#finalTiles = tiles;
            this.frames = state.frames ?? [];
            this.wrongCells = this.wrongCells.filter((cell) => this.tileAt(cell).number > 0);
            this.cells.describe();
            for (const step of steps.slice(0, MAX_ANIMATED_STEPS)) {
                for (const scene of scenesOf(animatedTiles, step, look)) {
                    if (!(await this.#playScene(scene, tiles))) return;
                }
            }
            this.#tiles = tiles;
            this.#scene = null;
        }
        this.cells.describe();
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
        const index = cell.y * painter.look.width + cell.x;
        const from = this.#scene?.sliding.get(index) ?? cell;
        // The square makes a tile speed up, as a falling thing does.
        const remaining = 1 - this.#progress ** 2;
        const place = { x: cell.x + (from.x - cell.x) * remaining, y: cell.y + (from.y - cell.y) * remaining };
        painter.context.globalAlpha = this.#opacityOf(cell, index);
        painter.drawTile(this.centreOf(place), this.tileAt(cell, this.#tiles), this.#scene?.fading.has(index) ? remaining : 1,
            painter.look.mergesTiles && painter.look.marking === "emblem" ? this.#joinedSides(cell) : undefined);
        const origin = this.ringed.length > 0 ? this.originOf(cell) : null;
        if (origin && this.ringed.some(({ x, y }) => x === origin.x && y === origin.y)) {
            this.#ringsInSight.push(this.centreOf(place));
        }
    }

    /** @param {Cell} cell */
    #hasFeatures({ x, y }) {
        const at = (y * (this.look?.width ?? 0) + x) * TileLayout.length;
        return this.#tiles[at + TileLayout.piece] > 0 || this.#tiles[at + TileLayout.cover] > 0;
    }

    /** Returns the sides on which the tile merges with a neighbour. Only tiles at rest merge. @param {Cell} cell */
    #joinedSides(cell) {
        const symbolAt = (/** @type {Cell} */ at) => {
            const index = at.y * (this.look?.width ?? 0) + at.x;
            const isAtRest = !this.#scene?.sliding.has(index) && !this.#scene?.fading.has(index);
            return this.contains(at) && isAtRest ? this.tileAt(at, this.#tiles).symbol : 0;
        };
        const symbol = symbolAt(cell);
        return SIDES.map(([dx, dy]) => symbol > 0 && symbol === symbolAt({ x: cell.x + dx, y: cell.y + dy }));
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
            const first = this.centreOf({ x, y });
            const last = this.centreOf({ x: x + width - 1, y: y + height - 1 });
            const box = { left: first.x - half, right: last.x + half, top: last.y - half, bottom: first.y + half };
            const isInSight = box.right > 0 && box.left < clientWidth && box.bottom > 0 && box.top < clientHeight;
            const { label } = painter.look.gadgets[index];
            const isLabelledAbove = this.#isLabelledAbove(painter.look.startFrames[index]);
            const isHighlighted = index === this.highlighted;
            return width > 0 && isInSight ? [{ ...box, label, isHighlighted, isLabelledAbove }] : [];
        });
        for (const box of this.#scene ? [] : boxes) painter.drawFrame(box);
        drawLabels(painter, this.#scene ? [] : boxes, { width: clientWidth, height: clientHeight, ...this.#margin });
    }

    /** Returns the cells in sight, with a few more all round for tiles that slide or overlap. @param {Look} look */
    #cellsInSight({ width, height }) {
        const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.viewport;
        const rowsAbove = Math.floor((scrollTop - this.#margin.top) / this.#rowPitch - this.#headroom);
        const top = Math.min(height - 1, height - rowsAbove + 1);
        const left = Math.max(0, Math.floor(scrollLeft / this.cellSize) - 1);
        const right = Math.min(width, left + clientWidth / this.cellSize + 3);
        const cells = [];
        for (let y = top; y >= Math.max(0, top - clientHeight / this.#rowPitch - 4); y--) {
            for (let x = left; x < right; x++) cells.push({ x, y });
        }
        return cells;
    }

    draw() {
        const { look, state } = this;
        const context = this.#canvas.getContext("2d");
        if (!look || !context) return;
        this.#scrollOfDrawing = { scrollLeft: this.viewport.scrollLeft, scrollTop: this.viewport.scrollTop };
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        const painter = new CellPainter(context, look, themeOf(this.viewport), this.cellSize);
        context.clearRect(0, 0, this.viewport.clientWidth, this.viewport.clientHeight);
        const isHint = state?.suggests && state.toRedo === 1 && !this.#scene && !look.isRuled;
        this.#hintCells = new Set(isHint ? state.marks.map(([, , x, y]) => y * look.width + x) : []);
        this.#ringsInSight = [];
        const cells = this.#cellsInSight(look);
        // A grid shows where a piece or a painted tile can go.
        const gridRows = look.isRuled ? 0 : state ? (state.pieces?.rowsInPlay ?? 0) : look.height;
        for (const cell of cells) if (cell.y < gridRows) painter.drawGridSquare(this.centreOf(cell));
        const unusual = cells.filter((cell) => this.#hasFeatures(cell));
        for (const cell of unusual) drawUnder(painter, this.centreOf(cell), this.tileAt(cell, this.#tiles));
        if (!this.#scene) drawJoinedCells(this, painter);
        for (const cell of cells) this.#drawTile(painter, cell);
        context.globalAlpha = 1;
        for (const cell of unusual) drawLayers(painter, this.centreOf(cell), this.tileAt(cell, this.#tiles));
        drawCeiling(this, painter);
        if (look.isRuled) {
            const numbered = cells.filter((cell) => this.tileAt(cell).number > 0);
            drawNumberPath(this, painter, new Map(numbered.map((cell) => [this.tileAt(cell).number, this.centreOf(cell)])));
        }
        if (state && !this.#scene) drawNextMove(this, painter, state);
        if (!this.#scene) drawRemarks(this, painter);
        for (const centre of this.#ringsInSight) painter.drawCircle(centre);
        if (this.cursor) painter.drawRing(this.centreOf(this.cursor), painter.theme.accent, 1);
        if (this.frames.length > 0) this.#drawGadgets(painter);
        this.#scrollOfDrawing = null;
    }
}

/** Returns true if the cell lies in the frame. @param {Frame} frame @param {Cell | null} cell */
function covers({ x, y, width, height }, cell) {
    return cell !== null && cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}
