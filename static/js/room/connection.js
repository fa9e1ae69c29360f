/** The line to a room: it comes back by itself, and sends each command until the room has answered it. */

/** @import { Ack, ChatLine, Command, Message, Rejection, State } from "../wire.js" */
/** @typedef {Command extends infer C ? (C extends Command ? Omit<C, "id"> : never) : never} Order */
/**
 * @typedef {object} Listener
 * @property {(state: State, resumed: boolean) => void} onState `resumed`: states may have been missed before this one
 * @property {(lines: ChatLine[]) => void} onChat
 * @property {(inTouch: boolean) => void} onTouch
 * @property {() => void} onUnknown
 */

const QUIET_MS = 5000;
const ANSWER_MS = 4000;
const ANSWER_ON_WAKING_MS = 900;
const RESEND_MS = 700;

/** Unlike `crypto.randomUUID`, this exists on plain HTTP. @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (b) => b.toString(16).padStart(2, "0")).join("");
}

/** Spread out, so that a restarted server is not met by everyone at once. @param {number} ms */
const jitter = (ms) => ms * (0.5 + Math.random() / 2);

/** @param {string} code @param {Listener} listener */
export function connect(code, listener) {
  const url = `${location.origin.replace("http", "ws")}/api/rooms/${encodeURIComponent(code)}/ws`;
  /** @type {Map<string, { text: string, settle: (answer: Ack | Rejection) => void }>} */
  const unanswered = new Map();
  const listening = new AbortController();
  /** @type {WebSocket | null} */
  let socket = null;
  let greeted = false;
  let seq = -1;
  let failures = 0;
  let waitingUntil = Infinity;
  let timer = 0;

  /** There is only ever one thing to wait for: an answer, the next ping or the next try. @param {number} ms @param {() => void} then */
  function after(ms, then) {
    clearTimeout(timer);
    waitingUntil = Infinity;
    timer = setTimeout(then, ms);
  }

  /** @param {number} ms */
  function expectAnswer(ms) {
    if (performance.now() + ms >= waitingUntil) return;
    after(ms, lose);
    waitingUntil = performance.now() + ms;
  }

  function hangUp() {
    clearTimeout(timer);
    waitingUntil = Infinity;
    greeted = false;
    if (!socket) return;
    const old = socket;
    socket = old.onmessage = old.onclose = null;
    // Closing a socket that is still connecting is logged as an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function open() {
    hangUp();
    if (listening.signal.aborted) return;
    socket = new WebSocket(url);
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = lose;
    expectAnswer(ANSWER_MS * Math.min(1 + failures, 3));
  }

  function lose() {
    hangUp();
    listener.onTouch(false);
    // Brisk for the first minute or so, which covers a restart or a tunnel.
    after(jitter(failures > 60 ? 5000 : Math.min(150 * 2 ** failures, 1500)), open);
    failures += 1;
  }

  /** @param {string} text */
  function transmit(text, patience = ANSWER_MS) {
    if (!greeted) return;
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    expectAnswer(patience);
  }

  /** @param {number} patience */
  const ping = (patience) => transmit('{"type":"ping"}', patience);

  function resend() {
    for (const { text } of unanswered.values()) transmit(text);
  }

  function beat() {
    resend();
    ping(ANSWER_MS);
  }

  /** @param {Message} message */
  function receive(message) {
    // News may have lain in a buffer since before the phone slept: only an answer shows that the line works now.
    const answer = greeted ? message.type !== "state" && message.type !== "chat" : message.type === "state";
    if (answer || waitingUntil === Infinity) after(QUIET_MS, beat);
    if (message.type === "state") receiveState(message);
    else if (message.type === "chat") listener.onChat(message.lines);
    else if (message.type === "ack" || message.type === "error") receiveAnswer(message);
  }

  /** @param {State} state */
  function receiveState(state) {
    const resumed = !greeted;
    if (resumed) {
      greeted = true;
      failures = 0;
      listener.onTouch(true);
      resend();
    }
    if (state.seq < seq) return;
    seq = state.seq;
    listener.onState(state, resumed);
  }

  /** @param {Ack | Rejection} answer */
  function receiveAnswer(answer) {
    const { id } = answer;
    const refusal = answer.type === "error" ? answer.code : null;
    if (refusal === "unknown_room") {
      close();
      listener.onUnknown();
    }
    const command = id === null ? undefined : unanswered.get(id);
    if (id === null || !command) return;
    const later = refusal === "busy" || refusal === "unavailable";
    listener.onTouch(!later);
    if (later) {
      setTimeout(() => unanswered.has(id) && transmit(command.text), jitter(RESEND_MS));
    } else {
      unanswered.delete(id);
      command.settle(answer);
    }
  }

  /** A phone that slept holds a socket that looks open and is dead, so it must prove itself, and quickly. */
  function wake() {
    failures = 0;
    if (greeted) ping(ANSWER_ON_WAKING_MS);
    else open();
  }

  function close() {
    listening.abort();
    hangUp();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  addEventListener("online", wake, { signal });
  // A server on this computer or the home network may well be reachable "offline", so ask rather than assume.
  addEventListener("offline", () => ping(ANSWER_ON_WAKING_MS), { signal });
  open();

  return {
    /** @param {Order} order @returns {Promise<Ack | Rejection>} */
    send(order) {
      const id = randomHex(12);
      const text = JSON.stringify({ id, ...order });
      return new Promise((settle) => {
        unanswered.set(id, { text, settle });
        transmit(text);
      });
    },
    /** The cookie is read at the handshake, so a new identity needs a new socket. */
    reopen: open,
    close,
  };
}
