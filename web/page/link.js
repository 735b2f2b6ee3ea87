// Puts what a view shows into a link, as JSON that is deflated and then written in base64url. It stands
// after the #, and a browser never sends that part of an address to the server.

/** Unpacking stops here, since a short link can inflate to a huge text. */
const MAX_CHARACTERS = 5e7;

/** The fields of each kind of link. All of them are texts. */
const FIELDS = /** @type {const} */ ({
    board: ["text", "moves"],
    // `mode` is "guide" or "play". `step` is the guide's step, from 0, and `moves` are the user's own.
    proof: ["from", "to", "variant", "instance", "answer", "mode", "step", "moves"],
});

/** @typedef {keyof typeof FIELDS} LinkKind */
/**
 * @template {LinkKind} Kind
 * @typedef {Record<(typeof FIELDS)[Kind][number], string>} Shared
 */

/**
 * @template {LinkKind} Kind
 * @param {Kind} kind
 * @param {Shared<Kind>} shared
 */
export async function linkTo(kind, shared) {
    const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return new URL(`#${kind}=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
}

/** @param {LinkKind} kind @param {string} hash */
export function isLink(kind, hash) {
    return hash.startsWith(`#${kind}=`);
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

/**
 * @template {LinkKind} Kind
 * @param {Kind} kind
 * @param {string} hash
 * @returns {Promise<Shared<Kind>>}
 */
export async function readLink(kind, hash) {
    const shared = await unpack(hash.slice(`#${kind}=`.length)).catch(() => null);
    if (!FIELDS[kind].every((field) => typeof shared?.[field] === "string")) {
        throw new Error("this link is damaged or cut short; ask for it again");
    }
    return shared;
}

/**
 * Shows the link in the field, and copies it. Returns false if it could not be copied.
 * @param {HTMLInputElement} field
 * @param {string} link
 */
export async function offerLink(field, link) {
    field.value = link;
    field.hidden = false;
    field.select();
    return (await navigator.clipboard?.writeText(link).then(() => true, () => false)) ?? false;
}
