/** What the host tells windows about devices. */
export interface DevicesState {
  /** Whether drivers may send anything. */
  armed: boolean;
}
