/** Generated from src/session by scripts/generate-types. Do not edit it. */

export type Protocol = View | Effect | Host | Command;
export type Tone = "plain" | "good" | "warning";
export type Layout = "list" | "cards" | "tiles" | "weeks" | "columns" | "map" | "boards";
export type Scene = RobotsScene | SurvivalScene | AdventureScene;
/**
 * Whether a game goes on, and if not, how it ended.
 */
export type Status = "playing" | "won" | "lost";
/**
 * A place on the field, from the top left. Cells sort in reading order.
 *
 * @minItems 2
 * @maxItems 2
 */
export type Cell = [number, number];
export type SymbolStyle =
  ("highlighted" | "stacked" | "danger" | "player" | "lost_player") | string;
export type Phase = "day" | "dusk" | "night";
export type PassageKind = "room" | "route" | "prose" | "list" | "refusal" | "note";
export type Effect =
  | {
      do: "sync";
    }
  | {
      do: "change_storage";
      changes: StorageChange[];
    }
  | {
      do: "animate";
      stages: Stage[];
    }
  | {
      do: "sound";
      rate: number;
      samples: number[];
    }
  | {
      do: "show_map";
    }
  | {
      do: "copy";
      text: string;
    }
  | {
      do: "played";
      report: Report;
    }
  | {
      do: "ask_for_move";
      save: string;
    }
  | {
      do: "ask";
      number: number;
      request: string;
    }
  | {
      do: "save_file";
      name: string;
      text: string;
    }
  | {
      do: "save_page";
      name: string;
      title: string;
      pack: string;
    }
  | {
      do: "read_file";
      name: string | null;
    }
  | {
      do: "quit";
    };
export type StorageChange =
  | {
      action: "write";
      key: string;
      text: string;
    }
  | {
      action: "delete";
      key: string;
    }
  | {
      action: "add_result";
      key: string;
      text: string;
      replaces: string[];
    }
  | {
      action: "set_aside";
      key: string;
    };
/**
 * What the player did, in the form in which a program's own game object can repeat it.
 */
export type Report =
  | {
      change: "save";
      save: string;
    }
  | {
      change: "ticks";
      since: number;
      steps: [string | null, string | null][];
      is_running: boolean;
    }
  | {
      change: "command";
      command: string;
    }
  | {
      change: "new_game";
      save: string;
    };
export type Command =
  | {
      do: "choose";
      id: string;
    }
  | {
      do: "click";
      id: string;
    }
  | {
      do: "key";
      name: string;
      shift?: boolean;
    }
  | {
      do: "point";
      x: number;
      y: number;
    }
  | {
      do: "drag";
      x: number;
      y: number;
    }
  | {
      do: "aim";
      at?: Target | null;
    }
  | {
      do: "hold";
      by: string;
      id: string;
    }
  | {
      do: "release";
      by: string;
    }
  | {
      do: "type";
      text: string;
    }
  | {
      do: "tick";
    }
  | {
      do: "pause";
    }
  | {
      do: "left_full_screen";
    }
  | {
      do: "start";
      place?: string | null;
      link: string;
    }
  | {
      do: "open_link";
      link: string;
    }
  | {
      do: "open_file";
      bytes: number[];
    }
  | {
      do: "play";
      save: string;
      resumes: boolean;
    }
  | {
      do: "replace";
      save: string;
    }
  | {
      do: "watch";
      save: string;
      caption: string;
    }
  | {
      do: "bot_move";
      action: string;
    }
  | {
      do: "define";
      definition: string;
    }
  | {
      do: "answer";
      number: number;
      answer: string;
    }
  | {
      do: "export_progress";
      name: string;
    }
  | {
      do: "warn";
      text: string;
    }
  | {
      do: "begin_sync";
      changes: [string, string | null][];
    }
  | {
      do: "finish_sync";
      /**
       * The cause, for each key that could not be written. The empty key is the whole storage.
       */
      failed: {
        [k: string]: string;
      };
      /**
       * The new name, for each key that was set aside.
       */
      set_aside: {
        [k: string]: string;
      };
    }
  | {
      do: "copied";
      worked: boolean;
    }
  | {
      do: "file_saved";
      name: string;
    }
  | {
      do: "file_failed";
      name: string;
      cause: string;
    };
