// The editor, in which a board is pasted as text or painted cell by cell. Painting only rewrites the text.
// The editor checks nothing, since the library does that when the text is opened.
import { findPart, makeButton, pressOnly } from "./dom.js";

/** A larger board gets no grid of buttons, and is edited only as text. */
const LONGEST_SIDE = 40;
/** A longer text is not put into the text area, which would become slow. */
const LONGEST_TEXT = 50000;
/** The editor offers at most this many of the colours that are on the board. */
const MAX_BOARD_COLOURS = 12;
const EMPTY_TILE = { name: ".", label: ".", colour: "", ink: "" };
/** Painting with this tile writes the next number. */
const NUMBER_TILE = { name: "", label: "1, 2, 3", colour: "", ink: "" };

export class Editor {
    /** @type {TileStyle[]} The tiles that can be painted. */
    #styles = [];
    #chosenStyle = EMPTY_TILE;
    /** The text up to the end of the line `board:`. */
    #header = "";
    /** @type {string[][]} The names in the cells, with the top row first. */
    #rows = [];

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
        this.text = findPart(root, "text", HTMLTextAreaElement);
        this.grid = findPart(root, "grid", HTMLElement);
        this.number = findPart(root, "next-number", HTMLInputElement);
        this.sizeInputs = ["width", "height"].map((name) => findPart(root, name, HTMLInputElement));
        this.text.addEventListener("input", () => this.#readText());
        for (const input of this.sizeInputs) input.addEventListener("change", () => this.#resize(true));
        findPart(root, "blank", HTMLElement).addEventListener("click", () => this.#resize(false));
    }

    /** @param {Puzzle} puzzle @param {Game} game */
    open(puzzle, game) {
        // Style 0 is that of the empty cell.
        const onBoard = puzzle.isRuled ? [NUMBER_TILE] : puzzle.styles.slice(1, 1 + MAX_BOARD_COLOURS);
        const offered = game.editorTiles.filter(({ name }) => !onBoard.some((style) => style.name === name));
        this.#styles = [...onBoard, ...offered, EMPTY_TILE];
        const buttons = this.#styles.map((style) => {
            const button = makeButton(style.label || style.name, () => {
                this.#chosenStyle = style;
                pressOnly(buttons, button);
            });
            Object.assign(button.style, { background: style.colour, color: style.ink });
            return button;
        });
        findPart(this.root, "editor-tiles", HTMLElement).replaceChildren(...buttons);
        buttons[0].click();
        findPart(this.root, "next-number-field", HTMLElement).hidden = !puzzle.takesNumbers;
        this.text.value = puzzle.text.length < LONGEST_TEXT ? puzzle.text : "";
        this.#readText();
    }

    /** Splits the text into its header and its cells. A row without blanks has a cell for each character. */
    #readText() {
        const [, header = "", board = ""] = this.text.value.match(/^([^]*^board:[ \t]*\n)?([^]*)/m) ?? [];
        const lines = board.trim().split("\n", LONGEST_SIDE + 1).map((line) => line.trim());
        const isOneColumn = /^size: *1x/m.test(header);
        this.#header = header;
        this.#rows = lines.map((line) => (isOneColumn || /\s/.test(line) ? line.split(/\s+/) : [...line]));
        this.#drawGrid();
    }

    /** Writes the cells as text. The `source` keys are dropped, since they no longer describe the board. */
    #writeText() {
        const size = `size: ${this.#rows[0].length}x${this.#rows.length}`;
        this.#header = this.#header.replace(/^size:.*/m, size).replace(/^source.*\n/gm, "");
        this.text.value = this.#header + this.#rows.map((row) => `${row.join(" ")}\n`).join("");
    }

    /** Gives the board the size that was typed. Its bottom left corner stays put. @param {boolean} keepsCells */
    #resize(keepsCells) {
        const [width, height] = this.sizeInputs
            .map((input) => Math.min(Math.max(input.valueAsNumber || 1, 1), LONGEST_SIDE));
        const old = keepsCells ? this.#rows : [];
        this.#rows = Array.from({ length: height }, (_, row) => (
            Array.from({ length: width }, (__, x) => old[row + old.length - height]?.[x] ?? ".")
        ));
        this.#writeText();
        this.#drawGrid();
    }

    #drawGrid() {
        const width = this.#rows[0].length;
        const fits = Math.max(width, this.#rows.length) <= LONGEST_SIDE && width > 0 &&
            this.#rows.every((row) => row.length === width);
        if (fits) [this.sizeInputs[0].valueAsNumber, this.sizeInputs[1].valueAsNumber] = [width, this.#rows.length];
        this.grid.style.gridTemplateColumns = `repeat(${width}, minmax(1.2rem, 2rem))`;
        const rows = fits ? this.#rows : [];
        this.grid.replaceChildren(...rows.flatMap((row) => row.map((_, x) => this.#makeCellButton(row, x))));
    }

    /** @param {string[]} row @param {number} x */
    #makeCellButton(row, x) {
        const show = () => {
            const style = this.#styles.find(({ name }) => name === row[x]);
            button.textContent = row[x] === "." ? "" : (style?.label ?? row[x].slice(0, 4));
            button.ariaLabel = `column ${x}: ${row[x]}`;
            Object.assign(button.style, { background: style?.colour ?? "", color: style?.ink ?? "" });
        };
        const paint = () => {
            row[x] = this.#chosenStyle === NUMBER_TILE ? String(this.number.valueAsNumber++ || 1) : this.#chosenStyle.name;
            show();
            this.#writeText();
        };
        const button = makeButton("", paint);
        // A drag paints each cell that it enters or leaves.
        for (const crossing of /** @type {const} */ (["pointerenter", "pointerleave"])) {
            button.addEventListener(crossing, (event) => {
                if (event.buttons === 1 && this.#chosenStyle !== NUMBER_TILE) paint();
            });
        }
        show();
        return button;
    }
}
