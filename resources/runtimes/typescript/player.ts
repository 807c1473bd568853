// Plays a sprite as the editor does.

import {
  type Atlas,
  type Clip,
  type Frame,
  type FrameEvent,
  type Heading,
  headings,
  type Side,
  type Skin,
} from "./atlas.js";
import { overlaps, type Shape, shape } from "./shapes.js";

const flicksPerSecond = 705_600_000;
// It only matters for frames that last less than a microsecond.
const mostSteps = 100_000;
const own = shape();
const other = shape();
let lastId = 0;

/** All that a player needs to carry on, as plain values that JSON can hold. */
export interface State {
  clip: string;
  isAction: boolean;
  heading: Heading;
  side: Side;
  time: number;
  entered: boolean;
  furthest: number;
  request: string | null;
  patience: number;
  hasLanded: boolean;
  struck: number[];
  skins: string[];
}

/** When a tick starts. It is split so that no product outgrows a double. */
function timeOf(clip: Clip, tick: number): number {
  const rest = tick % clip.ticks;
  return ((tick - rest) / clip.ticks) * clip.flicks + Math.ceil((rest * clip.flicks) / clip.ticks);
}

export class Player {
  /** Where the actor stands, and how large. Shapes, hits and root motion follow these. */
  x = 0;
  y = 0;
  scale = 1;
  /** What attackers know it by. */
  id = ++lastId;
  /** The last update's root motion. Add it to `x` and `y`. */
  movedX = 0;
  movedY = 0;
  /** Called in `update`, while the player is on the event's frame. */
  onEvent: ((event: FrameEvent) => void) | null = null;

  // Read these, and leave setting them to the methods.
  clip!: Clip;
  frame!: Frame;
  mirrored = false;
  /** A clip that plays once has shown its last frame in full. */
  finished = false;
  heading: Heading;
  side: Side;
  /** The base art and the skins that are worn, from the back. */
  planes: readonly Skin[] = [];

  private revision: number;
  private isAction = false;
  private time = 0;
  /** How many frames came before this one, over all laps. */
  private entry = 0;
  private start = 0;
  private end = 0;
  private entered = false;
  /** The last entry of a side that was turned from. */
  private furthest = -1;
  private wanted: string | null = null;
  private patience = 0;
  private hasLanded = false;
  /** Grows whenever a run of hit frames is broken. */
  private run = 0;
  private firstRun = 0;
  /** A hit frame that this update entered. */
  private isUnseen = false;
  private readonly passed: { frame: Frame; mirrored: boolean; run: number }[] = [];
  private passedCount = 0;
  /** Pairs of a target's id and the last run that hit it. */
  private readonly strikes: number[] = [];
  private strikeCount = 0;
  private readonly landed = shape();

  constructor(
    readonly atlas: Atlas,
    name: string,
  ) {
    this.revision = atlas.revision;
    this.side = (atlas.clips.get(name) ?? atlas.actions.get(name))?.facing ?? "right";
    this.heading = this.side;
    this.restart(name);
    this.dress([]);
  }

  /** The clip or action that it was started by. */
  get playing(): string {
    return (this.isAction && this.clip.action) || this.clip.name;
  }

  /** Starts a clip or action, unless it is the one that plays. */
  play(name: string): void {
    this.wanted = null;
    if (name !== this.playing) this.restart(name);
  }

  restart(name: string): void {
    if (!this.begin(name)) throw new Error(`The atlas has no clip or action named "${name}".`);
  }

  /** Starts it as soon as the current clip allows, if that is within the character's buffer. */
  request(name: string): void {
    if (this.clip.loop || !this.clipFor(name)) {
      this.play(name);
      return;
    }
    this.wanted = name;
    this.patience = this.clip.buffer;
    if (this.allows(name)) this.begin(name);
  }

