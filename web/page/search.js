// A search in a worker of its own, with a progress bar and a way to cancel it.
import { part } from "./dom.js";
import { Cancelled, Engine } from "./worker_client.js";

export class Search {
    #engine = new Engine();
    #runs = 0;
    /** The best line that the latest search reported. */
    best = "";

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
        this.bar = part(root, "bar", HTMLProgressElement);
        this.words = part(root, "activity", HTMLElement);
        part(root, "cancel", HTMLButtonElement).addEventListener("click", () => this.#engine.cancel());
        this.#engine.onProgress = ({ nodes, moves, gain }) => {
            this.best = moves || this.best;
            const found = moves && gain !== undefined ? `; the best line is worth ${gain}` : "";
            this.words.textContent = `${nodes.toLocaleString("en")} positions${found}`;
        };
    }

    /** Ends the search, and drops what it found. */
    abandon() {
        this.#runs++;
        this.#engine.cancel();
        this.root.hidden = true;
    }

    /**
     * @template T
     * @param {number} seconds that it may take
     * @param {(engine: Engine) => Promise<T>} work
     * @returns {Promise<T | null>} null if the user cancelled it
     */
    async run(seconds, work) {
        this.abandon();
        const run = this.#runs;
        const started = performance.now();
        const ticker = setInterval(() => (this.bar.value = (performance.now() - started) / 1000 / seconds), 100);
        this.best = "";
        this.bar.value = 0;
        this.words.textContent = "Searching";
        this.root.hidden = false;
        try {
            return await work(this.#engine);
        } catch (error) {
            if (error instanceof Cancelled && run === this.#runs) return null;
            throw error;
        } finally {
            clearInterval(ticker);
            if (run === this.#runs) this.root.hidden = true;
        }
    }
}

/** @param {Solution} solution @param {boolean} isHint */
export function describe({ status, steps, reason, message, score }, isHint) {
    if (message) return `${message[0].toUpperCase()}${message.slice(1)}.`;
    if (isHint) return `Hint: ${reason}.`;
    const kind = { solved: "A win", optimal: "The best line, proved", "best-found": "The best line found" }[status];
    return `${kind}: ${steps.length} more move${steps.length === 1 ? "" : "s"}` +
        `${score === undefined ? "" : `, to a score of ${score}`}.`;
}
