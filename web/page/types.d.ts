// What the bridge answers. A failure is {error, line} instead.

interface Skin { name: string; label: string; colour: string; ink: string }
interface Gadget { label: string; x: number; y: number; width: number; height: number }
interface Cell { x: number; y: number }

type TileEvent = [
    kind: number, symbol: number, x: number, y: number, toX: number, toY: number, number: number,
];

interface State {
    phase: "playing" | "won" | "ended" | "lost";
    played: number;
    toRedo: number;
    suggests: boolean;
    status: string;
    message: string;
    events: TileEvent[];
    marks: TileEvent[];
    hand: TileEvent[];
    // These two come only when the board has changed. Each tile is an hp_tile.
    moves?: string;
    tiles?: Int32Array;
}

interface Puzzle extends State {
    text: string;
    name: string;
    game: string;
    note: string;
    heading: string;
    howToPlay: string;
    width: number;
    height: number;
    shape: "box" | "dot" | "gem" | "hexagon";
    isRuled: boolean;
    joinsCells: boolean;
    takesNumbers: boolean;
    actions: string[];
    skins: Skin[];
    gadgets: Gadget[];
}

interface Game { name: string; summary: string; brushes: Skin[] }
interface Problem { name: string; summary: string; witness: string; example: string; chains: string[] }
interface Reduction { from: string; to: string; variant: string; summary: string; flaw: string | null }
interface Catalogue { games: Game[]; problems: Problem[]; reductions: Reduction[] }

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

// Each call's arguments and its answer.
interface Calls {
    open: [[text: string, game: string], Puzzle];
    input: [[gesture: number, x: number, y: number], State];
    enter: [[moves: string], State];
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
