import { type ReactNode, useEffect, useState } from 'react';
import { useApp, useStatus } from '../app';
import { CommandButton } from '../controls/command-button';
import { Icon } from '../controls/icon';
import { t } from '../language/t';
import { useCell } from '../replica/signal';

/** Whether the last form ends below the panel. The folds that follow it are not worth a change of layout. */
function isCutOff(panel: HTMLElement): boolean {
  const scroller = panel.querySelector('.scrolls');
  const last = [...panel.querySelectorAll('.scrolls > :is(fieldset, section)')].at(-1);
  if (!scroller || !last) return false;
  return last.getBoundingClientRect().bottom + scroller.scrollTop > panel.getBoundingClientRect().bottom;
}

/** Under a form that doesn't fit: the way to the staging layout, and from there the way back. */
export function MoreButton({ panel, chosen }: { panel: HTMLElement | null; chosen: boolean }): ReactNode {
  const staging = useCell(useApp().workspace.staging);
  const recording = useStatus()?.recording != null;
  const [cutOff, setCutOff] = useState(false);
  // Made afresh at each render, as an observer reports at once and the form may be another.
  useEffect(() => {
    if (!panel || !chosen) return;
    const observer = new ResizeObserver(() => setCutOff(isCutOff(panel)));
    observer.observe(panel);
    return () => observer.disconnect();
  });
  if (recording || !(staging || (chosen && cutOff))) return null;
  return (
    <CommandButton command="view.staging" className="more-form">
      {!staging && <Icon name="open" />}
      {staging ? t('Show the cameras') : t('Show more')}
    </CommandButton>
  );
}
