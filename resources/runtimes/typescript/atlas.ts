// Reads play JSON.

import { type Properties, type Shape, shape, shapeTypes } from "./shapes.js";

export const sides = ["right", "left"] as const;
export const headings = [
  "right",
  "down-right",
  "down",
  "down-left",
  "left",
  "up-left",
  "up",
  "up-right",
] as const;
export type Side = (typeof sides)[number];
export type Heading = (typeof headings)[number];

export interface FrameEvent {
  readonly name: string;
  readonly properties: Properties;
}

/** Draw `source` with its top-left at x, y: scaled, and then turned by `angle` degrees. */
export interface Quad {
  readonly page: number;
  readonly source: readonly number[];
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angle: number;
}

export interface Frame {
  /** Its place in the atlas file's clip. */
  readonly index: number;
  /** In ticks, from the start of the clip. */
  readonly start: number;
  readonly end: number;
  readonly moveX: number;
  readonly moveY: number;
  /** The x about which it mirrors. */
  readonly axis: number;
  readonly quads: readonly Quad[];
  readonly events: readonly FrameEvent[];
  readonly cancels: readonly { readonly to: string; readonly ifHit: boolean }[];
  readonly shapes: readonly Shape[];
  readonly hasHit: boolean;
  readonly properties: Properties;
}

export interface Clip {
  readonly name: string;
  readonly loop: boolean;
  readonly loopStart: number;
  /** `ticks` of its ticks last `flicks`. */
  readonly flicks: number;
  readonly ticks: number;
  readonly facing: Side;
  readonly heading: Heading | null;
  readonly action: string | null;
  readonly next: string | null;
  readonly buffer: number;
  readonly frames: readonly Frame[];
  readonly properties: Properties;
}

export interface Offer {
  readonly clip: Clip;
  readonly mirrored: boolean;
}

export interface Action {
  readonly facing: Side;
  /** By side, and then in the order of `headings`. */
  readonly offers: Readonly<Record<Side, readonly Offer[]>>;
}

/** The base art is one too, with the empty name. */
export interface Skin {
  readonly name: string;
  readonly layer: string;
  readonly z: number;
  readonly pages: readonly string[];
  readonly properties: Properties;
}

/** A value of the file, which says where it is if it is not what was expected. */
class Value {
  constructor(
    readonly raw: unknown,
    private readonly path: string,
  ) {}

  require(isRight: boolean): void {
    if (!isRight) throw new Error(`The play JSON is damaged at ${this.path || "its root"}.`);
  }

  at(key: string): Value {
    this.require(typeof this.raw === "object" && this.raw !== null);
    return new Value((this.raw as Record<string, unknown>)[key], `${this.path}/${key}`);
  }

  number(): number {
    this.require(Number.isFinite(this.raw));
    return this.raw as number;
  }

  whole(least: number, most = Number.MAX_SAFE_INTEGER): number {
    this.require(Number.isInteger(this.raw) && this.number() >= least && this.number() <= most);
    return this.number();
  }

  text(): string {
    this.require(typeof this.raw === "string");
    return this.raw as string;
  }

  flag(): boolean {
    this.require(typeof this.raw === "boolean");
    return this.raw as boolean;
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    this.require(words.includes(this.raw as Word));
    return this.raw as Word;
  }

  orNull(): Value | null {
    return this.raw === null ? null : this;
  }

  items(least = 0): Value[] {
    this.require(Array.isArray(this.raw) && this.raw.length >= least);
    return (this.raw as unknown[]).map((_, index) => this.at(`${index}`));
  }

  numbers(count: number): number[] {
    return this.items(count).map((item) => item.number());
  }

  members<Item>(read: (value: Value, name: string) => Item): Map<string, Item> {
    this.require(typeof this.raw === "object" && this.raw !== null);
    return new Map(Object.keys(this.raw as object).map((key) => [key, read(this.at(key), key)]));
  }

  properties(): Properties {
    return Object.fromEntries(this.at("properties").members((value) => value.text()));
  }
}

function readShape(v: Value): Shape {
  const type = v.at("type").oneOf(shapeTypes);
  const result = shape({ kind: v.at("kind").text(), type, properties: v.properties() });
  const measures = { box: ["width", "height"], circle: ["radius"], point: ["angle"] } as const;
  if (type === "polygon") result.points = v.at("points").items(3).flatMap((p) => p.numbers(2));
  else for (const key of ["x", "y", ...measures[type]] as const) result[key] = v.at(key).number();
  return result;
}

