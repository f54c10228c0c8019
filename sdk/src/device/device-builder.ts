import type { Plugin } from '../plugin/custom-builder';
import type { BindingType } from '../plugin/types';
import type { Driver, DriverContext } from './driver';

export interface DeviceBuilder {
  /**
   * Gives each object of a binding type a driver. The type may be that of a plugin that this one builds on,
   * or the `binding` of a track type that is bound to nothing. `create` may connect and read, but not send.
   */
  registerDriver<Data, State extends object, Live>(
    binding: BindingType<Data, State, Live>,
    create: (context: DriverContext<Data, State, Live>) => Driver,
  ): void;
}

export interface Device<Handles = unknown> {
  setup(builder: DeviceBuilder, handles: Handles): void;
}

/** The default export of a device entry. `main` is the plugin's main entry, whose handles `setup` is given. */
export function defineDevice<Handles>(
  _main: Plugin<Handles>,
  setup: (builder: DeviceBuilder, handles: Handles) => void,
): Device<Handles> {
  return { setup };
}
