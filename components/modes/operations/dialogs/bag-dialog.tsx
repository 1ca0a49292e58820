import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { bagValue } from "@/lib/game/modes/operations/field/loot.ts";
import { nameOfItem } from "@/lib/game/systems/loadout/catalogue.ts";
import { controlNames, menuMessages as m } from "@/lib/i18n/operations/field.ts";
import { BagGrid } from "../../../loadout/bag-grid.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

interface BagProps {
  config: Config;
  field: Field;
  onDrop(key: number): void;
  onClose(): void;
}

export function BagDialog({ config, field: { world, setup }, onDrop, onClose }: BagProps): ReactNode {
  const t = useTranslate();
  const [selectedKey, select] = useState<number>();
  const selected = world.bag.find(({ key }) => key === selectedKey);
  return (
    <Dialog title={t(controlNames.bag)} onClose={onClose}>
      <p className="text-[13px]">{t(m.bagWorth, { value: bagValue(world) })}</p>
      <BagGrid size={setup.kit.bag} items={world.bag} config={config} selectedKey={selectedKey} onSelect={select} />
      <Button disabled={!selected} onClick={() => selected && onDrop(selected.key)} className="sticky bottom-1 z-10">
        {selected
          ? t(selected.value > 0 ? m.putDownFind : m.putDown, {
              name: t(nameOfItem(config, selected.itemId)),
              value: selected.value,
            })
          : t(m.pickToDrop)}
      </Button>
    </Dialog>
  );
}
