import type { ReactNode } from "react";
import type { Catalogue } from "@/lib/game/cards/catalogue.ts";
import type { Minigame } from "@/lib/game/minigames/games.ts";
import { CardArt } from "../cards/card-face.tsx";
import { FACTION_COLORS, tint } from "../cards/looks.ts";
import { classes } from "../ui/classes.ts";
import { LOOKS } from "./looks.ts";

export function Cover({ config, id, lively }: { config: Catalogue; id: Minigame; lively?: boolean }): ReactNode {
  const { faction, cast } = LOOKS[id];
  const color = FACTION_COLORS[faction];
  return (
    <span
      className="flex items-end justify-center border-b-4 px-[4%] pt-[8%]"
      style={{ background: tint(color, 18), borderColor: color }}
    >
      <CardArt config={config} cardId={cast[0]} className="w-[28%]" />
      <CardArt config={config} cardId={cast[1]} className={classes("w-[44%]", lively && "animate-bob")} />
      <CardArt config={config} cardId={cast[2]} className="w-[28%]" />
    </span>
  );
}
