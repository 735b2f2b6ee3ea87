// The dialog that offers a game as a link, and as the files that the command reads.
import { findPart, offerFile } from "../dom.js";
import { linkTo, offerLink } from "../link.js";

/** @param {HTMLDialogElement} dialog @param {string} text @param {string} moves */
export async function openShareDialog(dialog, text, moves) {
    const link = await linkTo("board", { text, moves });
    offerFile(findPart(dialog, "board-file", HTMLAnchorElement), text);
    offerFile(findPart(dialog, "moves-file", HTMLAnchorElement), `${moves}\n`);
    dialog.showModal();
    const isCopied = await offerLink(findPart(dialog, "link", HTMLInputElement), link);
    findPart(dialog, "shared", HTMLElement).textContent = isCopied ? "The link is copied." : "Copy this link.";
}
