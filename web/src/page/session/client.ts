/** The engine's session, with a clock joined to it. */

import { engine, type RawSession } from "../../engine.js";
import { hasOnlyTouch } from "./keys.js";
import { setLanguage } from "./language.js";
import type { Command, Effect, Host, Scene, Stage, View } from "./protocol.js";

/** A view of one game, whose panel knows which scene it gets. */
export type GameView<OwnScene extends Scene> = View & { scene: OwnScene };

/** Carries out an effect. It may `tell` the session things, and gets the effects of those. */
export type EffectHandler = (effect: Effect, tell: (command: Command) => Effect[]) => void;

export class Client {
  view: View;
  /** The animation that the last command asked for. */
  stages: Stage[] = [];
  /** True if the last command asked for the map. */
  asksForMap = false;
  /** True if the last command was Back, by a button or by a key. */
  wentBack = false;
  onChange: (byPlayer: boolean) => void = () => {};
  readonly #session: RawSession;
  readonly #handleEffect: EffectHandler;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(abilities: Host, handleEffect: EffectHandler) {
    const host: Host = {
      ...abilities,
      is_browser: true,
      languages: [...navigator.languages],
      has_touch: hasOnlyTouch(),
    };
    this.#session = new (engine().RawSession)(JSON.stringify(host));
    this.#handleEffect = handleEffect;
    this.view = this.#session.view();
    setLanguage(this.view.language);
  }

  send(command: Command): void {
    // What a menu offers may have changed in another tab since it was drawn.
    if (this.view.scene === null) this.#sync();
    const id = command.do === "key" ? this.control(command.name) : "id" in command && command.id;
    this.wentBack = id === "back";
    const isByPlayer = !["tick", "aim", "pause", "answer"].includes(command.do);
    this.#runEffectsAndRefresh(this.#handle(command), isByPlayer);
  }

  async openFile(file: Blob): Promise<void> {
    // A folder cannot be read. The engine then explains that it found nothing to play.
    const start = file.slice(0, engine().RawSession.max_file_bytes() + 1);
    const bytes = new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
    this.#sync();
    this.#runEffectsAndRefresh(this.#session.open_file(bytes, now()), true);
  }

  control(key: string): string | undefined {
    return this.#session.control(key);
  }

  characters(columns: number, rows: number): [rows: string[], colours: string[]] {
    return this.#session.characters(columns, rows);
  }

  get place(): string {
    return this.#session.place();
  }

  close(): void {
    this.send({ do: "pause" });
    clearTimeout(this.#timer);
    this.#session.free();
  }

  #handle(command: Command): Effect[] {
    // Half of an emoji is valid in JavaScript, but not in the engine's text.
    const replaceLoneSurrogates = (_: string, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    return this.#session.handle(JSON.stringify(command, replaceLoneSurrogates), now());
  }

  #sync(): void {
    this.#handleEffect({ do: "sync" }, (command) => this.#handle(command));
  }

  #runEffectsAndRefresh(effects: Effect[], byPlayer: boolean): void {
    this.stages = effects.flatMap((effect) => (effect.do === "animate" ? effect.stages : []));
    this.asksForMap = effects.some((effect) => effect.do === "show_map");
    for (const effect of effects) this.#handleEffect(effect, (command) => this.#handle(command));
    this.view = this.#session.view();
    if (this.view.scene === null) {
      this.#sync();
      this.view = this.#session.view();
    }
    clearTimeout(this.#timer);
    if (this.view.wake_at !== null) {
      const wait = Math.ceil(this.view.wake_at - performance.now());
      this.#timer = setTimeout(() => this.send({ do: "tick" }), wait);
    }
    this.onChange(byPlayer);
  }
}

function now(): string {
  const date = new Date();
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return JSON.stringify({
    clock: performance.now(),
    time: Math.max(0, date.getTime()),
    day: local.toISOString().slice(0, 10),
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  });
}
