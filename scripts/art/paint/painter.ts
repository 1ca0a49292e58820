import type { Canvas } from "./canvas.ts";
import { type CanvasPoint, ellipse, parsePoints, smooth } from "./geometry.ts";
import { CELL, densify, type Mask, pixelMask, polygonMask, sweptMask } from "./mask.ts";
import type { Material, Paint } from "./materials.ts";

type Brush = (mask: Mask, paint: Paint) => void;
type Placement = (point: CanvasPoint) => CanvasPoint;

/** Draws one card. Cell coordinates run from 0,0 (top left) to 64,64, and later shapes cover earlier ones. */
export type ArtRecipe = (p: Painter) => void;

/** Draws shapes, which are shaded and outlined for you. Points are written "x,y x,y". */
export class Painter {
  constructor(
    private readonly canvas: Canvas,
    private readonly place: Placement = (point) => point,
    private readonly brush: Brush = (mask, paint) => canvas.solid(mask, paint),
  ) {}

  /** Moves the origin to x,y, then scales and turns clockwise. This is how a part is placed. */
  at(x: number, y: number, scale = 1, degrees = 0): Painter {
    const cos = scale * Math.cos((degrees * Math.PI) / 180);
    const sin = scale * Math.sin((degrees * Math.PI) / 180);
    return this.moved((point) => ({
      x: x + point.x * cos - point.y * sin,
      y: y + point.x * sin + point.y * cos,
      radius: point.radius * scale,
    }));
  }

  /** Parts face right; this makes them face left. */
  get flipped(): Painter {
    return this.moved((point) => ({ ...point, x: -point.x }));
  }

  /** Draws once as written and once mirrored around the origin. */
  pair(draw: ArtRecipe): void {
    draw(this.flipped);
    draw(this);
  }

  /** Draws once as written and once mirrored around the middle of the cell. */
  bothSides(draw: ArtRecipe): void {
    draw(this.at(CELL, 0).flipped);
    draw(this);
  }

  /** Draws at each "x,y,scale". */
  scatter(spots: string, draw: ArtRecipe): void {
    for (const { x, y, radius } of parsePoints(spots)) draw(this.at(x, y, radius));
  }

  /** Draws `count` times, evenly turned around the origin. */
  around(count: number, draw: ArtRecipe): void {
    for (let turn = 0; turn < count; turn++) draw(this.at(0, 0, 1, (turn * 360) / count));
  }

  /** Shapes join what is under them without an outline. */
  get soft(): Painter {
    return this.using((mask, paint) => this.canvas.soft(mask, paint));
  }

  /** Shapes are one colour, without an outline. */
  get flat(): Painter {
    return this.using((mask, paint) => this.canvas.flat(mask, paint));
  }

  /** Shapes are a translucent wash behind the figure. */
  get haze(): Painter {
    return this.using((mask, paint) => this.canvas.haze(mask, paint));
  }

  /** Shapes are markings on one material: bellies, stripes, trim. */
  on(target: Material): Painter {
    return this.using((mask, paint) => this.canvas.recolour(mask, paint, target));
  }

  poly(paint: Paint, corners: string): void {
    this.brush(polygonMask(this.placed(corners)), paint);
  }

  /** A rounded shape through the points. */
  blob(paint: Paint, points: string): void {
    this.brush(polygonMask(smooth(this.placed(points), "closed")), paint);
  }

  box(paint: Paint, x: number, y: number, width: number, height: number): void {
    this.poly(paint, `${x},${y} ${x + width},${y} ${x + width},${y + height} ${x},${y + height}`);
  }

  oval(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.brush(polygonMask(ellipse(x, y, radiusX, radiusY).map(this.place)), paint);
  }

  ring(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX, thickness = 2): void {
    const path = ellipse(x, y, radiusX, radiusY, thickness / 2).map(this.place);
    this.brush(sweptMask([...path, ...path.slice(0, 1)]), paint);
  }

  /** A tapered curve through "x,y,radius" points: necks, tails, arms, horns. */
  curve(paint: Paint, points: string): void {
    this.brush(sweptMask(smooth(this.placed(points), "open")), paint);
  }

  /** Like a curve, but straight between the points: shafts, struts, lightning. */
  rod(paint: Paint, points: string): void {
    this.brush(sweptMask(this.placed(points)), paint);
  }

  /** Lines one pixel wide; " | " starts another. */
  line(paint: Paint, paths: string): void {
    for (const path of paths.split(" | ")) this.canvas.flat(pixelMask(densify(this.pixelCentres(path))), paint);
  }

  dots(paint: Paint, points: string): void {
    this.canvas.flat(pixelMask(this.pixelCentres(points)), paint);
  }

  /** Hand-set pixels centred on x,y. They flip but never scale or turn, so that eyes stay crisp. */
  stamp(x: number, y: number, rows: readonly string[], legend: Record<string, Paint>): void {
    const centre = this.place({ x, y, radius: 0 });
    const facing = this.place({ x: x + 1, y, radius: 0 }).x < centre.x ? -1 : 1;
    rows.forEach((row, down) => {
      [...row].forEach((symbol, across) => {
        const paint = legend[symbol];
        const pixel = {
          x: Math.round(centre.x) + facing * (across - Math.floor(row.length / 2) + 0.5),
          y: Math.round(centre.y) + down - Math.floor(rows.length / 2),
          radius: 0,
        };
        if (paint) this.canvas.flat(pixelMask([pixel]), paint);
      });
    });
  }

  private placed(points: string): CanvasPoint[] {
    return parsePoints(points).map(this.place);
  }

  private pixelCentres(points: string): CanvasPoint[] {
    return parsePoints(points).map(({ x, y }) => this.place({ x: x + 0.5, y: y + 0.5, radius: 0 }));
  }

  private moved(move: Placement): Painter {
    return new Painter(this.canvas, (point) => this.place(move(point)), this.brush);
  }

  private using(brush: Brush): Painter {
    return new Painter(this.canvas, this.place, brush);
  }
}
