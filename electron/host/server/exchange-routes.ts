import type { Desk } from '../desk';
import type { Route } from './route';

export function exchangeRoutes(_desk: Desk): Route[] {
  return [];
}
