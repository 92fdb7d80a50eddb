/** What python/robochase/_teach/classroom gives the page. */

import type { Board, PlayerLooks, Stage } from "../page/session/protocol.js";
import type { Runtime } from "../python/types.js";

export interface Scene {
  rows: string[];
  status: "playing" | "won" | "lost";
  /** The engine's animation of the move that led here, if there was one. */
  stages: Stage[];
  /** A teacher's game may have several pieces on a square, which rows cannot show. */
  board?: Board;
  counters?: Record<string, number>;
}

/** The pieces of a teacher's game, by their letters. */
export interface OwnPieces {
  sprites: Record<string, string>;
  names: Record<string, string>;
}

/** How things stand after a line has run. */
export interface Frame {
  line: number;
  /** The moves made so far, which is also the index of this frame's scene. */
  moves: number;
  printed: string;
  variables: Record<string, string>;
}

export interface Film {
  scenes: Scene[];
  frames: Frame[];
  isWon: boolean | null;
}

export interface Failure {
  parts: [kind: "prose" | "fixed", text: string][];
  line: number;
  boards: Record<string, string[]>;
}

interface AnyTask {
  id: string;
  /** What Python calls the lesson that it is a part of. */
  lesson: string;
  group: string;
  title: string;
  text: string;
  starter: string;
}

export interface Step extends AnyTask {
  kind: "step";
  name: string;
  commands: Record<string, string>;
  hints: string[];
  films: Film[];
  pieces: OwnPieces | null;
}

export interface Lesson extends AnyTask {
  kind: "lesson";
  /** Each exercise's hints are under its name. */
  hints: Record<string, string[]>;
  /** The exercises that are whole programs. */
  programs: string[];
  /** The start of each data file. */
  files: Record<string, string>;
  /** Whether its lesson also has boards, which are other tasks. */
  hasBoards: boolean;
  isPlayable: boolean;
  needsPygame: boolean;
}

export type Task = Step | Lesson;

/** The course in one language. */
export interface Edition {
  /** What its speakers call the language. */
  name: string;
  /** The page's own texts, by their English. */
  words: Record<string, string>;
  tasks: Task[];
}

export interface Course {
  editions: Record<string, Edition>;
  /** The teacher's choice, which comes before the browser's. */
  language: string | null;
  /** Today's id of each task that stored work or an address may know by another. */
  renamed: Record<string, string>;
  art: {
    /** The name of each symbol's sprite. */
    names: Record<string, string>;
    sprites: Record<string, string>;
    playerLooks: PlayerLooks;
  };
  python: Runtime;
}

/** The pupil's program for each task, under the task's id. */
export type Work = Record<string, string>;

/** After a failure, any other part may be missing. */
export interface Reply {
  failure: Failure | null;
  films?: Film[];
  failing?: number | null;
  passed?: Record<string, boolean>;
  praise?: string;
  film?: Film;
  scene?: Scene;
  message?: string;
  isWarning?: boolean;
  text?: string;
  work?: Work;
  /** The exercise that was run, if it is a program. */
  program?: string;
  /** Whether the run was ended where it asked for a line. */
  isAsking?: boolean;
  written?: Record<string, string>;
}

/** A line, or null for the end of the input. */
export type Typed = string | null;

export type Request =
  | { do: "walk"; lesson: string; step: string; text: string }
  | { do: "run"; lesson: string; text: string; line: number; typed: Typed[]; seed: number }
  | { do: "check" | "play"; lesson: string; text: string }
  | { do: "move"; action: string }
  | { do: "write"; lesson: string; work: Work }
  | { do: "read"; lesson: string; name: string; data: string };

/** What Python tells the page in the middle of a request. */
export type News = { printed: string } | { seconds: number; ifSilent: Failure } | { seconds: null };
