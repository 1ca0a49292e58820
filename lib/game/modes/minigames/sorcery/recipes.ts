import type { FastRandom } from "../../../kernel/fast-random.ts";
import { at, bestOf, range } from "../../../kernel/lists.ts";

export const SORCERY_ELEMENTS = ["fire", "water", "air", "earth", "thunder", "shadow"] as const;
/** Different elements in order, as indexes into those above. */
export type SpellRecipe = readonly number[];

export const SPELL_MARKS = ["right", "elsewhere", "absent"] as const;
export type SpellMark = (typeof SPELL_MARKS)[number];

/** An attempt that failed, and how the circle answered each of its elements. */
export interface SpellNote {
  tried: SpellRecipe;
  marks: SpellMark[];
}

const NOTES_COMPARED = 6;

/** One more than the recipe needs. */
export function elementsOffered(length: number): number[] {
  return range(length + 1);
}

export function allRecipes(length: number): SpellRecipe[] {
  const extend = (recipe: SpellRecipe): SpellRecipe[] =>
    recipe.length === length
      ? [recipe]
      : elementsOffered(length).flatMap((element) => (recipe.includes(element) ? [] : extend([...recipe, element])));
  return extend([]);
}

function markOf(recipe: SpellRecipe, element: number, place: number): SpellMark {
  return recipe[place] === element ? "right" : recipe.includes(element) ? "elsewhere" : "absent";
}

export function noteOn(tried: SpellRecipe, recipe: SpellRecipe): SpellNote {
  return { tried, marks: tried.map((element, place) => markOf(recipe, element, place)) };
}

export function agrees(recipe: SpellRecipe, { tried, marks }: SpellNote): boolean {
  return tried.every((element, place) => markOf(recipe, element, place) === marks[place]);
}

/**
 * A recipe, and notes that no other agrees with. A note gives away one place at most, so they must be read together.
 * Some such note always rules out a given rival: one that repeats the rival in a place where it is wrong.
 */
export function writeRiddle(random: FastRandom, length: number): { recipe: SpellRecipe; notes: SpellNote[] } {
  const recipes = allRecipes(length);
  const recipe = random.pick(recipes);
  const hints = recipes
    .map((tried) => noteOn(tried, recipe))
    .filter(({ marks }) => marks.filter((mark) => mark === "right").length <= 1);
  const notes: SpellNote[] = [];
  let rivals = recipes.filter((other) => other !== recipe);
  while (rivals.length > 0) {
    const rival = random.pick(rivals);
    const telling = hints.filter((hint) => !agrees(rival, hint));
    const leftBy = (hint: SpellNote): SpellRecipe[] => rivals.filter((other) => agrees(other, hint));
    const compared = range(NOTES_COMPARED).map(() => random.pick(telling));
    const note = at(
      bestOf(compared, (hint) => -leftBy(hint).length),
      0,
    );
    notes.push(note);
    rivals = leftBy(note);
  }
  return { recipe, notes };
}
