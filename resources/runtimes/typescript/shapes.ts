// Shapes, and whether two overlap.

export type Properties = Readonly<Record<string, string>>;

/** In the order in which `overlaps` pairs them. */
export const shapeTypes = ["box", "circle", "point", "polygon"] as const;

/** The measures that a type does not have are 0. */
export interface Shape {
  /** `body`, `hurt`, `hit`, or a kind of your own. */
  kind: string;
  type: (typeof shapeTypes)[number];
  /** A box's top-left, or a circle's centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  radius: number;
  /** A point's, in degrees clockwise. */
  angle: number;
  /** A polygon's corners, as x, y, x, y and so on. */
  points: number[];
  properties: Properties;
}

/** A shape of the game's own, such as `shape({ x: 0, y: 90, width: 320, height: 10 })`. */
export function shape(measures: Partial<Shape> = {}): Shape {
  const plain = { x: 0, y: 0, width: 0, height: 0, radius: 0, angle: 0 };
  return { kind: "", type: "box", ...plain, points: [], properties: {}, ...measures };
}

// Root motion in thirds of a pixel must not turn touching into overlapping.
const tolerance = 1e-6;

function isBefore(a: number, b: number): boolean {
  return a < b - tolerance;
}

function isEmpty(s: Shape): boolean {
  return s.type === "box" ? s.width <= 0 || s.height <= 0 : s.type === "circle" && s.radius <= 0;
}

/** How far a shape gets along a direction of length 1. */
function reach(s: Shape, x: number, y: number): number {
  if (s.type !== "polygon") {
    return s.x * x + s.y * y + Math.max(0, s.width * x) + Math.max(0, s.height * y) + s.radius;
  }
  let most = -Infinity;
  for (let i = 0; i < s.points.length; i += 2) {
    most = Math.max(most, s.points[i] * x + s.points[i + 1] * y);
  }
  return most;
}

function arePartedAlong(a: Shape, b: Shape, wayX: number, wayY: number): boolean {
  const length = Math.sqrt(wayX * wayX + wayY * wayY);
  if (length < 1e-12) return false;
  const x = wayX / length;
  const y = wayY / length;
  return Math.min(reach(a, x, y) + reach(b, -x, -y), reach(a, -x, -y) + reach(b, x, y)) <= tolerance;
}

function isPartedFromPolygon(a: Shape, polygon: Shape): boolean {
  const p = polygon.points;
  for (let i = 0; i < p.length; i += 2) {
    const next = (i + 2) % p.length;
    if (arePartedAlong(a, polygon, p[next + 1] - p[i + 1], p[i] - p[next])) return true;
    if (a.type === "circle" && arePartedAlong(a, polygon, p[i] - a.x, p[i + 1] - a.y)) return true;
  }
  return a.type === "box" && (arePartedAlong(a, polygon, 1, 0) || arePartedAlong(a, polygon, 0, 1));
}

/** Shapes that only touch do not overlap. */
export function overlaps(a: Shape, b: Shape): boolean {
  if (shapeTypes.indexOf(a.type) > shapeTypes.indexOf(b.type)) return overlaps(b, a);
  if (isEmpty(a) || isEmpty(b)) return false;
  if (b.type === "polygon") {
    return !isPartedFromPolygon(a, b) && !(a.type === "polygon" && isPartedFromPolygon(b, a));
  }
  if (a.type !== "box" || b.type === "circle") {
    const x = Math.max(0, a.x - b.x, b.x - a.x - a.width);
    const y = Math.max(0, a.y - b.y, b.y - a.y - a.height);
    return isBefore(Math.sqrt(x * x + y * y), a.radius + b.radius);
  }
  if (!isBefore(b.x, a.x + a.width) || !isBefore(b.y, a.y + a.height)) return false;
  if (b.type === "point") return !isBefore(b.x, a.x) && !isBefore(b.y, a.y);
  return isBefore(a.x, b.x + b.width) && isBefore(a.y, b.y + b.height);
}
