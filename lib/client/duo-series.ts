import { useMemo } from "react";
import { createRandom, type Random } from "../game/kernel/random.ts";
import { type DuoSeries, seriesSchema } from "../game/systems/duo/series.ts";
import { preference } from "./preference.ts";
import { randomHex } from "./random.ts";
import { parseJson, readOptional } from "./storage.ts";

const KEY = "hero_duo_series";
const SEED_BYTES = 16;

const readStored = (): string => readOptional("localStorage", KEY) ?? "";
const useStored = preference<string>(KEY, [""], readStored);

export interface KeptSeries {
  /** Nothing if there is none, or if what is stored is damaged. */
  series: DuoSeries | undefined;
  keep(series: DuoSeries | undefined): void;
  /** Storage is full or blocked, so the series lasts only until the page is reloaded. */
  isUnsaved: boolean;
}

/** One series for the device, whoever is signed in. Other tabs follow it. */
export function useKeptSeries(): KeptSeries {
  const [text, store] = useStored();
  const series = useMemo(() => seriesSchema.safeParse(parseJson(text)).data, [text]);
  return {
    series,
    keep: (next) => store(next ? JSON.stringify(next) : ""),
    isUnsaved: text !== "" && text !== readStored(),
  };
}

export function seriesDice(): Random {
  return createRandom(randomHex(SEED_BYTES));
}
