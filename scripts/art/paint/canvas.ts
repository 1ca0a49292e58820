import { CELL, type Mask } from "./mask.ts";
import { colourOf, finishOf, type Material, type Paint, parsePaint, TONE } from "./materials.ts";
import { clampTone, shadedTone, textureShift } from "./shading.ts";

type Pixel = { material: Material; tone: number };

const HAZE_ALPHA = 96;
const NEIGHBOURS = [-CELL, -1, 1, CELL];

/** One cell's pixels, kept as material and tone so that later shapes can shade or recolour them. */
export class Canvas {
  private readonly figure = new Map<number, Pixel>();
  private readonly backdrop = new Map<number, Material>();

  /** A shaded shape with an outline all round. */
  solid(mask: Mask, paint: Paint): void {
    const { material } = parsePaint(paint);
    for (const pixel of rimOf(mask)) this.figure.set(pixel, { material, tone: TONE.outline });
    this.shade(mask, paint);
  }

  /** A shaded shape that is outlined only against the background, and casts a shadow on what it covers. */
  soft(mask: Mask, paint: Paint): void {
    const { material } = parsePaint(paint);
    for (const pixel of rimOf(mask)) {
      const under = this.figure.get(pixel);
      if (!under) this.figure.set(pixel, { material, tone: TONE.outline });
      else if (under.tone > TONE.deep && mask.has(pixel - CELL)) under.tone--;
    }
    this.shade(mask, paint);
  }

  /** One colour, with no outline. */
  flat(mask: Mask, paint: Paint): void {
    const { material, variant } = parsePaint(paint);
    const tone = TONE.base + 2 * textureShift(0, variant);
    for (const pixel of mask) this.figure.set(pixel, { material, tone });
  }

  /** Repaints only the pixels of one material, and keeps their shading. */
  recolour(mask: Mask, paint: Paint, target: Material): void {
    const { material, variant } = parsePaint(paint);
    for (const pixel of mask) {
      const under = this.figure.get(pixel);
      if (under?.material !== target || under.tone === TONE.outline) continue;
      this.figure.set(pixel, { material, tone: clampTone(under.tone + textureShift(pixel, variant)) });
    }
  }

  /** A translucent wash behind the figure. */
  haze(mask: Mask, paint: Paint): void {
    for (const pixel of mask) this.backdrop.set(pixel, parsePaint(paint).material);
  }

  /** The pixel's colour as 0xRRGGBBAA. */
  colourAt(x: number, y: number): number {
    const pixel = this.figure.get(y * CELL + x);
    if (pixel) return colourOf(pixel.material, pixel.tone) * 256 + 255;
    const haze = this.backdrop.get(y * CELL + x);
    return haze ? colourOf(haze, TONE.base) * 256 + HAZE_ALPHA : 0;
  }

  private shade(mask: Mask, paint: Paint): void {
    const { material, variant } = parsePaint(paint);
    const finish = finishOf(material);
    for (const pixel of mask) this.figure.set(pixel, { material, tone: shadedTone(mask, pixel, finish, variant) });
  }
}

function rimOf(mask: Mask): Mask {
  const touching = [...mask].flatMap((pixel) => NEIGHBOURS.map((step) => pixel + step));
  return new Set(touching.filter((pixel) => !mask.has(pixel)));
}
