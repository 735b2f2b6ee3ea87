// A board on a canvas. The canvas covers only what is in sight, so a huge board costs no more to draw.
import { scenesOf, stepsOf } from "./animation.js";
import { Brush, HEXAGON_PITCH, themeOf } from "./cell_painter.js";
import { APPEARED, FIELDS, FIXED, NUMBER, ORIGIN, SYMBOL } from "./constants.js";

const PADDING = 4, LEAST_FITTED = 20, SCROLLED = 26, LARGEST = 56, SMALLEST = 6;
const MOST_ANIMATED_STEPS = 8, MOST_PIXELS = 1.5e7;

export class Board {
    /** @type {Puzzle | null} */
    puzzle = null;
    /** @type {State | null} */
    state = null;
    /** @type {Gadget | null} */
    lit = null;
    /** @type {Cell | null} the keyboard's place */
    cursor = null;
    size = SCROLLED;
    #zoom = 1;
    /** @type {Int32Array} */
    #tiles = new Int32Array();
    /** @type {Int32Array} what the tiles become once they stop moving */
    #settled = new Int32Array();
    /** @type {import("./animation.js").Scene | null} */
    #scene = null;
    #progress = 0;
    /** @type {Set<number>} the cells of a hint, which stand out */
    #suggested = new Set();
    #canvas = document.createElement("canvas");
    #ground = document.createElement("div");

    /** @param {HTMLElement} viewport */
    constructor(viewport) {
        this.viewport = viewport;
        this.#ground.append(this.#canvas);
        viewport.append(this.#ground);
        viewport.addEventListener("scroll", () => this.draw());
        window.addEventListener("resize", () => this.layOut());
        matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    }

    /** @param {Puzzle} puzzle */
    open(puzzle) {
        this.puzzle = this.state = puzzle;
        this.#tiles = this.#settled = puzzle.tiles ?? new Int32Array();
        this.lit = this.cursor = this.#scene = null;
        this.#zoom = 1;
        this.layOut();
        this.viewport.scrollTo(0, this.viewport.scrollHeight);
    }

    get #pitch() {
        return this.size * (this.puzzle?.shape === "hexagon" ? HEXAGON_PITCH : 1);
    }

    get scrolls() {
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.viewport;
        return scrollWidth > clientWidth || scrollHeight > clientHeight;
    }

