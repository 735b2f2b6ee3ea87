// Shows a board that is being pasted or drawn, and lets the user paint its cells and change its size.
import { Board } from "../board/board.js";
import { nameTiles } from "../board/cell_grid.js";
import { paintSample } from "../board/cell_painter.js";
import { cursorOf, followArrow } from "../board/cursor_keys.js";
import { suitsEmblems } from "../board/emblems.js";
import { nameFeature, writeCell } from "../board/features.js";
import { FeatureStyles, TileLayout } from "../constants.js";
import { findPart, makeButton, pressOnly } from "../dom.js";

const EMPTY = ".";
/** Painting with this writes the next number. It is the name of no tile. */
const NEXT_NUMBER = "";
const MAX_BRUSHES = 12, BRUSH_SIZE = 25;

/** Returns the names in the cells of an empty board, row by row. @param {{width: number, height: number}} size */
export function blankRows({ width, height }) {
    return Array.from({ length: height }, () => Array.from({ length: width }, () => EMPTY));
}

export class DraftPainter {
    /** @type {string | number | null} The name of the tile that is painted, or the number of the feature. */
    #brush = null;
    /** The brushes that are offered, as JSON. Most drafts change none of them. */
    #offered = "";
    /** @type {string[][] | null} The names in the cells, with the top row first. They are listed when first needed. */
    #rows = null;

    /** @param {HTMLElement} root @param {(rows: string[][]) => void} onChange */
    constructor(root, onChange) {
        this.root = root;
        this.onChange = onChange;
        this.board = new Board(findPart(root, "draft", HTMLElement));
        this.number = findPart(root, "next-number", HTMLInputElement);
        this.sides = ["width", "height"].map((name) => findPart(root, name, HTMLInputElement));
        for (const input of this.sides) input.addEventListener("change", () => this.#resize());
        window.addEventListener("resize", () => this.board.layOut());
        this.#listen();
    }

    #listen() {
        const { board } = this;
        const { viewport } = board;
        viewport.addEventListener("click", (event) => {
            if (event.target !== viewport) this.#paint(board.cells.cellOf(event.target) ?? board.cellAt(event));
        });
        // A drag of the mouse paints too. That of a finger scrolls.
        for (const name of /** @type {const} */ (["pointerdown", "pointermove"])) {
            viewport.addEventListener(name, (event) => {
                const drags = event.pointerType === "mouse" && event.buttons === 1 && event.target !== viewport;
                if (drags && this.#brush !== NEXT_NUMBER) this.#paint(board.cellAt(event));
            });
        }
        viewport.addEventListener("keydown", (event) => {
            if (event.key === " " || event.key === "Enter") this.#paint(board.moveCursor(cursorOf(board)));
            else if (!followArrow(board, event.key)) return;
            event.preventDefault();
        });
    }

    /** @param {Draft} draft @param {Game} game */
    show(draft, game) {
        this.#rows = null;
        this.root.hidden = !draft.tiles?.length;
        if (!draft.tiles?.length) return;
        /** @type {Look} */
        const look = {
            ...draft, marking: suitsEmblems(draft.styles) ? "emblem" : "label",
            mergesTiles: false, joinsCells: false, gadgets: [], startFrames: [],
        };
        this.board.showTiles(look, draft.tiles);
        this.#showSize(draft);
        this.#offerBrushes(look, draft.tiles, game, draft.features);
    }

    /** A side that is being typed is left alone. @param {Draft} draft */
    #showSize({ width, height }) {
        this.sides.forEach((input, index) => {
            if (input !== document.activeElement) input.valueAsNumber = [width, height][index];
        });
    }

