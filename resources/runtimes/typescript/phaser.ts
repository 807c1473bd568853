// Draws players in Phaser 3 and 4.

import type Phaser from "phaser";
import { Atlas, type Frame, type Quad, type Skin } from "./atlas.js";
import { Player } from "./player.js";

let loads = 0;

export class PhaserAtlas extends Atlas {
  private pages = new Map<string, Phaser.Textures.Texture>();
  private cut = new WeakMap<Skin, Map<Quad, Phaser.Textures.Frame>>();

  /**
   * Queues play JSON and its pictures; call it in `preload`. To take a newly saved one, call it
   * again, and then `scene.load.start()`.
   */
  load(scene: Phaser.Scene, url: string): this {
    const key = `spritepeg-${++loads}`;
    const fresh = this.revision > 0 ? `?${Date.now()}` : "";
    const folder = url.slice(0, url.lastIndexOf("/") + 1);
    scene.load.json(key, url + fresh).once(`filecomplete-json-${key}`, () => {
      const json: unknown = scene.cache.json.get(key);
      const names = new Atlas(json).pictures;
      for (const name of names) {
        scene.load.image(`${key}/${name}`, folder + encodeURIComponent(name) + fresh);
      }
      // This comes before the scene's `create`, which "complete" would not.
      scene.load.once("postprocess", () => {
        const earlier = [...this.pages.values()];
        this.pages = new Map(names.map((name) => [name, scene.textures.get(`${key}/${name}`)]));
        this.cut = new WeakMap();
        this.reload(json);
        scene.cache.json.remove(key);
        for (const page of earlier) {
          if (page.key.startsWith("spritepeg-")) scene.textures.remove(page);
        }
      });
    });
    return this;
  }

  frameOf(skin: Skin, quad: Quad): Phaser.Textures.Frame | undefined {
    const frames = this.cut.get(skin) ?? new Map<Quad, Phaser.Textures.Frame>();
    const page = this.pages.get(skin.pages[quad.page]);
    if (page && !frames.has(quad)) {
      const [x, y, width, height] = quad.source;
      const name = quad.source.join();
      this.cut.set(skin, frames.set(quad, page.add(name, 0, x, y, width, height) ?? page.get(name)));
    }
    return frames.get(quad);
  }
}

export class PhaserSprite extends Player {
  /** It is in the scene until you destroy it, and follows the player after each update. */
  readonly view: Phaser.GameObjects.Container;
  private readonly parts: Phaser.GameObjects.Image[] = [];
  private shownRevision = 0;
  private shownFrame: Frame | null = null;
  private shownPlanes: readonly Skin[] = [];

  constructor(
    scene: Phaser.Scene,
    override readonly atlas: PhaserAtlas,
    name: string,
  ) {
    super(atlas, name);
    this.view = scene.add.container();
    scene.events.on("postupdate", this.follow, this);
    // A scene that is paused is still drawn, so it must let go of the pictures of an earlier load.
    scene.textures.on("removetexture", this.follow, this);
    this.view.once("destroy", () => {
      scene.events.off("postupdate", this.follow, this);
      scene.textures.off("removetexture", this.follow, this);
    });
    this.follow();
  }

  private follow(): void {
    const { view, parts, frame, planes, scale, mirrored } = this;
    view.setPosition(this.x + (mirrored ? 2 * frame.axis * scale : 0), this.y);
    view.setScale(mirrored ? -scale : scale, scale);
    const isCurrent = this.shownRevision === this.atlas.revision;
    if (isCurrent && frame === this.shownFrame && planes === this.shownPlanes) return;
    this.shownRevision = this.atlas.revision;
    this.shownFrame = frame;
    this.shownPlanes = planes;
    let count = 0;
    for (const skin of planes) {
      for (const quad of frame.quads) {
        const art = this.atlas.frameOf(skin, quad);
        if (!art) continue;
        if (count === parts.length) {
          parts.push(view.scene.add.image(0, 0, art.texture));
          view.add(parts[count]);
        }
        const part = parts[count++].setTexture(art.texture.key, art.name).setOrigin(0);
        part.setPosition(quad.x, quad.y).setScale(quad.scaleX, quad.scaleY);
        part.setAngle(quad.angle).setVisible(true);
      }
    }
    while (count < parts.length) parts[count++].setVisible(false);
  }
}
