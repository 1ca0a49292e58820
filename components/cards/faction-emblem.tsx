import type { ReactNode } from "react";
import type { Element } from "@/lib/game/cards/card.ts";

export function FactionEmblem(_props: { faction: Element; className: string }): ReactNode {
  return null;
}
