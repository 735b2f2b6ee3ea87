// The answers that the bridge gives. A call that fails answers {error, line} instead. The comments in
// include/unstable/session.h explain the fields of a state and of a puzzle.

interface TileStyle { name: string; label: string; colour: string; ink: string }
interface Gadget { label: string; x: number; y: number; width: number; height: number }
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
    events: TileEvent[]; // What the latest input did.
    marks: TileEvent[]; // What the suggested move, or a click at the pointer, would do.
    pending: TileEvent[]; // The cells of the move that is being entered.
    // These two come only when the board has changed. Each tile is an hp_tile.
    moves?: string;
    tiles?: Int32Array;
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
}

interface Game { name: string; summary: string; editorTiles: TileStyle[] }
interface Problem { name: string; summary: string; witness: string; example: string; chains: string[] }
interface Reduction { from: string; to: string; variant: string; summary: string; flaw: string | null }

interface Constants {
    gestures: Record<
        "point" | "click" | "drag" | "confirm" | "cancel" | "press" | "number" | "undo" | "redo" | "restart", number
    >;
    eventKinds: Record<"removed" | "moved" | "swapped" | "appeared" | "stepEnded", number>;
    tileLayout: Record<"symbol" | "number" | "fixed" | "origin" | "length", number>;
}

interface Catalogue { games: Game[]; problems: Problem[]; reductions: Reduction[]; constants: Constants }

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
    picture: [[], { svg: string }];
    catalogue: [[], Catalogue];
    generate: [[game: string, seed: number], { text: string }];
    solve: [[text: string, played: string, seconds: number], Solution];
    reduce: [[from: string, to: string, variant: string, source: string], { text: string; note: string }];
    embed: [[text: string], { status: Solution["status"]; moves: string; reason: string }];
    lift: [[text: string, moves: string], { problem: string; witness: string | null; reason: string }];
    check: [
        [from: string, to: string, variant: string],
        { meaning: string | null; source: string | null; moves: string },
    ];
}
