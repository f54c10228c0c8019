import type { WindowKit } from '@sequoia/sdk/view';
import { type ReactNode, useState } from 'react';
import { cameraOf } from '../cameras';
import type { RigTypes } from '../handles';
import { plainCut, slotKey } from '../model';
import { standbyPicture } from '../program';
import { rigIn } from '../rig-lookup';
import type { Slot } from './read-board';
import { SlotMenu } from './slot-menu';

interface Props {
  kit: WindowKit;
  types: RigTypes;
  own: Slot;
}

/** A camera that is out keeps its own picture here, so that the director sees when it is back. */
function Tile({ kit, types, own: { slot, shot, source, standIn, tally } }: Props): ReactNode {
  const { t } = kit;
  if (!shot) {
    return (
      <button type="button" className="shot-tile empty" onClick={() => kit.run('designer.open', { slot })}>
        {t('{0} · Design a shot', slotKey(slot))}
      </button>
    );
  }
  return (
    <button
      type="button"
      className="shot-tile"
      data-tally={tally}
      data-out={standIn !== undefined}
      title={t(
        '{0}, {1}. Click to cut; Shift+click to preview.',
        shot.name,
        source?.name ?? `${shot.lens} mm`,
      )}
      onClick={(event) => kit.run(event.shiftKey ? 'camera.preview' : 'camera.cut', { slot }, event)}
    >
      <kit.Thumbnail
        key={shot.id}
        picture={(world) => {
          const rig = rigIn(types, world);
          const camera = rig && cameraOf(rig.data, plainCut(shot.id), world.song.id);
          return camera ? standbyPicture(rig, camera.shot, world) : [];
        }}
      />
      <span className="shot-label">
        <b style={{ background: shot.color }}>{slotKey(slot)}</b>
        <span>{standIn ? `→ ${standIn}` : shot.name}</span>
        {!standIn && <small>{source ? (source.live ? t('live') : t('video')) : shot.lens}</small>}
      </span>
    </button>
  );
}

/** One slot of the board. Videos that are dropped on it become its picture, and that of the slots after it. */
export function SlotTile({ slots, ...props }: Props & { slots: readonly Slot[] }): ReactNode {
  const { kit, own } = props;
  const [dropping, setDropping] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the slot's menu does the same without a drag
    <div
      className="shot-slot"
      data-dropping={dropping}
      onDragOver={(event) => setDropping(event.dataTransfer.types.includes('Files'))}
      onDragLeave={() => setDropping(false)}
      onDrop={(event) => {
        setDropping(false);
        event.preventDefault();
        // The window would put them on the LED wall.
        event.stopPropagation();
        kit.run('source.drop', { slot: own.slot, files: [...event.dataTransfer.files] });
      }}
    >
      <Tile {...props} />
      <SlotMenu kit={kit} own={own} slots={slots} />
    </div>
  );
}
