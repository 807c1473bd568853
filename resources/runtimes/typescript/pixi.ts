// Draws players in PixiJS 8.

import { Assets, Container, Rectangle, Sprite, Texture } from "pixi.js";
import { Atlas, type Frame, type Quad, type Skin } from "./atlas.js";
import { Player } from "./player.js";

export class PixiAtlas extends Atlas {
  private pages = new Map<string, Texture>();
  private cut = new WeakMap<Skin, Map<Quad, Texture>>();
  private reloaded: string[] = [];

  /** Fetches play JSON and its pictures. Call it again to take a newly saved one. */
  async load(url: string): Promise<this> {
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok) throw new Error(`Cannot load ${url}: ${response.status}.`);
    const json: unknown = await response.json();
    const fresh = this.revision > 0 ? `?${Date.now()}` : "";
    const names = new Atlas(json).pictures;
    const sources = names.map((name) => new URL(encodeURIComponent(name) + fresh, response.url).href);
    const loading = names.map(async (name, i) => [name, await Assets.load<Texture>(sources[i])] as const);
    this.pages = new Map(await Promise.all(loading));
    this.cut = new WeakMap();
    this.reload(json);
    // Those of the first load may be shared with the rest of the game.
    const earlier = this.reloaded.filter((source) => !sources.includes(source));
    this.reloaded = fresh ? sources : [];
    await Assets.unload(earlier);
    return this;
  }

  textureOf(skin: Skin, quad: Quad): Texture {
    const textures = this.cut.get(skin) ?? new Map<Quad, Texture>();
    let texture = textures.get(quad);
    if (!texture) {
      const { source } = this.pages.get(skin.pages[quad.page]) ?? Texture.EMPTY;
      texture = new Texture({ source, frame: new Rectangle(...quad.source) });
      this.cut.set(skin, textures.set(quad, texture));
    }
    return texture;
  }
}

export class PixiSprite extends Player {
  /** Add it to the stage. It follows the player at each render. */
  readonly view = new Container<Sprite>();
  private shownRevision = 0;
  private shownFrame: Frame | null = null;
  private shownPlanes: readonly Skin[] = [];

  constructor(
    override readonly atlas: PixiAtlas,
    name: string,
  ) {
    super(atlas, name);
    this.view.onRender = () => this.follow();
  }

  private follow(): void {
    const { view, frame, planes, scale, mirrored } = this;
    view.position.set(this.x + (mirrored ? 2 * frame.axis * scale : 0), this.y);
    view.scale.set(mirrored ? -scale : scale, scale);
    const isCurrent = this.shownRevision === this.atlas.revision;
    if (isCurrent && frame === this.shownFrame && planes === this.shownPlanes) return;
    this.shownRevision = this.atlas.revision;
    this.shownFrame = frame;
    this.shownPlanes = planes;
    let count = 0;
    for (const skin of planes) {
      for (const quad of frame.quads) {
        const part = view.children[count++] ?? view.addChild(new Sprite());
        part.texture = this.atlas.textureOf(skin, quad);
        part.position.set(quad.x, quad.y);
        part.scale.set(quad.scaleX, quad.scaleY);
        part.angle = quad.angle;
        part.visible = true;
      }
    }
    while (count < view.children.length) view.children[count++].visible = false;
  }
}
