import type { EventOf, GameEvent } from "./definition.ts";

export function eventsOf<Type extends GameEvent["type"]>(events: readonly GameEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}
