import { useEffect } from "react";

/** Puts news before the page's title, for a player who is looking at another tab. */
export function useTabTitle(news: string | undefined): void {
  useEffect(() => {
    if (!news) return;
    const prefix = `${news} · `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, "");
    };
  }, [news]);
}
