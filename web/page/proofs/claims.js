// The list of the papers' claims, each with its standing and with links to the boards that test it.
import { makeElement } from "../dom.js";
import { linkTo } from "../link.js";

/** Returns a link that opens the guide to a board. Without an instance, it takes the example. @param {Route} route */
export function linkToBoard({ from, to, variant, instance }, mode = "guide") {
    return linkTo("proof", { from, to, variant, instance: instance ?? "", answer: "", mode, step: "0", moves: "" });
}

/** @param {Claim} claim @param {Catalogue} catalogue */
async function showClaim({ name, statement, standing, comment, routes }, { games, problems }) {
    const links = makeElement("p", "");
    for (const route of routes) {
        const game = games.find((each) => each.name === route.to);
        const problem = problems.find((each) => each.name === route.from);
        if (!game || !problem) continue;
        const details = [route.variant, route.instance && "one case"].filter(Boolean).join(", ");
        const link = makeElement("a", "", `${problem.title} to ${game.title}${details && ` (${details})`}`);
        link.href = await linkToBoard(route);
        links.append(link, " ");
    }
    return makeElement("div", "claim",
        makeElement("p", "", makeElement("b", "", name), " ", makeElement("span", "standing", standing), " ", statement),
        makeElement("p", "faint", comment ?? ""), links);
}

/** @param {HTMLElement} root @param {Claim[]} claims @param {Catalogue} catalogue */
export async function showClaims(root, claims, catalogue) {
    const papers = new Map(claims.map(({ paper, authors }) => [paper, authors]));
    root.replaceChildren(...await Promise.all([...papers].map(async ([paper, authors]) => makeElement("details", "",
        makeElement("summary", "", makeElement("cite", "", paper), " ", makeElement("span", "faint", authors)),
        ...await Promise.all(claims.filter((claim) => claim.paper === paper).map((claim) => showClaim(claim, catalogue))),
    ))));
}
