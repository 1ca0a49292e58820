import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { MAX_SKILLS, type WeaponSkill } from "@/lib/game/systems/loadout/config.ts";
import { FIELD_SKILLS } from "@/lib/game/systems/loadout/kit.ts";
import { activeSkills, equippedSkills, whyOff } from "@/lib/game/systems/loadout/skills.ts";
import { loadoutMessages as m } from "@/lib/i18n/loadout/messages.ts";
import { kitSlotNames } from "@/lib/i18n/loadout/names.ts";
import { skillText, tagsText, whyOffText } from "./describe.ts";
import { type Desk, DeskSection, Hint } from "./desk.tsx";
import { ItemIcon } from "./item-icon.tsx";
import { DeskButton, DeskRow } from "./item-row.tsx";

interface SkillRowProps {
  desk: Desk;
  skill: WeaponSkill;
  /** What to say of it if the weapons suit it. */
  whenActive: string;
  children: ReactNode;
}

function SkillRow({ desk: { config, loadout }, skill, whenActive, children }: SkillRowProps): ReactNode {
  const t = useTranslate();
  const why = whyOff(config, loadout.worn, skill);
  const text = (
    <>
      <p className="text-[13px] font-bold text-ink">{t(skill.name)}</p>
      <p className="text-mute">
        {t(kitSlotNames[skill.skillSlot])}: {tagsText(config, skill.classTags, t)}
      </p>
      <p>{skillText(skill, t)}</p>
      <p className={why ? "font-bold text-warning-deep" : "font-bold text-success-deep"}>
        {why ? `[x] ${whyOffText(config, skill, why, t)}` : `[+] ${whenActive}`}
      </p>
    </>
  );
  return (
    <DeskRow icon={<ItemIcon config={config} itemId={skill.id} className="size-8 shrink-0" />} text={text}>
      {children}
    </DeskRow>
  );
}

export function SkillList(desk: Desk): ReactNode {
  const t = useTranslate();
  const { config, loadout, act } = desk;
  const [equipped, active] = [equippedSkills(config, loadout), activeSkills(config, loadout)];
  const ids = equipped.map(({ id }) => id);
  const isOff = (skill: WeaponSkill): number => Number(whyOff(config, loadout.worn, skill) !== undefined);
  const others = config.weaponSkills
    .filter(({ id, retired }) => !retired && !ids.includes(id))
    .toSorted((a, b) => isOff(a) - isOff(b));
  const isFull = ids.length >= MAX_SKILLS;
  const set = (skillIds: string[]): unknown => act({ type: "loadout.setSkills", skillIds });
  const without = (skill: WeaponSkill): string[] => ids.filter((id) => id !== skill.id);
  return (
    <DeskSection
      title={t(m.skills)}
      aside={t(m.skillCount, { count: ids.length, most: MAX_SKILLS, active: active.length })}
    >
      <Hint>{t(m.skillRule, { count: FIELD_SKILLS })}</Hint>
      <ul aria-label={t(m.skills)}>
        {equipped.map((skill) => {
          const place = active.indexOf(skill) + 1;
          const status = place > FIELD_SKILLS ? t(m.inReserve) : t(m.activeAs, { place });
          return (
            <SkillRow key={skill.id} desk={desk} skill={skill} whenActive={status}>
              {place > 1 && (
                <DeskButton
                  desk={desk}
                  label={t(m.first)}
                  on={skill.id}
                  onClick={() => set([skill.id, ...without(skill)])}
                />
              )}
              <DeskButton desk={desk} label={t(m.remove)} on={skill.id} onClick={() => set(without(skill))} />
            </SkillRow>
          );
        })}
      </ul>
      <details>
        <summary className="py-3 font-bold">{t(m.otherSkills, { count: others.length })}</summary>
        {isFull && <Hint>{t(m.skillsFull, { most: MAX_SKILLS })}</Hint>}
        <ul>
          {others.map((skill) => (
            <SkillRow key={skill.id} desk={desk} skill={skill} whenActive={t(m.suitsWeapons)}>
              <DeskButton
                desk={desk}
                label={t(m.add)}
                on={skill.id}
                disabled={isFull}
                onClick={() => set([...ids, skill.id])}
              />
            </SkillRow>
          ))}
        </ul>
      </details>
    </DeskSection>
  );
}
