// The library names a cell as "x,y", but the page's board has no axes. So each cell that a message names gets a
// letter, which stands in the message and on the board.
import { makeElement } from "../dom.js";
import { describePlace } from "./cell_grid.js";

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/**
 * Puts each text into its element, and marks on the board the cells that they name.
 * @param {import("./board.js").Board} board
 * @param {[HTMLElement, string][]} texts
 */
export function showNamingCells(board, texts) {
    const hadNames = board.namedCells.size > 0;
    board.namedCells = new Map();
    for (const [element, text] of texts) {
        // The pieces at the odd places are the names of cells.
        const pieces = text.split(/\b(\d+,\d+)\b/).map((piece, index) => (index % 2 === 1 ? nameCell(board, piece) : piece));
        const shown = makeElement("span", "", ...pieces);
        // A screen reader would read the same text again if it were replaced.
        if (shown.textContent !== element.textContent) element.replaceChildren(...shown.childNodes);
    }
    if (hadNames || board.namedCells.size > 0) board.draw();
}

/** @param {import("./board.js").Board} board @param {string} name */
function nameCell(board, name) {
    const [x, y] = name.split(",").map(Number);
    if (!board.look || !board.contains({ x, y })) return name;
    const place = describePlace({ x, y }, board.look.height);
    const [earlier] = [...board.namedCells].find(([, cell]) => cell.x === x && cell.y === y) ?? [];
    const letter = earlier ?? LETTERS[board.namedCells.size];
    if (!letter) return place;
    board.namedCells.set(letter, { x, y });
    return makeElement("span", "", makeElement("b", "badge", letter), makeElement("span", "unseen", ` (${place})`));
}
