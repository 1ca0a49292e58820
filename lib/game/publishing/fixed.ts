import type { Config } from "../kernel/definition.ts";
import { at } from "../kernel/lists.ts";
import { type ConfigProblem, problem } from "../kernel/problem.ts";
import { CHECKS } from "./checks.generated.ts";
import { diff } from "./diff.ts";
import type { LastingList } from "./ids.ts";

const FIXED_FIELDS = CHECKS.flatMap(({ fixedFields = {} }) => Object.entries(fixedFields)) as [LastingList, string[]][];

interface Breach {
  list: LastingList;
  index: number;
  field: string;
  had: unknown;
}

function* breaches(config: Config, published: Config): Iterable<Breach> {
  for (const [list, fields] of FIXED_FIELDS) {
    const publishedEntries = new Map<string | number, object>(published[list].map((entry) => [entry.id, entry]));
    for (const [index, entry] of config[list].entries()) {
      const own = publishedEntries.get(entry.id) ?? entry;
      for (const field of fields) {
        const [had, wanted] = [Reflect.get(own, field), Reflect.get(entry, field)];
        const breaks = typeof had === "number" ? wanted < had : diff(had, wanted).length > 0;
        if (breaks) yield { list, index, field, had };
      }
    }
  }
}

export function* checkFixed(config: Config, published: Config): Iterable<ConfigProblem> {
  for (const { list, index, field, had } of breaches(config, published)) {
    const path = [list, index, field];
    yield typeof had === "number" ? problem("only_grows", path, { min: had }) : problem("fixed_field", path);
  }
}

/** `config`, with the published value in each field that `checkFixed` would refuse. */
export function withFixedFields(config: Config, published: Config): Config {
  const kept = structuredClone(config);
  for (const { list, index, field, had } of breaches(config, published))
    Object.assign(at<object>(kept[list], index), { [field]: had });
  return kept;
}
