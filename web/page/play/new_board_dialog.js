// The dialog in which a new board is chosen: one of the game's presets, a custom one, or an earlier one.
import { asSentence, findPart, makeButton, makeElement, showErrorOf } from "../dom.js";
import { WorkerClient } from "../worker_client.js";
import { describeProblem, Fields, sizeOf } from "./fields.js";
import { makeBoard } from "./saved_boards.js";

const GLANCE_SECONDS = 0.1;

/** @typedef {import("./saved_boards.js").SavedBoard} SavedBoard */

/** Returns a button with a heading and a line under it. @param {string} heading @param {string} detail @param {() => void} onClick */
function makeCard(heading, detail, onClick) {
    const card = makeButton("", onClick);
    card.append(makeElement("b", "", heading), " ", makeElement("span", "faint", detail));
    return card;
}

export class NewBoardDialog {
    /** This worker deals the boards. It is ended if another board is asked for in the meantime. */
    #dealer = new WorkerClient();
    /** @type {Game | null} */
    #game = null;

    /**
     * @param {HTMLDialogElement} dialog
     * @param {import("./saved_boards.js").SavedBoards} saved
     * @param {(board: SavedBoard) => Promise<void>} play
     */
    constructor(dialog, saved, play) {
        this.dialog = dialog;
        this.saved = saved;
        this.play = play;
        this.fields = new Fields(this.#part("fields"));
        this.sides = ["width", "height"].map((name) => findPart(dialog, name, HTMLInputElement));
        this.#part("custom-form").addEventListener("submit", (event) => {
            event.preventDefault();
            this.#playAndClose(() => this.#dealCustom(/** @type {Game} */ (this.#game)));
        });
        dialog.addEventListener("cancel", () => this.stop());
        this.#part("close").addEventListener("click", () => this.stop());
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.dialog, name, HTMLElement);
    }

    /** Gives up the board that is being dealt. */
    stop() {
        this.#dealer.cancel();
    }

    /** Returns the kind of board that was last dealt for the game, or else its first preset. @param {Game} game */
    #latestKind({ name, presets: [first] }) {
        const { title = `${first.name}: ${first.description}`, settings } = this.saved.list(name).find((board) => board.settings) ?? {};
        return { title, settings: settings ?? first.settings };
    }

    /** Deals a board of the kind that was last dealt for the game. @param {Game} game */
    dealAgain(game) {
        const { title, settings } = this.#latestKind(game);
        return this.#deal(game, title, settings);
    }

    /** @param {Game} game @param {string} title @param {Setting[]} settings */
    async #deal(game, title, settings) {
        this.stop();
        const { text, problem } = await this.#dealer.call("generate", game.name, Math.floor(Math.random() * 1e9), ...settings.flat());
        this.fields.markWrong(problem?.keys ?? [])?.focus();
        if (problem) throw new Error(describeProblem(problem));
        return makeBoard({ title, settings, text });
    }

    /** The user's choices may not go together, so a board that is plainly lost is refused. @param {Game} game */
    async #dealCustom(game) {
        const [width, height] = this.sides.map(({ valueAsNumber }) => valueAsNumber);
        const board = await this.#deal(game, `Custom: ${width} × ${height}`, [["size", `${width}x${height}`], ...this.fields.settings]);
        const { status, message } = await this.#dealer.call("solve", board.text, "", GLANCE_SECONDS);
        if (status === "unsolvable") throw new Error(`${asSentence(message)} Change a field, or deal again.`);
        return board;
    }

    /** @param {() => Promise<SavedBoard>} getBoard */
    async #playAndClose(getBoard) {
        const activity = makeElement("span", "", "Making the board…");
        this.#part("activity").replaceChildren(activity);
        await showErrorOf(this.#part("error"), async () => {
            await this.play(await getBoard());
            this.dialog.close();
        });
        activity.remove();
    }

    /** @param {Game} game @param {string} currentId */
    open(game, currentId) {
        const latest = this.#latestKind(game);
        this.#game = game;
        this.#part("heading").textContent = `New ${game.title} board`;
        this.#part("error").textContent = "";
        const cards = game.presets.map((preset) => {
            const title = `${preset.name}: ${preset.description}`;
            const card = makeCard(preset.name, preset.description, () => this.#playAndClose(() => this.#deal(game, title, preset.settings)));
            card.ariaCurrent = title === latest.title ? "true" : null;
            return card;
        });
        this.#part("presets").replaceChildren(...cards);
        const { width, height } = sizeOf(game, latest.settings);
        [this.sides[0].valueAsNumber, this.sides[1].valueAsNumber] = [width, height];
        this.fields.open(game.fields.filter(({ isForNewBoard }) => isForNewBoard));
        this.fields.fill(new Map(latest.settings));
        const earlier = this.saved.list(game.name).filter(({ id }) => id !== currentId);
        this.#part("earlier").hidden = earlier.length === 0;
        this.#part("earlier-boards").replaceChildren(...earlier.map((board) => this.#listEarlier(board)));
        this.dialog.showModal();
        (cards.find((card) => card.ariaCurrent) ?? cards[0]).focus();
    }

    /** @param {SavedBoard} board */
    #listEarlier(board) {
        const when = new Date(board.seenAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
        const resume = () => this.#playAndClose(async () => this.saved.find(board.id) ?? board);
        return makeCard(board.title, `${board.progress} ${when}`, resume);
    }
}
