import { createContext } from "react";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Prospect, TurningPoint } from "@/lib/game/systems/review/judgement.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { onlookerPossessives, ownPossessives } from "@/lib/i18n/review/grounds.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import {
  colourNames,
  onlookerProspects,
  onlookerTieProspects,
  onlookerTurningPoints,
  ownTieProspects,
  ownTurningPoints,
  prospectMessages,
  rivalTurningPoints,
} from "@/lib/i18n/review/verdicts.ts";
import type { Messages } from "@/lib/i18n/translate.ts";

/** The words that depend on who is reading. The lists go by side. */
export interface Voice {
  sides: Localized[];
  possessives: Localized[];
  turningPoints: Messages<Exclude<TurningPoint["kind"], "even">>[];
  prospects: Messages<Prospect>;
  tieProspects: Messages<"win" | "loss">;
  chart: Localized;
}

export const TO_PLAYER: Voice = {
  sides: [battleMessages.you, m.rival],
  possessives: ownPossessives,
  turningPoints: [ownTurningPoints, rivalTurningPoints],
  prospects: prospectMessages,
  tieProspects: ownTieProspects,
  chart: m.chart,
};

export const TO_ONLOOKER: Voice = {
  sides: colourNames,
  possessives: onlookerPossessives,
  turningPoints: [onlookerTurningPoints, onlookerTurningPoints],
  prospects: onlookerProspects,
  tieProspects: onlookerTieProspects,
  chart: m.onlookerChart,
};

export const VoiceContext = createContext(TO_PLAYER);
