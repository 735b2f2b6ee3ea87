// Runs the tests of the folder play/ in each browser. $BROWSERS may name fewer of them, and those in
// $BRIEF_BROWSERS only play the games.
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
        const testAsPlayer = (title, play) => test(title, { timeout: 180000 }, async (t) => {
            const attempt = async () => play(await Player.arrive(t, browser.driver), t);
            // On a busy machine, WebKitGTK's driver now and then acts on a page that is going away.
            await attempt().catch((error) => {
                if (name !== "webkit") throw error;
                t.diagnostic(`the first attempt failed: ${error.message}`);
                return attempt();
            });
        });
        const isBrief = process.env.BRIEF_BROWSERS?.split(" ").includes(name);
        const subjects = isBrief ? [testGames] : [testGames, testSaving, testOwnBoards, testUpdates];
        for (const addTests of subjects) addTests(testAsPlayer, name);
    });
}
