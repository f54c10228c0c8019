import { isArmed } from '@sequoia/sdk/internal';
import type { ReactNode } from 'react';
import { useApp } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import type { Row } from './rows';

export function RowHeading({ row }: { row: Row }): ReactNode {
  const { workspace, replica, engine } = useApp();
  const { object, take, fold, switches, title } = row;
  const live = replica.state.value?.live;
  const armed = Boolean(object && live && isArmed(live, object, engine.composer.registry));
  return (
    <div
      className="row-heading"
      data-kind={row.kind}
      style={{ height: row.height, paddingLeft: 2 + row.depth * 10 }}
    >
      {fold ? (
        <button
          type="button"
          className="fold"
          aria-label={`${fold.folded ? 'Unfold' : 'Fold'} ${title}`}
          onClick={() => workspace.folded.set({ ...workspace.folded.value, [fold.id]: !fold.folded })}
        >
          <Icon name={fold.folded ? 'closed' : 'open'} />
        </button>
      ) : (
        <span className="fold" />
      )}
      {row.kind === 'lane' ? (
        <CommandButton
          command="take.activate"
          args={{ binding: object?.id, take: take?.id }}
          className="row-name"
        >
          {title}
        </CommandButton>
      ) : (
        <span className={`row-name ${row.fault ? 'warning' : ''}`} title={row.fault ?? title}>
          {row.heading ? <b>{title}</b> : title}
          {row.detail && <small>{row.detail}</small>}
        </span>
      )}
      {row.recordable && (
        <CommandButton
          command="record.arm"
          args={{ binding: object?.id, armed: !armed }}
          className="arm"
          pressed={armed}
          title={`Arm ${title} for recording`}
        >
          <Icon name="record" />
        </CommandButton>
      )}
      {switches && (
        <>
          <CommandButton
            command="track.mute"
            args={{ track: switches.id }}
            pressed={switches.muted === true}
            title={`Mute ${title}`}
          >
            M
          </CommandButton>
          <CommandButton
            command="track.solo"
            args={{ track: switches.id }}
            pressed={switches.solo === true}
            title={`Solo ${title}`}
          >
            S
          </CommandButton>
        </>
      )}
    </div>
  );
}
