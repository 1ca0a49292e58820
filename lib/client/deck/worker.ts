import { expose } from "comlink";
import { type Advice, type AdviceRequest, advise } from "../../game/systems/adviser/advise.ts";

function adviseWithProgress(request: AdviceRequest, onPercent: (percent: number) => void): Advice {
  const steps = advise(request);
  for (let told = 0; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    const percent = Math.floor(step.value * 100);
    if (percent > told) onPercent(percent);
    told = percent;
  }
}
export type AdviserWork = typeof adviseWithProgress;

expose(adviseWithProgress);
