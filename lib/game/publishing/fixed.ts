import { at } from "../kernel/lists.ts";
import { type ConfigProblem, problem } from "../kernel/problem.ts";
import type { Config } from "../play/config.ts";
import { diff } from "./diff.ts";

/** What players' copies were given, worn or fitted by. A number among these may still grow. */
const FIXED_FIELDS = {
  cards: ["rarity"],
  gear: ["slot"],
  itemTags: ["tagKind"],
  weapons: ["classTags", "sockets"],
  armour: ["armourSlot", "sockets"],
  weaponParts: ["partSlot", "fitsTag"],
  itemModules: ["moduleFor"],
} as const satisfies { [List in keyof Config]?: Config[List] extends (infer Entry)[] ? (keyof Entry)[] : never };
type FixedList = keyof typeof FIXED_FIELDS;

interface Breach {
  list: FixedList;
  index: number;
  field: string;
  published: unknown;
}

function* breaches(config: Config, live: Config): Iterable<Breach> {
  for (const list of Object.keys(FIXED_FIELDS) as FixedList[]) {
    const liveEntries = new Map<string | number, object>(live[list].map((entry) => [entry.id, entry]));
    for (const [index, entry] of config[list].entries()) {
      const own = liveEntries.get(entry.id) ?? entry;
      for (const field of FIXED_FIELDS[list]) {
        const [published, wanted] = [Reflect.get(own, field), Reflect.get(entry, field)];
        const breaks = typeof published === "number" ? wanted < published : diff(published, wanted).length > 0;
        if (breaks) yield { list, index, field, published };
      }
    }
  }
}

export function* checkFixed(config: Config, live: Config): Iterable<ConfigProblem> {
  for (const { list, index, field, published } of breaches(config, live)) {
    const path = [list, index, field];
    yield typeof published === "number"
      ? problem("only_grows", path, { min: published })
      : problem("fixed_field", path);
  }
}

/** `config`, with the live value in each field that `checkFixed` would refuse. */
export function withFixedFields(config: Config, live: Config): Config {
  const kept = structuredClone(config);
  for (const { list, index, field, published } of breaches(config, live))
    Object.assign(at<object>(kept[list], index), { [field]: published });
  return kept;
}
