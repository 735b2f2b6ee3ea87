// Paints single cells on a canvas. A cell is given by its centre, in pixels.

/** The radius of each shape's corners, as a share of its width. */
const CORNER_RADII = { box: 0.12, gem: 0.3, dot: 0.5, hexagon: 0 };
/** A tile that has fewer pixels across is a plain square, since no label could be read. */
const MIN_LABELLED_SIZE = 13;
/** The distance between two rows of hexagons, as a share of their width. */
export const HEXAGON_PITCH = Math.sqrt(3) / 2;

/** @typedef {Record<"board" | "paper" | "given" | "ruled" | "ink" | "accent" | "bad", string>} Theme */

/** Returns the colours that the style sheet gives this element. @param {Element} element @returns {Theme} */
export function themeOf(element) {
    const style = getComputedStyle(element);
    const [board, paper, given, ruled, ink, accent, bad] = ["board", "paper", "given", "ruled", "ink", "accent", "bad"]
        .map((name) => style.getPropertyValue(`--${name}`));
    return { board, paper, given, ruled, ink, accent, bad };
}

export class CellPainter {
    /** The font that the context has now. Setting it again for each label would be slow. */
    font = "";

    /** @param {CanvasRenderingContext2D} context @param {Puzzle} puzzle @param {Theme} theme @param {number} size */
    constructor(context, puzzle, theme, size) {
        this.context = context;
        this.puzzle = puzzle;
        this.theme = theme;
        this.size = size;
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.lineCap = context.lineJoin = "round";
    }

    /** Makes the outline of a tile the current path. @param {Cell} at @param {number} size */
    #traceShape({ x, y }, size, shape = this.puzzle.shape) {
        const { context } = this;
        context.beginPath();
        if (shape !== "hexagon") {
            const corner = this.puzzle.isRuled ? 0 : size * CORNER_RADII[shape];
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
    #drawLabel({ x, y }, label, colour, weight, size) {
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
        this.#drawLabel(at, label, fixed ? theme.ink : theme.accent, fixed ? 700 : 500, this.size);
    }

    /** @param {Cell} at @param {number} symbol @param {number} number @param {boolean} fixed */
    drawTile(at, symbol, number, fixed, scale = 1) {
        const { context, puzzle } = this;
        if (puzzle.isRuled) {
            // On such a board, a cell with a symbol is a hole.
            if (symbol === 0) this.#drawBox(at, number, fixed);
        } else if (symbol > 0) {
            const style = puzzle.styles[symbol];
            const size = this.size * scale * (puzzle.shape === "dot" ? 0.8 : 0.94);
            context.fillStyle = fixed ? this.theme.ruled : style.colour;
            if (this.size < MIN_LABELLED_SIZE) {
                context.fillRect(at.x - size / 2, at.y - size / 2, size, size);
                return;
            }
            this.#traceShape(at, size, fixed ? "box" : puzzle.shape);
            context.fill();
            this.#drawLabel(at, style.label, style.ink, 650, size);
        } else if (puzzle.shape === "dot") {
            // A speck marks an empty cell.
            context.fillStyle = this.theme.given;
            context.fillRect(at.x - 2, at.y - 2, 4, 4);
        }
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

    /** @param {Cell[]} centres */
    drawPath(centres) {
        this.context.beginPath();
        for (const { x, y } of centres) this.context.lineTo(x, y);
        this.context.strokeStyle = this.theme.ink;
        this.context.lineWidth = this.size / 5;
        this.context.stroke();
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
