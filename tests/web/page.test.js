// Tests the web page with real clicks, touches and keys.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { findPart, hardplay, launch, openView, PHONE, serve, verify, waitForText } from "./browser.js";

const browser = await launch();
const site = await serve();
after(() => browser.close().then(site.stop));

const start = (t, options, address = site.address) => openView(t, browser, address, options);

const GAMES = hardplay("list --json").trim().split("\n").map((row) => JSON.parse(row))
    .filter(({ kind }) => kind === "game").map(({ name }) => name);

const chooseGame = (page, game) => findPart(page, "games").locator("button").nth(GAMES.indexOf(game)).click();

async function submit(page, text) {
    if (!(await findPart(page, "text").isVisible())) await page.click("summary");
    await findPart(page, "text").evaluate((area, value) => (area.value = value), text);
    await findPart(page, "open").click();
}

async function paste(page, text) {
    await submit(page, `name: pasted\n${text}`);
    await waitForText(page, "name", "pasted");
}

/** Returns the middle of a cell. The board must have square cells, and must not scroll. */
async function locate(page, [x, y]) {
    const [, width, height] = (await findPart(page, "rules").textContent()).match(/(\d+)x(\d+)/);
    await findPart(page, "board").scrollIntoViewIfNeeded();
    const box = await findPart(page, "board").boundingBox();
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

// These boards try a game's own controls. A game need not be here.
const WINS_BY_CLICKS = {
    samegame: ["goal: clear\nboard:\n122\n112", (page) => click(page, [0, 0], [0, 0])],
    dots: ["goal: collect R 3\nboard:\nBR\nRR", (page) => drag(page, [0, 0], [1, 0], [1, 1])],
    match3: ["board:\nBBA\nAAB", (page) => drag(page, [2, 0], [2, 1])],
    hidato: ["board:\n. .\n1 .", (page) => click(page, [0, 1], [1, 0], [1, 1])],
    tetris: ["queue: I\nboard:\n#.\n#.\n#.\n#.", (page) => page.click("button:text('turn')").then(() => click(page, [1, 2]))],
};

for (const [game, [board, win]] of Object.entries(WINS_BY_CLICKS)) {
    test(`${game} is won by clicks, undone, and won again by hints`, async (t) => {
        const page = await start(t);
        await chooseGame(page, game);
        await waitForText(page, "rules", game);
        await paste(page, board);
        await win(page);
        await waitForText(page, "message", "Won");
        await findPart(page, "undo").click();
        await findPart(page, "hint").click();
        await waitForText(page, "notice", "Hint");
        await findPart(page, "redo").click();
        await waitForText(page, "message", "Won");
    });
}

test("the page says that it opens only the first of several puzzles", async (t) => {
    const page = await start(t);
    await submit(page, hardplay("generate samegame --size 4x4 --count 3"));
    await waitForText(page, "notice", "holds 3 puzzles");
});

test("the page offers every game that the command lists", async (t) => {
    assert.equal(await findPart(await start(t), "games").locator("button").count(), GAMES.length);
});

/** Returns the text of a small puzzle that a short search wins with at least one move. */
function smallPuzzle(game) {
    for (const size of [" --size 4x4", " --size 5x4", " --size 7x1", " --size 3x3", ""]) {
        for (const seed of [0, 1, 2]) {
            try {
                const text = hardplay(`generate ${game}${size} --seed ${seed}`);
                if (JSON.parse(hardplay("solve - --nodes 20000 --threads 1 --json", text)).moves.length > 0) return text;
            } catch (error) {
                // The game may refuse the size, and the search may find no win.
                if (![1, 2, 3].includes(error.status)) throw error;
            }
        }
    }
    assert.fail(`no small board of ${game} was won`);
}

for (const game of GAMES) {
    test(`${game} is dealt, drawn, hinted, and solved to the end`, async (t) => {
        const page = await start(t);
        await chooseGame(page, game);
        await waitForText(page, "rules", game);
        await paste(page, smallPuzzle(game).replace(/^name:.*\n/m, ""));
        assert.ok(await findPart(page, "editor-tiles").locator("button").count() > 1);
        assert.notEqual(await findPart(page, "help").textContent(), "");

        const pixels = () => findPart(page, "board").locator("canvas").evaluate((canvas) => canvas.toDataURL());
        const atStart = await pixels();
        await findPart(page, "hint").click();
        await waitForText(page, "notice", "Hint");
        await findPart(page, "redo").click();
        await waitForText(page, "status", /moves: 1\b/);
        await findPart(page, "undo").click();
        await waitForText(page, "status", /moves: 0\b/);

        await findPart(page, "seconds").selectOption("2");
        await findPart(page, "solve").click();
        await waitForText(page, "notice", "Watch plays it");
        await findPart(page, "watch").click();
        await page.waitForSelector("[data-part=watch][aria-pressed=false]:disabled:visible");
        await findPart(page, "share").click();
        const { text, moves } = await page.evaluate(async (link) => {
            const { readLink } = await import("./link.js");
            return readLink("board", new URL(link).hash);
        }, await findPart(page, "link").inputValue());
        assert.match(verify(text, moves), /"goal_met": true/);
        assert.notEqual(await pixels(), atStart);
    });
}

test("a phone plays by touch, and a lost game says why", async (t) => {
    const page = await start(t, PHONE);
    await paste(page, "game: samegame\ngoal: clear\nboard:\n11221");
    for (const moves of [1, 2]) {
        await page.touchscreen.tap(...(await locate(page, [0, 0])));
        await waitForText(page, "status", `moves: ${moves}`);
    }
    await waitForText(page, "message", "Lost: no move is left, and 1 tile is left.");
    for (const view of ["play", "proofs", "faults"]) {
        await findPart(page, `${view}-tab`).click();
        await findPart(findPart(page, `${view}-view`), "stage").first().waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
});

test("the keyboard plays", async (t) => {
    const page = await start(t);
    await paste(page, "game: match3\nboard:\nBBA\nAAB");
    await findPart(page, "board").focus();
    for (const key of ["ArrowRight", "ArrowRight", " ", "ArrowUp", " "]) await page.keyboard.press(key);
    await waitForText(page, "message", "Won");
    await page.keyboard.press("u");
    await waitForText(page, "status", "moves: 0");
});

test("a cancelled solve keeps its best line, and the next solve works", async (t) => {
    const page = await start(t);
    await findPart(page, "seconds").selectOption("60");
    await findPart(page, "solve").click();
    await waitForText(page, "activity", "the best line is worth");
    await findPart(page, "cancel").click();
    await waitForText(page, "notice", "Cancelled, with the best line so far");
    await findPart(page, "redo").click();
    await waitForText(page, "status", "moves: 1");
    await paste(page, "game: samegame\nboard:\n122\n112");
    await findPart(page, "solve").click();
    await waitForText(page, "notice", "The best line, proved: 2 more moves, to a score of 1002");
    await findPart(page, "watch").click();
    await waitForText(page, "message", "The score is 1002");
});

test("a drawn board travels as a link, with its moves", async (t) => {
    const page = await start(t);
    await page.click("summary");
    await findPart(page, "width").fill("4");
    await findPart(page, "height").fill("1");
    await findPart(page, "blank").click();
    for (const [x, tile] of [0, 0, 1, 1].entries()) {
        await findPart(page, "editor-tiles").locator("button").nth(tile).click();
        await findPart(page, "grid").locator("button").nth(x).click();
    }
    await findPart(page, "open").click();
    await waitForText(page, "rules", "4x1");
    await click(page, [0, 0]);
    await waitForText(page, "status", "moves: 1");
    await findPart(page, "share").click();
    await waitForText(await start(t, {}, await findPart(page, "link").inputValue()), "status", /moves: 1.*tiles left: 2/);
});

test("text from a file or a link stays text, and bad ones get their reasons", async (t) => {
    const markup = "<img src=x onerror=alert(1)>";
    const page = await start(t);
    await submit(page, `game: samegame\nboard:\n1 ${markup.replaceAll(" ", "/")}`);
    await waitForText(page, "own-error", "Line 3: '<img/src=x");
    await submit(page, `game: samegame\nname: ${markup}\nboard:\n11`);
    await waitForText(page, "name", markup);
    await findPart(page, "share").click();
    const link = await findPart(page, "link").inputValue();
    const other = await start(t, {}, link);
    await waitForText(other, "name", markup);
    for (const each of [page, other]) assert.equal(await each.locator("img[onerror], img[src=x]").count(), 0);
    await waitForText(await start(t, {}, link.slice(0, -9)), "error", "This link is damaged");
});

test("a board of 100,000 cells is played on a canvas of the window's size", async (t) => {
    const page = await start(t);
    await submit(page, hardplay("generate samegame --size 400x250 --colours 1"));
    await waitForText(page, "status", "tiles left: 100000");
    assert.ok(await findPart(page, "board").locator("canvas").evaluate(({ width, height }) => width * height < 1e6));
    await findPart(page, "board").click();
    await waitForText(page, "status", "tiles left: 0");
});

test("the module unpacks SameGame's weights exactly", async () => {
    const module = await WebAssembly.compile(readFileSync(join(process.env.SITE, "hardplay.wasm")));
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => 0;
    const { exports } = await WebAssembly.instantiate(module, imports);
    exports._initialize();
    const weights = readFileSync(new URL("../../src/games/samegame/net/weights.bin", import.meta.url));
    assert.notEqual(Buffer.from(exports.memory.buffer).indexOf(weights), -1);
});

test("the page works with no network, and its module is under 1 MB", async (t) => {
    assert.ok(statSync(join(process.env.SITE, "hardplay.wasm")).size < 1e6);
    const own = await serve();
    const page = await start(t, {}, own.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    own.stop();
    await page.reload();
    await findPart(page, "hint").click();
    await waitForText(page, "notice", "Hint");
});
