// The conformance driver of the TypeScript runtime, which lies compiled in dist/.
import { readFileSync } from "node:fs";
import { Atlas, Player, shape } from "./dist/index.js";

const measures = { box: ["width", "height"], circle: ["radius"], point: ["angle"] };
const lines = [];
const say = (...words) => lines.push(words.join("\t"));
let text, atlas, player, target, saved;
let moved = [0, 0];

const commands = {
  load(path) {
    text = readFileSync(path, "utf8");
    atlas = new Atlas(JSON.parse(text));
  },
  new(name) {
    player = new Player(atlas, name);
    player.onEvent = (event) => say("event", event.name);
    target = null;
  },
  update(seconds) {
    player.update(Number(seconds));
    moved = [moved[0] + player.movedX, moved[1] + player.movedY];
    for (let hit = target && player.hit(target); hit; hit = player.hit(target)) {
      say("hit", hit.properties.damage);
    }
  },
  target(words) {
    const [type, ...rest] = words.split(" ");
    const points = rest.map(Number);
    const [x, y, width = 0, height = 0] = points;
    const sizes = { box: { width, height }, circle: { radius: width }, polygon: { points } };
    target = shape({ type, x, y, ...sizes[type] });
  },
  report() {
    for (const skin of player.planes) say("plane", skin.name);
    for (const each of player.frame.shapes.map((stated) => player.place(stated))) {
      const keys = measures[each.type];
      const numbers = keys ? ["x", "y", ...keys].map((key) => each[key]) : each.points;
      say("shape", each.kind, each.type, ...numbers);
    }
    const { clip, heading, frame, mirrored, finished } = player;
    say("step", clip.name, heading, frame.index, Number(mirrored), Number(finished), ...moved);
    moved = [0, 0];
  },
  save() {
    saved = JSON.stringify(player.save());
  },
  restore: () => player.restore(JSON.parse(saved)),
  reload: () => atlas.reload(JSON.parse(text)),
  play: (name) => player.play(name),
  restart: (name) => player.restart(name),
  request: (name) => player.request(name),
  heading: (heading) => player.turn(heading),
  wear: (skin) => player.wear(skin),
  takeoff: (skin) => player.takeOff(skin),
  hit: () => player.noteHit(),
  seek: (milliseconds) => player.seek(milliseconds / 1000),
};

for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const [verb] = line.split(" ");
  commands[verb](line.slice(verb.length + 1));
}
console.log(lines.join("\n"));
