import { type RefObject, useCallback, useLayoutEffect, useState } from 'react';

/** In pixels. The heading, which stays in view, is as high as a row. */
export const ROW_HEIGHT = 24;
const SPARE_ROWS = 4;

interface VisibleRows {
  first: number;
  /** One past the last. */
  end: number;
  /** How many fit. */
  page: number;
  /** Scrolls by the least that shows a row, and as many as `ahead` after it. */
  reveal(row: number, ahead?: number): void;
}

/** Which rows of a scrolling table are worth rendering. */
export function useVisibleRows(ref: RefObject<HTMLElement | null>): VisibleRows {
  const [top, setTop] = useState(0);
  const [page, setPage] = useState(1);
  useLayoutEffect(() => {
    const table = ref.current;
    if (!table) return;
    const measure = (): void => {
      setTop(Math.floor(table.scrollTop / ROW_HEIGHT));
      setPage(Math.max(1, Math.floor(table.clientHeight / ROW_HEIGHT) - 1));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(table);
    table.addEventListener('scroll', measure);
    measure();
    return () => {
      observer.disconnect();
      table.removeEventListener('scroll', measure);
    };
  }, [ref]);
  const reveal = useCallback(
    (row: number, ahead = 0): void => {
      const table = ref.current;
      if (!table || row < 0) return;
      const least = (row + ahead + 2) * ROW_HEIGHT - table.clientHeight;
      table.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(least, table.scrollTop));
      setTop(Math.floor(table.scrollTop / ROW_HEIGHT));
    },
    [ref],
  );
  return { first: Math.max(0, top - SPARE_ROWS), end: top + page + SPARE_ROWS, page, reveal };
}
