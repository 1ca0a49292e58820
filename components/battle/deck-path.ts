import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";

export function deckPathFor(formatId = CLASSIC_ID): string {
  return formatId === CLASSIC_ID ? "/deck" : `/deck?format=${formatId}`;
}