  /** Keeps the time since the action began. */
  turn(heading: Heading): void {
    this.heading = heading;
    if (heading !== "up" && heading !== "down") {
      this.side = heading.endsWith("left") ? "left" : "right";
    }
    const clip = this.clip;
    const furthest = this.entered ? Math.max(this.furthest, this.entry) : -1;
    if (!this.choose(this.playing) || this.clip === clip) return;
    this.locate();
    // Where the sides differ in timing, frames may come again. Only a loop's should count again.
    this.furthest = this.clip.loop ? -1 : furthest;
    if (this.entry > furthest && !this.frame.hasHit) this.run++;
  }

  /** Jumps to a time in the clip, firing no event. */
  seek(seconds: number): void {
    this.time = Math.max(0, Math.round(seconds * flicksPerSecond));
    this.passedCount = 0;
    this.isUnseen = false;
    this.entered = true;
    this.furthest = -1;
    this.locate();
  }

  update(seconds: number): void {
    let left = seconds > 0 ? Math.round(seconds * flicksPerSecond) : 0;
    this.movedX = this.movedY = this.passedCount = 0;
    if (this.revision !== this.atlas.revision) this.restore(this.save());
    if (this.strikeCount > 0) this.forgetEarlierRuns();
    for (let steps = 0; steps < mostSteps; steps++) {
      if (!this.entered) this.enter();
      else if ((this.wanted !== null || this.finished) && this.beginWhatWaits()) continue;
      else if (left > 0) left -= this.advance(left);
      else break;
    }
    this.isUnseen = false;
  }

  /** Puts on a skin, in place of any of its layer. */
  wear(name: string): void {
    const skin = this.atlas.skins.find((each) => each.name === name);
    if (!skin) throw new Error(`The atlas has no skin named "${name}".`);
    const kept = this.planes.filter((each) => each.layer !== skin.layer);
    this.dress([...kept, skin].map((each) => each.name));
  }

  takeOff(name: string): void {
    this.dress(this.planes.map((each) => each.name).filter((each) => each !== name));
  }

  /** One of `frame.shapes` in the world. Pass `out` to make no garbage. */
  place(from: Shape, out = shape(), frame = this.frame, mirrored = this.mirrored): Shape {
    const across = mirrored ? -this.scale : this.scale;
    const x = this.x + (mirrored ? 2 * frame.axis * this.scale : 0);
    out.kind = from.kind;
    out.type = from.type;
    out.properties = from.properties;
    out.x = x + across * (mirrored ? from.x + from.width : from.x);
    out.y = this.y + this.scale * from.y;
    out.width = from.width * this.scale;
    out.height = from.height * this.scale;
    out.radius = from.radius * this.scale;
    out.angle = mirrored ? (from.angle < 0 ? -180 : 180) - from.angle : from.angle;
    if (from.type !== "polygon") return out;
    out.points.length = from.points.length;
    for (let i = 0; i < from.points.length; i += 2) {
      out.points[i] = x + across * from.points[i];
      out.points[i + 1] = this.y + this.scale * from.points[i + 1];
    }
    return out;
  }

  /** The first shape of a kind, such as a point to hold a weapon at, in the world. */
  shape(kind: string, out?: Shape): Shape | null {
    for (const each of this.frame.shapes) if (each.kind === kind) return this.place(each, out);
    return null;
  }

  /** Whether a shape of one kind overlaps a shape in the world, or another player's of `itsKind`. */
  overlaps(kind: string, target: Shape | Player, itsKind = kind): boolean {
    return this.find(kind, target, itsKind, this.frame, this.mirrored, own);
  }