export type Target = [number, number] | string;

export interface View {
  /**
   * A menu's id, or in a game `playing`, `paused`, `finished`, `watching` or `editing`.
   * When it changes, the host moves the focus to the default choice.
   */
  screen: string;
  /**
   * The game that is being played, or that the menus are about.
   */
  game: string;
  /**
   * The code of the language that its words are in.
   */
  language: string;
  /**
   * A few words to draw in block letters.
   */
  banner: Message;
  title: string;
  subtitle: string;
  message: Message;
  /**
   * Extra text, which is shown beside the `picture` or the `stars`.
   */
  caption: string;
  /**
   * News from outside the game, such as trouble with the storage.
   */
  notices: Message[];
  picture: Picture | null;
  stars: number | null;
  figures: Figure[];
  /**
   * The rules and the special pieces that this board has.
   */
  badges: Badge[];
  /**
   * The colours of the chapter that a menu is about. A game has them in its scene's floor.
   */
  colours: Colours | null;
  /**
   * True for an ending, which a host greets with confetti as the screen opens.
   */
  celebrates: boolean;
  /**
   * Exactly one tab is on. In the editor, the tabs are the pieces to place.
   */
  tabs: Choice[];
  field: Field | null;
  lessons: Lesson[];
  table: Table | null;
  links: Link[];
  /**
   * Small buttons above a menu's choices. They act on the choice that is on, or are switches.
   */
  toolbar: Choice[];
  layout: Layout;
  choices: Choice[];
  footer: Choice[];
  /**
   * What only this game's own panel can draw. A menu has no scene.
   */
  scene: Scene | null;
  /**
   * The nine moves in the order of a 3 by 3 keypad. It is empty when the player cannot move.
   */
  pad: Choice[];
  /**
   * Controls that have a key and no button.
   */
  other_keys: Choice[];
  /**
   * What a screen reader should say now.
   */
  announcement: string;
  /**
   * What the scene shows, for a screen reader to go through on request.
   */
  scene_in_words: string[];
  /**
   * When, by the host's clock, to send a tick.
   */
  wake_at: number | null;
  /**
   * What the page's address should have after its `#`.
   */
  link: string;
  full_screen: boolean;
}
export interface Message {
  text: string;
  tone: Tone;
}
export interface Picture {
  /**
   * SVG shapes on a square of 100 units, if there are any.
   */
  shapes: string;
  /**
   * The same picture as rows of characters.
   */
  rows: string[];
  /**
   * The colour of the characters, as a letter of Survival's palette.
   */
  colour: string;
}
/**
 * A labelled value, such as the score or the player's health.
 */
export interface Figure {
  label: string;
  value: string;
  /**
   * How full its gauge is, from 0 to 1, if it has one.
   */
  share: number | null;
  is_low: boolean;
}
/**
 * A word or two, with a picture, for a rule that is in force.
 */
export interface Badge {
  picture: Picture;
  label: string;
}
/**
 * The colours of a chapter, for its screens and its buttons.
 */
export interface Colours {
  /**
   * The darkest, for the background of a whole screen.
   */
  backdrop: string;
  /**
   * For the face of a button, and for the thin fence round a field. White text reads well on it.
   */
  fill: string;
  /**
   * The brightest, for outlines, gauges and small text.
   */
  accent: string;
}
export interface Choice {
  id: string;
  label: string;
  note: string;
  key: string;
  /**
   * True for the choice that the player most likely wants next.
   */
  is_default: boolean;
  is_disabled: boolean;
  /**
   * The state of a switch or a tab. It is null for any other choice.
   */
  is_on: boolean | null;
  /**
   * True if it acts for as long as it is held down, and not once for each press.
   */
  is_held: boolean;
  stars: number | null;
  pictures: Picture[];
  colours: Colours | null;
  /**
   * How much of it the player has done, from 0 to 1, if it has a gauge.
   */
  share: number | null;
}
/**
 * A text field. Pressing Enter in it takes the default choice.
 */
