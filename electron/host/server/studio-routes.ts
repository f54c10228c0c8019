import type { Desk } from '../desk';
import type { Route } from './route';

export function studioRoutes(_desk: Desk): Route[] {
  return [];
}
