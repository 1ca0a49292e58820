import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { orRefused } from "@/lib/client/refused.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import {
  type Contract,
  cheapestSize,
  contractOf,
  contractQuoteHash,
  needsFreeContract,
  regionInTheWay,
  regionsOnOffer,
  sizesOnOffer,
} from "@/lib/game/modes/operations/contract.ts";
import type { ContractChoice } from "@/lib/game/modes/operations/state.ts";
import { hasRoomToDeploy } from "@/lib/game/systems/loadout/deployment.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { loadoutMessages } from "@/lib/i18n/loadout/messages.ts";
import { briefingMessages as m, stationNames } from "@/lib/i18n/operations/messages.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ErrorNotice } from "../../../ui/notice.tsx";
import { describeContract } from "../describe.ts";

export interface Plan {
  choice: ContractChoice;
  contract: Contract;
}

/** What is wished for, as far as it is on offer now. */
export function planOf({ player, config }: Game, wish: Partial<ContractChoice>): Plan {
  const { difficulties, penalties } = config.operations;
  const offered = <Item extends { id: string }>(items: Item[], wanted: string | undefined): string =>
    (items.find(({ id }) => id === wanted) ?? at(items, 0)).id;
  const free = needsFreeContract(player, config);
  const choice = {
    regionId: offered(regionsOnOffer(config), wish.regionId),
    sizeId: free ? cheapestSize(config).id : offered(sizesOnOffer(config), wish.sizeId),
    difficultyId: offered(difficulties, wish.difficultyId),
    penaltyIds: penalties.map(({ id }) => id).filter((id) => wish.penaltyIds?.includes(id)),
    free,
  };
  return { choice, contract: orRefused(contractOf(player, config, choice)) };
}

export function DeployBar({
  game,
  plan: { choice, contract },
  heroCardId,
}: {
  game: Game;
  plan: Plan;
  heroCardId: number;
}): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { send, busy, error } = useCommand();
  const { stake, penalties, setup, region } = contract;
  const inTheWay = regionInTheWay(player, config, region);
  const summary = [
    describeContract(config, choice, t),
    ...penalties.map(({ name }) => t(name)),
    t(m.medkits, { count: setup.medkits.count }),
  ];
  function obstacle(): string | undefined {
    if (!config.operations.open) return t(m.closed);
    if (!hasRoomToDeploy(player, config)) return t(loadoutMessages.overfull);
    if (inTheWay) return t(m.locked, { region: t(inTheWay.name) });
    return stake > player.balance ? t(m.short, { missing: stake - player.balance }) : undefined;
  }
  return (
    <div className="flex flex-col gap-2">
      <ErrorNotice error={error} />
      {setup.kit.bag.items.length > 0 && (
        <div className="flex items-center justify-between gap-4">
          <p className="text-xs font-bold text-warning-deep">
            {t(m.bagNotEmpty, { count: setup.kit.bag.items.length })}
          </p>
          <Button disabled={busy} onClick={() => send({ type: "loadout.unpack", sell: false })} className="shrink-0">
            {t(loadoutMessages.stowAll)}
          </Button>
        </div>
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <p className="min-w-0 flex-1 basis-64 text-xs">
          <b>{summary.join(" · ")}</b>
          <span className="block text-mute">{obstacle() ?? t(choice.free ? m.nothingAtRisk : m.atRisk)}</span>
        </p>
        <Button
          look="primary"
          disabled={busy || obstacle() !== undefined}
          onClick={() => send({ type: "operations.deploy", choice, heroCardId, terms: contractQuoteHash(contract) })}
          className="text-[15px]! max-sm:w-full sm:min-w-56"
        >
          {t(m.deploy, { stake })}
        </Button>
      </div>
    </div>
  );
}

/** With the briefing switched off, the gate offers the first contract alone. */
export function QuickDeploy({ game, onClose }: { game: Game; onClose(): void }): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={t(stationNames.gate)} onClose={onClose}>
      <DeployBar game={game} plan={planOf(game, {})} heroCardId={avatarOf(game.player)} />
    </Dialog>
  );
}