export interface Field {
  label: string;
  placeholder: string;
  value: string;
  is_number: boolean;
}
/**
 * One item of a game's help: a picture, and a sentence about it.
 */
export interface Lesson {
  picture: Picture;
  text: string;
}
export interface Table {
  name: string;
  headings: string[];
  rows: string[][];
}
export interface Link {
  label: string;
  address: string;
}
export interface RobotsScene {
  board: Board;
  floor: Floor;
  player_looks: PlayerLooks;
  /**
   * The marks that lie under the pieces: the danger and the hint.
   */
  floor_marks: Mark[];
  /**
   * The marks that lie over the pieces: a move's preview and the editor's cursor.
   */
  marks: Mark[];
  /**
   * The sprites that a grid game's author has chosen. Each is named by its letter.
   */
  own_sprites: {
    [k: string]: OwnSprite;
  };
}
export interface Board {
  width: number;
  height: number;
  status: Status;
  /**
   * The camera follows this cell.
   */
  player: Cell;
  /**
   * False if no player is to be drawn there, as in a grid game that has none.
   */
  shows_player: boolean;
  /**
   * Lists every piece but the player, in the order of drawing.
   */
  pieces: [string, Cell, Cell][];
  /**
   * The names of the sprites that are robots.
   */
  robots: string[];
}
export interface Floor {
  /**
   * SVG shapes on a square of 100 units, for two cells that alternate as on a chessboard. The
   * first is for the top left cell.
   *
   * @minItems 2
   * @maxItems 2
   */
  tiles: [string, string];
  colours: Colours;
}
/**
 * How the player is drawn for each status, which may change in the course of an animation.
 */
export interface PlayerLooks {
  playing: PlayerLook;
  won: PlayerLook;
  lost: PlayerLook;
}
/**
 * The pictures that move with the player.
 */
