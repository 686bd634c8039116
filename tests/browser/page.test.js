// The page in Chromium, played by touch at a phone's size. PICTURES names a folder for a picture of each state.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, test } from "node:test";

import { Room, button, drag, move, mover, openCells, startBrowser } from "./room.js";

const SMALLEST = { viewport: { width: 320, height: 500 } };
const ON_ITS_SIDE = { viewport: { width: 740, height: 340 } };
const TABLET = { viewport: { width: 820, height: 1100 } };
const LAPTOP = { viewport: { width: 1280, height: 720 }, isMobile: false };
const LIMIT = { timeout: 240_000 };

let browser;
let room;
before(async () => (browser = await startBrowser()));
after(() => browser.close());
beforeEach(() => (room = new Room(browser)));
afterEach(async () => {
  await room.close();
  assert.deepEqual(room.faults, []);
});

/** Checks that nothing sticks out of the window and that the main button is in it. */
async function look(page, name) {
  const fits = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight && document.getElementById("go").getBoundingClientRect().bottom <= innerHeight;
  });
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, animations: "disabled" });
  assert.ok(fits, name);
}

async function ready(...phones) {
  for (const page of phones) await button(page, "Ready").tap();
  for (const page of phones) await page.locator("[data-stage=battle]").waitFor();
}

async function play(phones, moves = Infinity) {
  for (let page; moves-- > 0 && (page = await mover(phones)); ) await move(page);
}

async function resign(page) {
  await button(page, "Menu").tap();
  await page.locator("summary").tap();
  await button(page, "Yes, I resign").tap();
}

test("two phones play a whole game and a rematch, through a reload, a lost network and a kill", LIMIT, async () => {
  await room.open("phones", "--rules", "junior");
  const onlooker = await room.phone(ON_ITS_SIDE);
  await button(onlooker, "Join").waitFor();
  await look(onlooker, "welcome-on-its-side");
  const anna = await room.seat("Anna");
  await button(anna, "Ready").tap();
  await anna.getByText("waits for a phone").first().waitFor();
  await look(anna, "waiting");
  const boris = await room.seat("<b>Boris</b>", SMALLEST);
  await ready(boris);
  await anna.getByRole("heading", { name: "<b>Boris</b>'s waters" }).waitFor();
  const phones = [anna, boris];
  const first = await mover(phones);
  const second = first === anna ? boris : anna;
  assert.ok(await button(second, "E5, open water").isDisabled());
  assert.ok(await button(first, "Fire").isDisabled());
  await button(first, "E5, open water").tap();
  await button(first, "Fire at E5").dblclick();
  await button(first, "E5, (an earlier miss|a wounded ship|a wreck)").waitFor();

  await play(phones, 4);
  await anna.reload();
  await boris.context().setOffline(true);
  await room.kill();
  await anna.getByRole("alert").filter({ hasText: "No connection" }).waitFor();
  await look(anna, "offline");
  await room.run("resume");
  await boris.context().setOffline(false);
  for (const page of phones) await page.getByRole("alert").waitFor({ state: "hidden" });
  await play(phones, 16);
  await look(boris, "battle-smallest");
  await look(onlooker, "onlooker");
  await play(phones);
  await button(anna, "Rematch").tap();
  await look(anna, "ending");
  await look(boris, "ending-smallest");
  await button(boris, "Rematch").tap();
  await anna.getByRole("heading", { name: "Lay your fleet, Anna" }).waitFor();
});

test("a fleet is laid by dragging and tapping, and outlasts a reload", LIMIT, async () => {
  await room.open("phones", "--computers", "captain");
  const page = await room.phone();
  await button(page, "Join").waitFor();
  await look(page, "welcome");
  await page.getByLabel("Your name").fill("Anna");
  await button(page, "Join").tap();
  const battleship = button(page, "battleship");
  await drag(page, battleship.locator("span").first(), [-9, -9], 10);
  await button(page, "battleship A1-").waitFor();
  const liesAcross = (await battleship.getAttribute("aria-label")).endsWith("D1");
  await battleship.locator("span").first().tap();
  await button(page, liesAcross ? "battleship B1-B4" : "battleship A2-D2").waitFor();
  // A ship on top of another is refused.
  const boat = await button(page, "boat").first().boundingBox();
  const own = await battleship.locator("span").first().boundingBox();
  await drag(page, battleship.locator("span").first(), [(boat.x - own.x) / own.width, (boat.y - own.y) / own.width], 10);
  await page.getByText(/overlaps|touches/).waitFor();
  await page.reload();
  await page.getByText(/overlaps|touches/).waitFor();
  assert.ok(await button(page, "Ready").isDisabled());
  await battleship.focus();
  await look(page, "laying");
  await button(page, "Shuffle").tap();
  await ready(page);
  // The fleets are random, and with many more moves the captain would now and then have won.
  await play([page], 10);
  await openCells(page).nth(7).tap();
  await look(page, "battle");
  await button(page, "Menu").tap();
  await page.getByLabel("Sound").uncheck();
  await look(page, "menu");
  await page.reload();
  assert.equal(await page.locator("#sound").isChecked(), false);
});

