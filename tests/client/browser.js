/** The little of a browser that the client's modules touch as they load. Import it before them. */

const globals = {
  navigator: { language: "en-US" },
  document: {
    documentElement: { dataset: {} },
    body: { append() {} },
    createElement: () => ({ setAttribute() {}, replaceChildren() {}, addEventListener() {} }),
  },
  addEventListener() {},
  dispatchEvent() {},
  // Node's own would keep the process alive.
  MessageChannel: class {
    port1 = {};
    port2 = { postMessage() {} };
  },
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value, writable: true });
