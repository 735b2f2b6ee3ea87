// Runs the tests of the folder play/ in each browser. $BROWSERS may name fewer of them.
import { after, before, describe, test } from "node:test";
import { testGames } from "./play/games.js";
import { testOwnBoards } from "./play/own_boards.js";
import { testSaving } from "./play/saving.js";
import { testUpdates } from "./play/updates.js";
import { Player, startBrowser } from "./player.js";

for (const name of (process.env.BROWSERS ?? "chromium firefox webkit").split(" ")) {
    describe(name, () => {
        let browser;
        before(async () => (browser = await startBrowser(name)));
        after(() => browser?.stop());
        const testAsPlayer = (title, play) => test(title, { timeout: 180000 }, async (t) => play(await Player.arrive(t, browser.driver), t));
        for (const addTests of [testGames, testSaving, testOwnBoards, testUpdates]) addTests(testAsPlayer, name);
    });
}
