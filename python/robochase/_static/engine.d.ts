/* tslint:disable */
/* eslint-disable */

export class RawAdventure {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    answer(command: any, text: any, ok: any): any;
    static bundled(world: any, seed: any): RawAdventure;
    carrying(): any;
    commands(): any;
    compass(): any;
    copy(): RawAdventure;
    description(): string;
    exits(): any;
    flag(name: any): number;
    static from_bytes(bytes: any, seed: any): RawAdventure;
    static from_text(text: any, seed: any): RawAdventure;
    health(): number;
    inventory(): any;
    labels(): any;
    language(): string;
    static load(text: any): RawAdventure;
    log(): any;
    mana(): number;
    map(everything: any): any;
    max_health(): number;
    max_mana(): number;
    perform(command: any): any;
    result(): any;
    room(): string;
    save(): string;
    score(): number;
    static score_tables(results: any): any;
    seed(): number;
    set_flag(name: any, value: any): void;
    source(): string;
    spells(): any;
    stats(): any;
    status(): string;
    table(): any;
    title(): string;
    turns(): number;
    undo(): any;
    verdict(): string;
}

export class RawGame {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    advice(): any;
    analyse(limit: any): any;
    at(x: any, y: any): string;
    blind_copy(seed: any): RawGame;
    static campaign(stage: any): RawGame;
    static campaign_stars(results: any): any;
    cells(): Uint8Array;
    cells_of(name: string): any;
    copy(): RawGame;
    static daily(day: any): RawGame;
    static daily_puzzle(day: any): RawGame;
    dangerous_cells(): any;
    static deal(options: any): RawGame;
    figures(): any;
    static from_bytes(bytes: any, options: any): RawGame;
    static from_cells(cells: any, options: any): RawGame;
    static from_link(link: any): RawGame;
    static from_text(text: any, options: any): RawGame;
    height(): number;
    helped(): boolean;
    hint(): any;
    history(): any;
    legal_moves(): any;
    static legend(): any;
    level(): number;
    link(moves: any): string;
    static load(text: any): RawGame;
    next_game(): RawGame;
    static of_pack(text: any): RawGame[];
    par(): number | undefined;
    play(action: any): any;
    player(): any;
    /**
     * This is a string, because a `Set` would compare arrays by identity.
     */
    position(): string;
    static puzzle(name: any): RawGame;
    repeatable_copy(): RawGame;
    replace(pieces: any): RawGame;
    restart(): void;
    result(): any;
    rewind(moves: any): void;
    robots(): any;
    rules(): any;
    run(action: any): any;
    safe_moves(): any;
    safe_teleports(): number;
    save(): string;
    score(): number;
    static score_tables(results: any): any;
    seed(): number;
    set_helped(helped: any): void;
    solve(limit: any): any;
    stage(): number | undefined;
    stars(): number;
    status(): string;
    svg(): string;
    table(): string | undefined;
    text(): string;
    title(): string;
    to_text(): string;
    turning_point(): number | undefined;
    undo(): string;
    verdict(): string;
    width(): number;
}

export class RawSession {
    free(): void;
    [Symbol.dispose](): void;
    characters(columns: number, rows: number): any;
    control(key: string): string | undefined;
    handle(command: string, now: string): any;
    static max_file_bytes(): number;
    constructor(host: string);
    open_file(bytes: Uint8Array | number[], now: string): any;
    place(): string;
    /**
     * One of the page's own texts, with its blanks unfilled.
     */
    static translation(language: string, english: string): string;
    view(): any;
}

