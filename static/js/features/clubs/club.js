/** A club as its page knows it: kept up to date, and told that this member is here. */

import { get, mayPass, post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { toldApart } from "../../lib/names.js";
import { follow, longPoll } from "../../lib/poll.js";
import { prefs } from "../../lib/prefs.js";
import { redraw } from "../../lib/ui/redraw.js";
import { toastError } from "../../lib/ui/toast.js";

/** @import { ApiError } from "../../lib/api.js" */
/** @import { ClubPage, Identity, Roll } from "../../wire.js" */
/** @typedef {ClubPage & Roll} Page */

const BEAT_MS = 30_000;
/** Who is connected to a table changes with no new version, so this is how stale that may be. */
const WAIT_SECONDS = 25;
/** Every change wakes every page, so in a crowd each asks less often. */
const REST_MS_EACH = 15;

export class Club {
  /** Why the club can no longer be shown. @type {ApiError | undefined} */
  lost;
  outOfTouch = false;
  /** Whether this page is about to leave or close the club, and so needs no telling. */
  parting = false;
  /** Whether this member's last tap on "I'm in" took it back, which needs no telling either. */
  optedOut = false;
  /** @type {(page: Page, before: Page) => void} */
  onNews = () => {};
  #beatAt = 0;

  /** @param {Page} page @param {AbortSignal} left */
  constructor(page, left) {
    this.left = left;
    /** The newest that has come. What is `shown` waits for a finger to be done, since it moves things. */
    this.latest = page;
    this.shown = { page };
    this.showSoon = follow(this.shown, async () => ({ page: this.latest }), left);
    const beats = setInterval(() => this.beat(), BEAT_MS);
    left.addEventListener("abort", () => {
      clearInterval(beats);
      this.#sayGoodbye();
    });
    addEventListener("pagehide", () => this.#sayGoodbye(), { signal: left });
    document.addEventListener("visibilitychange", () => this.beat(), { signal: left });
    this.beat();
    longPoll(left, { ask: () => this.#awaitNews(), onFailure: (error) => this.#onFailure(error) });
  }

  get page() {
    return this.shown.page;
  }

  /** A member goes by the club's id, which a change of link leaves alone. */
  get address() {
    return this.latest.member ? this.latest.id : this.latest.code;
  }

  get path() {
    return `/api/clubs/${this.address}`;
  }

  /** Namesakes among the members are told apart. @param {Identity} who */
  nameOf({ id, name }) {
    const sharing = this.page.members.flatMap((each) => (each.name === name ? { name, player: each.id } : []));
    return toldApart([{ name, player: id }], sharing)[0].name || t("common.nameless");
  }

  /** Shows what came of it at once, or why it failed. @param {Promise<unknown>} request @returns {Promise<boolean>} */
  async act(request) {
    const done = await request.then(() => true, toastError);
    await this.#ask("").catch(() => {});
    this.shown.page = this.latest;
    redraw();
    return Boolean(done);
  }

  beat() {
    if (document.hidden || !this.#belongs()) return;
    this.#beatAt = performance.now();
    post(`${this.path}/here`).catch(() => {});
  }

  #belongs() {
    return this.latest.member && !this.lost && !this.parting;
  }

  #sayGoodbye() {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"here":false}' };
    if (this.#belongs()) fetch(`${this.path}/here`, { ...request, keepalive: true }).catch(() => {});
  }

  /** @param {string} more of the query */
  async #ask(more) {
    const [before, asker] = [this.latest, prefs.player];
    /** @type {Page} */
    const page = { ...before, ...(await get(`${this.path}?roll=${before.roll}${more}`, this.left)) };
    // A newcomer's wait began before they were anybody, and its answer would make them a stranger again.
    if (this.left.aborted || asker !== prefs.player) return;
    // An answer that was overtaken is dropped. Any other lower version means that a backup was restored.
    if (this.latest !== before && page.version < this.latest.version) return;
    const last = this.latest;
    this.latest = page;
    this.onNews(page, last);
  }

  async #awaitNews() {
    await this.#ask(this.outOfTouch ? "" : `&wait=${WAIT_SECONDS}&after=${this.latest.version}`);
    this.outOfTouch = false;
    this.showSoon();
    // Another tab's goodbye, or a long sleep, has taken this member off the list.
    const { here, you } = this.latest;
    const missing = !here.some(({ id }) => id === you) && performance.now() - this.#beatAt > BEAT_MS / 15;
    if (missing && !this.left.aborted) this.beat();
    return here.length * REST_MS_EACH;
  }

  /** @param {unknown} error */
  #onFailure(error) {
    if (mayPass(error)) this.outOfTouch = true;
    else this.lost = /** @type {ApiError} */ (error);
    return !this.lost;
  }
}
