import { type PreferenceHook, preference } from "../preference.ts";

function onOff(key: string): PreferenceHook<boolean> {
  const useStored = preference(key, ["true", "false"]);
  return function useSwitch() {
    const [stored, store] = useStored();
    return [stored === "true", (on) => store(`${on}`)];
  };
}

export const useMusicSwitch = onOff("hero_bgm");
export const useEffectsSwitch = onOff("hero_sfx");
