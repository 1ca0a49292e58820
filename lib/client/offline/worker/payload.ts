const SEAM = '"])</script><script>self.__next_f.push([1,"';

/** Next cuts a page's payload into several scripts by length, so any word in it, the build id too, may be in two. */
export function withPayloadJoined(page: string): string {
  return page.replaceAll(SEAM, "");
}
