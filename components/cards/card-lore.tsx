import type { ReactNode } from "react";
import type { Card } from "@/lib/game/cards/config.ts";

export function CardLore(_props: { card: Card }): ReactNode {
  return null;
}
