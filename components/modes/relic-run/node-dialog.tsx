import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { foeAt, type MapNode, type RelicRun } from "@/lib/game/modes/relic-run/state.ts";
import { runMessages as m, nodeNames, nodeNotes } from "@/lib/i18n/relic-run/messages.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CardGrid } from "./card-grid.tsx";
import { foeName } from "./describe.ts";
import { Portrait } from "./foe-bar.tsx";

interface NodeDialogProps {
  config: Config;
  run: RelicRun;
  node: MapNode;
  /** Given if a path leads there. */
  onGo: (() => void) | undefined;
  onClose(): void;
}

/** What waits at a place on the map. */
export function NodeDialog({ config, run, node, onGo, onClose }: NodeDialogProps): ReactNode {
  const t = useTranslate();
  const foe = foeAt(run, node);
  const { winGold: gold, relicPrice: relic, runCardPrice: card, restHeal: heal } = run.terms;
  return (
    <Dialog title={t(nodeNames[node.kind])} onClose={onClose}>
      {foe && (
        <>
          <div className="flex items-center gap-3">
            <Portrait config={config} cardId={foe.cardId} className="w-20 border border-danger" />
            <p className="text-[13px]">
              <b className="block text-base">{foeName(config, foe, t)}</b>
              {t(m.foeFigures, { hp: foe.hp, damage: foe.damage })}
            </p>
          </div>
          <CardGrid config={config} cards={foe.hand} />
        </>
      )}
      <p>{t(nodeNotes[node.kind], { gold, relic, card, heal })}</p>
      {onGo ? (
        <Button look="primary" onClick={onGo}>
          {t(m.go)}
        </Button>
      ) : (
        <p className="text-mute">{t(m.notNext)}</p>
      )}
    </Dialog>
  );
}
