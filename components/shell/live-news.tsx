import type { ComponentProps, ReactNode } from "react";
import type { NewsBanner } from "../modes/live/news-banner.tsx";
import { useLazy } from "./use-lazy.ts";

/** A guest without a seat never downloads the banner. */
export function LiveNewsWatcher(props: ComponentProps<typeof NewsBanner>): ReactNode {
  const loaded = useLazy(true, () => import("../modes/live/news-banner.tsx"));
  return loaded && <loaded.NewsBanner {...props} />;
}