function readFrame(v: Value, start: number, pages: number): Frame {
  const [moveX, moveY] = v.at("move").numbers(2);
  const shapes = v.at("shapes").items().map(readShape);
  const readQuad = (quad: Value) => ({
    page: quad.at("page").whole(0, pages - 1),
    source: quad.at("source").numbers(4),
    x: quad.at("x").number(),
    y: quad.at("y").number(),
    scaleX: quad.at("scaleX").number(),
    scaleY: quad.at("scaleY").number(),
    angle: quad.at("angle").number(),
  });
  const readEvent = (e: Value) => ({ name: e.at("name").text(), properties: e.properties() });
  const readCancel = (c: Value) => ({ to: c.at("to").text(), ifHit: c.at("ifHit").flag() });
  return {
    index: v.at("index").whole(0),
    start,
    end: start + v.at("ticks").whole(1),
    moveX,
    moveY,
    axis: v.at("axis").number(),
    quads: v.at("quads").items().map(readQuad),
    events: v.at("events").items().map(readEvent),
    cancels: v.at("cancels").items().map(readCancel),
    shapes,
    hasHit: shapes.some((each) => each.kind === "hit"),
    properties: v.properties(),
  };
}

function readClip(v: Value, name: string, pages: number): Clip {
  const frames: Frame[] = [];
  for (const frame of v.at("frames").items(1)) {
    frames.push(readFrame(frame, frames[frames.length - 1]?.end ?? 0, pages));
  }
  const [flicks, ticks] = v.at("flicksPerTick").items(2);
  return {
    name,
    loop: v.at("loop").flag(),
    loopStart: v.at("loopStart").whole(0, frames.length - 1),
    flicks: flicks.whole(ticks.whole(1)),
    ticks: ticks.whole(1),
    facing: v.at("facing").oneOf(sides),
    heading: v.at("heading").orNull()?.oneOf(headings) ?? null,
    action: v.at("action").orNull()?.text() ?? null,
    next: v.at("next").orNull()?.text() ?? null,
    buffer: v.at("buffer").whole(0),
    frames,
    properties: v.properties(),
  };
}

function readAction(v: Value, clips: ReadonlyMap<string, Clip>): Action {
  const offersOf = (side: Side) =>
    headings.map((heading) => {
      const offer = v.at(side).at(heading);
      const clip = clips.get(offer.at("clip").text());
      offer.require(clip !== undefined);
      return { clip: clip as Clip, mirrored: offer.at("mirrored").flag() };
    });
  const offers = { right: offersOf("right"), left: offersOf("left") };
  return { facing: v.at("facing").oneOf(sides), offers };
}

export class Atlas {
  clips: ReadonlyMap<string, Clip> = new Map();
  actions: ReadonlyMap<string, Action> = new Map();
  /** The base art first. */
  skins: readonly Skin[] = [];
  properties: Properties = {};
  /** Grows with each `reload`. */
  revision = 0;

  /** Takes what `JSON.parse` gave. Without it, the atlas is empty until `reload`. */
  constructor(json?: unknown) {
    if (json !== undefined) this.reload(json);
  }

  /** Takes a newly saved file, with which its players carry on. If it throws, nothing changes. */
  reload(json: unknown): void {
    const root = new Value(json, "");
    if (root.at("format").raw !== "spritepeg-play") {
      throw new Error("This is not play JSON. Export the atlas with --to play.");
    }
    const version = root.at("version").whole(1);
    if (version > 1) throw new Error(`The play JSON has version ${version}. Update the runtime.`);
    const count = root.at("pages").items(1).length;
    const artOf = (v: Value) => ({
      pages: v.at("pages").items(count).map((page) => page.text()),
      properties: v.properties(),
    });
    const skins = [{ name: "", layer: "", z: 0, ...artOf(root) }];
    for (const v of root.at("skins").items()) {
      const [name, layer] = [v.at("name").text(), v.at("layer").text()];
      skins.push({ name, layer, z: v.at("z").number(), ...artOf(v) });
    }
    const clips = root.at("clips").members((v, name) => readClip(v, name, count));
    this.actions = root.at("actions").members((v) => readAction(v, clips));
    this.clips = clips;
    this.skins = skins;
    this.properties = skins[0].properties;
    this.revision++;
  }

  /** The file names of every page of every skin. */
  get pictures(): string[] {
    return this.skins.flatMap((skin) => skin.pages);
  }
}
