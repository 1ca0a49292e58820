// For what the game can do without, such as preferences and caches: storage that is full or blocked is no error.

type Area = "localStorage" | "sessionStorage";

export function readOptional(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Nothing if the text is missing or is not JSON. */
export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export function readOptionalJson(area: Area, key: string): unknown {
  return parseJson(readOptional(area, key));
}

export function writeOptional(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // It lasts for this visit only.
  }
}
