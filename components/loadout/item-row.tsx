import type { ComponentProps, ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import type { WorkCost } from "@/lib/game/systems/loadout/config.ts";
import { hasMaterials } from "@/lib/game/systems/loadout/costs.ts";
import type { Item } from "@/lib/game/systems/loadout/state.ts";
import { countOf } from "@/lib/game/systems/loadout/storage.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { effectText, extrasText, itemTitle, kindText } from "./describe.ts";
import type { Desk } from "./desk.tsx";
import { ItemIcon } from "./item-icon.tsx";

interface RowProps {
  icon: ReactNode;
  text: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function DeskRow({ icon, text, children }: RowProps): ReactNode {
  return (
    <li className="flex items-center gap-2 border-b py-2">
      {icon}
      <div className="min-w-0 flex-1 text-xs text-body">{text}</div>
      <div className="flex max-w-28 shrink-0 flex-col gap-1">{children}</div>
    </li>
  );
}

interface ItemRowProps {
  config: Config;
  item: Item;
  host?: Item;
  count?: number;
  note?: ReactNode;
  children?: ReactNode;
}

export function ItemRow({ config, item, host, count = 1, note, children }: ItemRowProps): ReactNode {
  const t = useTranslate();
  const text = (
    <>
      <p className="text-[13px] font-bold text-ink">
        {itemTitle(config, item, t)}
        {count > 1 && ` ×${count}`}
        {item.issued && <span className="text-xs font-normal text-mute"> [{t(m.issued)}]</span>}
      </p>
      <p className="text-mute">{kindText(config, item.id, t)}</p>
      <p>{effectText(config, item, t, host)}</p>
      <p className="text-accent-deep">{extrasText(config, item, t)}</p>
      {note}
    </>
  );
  return (
    <DeskRow icon={<ItemIcon config={config} itemId={item.id} />} text={text}>
      {children}
    </DeskRow>
  );
}

interface ActionProps extends Omit<ComponentProps<typeof Button>, "children"> {
  desk: Desk;
  label: string;
  /** The item or skill, which a screen reader adds to the label. */
  on?: string;
}

/** A button that changes the loadout. */
export function DeskButton({ desk, label, on, disabled, ...button }: ActionProps): ReactNode {
  const t = useTranslate();
  return (
    <Button
      aria-label={on && `${label}: ${t(nameOfItem(desk.config, on))}`}
      disabled={disabled || desk.loadout.deployed !== null}
      {...button}
    >
      {label}
    </Button>
  );
}

export function canPay({ player, loadout }: Desk, cost: WorkCost): boolean {
  return player.balance >= cost.workFee && hasMaterials(loadout, cost);
}

/** Each thing needed, against what the player has. */
export function CostLine({ desk: { player, config, loadout }, cost }: { desk: Desk; cost: WorkCost }): ReactNode {
  const t = useTranslate();
  const needs = cost.materials.map(({ salvageId, materialCount }) => {
    const has = countOf(loadout, salvageId);
    return { text: `${t(nameOfItem(config, salvageId))} ${has}/${materialCount}`, isMet: has >= materialCount };
  });
  if (cost.workFee > 0) needs.push({ text: t(m.sns, { amount: cost.workFee }), isMet: player.balance >= cost.workFee });
  return (
    <p className="flex flex-wrap gap-x-3 text-xs">
      {needs.map(({ text, isMet }) => (
        <span key={text} className={classes("font-bold", isMet ? "text-ink" : "text-danger-deep")}>
          {isMet ? text : `[x] ${text}`}
        </span>
      ))}
    </p>
  );
}
