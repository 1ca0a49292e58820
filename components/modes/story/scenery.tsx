import type { ReactNode } from "react";
import type { Element } from "@/lib/game/engine/card.ts";
import { range } from "@/lib/game/kernel/lists.ts";
import { FACTION_COLORS } from "../../cards/looks.ts";
import "./story.css";

const [WIDTH, HEIGHT, HORIZON] = [192, 48, 38];
const STARS = 44;

/** A region's skyline, repeated across the sky: a digit is the height of one column. */
const SKYLINES: Record<Element, string> = {
  human: "32323287878332323255955323",
  elf: "1357531246864211357975311",
  water: "11223321001122332100",
  earth: "2244666655322377777642",
  dwarf: "4488444266662244994422",
  fire: "1123456888654321123443211",
  undead: "1131114741113311595111",
  monster: "11222111444441112211",
  robot: "55228883366119944477",
  air: "1246897531135642124",
  dragon: "139521474125963125",
};

function skyline(heights: string, step: number, rise: number): string {
  const columns = range(WIDTH / step).map(
    (column) => `V${HORIZON - Number(heights[column % heights.length]) * rise}h${step}`,
  );
  return `M0 ${HEIGHT}${columns.join("")}V${HEIGHT}z`;
}

/** A region by night, or by day once the sun is back. Fills its positioned parent. */
export function Scenery({ faction, sunny }: { faction: Element; sunny: boolean }): ReactNode {
  const air = sunny ? "#ffe9b8" : "#171a33";
  const shade = (percent: number): string => `color-mix(in srgb, ${FACTION_COLORS[faction]} ${percent}%, ${air})`;
  const fade = "transition-[fill] duration-[2400ms]";
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      shapeRendering="crispEdges"
      className="absolute inset-0 size-full"
    >
      <rect width={WIDTH} height={HEIGHT} className={fade} style={{ fill: shade(8) }} />
      {sunny ? (
        <path d="M92 6h8v2h3v3h2v8h-2v3h-3v2h-8v-2h-3v-3h-2v-8h2v-3h3z" className="story-sun fill-warning" />
      ) : (
        range(STARS).map((star) => (
          <rect
            key={star}
            x={(star * 67) % WIDTH}
            y={(star * star * 7 + star) % 29}
            width={0.5}
            height={0.5}
            className="story-star fill-canvas"
            style={{ animationDelay: `${star * -370}ms` }}
          />
        ))
      )}
      <path d={skyline(SKYLINES[faction], 3, 2)} className={fade} style={{ fill: shade(26) }} />
      <path d={skyline(SKYLINES[faction], 2, 0.75)} className={fade} style={{ fill: shade(42) }} />
      <rect y={HORIZON} width={WIDTH} height={HEIGHT - HORIZON} className={fade} style={{ fill: shade(58) }} />
    </svg>
  );
}
