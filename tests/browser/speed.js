// The benchmark of the page, in Chromium on loopback: `node tests/browser/speed.js`.

import { Room, button, mover, openCells, startBrowser } from "./room.js";

function report(what, times) {
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms of ${times.length}`);
}

const browser = await startBrowser();
const room = new Room(browser);
await room.open("phones");

const loads = [];
let bytes;
for (let visit = 0; visit < 15; visit++) {
  const page = await room.phone();
  await button(page, "Join").waitFor();
  // The page has nothing to paint until its first picture has come.
  const paint = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  loads.push(await paint.jsonValue());
  bytes = await page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0));
  await page.context().close();
}
console.log(`the page with its first picture: ${(bytes / 1000).toFixed(0)} KB`);
report("from opening the link until the page is painted", loads);

const phones = [await room.seat("Anna"), await room.seat("Boris")];
for (const page of phones) await button(page, "Ready").tap();
const shots = [];
for (let page; shots.length < 40 && (page = await mover(phones)); ) {
  const other = phones.find((phone) => phone !== page);
  await openCells(page).first().tap();
  // The last shot's animation would otherwise share the processor with this one.
  await page.waitForTimeout(1000);
  await other.evaluate(() => {
    window.shown = new Promise((done) => {
      new MutationObserver(() => requestAnimationFrame(() => done(Date.now()))).observe(document.getElementById("sea"), { childList: true });
    });
  });
  const fired = await page.evaluate(() => (document.getElementById("go").click(), Date.now()));
  shots.push((await other.evaluate(() => window.shown)) - fired);
  await page.waitForTimeout(50);
}
report("from Fire until the other phone draws the shot", shots);
await room.close();
await browser.close();
