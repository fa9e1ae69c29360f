/** A club's page. */

import { faceButton, nameInput } from "../../app/name-field.js";
import { navigate, remember } from "../../app/navigation.js";
import { get, post } from "../../lib/api.js";
import { fetched } from "../../lib/fetched.js";
import { t } from "../../lib/i18n.js";
import { ensurePlayer, me } from "../../lib/identity.js";
import { button, form } from "../../lib/ui/controls.js";
import { closeDialogs } from "../../lib/ui/dialog.js";
import { h } from "../../lib/ui/dom.js";
import { backLink, panel } from "../../lib/ui/frame.js";
import { failureText, toast } from "../../lib/ui/toast.js";
import { hasVisited } from "../../room/read-marks.js";
import { clubEvenings, fetchEvenings } from "../evenings/in-club.js";
import { followPeople } from "../people/known.js";
import { clubTournaments } from "../tournaments/in-club.js";
import { Club } from "./club.js";
import { openMenu } from "./menu.js";
import { clubInvitation, openInvite } from "./parts.js";
import { createChat } from "./sections/chat.js";
import { createLounge } from "./sections/lounge.js";
import { createMembers } from "./sections/members.js";
import { createResults } from "./sections/results.js";
import { createStandings } from "./sections/standings.js";
import { sitsAt, tables } from "./sections/tables.js";
import { awaitTable, isIn, stopAwaiting } from "./table-call.js";

/** @import { Screen } from "../../app/router.js" */
/** @import { ClubPage, Identity } from "../../wire.js" */

/** @param {string[]} params @param {AbortSignal} left @returns {Promise<Screen>} */
export async function mount([address], left) {
  const [first] = await Promise.all([fetchClub(address), me()]);
  let tournaments = clubTournaments(first.member ? first.id : first.code, left);
  const wanted = () => !left.aborted;
  const planned = fetchEvenings(first.member ? first.id : first.code).catch(() => ({ evenings: [] }));
  const [dates] = await Promise.all([planned, followPeople(left), tournaments.refresh()]);
  if (left.aborted) return { view: () => ({ body: null }) };

  stopAwaiting(first);
  if (isCalledAway(first)) {
    navigate(`/r/${first.called}`);
    return { view: () => ({ body: null }) };
  }

  const club = new Club(first, left);
  left.addEventListener("abort", () => club.parting || awaitTable(club.latest));
  let invite = fetched(`${club.path}/invite`, wanted);
  const [lounge, chat, members] = [createLounge(club), createChat(club), createMembers(club)];
  const [standings, results] = [createStandings(club), createResults(club)];
  const evenings = clubEvenings(club, dates);
  // The address bar is where people copy a link from, and an id would not work for their friends.
  remember({ club: first.id }, `/c/${first.code}`);
  // It stays as people join, since others may still be scanning it.
  const inviting = first.member && first.members.length === 1;
  // With nobody to play, the next evening is what matters. It keeps its place as people come.
  const quiet = !first.tables.length && first.here.every((/** @type {Identity} */ { id }) => id === first.you);
  let tournamentDay = false;

  club.onNews = (page, before) => {
    if (page.called !== before.called && page.called) return navigate(`/r/${page.called}`);
    if (isIn(before) && !isIn(page) && !club.optedOut) toast(t("club.no_longer_in"));
    if (page.member !== before.member) tournaments = clubTournaments(club.address, left);
    if (page.version !== before.version) for (const part of [tournaments, evenings]) part.refresh();
    if (page.code === before.code) return;
    remember({}, `/c/${page.code}`);
    invite = fetched(`${club.path}/invite`, wanted);
  };

  function header() {
    const { name, member } = club.page;
    return h(
      "header",
      {},
      backLink("/", t("common.home")),
      h("h1", {}, h("bdi", {}, name)),
      member && button(t("room.menu"), () => openMenu(club), "", { "aria-label": t("club.menu") }),
    );
  }

  /** What is already going on comes before the way to start something. */
  function play() {
    const { page } = club;
    const [start, going, listed] = [
      page.member && lounge.view(inviting ? null : () => openInvite(club, () => invite)),
      tables(club),
      tournaments.view(page),
    ];
    // It stays so between rounds.
    tournamentDay ||= page.tables.some(({ tournament, pace }) => tournament && pace === "live");
    if (tournamentDay) return [listed, going, start];
    const awaited = page.tables.some(
      (each) => sitsAt(each, page.you) && each.pace === "live" && each.phase !== "finished",
    );
    return awaited ? [going, start, listed] : [start, going, listed];
  }

  function view() {
    const { page, lost } = club;
    if (lost) return club.parting ? { body: null } : gone(club);
    const alone = page.member && page.members.length === 1;
    const now = [
      !page.member && joinPanel(club),
      inviting &&
        panel("club-invite", t("invite.title"), h("p", {}, t("club.invite.line")), clubInvitation(club, invite)),
      quiet && evenings.view(),
      ...play(),
      !quiet && evenings.view(),
    ];
    const rest = [
      (page.member ? !alone : page.moderator) && chat.view(),
      standings.view(),
      results.view(),
      members.view(),
    ];
    const body = [
      header(),
      club.outOfTouch && h("p", { class: "club-signal", role: "status" }, t("club.out_of_touch")),
      h("div", { class: "club-columns" }, h("div", { class: "stack" }, now), h("div", { class: "stack" }, rest)),
    ];
    return { title: page.name, kind: "club", body };
  }

  return { view };
}

/** Whether they were seated while they were away, and have not been there yet. @param {ClubPage} page */
const isCalledAway = ({ tables, called }) =>
  tables.some(({ code, phase }) => code === called && phase !== "finished" && !hasVisited(code));

/** The link may have changed while this tab was at a table, or asleep. A member can still go by the id. @param {string} address */
function fetchClub(address) {
  const id = history.state?.club;
  return get(`/api/clubs/${address}`).catch((error) => {
    if (!id || error.problem.code !== "unknown_club") throw error;
    return get(`/api/clubs/${id}`);
  });
}

/** One tap for someone who has a name. A newcomer types theirs, and is made a player on the way. @param {Club} club */
function joinPanel(club) {
  /** @param {HTMLInputElement} field */
  async function join(field) {
    if (await club.act(ensurePlayer(field.value.trim()).then(() => post(`${club.path}/members`)))) club.beat();
  }
  const name = nameInput({ required: true, pattern: ".*\\S.*", enterkeyhint: "go" });
  const submit = h("button", { class: "button primary" }, t("club.join"));
  return panel(
    "club-join",
    t("club.welcome"),
    h("p", { class: "muted" }, t("club.welcome.line")),
    form({ class: "name-field" }, join, faceButton(), name, submit),
  );
}

/** To someone who is no longer a member, the server does not say whether the club is still there. @param {Club} club */
function gone({ lost, page }) {
  closeDialogs();
  const why = page.member && lost?.problem?.code === "unknown_club" ? t("club.gone") : failureText(lost);
  const home = h("a", { class: "button primary", href: "/" }, t("common.home"));
  return { title: page.name, body: h("div", { class: "notice" }, h("h1", {}, page.name), h("p", {}, why), home) };
}
