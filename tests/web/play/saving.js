// Tests that no game and no line of the solver is lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hardplay, linkTo } from "../browser.js";

const HIDATO = "game: hidato\nboard:\n1 . . . . . 7";
const SAMEGAME = "game: samegame\nboard:\n11223344";

async function clickEach(player, cells, movesAfter) {
    for (const cell of cells) await player.click(cell);
    await player.sees("counters", `Moves ${movesAfter} `);
}

export function testSaving(test, browser) {
    test("a reload and a later visit keep the game, and what can be redone", async (player) => {
        await player.open(HIDATO);
        await clickEach(player, [[1, 0], [2, 0], [3, 0], [4, 0]], 4);
        await player.press("undo");
        await player.sees("counters", "Moves 3");
        for (const comeBack of [() => player.reload(), () => player.driver.get("about:blank").then(() => player.visit())]) {
            await comeBack();
            await player.hears([3, 0], /^4, column/);
            await player.hears([4, 0], /^empty/);
        }
        await player.press("redo");
        await player.hears([4, 0], /^5, column/);
    });

    test("after a link, Reload and Back bring the later moves, and the link itself its own", async (player) => {
        const link = linkTo(player.site, "game: samegame\nsize: 8x1\nboard:\n1 1 2 2 3 3 4 4\n", "0,0");
        await player.visit(link);
        await clickEach(player, [[0, 0], [0, 0]], 3);
        await player.addressHolds(({ moves }) => moves === "0,0 0,0 0,0");
        await player.reload();
        await player.sees("counters", "Moves 3");
        await player.open(HIDATO);
        await player.driver.navigate().back();
        await player.sees("counters", "Tiles left 2");
        await player.visit(link);
        await player.sees("counters", "Moves 1");
        await player.pressButton("Go to it");
        await player.sees("counters", "Moves 3");
    });

    test("a reload that overtakes the address brings the latest moves, and a later link its own", async (player) => {
        await player.open(SAMEGAME, "0,0");
        await player.addressHolds(({ moves }) => moves === "0,0");
        const earlier = await player.driver.getCurrentUrl();
        await clickEach(player, [[0, 0], [0, 0]], 3);
        await player.addressHolds(({ moves }) => moves === "0,0 0,0 0,0");
        // Chromium leaves the entry like this if the address is written while the reload is under way.
        await player.driver.executeScript((address) => history.replaceState(null, "", address), earlier);
        await player.reload();
        await player.sees("counters", "Moves 3");
        await player.addressHolds(({ moves }) => moves === "0,0 0,0 0,0");
        await player.visit(earlier);
        await player.sees("counters", "Moves 1");
    });

    test("each game keeps its board through a change of game or view", async (player) => {
        await player.open(HIDATO, "2=1,0");
        await player.open(SAMEGAME, "0,0 0,0");
        for (const [title, counters] of [["SameGame", "Tiles left 4"], ["Hidato", "Cells left 4"], ["Hidato", "Cells left 4"]]) {
            await player.chooseGame(title);
            await player.sees("counters", counters);
        }
        await player.addressHolds(({ moves }) => moves === "2=1,0");
        await player.press("faults-tab");
        await player.part("cases");
        await player.press("play-tab");
        await player.sees("counters", "Cells left 4");
        for (let step = 0; step < 3; step++) await player.driver.navigate().back();
        await player.sees("counters", "Tiles left 4");
    });

    test("a new board leaves the old one among the earlier boards", async (player) => {
        await player.open(SAMEGAME, "0,0");
        await player.press("new");
        await player.pressButton("Medium");
        await player.sees("counters", "Tiles left 100");
        await player.press("new");
        await (await player.find("summary", "Earlier")).click();
        await (await player.find("[data-part=earlier-boards] button")).click();
        await player.sees("counters", "Tiles left 6 Moves 1");
    });

    test("a restart keeps the attempt, through a hint and through another move", async (player) => {
        await player.open(SAMEGAME, "6,0 4,0 2,0");
        await player.press("restart");
        await player.press("hint");
        await player.sees("notice", "Hint");
        await player.press("watch");
        await player.sees("counters", "Moves 3");
        await player.addressHolds(({ moves }) => moves === "6,0 4,0 2,0");
        await player.press("restart");
        await clickEach(player, [[0, 0]], 1);
        await player.press("new");
        await (await player.find("summary", "Earlier")).click();
        await player.sees("earlier-boards", "Moves: 3");
    });

    test("a search that a change of game ends keeps what it has found", async (player) => {
        await player.open(hardplay("generate samegame").replace(/^name:.*\n/m, ""));
        await player.driver.executeScript("arguments[0].value = '60'", await player.part("seconds"));
        await player.press("solve");
        await player.waitUntil(() => document.querySelector("[data-part=bar]").value > 0.05);
        await player.chooseGame("Hidato");
        await player.chooseGame("SameGame");
        await player.sees("best-result", "a score of");
    });

    test("a custom board has the size that was typed, and a bad field is named", async (player) => {
        await player.visit();
        await player.press("new");
        await (await player.find("summary", "Custom")).click();
        await player.fill(await player.part("width"), "3");
        await player.fill(await player.find("[name=colours]"), "many");
        await player.pressButton("Deal");
        await player.sees("error", "The field “Colours” cannot be 'many'; expected a whole");
        await player.fill(await player.find("[name=colours]"), "2");
        await player.pressButton("Deal");
        await player.sees("counters", "Tiles left 24");
        await player.chooseGame("TwoDots");
        await player.press("new");
        await player.fill(await player.find("[name=colours]"), "2");
        await player.pressButton("Deal");
        await player.sees("error", /asks for the colour '3'.*Change a field/);
    });

    test("neither a hint, a cancelled search nor a reload loses the best line", async (player) => {
        await player.open(hardplay("generate samegame").replace(/^name:.*\n/m, ""));
        const scoreOf = async (part, words) => Number((await player.sees(part, words)).match(/score of (-?\d+)/)[1]);
        const solve = async (seconds) => {
            await player.driver.executeScript(`arguments[0].value = "${seconds}"`, await player.part("seconds"));
            await player.press("solve");
        };
        await solve(2);
        const best = await scoreOf("notice", "The best line found");
        await player.press("hint");
        assert.equal(await scoreOf("notice", "Hint"), best);
        await solve(60);
        await player.press("cancel");
        assert.ok(await scoreOf("notice", "leads to") >= best);
        await player.reload();
        assert.ok(await scoreOf("best-result", "best line") >= best);
    });

    // WebKitGTK's driver hangs when it is asked for a second tab.
    if (browser !== "webkit") test("two tabs that play one board keep both games", async (player) => {
        const { driver } = player;
        await player.open(SAMEGAME);
        const first = await driver.getWindowHandle();
        await driver.switchTo().newWindow("tab");
        await player.visit();
        await clickEach(player, [[0, 0], [0, 0], [0, 0]], 3);
        await driver.close();
        await driver.switchTo().window(first);
        await clickEach(player, [[6, 0]], 1);
        await player.press("new");
        await (await player.find("summary", "Earlier")).click();
        await player.sees("earlier-boards", "Moves: 3");
    });

    test("a board that was saved in format 1 opens whole, and a damaged one blocks nothing", async (player) => {
        const saved = JSON.parse(readFileSync(new URL("saved_board_1.json", import.meta.url), "utf8"));
        const store = async (board) => {
            await player.driver.get(`${player.site.address}icon-192.png`);
            await player.driver.executeScript((value) => localStorage.setItem(`hardplay/board/${value.id}`, JSON.stringify(value)), board);
            await player.visit();
        };
        await store(saved);
        await player.sees("best-result", "a score of 1004");
        await player.press("redo");
        await player.sees("counters", "Tiles left 2 Moves 2");
        await store({ ...saved, text: "game: samegame\nboard:\n" });
        await player.sees("notice", "could not be opened");
        await player.sees("counters", "Tiles left 64");
    });

    test("a damaged link says so, and shows the game that was there", async (player) => {
        await player.open(SAMEGAME, "0,0");
        await player.visit(linkTo(player.site, HIDATO).slice(0, -9));
        await player.sees("notice", "This link is damaged");
        await player.sees("counters", "Tiles left 6");
    });
}
