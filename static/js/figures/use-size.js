// The size of an element, for a figure whose layout depends on the room that it has.

import { useLayoutEffect, useRef, useSignal } from "../../vendor/preact.js";

/** Tracks an element's width, height and font size (`em`), in pixels. Give `box` to the element as its ref. */
export function useSize() {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const size = useSignal({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize) || 16;
      size.value = { width: element.clientWidth, height: element.clientHeight, em };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { box, ...size.value };
}
