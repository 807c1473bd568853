// Usage: node web.js ENGINE PROGRAM [ARGUMENT]. Runs PROGRAM.js of the current folder in Chromium.
import { writeFile } from "node:fs/promises";
import { libraryOf, withPage } from "../chromium.js";

const [engine, program, argument] = process.argv.slice(2);
const imports = {
  phaser: "data:text/javascript,export default window.Phaser",
  "pixi.js": "/node_modules/pixi.js/dist/pixi.mjs",
  "spritepeg/phaser": "/node_modules/spritepeg/dist/phaser.js",
  "spritepeg/pixi": "/node_modules/spritepeg/dist/pixi.js",
};

// Frames come only when they are asked for, exactly a 60th of a second apart.
function fakeTheClock() {
  let waiting = [];
  let now = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.frame = () => {
    const due = waiting;
    waiting = [];
    now += 1000 / 60;
    for (const callback of due) callback(now);
  };
}

async function playGame(page) {
  await page.waitForLoadState("networkidle");
  // A few frames with pauses between let the engine load and start.
  for (let i = 0; i < 10; i++) {
    await page.waitForTimeout(100);
    await page.evaluate(() => window.frame());
  }
  for (let tick = 1; tick <= 60; tick++) {
    await page.evaluate((text) => console.log(text), `tick ${tick}`);
    const key = { 1: "j", 14: "k" }[tick];
    if (key) await page.keyboard.press(key);
    await page.evaluate(() => window.frame());
  }
}

await withPage(".", async (page) => {
  await page.addScriptTag({ type: "importmap", content: JSON.stringify({ imports }) });
  if (program === "game") await page.evaluate(fakeTheClock);
  if (engine !== "pixi") await page.addScriptTag({ path: libraryOf(engine) });
  const result = await page.evaluate(
    async ([name, ...rest]) => (await import(`/${name}.js`)).default?.(...rest),
    [program, engine, argument],
  );
  if (program === "game") await playGame(page);
  if (program === "shots") await writeFile("shots.png", result.split(",")[1], "base64");
});
