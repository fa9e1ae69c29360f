/** The HTTP API. Paths are whole, as in `get("/api/me")`. */

/** @import { Presets, Rejection } from "../wire.js" */
/** @typedef {Pick<Rejection, "code" | "message" | "details">} Problem */

export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
async function request(method, path, body) {
  let response, answer;
  try {
    const json = body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(path, { method, ...json });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // No network, or a proxy's own error page.
    throw new ApiError({ code: "unavailable", message: `${method} ${path} got no answer` });
  }
  if (!response.ok) throw new ApiError(answer);
  return answer;
}

/** @param {string} path */
export const get = (path) => request("GET", path);
/** @param {string} path @param {object} [body] */
export const post = (path, body = {}) => request("POST", path, body);
/** @param {string} path @param {object} body */
export const patch = (path, body) => request("PATCH", path, body);
/** @param {string} path */
export const remove = (path) => request("DELETE", path);

/** @type {Presets["presets"] | undefined} */
let games;

/** Every game by its preset's name. @returns {Promise<Presets["presets"]>} */
export async function presets() {
  games ??= /** @type {Presets} */ (await get("/api/presets")).presets;
  return games;
}
