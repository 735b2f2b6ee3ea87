// Starts the page, and shows the view that the address names.
import { setConstants } from "./constants.js";
import { findPart, showErrorOf } from "./dom.js";
import { startFaultsView } from "./faults_view.js";
import { startPlayView } from "./play_view.js";
import { startProofsView } from "./proofs_view.js";
import { WorkerClient } from "./worker_client.js";

/**
 * Sets up a view, and returns the function to call whenever that view is shown.
 * @typedef {(root: HTMLElement, catalogue: Catalogue, client: WorkerClient) => () => Promise<void>} StartView
 */

/** The first view is also shown for any address that names none. */
const VIEWS = [
    { name: "play", startView: startPlayView, address: /^#(play$|board=)/ },
    { name: "proofs", startView: startProofsView, address: /^#(proofs$|proof=)/ },
    { name: "faults", startView: startFaultsView, address: /^#(faults$|fault=)/ },
];

const pageError = findPart(document, "page-error", HTMLElement);

async function start() {
    const client = new WorkerClient();
    const catalogue = await client.call("catalogue");
    setConstants(catalogue.constants);
    const views = VIEWS.map(({ name, startView, address }) => {
        const root = findPart(document, `${name}-view`, HTMLElement);
        const tab = findPart(document, `${name}-tab`, HTMLAnchorElement);
        return { root, tab, address, enter: startView(root, catalogue, client) };
    });

    function showCurrentView() {
        const current = views.find(({ address }) => address.test(location.hash)) ?? views[0];
        for (const view of views) {
            view.root.hidden = view !== current;
            view.tab.ariaCurrent = view === current ? "page" : null;
        }
        return showErrorOf(pageError, current.enter);
    }

    window.addEventListener("hashchange", showCurrentView);
    await showCurrentView();
    // If the browser allows no offline copy, the page still works online.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
}

showErrorOf(pageError, start);