export interface PlayerLook {
  /**
   * This is drawn before the other pieces.
   */
  under: Layer;
  /**
   * These are drawn after the other pieces, in order. The last is the player's own figure.
   */
  over: Layer[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  symbol: [string, SymbolStyle];
}
/**
 * A picture that is centred on a cell.
 */
export interface Layer {
  /**
   * These are SVG shapes on a square of 100 units.
   */
  shapes: string;
  /**
   * The square is drawn this many cells wide.
   */
  span: number;
}
/**
 * One picture that is drawn on each of some cells.
 */
export interface Mark {
  cells: Cell[];
  layer: Layer;
  /**
   * A terminal leaves out a mark that has no symbol.
   *
   * @minItems 2
   * @maxItems 2
   */
  symbol: [string, SymbolStyle] | null;
}
export interface OwnSprite {
  /**
   * These are SVG shapes on a square of 100 units, or one `<image>` that holds a whole file.
   */
  shapes: string;
  /**
   * What a terminal shows for it: its letter, or the number that is written on it.
   */
  text: string;
  /**
   * The colour in a terminal, as in `Picture`.
   */
  colour: string;
}
export interface SurvivalScene {
  /**
   * @minItems 2
   * @maxItems 2
   */
  player: [number, number];
  lighting: Lighting;
  /**
   * Where each villager who is under attack stands, in cells from the middle of the screen.
   */
  alarms: [number, number][];
  slots: Slot[];
  /**
   * What the player can do here, with its key.
   */
  prompt: string;
  /**
   * True if the prompt warns of a danger.
   */
  is_warning: boolean;
}
/**
 * The colours of the world at this time of day.
 */
export interface Lighting {
  phase: Phase;
  ground: string;
  /**
   * The colours that replace the usual ones on this ground, by their letters.
   */
  inks: {
    [k: string]: string;
  };
  glows: Glow[];
}
/**
 * A round pool of light on the ground, which fades toward its rim.
 */
export interface Glow {
  /**
   * Its middle, in cells from the middle of the screen.
   *
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * Its radius, in columns.
   */
  radius: number;
  colour: string;
}
/**
 * A place in the inventory. It is also a button, which selects it.
 */
export interface Slot {
  id: string;
  name: string;
  picture: Picture | null;
  is_selected: boolean;
}
export interface AdventureScene {
  /**
   * The code of the world's own language.
   */
  language: string;
  labels: Labels;
  /**
   * There is an entry for each command that was played, and the newest comes first.
   */
  log: LogEntry[];
  /**
   * The commands that Up recalls: the newest first, and each only once.
   */
  history: string[];
  room: string;
  compass: CompassPoint[];
  /**
   * The commands to suggest. Those for carried things come last.
   */
  commands: string[];
  /**
   * The same as buttons, without the compass's. There are none once the story is over.
   */
  actions: ActionSection[];
  map: MapRoom[];
  /**
   * Each heading, such as "Inventory", with the names under it.
   */
  belongings: [string, string[]][];
  stats: [string, number][];
}
/**
 * The words on the panels.
 */
export interface Labels {
  health: string;
  mana: string;
  score: string;
  inventory: string;
  spells: string;
  map: string;
  actions: string;
  command: string;
  open: string;
  closed: string;
  undo: string;
  restart: string;
}
export interface LogEntry {
  command: string;
  passages: Passage[];
  /**
   * True if the story has moved on since this entry.
   */
  is_old: boolean;
}
/**
 * A part of a reply: a room's name, the route through rooms that were only crossed, prose, a list
 * such as the exits, a refusal, or a note on how the command was read.
 */
export interface Passage {
  kind: PassageKind;
  /**
   * The words that introduce a list, such as "Exits: ". The text follows on the same line.
   */
  label: string;
  text: string;
}
/**
 * A direction, as an arrow needs it.
 */
export interface CompassPoint {
  direction: string;
  /**
   * The direction in the world's own language: its label, and the command to go there.
   */
  command: string;
  open: boolean;
}
export interface ActionSection {
  heading: string;
  groups: ActionGroup[];
}
/**
 * Commands that begin alike, put together so that their first words are shown only once.
 */
export interface ActionGroup {
  /**
   * The words that the commands share. A lone command has none.
   */
  prefix: string;
  /**
   * True if only the prefix is shown until the player presses it.
   */
  is_folded: boolean;
  actions: ActionButton[];
}
export interface ActionButton {
  command: string;
  /**
   * The command without its group's prefix.
   */
  label: string;
}
export interface MapRoom {
  id: string;
  name: string;
  /**
   * Rooms that compass exits join are on one floor, and the start is on floor 0.
   */
  floor: number;
  /**
   * No two rooms share a place on a floor, and a room keeps its place as others are found.
   */
  x: number;
  y: number;
  here: boolean;
  exits: MapExit[];
}
export interface MapExit {
  direction: string;
  /**
   * `None` until that room has been seen.
   */
  to: string | null;
  locked: boolean;
  hidden: boolean;
}
/**
 * One part of an animation: some pieces slide, and then some crash.
 */
export interface Stage {
  board: Board;
  player_to: Cell;
  crashes: Cell[];
  /**
   * The text to show over the last crash, if the chain is long enough for one.
   */
  cheer: string;
  ms: number;
}
export interface Host {
  /**
   * A terminal names keys by their letters, never reports a release, and has no animation.
   */
  is_terminal?: boolean;
  /**
   * True for the web page and the notebook widget.
   */
  is_browser?: boolean;
  /**
   * True if there is only one game, with no title screen round it and no storage.
   */
  is_embedded?: boolean;
  /**
   * True if the device has a touch screen and no keyboard, so that no text may name a key.
   */
  has_touch?: boolean;
  /**
   * True if the host wants an `Effect::Played` for each move.
   */
  follows_play?: boolean;
  /**
   * The tags of the languages that the system or the browser prefers, the best first.
   */
  languages?: string[];
  /**
   * A language that overrides both those and the player's setting.
   */
  language?: string | null;
  /**
   * A web page's own address. A page has links and file dialogs, and cannot quit.
   */
  address?: string | null;
  /**
   * The text of a world that the page was made for.
   */
  world?: string | null;
  /**
   * The text of a pack that the page was made for.
   */
  pack?: string | null;
}
