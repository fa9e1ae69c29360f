/** One visit to a room: its latest state, and the things that every part of the page can ask of it. */

import { errorText, t } from "../lib/i18n.js";
import { ensurePlayer, me } from "../lib/identity.js";
import { toast, toastError } from "../lib/toast.js";
import { connect } from "./connection.js";
import { createWitness, notedStamp } from "./fair/witness.js";

/** @import { AddBot, ChatLine, Presets, State } from "../wire.js" */
/** @import { Order } from "./connection.js" */

/** Refusals that only mean "that has already happened": a double press, another tab, a quicker friend. */
const HARMLESS = ["stale_ply", "stale_deal", "wrong_phase", "no_such_request", "already_seated"];
const PHASES = ["lobby", "playing", "scoring", "finished"];

export class Room {
  /** Set before the first `onChange`. */
  state = /** @type {State} */ ({});
  /** Whether states may have been missed just before this one. */
  resumed = true;
  inTouch = true;
  /** Whether this network lets no WebSocket through. */
  blocked = false;
  /** How often the room has gone back to a backup while this page showed it. */
  restores = 0;
  /** @type {ChatLine[]} */
  lines = [];
  /** @type {string | undefined} */
  #player;

  /** @param {string} code @param {Presets["presets"]} games @param {() => void} onChange @param {() => void} onUnknown */
  constructor(code, games, onChange, onUnknown) {
    this.games = games;
    this.line = connect(code, {
      onUnknown,
      keptStamp: () => notedStamp(code),
      canShow: ({ rules, phase }) => rules?.preset in games && PHASES.includes(phase),
      onState: (state, resumed, restored) => {
        const wentBack = restored && Boolean(this.state.code);
        if (wentBack) Object.assign(this, { lines: [], restores: this.restores + 1 });
        Object.assign(this, { state, resumed });
        this.witness.observe(state, this.game, resumed, restored);
        onChange();
        if (wentBack) toast(t("room.restored"));
      },
      onBlocked: (blocked) => {
        if (blocked === this.blocked) return;
        this.blocked = blocked;
        onChange();
      },
      onChat: (lines) => {
        this.lines = lines;
        onChange();
      },
      onTouch: (inTouch) => {
        if (inTouch === this.inTouch) return;
        this.inTouch = inTouch;
        onChange();
      },
    });
    this.witness = createWitness(this.line.send);
  }

  get game() {
    return this.games[this.state.rules.preset];
  }

  get hosting() {
    return this.state.you !== null && this.state.you === this.state.host;
  }

  /** Everyone who sat here has gone, so between matches a visitor may take their seats. */
  get deserted() {
    return this.state.seats.every((seat) => !seat || seat.bot || seat.gone);
  }

  /** The seats of a match, where none is free. */
  get players() {
    return this.state.seats.filter((seat) => seat !== null);
  }

  /** Resolves true once the room has done it, or false after saying why not. @param {Order} order */
  async act(order, harmless = HARMLESS) {
    const answer = await this.line.send(order);
    if (answer.type === "error" && !harmless.includes(answer.code)) toast(errorText(answer));
    return answer.type === "ack";
  }

  /** For what a visitor may do, who may not be a player yet. @param {Order} order @param {string} [name] */
  async actAsPlayer(order, name) {
    if (this.state.you === null) {
      const player = await ensurePlayer(name).catch(toastError);
      if (!player) return false;
      if (player.id !== this.#player) this.line.reopen();
      this.#player = player.id;
    }
    return this.act(order);
  }

  /** Asks the table for a seat back. A browser that has forgotten its player takes the seat's name. @param {number} seat */
  async claim(seat) {
    const known = await me().catch(toastError);
    return this.actAsPlayer({ type: "ask", what: "seat", seat }, known ? undefined : this.state.seats[seat]?.name);
  }

  /** A seat that someone takes meanwhile is just as full. @param {AddBot["level"]} level */
  fillWithBots(level) {
    const free = this.state.seats.flatMap((taken, seat) => (taken ? [] : [seat]));
    return Promise.all(free.map((seat) => this.act({ type: "add_bot", seat, level }, ["seat_taken"])));
  }

  async start() {
    await this.witness.cut();
    return this.act({ type: "start" });
  }
}
