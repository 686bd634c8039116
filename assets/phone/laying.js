// Laying a fleet. The server works out each change, and says what is wrong with the result.

import { ARROWS, button, childAt, element, keepButtons, make, setText, setVariables, showLines } from "./dom.js";
import { drawMark, drawSea, drawShip, frameField, placeOf } from "./field.js";
import { act, ofThisGame, recall, remember } from "./link.js";

/** A finger that has moved fewer pixels than this has only tapped. */
const TAP_SLACK = 8;

const board = element("board");
const pieces = element("pieces");

/** @type {View | undefined} It is there only while a fleet is being laid. */
let view;
/** @type {Layout} */
let layout = { pieces: [], coast: [], fault: null };
let chosen = -1;
let drawsCoast = false;
/** @type {Element[]} */
let pictures = [];
/** @type {{ piece: number, x: number, y: number, hasMoved: boolean } | undefined} */
let drag;
/** Each change waits for the one before, since it builds on its result. */
let changes = Promise.resolve();

/** @param {View} next */
export function showLaying(next) {
  const isNew = view?.turn !== next.turn;
  view = next;
  if (isNew) {
    const kept = JSON.parse(recall(ofThisGame("layout")) ?? "{}");
    const isOfThisGame = kept.turn === view.turn;
    layout = isOfThisGame ? kept.layout : { pieces: [], coast: [], fault: null };
    [chosen, drawsCoast] = [-1, false];
  }
  if (!layout.pieces.length) change(() => (layout.pieces.length ? "nothing" : "deal"));
  if (!drag) draw();
}

export function stopLaying() {
  view = drag = undefined;
  pieces.replaceChildren();
  board.classList.remove("drawing");
}

export function acceptFleet() {
  const turn = view?.turn;
  changes = changes.then(async () => void (await act({ lay: layout }, turn)));
}

/** @param {() => unknown} describe It is called once the earlier changes are made. */
function change(describe) {
  const turn = view?.turn;
  changes = changes.then(async () => {
    const changed = await act({ edit: [layout, describe()] }, turn);
    if (view?.turn !== turn) return;
    if (changed) layout = /** @type {Layout} */ (changed);
    remember(ofThisGame("layout"), JSON.stringify({ turn, layout }));
    if (!drag) draw();
  });
}

/** @param {"turn" | "bend"} how */
function reshape(how, piece = chosen) {
  change(() => ({ [how]: piece }));
}

/** @param {number[] | undefined} step */
function move(step, piece = chosen) {
  if (step) change(() => ({ move: [piece, ...step] }));
}

function draw() {
  const shown = view;
  if (!shown) return;
  const piece = layout.pieces[chosen];
  frameField(shown, { seat: shown.seat, title: piece?.name ?? shown.words.fleet }, piece?.cells ?? []);
  pictures = layout.pieces.map(({ role, cells, isWrong }, index) => {
    const picture = drawPiece(shown, role, cells);
    picture.classList.toggle("wrong", isWrong);
    picture.classList.toggle("chosen", index === chosen);
    return picture;
  });
  const sea = drawSea(shown, layout.coast);
  sea.append(...pictures, ...pictures.filter((_, index) => index === chosen));
  element("sea").replaceChildren(sea);
  keepButtons(pieces, layout.pieces.length).forEach((handle, index) => {
    fitHandle(shown, handle, layout.pieces[index]);
    handle.classList.toggle("on-top", index === chosen);
  });

  board.classList.toggle("drawing", drawsCoast);
  button("coast").hidden = !layout.coast.length;
  button("coast").setAttribute("aria-pressed", String(drawsCoast));
  button("turn").hidden = element("nudges").hidden = !piece;
  button("bend").hidden = !piece?.canBend;
  button("go").disabled = Boolean(layout.fault) || !layout.pieces.length;
  setText(button("go"), shown.words.ready);
  showLines([layout.fault ?? shown.words[drawsCoast ? "how-to-draw" : "how-to-lay"], ...shown.lines]);
}

/**
 * @param {View} shown
 * @param {string} role
 * @param {number[]} cells
 */
function drawPiece(shown, role, cells) {
  return role === "ship" ? drawShip(shown, cells) : drawMark(shown, role, cells[0]);
}

/**
 * Lays a piece's button over it. Only the parts on its own cells take a touch.
 * @param {View} shown
 * @param {HTMLElement} handle
 * @param {Piece} piece
 */
