import { usePathname } from "next/navigation";
import { useEffect, useState } from "react";
import { playCue, sendCuesTo } from "@/lib/client/audio/cue.ts";
import { CLICK } from "@/lib/client/audio/scores/click.ts";
import { tuneFor } from "@/lib/client/audio/scores/tunes.ts";
import { openSpeaker, type Speaker } from "@/lib/client/audio/speaker.ts";
import { useEffectsSwitch, useMusicSwitch } from "@/lib/client/audio/switches.ts";

const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio]";
const QUIET = "[aria-disabled=true], [data-own-sound]";

function clickControl({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest(CONTROLS) && !target.closest(QUIET)) playCue(CLICK);
}

function useSpeaker(wanted: boolean): Speaker | undefined {
  const [speaker, setSpeaker] = useState<Speaker>();
  useEffect(() => {
    const opened = wanted ? openSpeaker() : undefined;
    setSpeaker(opened);
    return opened?.close;
  }, [wanted]);
  return speaker;
}

/** Plays the page's tune and the screens' cues, as far as the switches allow. */
export function SoundPlayer(): null {
  const [music] = useMusicSwitch();
  const [effects] = useEffectsSwitch();
  const speaker = useSpeaker(music || effects);
  const tune = tuneFor(usePathname());

  useEffect(() => (music ? speaker?.loop(tune) : undefined), [speaker, music, tune]);

  useEffect(() => {
    if (!speaker || !effects) return;
    sendCuesTo(speaker.play);
    window.addEventListener("click", clickControl);
    return () => {
      window.removeEventListener("click", clickControl);
      sendCuesTo(undefined);
      speaker.hush();
    };
  }, [speaker, effects]);

  return null;
}
