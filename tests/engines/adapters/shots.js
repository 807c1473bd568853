// Draws the sprites that shots.txt lists, from an atlas that has been loaded again.
const size = { width: 1024, height: 768 };
const shots = (await (await fetch("shots.txt")).text()).split("\n").map((line) => line.split("\t"));

function pose(sprite, [x, y, milliseconds, heading, , ...skins]) {
  Object.assign(sprite, { x: Number(x), y: Number(y), scale: 2 }).turn(heading);
  for (const skin of skins) sprite.wear(skin);
  sprite.update(milliseconds / 1000);
}

async function inPixi() {
  const { Application, TextureStyle } = await import("pixi.js");
  const { PixiAtlas, PixiSprite } = await import("spritepeg/pixi");
  TextureStyle.defaultOptions.scaleMode = "nearest";
  const app = new Application();
  await app.init({ ...size, autoStart: false });
  const atlas = await new PixiAtlas().load("hero.json");
  const sprites = shots.map((shot) => new PixiSprite(atlas, shot[4]));
  app.stage.addChild(...sprites.map((sprite) => sprite.view));
  app.render();
  for (let i = 0; i < 3; i++) {
    await atlas.load("hero.json");
    app.render();
  }
  for (const [i, sprite] of sprites.entries()) pose(sprite, shots[i]);
  app.render();
  return app.canvas.toDataURL();
}

async function inPhaser() {
  const { PhaserAtlas, PhaserSprite } = await import("spritepeg/phaser");
  const atlas = new PhaserAtlas();
  return new Promise((done) => {
    const scene = {
      preload() {
        atlas.load(this, "hero.json");
      },
      create() {
        const sprites = shots.map((shot) => new PhaserSprite(this, atlas, shot[4]));
        atlas.load(this, "hero.json");
        this.load.once("complete", () => {
          if (atlas.revision !== 2) throw new Error("It was not loaded again.");
          if (this.textures.getTextureKeys().some((key) => key.startsWith("spritepeg-1/"))) {
            throw new Error("The earlier pictures were kept.");
          }
          for (const [i, sprite] of sprites.entries()) pose(sprite, shots[i]);
          this.events.once("postupdate", () =>
            this.game.events.once("postrender", () => done(this.game.canvas.toDataURL())),
          );
        });
        this.load.start();
      },
    };
    new Phaser.Game({ ...size, scene, audio: { noAudio: true }, pixelArt: true });
  });
}

export default (engine) => (engine === "pixi" ? inPixi() : inPhaser());
