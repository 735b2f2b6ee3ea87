// Runs a search in a worker of its own, with a progress bar and a button that cancels it.
import { asSentence, findPart } from "./dom.js";
import { Cancelled, WorkerClient } from "./worker_client.js";

/** @type {Record<string, string>} */
const LINE_NAMES = { solved: "A win", optimal: "The best line, proved", "best-found": "The best line found" };

export class Search {
    #client = new WorkerClient();
    /** It rises when a search is abandoned, so that the search can tell that it is no longer wanted. */
    #searchId = 0;
    /** The best line that the latest search reported. */
    bestLine = "";

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
        this.bar = findPart(root, "bar", HTMLProgressElement);
        this.activity = findPart(root, "activity", HTMLElement);
        findPart(root, "cancel", HTMLButtonElement).addEventListener("click", () => this.#client.cancel());
        this.#client.onProgress = ({ nodes, moves, gain }) => {
            this.bestLine = moves || this.bestLine;
            const found = moves && gain !== undefined ? `; the best line is worth ${gain}` : "";
            this.activity.textContent = `${nodes.toLocaleString("en")} positions${found}`;
        };
    }

    /** Ends the search, and drops what it found. */
    abandon() {
        this.#searchId++;
        this.#client.cancel();
        this.root.hidden = true;
    }

    /**
     * Abandons any earlier search, and does the work.
     * @template T
     * @param {number} seconds How long it may take, which sets the pace of the progress bar.
     * @param {(client: WorkerClient) => Promise<T>} work
     * @returns {Promise<T | null>} The result of the work, or null if the user cancelled it.
     */
    async run(seconds, work) {
        this.abandon();
        const id = this.#searchId;
        const started = performance.now();
        const ticker = setInterval(() => (this.bar.value = (performance.now() - started) / 1000 / seconds), 100);
        this.bestLine = "";
        this.bar.value = 0;
        this.activity.textContent = "Searching";
        this.root.hidden = false;
        try {
            return await work(this.#client);
        } catch (error) {
            if (error instanceof Cancelled && id === this.#searchId) return null;
            throw error;
        } finally {
            clearInterval(ticker);
            if (id === this.#searchId) this.root.hidden = true;
        }
    }
}

/** Returns what to tell the player when a search has ended. @param {Solution} solution @param {boolean} isHint */
export function describe({ status, steps, reason, message, score }, isHint) {
    if (message) return asSentence(message);
    if (isHint) return `Hint: ${reason}.`;
    return `${LINE_NAMES[status]}: ${steps.length} more move${steps.length === 1 ? "" : "s"}` +
        `${score === undefined ? "" : `, to a score of ${score}`}.`;
}
