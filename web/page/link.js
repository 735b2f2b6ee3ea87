// Puts a puzzle and its moves into a link, as JSON that is deflated and then written in base64url. They
// stand after the #, and a browser never sends that part of an address to the server.

const PREFIX = "#board=";
/** Unpacking stops here, since a short link can inflate to a huge text. */
const MAX_CHARACTERS = 5e7;

/** @typedef {{text: string, moves: string}} SharedGame */

/** @param {SharedGame} shared */
export async function linkTo(shared) {
    const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return new URL(PREFIX + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
}

/** @param {string} hash */
export function isLink(hash) {
    return hash.startsWith(PREFIX);
}

/** @param {string} code */
async function unpack(code) {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))
        .pipeThrough(new TextDecoderStream()).getReader();
    let json = "";
    while (json.length < MAX_CHARACTERS) {
        const piece = await reader.read();
        if (piece.done) break;
        json += piece.value;
    }
    return JSON.parse(json);
}

/** @param {string} hash @returns {Promise<SharedGame>} */
export async function readLink(hash) {
    const shared = await unpack(hash.slice(PREFIX.length)).catch(() => null);
    if (typeof shared?.text !== "string" || typeof shared.moves !== "string") {
        throw new Error("this link is damaged or cut short; ask for it again");
    }
    return shared;
}
