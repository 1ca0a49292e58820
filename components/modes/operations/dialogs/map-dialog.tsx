import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { warpTargets } from "@/lib/game/modes/operations/field/encounters.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { TILE } from "@/lib/game/modes/operations/field/geometry.ts";
import { controlNames, mapMessages as m } from "@/lib/i18n/operations/field.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { boundsOf, FieldMap } from "../hud/map.tsx";

interface MapProps {
  field: Field;
  onWarp(room: number): void;
  onClose(): void;
}

export function MapDialog({ field, onWarp, onClose }: MapProps): ReactNode {
  const t = useTranslate();
  const { world, terrain, setup } = field;
  const warps = warpTargets(field);
  const { x, y, width, height } = boundsOf(terrain);
  return (
    <Dialog title={t(controlNames.map)} onClose={onClose}>
      <div
        className="relative mx-auto"
        style={{ aspectRatio: width / height, width: `min(100%, ${(60 * width) / height}dvh)` }}
      >
        <FieldMap field={field} warps={warps} />
        {warps.map((room) => {
          const { kind, centre } = at(terrain.rooms, room);
          return (
            <button
              key={room}
              type="button"
              aria-label={t(kind === "start" || kind === "exit" ? m[kind] : m.crossing, { room })}
              onClick={() => onWarp(room)}
              className="absolute size-11 -translate-1/2 rounded-full hover:bg-accent/25"
              style={{
                left: `${((centre.x / TILE - x) * 100) / width}%`,
                top: `${((centre.y / TILE - y) * 100) / height}%`,
              }}
            />
          );
        })}
      </div>
      <p className="text-xs text-mute">{t(m.legend)}</p>
      {setup.switches.warp && <p className="text-[13px]">{t(world.fight ? m.sealed : m.howToWarp)}</p>}
    </Dialog>
  );
}