    /** @param {Look} look @param {Int32Array} tiles @param {Game} game @param {number} features */
    #offerBrushes(look, tiles, game, features) {
        const onBoard = new Set(tiles.filter((_, index) => index % TileLayout.length === TileLayout.symbol));
        // In a level whose cells are dealt, the colours may stand only in the keys.
        const symbols = [...look.styles.keys()].slice(1)
            .filter((symbol) => features > 0 || onBoard.has(symbol) || game.editorTiles.split(" ").includes(look.styles[symbol].name))
            .sort((a, b) => look.styles[a].name.localeCompare(look.styles[b].name, "en", { numeric: true })).slice(0, MAX_BRUSHES);
        const offered = JSON.stringify([game.name, look.marking, symbols.map((symbol) => look.styles[symbol])]);
        if (offered === this.#offered) return;
        this.#offered = offered;
        /** @type {Map<string | number, HTMLButtonElement>} */
        const buttons = new Map();
        const add = (/** @type {string | number} */ name, /** @type {string} */ label) => {
            const button = makeButton(label, () => {
                this.#brush = name;
                pressOnly(buttons.values(), button);
            });
            buttons.set(name, button);
            return button;
        };
        if (look.isRuled) add(NEXT_NUMBER, "Number");
        for (const symbol of symbols) {
            const button = add(look.styles[symbol].name, look.isRuled ? "Hole" : "");
            if (look.isRuled) continue;
            button.append(paintSample(look, { symbol, cells: [{ x: 0, y: 0 }] }, BRUSH_SIZE));
            button.ariaLabel = nameTiles(look, symbol);
        }
        for (const feature of [...FeatureStyles.keys()].filter((number) => features & (1 << number))) {
            const { name, isCover, hasColour } = FeatureStyles[feature];
            const button = add(feature, name === "~" ? "Hole" : "");
            button.title = nameFeature(feature);
            if (name === "~") continue;
            const sample = { symbol: hasColour ? (symbols.at(-1) ?? 0) : 0, cells: [{ x: 0, y: 0 }] };
            button.append(paintSample(look, sample, BRUSH_SIZE, isCover ? { cover: feature } : { piece: feature }));
            button.ariaLabel = button.title;
        }
        add(EMPTY, "Erase");
        findPart(this.root, "brushes", HTMLElement).replaceChildren(...buttons.values());
        (buttons.get(this.#brush ?? NEXT_NUMBER) ?? [...buttons.values()][0]).click();
        this.number.hidden = !look.isRuled;
    }

    /** @param {Tile} tile */
    #nameOf(tile) {
        const colour = tile.symbol > 0 ? /** @type {Look} */ (this.board.look).styles[tile.symbol].name : EMPTY;
        return tile.number > 0 ? String(tile.number) : writeCell(colour, tile);
    }

    #listRows() {
        const { board } = this;
        const look = /** @type {Look} */ (board.look);
        return this.#rows ??= blankRows(look)
            .map((row, index) => row.map((_, x) => this.#nameOf(board.tileAt({ x, y: look.height - 1 - index }))));
    }

    /** Returns the name that the brush gives to a cell. A colour and a piece keep its cover. @param {Tile} tile */
    #paintOver(tile) {
        const brush = this.#brush ?? EMPTY;
        if (brush === NEXT_NUMBER) {
            const number = this.number.valueAsNumber || 1;
            this.number.valueAsNumber = number + 1;
            return String(number);
        }
        if (typeof brush === "string") return /^\w/.test(brush) ? writeCell(brush, { ...tile, piece: 0 }) : brush;
        const { name, isCover, hasColour } = FeatureStyles[brush];
        if (name === "~") return name;
        const isOffBoard = FeatureStyles[tile.piece ?? 0].name === "~" || /^#/.test(this.#nameOf(tile));
        if (isCover) return this.#nameOf(isOffBoard ? tile : { ...tile, cover: brush, layers: tile.layers || 1 });
        if (hasColour && (isOffBoard || tile.symbol === 0)) return this.#nameOf(tile);
        return this.#nameOf({ ...tile, piece: brush, hits: tile.piece === brush ? tile.hits : 0 });
    }

    /** @param {Cell} cell */
    #paint(cell) {
        if (!this.board.contains(cell)) return;
        const rows = this.#listRows();
        const row = rows[rows.length - 1 - cell.y];
        const name = this.#paintOver(this.board.tileAt(cell));
        if (row[cell.x] === name) return;
        row[cell.x] = name;
        this.onChange(rows);
    }

    /** Gives the board the size that was typed. Its bottom left corner stays put. */
    #resize() {
        if (!this.sides.every((input) => input.reportValidity())) return;
        const [width, height] = this.sides.map(({ valueAsNumber }) => valueAsNumber);
        const old = this.#listRows();
        this.#rows = blankRows({ width, height })
            .map((row, index) => row.map((empty, x) => old[index + old.length - height]?.[x] ?? empty));
        this.onChange(this.#rows);
    }
}
