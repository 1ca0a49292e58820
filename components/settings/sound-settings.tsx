import type { ReactNode } from "react";
import { useEffectsSwitch, useMusicSwitch } from "@/lib/client/audio/switches.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { soundMessages as m } from "@/lib/i18n/shell/sound.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { Panel } from "../ui/panel.tsx";

export function SoundSettings(): ReactNode {
  const t = useTranslate();
  const [music, setMusic] = useMusicSwitch();
  const [effects, setEffects] = useEffectsSwitch();
  return (
    <Panel title={t(m.sound)}>
      <div className="grid grid-cols-2 gap-x-3">
        <Checkbox label={t(m.music)} checked={music} onChange={setMusic} />
        <Checkbox label={t(m.effects)} checked={effects} onChange={setEffects} />
      </div>
    </Panel>
  );
}
