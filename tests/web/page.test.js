// The web page, by real clicks, touches and keys.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { hardplay, launch, openPage, serve } from "./browser.js";

const browser = await launch();
const site = await serve();
after(() => browser.close().then(site.stop));

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

const part = (scope, name) => scope.locator(`[data-part="${name}"]:visible`);
const says = (scope, name, words) => part(scope, name).filter({ hasText: words }).waitFor();

async function start(t, options, address = site.address) {
    const page = await openPage(t, browser, address, options);
    await part(page, "status").first().waitFor();
    return page;
}

async function submit(page, text) {
    if (!(await part(page, "text").isVisible())) await page.click("summary");
    await part(page, "text").evaluate((area, value) => (area.value = value), text);
    await part(page, "open").click();
}

async function paste(page, text) {
    await submit(page, `name: pasted\n${text}`);
    await says(page, "name", "pasted");
}

/** The middle of a cell, on a board of square cells that does not scroll. */
async function locate(page, [x, y]) {
    const [, width, height] = (await part(page, "rules").textContent()).match(/(\d+)x(\d+)/);
    await part(page, "board").scrollIntoViewIfNeeded();
    const box = await part(page, "board").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / width, box.y + ((height - y - 0.5) * box.height) / height];
}

async function click(page, ...cells) {
    for (const cell of cells) await page.mouse.click(...(await locate(page, cell)));
}

async function drag(page, first, ...cells) {
    await page.mouse.move(...(await locate(page, first)));
    await page.mouse.down();
    for (const cell of cells) await page.mouse.move(...(await locate(page, cell)));
    await page.mouse.up();
}

const GAMES = {
    samegame: ["goal: clear\nboard:\n122\n112", (page) => click(page, [0, 0], [0, 0])],
    dots: ["goal: collect R 3\nboard:\nBR\nRR", (page) => drag(page, [0, 0], [1, 0], [1, 1])],
    match3: ["board:\nBBA\nAAB", (page) => drag(page, [2, 0], [2, 1])],
    hidato: ["board:\n. .\n1 .", (page) => click(page, [0, 1], [1, 0], [1, 1])],
    tetris: ["queue: I\nboard:\n#.\n#.\n#.\n#.", (page) => page.click("button:text('turn')").then(() => click(page, [1, 2]))],
};

for (const [game, [board, win]] of Object.entries(GAMES)) {
    test(`${game} is won by clicks, undone, and won again by hints`, async (t) => {
        const page = await start(t);
        await page.click(`[data-part=games] >> text=${game}`);
        await says(page, "rules", game);
        await paste(page, board);
        await win(page);
        await says(page, "message", "Won");
        await part(page, "undo").click();
        await part(page, "hint").click();
        await says(page, "notice", "Hint");
        await part(page, "redo").click();
        await says(page, "message", "Won");
    });
}

