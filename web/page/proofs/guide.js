// Puts what the library says about a proof into the steps of a guide.
import { asSentence } from "../dom.js";

/**
 * @typedef {object} Words
 * @property {string} heading
 * @property {string} sentence
 * @property {string} [earlier] The sentences that came before it in its paragraph.
 * @property {Stage} [stage] The instance to show with it.
 */
/** @typedef {Words & import("../panel/guided_board.js").Position} Step */

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

/**
 * Returns a step for each sentence of the paragraph.
 * @param {string} paragraph
 * @param {Omit<Step, "sentence">} common
 * @returns {Step[]}
 */
function stepsOfParagraph(paragraph, common) {
    return [...SENTENCES.segment(paragraph)]
        .map(({ segment, index }) => ({ ...common, sentence: segment, earlier: paragraph.slice(0, index) }));
}

/**
 * Returns the steps that come before any move: the question, each problem on the way, the idea of the board,
 * one gadget of each kind, and what stops a wrong answer.
 * @param {Proof} proof
 * @param {Gadget[]} gadgets
 * @returns {Step[]}
 */
export function stepsOfProof({ stages, game, idea, obstacle, flaw }, gadgets) {
    const [first, ...later] = stages;
    const drawn = stages.slice(-1).find(({ drawing }) => drawing);
    /** @type {Map<string, number>} */
    const firstOfKind = new Map();
    gadgets.forEach(({ kind }, index) => firstOfKind.has(kind) || firstOfKind.set(kind, index));
    return [
        { heading: "The question", sentence: first.question, stage: first },
        ...later.filter(({ isUnchanged }) => !isUnchanged).flatMap((stage) => stepsOfParagraph(
            `${stage.idea} The question is now: ${stage.question}`,
            { heading: `By way of ${stage.title}`, stage },
        )),
        ...stepsOfParagraph(idea, { heading: `The ${game} board`, stage: drawn }),
        ...[...firstOfKind.values()].flatMap((gadget) =>
            stepsOfParagraph(gadgets[gadget].role, { heading: `Gadget: ${gadgets[gadget].label}`, gadget })),
        ...(flaw ? [] : [{ heading: "Why a wrong answer loses", sentence: obstacle }]),
    ];
}

/**
 * Returns a step for each move, and one for the end. Moves that follow each other for the same reason share a
 * step, which rings the last of them.
 * @param {Line} line
 * @returns {Step[]}
 */
export function stepsOfLine({ moves, reasons, ending }) {
    const legal = moves.split(" ").slice(0, reasons.length);
    /** @type {Step[]} */
    const steps = [];
    let first = 0;
    reasons.forEach((sentence, last) => {
        if (sentence === reasons[last + 1]) return;
        const heading = `${first === last ? "Move" : `Moves ${first + 1} to`} ${last + 1} of ${legal.length}`;
        steps.push({ heading, sentence, played: legal.slice(0, last), next: legal[last] });
        first = last + 1;
    });
    return [...steps, { heading: "How it ends", sentence: asSentence(ending), played: legal }];
}
