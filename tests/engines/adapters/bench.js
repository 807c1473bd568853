// Prints how many seconds 600 updates of 10,000 sprites take, with their pictures kept up to date.
import { AnimatedSprite } from "pixi.js";
import { PixiAtlas, PixiSprite } from "spritepeg/pixi";

export default async (_engine, kind) => {
  const atlas = await new PixiAtlas().load("hero.json");
  const { frames } = atlas.clips.get("hero/walk");
  const textures = frames.map((frame) => atlas.textureOf(atlas.skins[0], frame.quads[0]));
  const ticker = { deltaTime: 1 };
  const sprites = Array.from({ length: 10_000 }, () => {
    if (kind === "ours") return new PixiSprite(atlas, "hero/walk");
    const sprite = new AnimatedSprite({ textures, autoUpdate: false, animationSpeed: 1 / 6 });
    sprite.play();
    return sprite;
  });
  const update = (sprite) => {
    sprite.update(kind === "ours" ? 1 / 60 : ticker);
    sprite.view?.onRender?.();
  };
  const time = () => {
    const start = performance.now();
    for (let i = 0; i < 600; i++) sprites.forEach(update);
    return (performance.now() - start) / 1000;
  };
  console.log(`${Math.min(time(), time())}`);
};
