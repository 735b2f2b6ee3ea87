// Tests the playing of each game, its hints and its ending.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { hardplay, verify } from "../browser.js";

/** Small boards, with the steps that win them. A step is a cell to pick, cells to join, or a button to press. */
const WINS = {
    samegame: ["goal: clear\nboard:\n1223\n1123", [{ pick: [3, 1] }, { pick: [0, 0] }, { pick: [0, 0] }]],
    dots: ["goal: collect R 2, B 3\nboard:\nBB\nBG\nRR", [{ join: [[0, 1], [0, 2], [1, 2]] }, { join: [[0, 0], [1, 0]] }]],
    match3: ["board:\nBBA\nAAB", [{ join: [[2, 0], [2, 1]], endsItself: true }]],
    hidato: ["board:\n. . .\n1 . 6", [{ pick: [0, 1] }, { pick: [1, 0] }, { pick: [1, 1] }, { pick: [2, 1] }]],
    tetris: ["queue: OI\nhold: yes\nboard:\n#...\n#...\n#.##\n#.##", [
        { press: "Hold", key: "x" }, { press: "Turn", key: "z" }, { pick: [1, 2] }, { pick: [2, 0] },
    ]],
};

async function stepByPointer(player, { pick, join, press }, type) {
    if (press) await player.stroke(type, await player.find("button", press));
    else await player.drag(join ?? [pick], type);
}

async function stepByKeys(player, { pick, join, key, endsItself }) {
    if (key) return player.type(key);
    for (const cell of join ?? [pick]) {
        await player.walkTo(cell);
        await player.type(" ");
    }
    return join && !endsItself && player.type(Key.ENTER);
}

/** Asks for a hint, and returns the cells that it marks. */
async function getHint(player) {
    await player.press("hint");
    await player.sees("notice", "Hint:");
    const labels = await player.readCells();
    const height = Number(labels.at(-1).match(/row (\d+)/)[1]);
    return labels.filter((label) => label.includes("hinted")).map((label) => label.match(/column (\d+), row (\d+)/))
        .map(([, column, row]) => [column - 1, height - row]);
}

