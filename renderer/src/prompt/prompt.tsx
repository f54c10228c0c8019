import { type ReactNode, useRef, useState } from 'react';
import { useApp } from '../app';
import { language } from '../language/language';
import { translate } from '../language/t';
import { useCell } from '../replica/signal';
import { Sheet } from '../sheets/sheet';
import { Chooser } from './chooser';
import './prompt.css';
import { PromptForm } from './prompt-form';
import type { PromptRequest } from './request';

function Asking({ request }: { request: PromptRequest }): ReactNode {
  const { commands } = useApp();
  const [refusal, setRefusal] = useState('');
  const { command, given, form, close } = request;
  /** A double click, or a second Enter at a busy host, must not make the edit twice. */
  const sent = useRef(false);
  const submit = async (values: object): Promise<void> => {
    if (sent.current) return;
    sent.current = true;
    const why = await commands.attempt(command.id, { ...given, ...values });
    sent.current = false;
    if (why === undefined) close(true);
    else setRefusal(why);
  };
  const title = translate(command.keys.find((key) => key.args === undefined)?.title ?? command.title);
  const [only, ...others] = Object.entries(form);
  const list = others.length === 0 ? only?.[1].choices : undefined;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a form's keys from cutting cameras
    <div onKeyDown={(event) => event.stopPropagation()}>
      <Sheet title={title} className={list ? 'palette' : 'prompt'}>
        {only && list ? (
          <Chooser
            name={title}
            initial={list.findIndex(({ value }) => value === only[1].value)}
            options={list.map(({ value, label, detail, date, named }) => {
              const when =
                date && new Date(date).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'medium' });
              const more = when ?? (detail && translate(detail));
              return {
                label: named ? label : translate(label),
                keywords: more,
                detail: more && <small>{more}</small>,
                choose: () => void submit({ [only[0]]: value }),
              };
            })}
          />
        ) : (
          <PromptForm request={request} submit={(values) => void submit(values)} />
        )}
        {refusal && (
          <p className="warning" role="alert">
            {translate(refusal)}
          </p>
        )}
      </Sheet>
    </div>
  );
}

/** The form of the command that is waiting for one. The show plays on behind it. */
export function Prompt(): ReactNode {
  const request = useCell(useApp().commands.prompt);
  return request && <Asking key={request.command.id} request={request} />;
}
