import type { ReactNode } from "react";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Owner } from "@/lib/game/engine/board.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { isRefusal, type Refusal } from "@/lib/game/kernel/refusal.ts";
import { formatHand } from "@/lib/game/systems/battle/hands.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { deckMessages } from "@/lib/i18n/deck/messages.ts";
import { formatPickerMessages } from "@/lib/i18n/formats/picker.ts";
import { formatsRefusals } from "@/lib/i18n/formats/refusals.ts";
import { colourNames } from "@/lib/i18n/review/verdicts.ts";
import { lobbyMessages } from "@/lib/i18n/shell/lobby.ts";
import { CardFace } from "../../cards/card-face.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Select } from "../../ui/select.tsx";

export interface DeckOption {
  /** A saved deck's. The player's deck for the format has 0. */
  number: number;
  hand: Fighter[] | Refusal;
}

export function deckOptions(player: Player, config: Config, format: Format): DeckOption[] {
  const saved = player.savedDecks.flatMap((deck, index) =>
    deck ? { number: index + 1, hand: formatHand(player, config, format, deck) } : [],
  );
  return [{ number: 0, hand: formatHand(player, config, format) }, ...saved];
}

interface DeckChoiceProps {
  config: Config;
  side: Owner;
  options: DeckOption[];
  chosen: DeckOption;
  onChoose(number: number): void;
}

/** One side's deck, with its cards or the reason why it does not fit the format. */
export function DeckChoice({ config, side, options, chosen, onChoose }: DeckChoiceProps): ReactNode {
  const t = useTranslate();
  const { hand } = chosen;
  return (
    <div className="grid grid-cols-[7rem_1fr] items-end gap-2">
      <Select
        label={t(at(colourNames, side))}
        options={options.map(({ number }) => ({
          value: String(number),
          name: t(number > 0 ? deckMessages.savedDeck : lobbyMessages.myDeck, { number }),
        }))}
        value={String(chosen.number)}
        onChange={(value) => onChoose(Number(value))}
      />
      {isRefusal(hand) ? (
        <Notice tone="warning">
          {t(
            hand.code === "deck_over_cap" ? formatsRefusals.deck_over_cap : formatPickerMessages.cardGone,
            hand.params,
          )}
        </Notice>
      ) : (
        <div className="grid grid-cols-5 gap-0.5">
          {hand.map((fighter) => (
            <CardFace key={fighter.cardId} config={config} fighter={fighter} owner={side} />
          ))}
        </div>
      )}
    </div>
  );
}
