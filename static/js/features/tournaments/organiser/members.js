/** Choosing among the club's members: a partner, a latecomer, a substitute. */

import { get, post } from "../../../lib/api.js";
import { pause } from "../../../lib/files.js";
import { t } from "../../../lib/i18n.js";
import { pickPerson } from "../../../lib/people/picker.js";
import { button, dropdown } from "../../../lib/ui/controls.js";
import { openDialog } from "../../../lib/ui/dialog.js";
import { redraw } from "../../../lib/ui/redraw.js";
import { toastError } from "../../../lib/ui/toast.js";
import { apart, playersOf } from "../words.js";

/** @import { View } from "../../../lib/ui/dialog.js" */
/** @import { ClubPage, Identity, Roll, Tournament } from "../../../wire.js" */
/** @import { Live } from "../live.js" */

/**
 * A dialog that knows who is free to be entered, and sees whoever joins the club while it is open.
 * @param {Live} live @param {(free: Identity[] | null, close: () => void, members?: Identity[]) => ReturnType<View>} view `free` has the newest first
 */
export async function openWithMembers(live, view) {
  /** @type {(ClubPage & Roll) | undefined} */
  let club;
  let open = true;
  async function listen() {
    while (open && live.tournament.you.club) {
      const since = club ? `?roll=${club.roll}&after=${club.version}` : "";
      const news = await get(`/api/clubs/${live.tournament.you.club}${since}`).catch(() => null);
      if (news) club = { ...club, ...news };
      redraw();
      await pause();
    }
  }
  listen();
  await openDialog((close) => view(club ? unentered(live.tournament, club.members) : null, close, club?.members));
  open = false;
}

/** @param {Tournament} tournament @param {Identity[]} members */
function unentered(tournament, members) {
  const entered = tournament.entrants.flat();
  return apart(members)
    .filter(({ id }) => !entered.includes(id))
    .reverse();
}

/** Those who have signed up without a partner. @param {Tournament} tournament */
export const alone = (tournament) =>
  playersOf(
    tournament,
    [...tournament.entrants.keys()].filter((entrant) => tournament.entrants[entrant].length < tournament.entry_size),
  );

/** Those who are alone will be drawn into pairs. @param {Tournament} tournament */
export const fieldSize = (tournament) => tournament.entrants.length - Math.ceil(alone(tournament).length / 2);

/** With real cards, whoever walks in can play. @param {Live} live @param {(id: string) => unknown} onAdded */
export function newcomerButton(live, onAdded) {
  const { cards, you, entrants } = live.tournament;
  async function add() {
    const guest = await pickPerson({ title: t("tournament.add.newcomer"), taken: entrants.flat(), onlyGuests: true });
    if (guest) await post(`/api/clubs/${you.club}/guests/${guest.id}`).then(() => onAdded(guest.id), toastError);
  }
  return cards === "real" && button(t("tournament.add.newcomer"), add);
}

/** @param {Identity[]} people */
export const byName = (people) => people.toSorted((a, b) => a.name.localeCompare(b.name));

/** @param {string} label @param {Identity[]} people @param {string} chosen @param {(id: string) => unknown} onChoose */
export const personMenu = (label, people, chosen, onChoose) =>
  dropdown(label, [["", t("tournament.choose")], ...people.map(({ id, name }) => [id, name])], chosen, onChoose);

/** Someone who was chosen may since have left the club, or been entered. @param {Identity[]} people @param {string} id */
export const ifAmong = (people, id) => (people.some((each) => each.id === id) ? id : "");
