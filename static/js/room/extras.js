/** What is wanted only later, and so is no part of a room's first screen. `Room.extras` brings it. */

export { backToClub, clubOffer } from "../features/clubs/in-room.js";
export { dailyResult } from "../features/daily/in-room.js";
export { keepOffer } from "../features/identity/offer.js";
export { inviteAgain } from "../features/people/in-lobby.js";
export { saveLink, sharing } from "../features/pictures/share.js";
export { callMeButton, nudge, toNudge } from "../features/push/in-room.js";
export { dismissPushes } from "../features/push/subscribing.js";
export { summons } from "../features/tournaments/summons.js";
export { comparison } from "../pages/comparison.js";
export { openSettings } from "../pages/settings.js";
export { openChat } from "./chat-panel.js";
export { lessonLearnt, lessonWords, nextLesson, openLessons } from "./lessons.js";
export { openReview } from "./review.js";
export { openRules } from "./rules-card.js";
