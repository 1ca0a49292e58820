import type { ReactNode } from "react";
import type { OwnList } from "@/lib/client/fairness/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading } from "../ui/notice.tsx";

interface OwnListViewProps<Item> {
  list: OwnList<Item>;
  empty: string;
  shows?(item: Item): boolean;
  children(items: Item[]): ReactNode;
}

/** A list that grows a page at a time, with its loading, empty and error states. */
export function OwnListView<Item>({ list, empty, shows = () => true, children }: OwnListViewProps<Item>): ReactNode {
  const t = useTranslate();
  const items = list.data?.pages.flatMap((page) => page.items.filter(shows));
  return (
    <>
      {items && items.length > 0 && children(items)}
      {items?.length === 0 && !list.hasNextPage && <p className="text-[13px] text-mute">{empty}</p>}
      {list.isPending && <Loading />}
      <ErrorNotice error={list.error} />
      {list.isLoadingError && <Button onClick={() => list.refetch()}>{t(frameMessages.retry)}</Button>}
      {list.hasNextPage && (
        <Button disabled={list.isFetching} onClick={() => list.fetchNextPage()}>
          {t(m.showMore)}
        </Button>
      )}
    </>
  );
}
