/** The last characters of an export, which occur nowhere else in it. A file that lacks them was cut short. */
export const EXPORT_END = "\n}}\n";
