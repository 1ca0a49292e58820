import type { Translate } from "@/lib/client/language.ts";
import { rival } from "@/lib/game/engine/board.ts";
import type { Position } from "@/lib/game/engine/position.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Params } from "@/lib/game/kernel/refusal.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Capture, Counted } from "@/lib/game/systems/review/capture.ts";
import type { MoveVerdict } from "@/lib/game/systems/review/verdict.ts";
import { abilityNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { captureMessages, groundMessages as m } from "@/lib/i18n/review/grounds.ts";
import { squareNames } from "@/lib/i18n/review/verdicts.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { cardName } from "../cards/describe.ts";
import { describeMove } from "./describe.ts";
import { TO_PLAYER } from "./voice.ts";

/** A bonus is written apart, so that the reader finds the number on the card. */
function written([shown, total]: Counted): string {
  return total === shown ? `${shown}` : `${shown}${total > shown ? "+" : "−"}${Math.abs(total - shown)}`;
}

function captureParams(config: Catalogue, capture: Capture, t: Translate): Params {
  const numbers = { attack: written(capture.attack), defence: written(capture.defence) };
  return {
    ...numbers,
    number: capture.number,
    attacker: cardName(config, capture.attackerId, t),
    victim: cardName(config, capture.victimId, t),
    how: capture.rule ? t(specialRuleNames[capture.rule]) : t(captureMessages.numbers, numbers),
  };
}

function captureDetails({ aid, count, combo }: Capture, warp: boolean, t: Translate): string[] {
  return [
    warp && t(captureMessages.warp, { ability: t(abilityNames.TIME_WARP) }),
    aid &&
      (aid === "tile" || aid === "trait"
        ? t(captureMessages[aid])
        : t(captureMessages.ability, { ability: t(abilityNames[aid]) })),
    count > 1 && t(combo > 0 ? captureMessages.combo : captureMessages.several, { count }),
  ].flatMap((sentence) => sentence || []);
}

/** Why a move in `position` is good or bad, in a sentence or two. */
export function describeVerdict(
  config: Catalogue,
  position: Position<Fighter>,
  { ground, bestLine }: MoveVerdict,
  t: Translate,
  { possessives } = TO_PLAYER,
): string {
  const their = t(at(possessives, rival(position.turn)));
  const name = (cardId: number): string => cardName(config, cardId, t);
  const best = describeMove(config, position, at(bestLine, 0), t);
  if ("more" in ground) {
    const { kind, capture, more, fewer } = ground;
    return t(m[kind], { their, best, more, fewer, ...captureParams(config, capture, t) });
  }
  if ("capture" in ground) {
    const { kind, capture } = ground;
    const message = kind === "exposed" && capture.rule ? m.exposedToRule : m[kind];
    const details = captureDetails(capture, "warp" in ground && ground.warp, t);
    return joinSentences([t(message, { their, ...captureParams(config, capture, t) }), ...details]);
  }
  switch (ground.kind) {
    case "countered":
    case "blocked": {
      const ability = t(abilityNames[ground.kind === "blocked" ? ground.ability : "COUNTER"]);
      return t(m[ground.kind], { card: name(ground.cardId), by: name(ground.byId), ability });
    }
    case "corner":
      return t(m.corner, { card: name(ground.cardId), square: t(at(squareNames, ground.cell)) });
    case "tieBreak":
      return t(ground.own === ground.theirs ? m.tieBreakByHand : m.tieBreak, { ...ground, their });
    default:
      return t(m[ground.kind], { their, best });
  }
}
