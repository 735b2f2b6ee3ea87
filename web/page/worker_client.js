// Calls the library, which runs in a worker so that the page never has to wait for it.

// The module is compiled once, and every worker gets a copy.
const compiled = fetch(new URL("hardplay.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));

/** A call is rejected with this error if its worker is ended. */
export class Cancelled extends Error {}

export class WorkerClient {
    /** @type {Promise<Worker> | null} */
    #worker = null;
    /**
     * The calls that have not been answered yet, with the oldest first.
     * @type {{resolve: (answer: never) => void, reject: (error: Error) => void}[]}
     */
    #waiting = [];
    /** @type {(progress: Progress) => void} */
    onProgress = () => {};

    async #start() {
        // `cancel` replaces the list, so a worker that has been ended cannot answer a later call.
        const waiting = this.#waiting;
        const module = await compiled;
        const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        worker.postMessage(module);
        worker.onerror = () => waiting.splice(0).forEach(({ reject }) => reject(new Error("the worker failed")));
        worker.onmessage = ({ data: { progress, answer } }) => {
            if (progress) {
                if (waiting.length > 0) this.onProgress(progress);
            } else if (answer.error) {
                waiting.shift()?.reject(new Error((answer.line ? `line ${answer.line}: ` : "") + answer.error));
            } else {
                waiting.shift()?.resolve(/** @type {never} */ (answer));
            }
        };
        return worker;
    }

    /**
     * Makes one of the calls that types.d.ts lists. Calls are answered in the order in which they are made.
     * @template {keyof Calls} Name
     * @param {Name} name
     * @param {Calls[Name][0]} args
     * @returns {Promise<Calls[Name][1]>}
     */
    call(name, ...args) {
        const started = (this.#worker ??= this.#start());
        return new Promise((resolve, reject) => {
            this.#waiting.push({ resolve, reject });
            started.then((worker) => worker.postMessage([name, ...args]), reject);
        });
    }

    /** Ends the worker, if it is busy. The next call starts another. */
    cancel() {
        if (this.#waiting.length === 0) return;
        this.#worker?.then((worker) => worker.terminate());
        this.#worker = null;
        this.#waiting.splice(0).forEach(({ reject }) => reject(new Cancelled()));
        this.#waiting = [];
    }
}
