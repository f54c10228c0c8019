/** Whether some data has an id. Looks through all of it, keys too, as there is no telling where a missing plugin keeps an id. */
export function mentions(value: unknown, id: string): boolean {
  if (typeof value !== 'object' || !value) return value === id;
  return Object.hasOwn(value, id) || Object.values(value).some((part) => mentions(part, id));
}
