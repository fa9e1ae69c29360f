/** This release's files. Each is fetched until it comes, and never again. */

import { fileUrl, noticeRelease } from "./release.js";

const RETRY_MS = 1500;
/** The service worker keeps every other file, but cannot know which deck and language are wanted. */
const CHOSEN = /^(cards|js\/strings)\//;

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

/** Until the browser says that it is back, or it is time to try anyway. */
export function pause() {
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve(undefined);
    };
    addEventListener("online", done);
    setTimeout(done, RETRY_MS);
  });
}

/** In the service worker's cache, where there is one. @param {string} name @param {Response} answer */
async function keepOffline(name, answer) {
  const cache = await self.caches?.open(fileUrl(""));
  await cache?.put(fileUrl(name), answer);
}

/** @param {string} name */
async function keepFetching(name) {
  for (;;) {
    try {
      const answer = await fetch(fileUrl(name));
      if (answer.ok) {
        if (CHOSEN.test(name)) keepOffline(name, answer.clone()).catch(() => {});
        return await answer.text();
      }
      noticeRelease(answer.headers.get("x-scopa-release"));
    } catch {
      // No signal just now.
    }
    await pause();
  }
}

/** @param {string} name */
export function fetchFile(name) {
  const fetching = fetched.get(name) ?? keepFetching(name);
  fetched.set(name, fetching);
  return fetching;
}

/** Brings files into the browser's cache. A module that fails to load is never tried again, so this comes first. @param {RegExp} which */
export async function fetchAll(which) {
  /** @type {string[]} */
  const names = JSON.parse(await fetchFile("files.json"));
  await Promise.all(names.filter((name) => which.test(name)).map(fetchFile));
}