test("a laptop plays by keys alone, in Russian", LIMIT, async () => {
  await room.open("phones", "--rules", "bent", "--computers", "cadet");
  const page = await room.phone({ ...LAPTOP, locale: "ru-RU" });
  await page.getByLabel("Ваше имя").fill("Вера");
  await page.keyboard.press("Enter");
  const ship = page.locator("#pieces button").first();
  await ship.focus();
  for (const key of ["Enter", ...Array(9).fill("ArrowUp")]) await page.keyboard.press(key);
  await page.locator("#pieces button:focus").and(page.getByRole("button", { name: /[А-Я]1\b/ })).waitFor();
  await look(page, "laying-laptop");
  await button(page, "Перемешать").press("Enter");
  await page.locator("#go:enabled:not([inert])").press("Enter");
  await button(page, "А1,").and(page.locator(":focus")).waitFor();
  await page.locator("#go:not([inert])").waitFor();
  for (const key of ["ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await look(page, "battle-laptop");
  await page.locator("#go").filter({ hasText: "Огонь по Б2" }).press("Enter");
  await button(page, "Б2,").and(page.locator(":disabled")).waitFor();
});

test("a volley is marked cell by cell", LIMIT, async () => {
  await room.open("phones", "--rules", "volley", "--computers", "cadet");
  const page = await room.seat("Anna");
  await ready(page);
  await play([page], 5);
  for (const cell of [0, 1, 1, 12]) await openCells(page).nth(cell).tap();
  assert.ok(await button(page, "Fire · 2/").isDisabled());
  await look(page, "volley");
});

test("a mine's penalty is paid on one's own field", LIMIT, async () => {
  await room.open("phones", "--rules", "mines", "--spare", "99,99");
  const phones = [await room.seat("Anna", ON_ITS_SIDE), await room.seat("Boris", ON_ITS_SIDE)];
  const mines = [];
  for (const page of phones) mines.unshift((await button(page, "mine ").first().getAttribute("aria-label")).slice(5));
  await ready(...phones);
  const page = await mover(phones);
  await button(page, `${mines[phones.indexOf(page)]},`).tap();
  await button(page, "Fire").tap();
  await button(page, "Skip a turn").waitFor();
  await page.getByRole("heading", { name: "Your fleet" }).waitFor();
  await look(page, "penalty-on-its-side");
  await move(page);
  await page.getByText(/reveal/).first().waitFor();
});

test("with four seats a player chooses whom to fire at", LIMIT, async () => {
  await room.open("phones", "--rules", "pairs", "--computers", "cadet,cadet,cadet");
  const page = await room.seat("Anna", TABLET);
  await ready(page);
  await play([page], 8);
  await mover([page]);
  await button(page, "Enlarge: Cadet 3").tap();
  await move(page);
  await page.getByText(/Anna.*Cadet 3/).first().waitFor();
  await look(page, "pairs-tablet");
  await page.setViewportSize({ width: 390, height: 664 });
  await look(page, "pairs");
});

test("a coast is drawn, and a large field is zoomed", LIMIT, async () => {
  await room.open("phones", "--rules", "land-and-sea", "--computers", "cadet");
  const page = await room.seat("Anna");
  await button(page, "Draw the coast").tap();
  await button(page, "tank").first().waitFor();
  await drag(page, page.locator("#board"), [4.5, 3], 20);
  await page.locator('#sea .land[d*="H1500V1100"]').waitFor();
  await look(page, "coast");
  await button(page, "Shuffle").tap();
  await ready(page);
  await play([page], 3);
  await button(page, "Zoom").tap();
  assert.ok((await openCells(page).first().boundingBox()).width >= 40);
  await button(page, "T15,").tap();
  await look(page, "zoomed");
});

test("a tournament goes from phone to phone, to its winner", LIMIT, async () => {
  await room.open("tournament", "--players", "Anna,Boris,Vera", "--phones", "--rules", "junior");
  const vera = await room.phone(SMALLEST);
  await button(vera, "Vera").waitFor();
  await look(vera, "welcome-tournament");
  await button(vera, "Vera").tap();
  await vera.getByText("Game 1 of 3").waitFor();
  await look(vera, "sitting-out");
  const [anna, boris] = [await room.seat("Anna"), await room.seat("Boris")];
  for (const [game, pair] of [[anna, boris], [anna, vera], [boris, vera]].entries()) {
    for (const page of game ? pair : []) await button(page, "Ready for the next game").tap();
    for (const page of pair) await page.locator("[data-stage=lay]").waitFor();
    await ready(...pair);
    await resign(await mover(pair));
  }
  await anna.getByText("the tournament!").waitFor();
  await look(anna, "champion");
});

test("a wrong link and a freed seat say so", LIMIT, async () => {
  await room.open("phones");
  const page = await room.seat("Anna");
  room.table.stdin.write("remove 1\n");
  await page.locator("#greeting").filter({ hasText: "Your seat was freed" }).waitFor();
  await page.goto(room.link.slice(0, -1));
  await page.getByRole("alert").filter({ hasText: "leads to no game" }).waitFor();
  await look(page, "wrong-link");
});

test("a page that loses the network before its first picture says so, and then comes in", LIMIT, async () => {
  await room.open("phones");
  const page = await room.phone({ locale: "ru-RU" });
  await page.route(/\/view\?/, (route) => route.abort());
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "Нет связи" }).waitFor();
  await page.unrouteAll();
  await page.locator("#join").waitFor();
  await page.getByRole("alert").waitFor({ state: "hidden" });
});
