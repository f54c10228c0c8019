/** What the host and the windows share. Plugins can't import it, and it may change in any release. */
export { cutList, cutTrack, findRig, type Rig, shotNumbers } from './cuts/cut-list';
export { listedCuts } from './cuts/listed-cuts';
export { songWarnings, type Warning } from './cuts/warnings';
export { cueOf } from './device/cue-of';
export { canSend, DRIVER_STATUSES } from './device/status';
export { Composer } from './evaluate/composer';
export type { OneShot } from './evaluate/one-shots';
export type { TemplateCall } from './evaluate/track-report';
export { type Format, type FormatTable, formatsOf, PLUGIN_QUESTION } from './exchange/formats';
export { type Answers, type PutQuestion, Questions } from './exchange/questions';
export { runDescriber, runExporter, runImporter } from './exchange/run-formats';
export { NAMED_KEYS, spellKey, US_PUNCTUATION } from './keymap/key-spelling';
export * from './keymap/keymap';
export { LtcDecoder, type LtcFrame } from './ltc/decoder';
export { LtcEncoder, ltcTimebase } from './ltc/encoder';
export { labelText } from './ltc/word';
export { gltfIndex } from './media/companions';
export * from './media/file-kinds';
export { pack, unpack } from './media/pack';
export { type FileContents, type Readings, unreadable } from './media/readings';
export { ReadingsFollower } from './media/readings-follower';
export { runReaders } from './media/run-readers';
export { addableTypes, ownTrackTypes, trackTypesFor } from './model/addable';
export { mentions } from './model/mentions';
export { outlineOf } from './model/outline';
export { refuseUnlessJson } from './model/plain-json';
export { type BadFiles, dataProblem, objectProblem, sectionProblems, surroundingsOf } from './model/problems';
export { idsAt, referencesOf } from './model/references';
export { isRelevant, type Relevance } from './model/relevance';
export { sameJson } from './model/same-json';
export { carryIndexes, patchedShow, type SectionChange, sectionChanges } from './model/section-changes';
export { addSection, clearRange, clipSection, healSeam, splitSection } from './model/section-edits';
export { byStart, SectionIndex } from './model/section-index';
export { activeTakeOf, allTracks, type Item, playingTracks, songBeside } from './model/show';
export { nestPlan } from './nest/nest-plan';
export { nestsOf } from './nest/nests';
export { objectsIn } from './nest/objects-in';
export { recastBinding } from './nest/recast';
export type { Stretch } from './nest/stretch';
export { checkedCommand } from './plugin/checked-command';
export type { Command, CommandInfo, KeyBinding, Suggestion } from './plugin/command';
export { type EntryFactory, FACTORY_PARAMETERS, Linker, type Runtime, SHARED_MODULES } from './plugin/linker';
export { Hang, pluginCalls, pluginOf } from './plugin/plugin-calls';
export { PluginReports } from './plugin/plugin-reports';
export { goesOn, Registry, unusable } from './plugin/registry';
export { titleOf, watchMethods } from './plugin/staging-builder';
export type { Choice, ItemType } from './plugin/types';
export {
  checkPacked,
  isLiveKey,
  liveKey,
  SampleStream,
  type StreamSource,
  sampleAfter,
} from './record/stream';
export type { StreamFile } from './record/stream-recorder';
export { RecordReader, RecordWriter } from './record/stream-records';
export { StreamReplica } from './record/stream-replica';
export {
  buildTakeRecorders,
  closeRecording,
  closeRecordings,
  copyTakeRange,
  recordableTake,
  type TakeRecorder,
} from './record/take-recorder';
export { messageOf } from './refusal';
export * from './rewind/reel';
export * from './rewind/tape';
export { RATE_CHOICES, RATES, timebaseName, timebaseNamed } from './time/named-rates';
export { allowsDropFrame, isExactRate, rateName } from './time/rate';
export { parseDuration, parseOffset, parseTime, timecodeAt } from './time/song-time';
export { tempoAt } from './time/tempo';
export { clampTicks, ZERO } from './time/ticks';
export { type Anchor, type Instant, instantAt, loopAhead, playheadAt, retraced } from './transport/anchor';
export { type ClockSource, SteppedClock } from './transport/clock';
export { Player } from './transport/player';
export { LONGEST_LATENCY, Transport } from './transport/transport';
export type * from './wire/chase';
export * from './wire/crew';
export * from './wire/devices';
export * from './wire/exchange';
export type * from './wire/ltc-output';
export * from './wire/messages';
export type * from './wire/osc';
export type * from './wire/packing';
export * from './wire/plugins';
export type * from './wire/preflight';
export type * from './wire/readings';
export * from './wire/render';
export type * from './wire/sharing';
export type { FileRequest, MenuState, ShellBridge } from './wire/shell-bridge';
export * from './wire/streams';
export type * from './wire/studio';
