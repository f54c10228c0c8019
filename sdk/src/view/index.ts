/** The contracts of a plugin's view entry, which runs in windows. */

export type { Animator } from './animator';
export { applyPlace } from './apply-place';
export type { Encoder, EncoderContext, Encoding } from './encoder';
export type { Decoder, GltfPlugin, MediaAccess, ModelScene } from './media';
export type { Overlay, OverlayContext } from './overlay';
export type { PaintContext, Painter } from './painter';
export type { CaptureDevices, Drag, PanelPlace, PanelProps, WindowKit, WindowSelection } from './panel';
export type { Presenter, PresenterContext } from './presenter';
export type { Sound, SoundContext, SoundSpan } from './sound';
export type { VideoFile, VideoPlayers, VideoPosition } from './video';
export { defineView, type ViewBuilder } from './view-builder';
export type { ViewCommand, ViewContext } from './view-command';
export { ViewStore } from './view-store';