export class RawSurvival {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * `data` is JSON.
     */
    add(name: any, x: any, y: any, sprite: string | null | undefined, above: any, solid: any, data?: string | null): number;
    /**
     * `weights` is JSON.
     */
    static begin(mode: any, seed: any, weights?: string | null): RawSurvival;
    copy(): RawSurvival;
    figures(): any;
    fullness(): number;
    goal(): string;
    health(): number;
    inventory(): any;
    is_night(): boolean;
    static legend(): any;
    static load(text: any): RawSurvival;
    message(): string;
    mode(): string;
    move_object(id: any, x: any, y: any): void;
    next_game(): RawSurvival;
    objects(): any;
    player(): any;
    prompt(): string;
    remove(id: any): void;
    result(): any;
    save(): string;
    score(): number;
    static score_tables(results: any): any;
    screen(width: any, height: any, colours: boolean): any;
    seed(): number;
    selected(): any;
    set_goal(goal: any): void;
    set_score(score: any): void;
    set_status(status: any): void;
    set_title(title: any): void;
    set_verdict(verdict: any): void;
    status(): string;
    step(walk: any, action: any): any;
    stride(held: any): any;
    table(): string | undefined;
    text(): string;
    ticks(): number;
    static ticks_per_second(): number;
    title(): string;
    touching(): any;
    verdict(): string;
}

export function blockLetters(text: any): any;

export function describeRules(options: any): any;

export function drawSprite(sprite: string, rows: any, at: any): any;

export function expert(game: RawGame): string;

export function greedy(game: RawGame): string;

export function librarySprite(name: any): string;

export function meanInterval(values: Float64Array | number[]): Float64Array;

export function randomSafe(game: RawGame, seed: number): string;

export function rateInterval(wins: number, games: number): Float64Array;

/**
 * Returns a sprite's tidied text, the width and the height.
 */
export function readSprite(text: any): any;

export function robotsConstants(): any;

export function spriteColour(name: any): string;

export function spriteSvg(name: any, size: any): string;

export function spritesOverlap(first: string, at: any, second: string, second_at: any): boolean;

