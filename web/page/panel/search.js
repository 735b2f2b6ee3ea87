// Runs a search in a worker of its own, with a progress bar and a button that cancels it.
import { findPart } from "../dom.js";
import { Cancelled, WorkerClient } from "../worker_client.js";

export class Search {
    #client = new WorkerClient();
    /** It rises when a search is abandoned, so that the search can tell that it is no longer wanted. */
    #searchId = 0;

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
        this.bar = findPart(root, "bar", HTMLProgressElement);
        this.activity = findPart(root, "activity", HTMLElement);
        findPart(root, "cancel", HTMLButtonElement).addEventListener("click", () => this.#client.cancel());
    }

    /** Ends the search, which then fails as cancelled. */
    abandon() {
        this.#searchId++;
        this.#client.cancel();
        this.root.hidden = true;
    }

    /**
     * Abandons any earlier search, and does the work.
     * @template T
     * @param {string} activity What to tell the user meanwhile.
     * @param {number} seconds How long it may take, which sets the pace of the progress bar.
     * @param {(client: WorkerClient) => Promise<T>} work
     * @returns {Promise<T | null>} The result of the work, or null if the user cancelled it.
     */
    async run(activity, seconds, work) {
        this.abandon();
        const id = this.#searchId;
        const started = performance.now();
        const ticker = setInterval(() => (this.bar.value = (performance.now() - started) / 1000 / seconds), 100);
        this.bar.value = 0;
        this.activity.textContent = activity;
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
