import { type CaptureDevice, type Feed, frames, ticks, toSeconds, type World } from '@sequoia/sdk';
import type { PanelProps, WindowKit } from '@sequoia/sdk/view';
import { type ComponentType, type ReactNode, useState } from 'react';
import { inSong } from '../cameras';
import '../designer/designer-panel.css';
import { leaveField, Menu } from '../designer/fields';
import type { RigTypes, RigView } from '../handles';
import { type Shot, slotKey } from '../model';
import { standbyPicture } from '../program';
import { rigIn } from '../rig-lookup';
import { type ChosenSlot, type Place, SOURCING } from './chosen-slot';
import { deviceName, fileName, sourceName, sourceOf } from './source-of';
import './source-panel.css';

interface Shown {
  name?: string;
  color?: string;
  device?: CaptureDevice;
  video?: { name: string; seconds: number; frames: number };
}

interface FieldProps extends Shown {
  kit: WindowKit;
  place: Place;
}

const NUDGES = [-10, -1, 1, 10];

function shotAt(
  types: RigTypes,
  { bank, slot }: Place,
  world: World,
): { rig: RigView; shot: Shot } | undefined {
  const rig = rigIn(types, world);
  const shot = rig?.data.banks[bank - 1]?.shots[slot - 1];
  return rig && shot ? { rig, shot: inSong(shot, world.song.id) } : undefined;
}

function read(shot: Shot | undefined, { show, song }: World): Shown {
  const video = shot?.videos?.[song.id];
  return {
    name: shot?.name,
    color: shot?.color,
    device: shot?.device,
    video: video && {
      name: fileName(show, video.media),
      seconds: toSeconds(ticks(video.offset)),
      frames: Math.round(video.offset / frames(1, song.rate)),
    },
  };
}

function feedOf(types: RigTypes, place: Place, world: World): Feed {
  const notice = world.t('Source');
  const found = shotAt(types, place, world);
  if (!found) return { picture: [], slot: null, notice, caption: world.t('empty') };
  const { rig, shot } = found;
  const source = sourceOf(rig, shot, world.song.id);
  const caption = `${slotKey(place.slot)} ${shot.name} · ${source ? sourceName(source, world) : world.t('Virtual stage')}`;
  return { picture: standbyPicture(rig, shot, world), slot: null, notice, caption };
}

const keyOf = ({ label, number }: CaptureDevice): string => JSON.stringify({ label, number });

function DeviceField({ kit, place, device }: FieldProps): ReactNode {
  const { t } = kit;
  const { devices, problem, ask } = kit.useCaptureDevices();
  const absent = device && !devices.some((one) => keyOf(one) === keyOf(device));
  return (
    <>
      <Menu
        label={t('Capture device')}
        value={device ? keyOf(device) : ''}
        onChange={(value) =>
          kit.run('camera.setDevice', { ...place, label: null, ...JSON.parse(value || '{}') })
        }
      >
        <option value="">{devices.length > 0 || ask ? t('None') : t('None found')}</option>
        {absent && <option value={keyOf(device)}>{t('{0} (not found)', deviceName(device))}</option>}
        {devices.map((one) => (
          <option key={keyOf(one)} value={keyOf(one)}>
            {deviceName(one)}
          </option>
        ))}
      </Menu>
      {ask && (
        <button type="button" onClick={ask}>
          {t('Find devices')}
        </button>
      )}
      {problem && <span className="warning">{problem}</span>}
    </>
  );
}

/** What is typed counts once it is left, so that it is one undo step. */
function Offset({ kit, place, video }: FieldProps & Required<Pick<Shown, 'video'>>): ReactNode {
  const { t, CommandButton } = kit;
  const [typed, setTyped] = useState<string>();
  const nudge = (by: number): ReactNode => (
    <CommandButton key={by} command="source.nudge" args={{ frames: by }}>
      {by < 0 ? `−${-by}` : `+${by}`}
    </CommandButton>
  );
  return (
    <>
      <label title={t('Seconds into the video at which the song starts')}>
        {t('Offset')}
        <input
          type="number"
          step="any"
          value={typed ?? Math.round(video.seconds * 1000) / 1000}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === 'Escape') event.currentTarget.value = '';
            leaveField(event);
          }}
          onBlur={({ currentTarget: { valueAsNumber: offset } }) => {
            if (typed !== undefined && !Number.isNaN(offset))
              kit.run('camera.setVideo', { ...place, offset });
            setTyped(undefined);
          }}
        />
        <span className="source-frames">{t('s = {0} frames', video.frames)}</span>
      </label>
      {NUDGES.map(nudge)}
    </>
  );
}

function SourcePanel({ kit, types, place }: { kit: WindowKit; types: RigTypes; place: Place }): ReactNode {
  const { t, CommandButton } = kit;
  kit.useKeyContext(SOURCING);
  kit.usePreview((world) => feedOf(types, place, world));
  const shown = kit.useWorld((world) => read(shotAt(types, place, world)?.shot, world));
  const { name, color, video } = shown;
  const props = { kit, place, ...shown };
  return (
    <section className="panel designer source-panel" aria-label={t('Source')}>
      <div className="designer-row">
        <span className="shot-label">
          <b style={{ background: color ?? 'var(--dim)' }}>{slotKey(place.slot)}</b>
          <span>{name ?? t('empty')}</span>
        </span>
        <DeviceField {...props} />
        <span className="designer-note hint">
          {t('With neither a device nor a video, a slot looks at the virtual stage.')}
        </span>
        <CommandButton command="source.bank">{t('Bank from videos…')}</CommandButton>
        <CommandButton command="source.close">{t('Close')}</CommandButton>
      </div>
      <div className="designer-row">
        <span className="source-heading hint">{t('Video in this song')}</span>
        <CommandButton command="source.chooseVideo">
          <span className="source-file">{video?.name ?? t('Choose…')}</span>
        </CommandButton>
        {video ? (
          <>
            <CommandButton command="camera.removeVideo" args={place}>
              {t('Remove')}
            </CommandButton>
            <Offset {...props} video={video} />
            <span className="designer-note hint">
              {t('Pause on a clear beat, and nudge until it matches.')}
            </span>
          </>
        ) : (
          <span className="designer-note hint">{t('Or drop a video on a thumbnail.')}</span>
        )}
      </div>
    </section>
  );
}

/** Where one slot's picture comes from. While it is open, the preview monitor shows that slot. */
export function createSourcePanel(types: RigTypes, chosen: ChosenSlot): ComponentType<PanelProps> {
  return function OpenSourcePanel({ kit }: PanelProps): ReactNode {
    const place = kit.useStore(chosen);
    // Show mode has no key or button that would close it.
    if (kit.useShowMode()) return null;
    return place && <SourcePanel kit={kit} types={types} place={place} />;
  };
}