export function worldNames(): any;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_rawadventure_free: (a: number, b: number) => void;
    readonly __wbg_rawgame_free: (a: number, b: number) => void;
    readonly __wbg_rawsession_free: (a: number, b: number) => void;
    readonly __wbg_rawsurvival_free: (a: number, b: number) => void;
    readonly blockLetters: (a: number) => [number, number, number];
    readonly describeRules: (a: number) => [number, number, number];
    readonly drawSprite: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly expert: (a: number) => [number, number, number, number];
    readonly greedy: (a: number) => [number, number, number, number];
    readonly librarySprite: (a: number) => [number, number, number, number];
    readonly meanInterval: (a: number, b: number) => [number, number];
    readonly randomSafe: (a: number, b: number) => [number, number, number, number];
    readonly rateInterval: (a: number, b: number) => [number, number];
    readonly rawadventure_answer: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawadventure_bundled: (a: number, b: number) => [number, number, number];
    readonly rawadventure_carrying: (a: number) => number;
    readonly rawadventure_commands: (a: number) => number;
    readonly rawadventure_compass: (a: number) => number;
    readonly rawadventure_copy: (a: number) => number;
    readonly rawadventure_description: (a: number) => [number, number];
    readonly rawadventure_exits: (a: number) => number;
    readonly rawadventure_flag: (a: number, b: number) => [number, number, number];
    readonly rawadventure_from_bytes: (a: number, b: number) => [number, number, number];
    readonly rawadventure_from_text: (a: number, b: number) => [number, number, number];
    readonly rawadventure_health: (a: number) => number;
    readonly rawadventure_inventory: (a: number) => number;
    readonly rawadventure_labels: (a: number) => number;
    readonly rawadventure_language: (a: number) => [number, number];
    readonly rawadventure_load: (a: number) => [number, number, number];
    readonly rawadventure_log: (a: number) => number;
    readonly rawadventure_mana: (a: number) => number;
    readonly rawadventure_map: (a: number, b: number) => [number, number, number];
    readonly rawadventure_max_health: (a: number) => number;
    readonly rawadventure_max_mana: (a: number) => number;
    readonly rawadventure_perform: (a: number, b: number) => [number, number, number];
    readonly rawadventure_result: (a: number) => number;
    readonly rawadventure_room: (a: number) => [number, number];
    readonly rawadventure_save: (a: number) => [number, number];
    readonly rawadventure_score: (a: number) => number;
    readonly rawadventure_score_tables: (a: number) => [number, number, number];
    readonly rawadventure_seed: (a: number) => number;
    readonly rawadventure_set_flag: (a: number, b: number, c: number) => [number, number];
    readonly rawadventure_source: (a: number) => [number, number];
    readonly rawadventure_spells: (a: number) => number;
    readonly rawadventure_stats: (a: number) => number;
    readonly rawadventure_status: (a: number) => [number, number];
    readonly rawadventure_table: (a: number) => number;
    readonly rawadventure_title: (a: number) => [number, number];
    readonly rawadventure_turns: (a: number) => number;
    readonly rawadventure_undo: (a: number) => number;
    readonly rawadventure_verdict: (a: number) => [number, number];
    readonly rawgame_advice: (a: number) => [number, number, number];
    readonly rawgame_analyse: (a: number, b: number) => [number, number, number];
    readonly rawgame_at: (a: number, b: number, c: number) => [number, number, number, number];
    readonly rawgame_blind_copy: (a: number, b: number) => [number, number, number];
    readonly rawgame_campaign: (a: number) => [number, number, number];
    readonly rawgame_campaign_stars: (a: number) => [number, number, number];
    readonly rawgame_cells: (a: number) => [number, number];
    readonly rawgame_cells_of: (a: number, b: number, c: number) => number;
    readonly rawgame_copy: (a: number) => number;
    readonly rawgame_daily: (a: number) => [number, number, number];
    readonly rawgame_daily_puzzle: (a: number) => [number, number, number];
    readonly rawgame_dangerous_cells: (a: number) => number;
    readonly rawgame_deal: (a: number) => [number, number, number];
    readonly rawgame_figures: (a: number) => number;
    readonly rawgame_from_bytes: (a: number, b: number) => [number, number, number];
    readonly rawgame_from_cells: (a: number, b: number) => [number, number, number];
    readonly rawgame_from_link: (a: number) => [number, number, number];
    readonly rawgame_from_text: (a: number, b: number) => [number, number, number];
    readonly rawgame_height: (a: number) => number;
    readonly rawgame_helped: (a: number) => number;
    readonly rawgame_hint: (a: number) => [number, number, number];
    readonly rawgame_history: (a: number) => number;
    readonly rawgame_legal_moves: (a: number) => number;
    readonly rawgame_legend: () => number;
    readonly rawgame_level: (a: number) => number;
    readonly rawgame_link: (a: number, b: number) => [number, number, number, number];
    readonly rawgame_load: (a: number) => [number, number, number];
    readonly rawgame_next_game: (a: number) => [number, number, number];
    readonly rawgame_of_pack: (a: number) => [number, number, number, number];
    readonly rawgame_par: (a: number) => number;
    readonly rawgame_play: (a: number, b: number) => [number, number, number];
    readonly rawgame_player: (a: number) => number;
    readonly rawgame_position: (a: number) => [number, number];
    readonly rawgame_puzzle: (a: number) => [number, number, number];
    readonly rawgame_repeatable_copy: (a: number) => number;
    readonly rawgame_replace: (a: number, b: number) => [number, number, number];
    readonly rawgame_restart: (a: number) => [number, number];
    readonly rawgame_result: (a: number) => number;
    readonly rawgame_rewind: (a: number, b: number) => [number, number];
    readonly rawgame_robots: (a: number) => number;
    readonly rawgame_rules: (a: number) => number;
    readonly rawgame_run: (a: number, b: number) => [number, number, number];
    readonly rawgame_safe_moves: (a: number) => number;
    readonly rawgame_safe_teleports: (a: number) => number;
    readonly rawgame_save: (a: number) => [number, number];
    readonly rawgame_score: (a: number) => number;
    readonly rawgame_score_tables: (a: number) => [number, number, number];
    readonly rawgame_seed: (a: number) => number;
    readonly rawgame_set_helped: (a: number, b: number) => [number, number];
    readonly rawgame_solve: (a: number, b: number) => [number, number, number];
    readonly rawgame_stage: (a: number) => number;
    readonly rawgame_stars: (a: number) => number;
    readonly rawgame_status: (a: number) => [number, number];
    readonly rawgame_svg: (a: number) => [number, number];
    readonly rawgame_table: (a: number) => [number, number];
    readonly rawgame_text: (a: number) => [number, number];
    readonly rawgame_title: (a: number) => [number, number];
    readonly rawgame_to_text: (a: number) => [number, number];
    readonly rawgame_turning_point: (a: number) => number;
    readonly rawgame_undo: (a: number) => [number, number, number, number];
    readonly rawgame_verdict: (a: number) => [number, number];
    readonly rawgame_width: (a: number) => number;
    readonly rawsession_characters: (a: number, b: number, c: number) => number;
    readonly rawsession_control: (a: number, b: number, c: number) => [number, number];
    readonly rawsession_handle: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly rawsession_max_file_bytes: () => number;
    readonly rawsession_new: (a: number, b: number) => [number, number, number];
    readonly rawsession_open_file: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly rawsession_place: (a: number) => [number, number];
    readonly rawsession_translation: (a: number, b: number, c: number, d: number) => [number, number];
    readonly rawsession_view: (a: number) => number;
    readonly rawsurvival_add: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => [number, number, number];
    readonly rawsurvival_begin: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawsurvival_copy: (a: number) => number;
    readonly rawsurvival_figures: (a: number) => number;
    readonly rawsurvival_fullness: (a: number) => number;
    readonly rawsurvival_goal: (a: number) => [number, number];
    readonly rawsurvival_health: (a: number) => number;
    readonly rawsurvival_inventory: (a: number) => number;
    readonly rawsurvival_is_night: (a: number) => number;
    readonly rawsurvival_legend: () => number;
    readonly rawsurvival_load: (a: number) => [number, number, number];
    readonly rawsurvival_message: (a: number) => [number, number];
    readonly rawsurvival_mode: (a: number) => [number, number];
    readonly rawsurvival_move_object: (a: number, b: number, c: number, d: number) => [number, number];
    readonly rawsurvival_next_game: (a: number) => [number, number, number];
    readonly rawsurvival_objects: (a: number) => number;
    readonly rawsurvival_player: (a: number) => number;
    readonly rawsurvival_prompt: (a: number) => [number, number];
    readonly rawsurvival_remove: (a: number, b: number) => [number, number];
    readonly rawsurvival_result: (a: number) => number;
    readonly rawsurvival_save: (a: number) => [number, number];
    readonly rawsurvival_score: (a: number) => number;
    readonly rawsurvival_score_tables: (a: number) => [number, number, number];
    readonly rawsurvival_screen: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly rawsurvival_seed: (a: number) => number;
    readonly rawsurvival_selected: (a: number) => number;
    readonly rawsurvival_set_goal: (a: number, b: number) => [number, number];
    readonly rawsurvival_set_score: (a: number, b: number) => [number, number];
    readonly rawsurvival_set_status: (a: number, b: number) => [number, number];
    readonly rawsurvival_set_title: (a: number, b: number) => [number, number];
    readonly rawsurvival_set_verdict: (a: number, b: number) => [number, number];
    readonly rawsurvival_status: (a: number) => [number, number];
    readonly rawsurvival_step: (a: number, b: number, c: number) => [number, number, number];
    readonly rawsurvival_stride: (a: number, b: number) => [number, number, number];
    readonly rawsurvival_table: (a: number) => [number, number];
    readonly rawsurvival_text: (a: number) => [number, number];
    readonly rawsurvival_ticks: (a: number) => number;
    readonly rawsurvival_ticks_per_second: () => number;
    readonly rawsurvival_title: (a: number) => [number, number];
    readonly rawsurvival_touching: (a: number) => number;
    readonly rawsurvival_verdict: (a: number) => [number, number];
    readonly readSprite: (a: number) => [number, number, number];
    readonly robotsConstants: () => number;
    readonly spriteColour: (a: number) => [number, number, number, number];
    readonly spriteSvg: (a: number, b: number) => [number, number, number, number];
    readonly spritesOverlap: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly worldNames: () => number;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
