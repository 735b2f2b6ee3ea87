// Tests the service worker with a mock network and a mock cache.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../web/page/offline.js", import.meta.url), "utf8");

const refuse = async () => { throw new Error("refused"); };
const online = async () => new Response("fresh");
const cacheWith = (put) => async () => ({ put, match: async () => new Response("old") });

/** Returns the worker's response to one request. */
function ask(fetch, open) {
    const listeners = {};
    const self = { addEventListener: (name, listener) => (listeners[name] = listener) };
    runInNewContext(SOURCE, { self, fetch, caches: { open }, Response });
    return new Promise((respondWith) => listeners.fetch({ request: "main.js", respondWith }));
}

test("the fresh response is served and kept", async () => {
    let kept;
    const response = await ask(online, cacheWith(async (_, copy) => (kept = await copy.text())));
    assert.deepEqual([await response.text(), kept], ["fresh", "fresh"]);
});

test("the fresh response is served when the cache fails", async () => {
    for (const open of [refuse, cacheWith(refuse)]) assert.equal(await (await ask(online, open)).text(), "fresh");
});

test("the copy is served only when the network fails", async () => {
    assert.equal(await (await ask(refuse, cacheWith(refuse))).text(), "old");
    assert.equal((await ask(refuse, refuse)).type, "error");
});
