// Shows the view that the address names.
import { attempt, part } from "./dom.js";
import { Engine } from "./worker_client.js";
import { startFaultsView } from "./faults_view.js";
import { startPlayView } from "./play_view.js";
import { startProofsView } from "./proofs_view.js";

/**
 * Wires up a view, and returns what to call whenever it comes into sight.
 * @typedef {(root: HTMLElement, catalogue: Catalogue, engine: Engine) => () => Promise<void>} StartView
 */

const problem = part(document, "page-error", HTMLElement);

async function start() {
    const engine = new Engine();
    const catalogue = await engine.call("catalogue");
    const views = Object.entries({ play: startPlayView, proofs: startProofsView, faults: startFaultsView })
        .map(([name, startView]) => {
            const root = part(document, `${name}-view`, HTMLElement);
            const tab = part(document, `${name}-tab`, HTMLAnchorElement);
            return { root, tab, enter: startView(root, catalogue, engine) };
        });

    function follow() {
        const current = views.find(({ tab }) => tab.hash === location.hash) ?? views[0];
        for (const view of views) {
            view.root.hidden = view !== current;
            view.tab.ariaCurrent = view === current ? "page" : null;
        }
        return attempt(problem, current.enter);
    }

    window.addEventListener("hashchange", follow);
    await follow();
    // Where the browser allows no copy, the page still works online.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
}

attempt(problem, start);
