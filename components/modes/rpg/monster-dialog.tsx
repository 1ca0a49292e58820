import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Explorer } from "@/lib/client/rpg/use-explorer.ts";
import { monsterSettingsOf } from "@/lib/game/modes/rpg/chapter.ts";
import { fightSetup } from "@/lib/game/modes/rpg/echoes.ts";
import { mapOf } from "@/lib/game/modes/rpg/maps.ts";
import type { Monster } from "@/lib/game/modes/rpg/state.ts";
import { formatNamedBy } from "@/lib/game/systems/battle/encounter.ts";
import { handPower } from "@/lib/game/systems/battle/hands.ts";
import { rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { rpgBossLines } from "@/lib/i18n/rpg/tale.ts";
import { briefedHand } from "../../battle/briefing-deck.tsx";
import { FightActions } from "../../battle/fight-actions.tsx";
import { Matchup } from "../../battle/matchup.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { castLookOf, castNameOf } from "./cast.ts";
import { describeGain } from "./describe.ts";
import { Speech } from "./speech.tsx";

interface MonsterDialogProps {
  game: Game;
  explorer: Explorer;
  monster: Monster;
}

export function MonsterDialog({ game, explorer, monster }: MonsterDialogProps): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const { journey, confirmed, error, halt } = explorer;
  const { chapter } = journey;
  const look = castLookOf(config, journey, monster);
  const settings = monsterSettingsOf(config, chapter, monster);
  const format = formatNamedBy(config, settings);
  const hand = briefedHand(game, format);
  const { hands } = fightSetup(config, journey, monster, hand);
  const boost = handPower(hands[0]) - handPower(hand);
  return (
    <Dialog
      title={t(monster === "boss" ? m.bossNamed : m.monsterNamed, { name: castNameOf(config, look, t) })}
      onClose={halt}
    >
      {monster === "boss" && <Speech config={config} scene={{ look, words: t(rpgBossLines[mapOf(journey).id]) }} />}
      <Matchup config={config} format={format} hands={hands} aiLevel={settings.aiLevel} />
      <p className="text-xs text-body">
        {boost > 0 && <b className="block text-success-deep">{t(m.boosted, { points: boost })}</b>}
        {t(m.stakes, { gain: describeGain(config, chapter, monster, t) })}
      </p>
      <ErrorNotice error={error} />
      <div className="sticky bottom-0 -my-2 grid gap-[inherit] bg-canvas py-2">
        <FightActions
          game={game}
          format={format}
          reward={null}
          command={{ type: "rpg.fight", chapter, monster }}
          disabled={!confirmed}
        >
          {t(confirmed ? m.fight : m.savingSteps)}
        </FightActions>
      </div>
    </Dialog>
  );
}
