import type { Draft } from "../../lib/game/kernel/command.ts";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import type { KitSlot } from "../../lib/game/systems/loadout/config.ts";
import { kitOf } from "../../lib/game/systems/loadout/deployment.ts";
import { editLoadout, holdings, loadoutOf, stow } from "../../lib/game/systems/loadout/storage.ts";
import { configWith, must } from "./game.ts";
import { keeper } from "./heroes.ts";

/** A rich player whose stash holds so many of each item. */
export function quartermaster(stock: Record<string, number> = {}, config = configWith()) {
  const game = keeper(config);
  /** Changes the state as a rule of the operation would. */
  function change(edit: (draft: Draft) => void) {
    const draft = { ...game, state: structuredClone(game.state), random: createRandom("loadout"), events: [] };
    edit(draft);
    game.state = JSON.parse(JSON.stringify(draft.state));
  }
  change((draft) => {
    for (const [id, count] of Object.entries(stock)) stow(editLoadout(draft), { id }, count);
  });
  const loadout = () => loadoutOf(game.state, config);
  const keyOf = (itemId: string) => must(holdings(loadout()).findLast(({ item }) => item.id === itemId)).key;
  const ask = (type: string, fields: object = {}) => game.send({ type: `loadout.${type}`, ...fields });
  /** Throws on a refusal. */
  async function does(type: string, fields: object = {}) {
    const answer = await ask(type, fields);
    if (typeof answer === "string") throw new Error(`${type}: ${answer}`);
    return answer;
  }
  return Object.assign(game, {
    change,
    loadout,
    keyOf,
    ask,
    does,
    kit: () => kitOf(game.state, config),
    on: (slot: KitSlot) => ({ slot, itemId: must(loadout().worn[slot]).id }),
    stashed: () => Object.fromEntries(loadout().stash.map(({ item, count }) => [item.id, count])),
  });
}

const named = (text: string) => ({ en: text, ko: text, ja: text, zh: text });

/** A class of weapon that the game does not ship, as staff would add it. */
export function addBow(config: Config) {
  const classTags = { majorTag: "ranged", middleTag: "cold-weapon", minorTag: "bow" };
  const { weapons, weaponStats, weaponSkills, itemTags } = config;
  itemTags.push({ id: "bow", name: named("Bow"), tagKind: "minorTag", retired: false });
  weapons.push({ ...must(weapons[0]), id: "longbow", name: named("Longbow"), itemIcon: "bow", classTags });
  weaponStats.push({ ...must(weaponStats[0]), id: "longbow", hitDamage: 40, intervalMs: 700, pierce: 3 });
  weaponSkills.push({ ...must(weaponSkills[0]), id: "volley", name: named("Volley"), classTags });
}
