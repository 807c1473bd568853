// Usage: node browser.js ENGINE FOLDER. Runs page.js in headless Chromium.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { libraryOf, ours, withPage } from "./chromium.js";

const [engine, folder] = process.argv.slice(2);
await withPage(folder, async (page) => {
  await page.addScriptTag({ path: libraryOf(engine) });
  await page.addScriptTag({ path: ours("page.js") });
  const picture = await page.evaluate((name) => window.play(name), engine);
  await writeFile(join(folder, "shots.png"), picture.split(",")[1], "base64");
});
