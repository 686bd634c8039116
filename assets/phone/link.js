// The link to the terminal, and what the phone remembers through a reload.

import { element, setText } from "./dom.js";

const CODE = location.pathname.replaceAll("/", "").toLowerCase();
/** The server answers within ten seconds, so a longer silence is a lost connection. */
const PATIENCE = 13_000;
const PAUSE_AFTER_SILENCE = 700;
const PAUSE_AFTER_REFUSAL = 10_000;
const TIME_TO_READ = 5_000;
const OFFLINE = element("offline").textContent ?? "";

/**
 * A browser that keeps nothing can still play until it reloads.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // See `recall`.
  }
}

/**
 * The key under which something of this game alone is remembered.
 * @param {string} name
 */
export function ofThisGame(name) {
  return `${name} ${CODE}`;
}

// The phone makes its own secret, so a request for a seat can safely come twice.
const SECRET = recall(ofThisGame("secret")) ??
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
remember(ofThisGame("secret"), SECRET);

/** @type {View | undefined} */
let latest;
let troubleTimer = 0;
/** It ends the wait for a picture, or the pause before the next try. */
let waiting = new AbortController();

/**
 * @param {string} words
 * @param {boolean} stays
 */
function tell(words, stays) {
  clearTimeout(troubleTimer);
  setText(element("trouble"), words);
  if (!stays) troubleTimer = setTimeout(() => tell("", true), TIME_TO_READ);
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
function send(path, options) {
  return fetch(`/${CODE}/${path}`, { ...options, headers: { Authorization: `Bearer ${SECRET}` } });
}

/**
 * Does something in the game, and gives the answer. If it is not done, the page says why.
 * @param {unknown} deed
 * @returns {Promise<unknown>}
 */
export async function act(deed, turn = latest?.turn) {
  try {
    const body = JSON.stringify({ turn, deed });
    const response = await send("act", { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
    const answer = await response.json();
    // A conflict is a tap that came twice or late, and the picture shows how things stand.
    if (response.status !== 409) tell(answer.error ?? "", false);
    return response.ok ? answer : null;
  } catch {
    tell(OFFLINE, false);
    waiting.abort();
    return null;
  }
}

/**
 * Calls `show` with each new picture, for as long as the page is open.
 * @param {(view: View) => void} show
 */
export async function watch(show) {
  // A phone that wakes may be waiting on a connection that died long ago.
  const startAgain = () => document.hidden || waiting.abort();
  document.addEventListener("visibilitychange", startAgain);
  addEventListener("online", startAgain);
  let seen = "";
  for (;;) {
    const own = (waiting = new AbortController());
    const timer = setTimeout(() => own.abort(), PATIENCE);
    let pause = 0;
    let fresh;
    try {
      const response = await send(`view?${seen}`, { signal: own.signal });
      const answer = response.status === 204 ? {} : await response.json();
      if (answer.error) {
        tell(answer.error, true);
        pause = response.status < 500 ? PAUSE_AFTER_REFUSAL : PAUSE_AFTER_SILENCE;
      } else if (!seen) {
        tell("", true);
      }
      seen = answer.error ? "" : (answer.tag ?? seen);
      fresh = answer.view;
    } catch {
      if (!own.signal.aborted) {
        tell(OFFLINE, true);
        pause = PAUSE_AFTER_SILENCE;
      }
      seen = "";
    }
    clearTimeout(timer);
    if (fresh) show((latest = fresh));
    if (pause) {
      await new Promise((goOn) => {
        setTimeout(goOn, pause);
        own.signal.addEventListener("abort", goOn);
      });
    }
  }
}