  /**
   * The next hit that lands on another player's hurt shapes, or on a shape with an `id`. A run of
   * hit frames lands once on each target, even if the last update passed over it, so call this
   * until it gives null. The result is good until the next call.
   */
  hit(target: Shape | Player, id = target instanceof Player ? target.id : 0): Shape | null {
    let slot = 0;
    while (slot < this.strikeCount && this.strikes[slot] !== id) slot += 2;
    for (let i = 0; i <= this.passedCount; i++) {
      const past = i < this.passedCount ? this.passed[i] : null;
      const run = past?.run ?? this.run;
      if (slot < this.strikeCount && run <= this.strikes[slot + 1]) continue;
      const { frame, mirrored } = past ?? this;
      if (!frame.hasHit || !this.find("hit", target, "hurt", frame, mirrored, this.landed)) continue;
      this.strikes[slot] = id;
      this.strikes[slot + 1] = run;
      this.strikeCount = Math.max(this.strikeCount, slot + 2);
      this.hasLanded ||= run >= this.firstRun;
      return this.landed;
    }
    return null;
  }

  /** For a game with collisions of its own: the hit shape that shows, if any, has landed. */
  noteHit(): void {
    this.hasLanded ||= this.frame.hasHit;
  }

  save(): State {
    const struck = [];
    for (let i = 0; i < this.strikeCount; i += 2) {
      if (this.strikes[i + 1] === this.run) struck.push(this.strikes[i]);
    }
    const { isAction, heading, side, time, entered, furthest, patience, hasLanded } = this;
    const skins = this.planes.map((each) => each.name);
    const names = { clip: this.clip.name, request: this.wanted, skins };
    return { ...names, isAction, heading, side, time, entered, furthest, patience, hasLanded, struck };
  }

  /** A clip that the atlas no longer has leaves the current one showing. */
  restore(state: State): void {
    this.revision = this.atlas.revision;
    this.heading = state.heading;
    this.side = state.side;
    this.time = state.time;
    this.entered = state.entered;
    this.furthest = state.furthest;
    this.wanted = state.request;
    this.patience = state.patience;
    this.hasLanded = state.hasLanded;
    this.firstRun = ++this.run;
    this.passedCount = this.strikeCount = 0;
    for (const id of state.struck) {
      this.strikes[this.strikeCount++] = id;
      this.strikes[this.strikeCount++] = this.run;
    }
    const action = state.isAction ? this.atlas.clips.get(state.clip)?.action : null;
    this.choose(action ?? state.clip);
    this.locate();
    this.dress(state.skins);
  }

  private dress(names: string[]): void {
    const worn = this.atlas.skins.filter((skin) => skin.name !== "" && names.includes(skin.name));
    const base = worn.find((skin) => skin.layer === "") ?? this.atlas.skins[0];
    const depth = (skin: Skin) => (skin === base ? 0 : skin.z);
    const layers = worn.filter((skin) => skin.layer !== "");
    this.planes = [base, ...layers].sort((a, b) => depth(a) - depth(b));
  }

  private offerFor(action: string) {
    return this.atlas.actions.get(action)?.offers[this.side][headings.indexOf(this.heading)];
  }

  private clipFor(name: string): Clip | undefined {
    return this.atlas.clips.get(name) ?? this.offerFor(name)?.clip;
  }

  private choose(name: string): boolean {
    const clip = this.clipFor(name);
    if (!clip) return false;
    this.clip = clip;
    this.isAction = clip.name !== name;
    this.mirrored = this.isAction
      ? this.offerFor(name)?.mirrored === true
      : clip.heading === null && clip.facing !== this.side;
    return true;
  }

  private begin(name: string): boolean {
    if (!this.choose(name)) return false;
    this.wanted = null;
    this.hasLanded = this.isUnseen = this.entered = this.finished = false;
    this.furthest = -1;
    this.firstRun = ++this.run;
    this.time = 0;
    this.show(0);
    return true;
  }

  private beginWhatWaits(): boolean {
    if (this.wanted !== null && this.allows(this.wanted) && this.begin(this.wanted)) return true;
    return this.finished && this.clip.next !== null && this.begin(this.clip.next);
  }

