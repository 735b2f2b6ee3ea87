// The dialog that gives the odds of a board with a pattern of queues, and a minimal set of its solutions.
import { asSentence, findPart, makeButton, makeElement, showErrorOf, showSvg } from "../dom.js";
import { WorkerClient } from "../worker_client.js";
import { describeProblem } from "./fields.js";
import { makeBoard } from "./saved_boards.js";

/** Gives the rules in the words of the game's fields. @param {Game} game @param {Record<string, string>} rules */
function describeRules(game, rules) {
    return Object.entries(rules).map(([key, value]) => {
        const field = game.fields.find((candidate) => candidate.key === key && candidate.isForOwnBoard);
        return `${field?.label ?? key}: ${new Map(field?.choices).get(value) ?? value}.`;
    }).join(" ");
}

/** @param {Odds} odds */
function describeChance({ success, total = 0, complete }) {
    if (total === 0) return "The odds could not be worked out in time.";
    const [part, whole] = [success, total].map((count) => count.toLocaleString("en"));
    return `${complete ? "" : "At least "}${(100 * success / total).toFixed(2)}% of the queues can clear this board: ${part} of ${whole}.`;
}

export class OddsDialog {
    #client = new WorkerClient();

    /** @param {HTMLDialogElement} dialog @param {(board: import("./saved_boards.js").SavedBoard) => Promise<void>} play */
    constructor(dialog, play) {
        this.dialog = dialog;
        this.play = play;
        // The event comes late, when the dialog may have been opened again.
        dialog.addEventListener("close", () => dialog.open || this.#client.cancel());
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.dialog, name, HTMLElement);
    }

    /**
     * Opens the dialog, and fills it in as the answers come.
     * @param {Game} game
     * @param {DraftArguments} board
     * @returns {Promise<FormProblem | undefined>} Why the board has no odds. The dialog is then closed again.
     */
    async open(game, board) {
        this.#client.cancel();
        for (const image of this.dialog.querySelectorAll("img")) URL.revokeObjectURL(image.src);
        for (const name of ["chance", "odds-rules", "minimal", "solutions"]) this.#part(name).replaceChildren();
        this.#part("legend").hidden = true;
        this.dialog.showModal();
        /** @type {FormProblem | undefined} */
        let refusal;
        await showErrorOf(this.#part("odds-error"), async () => {
            const odds = await this.#waitFor("Trying the queues…", this.#client.call("odds", ...board));
            if (odds.total === undefined) {
                refusal = odds.problem;
                return this.dialog.close();
            }
            this.#part("chance").textContent = describeChance(odds);
            this.#part("odds-rules").textContent = describeRules(game, odds.rules);
            this.#part("minimal").textContent = odds.problem ? describeProblem(odds.problem) : "";
            if (odds.success === 0) return;
            this.#showSolutions(game, await this.#waitFor("Looking for the fewest solutions to learn…", this.#client.call("minimal", ...board)));
        });
        return refusal;
    }

    /** @template T @param {string} activity @param {Promise<T>} answer */
    async #waitFor(activity, answer) {
        this.#part("odds-activity").textContent = `${activity} This takes at most 30 seconds, and Close stops it.`;
        const result = await answer;
        this.#part("odds-activity").textContent = "";
        return result;
    }

    /** @param {Game} game @param {MinimalSet} set */
    #showSolutions(game, { text, headline, count, solutions }) {
        const remark = solutions.length < count ? ` The first ${solutions.length} are shown.` : "";
        this.#part("minimal").textContent = asSentence(headline) + remark;
        this.#part("legend").hidden = solutions.length === 0;
        this.#part("solutions").append(...solutions.map((solution, index) => {
            const title = `Solution ${index + 1}`;
            const image = Object.assign(makeElement("img", ""), { alt: `Its rows, from the top: ${solution.rows.trim().split("\n").join(", ")}` });
            showSvg(image, solution.svg);
            const button = makeButton("Try it", () => showErrorOf(this.#part("odds-error"), () => this.#try(game, text, solution, title)));
            button.ariaLabel = `Try it: ${title}`;
            const words = makeElement("span", "faint", solution.gain, makeElement("br", ""), `Example: ${solution.example}`);
            return makeElement("li", "", makeElement("b", "", `No. ${index + 1}: ${solution.share}`), image, makeElement("div", "row", words, button));
        }));
    }

    /**
     * Plays the board with the solution's example as its queue. Redo then shows the solution.
     * @param {Game} game @param {string} text @param {Solution} solution @param {string} title
     */
    async #try(game, text, { example, moves }, title) {
        const draft = await this.#client.call("draft", text, game.name, 0, "queue", example);
        await this.play(makeBoard({ title, text: draft.text ?? text, movesToRedo: moves }));
        this.dialog.close();
    }
}
