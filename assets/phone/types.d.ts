// What the server sends. `src/phone/view.rs`, `field.rs` and `layout.rs` say what each part means.

interface View {
  turn: string;
  language: string;
  words: Record<string, string>;
  title: string;
  greeting: string;
  letters: string[];
  height: number;
  seat: number | null;
  stage: "lay" | "wait" | "battle" | "over";
  headline: string;
  colour: number | null;
  banner: [words: string, isFestive: boolean] | null;
  lines: string[];
  freeNames: string[] | null;
  fields: Field[];
  ask: { cells: number; reveals: boolean; canSkip: boolean } | null;
  landing: Landing | null;
  again: string | null;
  table: string[][];
  players: string[][];
  rules: string[];
}

interface Field {
  seat: number;
  title: string;
  summary: string;
  cells: { mark: string; volley: [number: number, hits: number] | null; about: string; isClosed: boolean }[];
  ships: { cells: number[]; isSunk: boolean }[];
  roster: [size: number, isSunk: boolean][];
  coast: number[];
  choices: number[];
  latest: number[];
}

interface Landing {
  seat: number;
  cells: number[];
  sound: "miss" | "hit" | "kill";
}

interface Layout {
  pieces: Piece[];
  coast: number[];
  fault: string | null;
}

interface Piece {
  role: string;
  cells: number[];
  name: string;
  isWrong: boolean;
  canBend: boolean;
}
