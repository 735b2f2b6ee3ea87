// Paints single cells on a canvas. A cell is given by its centre.

const CORNERS = { box: 0.12, gem: 0.3, dot: 0.5, hexagon: 0 };
const LEAST_LABELLED = 13;
export const HEXAGON_PITCH = Math.sqrt(3) / 2;

/** @typedef {Record<"board" | "paper" | "given" | "ruled" | "ink" | "accent", string>} Theme */

/** @param {Element} element @returns {Theme} */
export function themeOf(element) {
    const style = getComputedStyle(element);
    const [board, paper, given, ruled, ink, accent] = ["board", "paper", "given", "ruled", "ink", "accent"]
        .map((name) => style.getPropertyValue(`--${name}`));
    return { board, paper, given, ruled, ink, accent };
}

export class Brush {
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

    /** @param {Cell} at @param {number} size */
    #trace({ x, y }, size, shape = this.puzzle.shape) {
        const { context } = this;
        context.beginPath();
        if (shape !== "hexagon") {
            const corner = this.puzzle.isRuled ? 0 : size * CORNERS[shape];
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
    #write({ x, y }, label, colour, weight, size) {
        if (size < LEAST_LABELLED || !label) return;
        const font = `${weight} ${Math.round(size * Math.min(0.48, 1.35 / label.length))}px system-ui, sans-serif`;
        if (this.font !== font) this.context.font = this.font = font;
        this.context.fillStyle = colour;
        this.context.fillText(label, x, y + size * 0.03);
    }

    /** @param {Cell} at @param {number} number @param {boolean} fixed */
    #box(at, number, fixed) {
        const { context, theme } = this;
        this.#trace(at, this.size);
        context.fillStyle = fixed ? theme.given : theme.paper;
        context.strokeStyle = theme.ruled;
        context.lineWidth = 1;
        context.fill();
        context.stroke();
        this.#write(at, number > 0 ? String(number) : "", fixed ? theme.ink : theme.accent, fixed ? 700 : 500, this.size);
    }

    /** @param {Cell} at @param {number} symbol @param {number} number @param {boolean} fixed */
    tile(at, symbol, number, fixed, scale = 1) {
        const { context, puzzle } = this;
        if (puzzle.isRuled) {
            if (symbol === 0) this.#box(at, number, fixed);
        } else if (symbol > 0) {
            const skin = puzzle.skins[symbol];
            const size = this.size * scale * (puzzle.shape === "dot" ? 0.8 : 0.94);
            context.fillStyle = fixed ? this.theme.ruled : skin.colour;
            if (this.size < LEAST_LABELLED) {
                context.fillRect(at.x - size / 2, at.y - size / 2, size, size);
                return;
            }
            this.#trace(at, size, fixed ? "box" : puzzle.shape);
            context.fill();
            this.#write(at, skin.label, skin.ink, 650, size);
        } else if (puzzle.shape === "dot") {
            context.fillStyle = this.theme.given;
            context.fillRect(at.x - 2, at.y - 2, 4, 4);
        }
    }

    /** A dark line on a light one shows on any colour. @param {string} colour @param {number} width */
    #strokeTwice(colour, width) {
        const { context } = this;
        context.strokeStyle = this.theme.paper;
        context.lineWidth = 2 * width;
        context.stroke();
        context.strokeStyle = colour;
        context.lineWidth = width;
        context.stroke();
    }

    /** @param {Cell} at @param {string} colour */
    ring(at, colour, scale = 0.86) {
        this.#trace(at, this.size * scale);
        this.#strokeTwice(colour, Math.max(1.5, this.size / 16));
    }

    /** @param {Cell[]} centres */
    path(centres) {
        this.context.beginPath();
        for (const { x, y } of centres) this.context.lineTo(x, y);
        this.context.strokeStyle = this.theme.ink;
        this.context.lineWidth = this.size / 5;
        this.context.stroke();
    }

    /** @param {Cell} first @param {Cell} last the centres of two corner cells @param {boolean} isLit */
    frame(first, last, isLit) {
        const half = this.size / 2;
        this.context.beginPath();
        this.context.rect(first.x - half, last.y - half, last.x - first.x + 2 * half, first.y - last.y + 2 * half);
        this.#strokeTwice(isLit ? this.theme.accent : this.theme.ruled, isLit ? 3 : 1);
    }
}
