import type { Material } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";
import { sparkle } from "./effects.ts";

/** What stands behind a figure to show its rarity: nothing for bronze, a ring for silver, a sunburst for gold. */
export function aura(p: Painter, rarity: string, tint: Material): void {
  const centre = p.at(32, 32).haze;
  if (rarity === "silver") {
    centre.ring(tint, 0, 0, 27, 27, 2.4);
    centre.at(0, 0, 1, 45).around(4, (point) => point.poly(tint, "0,-36 4,-27 0,-22 -4,-27"));
  }
  if (rarity === "gold") {
    centre.around(16, (ray) => ray.poly("gold", "-5,-21 0,-32 5,-21"));
    centre.at(0, 0, 1, 45).around(4, (ray) => ray.poly("gold", "-5,-21 0,-42 5,-21"));
    centre.oval(tint, 0, 0, 23);
    p.scatter("5,19 58,17 4,48 59,50", (spot) => sparkle(spot, "spark"));
  }
}
