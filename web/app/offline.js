// A service worker that keeps a copy of the page, so that it opens without a network.
//
// Each build of the page has a folder of its own, whose files never change, and build.json names the latest one. A
// build is copied whole before the copy of build.json is changed. So a visit never gets files of two builds.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = scope.registration.scope;
const CACHE = "hardplay";
/** A visit waits this long for the server to name its build, and then opens the copy. */
const ANSWER_MILLISECONDS = 1500;
/** It waits this long for a new build to arrive. One that is slower is opened on the next visit. */
const DOWNLOAD_MILLISECONDS = 8000;

/** @typedef {{folder: string, files: string[]}} Build */

/** @param {Cache} cache @returns {Promise<Build | undefined>} */
async function readCopiedBuild(cache) {
    return (await cache.match("build.json"))?.json();
}

/** @param {AbortSignal} [signal] @returns {Promise<Build>} */
async function fetchLatestBuild(signal) {
    const response = await fetch("build.json", { cache: "no-store", signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
}

/** Copies the build, unless that has been done. The one before it stays, since a tab may still use it. @param {Build} build */
async function copy(build) {
    const cache = await caches.open(CACHE);
    const earlier = await readCopiedBuild(cache);
    if (earlier?.folder === build.folder) return;
    await cache.addAll(build.files.map((name) => `${build.folder}/${name}`));
    await cache.put("build.json", new Response(JSON.stringify(build)));
    for (const { url } of await cache.keys()) {
        const [name] = url.slice(HOME.length).split("/");
        if (url.startsWith(HOME) && !["build.json", build.folder, earlier?.folder].includes(name)) await cache.delete(url);
    }
}

/** Returns the HTML of the latest build that has been copied, if there is one. @param {FetchEvent} event */
async function openPage(event) {
    // Whatever goes wrong in renewing the copy, the copy that is there is still whole.
    const renewed = fetchLatestBuild(AbortSignal.timeout(ANSWER_MILLISECONDS)).then(copy).catch(() => {});
    event.waitUntil(renewed);
    await Promise.race([renewed, new Promise((resolve) => setTimeout(resolve, DOWNLOAD_MILLISECONDS))]);
    const cache = await caches.open(CACHE);
    const build = await readCopiedBuild(cache);
    const page = build && await cache.match(`${build.folder}/page.html`, { ignoreVary: true });
    if (!page) return undefined;
    // WebKit would answer the next visit from its memory, without asking this worker, if the headers allowed that.
    const headers = new Headers(page.headers);
    headers.set("cache-control", "no-store");
    return new Response(page.body, { headers });
}

scope.addEventListener("install", (event) => event.waitUntil(fetchLatestBuild().then(copy).then(() => scope.skipWaiting())));
// Requests would wait for a claim that is awaited, and in Firefox the claim waits for any search that is running.
scope.addEventListener("activate", () => scope.clients.claim());
scope.addEventListener("fetch", (event) => {
    const { request } = event;
    const isPage = request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(request.url.split(/[?#]/)[0]);
    const copied = isPage ? openPage(event) : caches.match(request, { cacheName: CACHE, ignoreVary: true });
    // If the browser forbids the cache, the page still works online.
    event.respondWith(copied.catch(() => undefined).then((response) => response ?? fetch(request)));
});
