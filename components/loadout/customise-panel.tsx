import { type ReactNode, useState } from "react";
import { LEVEL_UP } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isSlotOn, isWeaponSlot, nameOfItem, nameOfTag } from "@/lib/game/systems/loadout/catalogue.ts";
import { type KitSlot, SLOTS } from "@/lib/game/systems/loadout/config.ts";
import { times } from "@/lib/game/systems/loadout/costs.ts";
import { socketsOf } from "@/lib/game/systems/loadout/customise.ts";
import { levelOf } from "@/lib/game/systems/loadout/state.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { kitSlotNames } from "@/lib/i18n/loadout/names.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Confirm } from "../ui/dialog.tsx";
import { effectText } from "./describe.ts";
import { type Desk, DeskSection, Hint, TWO_COLUMNS, WithDesk } from "./desk.tsx";
import { Modules, Parts, type Work } from "./fittings.tsx";
import { ItemIcon } from "./item-icon.tsx";
import { CostLine, canPay, DeskButton, ItemRow } from "./item-row.tsx";

function Level({ desk, host, target }: Work): ReactNode {
  const t = useTranslate();
  const { config, act } = desk;
  const [level, most] = [levelOf(host), config.loadout.maxItemLevel];
  const cost = times(config.loadout.itemLevelCost, level);
  return (
    <DeskSection title={t(m.level)} aside={`${level}/${most}`}>
      {level < most ? (
        <div className="flex items-center justify-between gap-2">
          <div className="text-xs">
            <p>{t(m.nextLevel, { effect: effectText(config, { ...host, level: level + 1 }, t) })}</p>
            <CostLine desk={desk} cost={cost} />
          </div>
          <DeskButton
            desk={desk}
            look="primary"
            className="shrink-0"
            label={t(m.levelUp)}
            disabled={!canPay(desk, cost)}
            onClick={() => act({ type: "loadout.levelUp", ...target, fee: cost.workFee }, LEVEL_UP)}
          />
        </div>
      ) : (
        <Hint>{t(m.topLevel)}</Hint>
      )}
    </DeskSection>
  );
}

function ModTags({ desk, host, target }: Work): ReactNode {
  const t = useTranslate();
  const { config, act } = desk;
  const { maxItemLevel, modTagPercent, modTagCost } = config.loadout;
  const [asked, setAsked] = useState<string>();
  const [given, most] = [host.modTags ?? [], socketsOf(config, host)];
  const offered = config.itemTags.filter(
    ({ id, tagKind, retired }) => tagKind === "modTag" && !retired && !given.includes(id),
  );
  function give(tagId: string): void {
    setAsked(undefined);
    act({ type: "loadout.addModTag", ...target, tagId, fee: modTagCost.workFee }, LEVEL_UP);
  }
  return (
    <DeskSection title={t(m.modTags)} aside={`${given.length}/${most}`}>
      <Hint>{t(m.modTagRule, { level: maxItemLevel, percent: modTagPercent })}</Hint>
      {levelOf(host) >= maxItemLevel && given.length < most && (
        <>
          <CostLine desk={desk} cost={modTagCost} />
          <div className="flex flex-wrap gap-1">
            {offered.map(({ id, name }) => (
              <DeskButton
                key={id}
                desk={desk}
                label={`#${t(name)}`}
                disabled={!canPay(desk, modTagCost)}
                onClick={() => setAsked(id)}
              />
            ))}
          </div>
        </>
      )}
      {asked && (
        <Confirm title={t(m.addModTag)} onClose={() => setAsked(undefined)} onConfirm={() => give(asked)}>
          {t(m.modTagQuestion, { tag: t(nameOfTag(config, asked)), name: t(nameOfItem(config, host.id)) })}
        </Confirm>
      )}
    </DeskSection>
  );
}

function Customise(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout } = desk;
  const [chosen, setChosen] = useState<KitSlot>();
  const worn = SLOTS.flatMap((slot) => {
    const host = loadout.worn[slot];
    return host && isSlotOn(config, slot) ? [{ desk, host, target: { slot, itemId: host.id } }] : [];
  });
  const work = worn.find(({ target }) => target.slot === chosen) ?? worn[0];
  if (!work) return <Hint>{t(m.nothingWorn)}</Hint>;
  return (
    <>
      <fieldset aria-label={t(m.equipped)} className="flex min-w-0 gap-1">
        {worn.map(({ target: { slot, itemId } }) => (
          <Button
            key={slot}
            aria-label={`${t(kitSlotNames[slot])}: ${t(nameOfItem(config, itemId))}`}
            aria-pressed={slot === work.target.slot}
            onClick={() => setChosen(slot)}
            className={classes("h-14 flex-1 px-1!", slot === work.target.slot && "border-ink! border-b-4 bg-card!")}
          >
            <ItemIcon config={config} itemId={itemId} className="h-8 w-full" />
          </Button>
        ))}
      </fieldset>
      <div className={TWO_COLUMNS}>
        <div className="flex flex-col gap-5">
          <ul data-testid="customised">
            <ItemRow config={config} item={work.host} />
          </ul>
          <Level {...work} />
          <ModTags {...work} />
        </div>
        <div className="flex flex-col gap-5">
          {isWeaponSlot(work.target.slot) && <Parts {...work} />}
          <Modules {...work} />
        </div>
      </div>
    </>
  );
}

export function CustomisePanel({ game }: { game: Game }): ReactNode {
  return <WithDesk game={game} isOn={game.config.features.customisation} panel={Customise} />;
}
