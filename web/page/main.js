// Starts the page, and shows the view that the address names.
import { setConstants } from "./constants.js";
import { findPart, showErrorOf } from "./dom.js";
import { WorkerClient } from "./worker_client.js";

/**
 * Sets up a view, and returns the function to call whenever that view is shown or its address changes. Its signal is
 * aborted as soon as the user goes to another address. The view must not write the address after that, since the new
 * one may not have been read yet.
 * @typedef {(root: HTMLElement, catalogue: Catalogue, client: WorkerClient) => (visit: AbortSignal) => Promise<void>} StartView
 */

/** The first view is also shown for any address that names none. */
const VIEWS = [
    { name: "play", load: () => import("./play/play_view.js"), address: /^#(play$|board=)/ },
    { name: "proofs", load: () => import("./proofs/proofs_view.js"), address: /^#(proofs$|proof=)/ },
    { name: "faults", load: () => import("./proofs/faults_view.js"), address: /^#(faults$|fault=)/ },
].map((view) => ({
    ...view,
    root: findPart(document, `${view.name}-view`, HTMLElement),
    tab: findPart(document, `${view.name}-tab`, HTMLAnchorElement),
    /** @type {ReturnType<StartView> | undefined} */
    enter: undefined,
}));

const client = new WorkerClient();
const catalogueCall = client.call("catalogue");
let currentVisit = new AbortController();

async function showCurrentView() {
    currentVisit.abort();
    currentVisit = new AbortController();
    const visit = currentVisit.signal;
    const current = VIEWS.find(({ address }) => address.test(location.hash)) ?? VIEWS[0];
    const [catalogue, { startView }] = await Promise.all([catalogueCall, current.load()]);
    if (visit.aborted) return;
    setConstants(catalogue.constants);
    for (const view of VIEWS) {
        view.root.hidden = view !== current;
        view.tab.ariaCurrent = view === current ? "page" : null;
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.title = `${current.tab.textContent} – hardplay`;
    current.enter ??= startView(current.root, catalogue, client);
    await current.enter(visit);
}

const show = () => showErrorOf(findPart(document, "page-error", HTMLElement), showCurrentView);
window.addEventListener("popstate", show);
// WebKit keeps the HTML of a first visit in its memory, and would use it for the next one. Fetching it again ends that.
navigator.serviceWorker?.addEventListener("controllerchange", () => fetch(location.pathname, { cache: "reload" }).catch(() => {}));
// If the browser allows no offline copy, the page still works online.
show().then(() => navigator.serviceWorker?.register("offline.js")).catch(() => {});
