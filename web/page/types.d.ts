// The answers that the bridge gives. A call that fails answers {error, line} instead. The comments in
// include/unstable/session.h explain the fields of a state and of a puzzle.

interface TileStyle { name: string; label: string; colour: string; ink: string }
interface Gadget { kind: string; label: string; role: string; isPlace: boolean }
// The cells that a gadget covers. Its width is 0 once all its tiles are gone.
interface Frame { x: number; y: number; width: number; height: number }
// A gadget's frame on a canvas, in pixels.
interface GadgetBox {
    left: number; right: number; top: number; bottom: number;
    label: string; isHighlighted: boolean; isLabelledAbove: boolean;
}
interface Cell { x: number; y: number }

// An hp_event. It is an array so that thousands of them stay short in JSON.
type TileEvent = [
    kind: number, symbol: number, x: number, y: number, toX: number, toY: number, number: number,
];

interface State {
    phase: "playing" | "won" | "ended" | "lost";
    played: number; // The number of moves that have been played.
    toRedo: number; // The number of moves that can be redone.
    suggests: boolean;
    status: string;
    message: string;
    meaning: string;
    decided: string;
    events: TileEvent[]; // What the latest input did.
    marks: TileEvent[]; // What the suggested move, or a click at the pointer, would do.
    pending: TileEvent[]; // The cells of the move that is being entered.
    // These three come only when the board has changed. Each tile is an hp_tile.
    moves?: string;
    tiles?: Int32Array;
    frames?: Frame[];
}

interface Puzzle extends State {
    text: string;
    name: string;
    game: string;
    note: string;
    puzzlesInText: number;
    heading: string;
    howToPlay: string;
    width: number;
    height: number;
    shape: "box" | "dot" | "gem" | "hexagon";
    isRuled: boolean;
    joinsCells: boolean;
    takesNumbers: boolean;
    buttons: string[];
    styles: TileStyle[]; // The style of each symbol.
    gadgets: Gadget[];
    frames: Frame[]; // Where each gadget starts.
}

interface Game { name: string; title: string; summary: string; editorTiles: TileStyle[] }
interface Problem { name: string; title: string; chains: string[] }
interface Reduction { from: string; to: string; variant: string; summary: string; caveat: string | null }

// include/unstable/proofs.h and papers.h explain the fields of these.
interface Route { from: string; to: string; variant: string; instance: string | null }
interface Fault extends Route { title: string; account: string; instance: string }
interface Claim {
    authors: string; paper: string; name: string; statement: string; standing: string; comment: string | null;
    routes: Route[];
}
interface Stage {
    title: string; question: string; idea: string | null; isUnchanged: boolean; instance: string; drawing: string;
}
interface Proof {
    stages: Stage[]; game: string; idea: string; obstacle: string;
    authors: string; paper: string; credit: string; flaw: string | null;
}
// Moves with blanks between them, the reason for each that is legal, and how they end.
interface Line { moves: string; reasons: string[]; ending: string }
interface ComparedBoard extends Line {
    title: string; variant: string; text: string; outcome: string; differences: number[];
}
interface Comparison { question: string; explanation: string; boards: ComparedBoard[]; svg: string }

interface Constants {
    gestures: Record<
        "point" | "click" | "drag" | "confirm" | "cancel" | "press" | "number" | "undo" | "redo" | "restart", number
    >;
    eventKinds: Record<"removed" | "moved" | "swapped" | "appeared" | "stepEnded", number>;
    tileLayout: Record<"symbol" | "number" | "fixed" | "origin" | "length", number>;
}

interface Catalogue {
    games: Game[]; problems: Problem[]; reductions: Reduction[]; faults: Fault[]; constants: Constants;
}

// A search reports this while it runs. `moves` is its best line so far, and `gain` is that line's score.
interface Progress { nodes: number; moves: string; gain?: number }

interface Solution {
    steps: string[];
    status: "unknown" | "solved" | "best-found" | "optimal" | "unsolvable";
    reason: string;
    /** What to tell the player if the steps do not speak for themselves, or else "". */
    message: string;
    nodes: number;
    seconds: number;
    score?: number;
}

// The arguments and the answer of each call.
interface Calls {
    open: [[text: string, game: string], Puzzle];
    input: [[gesture: number, x: number, y: number], State];
    play: [[moves: string], State];
    suggest: [[moves: string], State];
    draw: [[width: number, height: number, gadget: string, rings: string], { svg: string }];
    catalogue: [[], Catalogue];
    claims: [[], { claims: Claim[] }];
    picture: [[text: string, moves: string, gadget: string, waves: number], { svg: string }];
    generate: [[game: string, seed: number], { text: string }];
    solve: [[text: string, played: string, seconds: number], Solution];
    reduce: [[from: string, to: string, variant: string, source: string], { text: string; note: string }];
    example: [[from: string, to: string, variant: string], { instance: string }];
    proof: [[text: string], Proof];
    embed: [[text: string, witness: string], { line?: Line; refusal: string }];
    lift: [[text: string, moves: string], { witness: string | null; meaning: string | null; reason: string }];
    compare: [[from: string, to: string, variant: string, instance: string], Comparison];
}
