import { PIXEL, type Point } from "@/lib/game/modes/operations/field/geometry.ts";
import { CREAM, INK, ROCK } from "./colours.ts";

/** The camera shows at least this many pixels of the field each way, and on a large screen this many from top to bottom. */
const LEAST_VIEW = 500;
const ROOMY_VIEW = 640;
/** Past this a phone fills more pixels than anyone can see. */
const MOST_DENSITY = 2;

export function inPixels({ x, y }: Point): Point {
  return { x: x / PIXEL, y: y / PIXEL };
}

/** Draws in the field's pixels, around a point that the camera follows. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  centre: Point = { x: 0, y: 0 };
  /** From the centre to the edges of the screen. */
  reach: Point = { x: 0, y: 0 };
  private readonly font: string;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.font = getComputedStyle(canvas).fontFamily;
  }

  beginFrame(centre: Point): void {
    const { canvas, context } = this;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const zoom = Math.min(width / LEAST_VIEW, height / LEAST_VIEW, Math.max(height / ROOMY_VIEW, density));
    this.centre = centre;
    this.reach = { x: width / zoom / 2, y: height / zoom / 2 };
    context.resetTransform();
    context.fillStyle = ROCK;
    context.fillRect(0, 0, width, height);
    context.setTransform(
      zoom,
      0,
      0,
      zoom,
      Math.round(width / 2 - centre.x * zoom),
      Math.round(height / 2 - centre.y * zoom),
    );
    context.imageSmoothingEnabled = false;
    context.textAlign = "center";
    context.lineJoin = "round";
  }

  sees({ x, y }: Point, margin: number): boolean {
    return Math.abs(x - this.centre.x) < this.reach.x + margin && Math.abs(y - this.centre.y) < this.reach.y + margin;
  }

  /** `half` leads from the middle to a corner. */
  box({ x, y }: Point, half: Point, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x - half.x, y - half.y, half.x * 2, half.y * 2);
  }

  /** With an ink outline. */
  block(at: Point, half: Point, colour: string): void {
    this.box(at, { x: half.x + 2, y: half.y + 2 }, INK);
    this.box(at, half, colour);
  }

  disc({ x, y }: Point, radius: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  ring({ x, y }: Point, radius: number, colour: string, width: number, from = 0, to = 2 * Math.PI): void {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), from, to);
    this.stroke(colour, width);
  }

  path(points: Point[], colour: string, width: number): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    this.stroke(colour, width);
  }

  chevron(at: Point, angle: number, colour: string): void {
    this.path([offset(at, angle + 2.4, 9), at, offset(at, angle - 2.4, 9)], colour, 3.5);
  }

  text(text: string, { x, y }: Point, size: number, colour: string): void {
    const { context } = this;
    context.font = `800 ${size}px ${this.font}`;
    context.strokeStyle = CREAM;
    context.lineWidth = 3;
    context.strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  private stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}

export function offset({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
