// The real program as a table on loopback, and phones in a real browser.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

const PROGRAM = process.env.SEABATTLE ?? join(import.meta.dirname, "../../target/debug/seabattle");

export function startBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]).toString().trim();
  return chromium.launch({ executablePath });
}

export class Room {
  home = mkdtempSync(join(tmpdir(), "seabattle-"));
  phones = [];
  /** What the pages have thrown, and what their content security policy has stopped. */
  faults = [];

  constructor(browser) {
    this.browser = browser;
    // Even a game that has lost its address must stay on loopback.
    writeFileSync(join(this.home, "settings.json"), '{"listen": "127.0.0.1:0"}');
  }

  async run(...words) {
    const env = { ...process.env, SEABATTLE_HOME: this.home, LC_ALL: "C" };
    this.table = spawn(PROGRAM, [...words, "--plain", "--pace", "instant"], { env, stdio: ["pipe", "pipe", "inherit"], timeout: 300_000 });
    this.link = await new Promise((found, failed) => {
      createInterface(this.table.stdout).on("line", (line) => line.startsWith("Link: ") && found(line.slice(6)));
      this.table.on("exit", () => failed(new Error("the table gave no link")));
    });
  }

  open(...words) {
    return this.run(...words, "--listen", "127.0.0.1:0");
  }

  kill() {
    this.table.kill("SIGKILL");
    return new Promise((done) => this.table.once("exit", done));
  }

  async phone(options = {}) {
    const context = await this.browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, locale: "en-GB", ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security") && this.faults.push(message.text()));
    await page.goto(this.link);
    this.phones.push(page);
    return page;
  }

  async seat(name, options) {
    const page = await this.phone(options);
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join").tap();
    await page.locator("#game").waitFor();
    return page;
  }

  async close() {
    await Promise.all(this.phones.map((page) => page.context().close()));
    this.table.kill("SIGKILL");
    rmSync(this.home, { recursive: true, force: true });
  }
}

export function button(page, start) {
  return page.getByRole("button", { name: new RegExp(`^${start}`) });
}

export function openCells(page) {
  return page.locator("#cells button:enabled");
}

/** Waits until one of the phones is to move, and gives it. There is none once the game is over. */
export async function mover(phones) {
  for (;;) {
    for (const page of phones) {
      if (await page.evaluate(() => !document.getElementById("resigning").hidden)) return page;
      if (await page.evaluate(() => document.body.dataset.stage === "over")) return undefined;
    }
  }
}

/** Taps the first cells that may be chosen and then the button, and waits for the move to show. */
export async function move(page) {
  const go = page.locator("#go");
  const sea = await page.locator("#sea > svg").elementHandle();
  if (await openCells(page).count()) {
    for (let cell = 0; await go.isDisabled(); cell++) await openCells(page).nth(cell).tap();
    await go.tap();
  } else {
    await button(page, "Skip").tap();
  }
  await sea.waitForElementState("hidden");
}

/** Drags a finger from the middle of an element, by so many cells of a field this wide. */
export async function drag(page, target, [right, down], columns) {
  const box = await target.boundingBox();
  const cell = (await page.locator("#board").boundingBox()).width / columns;
  const touch = await page.context().newCDPSession(page);
  const at = (share) => [{ x: box.x + box.width / 2 + share * right * cell, y: box.y + box.height / 2 + share * down * cell }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  // A finger comes to rest before it lifts. Chromium would take this for a fling, and swallow the next tap.
  await page.waitForTimeout(200);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
