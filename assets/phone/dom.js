// What every part of the page does with its elements. Text is only ever set as text.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function button(id) {
  return /** @type {HTMLButtonElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
export function make(tag, text = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/**
 * A screen reader would read a live text again if it were set to what it is.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives an element the colour of a seat, or none.
 * @param {HTMLElement} target
 * @param {number | null} seat
 */
export function setColour(target, seat) {
  if (seat === null) delete target.dataset.seat;
  else target.dataset.seat = String(seat);
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, number>} numbers
 */
export function setVariables(target, numbers) {
  for (const [name, value] of Object.entries(numbers)) target.style.setProperty(`--${name}`, String(value));
}

/**
 * Gives a parent so many buttons. It keeps those that it has, with the focus and any tap under way.
 * @param {HTMLElement} parent
 * @param {number} count
 */
export function keepButtons(parent, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(Object.assign(make("button"), { type: "button" }));
  return /** @type {HTMLButtonElement[]} */ ([...parent.children]);
}

/**
 * The index of the child of `parent` that an event happened in, or -1.
 * @param {HTMLElement} parent
 * @param {Event} event
 */
export function childAt(parent, event) {
  return [...parent.children].findIndex((child) => event.composedPath().includes(child));
}

/**
 * The first line stands out, and is the one that a screen reader announces.
 * @param {string[]} lines
 */
export function showLines([first = "", ...rest]) {
  setText(element("latest"), first);
  element("earlier").replaceChildren(...rest.map((line) => make("p", line)));
}

/**
 * The columns to the right and the rows down that each arrow key means.
 * @type {Record<string, [number, number] | undefined>}
 */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
