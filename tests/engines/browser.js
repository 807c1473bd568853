// Usage: node browser.js ENGINE FOLDER. Runs page.js in headless Chromium.
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const [engine, folder] = process.argv.slice(2);
const ours = (path) => fileURLToPath(new URL(path, import.meta.url));
const library =
  engine === "pixi" ? "pixi.js/dist/pixi.min.js" : `${engine.split("-")[0]}/dist/phaser.min.js`;

const server = createServer((request, response) => {
  if (request.url === "/") {
    response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><body>");
    return;
  }
  readFile(join(folder, basename(request.url))).then(
    (bytes) => response.end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
try {
  const page = await browser.newPage();
  page.on("console", (message) => console.log(message.text()));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.addScriptTag({ path: ours(`node_modules/${library}`) });
  await page.addScriptTag({ path: ours("page.js") });
  const picture = await Promise.race([page.evaluate((name) => window.play(name), engine), failure]);
  await writeFile(join(folder, "shots.png"), picture.split(",")[1], "base64");
} finally {
  await browser.close();
  server.close();
}
