/* @ts-self-types="./engine.d.ts" */
import { errorNamed } from 'robochase:errors';


export class RawAdventure {
    static __wrap(ptr) {
        const obj = Object.create(RawAdventure.prototype);
        obj.__wbg_ptr = ptr;
        RawAdventureFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        RawAdventureFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_rawadventure_free(ptr, 0);
    }
    /**
     * @param {any} command
     * @param {any} text
     * @param {any} ok
     * @returns {any}
     */
    answer(command, text, ok) {
        const borrow0 = addBorrowedObject(command);
        const borrow1 = addBorrowedObject(text);
        const borrow2 = addBorrowedObject(ok);
        try {
            const ret = wasm.rawadventure_answer(this.__wbg_ptr, borrow0, borrow1, borrow2);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} world
     * @param {any} seed
     * @returns {RawAdventure}
     */
    static bundled(world, seed) {
        const borrow0 = addBorrowedObject(world);
        const borrow1 = addBorrowedObject(seed);
        try {
            const ret = wasm.rawadventure_bundled(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawAdventure.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    carrying() {
        const ret = wasm.rawadventure_carrying(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    commands() {
        const ret = wasm.rawadventure_commands(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    compass() {
        const ret = wasm.rawadventure_compass(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {RawAdventure}
     */
    copy() {
        const ret = wasm.rawadventure_copy(this.__wbg_ptr);
        return RawAdventure.__wrap(ret);
    }
    /**
     * @returns {string}
     */
    description() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_description(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {any}
     */
    exits() {
        const ret = wasm.rawadventure_exits(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} name
     * @returns {number}
     */
    flag(name) {
        const borrow0 = addBorrowedObject(name);
        try {
            const ret = wasm.rawadventure_flag(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return ret[0];
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} bytes
     * @param {any} seed
     * @returns {RawAdventure}
     */
    static from_bytes(bytes, seed) {
        const borrow0 = addBorrowedObject(bytes);
        const borrow1 = addBorrowedObject(seed);
        try {
            const ret = wasm.rawadventure_from_bytes(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawAdventure.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} text
     * @param {any} seed
     * @returns {RawAdventure}
     */
    static from_text(text, seed) {
        const borrow0 = addBorrowedObject(text);
        const borrow1 = addBorrowedObject(seed);
        try {
            const ret = wasm.rawadventure_from_text(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawAdventure.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    health() {
        const ret = wasm.rawadventure_health(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {any}
     */
    inventory() {
        const ret = wasm.rawadventure_inventory(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    labels() {
        const ret = wasm.rawadventure_labels(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    language() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_language(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {any} text
     * @returns {RawAdventure}
     */
    static load(text) {
        const borrow0 = addBorrowedObject(text);
        try {
            const ret = wasm.rawadventure_load(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawAdventure.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    log() {
        const ret = wasm.rawadventure_log(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {number}
     */
    mana() {
        const ret = wasm.rawadventure_mana(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {any} everything
     * @returns {any}
     */
    map(everything) {
        const borrow0 = addBorrowedObject(everything);
        try {
            const ret = wasm.rawadventure_map(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    max_health() {
        const ret = wasm.rawadventure_max_health(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {number}
     */
    max_mana() {
        const ret = wasm.rawadventure_max_mana(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {any} command
     * @returns {any}
     */
    perform(command) {
        const borrow0 = addBorrowedObject(command);
        try {
            const ret = wasm.rawadventure_perform(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    result() {
        const ret = wasm.rawadventure_result(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    room() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_room(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    score() {
        const ret = wasm.rawadventure_score(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {any} results
     * @returns {any}
     */
    static score_tables(results) {
        const borrow0 = addBorrowedObject(results);
        try {
            const ret = wasm.rawadventure_score_tables(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    seed() {
        const ret = wasm.rawadventure_seed(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @param {any} name
     * @param {any} value
     */
    set_flag(name, value) {
        const borrow0 = addBorrowedObject(name);
        const borrow1 = addBorrowedObject(value);
        try {
            const ret = wasm.rawadventure_set_flag(this.__wbg_ptr, borrow0, borrow1);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {string}
     */
    source() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_source(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {any}
     */
    spells() {
        const ret = wasm.rawadventure_spells(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    stats() {
        const ret = wasm.rawadventure_stats(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    status() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_status(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {any}
     */
    table() {
        const ret = wasm.rawadventure_table(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    title() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_title(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    turns() {
        const ret = wasm.rawadventure_turns(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {any}
     */
    undo() {
        const ret = wasm.rawadventure_undo(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    verdict() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawadventure_verdict(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
}
if (Symbol.dispose) RawAdventure.prototype[Symbol.dispose] = RawAdventure.prototype.free;

export class RawGame {
    static __wrap(ptr) {
        const obj = Object.create(RawGame.prototype);
        obj.__wbg_ptr = ptr;
        RawGameFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        RawGameFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_rawgame_free(ptr, 0);
    }
    /**
     * @returns {any}
     */
    advice() {
        const ret = wasm.rawgame_advice(this.__wbg_ptr);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    }
    /**
     * @param {any} limit
     * @returns {any}
     */
    analyse(limit) {
        const borrow0 = addBorrowedObject(limit);
        try {
            const ret = wasm.rawgame_analyse(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} x
     * @param {any} y
     * @returns {string}
     */
    at(x, y) {
        const borrow0 = addBorrowedObject(x);
        const borrow1 = addBorrowedObject(y);
        let deferred4_0;
        let deferred4_1;
        try {
            const ret = wasm.rawgame_at(this.__wbg_ptr, borrow0, borrow1);
            var ptr3 = ret[0];
            var len3 = ret[1];
            if (ret[3]) {
                ptr3 = 0; len3 = 0;
                throw takeObject(ret[2]);
            }
            deferred4_0 = ptr3;
            deferred4_1 = len3;
            return getStringFromWasm0(ptr3, len3);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
        }
    }
    /**
     * @param {any} seed
     * @returns {RawGame}
     */
    blind_copy(seed) {
        const borrow0 = addBorrowedObject(seed);
        try {
            const ret = wasm.rawgame_blind_copy(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} stage
     * @returns {RawGame}
     */
    static campaign(stage) {
        const borrow0 = addBorrowedObject(stage);
        try {
            const ret = wasm.rawgame_campaign(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} results
     * @returns {any}
     */
    static campaign_stars(results) {
        const borrow0 = addBorrowedObject(results);
        try {
            const ret = wasm.rawgame_campaign_stars(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {Uint8Array}
     */
    cells() {
        const ret = wasm.rawgame_cells(this.__wbg_ptr);
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * @param {string} name
     * @returns {any}
     */
    cells_of(name) {
        const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.rawgame_cells_of(this.__wbg_ptr, ptr0, len0);
        return takeObject(ret);
    }
    /**
     * @returns {RawGame}
     */
    copy() {
        const ret = wasm.rawgame_copy(this.__wbg_ptr);
        return RawGame.__wrap(ret);
    }
    /**
     * @param {any} day
     * @returns {RawGame}
     */
    static daily(day) {
        const borrow0 = addBorrowedObject(day);
        try {
            const ret = wasm.rawgame_daily(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} day
     * @returns {RawGame}
     */
    static daily_puzzle(day) {
        const borrow0 = addBorrowedObject(day);
        try {
            const ret = wasm.rawgame_daily_puzzle(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    dangerous_cells() {
        const ret = wasm.rawgame_dangerous_cells(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} options
     * @returns {RawGame}
     */
    static deal(options) {
        const borrow0 = addBorrowedObject(options);
        try {
            const ret = wasm.rawgame_deal(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    figures() {
        const ret = wasm.rawgame_figures(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} bytes
     * @param {any} options
     * @returns {RawGame}
     */
    static from_bytes(bytes, options) {
        const borrow0 = addBorrowedObject(bytes);
        const borrow1 = addBorrowedObject(options);
        try {
            const ret = wasm.rawgame_from_bytes(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} cells
     * @param {any} options
     * @returns {RawGame}
     */
    static from_cells(cells, options) {
        const borrow0 = addBorrowedObject(cells);
        const borrow1 = addBorrowedObject(options);
        try {
            const ret = wasm.rawgame_from_cells(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} link
     * @returns {RawGame}
     */
    static from_link(link) {
        const borrow0 = addBorrowedObject(link);
        try {
            const ret = wasm.rawgame_from_link(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} text
     * @param {any} options
     * @returns {RawGame}
     */
    static from_text(text, options) {
        const borrow0 = addBorrowedObject(text);
        const borrow1 = addBorrowedObject(options);
        try {
            const ret = wasm.rawgame_from_text(borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    height() {
        const ret = wasm.rawgame_height(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    helped() {
        const ret = wasm.rawgame_helped(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {any}
     */
    hint() {
        const ret = wasm.rawgame_hint(this.__wbg_ptr);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    }
    /**
     * @returns {any}
     */
    history() {
        const ret = wasm.rawgame_history(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    legal_moves() {
        const ret = wasm.rawgame_legal_moves(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    static legend() {
        const ret = wasm.rawgame_legend();
        return takeObject(ret);
    }
    /**
     * @returns {number}
     */
    level() {
        const ret = wasm.rawgame_level(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @param {any} moves
     * @returns {string}
     */
    link(moves) {
        const borrow0 = addBorrowedObject(moves);
        let deferred3_0;
        let deferred3_1;
        try {
            const ret = wasm.rawgame_link(this.__wbg_ptr, borrow0);
            var ptr2 = ret[0];
            var len2 = ret[1];
            if (ret[3]) {
                ptr2 = 0; len2 = 0;
                throw takeObject(ret[2]);
            }
            deferred3_0 = ptr2;
            deferred3_1 = len2;
            return getStringFromWasm0(ptr2, len2);
        } finally {
            heap[stack_pointer++] = undefined;
            wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
    }
    /**
     * @param {any} text
     * @returns {RawGame}
     */
    static load(text) {
        const borrow0 = addBorrowedObject(text);
        try {
            const ret = wasm.rawgame_load(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {RawGame}
     */
    next_game() {
        const ret = wasm.rawgame_next_game(this.__wbg_ptr);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return RawGame.__wrap(ret[0]);
    }
    /**
     * @param {any} text
     * @returns {RawGame[]}
     */
    static of_pack(text) {
        const borrow0 = addBorrowedObject(text);
        try {
            const ret = wasm.rawgame_of_pack(borrow0);
            if (ret[3]) {
                throw takeObject(ret[2]);
            }
            var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
            return v2;
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number | undefined}
     */
    par() {
        const ret = wasm.rawgame_par(this.__wbg_ptr);
        return ret === Number.MAX_SAFE_INTEGER ? undefined : ret;
    }
    /**
     * @param {any} action
     * @returns {any}
     */
    play(action) {
        const borrow0 = addBorrowedObject(action);
        try {
            const ret = wasm.rawgame_play(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    player() {
        const ret = wasm.rawgame_player(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * This is a string, because a `Set` would compare arrays by identity.
     * @returns {string}
     */
    position() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_position(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {any} name
     * @returns {RawGame}
     */
    static puzzle(name) {
        const borrow0 = addBorrowedObject(name);
        try {
            const ret = wasm.rawgame_puzzle(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {RawGame}
     */
    repeatable_copy() {
        const ret = wasm.rawgame_repeatable_copy(this.__wbg_ptr);
        return RawGame.__wrap(ret);
    }
    /**
     * @param {any} pieces
     * @returns {RawGame}
     */
    replace(pieces) {
        const borrow0 = addBorrowedObject(pieces);
        try {
            const ret = wasm.rawgame_replace(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawGame.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    restart() {
        const ret = wasm.rawgame_restart(this.__wbg_ptr);
        if (ret[1]) {
            throw takeObject(ret[0]);
        }
    }
    /**
     * @returns {any}
     */
    result() {
        const ret = wasm.rawgame_result(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} moves
     */
    rewind(moves) {
        const borrow0 = addBorrowedObject(moves);
        try {
            const ret = wasm.rawgame_rewind(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    robots() {
        const ret = wasm.rawgame_robots(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    rules() {
        const ret = wasm.rawgame_rules(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} action
     * @returns {any}
     */
    run(action) {
        const borrow0 = addBorrowedObject(action);
        try {
            const ret = wasm.rawgame_run(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    safe_moves() {
        const ret = wasm.rawgame_safe_moves(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {number}
     */
    safe_teleports() {
        const ret = wasm.rawgame_safe_teleports(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    score() {
        const ret = wasm.rawgame_score(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {any} results
     * @returns {any}
     */
    static score_tables(results) {
        const borrow0 = addBorrowedObject(results);
        try {
            const ret = wasm.rawgame_score_tables(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    seed() {
        const ret = wasm.rawgame_seed(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @param {any} helped
     */
    set_helped(helped) {
        const borrow0 = addBorrowedObject(helped);
        try {
            const ret = wasm.rawgame_set_helped(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} limit
     * @returns {any}
     */
    solve(limit) {
        const borrow0 = addBorrowedObject(limit);
        try {
            const ret = wasm.rawgame_solve(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number | undefined}
     */
    stage() {
        const ret = wasm.rawgame_stage(this.__wbg_ptr);
        return ret === Number.MAX_SAFE_INTEGER ? undefined : ret;
    }
    /**
     * @returns {number}
     */
    stars() {
        const ret = wasm.rawgame_stars(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {string}
     */
    status() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_status(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    svg() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_svg(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string | undefined}
     */
    table() {
        const ret = wasm.rawgame_table(this.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * @returns {string}
     */
    text() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_text(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    title() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_title(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    to_text() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_to_text(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number | undefined}
     */
    turning_point() {
        const ret = wasm.rawgame_turning_point(this.__wbg_ptr);
        return ret === Number.MAX_SAFE_INTEGER ? undefined : ret;
    }
    /**
     * @returns {string}
     */
    undo() {
        let deferred2_0;
        let deferred2_1;
        try {
            const ret = wasm.rawgame_undo(this.__wbg_ptr);
            var ptr1 = ret[0];
            var len1 = ret[1];
            if (ret[3]) {
                ptr1 = 0; len1 = 0;
                throw takeObject(ret[2]);
            }
            deferred2_0 = ptr1;
            deferred2_1 = len1;
            return getStringFromWasm0(ptr1, len1);
        } finally {
            wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    verdict() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawgame_verdict(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    width() {
        const ret = wasm.rawgame_width(this.__wbg_ptr);
        return ret;
    }
}
if (Symbol.dispose) RawGame.prototype[Symbol.dispose] = RawGame.prototype.free;

export class RawSession {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        RawSessionFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_rawsession_free(ptr, 0);
    }
    /**
     * @param {number} columns
     * @param {number} rows
     * @returns {any}
     */
    characters(columns, rows) {
        const ret = wasm.rawsession_characters(this.__wbg_ptr, columns, rows);
        return takeObject(ret);
    }
    /**
     * @param {string} key
     * @returns {string | undefined}
     */
    control(key) {
        const ptr0 = passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.rawsession_control(this.__wbg_ptr, ptr0, len0);
        let v2;
        if (ret[0] !== 0) {
            v2 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v2;
    }
    /**
     * @param {string} command
     * @param {string} now
     * @returns {any}
     */
    handle(command, now) {
        let ptr0, len0, ptr1, len1;
        try {
            ptr0 = passStringToWasm0(command, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(now, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.rawsession_handle(this.__wbg_ptr, ptr0, len0, ptr1, len1);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    }
    /**
     * @returns {number}
     */
    static max_file_bytes() {
        const ret = wasm.rawsession_max_file_bytes();
        return ret >>> 0;
    }
    /**
     * @param {string} host
     */
    constructor(host) {
        const ptr0 = passStringToWasm0(host, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.rawsession_new(ptr0, len0);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        RawSessionFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @param {Uint8Array | number[]} bytes
     * @param {string} now
     * @returns {any}
     */
    open_file(bytes, now) {
        let ptr0, len0, ptr1, len1;
        try {
            ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(now, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.rawsession_open_file(this.__wbg_ptr, ptr0, len0, ptr1, len1);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    }
    /**
     * @returns {string}
     */
    place() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsession_place(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * One of the page's own texts, with its blanks unfilled.
     * @param {string} language
     * @param {string} english
     * @returns {string}
     */
    static translation(language, english) {
        let deferred3_0;
        let deferred3_1;
        try {
            let ptr0, len0, ptr1, len1;
            try {
                ptr0 = passStringToWasm0(language, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len0 = WASM_VECTOR_LEN;
                ptr1 = passStringToWasm0(english, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len1 = WASM_VECTOR_LEN;
            } catch (e) {
                if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
                if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
                throw e;
            }
            const ret = wasm.rawsession_translation(ptr0, len0, ptr1, len1);
            deferred3_0 = ret[0];
            deferred3_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
    }
    /**
     * @returns {any}
     */
    view() {
        const ret = wasm.rawsession_view(this.__wbg_ptr);
        return takeObject(ret);
    }
}
if (Symbol.dispose) RawSession.prototype[Symbol.dispose] = RawSession.prototype.free;

export class RawSurvival {
    static __wrap(ptr) {
        const obj = Object.create(RawSurvival.prototype);
        obj.__wbg_ptr = ptr;
        RawSurvivalFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        RawSurvivalFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_rawsurvival_free(ptr, 0);
    }
    /**
     * `data` is JSON.
     * @param {any} name
     * @param {any} x
     * @param {any} y
     * @param {string | null | undefined} sprite
     * @param {any} above
     * @param {any} solid
     * @param {string | null} [data]
     * @returns {number}
     */
    add(name, x, y, sprite, above, solid, data) {
        const borrow0 = addBorrowedObject(name);
        const borrow1 = addBorrowedObject(x);
        const borrow2 = addBorrowedObject(y);
        const borrow4 = addBorrowedObject(above);
        const borrow5 = addBorrowedObject(solid);
        try {
            let ptr3, len3, ptr6, len6;
            try {
                ptr3 = isLikeNone(sprite) ? 0 : passStringToWasm0(sprite, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len3 = WASM_VECTOR_LEN;
                ptr6 = isLikeNone(data) ? 0 : passStringToWasm0(data, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len6 = WASM_VECTOR_LEN;
            } catch (e) {
                if (ptr6) { wasm.__wbindgen_free(ptr6, len6 * 1, 1); }
                if (ptr3) { wasm.__wbindgen_free(ptr3, len3 * 1, 1); }
                throw e;
            }
            const ret = wasm.rawsurvival_add(this.__wbg_ptr, borrow0, borrow1, borrow2, ptr3, len3, borrow4, borrow5, ptr6, len6);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return ret[0] >>> 0;
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * `weights` is JSON.
     * @param {any} mode
     * @param {any} seed
     * @param {string | null} [weights]
     * @returns {RawSurvival}
     */
    static begin(mode, seed, weights) {
        const borrow0 = addBorrowedObject(mode);
        const borrow1 = addBorrowedObject(seed);
        try {
            var ptr2 = isLikeNone(weights) ? 0 : passStringToWasm0(weights, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len2 = WASM_VECTOR_LEN;
            const ret = wasm.rawsurvival_begin(borrow0, borrow1, ptr2, len2);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawSurvival.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {RawSurvival}
     */
    copy() {
        const ret = wasm.rawsurvival_copy(this.__wbg_ptr);
        return RawSurvival.__wrap(ret);
    }
    /**
     * @returns {any}
     */
    figures() {
        const ret = wasm.rawsurvival_figures(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {number}
     */
    fullness() {
        const ret = wasm.rawsurvival_fullness(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {string}
     */
    goal() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_goal(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    health() {
        const ret = wasm.rawsurvival_health(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {any}
     */
    inventory() {
        const ret = wasm.rawsurvival_inventory(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {boolean}
     */
    is_night() {
        const ret = wasm.rawsurvival_is_night(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {any}
     */
    static legend() {
        const ret = wasm.rawsurvival_legend();
        return takeObject(ret);
    }
    /**
     * @param {any} text
     * @returns {RawSurvival}
     */
    static load(text) {
        const borrow0 = addBorrowedObject(text);
        try {
            const ret = wasm.rawsurvival_load(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return RawSurvival.__wrap(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {string}
     */
    message() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_message(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {string}
     */
    mode() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_mode(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {any} id
     * @param {any} x
     * @param {any} y
     */
    move_object(id, x, y) {
        const borrow0 = addBorrowedObject(id);
        const borrow1 = addBorrowedObject(x);
        const borrow2 = addBorrowedObject(y);
        try {
            const ret = wasm.rawsurvival_move_object(this.__wbg_ptr, borrow0, borrow1, borrow2);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {RawSurvival}
     */
    next_game() {
        const ret = wasm.rawsurvival_next_game(this.__wbg_ptr);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return RawSurvival.__wrap(ret[0]);
    }
    /**
     * @returns {any}
     */
    objects() {
        const ret = wasm.rawsurvival_objects(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {any}
     */
    player() {
        const ret = wasm.rawsurvival_player(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    prompt() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_prompt(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {any} id
     */
    remove(id) {
        const borrow0 = addBorrowedObject(id);
        try {
            const ret = wasm.rawsurvival_remove(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {any}
     */
    result() {
        const ret = wasm.rawsurvival_result(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    score() {
        const ret = wasm.rawsurvival_score(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {any} results
     * @returns {any}
     */
    static score_tables(results) {
        const borrow0 = addBorrowedObject(results);
        try {
            const ret = wasm.rawsurvival_score_tables(borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} width
     * @param {any} height
     * @param {boolean} colours
     * @returns {any}
     */
    screen(width, height, colours) {
        const borrow0 = addBorrowedObject(width);
        const borrow1 = addBorrowedObject(height);
        try {
            const ret = wasm.rawsurvival_screen(this.__wbg_ptr, borrow0, borrow1, colours);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {number}
     */
    seed() {
        const ret = wasm.rawsurvival_seed(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @returns {any}
     */
    selected() {
        const ret = wasm.rawsurvival_selected(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @param {any} goal
     */
    set_goal(goal) {
        const borrow0 = addBorrowedObject(goal);
        try {
            const ret = wasm.rawsurvival_set_goal(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} score
     */
    set_score(score) {
        const borrow0 = addBorrowedObject(score);
        try {
            const ret = wasm.rawsurvival_set_score(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} status
     */
    set_status(status) {
        const borrow0 = addBorrowedObject(status);
        try {
            const ret = wasm.rawsurvival_set_status(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} title
     */
    set_title(title) {
        const borrow0 = addBorrowedObject(title);
        try {
            const ret = wasm.rawsurvival_set_title(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} verdict
     */
    set_verdict(verdict) {
        const borrow0 = addBorrowedObject(verdict);
        try {
            const ret = wasm.rawsurvival_set_verdict(this.__wbg_ptr, borrow0);
            if (ret[1]) {
                throw takeObject(ret[0]);
            }
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {string}
     */
    status() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_status(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {any} walk
     * @param {any} action
     * @returns {any}
     */
    step(walk, action) {
        const borrow0 = addBorrowedObject(walk);
        const borrow1 = addBorrowedObject(action);
        try {
            const ret = wasm.rawsurvival_step(this.__wbg_ptr, borrow0, borrow1);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @param {any} held
     * @returns {any}
     */
    stride(held) {
        const borrow0 = addBorrowedObject(held);
        try {
            const ret = wasm.rawsurvival_stride(this.__wbg_ptr, borrow0);
            if (ret[2]) {
                throw takeObject(ret[1]);
            }
            return takeObject(ret[0]);
        } finally {
            heap[stack_pointer++] = undefined;
        }
    }
    /**
     * @returns {string | undefined}
     */
    table() {
        const ret = wasm.rawsurvival_table(this.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * @returns {string}
     */
    text() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_text(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    ticks() {
        const ret = wasm.rawsurvival_ticks(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {number}
     */
    static ticks_per_second() {
        const ret = wasm.rawsurvival_ticks_per_second();
        return ret >>> 0;
    }
    /**
     * @returns {string}
     */
    title() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_title(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {any}
     */
    touching() {
        const ret = wasm.rawsurvival_touching(this.__wbg_ptr);
        return takeObject(ret);
    }
    /**
     * @returns {string}
     */
    verdict() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.rawsurvival_verdict(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
}
if (Symbol.dispose) RawSurvival.prototype[Symbol.dispose] = RawSurvival.prototype.free;

/**
 * @param {any} text
 * @returns {any}
 */
export function blockLetters(text) {
    const borrow0 = addBorrowedObject(text);
    try {
        const ret = wasm.blockLetters(borrow0);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    } finally {
        heap[stack_pointer++] = undefined;
    }
}

/**
 * @param {any} options
 * @returns {any}
 */
export function describeRules(options) {
    const borrow0 = addBorrowedObject(options);
    try {
        const ret = wasm.describeRules(borrow0);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    } finally {
        heap[stack_pointer++] = undefined;
    }
}

/**
 * @param {string} sprite
 * @param {any} rows
 * @param {any} at
 * @returns {any}
 */
export function drawSprite(sprite, rows, at) {
    const borrow1 = addBorrowedObject(rows);
    const borrow2 = addBorrowedObject(at);
    try {
        const ptr0 = passStringToWasm0(sprite, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.drawSprite(ptr0, len0, borrow1, borrow2);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    } finally {
        heap[stack_pointer++] = undefined;
        heap[stack_pointer++] = undefined;
    }
}

/**
 * @param {RawGame} game
 * @returns {string}
 */
export function expert(game) {
    let deferred2_0;
    let deferred2_1;
    try {
        _assertClass(game, RawGame);
        const ret = wasm.expert(game.__wbg_ptr);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeObject(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * @param {RawGame} game
 * @returns {string}
 */
export function greedy(game) {
    let deferred2_0;
    let deferred2_1;
    try {
        _assertClass(game, RawGame);
        const ret = wasm.greedy(game.__wbg_ptr);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeObject(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * @param {any} name
 * @returns {string}
 */
export function librarySprite(name) {
    const borrow0 = addBorrowedObject(name);
    let deferred3_0;
    let deferred3_1;
    try {
        const ret = wasm.librarySprite(borrow0);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
            ptr2 = 0; len2 = 0;
            throw takeObject(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
    } finally {
        heap[stack_pointer++] = undefined;
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
}

/**
 * @param {Float64Array | number[]} values
 * @returns {Float64Array}
 */
export function meanInterval(values) {
    const ptr0 = passArrayF64ToWasm0(values, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.meanInterval(ptr0, len0);
    var v2 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v2;
}

/**
 * @param {RawGame} game
 * @param {number} seed
 * @returns {string}
 */
export function randomSafe(game, seed) {
    let deferred2_0;
    let deferred2_1;
    try {
        _assertClass(game, RawGame);
        const ret = wasm.randomSafe(game.__wbg_ptr, seed);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeObject(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * @param {number} wins
 * @param {number} games
 * @returns {Float64Array}
 */
export function rateInterval(wins, games) {
    const ret = wasm.rateInterval(wins, games);
    var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
    return v1;
}

/**
 * Returns a sprite's tidied text, the width and the height.
 * @param {any} text
 * @returns {any}
 */
export function readSprite(text) {
    const borrow0 = addBorrowedObject(text);
    try {
        const ret = wasm.readSprite(borrow0);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return takeObject(ret[0]);
    } finally {
        heap[stack_pointer++] = undefined;
    }
}

/**
 * @returns {any}
 */
export function robotsConstants() {
    const ret = wasm.robotsConstants();
    return takeObject(ret);
}

/**
 * @param {any} name
 * @returns {string}
 */
export function spriteColour(name) {
    const borrow0 = addBorrowedObject(name);
    let deferred3_0;
    let deferred3_1;
    try {
        const ret = wasm.spriteColour(borrow0);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
            ptr2 = 0; len2 = 0;
            throw takeObject(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
    } finally {
        heap[stack_pointer++] = undefined;
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
}

/**
 * @param {any} name
 * @param {any} size
 * @returns {string}
 */
export function spriteSvg(name, size) {
    const borrow0 = addBorrowedObject(name);
    const borrow1 = addBorrowedObject(size);
    let deferred4_0;
    let deferred4_1;
    try {
        const ret = wasm.spriteSvg(borrow0, borrow1);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
            ptr3 = 0; len3 = 0;
            throw takeObject(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
    } finally {
        heap[stack_pointer++] = undefined;
        heap[stack_pointer++] = undefined;
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
}

/**
 * @param {string} first
 * @param {any} at
 * @param {string} second
 * @param {any} second_at
 * @returns {boolean}
 */
export function spritesOverlap(first, at, second, second_at) {
    const borrow1 = addBorrowedObject(at);
    const borrow3 = addBorrowedObject(second_at);
    try {
        let ptr0, len0, ptr2, len2;
        try {
            ptr0 = passStringToWasm0(first, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr2 = passStringToWasm0(second, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len2 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr2) { wasm.__wbindgen_free(ptr2, len2 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.spritesOverlap(ptr0, len0, borrow1, ptr2, len2, borrow3);
        if (ret[2]) {
            throw takeObject(ret[1]);
        }
        return ret[0] !== 0;
    } finally {
        heap[stack_pointer++] = undefined;
        heap[stack_pointer++] = undefined;
    }
}

/**
 * @returns {any}
 */
export function worldNames() {
    const ret = wasm.worldNames();
    return takeObject(ret);
}
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
            const v = getObject(arg0);
            const ret = typeof(v) === 'boolean' ? v : undefined;
            return isLikeNone(ret) ? 0xFFFFFF : ret ? 1 : 0;
        },
        __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
            const ret = debugString(getObject(arg1));
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
            const ret = getObject(arg0) === null;
            return ret;
        },
        __wbg___wbindgen_is_null_or_undefined_fb96af93c75460ae: function(arg0) {
            const ret = getObject(arg0) == null;
            return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
            const val = getObject(arg0);
            const ret = typeof(val) === 'object' && val !== null;
            return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
            const ret = typeof(getObject(arg0)) === 'string';
            return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
            const obj = getObject(arg1);
            const ret = typeof(obj) === 'number' ? obj : undefined;
            getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = getObject(arg1);
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
            const ret = typeof getObject(arg0);
            return addHeapObject(ret);
        },
        __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
            const ret = Object.entries(getObject(arg0));
            return addHeapObject(ret);
        },
        __wbg_errorNamed_62482c882331349a: function(arg0, arg1, arg2, arg3) {
            const ret = errorNamed(getStringFromWasm0(arg0, arg1), getStringFromWasm0(arg2, arg3));
            return addHeapObject(ret);
        },
        __wbg_from_eac91875c8a5ffa4: function(arg0) {
            const ret = Array.from(getObject(arg0));
            return addHeapObject(ret);
        },
        __wbg_getDate_a44b5f4a8c42a3c3: function(arg0) {
            const ret = getObject(arg0).getDate();
            return ret;
        },
        __wbg_getFullYear_94114da14f235fca: function(arg0) {
            const ret = getObject(arg0).getFullYear();
            return ret;
        },
        __wbg_getMonth_a4698d688e95d9bd: function(arg0) {
            const ret = getObject(arg0).getMonth();
            return ret;
        },
        __wbg_get_2080c49015e35254: function() { return handleError(function (arg0, arg1) {
            const ret = Reflect.get(getObject(arg0), getObject(arg1));
            return addHeapObject(ret);
        }, arguments); },
        __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
            const ret = getObject(arg0)[arg1 >>> 0];
            return addHeapObject(ret);
        },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
            const ret = getObject(arg0)[arg1 >>> 0];
            return addHeapObject(ret);
        },
        __wbg_instanceof_Date_99b6a345bf39e8f4: function(arg0) {
            let result;
            try {
                result = getObject(arg0) instanceof Date;
            } catch (_) {
                result = false;
            }
            const ret = result;
            return ret;
        },
        __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
            let result;
            try {
                result = getObject(arg0) instanceof Uint8Array;
            } catch (_) {
                result = false;
            }
            const ret = result;
            return ret;
        },
        __wbg_isArray_bcf1376d0d732d08: function(arg0) {
            const ret = Array.isArray(getObject(arg0));
            return ret;
        },
        __wbg_isView_7c4f5a7c257b3a84: function(arg0) {
            const ret = ArrayBuffer.isView(getObject(arg0));
            return ret;
        },
        __wbg_length_186163212ffe79c3: function(arg0) {
            const ret = getObject(arg0).length;
            return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
            const ret = getObject(arg0).length;
            return ret;
        },
        __wbg_length_e83e819f48c774e4: function(arg0) {
            const ret = getObject(arg0).length;
            return ret;
        },
        __wbg_new_0_36d738a0c8cfac43: function() {
            const ret = new Date();
            return addHeapObject(ret);
        },
        __wbg_parse_c3f72b5a24f83c01: function() { return handleError(function (arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return addHeapObject(ret);
        }, arguments); },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
            Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
        },
        __wbg_random_df36b90cd78a7d54: function() {
            const ret = Math.random();
            return ret;
        },
        __wbg_rawgame_new: function(arg0) {
            const ret = RawGame.__wrap(arg0);
            return addHeapObject(ret);
        },
        __wbg_stringify_0a0fbf2ef722380a: function() { return handleError(function (arg0) {
            const ret = JSON.stringify(getObject(arg0));
            return addHeapObject(ret);
        }, arguments); },
        __wbg_toString_6b1cac73c93ef5d1: function() { return handleError(function (arg0, arg1) {
            const ret = getObject(arg0).toString(arg1);
            return addHeapObject(ret);
        }, arguments); },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return addHeapObject(ret);
        },
        __wbindgen_object_clone_ref: function(arg0) {
            const ret = getObject(arg0);
            return addHeapObject(ret);
        },
        __wbindgen_object_drop_ref: function(arg0) {
            takeObject(arg0);
        },
    };
    return {
        __proto__: null,
        "./engine_bg.js": import0,
    };
}

const RawAdventureFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_rawadventure_free(ptr, 1));
const RawGameFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_rawgame_free(ptr, 1));
const RawSessionFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_rawsession_free(ptr, 1));
const RawSurvivalFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_rawsurvival_free(ptr, 1));

function addHeapObject(obj) {
    if (heap_next === heap.length) heap.push(heap.length + 1);
    const idx = heap_next;
    heap_next = heap[idx];

    heap[idx] = obj;
    return idx;
}

function _assertClass(instance, klass) {
    if (!(instance instanceof klass)) {
        throw new Error(`expected instance of ${klass.name}`);
    }
}

function addBorrowedObject(obj) {
    if (stack_pointer == 1) throw new Error('out of js stack');
    heap[--stack_pointer] = obj;
    return stack_pointer;
}

function debugString(val) {
    switch (typeof val) {
        // primitive types
        case 'number':
        case 'boolean':
        case 'undefined':
        return `${val}`;
        case 'string':
        return JSON.stringify(val);
        case 'bigint':
        return `${val}n`;
        case 'symbol':
        return val.description !== undefined
            ? `Symbol(${val.description})`
            : 'Symbol';
        case 'function':
        return typeof val.name === 'string' && val.name !== ''
            ? `Function(${val.name})`
            : 'Function';
        case 'object': {
            if (val === null) {
                return 'null';
            }
            // objects
            if (Array.isArray(val)) {
                return '[' + Array.from(val, debugString).join(', ') + ']';
            }
            // errors
            if (val instanceof Error) {
                return `${val.name}: ${val.message}\n${val.stack}`;
            }

            const toStringOutput = toString.call(val);
            // Test for built-in
            const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];

            // Failed to match the standard '[object ClassName]'
            if (className === undefined) {
                return toStringOutput;
            }
            if (className === 'Object') {
                // we're a user defined class or Object
                // JSON.stringify avoids problems with cycles, and is generally much
                // easier than looping through ownProperties of `val`.
                try {
                    return 'Object(' + JSON.stringify(val) + ')';
                } catch (_) {
                    return 'Object';
                }
            }
            // TODO we could test for more things here, like `Set`s and `Map`s.
            return className;
        }
        // Per MDN: 'This list of values is exhaustive.'
        // https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Operators/typeof#description
    }
}

function dropObject(idx) {
    if (idx < 1028) return;
    heap[idx] = heap_next;
    heap_next = idx;
}

function getArrayF64FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
}

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(takeObject(mem.getUint32(i, true)));
    }
    return result;
}

function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

let cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
    if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
        cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
    }
    return cachedFloat64ArrayMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

function getObject(idx) { return heap[idx]; }

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        wasm.__wbindgen_exn_store(addHeapObject(e));
    }
}

let heap = new Array(1024).fill(undefined);
heap.push(undefined, null, true, false);

let heap_next = heap.length;

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passArray8ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 1, 1) >>> 0;
    getUint8ArrayMemory0().set(arg, ptr / 1);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passArrayF64ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 8, 8) >>> 0;
    getFloat64ArrayMemory0().set(arg, ptr / 8);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

let stack_pointer = 1024;

function takeObject(idx) {
    const ret = getObject(idx);
    dropObject(idx);
    return ret;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedFloat64ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== undefined) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== undefined) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }


    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
