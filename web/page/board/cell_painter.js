// Paints single cells on a canvas. A cell is given by its centre, in pixels.
import { numberEmblems, traceEmblem } from "./emblems.js";
import { COVERED_SCALE, drawPiece, drawUnder } from "./features.js";

/** The radius of each shape's corners, as a share of its width. */
const CORNER_RADII = { box: 0.12, gem: 0.3, dot: 0.5, hexagon: 0 };
/** A tile that has fewer pixels across is a plain square, since no label could be read. */
const MIN_LABELLED_SIZE = 13;
/** The distance between two rows of hexagons, as a share of their width. */
export const HEXAGON_PITCH = Math.sqrt(3) / 2;

const THEME_COLOURS = /** @type {const} */ (["board", "paper", "given", "ruled", "ink", "accent", "good", "bad"]);
/** @typedef {Record<(typeof THEME_COLOURS)[number], string>} Theme */

/** Returns the colours that the style sheet gives this element. @param {Element} element */
export function themeOf(element) {
    const style = getComputedStyle(element);
    return /** @type {Theme} */ (Object.fromEntries(THEME_COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])));
}

/**
 * Returns a small picture of tiles of one symbol. A style sheet may shrink its cells, with --sample-size.
 * @param {Look} look
 * @param {Piece} piece
 * @param {number} size
 * @param {Features} [features]
 */
export function paintSample(look, { symbol, cells }, size, features = {}) {
    const canvas = document.createElement("canvas");
    const [width, height] = [cells.map(({ x }) => x), cells.map(({ y }) => y)].map((all) => (Math.max(0, ...all) + 1) * size);
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    canvas.style.width = `calc(${width / size} * var(--sample-size, ${size}px))`;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    const painter = new CellPainter(context, look, themeOf(document.body), size);
    for (const { x, y } of cells) {
        const at = { x: (x + 0.5) * size, y: height - (y + 0.5) * size };
        drawUnder(painter, at, features);
        painter.drawTile(at, { symbol, number: 0, fixed: false, ...features });
    }
    return canvas;
}

export class CellPainter {
    /** The font that the context has now. Setting it again for each label would be slow. */
    font = "";

    /** @param {CanvasRenderingContext2D} context @param {Look} look @param {Theme} theme @param {number} size */
    constructor(context, look, theme, size) {
        this.context = context;
        this.look = look;
        this.theme = theme;
        this.size = size;
        this.emblems = look.marking === "emblem" ? numberEmblems(look.styles) : [];
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.lineCap = context.lineJoin = "round";
    }

