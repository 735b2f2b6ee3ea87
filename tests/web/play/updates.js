// Tests the offline copy. The server lets the browser keep every file for an hour, so its HTTP cache is warm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBuiltFile } from "../browser.js";

const SOURCES = fileURLToPath(new URL("../../../web", import.meta.url));

/** Builds a site whose HTML and scripts both hold this number, and returns its folder. */
function buildEdition(t, number) {
    const folder = mkdtempSync(join(tmpdir(), "hardplay-"));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const name of ["page", "app"]) cpSync(join(SOURCES, name), join(folder, name), { recursive: true });
    appendFileSync(join(folder, "page/page.html"), `<span id="edition" hidden>${number}</span>`);
    appendFileSync(join(folder, "page/dom.js"), `document.getElementById("edition").append(" ${number}");`);
    execFileSync("python3", [join(SOURCES, "build_site.py"), folder, findBuiltFile("hardplay.wasm"), join(folder, "site")]);
    return join(folder, "site");
}

async function visitFirst(player) {
    await player.open("game: samegame\nboard:\n112233", "0,0");
    await player.waitUntil(() => navigator.serviceWorker.controller !== null);
}

async function visitAgain(player) {
    await player.driver.get("about:blank");
    await player.visit();
    await player.sees("counters", "Tiles left 4");
    return player.driver.executeScript(() => document.getElementById("edition")?.textContent);
}

export function testUpdates(test) {
    test("the next visit gets the whole of a new build, and none of one that is half published", async (player, t) => {
        const { site } = player;
        site.folder = buildEdition(t, 1);
        await visitFirst(player);
        assert.equal(await visitAgain(player), "1 1");
        site.folder = buildEdition(t, 2);
        assert.equal(await visitAgain(player), "2 2");
        site.folder = buildEdition(t, 3);
        rmSync(findBuiltFile("link.js", site.folder));
        assert.equal(await visitAgain(player), "2 2");
    });

    test("the copy opens when the server hangs, answers 502 or is gone", async (player) => {
        const { site } = player;
        await visitFirst(player);
        for (const breakServer of [() => (site.fault = "hang"), () => (site.fault = 502), site.stop]) {
            breakServer();
            await visitAgain(player);
            await player.press("hint");
            await player.sees("notice", "Hint");
        }
        await player.press("proofs-tab");
        await player.sees("step-heading", "The question");
    });
}