  private allows(name: string): boolean {
    if (this.finished || this.clip.loop) return true;
    const clip = this.clipFor(name);
    for (const { to, ifHit } of this.frame.cancels) {
      const matches = to === "*" || to === clip?.name || to === clip?.action;
      if (matches && (this.hasLanded || !ifHit)) return true;
    }
    return false;
  }

  private show(entry: number): void {
    const { frames, loopStart } = this.clip;
    const lap = frames.length - loopStart;
    const laps = entry < frames.length ? 0 : Math.floor((entry - loopStart) / lap);
    const before = laps * (frames[frames.length - 1].end - frames[loopStart].start);
    this.entry = entry;
    this.frame = frames[entry - laps * lap];
    this.start = timeOf(this.clip, before + this.frame.start);
    this.end = timeOf(this.clip, before + this.frame.end);
  }

  /** Shows the frame of the current time. */
  private locate(): void {
    const { frames, loop, loopStart, flicks, ticks } = this.clip;
    const length = frames[frames.length - 1].end;
    const lap = length - frames[loopStart].start;
    const rest = this.time % flicks;
    const tick = ((this.time - rest) / flicks) * ticks + Math.floor((rest * ticks) / flicks);
    const laps = loop && tick >= length ? Math.floor((tick - length) / lap) + 1 : 0;
    let index = 0;
    while (index < frames.length - 1 && frames[index].end <= tick - laps * lap) index++;
    this.finished = !loop && tick >= length;
    this.show(index + laps * (frames.length - loopStart));
  }

  private enter(): void {
    const { frame, firstRun } = this;
    this.entered = true;
    this.isUnseen = frame.hasHit;
    if (this.entry <= this.furthest) return;
    if (!frame.hasHit) this.run++;
    // A handler may start another clip, which ends this one's events.
    for (let i = 0; i < frame.events.length && firstRun === this.firstRun; i++) {
      this.onEvent?.(frame.events[i]);
    }
  }

  /** Goes at most to the end of the frame, and returns how far. */
  private advance(left: number): number {
    const span = this.finished ? left : Math.min(left, this.end - this.time);
    this.time += span;
    if (this.wanted !== null) {
      this.patience -= span;
      if (this.patience < 0) this.wanted = null;
    }
    if (this.finished) return span;
    const part = (span / (this.end - this.start)) * this.scale;
    this.movedX += this.frame.moveX * (this.mirrored ? -part : part);
    this.movedY += this.frame.moveY * part;
    if (this.time >= this.end) this.leave();
    return span;
  }

  private leave(): void {
    if (this.isUnseen) {
      this.passed[this.passedCount] ??= { frame: this.frame, mirrored: false, run: 0 };
      const past = this.passed[this.passedCount++];
      past.frame = this.frame;
      past.mirrored = this.mirrored;
      past.run = this.run;
      this.isUnseen = false;
    }
    this.finished = !this.clip.loop && this.entry === this.clip.frames.length - 1;
    this.entered = this.finished;
    if (!this.finished) this.show(this.entry + 1);
  }

  private forgetEarlierRuns(): void {
    const count = this.strikeCount;
    this.strikeCount = 0;
    for (let i = 0; i < count; i += 2) {
      if (this.strikes[i + 1] !== this.run) continue;
      this.strikes[this.strikeCount++] = this.strikes[i];
      this.strikes[this.strikeCount++] = this.run;
    }
  }

  /** Leaves the shape that it finds in `out`. */
  private find(
    kind: string,
    target: Shape | Player,
    itsKind: string,
    frame: Frame,
    mirrored: boolean,
    out: Shape,
  ): boolean {
    for (const each of frame.shapes) {
      if (each.kind !== kind) continue;
      this.place(each, out, frame, mirrored);
      if (target instanceof Player ? target.touches(itsKind, out) : overlaps(out, target)) return true;
    }
    return false;
  }

  private touches(kind: string, placed: Shape): boolean {
    for (const each of this.frame.shapes) {
      if (each.kind === kind && overlaps(this.place(each, other), placed)) return true;
    }
    return false;
  }
}
