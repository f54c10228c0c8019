/** The contracts of a plugin's device entry, which runs in a worker of its own and may use Node's modules. */

export { type DeviceBuilder, defineDevice } from './device-builder';
export type { Cue, Driver, DriverContext, DriverStatus } from './driver';
export { splitOscPacket } from './osc-packet';
