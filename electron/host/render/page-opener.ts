import { Refusal } from '@sequoia/sdk';

export interface OpenPage {
  /** Resolves, with the cause, if its engine ends or fails to load it. */
  lost: Promise<string>;
  close(): Promise<void>;
}

/** Loads an address where nobody sees it. The address holds a token, so it must stay off command lines. */
export type PageOpener = (address: string, gently: boolean) => Promise<OpenPage>;

/** This machine has nothing that could draw the pictures. */
export class NoBrowser extends Refusal {}
