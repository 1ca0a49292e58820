import { type ReactNode, useEffect } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useKeys } from "@/lib/client/minigames/use-keys.ts";
import { useCommand } from "@/lib/client/player.ts";
import { MEASURES, type OperationResult } from "@/lib/game/modes/operations/state.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { loadoutOf } from "@/lib/game/systems/loadout/storage.ts";
import { salvageSale, sellableToday } from "@/lib/game/systems/loadout/trade.ts";
import { loadoutMessages } from "@/lib/i18n/loadout/messages.ts";
import { endingNames, resultMessages as m, measureNames } from "@/lib/i18n/operations/messages.ts";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { ItemIcon } from "../../loadout/item-icon.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { PageTitle, Panel } from "../../ui/panel.tsx";
import { PlayHead, PlayLayout, PlayStage } from "../../ui/play-layout.tsx";
import { describeContract, describeMeasure } from "./describe.ts";
import { Rankings } from "./rankings.tsx";

export function Debriefing({ game, result }: { game: Game; result: OperationResult }): ReactNode {
  const t = useTranslate();
  const { config, player } = game;
  const { ending, choice, measures, places, finds, bonus, stake } = result;
  const { send, busy, error } = useCommand();
  const isHome = ending === "extracted" || ending === "recalled";
  const region = config.operationRegions.find(({ id }) => id === choice.regionId);
  const leave = (): Promise<unknown> => send({ type: "operations.dismissResult" });
  const { bag } = loadoutOf(player, config);
  const { paid } = salvageSale(config, bag, sellableToday(player, game));
  const canUnpack = isHome && bag.length > 0;
  const unpackAndLeave = async (): Promise<unknown> =>
    (await send({ type: "loadout.unpack", sell: paid > 0 })) && leave();
  useKeys({ Enter: leave });
  useEffect(() => void scrollTo(0, 0), []);

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
      <PlayLayout className="lg:contents">
        <PlayHead className="lg:col-span-2">
          <PageTitle>{t(endingNames[ending])}</PageTitle>
        </PlayHead>
        <Panel title={describeContract(config, choice, t)} className="min-h-0">
          <PlayStage className="gap-[inherit]">
            <dl className="grid grid-cols-3 gap-1 text-center">
              {MEASURES.map((measure) => (
                <div
                  key={measure}
                  className={`animate-land border p-2 short:p-0.5 short:leading-tight ${places[measure] === 1 ? "border-warning bg-warning/10" : ""}`}
                >
                  <dt className="text-xs text-mute">{t(measureNames[measure])}</dt>
                  <dd className="text-[15px] font-bold">{describeMeasure(measure, measures[measure], t)}</dd>
                  {ending === "extracted" && (
                    <dd className="text-xs">
                      {places[measure]
                        ? t(places[measure] === 1 ? m.best : m.place, { place: places[measure] })
                        : t(m.unplaced)}
                    </dd>
                  )}
                </div>
              ))}
            </dl>
            <ul aria-label={t(m.finds)} className="flex min-h-8 flex-wrap gap-1 overflow-y-auto empty:hidden">
              {[...new Set(finds)].map((itemId) => (
                <li
                  key={itemId}
                  className={`flex items-center gap-1 rounded-sm border px-1.5 py-0.5 text-xs ${isHome ? "" : "line-through"}`}
                >
                  <ItemIcon config={config} itemId={itemId} className="size-6 short:size-4" />
                  {t(nameOfItem(config, itemId))} ×{finds.filter((each) => each === itemId).length}
                </li>
              ))}
            </ul>
          </PlayStage>
          {ending === "extracted" && <p className="text-[13px]">{t(m.paid, { stake, bonus })}</p>}
          {ending === "recalled" && <Notice tone="warning">{t(m.recalled)}</Notice>}
          {!isHome && <Notice tone="warning">{t(choice.free ? m.lostFinds : m.lostAll)}</Notice>}
          {result.capped && <Notice tone="warning">{t(m.capped)}</Notice>}
          {result.firstBossKill && region && (
            <>
              <Notice tone="success">{t(m.conquered, { region: t(region.name) })}</Notice>
              {result.bossReward && <BundleList config={config} bundle={result.bossReward} />}
            </>
          )}
          <ErrorNotice error={error} />
          <div className="grid gap-[inherit] short:auto-cols-fr short:grid-flow-col">
            {canUnpack && (
              <Button look="primary" disabled={busy} onClick={unpackAndLeave}>
                {paid > 0 ? t(m.sell, { amount: paid }) : t(loadoutMessages.stowAll)}
              </Button>
            )}
            <Button look={canUnpack ? "plain" : "primary"} disabled={busy} onClick={leave}>
              {t(m.toHub)}
            </Button>
          </div>
        </Panel>
      </PlayLayout>
      <Rankings game={game} firstSizeId={choice.sizeId} />
    </div>
  );
}