test("a phone plays by touch, and a lost game says why", async (t) => {
    const page = await start(t, PHONE);
    await paste(page, "game: samegame\ngoal: clear\nboard:\n11221");
    for (const moves of [1, 2]) {
        await page.touchscreen.tap(...(await locate(page, [0, 0])));
        await says(page, "status", `moves: ${moves}`);
    }
    await says(page, "message", "Lost: no move is left, and 1 tile is left.");
    for (const view of ["play", "proofs", "faults"]) {
        await part(page, `${view}-tab`).click();
        await part(part(page, `${view}-view`), "board").first().waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
});

test("the keyboard plays", async (t) => {
    const page = await start(t);
    await paste(page, "game: match3\nboard:\nBBA\nAAB");
    await part(page, "board").focus();
    for (const key of ["ArrowRight", "ArrowRight", " ", "ArrowUp", " "]) await page.keyboard.press(key);
    await says(page, "message", "Won");
    await page.keyboard.press("u");
    await says(page, "status", "moves: 0");
});

test("a cancelled solve keeps its best line, and the next solve works", async (t) => {
    const page = await start(t);
    await part(page, "seconds").selectOption("60");
    await part(page, "solve").click();
    await says(page, "activity", "the best line is worth");
    await part(page, "cancel").click();
    await says(page, "notice", "Cancelled, with the best line so far");
    await part(page, "redo").click();
    await says(page, "status", "moves: 1");
    await paste(page, "game: samegame\nboard:\n122\n112");
    await part(page, "solve").click();
    await says(page, "notice", "The best line, proved: 2 more moves, to a score of 1002");
    await part(page, "watch").click();
    await says(page, "message", "The score is 1002");
});

test("a drawn board travels as a link, with its moves", async (t) => {
    const page = await start(t);
    await page.click("summary");
    await part(page, "width").fill("4");
    await part(page, "height").fill("1");
    await part(page, "blank").click();
    for (const [x, brush] of [0, 0, 1, 1].entries()) {
        await part(page, "brushes").locator("button").nth(brush).click();
        await part(page, "grid").locator("button").nth(x).click();
    }
    await part(page, "open").click();
    await says(page, "rules", "4x1");
    await click(page, [0, 0]);
    await says(page, "status", "moves: 1");
    await part(page, "share").click();
    await says(await start(t, {}, await part(page, "link").inputValue()), "status", /moves: 1.*tiles left: 2/);
});

test("text from a file or a link stays text, and bad ones get their reasons", async (t) => {
    const markup = "<img src=x onerror=alert(1)>";
    const page = await start(t);
    await submit(page, `game: samegame\nboard:\n1 ${markup.replaceAll(" ", "/")}`);
    await says(page, "own-error", "Line 3: '<img/src=x");
    await submit(page, `game: samegame\nname: ${markup}\nboard:\n11`);
    await says(page, "name", markup);
    await part(page, "share").click();
    const link = await part(page, "link").inputValue();
    const other = await start(t, {}, link);
    await says(other, "name", markup);
    for (const each of [page, other]) assert.equal(await each.locator("main img").count(), 0);
    await says(await start(t, {}, link.slice(0, -9)), "error", "This link is damaged");
});

test("a formula becomes a board, lights its gadgets, and is read back", async (t) => {
    const page = await start(t, { reducedMotion: "reduce" }, `${site.address}#proofs`);
    await part(page, "source").fill("p cnf 2 2\n-1 0\n1 x 0\n");
    await says(page, "error", "Line 3");
    await part(page, "source").fill("p cnf 2 2\n-1 0\n1 2 0\n");
    await page.waitForSelector("[data-part=proofs-view]:not(.stale)");
    const pixels = () => part(page, "board").locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const unlit = await pixels();
    await page.hover("button:text('clause 2')");
    assert.notEqual(await pixels(), unlit);
    await part(page, "prove").click();
    await says(page, "witness", /witness of sat:\s-1 2/);
});

test("every problem's example becomes a board of every game that it reaches", async (t) => {
    const page = await start(t, {}, `${site.address}#proofs`);
    const values = (name) => part(page, name).locator("option").evaluateAll((all) => all.map(({ value }) => value));
    for (const problem of await values("problem")) {
        await part(page, "problem").selectOption(problem);
        for (const [index, chain] of (await values("chain")).entries()) {
            await part(page, "chain").selectOption(chain);
            await page.waitForSelector("[data-part=proofs-view]:not(.stale), [data-part=error]:visible");
            const errors = await part(page, "error").allTextContents();
            assert.match(errors.join(), index === 0 ? /^$/ : /^$|the limit is/, chain);
        }
    }
});

test("each published construction and its repair end differently", async (t) => {
    const page = await start(t, { reducedMotion: "reduce" }, `${site.address}#faults`);
    const buttons = await part(page, "constructions").locator("button").all();
    assert.equal(buttons.length, 3);
    // Twenty times as fast.
    await page.evaluate(() => {
        const wait = window.setTimeout;
        window.setTimeout = (work, milliseconds) => wait(work, milliseconds / 20);
    });
    for (const button of buttons) {
        await button.click();
        await says(part(page, "repaired"), "rules", (await button.textContent()).split(" ").at(-1));
        const isYes = (await part(page, "flaw").textContent()).includes("is a yes-instance");
        await part(page, "watch-both").click();
        await says(part(page, isYes ? "repaired" : "published"), "message", "Won");
        await says(part(page, isYes ? "published" : "repaired"), "notice", "cannot be won");
    }
});

test("a board of 100,000 cells is played on a canvas of the window's size", async (t) => {
    const page = await start(t);
    await submit(page, hardplay("generate samegame --size 400x250 --colours 1"));
    await says(page, "status", "tiles left: 100000");
    assert.ok(await part(page, "board").locator("canvas").evaluate(({ width, height }) => width * height < 1e6));
    await part(page, "board").click();
    await says(page, "status", "tiles left: 0");
});

test("the page works with no network, and its module is under 1 MB", async (t) => {
    assert.ok(statSync(join(process.env.SITE, "hardplay.wasm")).size < 1e6);
    const own = await serve();
    const page = await start(t, {}, own.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    own.stop();
    await page.reload();
    await part(page, "hint").click();
    await says(page, "notice", "Hint");
});
