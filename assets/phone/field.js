// Draws a field. A cell is 100 units wide, and is known by its index, counted along the rows.

import { element, make, setColour, setText, setVariables } from "./dom.js";

/** A field with more columns or rows than this can be zoomed. */
const MOST_UNZOOMED = 11;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {View} view
 * @param {number} cell
 * @returns {[column: number, row: number]}
 */
export function placeOf(view, cell) {
  return [cell % view.letters.length, Math.floor(cell / view.letters.length)];
}

/**
 * @param {View} view
 * @param {number} cell
 */
export function nameOf(view, cell) {
  const [column, row] = placeOf(view, cell);
  return `${view.letters[column]}${row + 1}`;
}

/**
 * @param {View} view
 * @param {number} cell
 */
function middleOf(view, cell) {
  const [column, row] = placeOf(view, cell);
  return `translate(${100 * column + 50} ${100 * row + 50})`;
}

/**
 * @param {View} view
 * @param {number[]} cells
 * @param {string} className
 */
function squares(view, cells, className) {
  const outlines = cells.map((cell) => placeOf(view, cell)).map(([x, y]) => `M${100 * x} ${100 * y}h100v100h-100Z`);
  return shape("path", { class: className, d: outlines.join("") });
}

/**
 * @param {View} view
 * @param {string} mark
 * @param {number} cell
 */
export function drawMark(view, mark, cell) {
  return shape("g", {}, shape("use", { href: `#mark-${mark}`, transform: middleOf(view, cell) }));
}

/**
 * An empty sea, with so many cells of land at the left of each row.
 * @param {View} view
 * @param {number[]} coast
 */
export function drawSea(view, coast) {
  const [width, height] = [view.letters.length, view.height];
  const all = [...Array(width * height).keys()];
  const shore = coast.map((land, row) => `H${100 * land}V${100 * row + (row + 1 < height ? 100 : 120)}`);
  const sea = shape("svg", { class: "field", viewBox: `0 0 ${100 * width} ${100 * height}`, "aria-hidden": "true" });
  sea.append(shape("rect", { class: "water", width: "100%", height: "100%" }));
  if (coast.length) sea.append(shape("path", { class: "land", d: `M-20-20${shore.join("")}H-20Z` }));
  sea.append(squares(view, all.filter((cell) => placeOf(view, cell).reduce((x, y) => x + y) % 2), "chequer"));
  return sea;
}

/**
 * @param {View} view
 * @param {number[]} cells In order.
 */
export function drawShip(view, cells) {
  const places = cells.map((cell) => placeOf(view, cell));
  const [[left, top]] = places;
  const liesAcross = places.every(([, row]) => row === top);
  const isStraight = liesAcross || places.every(([column]) => column === left);
  // The ship is drawn from the middle of its first cell. A straight one has its bow to the right.
  const offsets = places.map(([x, y], index) => (isStraight ? [100 * index, 0] : [100 * (x - left), 100 * (y - top)]));
  const turned = isStraight && !liesAcross ? " rotate(90)" : "";
  const ship = shape("g", { transform: middleOf(view, cells[0]) + turned });
  ship.append(shape("path", { class: "hull", d: isStraight ? straightHull(cells.length) : bentHull(offsets) }));
  const bridge = Math.floor((cells.length - 1) / 2);
  offsets.forEach(([x, y], index) => {
    const facing = index < bridge ? " rotate(180)" : "";
    const aft = isStraight && index === cells.length - 1 ? 12 : 0;
    const href = index === bridge ? "#bridge" : "#turret";
    ship.append(shape("use", { href, transform: `translate(${x - aft} ${y})${facing}` }));
  });
  return shape("g", {}, ship);
}

/** @param {number} length */
function straightHull(length) {
  const bow = 100 * length - 54;
  return `M-26-31H${bow - 52}Q${bow - 18}-29 ${bow} 0Q${bow - 18} 29 ${bow - 52} 31H-26Q-43 31-43 0T-26-31Z`;
}

/**
 * A rounded plate on each cell, and one that joins each two neighbours.
 * @param {number[][]} offsets
 */
function bentHull(offsets) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => offsets.some(([a, b]) => a === x && b === y);
  return offsets.map(([x, y]) => {
    const plate = `M${x - 20} ${y - 35}h40q15 0 15 15v40q0 15-15 15h-40q-15 0-15-15v-40q0-15 15-15Z`;
    const toRight = has(x + 100, y) ? `M${x} ${y - 35}h100v70h-100Z` : "";
    const toBelow = has(x, y + 100) ? `M${x - 35} ${y}h70v100h-70Z` : "";
    const between = toRight && toBelow && has(x + 100, y + 100) ? `M${x} ${y}h100v100h-100Z` : "";
    return plate + toRight + toBelow + between;
  }).join("");
}

/**
 * @param {View} view
 * @param {Field} field
 * @param {Landing | null} landing The move to play out, if one has just been made.
 */
export function drawField(view, field, landing) {
  const sea = drawSea(view, field.coast);
  const all = [...field.cells.keys()];
  sea.append(squares(view, all.filter((cell) => field.cells[cell].isClosed), "closed"));
  sea.append(squares(view, field.latest, "lit"));
  for (const { cells, isSunk } of field.ships) {
    sea.appendChild(drawShip(view, cells)).classList.toggle("wreck", isSunk);
  }
  field.cells.forEach(({ mark, volley }, cell) => {
    if (mark) sea.append(drawMark(view, mark, cell));
    if (volley) {
      const hits = shape("tspan", { dy: -14 }, String(volley[1]));
      sea.append(shape("text", { transform: middleOf(view, cell), y: 4 }, String(volley[0]), hits));
    }
  });
  if (landing?.seat === field.seat) {
    sea.classList.toggle("shaken", landing.sound === "kill");
    for (const cell of landing.cells) {
      const kind = field.cells[cell].mark === "miss" ? "miss" : landing.sound;
      sea.append(shape("g", { transform: middleOf(view, cell) }, shape("circle", { class: `burst ${kind}`, r: 45 })));
    }
  }
  return sea;
}

/**
 * Gives the large field its title and its labels. Those of the cells in `aimed` stand out.
 * @param {View} view
 * @param {{ seat: number | null, title: string }} owner
 * @param {number[]} aimed
 */
export function frameField(view, owner, aimed) {
  const [columns, rows] = [view.letters.length, view.height];
  setVariables(element("game"), { columns, rows });
  setColour(element("main-field"), owner.seat);
  setText(element("field-title"), owner.title);
  element("zoom").hidden = Math.max(columns, rows) <= MOST_UNZOOMED;
  const numbers = Array.from({ length: rows }, (_, row) => String(row + 1));
  [view.letters, numbers].forEach((labels, axis) => {
    element(axis ? "numbers" : "letters").replaceChildren(...labels.map((label, index) => {
      const isAimed = aimed.some((cell) => placeOf(view, cell)[axis] === index);
      return Object.assign(make("span", label), { className: isAimed ? "aimed" : "" });
    }));
  });
}

element("zoom").addEventListener("click", () => {
  element("zoom").setAttribute("aria-pressed", String(element("scroller").classList.toggle("zoomed")));
});
