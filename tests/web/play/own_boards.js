// Tests the dialog in which a board is pasted or drawn.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { hardplay, linkTo } from "../browser.js";

const FUMEN = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH";

async function setSize(player, width, height) {
    await player.part("brushes");
    for (const [name, value] of Object.entries({ width, height })) {
        await player.fill(await player.part(name), `${value}${Key.TAB}`);
        await player.sees("draft", String(value), name === "width" ? "ariaColCount" : "ariaRowCount");
    }
}

export function testOwnBoards(test) {
    test("a fumen gives a board, and a field for its queue", async (player) => {
        await player.visit();
        await player.paste(FUMEN);
        await player.sees("understood", "Tetris board of 10 × 4");
        assert.doesNotMatch(await player.sees("error", "the field “Queue”"), /--|key/);
        await player.press("open");
        await player.type("JTTL");
        await player.seesField("queue", "JTTL");
        await player.press("open");
        await player.sees("queue", "Next: T, T, L", "ariaLabel");
    });

    test("a fumen with a pattern gives its odds and a minimal set, whose solutions can be tried", async (player) => {
        await player.visit();
        await player.paste(FUMEN);
        await player.sees("understood", "Tetris board");
        await player.press("show-odds");
        await player.sees("error", "expected a pattern such as '*p7' in the field “Queue”");
        await player.fill(await player.find("[name=queue]"), "*p4");
        await player.sees("understood", "so it has odds");
        await player.press("show-odds");
        await player.sees("chance", "61.19% of the queues can clear this board: 514 of 840.");
        await player.sees("minimal", "16 of 18 solutions");
        await player.sees("solutions", /^16$/, "children.length.toString()");
        await player.pressButton("Try it");
        await player.sees("queue", "Next: O, T, J", "ariaLabel");
        for (let move = 0; move < 3; move++) {
            await player.press("redo");
            await player.addressHolds(({ moves }) => moves.split(" ").filter(Boolean).length === move + 1);
        }
        await player.sees("counters", "4 of 4");
    });

    test("a Hidato that is pasted in SameGame is a Hidato, and stays when Hidato is chosen", async (player) => {
        await player.visit();
        await player.paste("1 . .\n. . .\n. . 9");
        await player.sees("understood", "Hidato board of 3 × 3");
        await player.pressButton("Hidato");
        await player.press("open");
        await player.hears([2, 0], "9, given");
        await player.chooseGame("Hidato");
        await player.sees("counters", "Cells left 7");
    });

    test("a Hidato with a mistake stays a Hidato, whose cells the message marks", async (player) => {
        await player.open("game: hidato\nboard:\n1 . 3");
        await player.paste("1 . .\n. . .\n. . 1");
        await player.sees("error", /given twice.* A \(column \d, row \d\).* B \(column/);
    });

    test("a link can be pasted", async (player) => {
        await player.visit();
        await player.paste(linkTo(player.site, "game: hidato\nboard:\n1 . . 4", "2=1,0"));
        await player.sees("counters", "Cells left 1");
    });

    test("rows that fit several games get a question", async (player) => {
        await player.open("game: hidato\nboard:\n1 . 3");
        await player.paste("RRG\nBBG");
        await player.sees("understood", /Which game is this\? It could be SameGame.*TwoDots/);
        await player.press("open");
        await player.sees("error", "Choose the game first.");
        await player.pressButton("TwoDots");
        await player.press("open");
        await player.addressHolds(({ text }) => text.startsWith("game: dots"));
    });

    test("rows of words grow wider as words", async (player) => {
        await player.visit();
        await player.paste("red,blue,blue\nred,red,blue");
        await player.sees("understood", "3 × 2");
        await setSize(player, 4, 2);
        await player.sees("text", "red blue blue .\nred red blue .\n", "value");
    });

    test("a drawn board has nothing of the board that was dealt", async (player) => {
        await player.visit();
        await player.chooseGame("Tetris");
        await player.press("own");
        await setSize(player, 10, 2);
        await player.drag([[0, 0], [1, 0]]);
        await player.click([0, 1]);
        await player.click([1, 1]);
        await player.fill(await player.find("[name=queue]"), "OOOO");
        await player.press("open");
        assert.doesNotMatch((await player.addressHolds(({ text }) => text.includes("10x2"))).text, /name|lines|hold/);

        await player.chooseGame("Hidato");
        await player.press("own");
        await player.press("copy");
        await player.sees("understood", "Hidato board of 5 × 5");
        await player.pressButton("Hole");
        await player.click([0, 0]);
        assert.doesNotMatch(await player.sees("text", /^#/m, "value"), /name|difficulty/);
        await player.press("clear");
        await player.sees("understood", "draw one here");
        await setSize(player, 3, 1);
        await player.pressButton("Number");
        await (await player.part("draft")).sendKeys(" ");
        await player.press("open");
        const { text } = await player.addressHolds((shared) => shared.text.includes("3x1"));
        assert.match(text, /^game: hidato\nsize: 3x1\nboard:\n1 ?\. ?\.\n$/);
    });

    test("painting a level keeps its features, and adds more", async (player) => {
        await player.visit();
        await player.paste("game: match3\nboard:\n1+jelly2 +blocker3 2+row\n2 1 1\n");
        await player.sees("understood", "Match-three board of 3 × 2");
        await player.stroke("mouse", await player.find("[aria-label=jelly]"));
        await player.click([2, 1]);
        await player.sees("text", /1\+jelly2 +\+blocker3 +2\+row\+jelly/, "value");
    });

    test("one of several puzzles can be chosen", async (player) => {
        await player.visit();
        await player.paste("game: samegame\nboard:\n11\n---\ngame: samegame\nboard:\n2222\n");
        await player.sees("understood", "holds 2 puzzles");
        await player.fill(await player.part("puzzle-number"), "2");
        await player.press("open");
        await player.sees("counters", "Tiles left 4 ");
    });

    test("text from a file stays text, and a bad file gets its reason", async (player) => {
        const markup = "<img/src=x/onerror=alert(1)>";
        await player.visit();
        await player.paste(`game: samegame\nboard:\n1 ${markup}`);
        await player.sees("error", "Line 3: '<img/src=x");
        await player.paste(`game: samegame\nname: ${markup}\nboard:\n11`);
        await player.press("open");
        await player.sees("title", markup);
        await player.reload();
        await player.sees("title", markup);
        assert.equal(await player.driver.executeScript(() => document.querySelector("img[src^=x]")), null);
    });

    test("a board of 100,000 cells is played on a canvas of the window's size", async (player) => {
        await player.visit();
        await player.paste(hardplay("generate samegame --size 400x250 --colours 1"));
        await player.press("open");
        await player.sees("counters", "Tiles left 100000");
        assert.ok(await player.driver.executeScript("return arguments[0].width * arguments[0].height", await player.find(".board canvas")) < 1e6);
        await player.click([1, 1]);
        await player.sees("counters", "Tiles left 0");
    });
}
