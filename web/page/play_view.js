// The view for players: a new board of any game, or their own.
import { attempt, makeButton, part, pressOnly } from "./dom.js";
import { Editor } from "./editor.js";
import { isLink, linkTo, readLink } from "./link.js";
import { Table } from "./game_panel.js";

/** @type {import("./main.js").StartView} */
export function startPlayView(root, { games }, engine) {
    const table = new Table(part(root, "place", HTMLElement));
    const editor = new Editor(part(root, "editor", HTMLElement));
    const error = part(root, "error", HTMLElement);
    const link = part(root, "link", HTMLInputElement);
    let game = games[0];

    /** @param {string} text */
    async function open(text, moves = "") {
        const puzzle = await table.open(text, game.name, moves);
        game = games.find(({ name }) => name === puzzle.game) ?? game;
        pressOnly(buttons, buttons[games.indexOf(game)]);
        editor.open(puzzle, game);
        link.hidden = true;
    }

    /** @param {Game} chosen */
    async function deal(chosen) {
        await open((await engine.call("generate", chosen.name, Math.floor(Math.random() * 1e6))).text);
    }

    async function share() {
        link.value = await linkTo({ text: table.board.puzzle?.text ?? "", moves: table.moves });
        link.hidden = false;
        link.select();
        const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
        table.tell(copied ? "The link is copied. It holds the board and your moves." : "Copy the link above.");
    }

    async function openOwn() {
        await open(editor.text.value);
        root.scrollIntoView();
    }

    const buttons = games.map((each) => {
        const button = makeButton(each.name, () => attempt(error, () => deal(each)));
        button.title = each.summary;
        return button;
    });
    part(root, "games", HTMLElement).append(...buttons);
    part(root, "deal", HTMLElement).addEventListener("click", () => attempt(error, () => deal(game)));
    part(root, "share", HTMLElement).addEventListener("click", () => attempt(error, share));
    part(root, "open", HTMLElement).addEventListener("click", () => attempt(part(root, "own-error", HTMLElement), openOwn));

    return async () => {
        if (isLink(location.hash)) {
            await attempt(error, () => readLink(location.hash).then(({ text, moves }) => open(text, moves)));
        }
        if (!table.board.puzzle) await deal(game);
        table.board.layOut();
    };
}