    layOut() {
        const room = this.viewport.parentElement?.clientWidth;
        if (!this.puzzle || !room) return;
        const { width, height, shape } = this.puzzle;
        const across = width + (shape === "hexagon" ? 0.5 : 0);
        const up = shape === "hexagon" ? (height + 1 / 3) * HEXAGON_PITCH : height;
        const tallest = parseFloat(getComputedStyle(this.viewport).maxHeight);
        const fitsAcross = Math.min((room - 2 * PADDING) / across, LARGEST);
        const fits = Math.min(fitsAcross, (tallest - 2 * PADDING) / up);
        const usual = fits >= LEAST_FITTED ? fits : Math.max(LEAST_FITTED, Math.min(SCROLLED, fitsAcross));
        this.size = Math.floor(Math.min(Math.max(usual * this.#zoom, SMALLEST), MOST_PIXELS / Math.max(across, up)));
        this.#ground.style.width = `${Math.floor(across * this.size) + 2 * PADDING}px`;
        this.#ground.style.height = `${Math.floor(up * this.size) + 2 * PADDING}px`;
        this.#canvas.style.display = "none";
        const { clientWidth, clientHeight } = this.viewport;
        Object.assign(this.#canvas.style, { display: "", width: `${clientWidth}px`, height: `${clientHeight}px` });
        this.#canvas.width = Math.round(clientWidth * devicePixelRatio);
        this.#canvas.height = Math.round(clientHeight * devicePixelRatio);
        this.viewport.classList.toggle("scrolls", this.scrolls);
        this.draw();
    }

    /** @param {number} factor */
    zoom(factor) {
        const { left, top, width, height } = this.viewport.getBoundingClientRect();
        const middle = this.cellAt({ clientX: left + width / 2, clientY: top + height / 2 });
        if (factor < 1 ? this.size > SMALLEST : this.size < 2 * LARGEST) this.#zoom *= factor;
        this.layOut();
        this.reveal(middle);
    }

    /** From the top left of the canvas. @param {Cell} cell */
    #centreOf({ x, y }) {
        const row = (this.puzzle?.height ?? 0) - 1 - y;
        const isHexagon = this.puzzle?.shape === "hexagon";
        const shift = isHexagon && Math.round(row) % 2 === 1 ? 0.5 : 0;
        return {
            x: PADDING + (x + 0.5 + shift) * this.size - this.viewport.scrollLeft,
            y: PADDING + (row + (isHexagon ? 2 / 3 : 0.5)) * this.#pitch - this.viewport.scrollTop,
        };
    }

    /** It may be off the board. @param {{clientX: number, clientY: number}} event @returns {Cell} */
    cellAt({ clientX, clientY }) {
        const { left, top } = this.#canvas.getBoundingClientRect();
        const y = Math.round((this.#centreOf({ x: 0, y: 0 }).y - clientY + top) / this.#pitch);
        return { x: Math.round((clientX - left - this.#centreOf({ x: 0, y }).x) / this.size), y };
    }

    /** Scrolls to the cell, unless it is in sight. @param {Cell} cell */
    reveal(cell) {
        const { x, y } = this.#centreOf(cell);
        const { clientWidth, clientHeight } = this.viewport;
        this.viewport.scrollBy(
            x < 0 || x > clientWidth ? x - clientWidth / 2 : 0,
            y < 0 || y > clientHeight ? y - clientHeight / 2 : 0,
        );
        this.draw();
    }

    /** Where the tile in this cell started; null if it came later. @param {Cell} cell */
    originOf({ x, y }) {
        const width = this.puzzle?.width ?? 0;
        const origin = x >= 0 && x < width ? (this.#tiles[(y * width + x) * FIELDS + ORIGIN] ?? -1) : -1;
        return origin < 0 ? null : { x: origin % width, y: Math.floor(origin / width) };
    }

    /** Resolves once the tiles have stopped. @param {State} state */
    async update(state) {
        const { puzzle } = this;
        const { tiles } = state;
        this.state = state;
        if (tiles && puzzle) {
            const moving = this.#settled;
            const steps = matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : stepsOf(state.events);
            this.#tiles = moving;
            this.#settled = tiles;
            for (const step of steps.slice(0, MOST_ANIMATED_STEPS)) {
                for (const scene of scenesOf(moving, step, puzzle)) {
                    if (!(await this.#play(scene, tiles))) return;
                }
            }
            this.#tiles = tiles;
            this.#scene = null;
        }
        this.draw();
    }

    /** False if a later move took over. @param {import("./animation.js").Scene} scene @param {Int32Array} goal */
    async #play(scene, goal) {
        const started = performance.now();
        this.#scene = scene;
        for (this.#progress = 0; this.#progress < 1;) {
            this.draw();
            await new Promise(requestAnimationFrame);
            if (this.#settled !== goal) return false;
            this.#progress = (performance.now() - started) / scene.milliseconds;
        }
        return true;
    }

    /** @param {Brush} brush @param {Cell} cell */
    #drawTile(brush, cell) {
        const index = cell.y * brush.puzzle.width + cell.x;
        const tiles = this.#tiles;
        const at = index * FIELDS;
        const from = this.#scene?.sliding.get(index) ?? cell;
        const left = 1 - this.#progress ** 2;
        const place = { x: cell.x + (from.x - cell.x) * left, y: cell.y + (from.y - cell.y) * left };
        const isUnlit = this.lit && !covers(this.lit, this.originOf(cell));
        brush.context.globalAlpha = isUnlit ? 0.22 : this.#suggested.size === 0 || this.#suggested.has(index) ? 1 : 0.6;
        brush.tile(this.#centreOf(place), tiles[at + SYMBOL], tiles[at + NUMBER], tiles[at + FIXED] !== 0,
            this.#scene?.fading.has(index) ? left : 1);
    }

    /** @param {Brush} brush @param {State} state */
    #drawMarks(brush, { played, marks, hand }) {
        for (const gadget of played === 0 ? brush.puzzle.gadgets : []) {
            const last = { x: gadget.x + gadget.width - 1, y: gadget.y + gadget.height - 1 };
            brush.frame(this.#centreOf(gadget), this.#centreOf(last), gadget === this.lit);
        }
        for (const [kind, symbol, x, y, , , number] of [...marks, ...hand]) {
            brush.context.globalAlpha = 0.8;
            if (kind === APPEARED) brush.tile(this.#centreOf({ x, y }), symbol, number, false);
            brush.context.globalAlpha = 1;
            brush.ring(this.#centreOf({ x, y }), brush.theme.ink);
        }
    }

    draw() {
        const { puzzle, state, size } = this;
        const context = this.#canvas.getContext("2d");
        if (!puzzle || !state || !context) return;
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        const brush = new Brush(context, puzzle, themeOf(this.viewport), size);
        const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.viewport;
        context.clearRect(0, 0, clientWidth, clientHeight);
        const isHint = state.suggests && state.toRedo === 1 && !this.#scene;
        this.#suggested = new Set(isHint ? state.marks.map(([, , x, y]) => y * puzzle.width + x) : []);
        brush.path(state.hand.map(([, , x, y]) => this.#centreOf({ x, y })));
        const top = Math.min(puzzle.height - 1, puzzle.height - Math.floor(scrollTop / this.#pitch) + 1);
        const left = Math.max(0, Math.floor(scrollLeft / size) - 1);
        const right = Math.min(puzzle.width, left + clientWidth / size + 3);
        for (let y = top; y >= Math.max(0, top - clientHeight / this.#pitch - 4); y--) {
            for (let x = left; x < right; x++) this.#drawTile(brush, { x, y });
        }
        context.globalAlpha = 1;
        if (!this.#scene) this.#drawMarks(brush, state);
        if (this.cursor) brush.ring(this.#centreOf(this.cursor), brush.theme.accent, 1);
    }
}

/** @param {Gadget} gadget @param {Cell | null} cell */
export function covers({ x, y, width, height }, cell) {
    return cell !== null && cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}
