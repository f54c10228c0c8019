import type { Server } from 'node:http';
import { messageOf, type SharingState, sameJson } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { newToken } from '../home';
import type { Role } from './access';
import { Phones } from './crew/phones';
import { Lan } from './lan';

/** Lets others watch the show: the tokens, LAN access, and the crew's phones. */
export class Sharing {
  readonly tokens: Record<Role, string>;
  readonly phones: Phones;
  private lan: Lan | undefined;
  private newLan: (() => Lan) | undefined;
  private sent: SharingState | undefined;

  constructor(private readonly desk: Desk) {
    this.tokens = desk.home.updateSettings().tokens;
    this.phones = new Phones(desk, this.changed);
  }

  get state(): SharingState {
    const { program, crew } = this.tokens;
    return { lan: this.lan?.addresses ?? null, tokens: { program, crew }, phones: this.phones.cameras };
  }

  /** Once the host has its port. LAN access is then as it was left. */
  async start(port: number, newServer: () => Server): Promise<void> {
    this.newLan = () => new Lan(port, newServer, this.changed);
    if (this.desk.home.readSettings().lan) await this.openLan();
  }

  async turnLanOn(): Promise<void> {
    this.keep(true);
    await this.openLan();
  }

  /** Even if the disk won't have it. */
  turnLanOff(): void {
    this.closeLan();
    try {
      this.keep(false);
    } catch (error) {
      this.desk.log.write('error', `LAN access is off only until the app starts again: ${messageOf(error)}`);
    }
  }

  changeCrewToken(): void {
    this.tokens.crew = this.desk.home.updateSettings(({ tokens }) => {
      tokens.crew = newToken();
    }).tokens.crew;
    this.phones.dropAll();
    this.changed();
  }

  close(): void {
    this.newLan = undefined;
    this.closeLan();
    this.phones.dropAll();
  }

  private keep(on: boolean): void {
    this.desk.home.updateSettings((settings) => {
      settings.lan = on;
    });
  }

  private async openLan(): Promise<void> {
    if (this.lan) return;
    this.lan = this.newLan?.();
    await this.lan?.open();
  }

  private closeLan(): void {
    this.lan?.close();
    this.lan = undefined;
    this.changed();
  }

  private readonly changed = (): void => {
    const sharing = this.state;
    if (sameJson(sharing, this.sent)) return;
    for (const { origin, problem } of sharing.lan ?? []) {
      if (problem && !this.sent?.lan?.some((known) => known.origin === origin && known.problem))
        this.desk.log.write('error', `No LAN access at ${origin}. ${problem}`);
    }
    this.sent = sharing;
    this.desk.post({ sharing });
  };
}
