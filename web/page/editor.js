// Draws a board by hand. The puzzle's text stays the only copy, and the library judges it.
import { makeButton, part, pressOnly } from "./dom.js";

const LONGEST_SIDE = 40;
const EMPTY = { name: ".", label: ".", colour: "", ink: "" };
const NUMBER = { name: "", label: "1, 2, 3", colour: "", ink: "" };

export class Editor {
    /** @type {Skin[]} */
    #skins = [];
    #brush = EMPTY;
    #header = "";
    /** @type {string[][]} top row first */
    #rows = [];

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
        this.text = part(root, "text", HTMLTextAreaElement);
        this.grid = part(root, "grid", HTMLElement);
        this.number = part(root, "next-number", HTMLInputElement);
        this.sides = ["width", "height"].map((name) => part(root, name, HTMLInputElement));
        this.text.addEventListener("input", () => this.#read());
        for (const side of this.sides) side.addEventListener("change", () => this.#resize(true));
        part(root, "blank", HTMLElement).addEventListener("click", () => this.#resize(false));
    }

    /** @param {Puzzle} puzzle @param {Game} game */
    open(puzzle, game) {
        const own = puzzle.isRuled ? [NUMBER] : puzzle.skins.slice(1, 13);
        const offered = game.brushes.filter(({ name }) => !own.some((skin) => skin.name === name));
        this.#skins = [...own, ...offered, EMPTY];
        const buttons = this.#skins.map((skin) => {
            const button = makeButton(skin.label || skin.name, () => {
                this.#brush = skin;
                pressOnly(buttons, button);
            });
            Object.assign(button.style, { background: skin.colour, color: skin.ink });
            return button;
        });
        part(this.root, "brushes", HTMLElement).replaceChildren(...buttons);
        buttons[0].click();
        part(this.root, "next-number-field", HTMLElement).hidden = !puzzle.takesNumbers;
        // A text area with a huge text is slow.
        this.text.value = puzzle.text.length < 50000 ? puzzle.text : "";
        this.#read();
    }

    #read() {
        const [, header = "", board = ""] = this.text.value.match(/^([^]*^board:[ \t]*\n)?([^]*)/m) ?? [];
        const lines = board.trim().split("\n", LONGEST_SIDE + 1).map((line) => line.trim());
        const isOneColumn = /^size: *1x/m.test(header);
        this.#header = header;
        this.#rows = lines.map((line) => (isOneColumn || /\s/.test(line) ? line.split(/\s+/) : [...line]));
        this.#draw();
    }

    #write() {
        const size = `size: ${this.#rows[0].length}x${this.#rows.length}`;
        this.#header = this.#header.replace(/^size:.*/m, size).replace(/^source.*\n/gm, "");
        this.text.value = this.#header + this.#rows.map((row) => `${row.join(" ")}\n`).join("");
    }

    /** The bottom left corner stays where it is. @param {boolean} keepsCells */
    #resize(keepsCells) {
        const [width, height] = this.sides.map((side) => Math.min(Math.max(side.valueAsNumber || 1, 1), LONGEST_SIDE));
        const old = keepsCells ? this.#rows : [];
        this.#rows = Array.from({ length: height }, (_, row) => (
            Array.from({ length: width }, (__, x) => old[row + old.length - height]?.[x] ?? ".")
        ));
        this.#write();
        this.#draw();
    }

    #draw() {
        const width = this.#rows[0].length;
        const fits = Math.max(width, this.#rows.length) <= LONGEST_SIDE && width > 0 &&
            this.#rows.every((row) => row.length === width);
        if (fits) [this.sides[0].valueAsNumber, this.sides[1].valueAsNumber] = [width, this.#rows.length];
        this.grid.style.gridTemplateColumns = `repeat(${width}, minmax(1.2rem, 2rem))`;
        this.grid.replaceChildren(...(fits ? this.#rows.flatMap((row) => row.map((_, x) => this.#cell(row, x))) : []));
    }

    /** @param {string[]} row @param {number} x */
    #cell(row, x) {
        const show = () => {
            const skin = this.#skins.find(({ name }) => name === row[x]);
            button.textContent = row[x] === "." ? "" : (skin?.label ?? row[x].slice(0, 4));
            button.ariaLabel = `column ${x}: ${row[x]}`;
            Object.assign(button.style, { background: skin?.colour ?? "", color: skin?.ink ?? "" });
        };
        const paint = () => {
            row[x] = this.#brush === NUMBER ? String(this.number.valueAsNumber++ || 1) : this.#brush.name;
            show();
            this.#write();
        };
        const button = makeButton("", paint);
        for (const crossing of /** @type {const} */ (["pointerenter", "pointerleave"])) {
            button.addEventListener(crossing, (event) => event.buttons === 1 && this.#brush !== NUMBER && paint());
        }
        show();
        return button;
    }
}
