/** What a feature can add to the client. The core knows features only through this list, which `main.js` fills. */

/** @import { Child } from "../lib/ui/dom.js" */
/** @import { RoomParts } from "../room/parts.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Identity } from "../wire.js" */
/** @import { Page } from "./router.js" */
/** @import { Attempt, FollowKey } from "./ways-back.js" */

/**
 * A folder's `feature.js`. Every visit loads it, so it brings the rest of its folder by `import()`.
 * @typedef {object} Feature
 * @property {[path: RegExp, load: () => Promise<Page>][]} [pages] the groups of `path` are the page's parameters
 * @property {string[]} [links] patterns of the paths that people send each other, without the first slash
 * @property {() => Promise<{ homeParts(home: Home): HomeParts | Promise<HomeParts> }>} [home] its `home.js`
 * @property {() => Promise<{ roomParts(room: Room): RoomParts }>} [room] its `room.js`
 * @property {() => Promise<{ settingsRow(): Child }>} [settings] its `settings.js`, shown once there is a player
 * @property {() => Promise<{ wayBack(follow: FollowKey, attempt: Attempt): Child }>} [signIn] its `sign-in.js`
 * @property {() => Promise<{ guestLinks(id: string): Child }>} [guest] what it adds to a guest's card
 * @property {() => void} [onStart] as the document opens
 * @property {() => Promise<void>} [onLoaded] once every file has come and the service worker is registered
 */

/**
 * @typedef {object} Home
 * @property {AbortSignal} left
 * @property {Promise<Identity | null>} player
 * @property {(path: string) => Promise<any>} getOnce one request, however many parts want its answer
 */
/**
 * @typedef {object} HomeParts
 * @property {(shown: (string | null)[]) => Child} [top] above the ways to play. `shown` is every feature's `rooms`
 * @property {() => (string | null)[]} [rooms] the codes of the rooms that `top` leads to, so that none is listed twice
 * @property {() => Child} [middle] under the ways to play
 * @property {() => Child} [links] in the last row
 * @property {(code: string) => Promise<string | undefined>} [findCode] the path for a code that is no room's
 */

/** @type {Feature[]} */
export const features = [];
