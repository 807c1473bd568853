// Serves a folder on this computer, and opens an empty page of it in headless Chromium.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ours = (path) => fileURLToPath(new URL(path, import.meta.url));

export function libraryOf(engine) {
  const phaser = engine.startsWith("phaser3") ? "phaser3" : "phaser";
  const file = engine === "pixi" ? "pixi.js/dist/pixi.min.js" : `${phaser}/dist/phaser.min.js`;
  return ours(`node_modules/${file}`);
}

export async function withPage(folder, work) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    if (path === "/" || path === "/favicon.ico") {
      response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html><body>");
      return;
    }
    const headers = /\.m?js$/.test(path) ? { "Content-Type": "text/javascript" } : {};
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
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
    await Promise.race([work(page), failure]);
  } finally {
    await browser.close();
    server.close();
  }
}
