// Starts the library's WebAssembly module, and passes calls to it in the form that bridge.c expects.

/** WASI's error number for an operation that is not supported. */
const NOT_SUPPORTED = 58;

/**
 * Returns a function that takes the name and the arguments of a call, and returns its answer.
 * @param {WebAssembly.Module} module
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<(args: (string | number)[]) => Record<string, unknown>>}
 */
export async function startLibrary(module, onProgress) {
    // The library needs only a clock. The C library also links calls for files, which it never makes.
    /** @type {WebAssembly.ModuleImports} */
    const wasi = Object.fromEntries(
        WebAssembly.Module.imports(module).map(({ name }) => [name, () => NOT_SUPPORTED]),
    );
    wasi.clock_time_get = readClock;
    const { exports } = await WebAssembly.instantiate(module, {
        wasi_snapshot_preview1: wasi,
        page: { progress: (/** @type {number} */ address) => onProgress(readJson(address)) },
    });
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const { allocate, call, _initialize } =
        /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

    /** @param {number} _clock @param {bigint} _precision @param {number} address */
    function readClock(_clock, _precision, address) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
    }

    /** Parses the C string at this address. @param {number} address */
    function readJson(address) {
        const bytes = new Uint8Array(memory.buffer, address);
        return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
    }

    _initialize();
    return (args) => {
        // A zero byte ends each argument, so a zero character inside one is replaced.
        const text = args.map((argument) => String(argument).replaceAll("\0", "\ufffd") + "\0").join("");
        const request = new TextEncoder().encode(text);
        const address = allocate(request.length);
        if (address === 0) return { error: "out of memory", line: 0 };
        new Uint8Array(memory.buffer).set(request, address);
        const answer = readJson(call(address, request.length));
        // The tiles are copied straight from memory, since JSON would be slow for a large board.
        if (answer.tilesAddress) {
            const end = answer.tilesAddress + answer.tileBytes;
            answer.tiles = new Int32Array(memory.buffer.slice(answer.tilesAddress, end));
        }
        return answer;
    };
}