export function testGames(test, browser) {
    // WebKitGTK's driver has no finger.
    for (const way of browser === "webkit" ? ["mouse", "keyboard"] : ["mouse", "touch", "keyboard"]) {
        test(`each game is played to its end by ${way}`, async (player) => {
            for (const [game, [board, steps]] of Object.entries(WINS)) {
                await player.open(`game: ${game}\n${board}`);
                for (const step of steps) await (way === "keyboard" ? stepByKeys(player, step) : stepByPointer(player, step, way));
                await player.sees("headline", "You won!");
                const count = steps.filter(({ press }) => !press).length;
                const { text, moves } = await player.addressHolds((shared) => shared.moves.split(" ").length === count && shared.moves);
                assert.match(verify(text, moves), /"goal_met": true/);
            }
        });
    }

    test("a click on the hinted cell plays the hinted move, so hints win Hidato and Tetris", async (player) => {
        for (const options of ["hidato --size 4x4 --difficulty hard", "tetris --size 10x4 --hold yes --seed 3"]) {
            const puzzle = hardplay(`generate ${options}`).replace(/^name:.*\n/m, "");
            await player.open(puzzle);
            let moves = 0;
            while (await player.sees("headline", "") === "") {
                await player.click((await getHint(player)).at(-1));
                await player.sees("counters", `Moves ${++moves} `);
            }
            await player.sees("headline", "You won!");
            await player.sees("review", `You had help ${moves} times.`);
        }
    });

    test("Tetris shows a turn, a hold, and why a piece does not fit", async (player) => {
        const pixels = async () => player.driver.executeScript("return arguments[0].toDataURL()", await player.find(".board canvas"));
        await player.open("game: tetris\nqueue: IOT\nhold: yes\nboard:\n#.#......\n#.#......\n#.#......\n#.#......");
        await player.sees("announcer", /The I would land on (column \d, row (\d+)[;.] ?){4}/);
        const flat = await pixels();
        await player.pressButton("Turn");
        await player.sees("announcer", /column (\d), row \d+; column \1,/);
        assert.notEqual(await pixels(), flat);
        await player.sees("hold", "Hold: none", "ariaLabel");
        await player.pressButton("Hold");
        await player.sees("hold", "Hold: I", "ariaLabel");
        await player.sees("queue", "Next: T", "ariaLabel");
        await player.click([1, 0]);
        await player.sees("message", /the O does not fit at A \(column 2, row \d+\)/);
        await player.sees("counters", "Moves 0");
    });

    test("the end of a SameGame explains its score, and a later click leaves that", async (player) => {
        await player.open("game: samegame\nboard:\n111123232");
        await player.click([0, 0]);
        const explained = "Your score is -5: 4 points, less a penalty of 9 for the 5 tiles left.";
        await player.sees("message", explained);
        await player.sees("review", "That equals the best possible score.");
        await player.click([1, 0]);
        await player.type("u", "r");
        await player.sees("message", explained);
        await player.sees("counters", "Score -5");
    });

    test("a cleared SameGame is a win, and is compared with the solver's best", async (player) => {
        await player.open("game: samegame\nboard:\n112211");
        for (let move = 0; move < 3; move++) await player.click([0, 0]);
        await player.sees("headline", "You won!");
        await player.sees("review", "That is 99% of the best possible score, which is 1004.");
        await player.press("watch-solver");
        await player.sees("counters", "Score 1004");
        await player.pressButton("Back to my game");
        await player.sees("counters", "Score 1000");
        await player.press("watch-solver");
        await player.sees("counters", "Score 1004");
        await player.reload();
        await player.sees("counters", "Score 1000");
    });

    test("a lost game names the move that lost it, and offers it again", async (player) => {
        await player.open("game: samegame\ngoal: clear\nboard:\n3311221", "0,0 0,0 0,0");
        await player.sees("headline", "You lost.");
        await player.sees("review", "No win was left after your move 2.");
        await player.press("retry");
        await player.sees("counters", "Moves 1");
    });

    test("a drag from a tile that was clicked is a move", async (player) => {
        for (const game of ["dots", "match3"]) {
            const [board, [{ join }]] = WINS[game];
            await player.open(`game: ${game}\n${board}`);
            await player.click(join[0]);
            await player.hears(join[0], "picked");
            await player.drag(join);
            await player.sees("counters", "Moves 1");
        }
    });

    test("the hint of a square is its path", async (player) => {
        await player.open("game: dots\nmoves: 1\ngoal: collect R 6\nboard:\nRBGR\nBGBG\nRRGB\nRRBG");
        assert.deepEqual((await getHint(player)).map(String).sort(), ["0,0", "0,1", "1,0", "1,1"]);
    });

    test("a hint does not see the refill unless it is allowed to", async (player) => {
        // Only the pair of G brings the R that completes a square, but that is luck. The three B are safer.
        await player.open("game: dots\nmoves: 2\nrefill: R R W X Y Z U V Q\nboard:\nRGWB\nRGXB\nYZUB");
        assert.deepEqual((await getHint(player)).map(([x]) => x), [3, 3, 3]);
        await player.sees("notice", "you can expect a score");
        await player.press("hints-see");
        await player.press("hint");
        await player.sees("notice", "a score of 6, for one who knows what will fall");
        assert.deepEqual((await getHint(player)).map(([x]) => x), [1, 1]);
    });

    test("the features of a level are named, and follow a move", async (player) => {
        await player.open("game: dots\ngoal: collect anchor, ice 3\nboard:\n+anchor ~ G\nR+ice2 R+ice G\nB Y B");
        await player.hears([0, 1], "2 layers of ice");
        await player.hears([1, 2], "hole");
        await player.drag([[0, 1], [1, 1]]);
        await player.hears([0, 1], "anchor, 1 layer of ice");
        await player.sees("counters", "Layers of ice 1");
    });

    test("a wrong number is marked, and one number can be erased", async (player) => {
        await player.open("game: hidato\nboard:\n1 . . . . . 7");
        await player.fill(await player.part("number"), "4");
        await player.click([2, 0]);
        await player.hears([2, 0], "4, wrong");
        await player.sees("notice", "The 4 at A (column 3, row 1) is wrong");
        await player.fill(await player.part("number"), "6");
        await player.click([5, 0]);
        await player.walkTo([2, 0]);
        await player.type(Key.BACK_SPACE);
        await player.hears([2, 0], /^empty, column/);
        await player.hears([5, 0], /^6, column/);
    });

    test("a new Hidato has its own next number, even if the last was being typed", async (player) => {
        await player.open("game: hidato\nboard:\n1 . . . . . 7");
        await player.fill(await player.part("number"), "5");
        await player.open("game: hidato\nboard:\n1 2 . . 5");
        await player.sees("number", /^3$/, "value");
    });

    test("the keys work after a click on a button", async (player) => {
        await player.open("game: samegame\nboard:\n112233", "0,0 0,0");
        await player.press("undo");
        await player.type("u");
        await player.sees("counters", "Moves 0");
        await player.pressButton("SameGame");
        await player.type(" ");
        await player.sees("counters", "Moves 1");
        await (await player.find("button", "SameGame")).sendKeys("h");
        await player.sees("notice", "Hint");
        await player.type(Key.ENTER);
        await player.sees("counters", "Moves 2");
    });

    test("each game's first board is dealt, has its rules, and is solved to its end", async (player) => {
        await player.visit();
        for (const title of await player.driver.executeScript(() => [...document.querySelector("[data-part=games]").children].map((tab) => tab.textContent))) {
            await player.chooseGame(title);
            const aim = await player.sees("aim", /^[A-Z][^.]*\.$/);
            await player.press("rules");
            await player.sees("rules-text", aim);
            await player.pressButton("Close");
            await player.driver.executeScript("arguments[0].value = '2'", await player.part("seconds"));
            await player.press("solve");
            await player.sees("notice", "leads to");
            await player.type("r".repeat(40));
            await player.sees("headline", /You won!|Game over/);
            await player.part("again");
        }
    });
}