    /** Makes the outline of a tile the current path. @param {Cell} at @param {number} size */
    #traceShape({ x, y }, size, shape = this.look.shape) {
        const { context } = this;
        context.beginPath();
        if (shape !== "hexagon") {
            const corner = this.look.isRuled ? 0 : size * CORNER_RADII[shape];
            context.roundRect(x - size / 2, y - size / 2, size, size, corner);
            return;
        }
        for (let corner = 0; corner < 6; corner++) {
            const angle = (corner * Math.PI) / 3;
            context.lineTo(x + (Math.sin(angle) * size) / Math.sqrt(3), y + (Math.cos(angle) * size) / Math.sqrt(3));
        }
        context.closePath();
    }

    /** @param {Cell} at @param {string} label @param {string} colour @param {number} weight @param {number} size */
    drawLabel({ x, y }, label, colour, weight, size) {
        if (size < MIN_LABELLED_SIZE || !label) return;
        // A label of three or more characters gets a smaller font, so that it fits.
        const font = `${weight} ${Math.round(size * Math.min(0.48, 1.35 / label.length))}px system-ui, sans-serif`;
        if (this.font !== font) this.context.font = this.font = font;
        this.context.fillStyle = colour;
        this.context.fillText(label, x, y + size * 0.03);
    }

    /** Draws a box to write in. @param {Cell} at @param {number} number @param {boolean} fixed */
    #drawBox(at, number, fixed) {
        const { context, theme } = this;
        this.#traceShape(at, this.size);
        context.fillStyle = fixed ? theme.given : theme.paper;
        context.strokeStyle = theme.ruled;
        context.lineWidth = 1;
        context.fill();
        context.stroke();
        const label = number > 0 ? String(number) : "";
        this.drawLabel(at, label, fixed ? theme.ink : theme.accent, fixed ? 700 : 500, this.size);
    }

    /** A hole is shaded, since a blank one between boxes would look like a box. @param {Cell} at */
    #drawHole(at) {
        this.#traceShape(at, this.size);
        this.context.fillStyle = this.theme.ruled;
        this.context.fill();
    }

    /** Draws the emblem as a cut stone. @param {Cell} at @param {number} symbol @param {number} size */
    #drawGem(at, symbol, size) {
        const { context } = this;
        traceEmblem(context, this.emblems[symbol], at, size * 0.43);
        context.strokeStyle = this.theme.ruled;
        context.lineWidth = size * 0.1 + 2;
        context.stroke();
        context.strokeStyle = context.fillStyle;
        context.lineWidth = size * 0.1;
        context.stroke();
        context.fill();
        traceEmblem(context, this.emblems[symbol], at, size * 0.24);
        context.fillStyle = "#fff5";
        context.fill();
    }

    /**
     * Makes the outline of a box the current path. It reaches the edge of its cell on each side that is joined.
     * @param {Cell} at
     * @param {number} size
     * @param {boolean[]} joined For the top, the right, the bottom and the left.
     */
    #traceJoinedBox({ x, y }, size, joined) {
        const [top, right, bottom, left] = joined.map((isJoined) => (isJoined ? this.size + 0.6 : size) / 2);
        const radii = joined.map((isJoined, side) => (isJoined || joined[(side + 3) % 4] ? 0 : size * CORNER_RADII.box));
        this.context.beginPath();
        this.context.roundRect(x - left, y - top, left + right, top + bottom, radii);
    }

    /** @param {Cell} at @param {Tile} tile @param {number} size @param {boolean[]} [joined] */
    #drawColouredTile(at, { symbol, fixed }, size, joined) {
        const { context, look } = this;
        const style = look.styles[symbol];
        const hasEmblem = look.marking === "emblem" && !fixed;
        context.fillStyle = fixed ? this.theme.ruled : style.colour;
        if (this.size < MIN_LABELLED_SIZE) {
            context.fillRect(at.x - size / 2, at.y - size / 2, size, size);
        } else if (hasEmblem && look.shape === "gem") {
            this.#drawGem(at, symbol, size);
        } else {
            if (joined) this.#traceJoinedBox(at, size, joined);
            else this.#traceShape(at, size, fixed ? "box" : look.shape);
            context.fill();
            if (look.marking === "label") this.drawLabel(at, style.label, style.ink, 650, size);
            if (!hasEmblem) return;
            traceEmblem(context, this.emblems[symbol], at, size * 0.2);
            context.fillStyle = `${style.ink}70`;
            context.fill();
        }
    }

    /** @param {Cell} at @param {Tile} tile @param {boolean[]} [joined] The sides on which it merges with a neighbour. */
    drawTile(at, tile, scale = 1, joined) {
        const { context, look } = this;
        const size = this.size * scale * (tile.cover ? COVERED_SCALE : 1);
        if (look.isRuled) {
            // On such a board, a cell with a symbol is a hole.
            if (tile.symbol === 0) this.#drawBox(at, tile.number, tile.fixed);
            else this.#drawHole(at);
        } else if (tile.symbol > 0) {
            const share = look.shape === "dot" ? (look.marking === "emblem" ? 0.66 : 0.8) : joined ? 0.9 : 0.94;
            this.#drawColouredTile(at, tile, size * share, joined);
        } else if (look.shape === "dot" && !tile.piece) {
            // A speck marks an empty cell.
            context.fillStyle = this.theme.given;
            context.fillRect(at.x - 2, at.y - 2, 4, 4);
        }
        if (tile.piece) drawPiece(this, at, tile, size);
    }

    /** Draws one square of a grid. @param {Cell} at */
    drawGridSquare({ x, y }) {
        const { context, size } = this;
        context.fillStyle = this.theme.paper;
        context.fillRect(x - size / 2 + 0.5, y - size / 2 + 0.5, size - 1, size - 1);
    }

    /**
     * Strokes the path over a wider line in the colour of the paper, so that it shows on any tile.
     * @param {string} colour
     * @param {number} width
     */
    #strokeWithOutline(colour, width) {
        const { context } = this;
        context.strokeStyle = this.theme.paper;
        context.lineWidth = 2 * width;
        context.stroke();
        context.strokeStyle = colour;
        context.lineWidth = width;
        context.stroke();
    }

    /** @param {Cell} at @param {string} colour */
    drawRing(at, colour, scale = 0.86) {
        this.#traceShape(at, this.size * scale);
        this.#strokeWithOutline(colour, Math.max(1.5, this.size / 16));
    }

    /** @param {Cell[]} points @param {string} colour @param {number} width */
    drawLine(points, colour, width) {
        this.context.beginPath();
        for (const { x, y } of points) this.context.lineTo(x, y);
        this.context.strokeStyle = colour;
        this.context.lineWidth = width;
        this.context.stroke();
    }

    /** @param {Cell} at @param {string} colour @param {number} scale */
    drawDisc(at, colour, scale) {
        this.#traceShape(at, this.size * scale, "dot");
        this.context.fillStyle = colour;
        this.context.fill();
    }

    /** Rings a wrong entry, and strikes it through. @param {Cell} at */
    drawStrike({ x, y }) {
        const reach = this.size * 0.27;
        this.drawRing({ x, y }, this.theme.bad);
        this.drawLine([{ x: x - reach, y: y + reach }, { x: x + reach, y: y - reach }], this.theme.bad, 2);
    }

    /** Rings a cell, and puts a letter on its corner. @param {Cell} at @param {string} letter */
    drawBadge(at, letter) {
        const size = Math.max(14, this.size * 0.4);
        const right = this.context.canvas.width / devicePixelRatio;
        const corner = { x: Math.min(at.x + this.size / 2, right - size / 2), y: Math.max(at.y - this.size / 2, size / 2) };
        this.drawRing(at, this.theme.ink);
        this.drawDisc(corner, this.theme.paper, (size + 2) / this.size);
        this.drawDisc(corner, this.theme.ink, size / this.size);
        this.drawLabel(corner, letter, this.theme.paper, 700, size * 1.5);
    }

    /** Draws a circle round a cell, of a size that catches the eye however small the cell is. @param {Cell} at */
    drawCircle(at) {
        this.#traceShape(at, this.size + 3, "dot");
        this.#strokeWithOutline(this.theme.bad, 3);
    }

    /** @param {GadgetBox} box */
    drawFrame({ left, right, top, bottom, isHighlighted }) {
        this.context.beginPath();
        this.context.rect(left, top, right - left, bottom - top);
        this.#strokeWithOutline(isHighlighted ? this.theme.accent : this.theme.ruled, isHighlighted ? 3 : 1);
    }
}
