/** What python/robochase/_teach/classroom gives the page. */

import type { PlayerLooks, Stage } from "../page/session/protocol.js";
import type { Runtime } from "../python/types.js";

export interface Scene {
  rows: string[];
  status: "playing" | "won" | "lost";
  /** The engine's animation of the move that led here, if there was one. */
  stages: Stage[];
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
  group: string;
  title: string;
  text: string;
  starter: string;
}

export interface Step extends AnyTask {
  kind: "step";
  commands: Record<string, string>;
  hints: string[];
  films: Film[];
}

export interface Lesson extends AnyTask {
  kind: "lesson";
  /** Each exercise's hints are under its name. */
  hints: Record<string, string[]>;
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
}

export type Request =
  | { do: "walk"; lesson: "steps"; step: string; text: string }
  | { do: "run" | "check" | "play"; lesson: string; text: string }
  | { do: "move"; action: string }
  | { do: "write"; lesson: string; work: Work }
  | { do: "read"; lesson: string; name: string; data: string };

/** What Python tells the page in the middle of a request. */
export type News = { printed: string } | { seconds: number; ifSilent: Failure } | { seconds: null };
