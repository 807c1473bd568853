export * from "./atlas.js";
export * from "./player.js";
export * from "./shapes.js";
