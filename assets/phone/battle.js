// The fields of a game in play or over: one large, to aim at, and the others small.

import { ARROWS, button, childAt, element, keepButtons, make, setColour, setText, setVariables, showLines } from "./dom.js";
import { drawField, frameField, nameOf, placeOf } from "./field.js";
import { act } from "./link.js";
import { playSound } from "./sound.js";

const cells = element("cells");
const others = element("others");

/** @type {View | undefined} It is missing while a fleet is being laid. */
let view;
/** The seat whose field is large. */
let large = -1;
/** @type {number[]} The cells that are aimed at. */
let aimed = [];
/** The cell that the keyboard is on. */
let cursor = 0;
/** Whether the focus is to go back to the field when there is next something to choose. */
let usesKeys = false;

/** @param {View} next */
export function showBattle(next) {
  const isNewTurn = view?.turn !== next.turn || view.stage !== next.stage;
  const landing = view && view.turn !== next.turn ? next.landing : null;
  view = next;
  if (isNewTurn) enlarge(fieldToShow(next));
  if (landing) playSound(landing.sound);
  // Drawing them again for any other news would cut a shot's animation short.
  if (isNewTurn || next.stage === "wait") drawFields(next, landing);
  drawControls(next);
  showLines(next.lines);
  if (isNewTurn && usesKeys) /** @type {HTMLElement | undefined} */ (cells.children[cursor])?.focus();
}

export function stopBattle() {
  view = undefined;
  large = -1;
  for (const parent of [cells, others, element("roster")]) parent.replaceChildren();
  element("sea").classList.remove("live");
}

export function fire() {
  act({ choose: [large, aimed] });
}

/**
 * The field to choose on, or else a rival's. An onlooker follows the shots.
 * @param {View} shown
 */
function fieldToShow(shown) {
  const open = shown.fields.filter((field) => field.choices.length);
  const rivals = shown.fields.filter((field) => field.seat !== shown.seat);
  const fields = [open, rivals, shown.fields].find((some) => some.length) ?? [];
  const wanted = shown.seat === null ? shown.landing?.seat : large;
  return fields.find((field) => field.seat === wanted) ?? fields[0];
}

/** @param {Field | undefined} field */
function enlarge(field) {
  large = field?.seat ?? -1;
  // A shot that has only one cell to go to needs no aiming.
  aimed = field?.choices.length === 1 && !view?.ask?.reveals ? [...field.choices] : [];
}

/**
 * @param {View} shown
 * @param {Landing | null} landing
 */
function drawFields(shown, landing) {
  const field = shown.fields.find(({ seat }) => seat === large);
  const small = shown.fields.filter((other) => other !== field);
  setVariables(others, { others: small.length });
  keepButtons(others, small.length).forEach((control, index) => {
    const other = small[index];
    setColour(control, other.seat);
    control.className = other.choices.length ? "target" : "";
    control.setAttribute("aria-label", `${shown.words.enlarge}: ${other.title}. ${other.summary}`);
    control.replaceChildren(make("span", other.title), drawField(shown, other, landing));
  });
  if (!field) return;
  element("sea").replaceChildren(drawField(shown, field, landing));
  element("roster").setAttribute("aria-label", field.summary);
  element("roster").replaceChildren(...field.roster.map(([size, isSunk]) => {
    const ship = Object.assign(make("i"), { className: isSunk ? "sunk" : "" });
    setVariables(ship, { size });
    return ship;
  }));
}

/** @param {View} shown */
function drawControls(shown) {
  const field = shown.fields.find(({ seat }) => seat === large);
  const choices = field?.choices ?? [];
  if (!choices.includes(cursor)) cursor = choices.find((cell) => cell > cursor) ?? choices[0] ?? cursor;
  if (field) frameField(shown, field, aimed);
  element("sea").classList.toggle("live", choices.length > 0);
  cells.classList.toggle("few", Boolean(shown.ask?.reveals));
  keepButtons(cells, field?.cells.length ?? 0).forEach((control, cell) => {
    control.setAttribute("aria-label", `${nameOf(shown, cell)}, ${field?.cells[cell].about}`);
    control.setAttribute("aria-pressed", String(aimed.includes(cell)));
    control.disabled = !choices.includes(cell);
    control.tabIndex = cell === cursor ? 0 : -1;
  });
  setText(button("go"), shown.again ?? labelOfFire(shown));
  button("go").disabled = !shown.again && aimed.length !== shown.ask?.cells;
}

/** @param {View} shown */
function labelOfFire(shown) {
  const { ask, words } = shown;
  const names = aimed.map((cell) => nameOf(shown, cell)).join(" ");
  if (ask?.reveals) return `${words.reveal} ${names}`;
  if (ask && ask.cells > 1) return `${words.fire} · ${aimed.length}/${ask.cells}`;
  return names ? `${words["fire-at"]} ${names}` : words.fire;
}

cells.addEventListener("click", (event) => {
  const cell = childAt(cells, event);
  if (!view?.ask || cell < 0) return;
  cursor = cell;
  if (view.ask.cells > 1 && aimed.includes(cell)) aimed = aimed.filter((other) => other !== cell);
  else aimed = [...aimed, cell].slice(-view.ask.cells);
  drawControls(view);
});

// The arrows go to the next cell in their direction that can be chosen.
cells.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (!view || !step) return;
  event.preventDefault();
  const controls = /** @type {HTMLButtonElement[]} */ ([...cells.children]);
  const [left, top] = placeOf(view, cursor);
  let nearest = Infinity;
  for (const cell of [...controls.keys()].filter((index) => !controls[index].disabled)) {
    const [column, row] = placeOf(view, cell);
    const ahead = (column - left) * step[0] + (row - top) * step[1];
    const aside = Math.abs((column - left) * step[1] + (row - top) * step[0]);
    // A cell in another line comes only after all in this one, so that none is out of reach.
    if (ahead > 0 && ahead + 100 * aside < nearest) [cursor, nearest] = [cell, ahead + 100 * aside];
  }
  drawControls(view);
  controls[cursor].focus();
});

others.addEventListener("click", (event) => {
  const field = view?.fields.filter(({ seat }) => seat !== large)[childAt(others, event)];
  if (!view || !field) return;
  enlarge(field);
  drawFields(view, null);
  drawControls(view);
});

addEventListener("keydown", () => (usesKeys = true));
addEventListener("pointerdown", () => (usesKeys = false));
