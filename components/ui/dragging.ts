import {
  type Announcements,
  type DndContextProps,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";

// The library's own are in English. Keyboards and screen readers have other controls, which a status line narrates.
const silent = (): undefined => undefined;
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

/** What every `DndContext` is given. A finger holds before it drags, so that a swipe still scrolls. */
export function useDragging(): DndContextProps {
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 200, tolerance: 8 } }),
  );
  return { sensors, autoScroll: false, accessibility: { announcements } };
}
