import type { FastRandom } from "../../../kernel/fast-random.ts";
import { at, bestOf, range } from "../../../kernel/lists.ts";

export const SORCERY_ELEMENTS = ["fire", "water", "air", "earth", "thunder", "shadow"] as const;
/** Different elements in order, as indexes into those above. */
export type Recipe = readonly number[];

export const MARKS = ["right", "elsewhere", "absent"] as const;
export type Mark = (typeof MARKS)[number];

/** An attempt that failed, and how the circle answered each of its elements. */
export interface Note {
  tried: Recipe;
  marks: Mark[];
}

const NOTES_COMPARED = 6;

/** One more than the recipe needs. */
export function elementsOffered(length: number): number[] {
  return range(length + 1);
}

export function allRecipes(length: number): Recipe[] {
  const extend = (recipe: Recipe): Recipe[] =>
    recipe.length === length
      ? [recipe]
      : elementsOffered(length).flatMap((element) => (recipe.includes(element) ? [] : extend([...recipe, element])));
  return extend([]);
}

function markOf(recipe: Recipe, element: number, place: number): Mark {
  return recipe[place] === element ? "right" : recipe.includes(element) ? "elsewhere" : "absent";
}

export function noteOn(tried: Recipe, recipe: Recipe): Note {
  return { tried, marks: tried.map((element, place) => markOf(recipe, element, place)) };
}

export function agrees(recipe: Recipe, { tried, marks }: Note): boolean {
  return tried.every((element, place) => markOf(recipe, element, place) === marks[place]);
}

/**
 * A recipe, and notes that no other agrees with. A note gives away one place at most, so they must be read together.
 * Some such note always rules out a given rival: one that repeats the rival in a place where it is wrong.
 */
export function writeRiddle(random: FastRandom, length: number): { recipe: Recipe; notes: Note[] } {
  const recipes = allRecipes(length);
  const recipe = random.pick(recipes);
  const hints = recipes
    .map((tried) => noteOn(tried, recipe))
    .filter(({ marks }) => marks.filter((mark) => mark === "right").length <= 1);
  const notes: Note[] = [];
  let rivals = recipes.filter((other) => other !== recipe);
  while (rivals.length > 0) {
    const rival = random.pick(rivals);
    const telling = hints.filter((hint) => !agrees(rival, hint));
    const leftBy = (hint: Note): Recipe[] => rivals.filter((other) => agrees(other, hint));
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