function fitHandle(shown, handle, piece) {
  const places = piece.cells.map((cell) => placeOf(shown, cell));
  const [columns, rows] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  setVariables(handle, { x, y, across: Math.max(...columns) - x + 1, down: Math.max(...rows) - y + 1 });
  handle.setAttribute("aria-label", piece.name);
  while (handle.children.length > places.length) handle.lastElementChild?.remove();
  places.forEach(([column, row], index) => {
    const part = /** @type {HTMLElement} */ (handle.children[index] ?? handle.appendChild(make("span")));
    setVariables(part, { x: column - x, y: row - y });
  });
}

/**
 * A distance on the screen, in cells.
 * @param {number} pixels
 */
function inCells(pixels) {
  return (pixels * (view?.letters.length ?? 1)) / board.getBoundingClientRect().width;
}

/** @param {MouseEvent} event */
function placeUnder(event) {
  const { left, top } = board.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top].map((pixels) => Math.max(0, Math.floor(inCells(pixels))));
}

let lastCoast = "";

/** @param {PointerEvent} event */
function drawCoast(event) {
  const [column, row] = placeUnder(event);
  if (lastCoast === `${column} ${row}`) return;
  lastCoast = `${column} ${row}`;
  change(() => ({ coast: [row, column + 1] }));
}

board.addEventListener("pointerdown", (event) => {
  const piece = childAt(pieces, event);
  if (view && drawsCoast) {
    lastCoast = "";
    drawCoast(event);
  } else if (piece >= 0 && event.isPrimary) {
    chosen = piece;
    draw();
    drag = { piece, x: event.clientX, y: event.clientY, hasMoved: false };
  }
});

addEventListener("pointermove", (event) => {
  if (view && drawsCoast && event.buttons && event.composedPath().includes(board)) drawCoast(event);
  if (!drag || !event.isPrimary) return;
  const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.hasMoved ||= Math.hypot(right, down) > TAP_SLACK;
  const picture = /** @type {SVGElement} */ (pictures[drag.piece]);
  if (drag.hasMoved) picture.style.translate = `${100 * inCells(right)}px ${100 * inCells(down)}px`;
});

/** The click that ends a drag is no tap. */
let wasDragged = false;

addEventListener("pointerup", (event) => {
  wasDragged = Boolean(drag?.hasMoved);
  if (drag?.hasMoved) move([event.clientX - drag.x, event.clientY - drag.y].map((pixels) => Math.round(inCells(pixels))));
  drag = undefined;
});

addEventListener("pointercancel", () => {
  drag = undefined;
  draw();
});

// A tap or Enter on a piece turns it, and a tap on the water brings the chosen one there.
board.addEventListener("click", (event) => {
  const shown = view;
  const endsDrag = wasDragged && event.detail > 0;
  if (!shown || drawsCoast || endsDrag) return;
  const piece = childAt(pieces, event);
  if (piece >= 0) {
    reshape("turn", (chosen = piece));
  } else if (chosen >= 0) {
    const [[column, row], moved] = [placeUnder(event), chosen];
    change(() => {
      const [left, top] = placeOf(shown, layout.pieces[moved].cells[0]);
      return { move: [moved, column - left, row - top] };
    });
  }
});

pieces.addEventListener("focusin", (event) => {
  chosen = childAt(pieces, event);
  if (!drag) draw();
});

pieces.addEventListener("keydown", (event) => {
  if (ARROWS[event.key]) event.preventDefault();
  move(ARROWS[event.key]);
});

/** The row of the coast that the arrows move. */
let coastRow = 0;

button("coast").addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (!step || !drawsCoast) return;
  event.preventDefault();
  const row = (coastRow = Math.max(0, Math.min(coastRow + step[1], layout.coast.length - 1)));
  change(() => ({ coast: [row, Math.max(0, layout.coast[row] + step[0])] }));
});

element("nudges").addEventListener("click", ({ target }) => {
  move(ARROWS[/** @type {HTMLElement} */ (target).dataset.key ?? ""]);
});
button("turn").addEventListener("click", () => reshape("turn"));
button("bend").addEventListener("click", () => reshape("bend"));
button("deal").addEventListener("click", () => {
  chosen = -1;
  change(() => "deal");
});
button("coast").addEventListener("click", () => {
  [drawsCoast, chosen] = [!drawsCoast, -1];
  draw();
});
