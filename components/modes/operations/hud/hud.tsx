import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { isAtCrate, warpTargets } from "@/lib/game/modes/operations/field/encounters.ts";
import { isInZone } from "@/lib/game/modes/operations/field/extraction.ts";
import type { Field } from "@/lib/game/modes/operations/field/field.ts";
import { controlNames, hudMessages as m } from "@/lib/i18n/operations/field.ts";
import { Dash, Dock, KeyBadge, Prompt, Skills, type Trigger } from "./actions.tsx";
import "./hud.css";
import { FieldMap } from "./map.tsx";
import { GearCards, HudFigures, HudMission, HudVitals } from "./readouts.tsx";

function promptOf(field: Field): Localized | undefined {
  const { opened, ticksLeft } = field.world.extraction;
  if (isAtCrate(field)) return m.openCrate;
  return opened && ticksLeft === null && isInZone(field) ? m.extract : undefined;
}

interface HudProps {
  field: Field;
  config: Config;
  title: string;
  showsGear: boolean;
  trigger: Trigger;
}

/** It works nothing out: every figure is the field's. */
export function Hud({ field, config, title, showsGear, trigger }: HudProps): ReactNode {
  const t = useTranslate();
  const prompt = promptOf(field);
  const actions = { field, config, trigger };
  return (
    <>
      <HudMission field={field} config={config} title={title} dimmed={prompt !== undefined} />
      <HudFigures field={field} />
      <HudVitals field={field} />
      {showsGear && <GearCards field={field} config={config} />}
      <button
        type="button"
        data-hud="map"
        aria-label={t(controlNames.map)}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => trigger("map")}
        className="border border-ink/30 bg-canvas/85"
      >
        <FieldMap field={field} warps={warpTargets(field)} />
        <span className="absolute right-1 bottom-0.5">
          <KeyBadge control="map" />
        </span>
      </button>
      <Skills {...actions} />
      <Dash {...actions} />
      <Dock {...actions} dimmed={prompt !== undefined} />
      {prompt && <Prompt text={t(prompt)} trigger={trigger} />}
    </>
  );
}
