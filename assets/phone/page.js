// The page: which screen is on, and all that is not a field.

import { fire, showBattle, stopBattle } from "./battle.js";
import { button, element, make, setColour, setText } from "./dom.js";
import { acceptFleet, showLaying, stopLaying } from "./laying.js";
import { act, recall, remember, watch } from "./link.js";
import { offerSound } from "./sound.js";

/** A tap that comes this soon after the main button has changed its meaning was meant for the old one. */
const DOUBLE_TAP = 500;

const menu = /** @type {HTMLDialogElement} */ (element("menu"));
const name = /** @type {HTMLInputElement} */ (element("name"));

/** @type {View | undefined} */
let view;
let onlyWatches = false;

/** @param {View} next */
function show(next) {
  const isAsked = next.freeNames !== null && !onlyWatches;
  const hasNewButton = view !== undefined && view.stage !== next.stage;
  view = next;
  document.documentElement.lang = view.language;
  document.title = view.title;
  Object.assign(document.body.dataset, { screen: isAsked ? "welcome" : "game", stage: view.stage });
  putWords(view.words);
  setText(element("headline"), isAsked ? view.title : view.headline);
  setColour(element("top"), isAsked ? null : view.colour);
  fillTable("players", view.players);
  element("rules").replaceChildren(...view.rules.map((rule) => make("p", rule)));
  element("resigning").hidden = !view.ask;
  if (hasNewButton) {
    button("go").inert = true;
    setTimeout(() => (button("go").inert = false), DOUBLE_TAP);
  }
  if (isAsked) showWelcome(view);
  else showGame(view);
}

/** @param {Record<string, string>} words */
function putWords(words) {
  for (const target of document.querySelectorAll("[data-word]")) {
    setText(target, words[target.getAttribute("data-word") ?? ""]);
  }
  for (const target of document.querySelectorAll("[data-label]")) {
    target.setAttribute("aria-label", words[target.getAttribute("data-label") ?? ""]);
  }
}

/**
 * @param {string} id
 * @param {string[][]} rows
 */
function fillTable(id, rows, hasHeadings = false) {
  element(id).replaceChildren(...rows.map((texts, index) => {
    const row = make("tr");
    row.append(...texts.map((text) => make(hasHeadings && index === 0 ? "th" : "td", text)));
    return row;
  }));
}

/** @param {View} shown */
function showWelcome(shown) {
  const names = shown.freeNames ?? [];
  stopLaying();
  stopBattle();
  setText(element("greeting"), shown.greeting);
  element("free-names").replaceChildren(...names.map((free) => {
    const choice = Object.assign(make("button", free), { type: "button" });
    choice.addEventListener("click", () => join(free));
    return choice;
  }));
  name.value ||= names.length === 1 ? names[0] : (recall("name") ?? "");
}

/** @param {View} shown */
function showGame(shown) {
  const isLaying = shown.stage === "lay";
  element("game").classList.toggle("bare", !isLaying && !shown.fields.length);
  element("tools").hidden = !isLaying;
  element("roster").hidden = isLaying;
  button("skip").hidden = !shown.ask?.canSkip;
  button("go").hidden = !isLaying && !shown.again && (shown.stage !== "battle" || shown.seat === null);
  button("take-seat").hidden = shown.freeNames === null;
  setText(element("banner"), shown.banner?.[0] ?? "");
  element("banner").classList.toggle("festive", shown.banner?.[1] ?? false);
  fillTable("standings", isLaying ? [] : shown.table, true);
  fillTable("waiting", shown.stage === "wait" && !shown.table.length ? shown.players : []);
  if (isLaying) {
    stopBattle();
    showLaying(shown);
  } else {
    stopLaying();
    showBattle(shown);
  }
}

/** @param {string} text */
function join(text) {
  remember("name", text);
  act({ join: text });
}

/** @param {boolean} watches */
function setWatching(watches) {
  onlyWatches = watches;
  if (view) show(view);
}

element("join").addEventListener("submit", (event) => {
  event.preventDefault();
  name.blur();
  join(name.value);
});
button("watch").addEventListener("click", () => setWatching(true));
button("take-seat").addEventListener("click", () => setWatching(false));
button("go").addEventListener("click", () => {
  if (view?.stage === "lay") acceptFleet();
  else if (view?.again) act("again");
  else fire();
});
button("skip").addEventListener("click", () => act("skip"));
button("open-menu").addEventListener("click", () => {
  element("resigning").removeAttribute("open");
  menu.showModal();
});
button("resign").addEventListener("click", () => {
  menu.close();
  act("resign");
});

offerSound(/** @type {HTMLInputElement} */ (element("sound")));
watch(show);
