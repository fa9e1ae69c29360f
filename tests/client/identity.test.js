import "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { allPads, openPad } from "../../static/js/features/scorepad/pads.js";
import { me, meAfterSigningIn } from "../../static/js/lib/identity.js";
import { myGuests, newGuest } from "../../static/js/lib/people/guests.js";
import { prefs } from "../../static/js/lib/prefs.js";

const answer = (id, device = id) => Response.json({ player: { id, name: id, face: "" }, device });

function refuse() {
  throw new Error("No storage");
}

const full = { get: () => new Proxy({}, { set: refuse, get: (_, key) => (key === "setItem" ? refuse : undefined) }) };

for (const [storage, property] of Object.entries({ forbidden: { get: refuse }, full })) {
  test(`where storage is ${storage}, what is unsent waits for its keeper and follows a merge`, async ({ mock }) => {
    Object.defineProperty(globalThis, "localStorage", { ...property, configurable: true });
    const [keeper, other, older] = ["keeper", "other", "older"].map((who) => `${storage}-${who}`);
    async function shownTo(player, device) {
      mock.method(globalThis, "fetch", async () => answer(player, device));
      await me();
      return [...allPads().map(({ seats }) => seats[0].id), ...myGuests().map(({ name }) => name)];
    }
    await shownTo(keeper);
    openPad({ id: "pad", seats: [{ id: keeper }, newGuest("Zia")], hands: [{}] });

    assert.deepEqual(await shownTo(other), []);
    assert.deepEqual(await shownTo(keeper, "again"), [keeper, "Zia"]);
    assert.deepEqual(await shownTo(older, "again"), [older, "Zia"]);
  });
}

test("an answer from before signing in does not bring the old player back", async ({ mock }) => {
  let arrive;
  const { mock: asked } = mock.method(globalThis, "fetch", async () => answer("new"));
  asked.mockImplementationOnce(() => new Promise((resolve) => (arrive = resolve)));
  const late = me();
  await meAfterSigningIn();
  arrive(answer("old"));
  assert.deepEqual([(await late).id, prefs.player], ["new", "new"]);
});
