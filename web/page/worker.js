// The worker in which the library runs. Its first message is the module, and each later one is a call.
import { startLibrary } from "./library.js";

/** @type {ReturnType<typeof startLibrary> | undefined} */
let library;

self.onmessage = async ({ data }) => {
    if (!library) {
        library = startLibrary(data, (progress) => self.postMessage({ progress }));
        return;
    }
    try {
        const answer = (await library)(data);
        const transfer = answer.tiles instanceof Int32Array ? [answer.tiles.buffer] : [];
        self.postMessage({ answer }, { transfer });
    } catch (trap) {
        self.postMessage({ answer: { error: `the library stopped, perhaps for lack of memory (${trap})` } });
    }
};
