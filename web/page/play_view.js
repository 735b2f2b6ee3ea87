// The Play view. It offers a new board of any game, a board from a link, or one from the editor.
import { findPart, makeButton, pressOnly, showErrorOf } from "./dom.js";
import { Editor } from "./editor.js";
import { GamePanel } from "./game_panel.js";
import { isLink, linkTo, offerLink, readLink } from "./link.js";

/** @type {import("./main.js").StartView} */
export function startPlayView(root, { games }, client) {
    const panel = new GamePanel(findPart(root, "place", HTMLElement));
    const editor = new Editor(findPart(root, "editor", HTMLElement));
    const error = findPart(root, "error", HTMLElement);
    const editorError = findPart(root, "own-error", HTMLElement);
    const link = findPart(root, "link", HTMLInputElement);
    let game = games[0];

    /** @param {string} text */
    async function open(text, moves = "") {
        const puzzle = await panel.open(text, game.name, moves);
        game = games.find(({ name }) => name === puzzle.game) ?? game;
        pressOnly(buttons, buttons[games.indexOf(game)]);
        editor.open(puzzle, game);
        link.hidden = true;
    }

    /** @param {Game} chosen */
    async function openNewBoard(chosen) {
        await open((await client.call("generate", chosen.name, Math.floor(Math.random() * 1e6))).text);
    }

    async function share() {
        const copied = await offerLink(link, await linkTo("board", { text: panel.text, moves: panel.moves }));
        panel.showNotice(copied ? "The link is copied. It holds the board and your moves." : "Copy the link above.");
    }

    async function openEditedBoard() {
        await open(editor.text.value);
        root.scrollIntoView();
    }

    const buttons = games.map((each) => {
        const button = makeButton(each.title, () => showErrorOf(error, () => openNewBoard(each)));
        button.title = each.summary;
        return button;
    });
    findPart(root, "games", HTMLElement).append(...buttons);
    findPart(root, "deal", HTMLElement).addEventListener("click", () => showErrorOf(error, () => openNewBoard(game)));
    findPart(root, "share", HTMLElement).addEventListener("click", () => showErrorOf(error, share));
    findPart(root, "open", HTMLElement).addEventListener("click", () => showErrorOf(editorError, openEditedBoard));

    return async () => {
        if (isLink("board", location.hash)) {
            await showErrorOf(error, () => readLink("board", location.hash).then(({ text, moves }) => open(text, moves)));
        }
        if (!panel.board.puzzle) await openNewBoard(game);
        panel.board.layOut();
    };
}
