// Starts the WebAssembly module, in a worker or in Node.

const NOT_SUPPORTED = 58; // in WASI

/**
 * @param {WebAssembly.Module} module
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<(words: (string | number)[]) => Record<string, unknown>>} makes a call
 */
export async function startLibrary(module, onProgress) {
    // The library needs only a clock. The C library also links calls for files, which it never makes.
    /** @type {WebAssembly.ModuleImports} */
    const system = Object.fromEntries(
        WebAssembly.Module.imports(module).map(({ name }) => [name, () => NOT_SUPPORTED]),
    );
    system.clock_time_get = readClock;
    const { exports } = await WebAssembly.instantiate(module, {
        wasi_snapshot_preview1: system,
        page: { progress: (/** @type {number} */ at) => onProgress(readJson(at)) },
    });
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const { allocate, call, _initialize } =
        /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

    /** @param {number} _clock @param {bigint} _precision @param {number} at */
    function readClock(_clock, _precision, at) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(memory.buffer).setBigUint64(at, nanoseconds, true);
        return 0;
    }

    /** @param {number} at */
    function readJson(at) {
        const bytes = new Uint8Array(memory.buffer, at);
        return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
    }

    _initialize();
    return (words) => {
        const text = words.map((word) => String(word).replaceAll("\0", "\ufffd") + "\0").join("");
        const request = new TextEncoder().encode(text);
        const at = allocate(request.length);
        if (at === 0) return { error: "out of memory", line: 0 };
        new Uint8Array(memory.buffer).set(request, at);
        const answer = readJson(call(at, request.length));
        if (answer.tilesAt) {
            const end = answer.tilesAt + answer.tileBytes;
            answer.tiles = new Int32Array(memory.buffer.slice(answer.tilesAt, end));
        }
        return answer;
    };
}
