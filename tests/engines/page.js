// Loads an export as a game would, and plays each shot of job.json a millisecond at a time.

// Returns how far the game has to move the sprite.
function createPhaserClip(scene, format, shot) {
  const create = (names, frameRate) =>
    scene.anims.exists(shot.clip) ||
    scene.anims.create({
      key: shot.clip,
      frames: names.map((frame) => ({ key: "hero", frame })),
      frameRate,
    });
  const texture = scene.textures.get("hero");
  if (format === "starling") {
    const names = texture.getFrameNames().filter((name) => name.startsWith(`${shot.clip}_0`));
    create(names.sort(), shot.rate);
    // Phaser leaves Starling's pivots to the game.
    const entry = [...scene.cache.xml.get("data").getElementsByTagName("SubTexture")].find(
      (element) => element.getAttribute("name") === names[0],
    );
    return { x: -entry.getAttribute("pivotX"), y: -entry.getAttribute("pivotY") };
  }
  if (format !== "aseprite-json") {
    const { animations, meta } = scene.cache.json.get("data") ?? texture.customData;
    create(animations[shot.clip], meta.clips[shot.clip].frameRate);
  }
  return { x: 0, y: 0 };
}

function playInPhaser(job, type) {
  return new Promise((done) => {
    const scene = {
      preload() {
        if (job.format === "starling") {
          this.load.atlasXML("hero", "hero.png", job.data).xml("data", job.data);
        } else if (job.format === "aseprite-json") {
          this.load.aseprite("hero", "hero.png", job.data);
        } else if (job.format === "json-array" && job.pages > 1) {
          this.load.multiatlas("hero", job.data).json("data", job.data);
        } else {
          this.load.atlas("hero", "hero.png", job.data);
        }
      },
      create() {
        if (job.format === "aseprite-json") this.anims.createFromAseprite("hero");
        for (const shot of job.shots) {
          const shift = createPhaserClip(this, job.format, shot);
          const sprite = this.add.sprite(shot.x + shift.x, shot.y + shift.y).setOrigin(0);
          sprite.play({ key: shot.clip, repeat: shot.loop ? -1 : 0 });
          for (let now = 0; now < shot.time; now++) sprite.anims.update(now, 1);
          sprite.anims.pause();
        }
        this.game.events.once("postrender", () => done(this.game.canvas.toDataURL()));
      },
    };
    const { width, height } = job;
    const audio = { noAudio: true };
    new Phaser.Game({ type, width, height, scene, audio, transparent: true, antialias: false });
  });
}

async function playInPixi(job) {
  const app = new PIXI.Application();
  await app.init({ width: job.width, height: job.height, backgroundAlpha: 0, autoStart: false });
  const sheet = await PIXI.Assets.load(job.data);
  for (const shot of job.shots) {
    const { frameRate, loop } = sheet.data.meta.clips[shot.clip];
    const textures = sheet.data.animations[shot.clip].map((name) => PIXI.Texture.from(name));
    const sprite = new PIXI.AnimatedSprite({
      textures,
      loop,
      animationSpeed: frameRate / 60,
      anchor: textures[0].defaultAnchor,
      updateAnchor: true,
      autoUpdate: false,
      x: shot.x,
      y: shot.y,
    });
    app.stage.addChild(sprite).play();
    for (let now = 0; now < shot.time; now++) sprite.update({ deltaTime: 60 / 1000 });
  }
  app.render();
  return app.canvas.toDataURL();
}

window.play = async (engine) => {
  const job = await (await fetch("job.json")).json();
  if (engine === "pixi") return playInPixi(job);
  return playInPhaser(job, engine.endsWith("-canvas") ? Phaser.CANVAS : Phaser.WEBGL);
};
