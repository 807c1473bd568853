// Uses what the conformance suite does not reach. Each language's program prints the same.
import { readFileSync } from "node:fs";
import { HeroNames } from "./dist/HeroNames.js";
import { Atlas, Player } from "./dist/index.js";

const read = (name) => JSON.parse(new TextDecoder().decode(readFileSync(name)));
const atlas = new Atlas(read("hero.json"));
const hero = Object.assign(new Player(atlas, HeroNames.Clips.Jab), { x: 100, y: 50, scale: 2 });
const [near, far] = [72, 71].map((x) => Object.assign(new Player(atlas, "idle"), { x, y: 50 }));
hero.turn("left");
hero.onEvent = (event) => console.log(event.name, hero.shape("hand").x, hero.shape("hand").angle);
hero.update(0.15);
console.log(hero.movedX, hero.hit(far) ?? "miss", hero.hit(near).x, hero.hit(near) ?? "once");
near.x = 90;
console.log(hero.overlaps("body", near), hero.overlaps("body", far));

hero.restart("jab");
hero.onEvent = () => hero.play("idle");
hero.update(0.16);
console.log(hero.playing, hero.frame.index);

near.play("jab");
atlas.reload(read("edited.json"));
hero.update(0);
near.update(0.2);
console.log(hero.frame.index, near.playing, near.finished);
try {
  hero.play("jab");
} catch (error) {
  console.log(error.message);
}
for (const name of Object.values(HeroNames.Clips)) console.log(Buffer.from(name).toString("hex"));
