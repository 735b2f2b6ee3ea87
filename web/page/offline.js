// A service worker that keeps a copy of the page, for use when there is no network.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "hardplay";

/** Copies every file of the page. The build lists them in files.json. */
async function copyAll() {
    const names = await (await fetch("files.json")).json();
    await (await caches.open(CACHE)).addAll(names);
    await scope.skipWaiting();
}

/** Answers from the network and renews the copy. Only if the network fails is the copy used. @param {Request} request */
async function answer(request) {
    const fresh = await fetch(request).catch(() => null);
    try {
        const cache = await caches.open(CACHE);
        if (fresh?.ok) await cache.put(request, fresh.clone());
        return fresh ?? (await cache.match(request, { ignoreSearch: true })) ?? Response.error();
    } catch {
        // The cache is full, or the browser forbids it.
        return fresh ?? Response.error();
    }
}

scope.addEventListener("install", (event) => event.waitUntil(copyAll()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
