// Keeps each board with its moves and the solver's lines in the browser's local storage, under a key of its own.
import { noAdvice } from "../panel/adviser.js";

const PREFIX = "hardplay/board/";
/** Later releases must go on reading this format. */
const FORMAT = 1;
/** Each game keeps this many boards that were dealt and never touched, and this many others. */
const MAX_UNTOUCHED = 5, MAX_TOUCHED = 50;

/**
 * @typedef {object} SavedBoard
 * @property {number} format
 * @property {string} id
 * @property {number} revision It rises with each change.
 * @property {number} seenAt When it was last shown or changed, in milliseconds since 1970.
 * @property {string} game
 * @property {string} title What kind of board it is, or where it came from.
 * @property {Setting[] | null} settings The settings that it was dealt with, if it was.
 * @property {string} text
 * @property {string} moves
 * @property {string} movesToRedo
 * @property {string} progress How the game stands, in words.
 * @property {import("../panel/adviser.js").Advice} advice
 */

function makeId() {
    return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {Pick<SavedBoard, "title" | "text"> & Partial<SavedBoard>} given @returns {SavedBoard} */
export function makeBoard(given) {
    const start = { game: "", settings: null, moves: "", movesToRedo: "", progress: "", advice: noAdvice() };
    return { ...start, ...given, format: FORMAT, id: makeId(), revision: 0, seenAt: 0 };
}

/** @param {SavedBoard} board */
function isUntouched({ settings, moves, movesToRedo, advice }) {
    return settings !== null && moves === "" && movesToRedo === "" && advice.best === null;
}

/** Returns what the work returns, or null if the browser refuses it. @template T @param {() => T} work */
export function tryStorage(work) {
    try {
        return work();
    } catch {
        return null;
    }
}

export class SavedBoards {
    /** @type {Map<string, SavedBoard>} The boards that the browser would not store. They last until the tab is closed. */
    #unstored = new Map();
    /** No two savings get the same time, so that the later one can be told. */
    #latestTime = 0;

    /** @param {string} id @returns {SavedBoard | null} */
    find(id) {
        const board = this.#unstored.get(id) ?? tryStorage(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null"));
        return board?.format === FORMAT ? board : null;
    }

    /** Returns the boards of the game, or of every game, with the latest first. @param {string} [game] */
    list(game) {
        const keys = (tryStorage(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
        const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]);
        return [...ids].flatMap((id) => this.find(id) ?? []).filter((board) => !game || board.game === game)
            .sort((a, b) => b.seenAt - a.seenAt);
    }

    /**
     * Stores the board as the latest, and returns false if the browser would not. If another tab has changed the board
     * meanwhile, this one gets a new ID, so that both games are kept.
     * @param {SavedBoard} board
     * @param {boolean} hasChanged
     */
    save(board, hasChanged) {
        const stored = this.find(board.id);
        if (stored && stored.revision !== board.revision) board.id = makeId();
        board.revision += Number(hasChanged);
        board.seenAt = this.#latestTime = Math.max(Date.now(), this.#latestTime + 1);
        const isStored = tryStorage(() => localStorage.setItem(PREFIX + board.id, JSON.stringify(board))) !== null;
        if (isStored) this.#unstored.delete(board.id);
        else this.#unstored.set(board.id, board);
        if (!stored) this.#dropOldest(board.game);
        return isStored;
    }

    /** @param {string} id */
    remove(id) {
        this.#unstored.delete(id);
        tryStorage(() => localStorage.removeItem(PREFIX + id));
    }

    /** @param {string} game */
    #dropOldest(game) {
        const boards = this.list(game);
        const [untouched, touched] = [boards.filter(isUntouched), boards.filter((board) => !isUntouched(board))];
        for (const { id } of [...untouched.slice(MAX_UNTOUCHED), ...touched.slice(MAX_TOUCHED)]) this.remove(id);
    }
}
