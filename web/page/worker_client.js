// A worker with the library in it, called by promise.

const compiled = fetch("hardplay.wasm")
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));

/** What a call is rejected with when its worker is ended. */
export class Cancelled extends Error {}

export class Engine {
    /** @type {Promise<Worker> | null} */
    #worker = null;
    /** @type {{resolve: (answer: never) => void, reject: (error: Error) => void}[]} */
    #waiting = [];
    /** @type {(progress: Progress) => void} */
    onProgress = () => {};

    async #start() {
        const waiting = this.#waiting;
        const module = await compiled;
        const worker = new Worker("worker.js", { type: "module" });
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
     * Calls are answered in order.
     * @template {keyof Calls} Name
     * @param {Name} name
     * @param {Calls[Name][0]} words
     * @returns {Promise<Calls[Name][1]>}
     */
    call(name, ...words) {
        const started = (this.#worker ??= this.#start());
        return new Promise((resolve, reject) => {
            this.#waiting.push({ resolve, reject });
            started.then((worker) => worker.postMessage([name, ...words]), reject);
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
