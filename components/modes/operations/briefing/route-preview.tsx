import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { fastRandom } from "@/lib/game/kernel/fast-random.ts";
import { at, range } from "@/lib/game/kernel/lists.ts";
import type { Contract } from "@/lib/game/modes/operations/contract.ts";
import { briefingMessages as m } from "@/lib/i18n/operations/messages.ts";
import { CREAM, DANGER, faded, INK, REGION_INKS, WARNING } from "../paint/colours.ts";

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 22];
const EXIT_INKS = ["#30d158", WARNING, DANGER];

interface PreviewProps {
  contract: Contract;
  /** Places in their lists, from 0. */
  sizeRank: number;
  difficultyRank: number;
}

/** A sketch and not the map: the region gives its colour, the size its length and its exit, the difficulty its contacts. */
export function RoutePreview({ contract: { region, size }, sizeRank, difficultyRank }: PreviewProps): ReactNode {
  const t = useTranslate();
  const ink = REGION_INKS[region.regionColour];
  const dice = fastRandom(region.stage * 1000 + size.rooms.most);
  const legs = Math.min(Math.ceil(size.rooms.most / 6) + 2, 14);
  const stops = range(legs + 1).map((leg) => ({
    x: MARGIN + (leg * (WIDTH - 2 * MARGIN)) / legs,
    y: HEIGHT / 2 + (leg % 2 === 0 ? 1 : -1) * dice.between(4, 34),
  }));
  const contacts = 3 + 2 * difficultyRank;
  const [start, exit] = [at(stops, 0), at(stops, legs)];
  return (
    <svg
      role="img"
      aria-label={t(m.route)}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="border"
      style={{ background: faded(ink, 0.1) }}
    >
      <path
        d={`M${start.x} ${start.y}${stops.map(({ x, y }) => `H${x}V${y}`).join("")}`}
        fill="none"
        stroke={ink}
        strokeWidth={3}
      />
      {stops.map(({ x, y }) => (
        <rect key={x} x={x - 6} y={y - 5} width={12} height={10} fill={CREAM} stroke={INK} />
      ))}
      {range(contacts).map((contact) => {
        const place = ((contact + 0.5) * (legs - 1)) / contacts;
        const { x, y } = at(stops, Math.floor(place) + 1);
        return (
          <path
            key={contact}
            d={`M${x - 16 + (place % 1) * 24} ${y - 15}l7 7m0-7-7 7`}
            stroke={DANGER}
            strokeWidth={2}
          />
        );
      })}
      <circle cx={start.x} cy={start.y} r={7} fill={INK} />
      <circle cx={exit.x} cy={exit.y} r={12} fill={EXIT_INKS[sizeRank] ?? DANGER} stroke={INK} />
      <path d={`M${exit.x - 5} ${exit.y + 3}l5-6 5 6`} fill="none" stroke={INK} strokeWidth={2} />
    </svg>
  );
}
