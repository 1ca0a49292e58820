// For what the game can do without, such as preferences and caches: storage that is full or blocked is no error.

type Area = "localStorage" | "sessionStorage";

export function readOptional(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

export function writeOptional(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // It lasts for this visit only.
  }
}
