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
  /** The line of the case's own code, where that is what ran. */
  caseLine?: number;
  /** The function that the line is in, and what that gave back, if it has just ended. */
  inside?: string;
  returned?: string;
  /** The moves made so far, which is also the index of this frame's scene. */
  moves: number;
  printed: string;
  variables: Record<string, string>;
}

export interface Film {
  scenes: Scene[];
  frames: Frame[];
  isWon: boolean | null;
  /** Whether the code ran on after the last frame. */
  isCut?: boolean;
}

export interface Failure {
  parts: [kind: "prose" | "fixed", text: string][];
  line: number;
  boards: Record<string, string[]>;
  /** The case that failed, if it can be stepped through. Only Python reads this. */
  case?: string;
  /** The name that Python did not know, if that is what failed. */
  unknownName?: string;
}

interface AnyTask {
  id: string;
  /** What Python calls the lesson that it is a part of. */
  lesson: string;
  name: string;
  /** The title of its chapter. */
  group: string;
  title: string;
  text: string;
  starter: string;
  hints: string[];
  /** The code that is new here, and what each piece does. */
  teaches: Record<string, string>;
  isForDesktop: boolean;
  /** True if the teacher has further cases, which are not in the site. */
  hasHiddenCases: boolean;
}

export interface Step extends AnyTask {
  kind: "step";
  /** The part of `teaches` that works only on a board. */
  boardCommands: string[];
  films: Film[];
  pieces: OwnPieces | null;
}

/** A function, a class or a whole program. */
export interface Exercise extends AnyTask {
  kind: "exercise";
  isPlayable: boolean;
}

export type Task = Step | Exercise;

/** What all the tasks of a lesson share. */
export interface Lesson {
  introduction: string;
  given: string;
  /** The start of each data file. */
  files: Record<string, string>;
}

/** The course in one language. */
export interface Edition {
  /** What its speakers call the language. */
  name: string;
  /** The page's own texts, by their English. */
  words: Record<string, string>;
  lessons: Record<string, Lesson>;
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
  /** The address of the page that game/frame.ts plays a game in. */
  gameFrame: string;
}

/** The pupil's program for each task, under the task's id. */
export type Work = Record<string, string>;

/** After a failure, any other part may be missing. */
export interface Reply {
  failure: Failure | null;
  films?: Film[];
  failing?: number | null;
  film?: Film;
  scene?: Scene;
  message?: string;
  isWarning?: boolean;
  text?: string;
  /** The given code, and the code of other tasks, that ran with this task. */
  context?: string;
  /** The ids of tasks that use each other's code, and are wrong with the one that has passed. */
  spoilt?: string[];
  work?: Work;
  /** Whether the run was ended where it asked for a line. */
  isAsking?: boolean;
  written?: Record<string, string>;
}

/** A line, or null for the end of the input. */
export type Typed = string | null;

/** A task may use functions from the others of its lesson, so their work comes with it. */
export interface TaskAtHand {
  lesson: string;
  exercise: string;
  work: Work;
}

export type Request =
  | ({ do: "walk" | "play" } & TaskAtHand)
  | ({ do: "check"; right: Work } & TaskAtHand)
  | ({ do: "run"; typed: Typed[]; seed: number; filmed: boolean } & TaskAtHand)
  | ({ do: "film"; case: string } & TaskAtHand)
  | { do: "move"; action: string }
  | { do: "write"; lesson: string; work: Work }
  | { do: "split"; lesson: string; text: string }
  | { do: "read"; lesson: string; name: string; data: string };

/** What Python tells the page in the middle of a request. */
export type News = { printed: string } | { seconds: number; ifSilent: Failure } | { seconds: null };
