import type { Point } from "@/lib/game/modes/operations/field/geometry.ts";
import { type Catalogue, findCard } from "@/lib/game/systems/cards/catalogue.ts";
import { artSource } from "../../../cards/looks.ts";
import type { Brush } from "./brush.ts";
import { ASH } from "./colours.ts";

const SIDE = 64;

export interface Pose {
  /** Covers the figure, for a flash. */
  tint?: string;
  facesLeft?: boolean;
}

/** The cards' pictures, cut out once for each pose. */
export class Sprites {
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly cutOuts = new Map<string, HTMLCanvasElement>();

  constructor(private readonly config: Catalogue) {}

  /** A disc stands in until the picture has loaded. */
  draw(brush: Brush, cardId: number, { x, y }: Point, size: number, pose: Pose = {}): void {
    const cutOut = this.cutOut(cardId, pose);
    if (cutOut) brush.context.drawImage(cutOut, x - size / 2, y - size * 0.58, size, size);
    else brush.disc({ x, y }, size / 3, pose.tint ?? ASH);
  }

  private cutOut(cardId: number, { tint, facesLeft }: Pose): HTMLCanvasElement | undefined {
    const key = `${cardId} ${tint} ${Boolean(facesLeft)}`;
    const known = this.cutOuts.get(key);
    if (known) return known;
    const { url, cell, grid } = artSource(cardId, findCard(this.config, cardId)?.picture);
    const image = this.images.get(url) ?? Object.assign(new Image(), { src: url });
    this.images.set(url, image);
    if (!image.complete || image.naturalWidth === 0) return undefined;

    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const side = image.naturalWidth / grid;
    if (facesLeft) context.setTransform(-1, 0, 0, 1, SIDE, 0);
    context.drawImage(image, (cell % grid) * side, Math.floor(cell / grid) * side, side, side, 0, 0, SIDE, SIDE);
    if (tint) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = tint;
      context.fillRect(0, 0, SIDE, SIDE);
    }
    this.cutOuts.set(key, canvas);
    return canvas;
  }
}
