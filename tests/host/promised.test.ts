// `promised/` has what programs written against a release rely on. Add to it at each release, and never take away.
// `!` marks what was already required, `=` a flag that takes a value, and `a|b` the values that were accepted.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { program } from '../../electron/cli/program';
import { cleanUp, type Host, serve } from '../support/host';
import { smallShow } from './small-show';

const promised = (name) =>
  readFileSync(new URL(`promised/${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '));

function parsed(word) {
  const [name, values] = word.replace(/!$/, '').split('=');
  return { name, values: values?.split('|').filter(Boolean), required: word.endsWith('!') };
}

/** What would stop a call that was right before. Each side is a list of `{ name, values, required }`. */
function breaches(owner, before, now) {
  const lost = before.flatMap(({ name, values }) => {
    const found = now.find((one) => one.name === name);
    if (!found) return `${name} is gone`;
    const refused = found.values?.length ? values?.filter((one) => !found.values.includes(one)) : [];
    return refused?.map((one) => `${name} no longer takes ${one}`) ?? [];
  });
  const demanded = now
    .filter(({ name, required }) => required && !before.some((one) => one.name === name && one.required))
    .map(({ name }) => `${name} has become required`);
  return [...lost, ...demanded].map((breach) => `${owner}: ${breach}`);
}

let host: Host;
beforeAll(async () => {
  host = await serve(smallShow());
});
afterAll(cleanUp);

test('each command still takes its arguments, in the order that OSC gives them', async () => {
  const commands = await host.get('/api/commands');
  const found = promised('commands').flatMap(([id, ...words]) => {
    const args = commands.find((one) => one.id === id)?.args;
    if (!args) return `${id} is gone`;
    const before = words.map(parsed);
    const now = Object.entries(args.properties ?? {}).map(([name, schema]) => ({
      name,
      values: schema.enum?.map(String),
      required: args.required?.includes(name),
    }));
    const moved = before.filter(({ name }, i) => now[i]?.name !== name);
    return [...breaches(id, before, now), ...moved.map(({ name }) => `${id}: ${name} has left its place`)];
  });
  expect(found).toEqual([]);
});

test('the command line still takes each command, operand and flag', () => {
  const found = promised('command-line').flatMap(([, ...words]) => {
    const path = words.filter((word) => /^\w/.test(word));
    const owner = ['sequoia', ...path].join(' ');
    const command = path.reduce((above, name) => above?.commands.find((one) => one.name() === name), program);
    if (!command) return `${owner} is gone`;
    const flag = (name, takesValue) => name + (takesValue ? ' VALUE' : '');
    const before = [
      ...words
        .filter((word) => /^[[<]/.test(word))
        .map((word, i) => parsed(`#${i}${word[0] === '<' ? '!' : ''}`)),
      ...words
        .filter((word) => word.startsWith('--'))
        .map(parsed)
        .map((one) => ({ ...one, name: flag(one.name, one.values) })),
    ];
    const now = [
      ...command.registeredArguments.map(({ required }, i) => ({ name: `#${i}`, required })),
      ...command.options.map(({ long, required, argChoices, mandatory }) => ({
        name: flag(long, required),
        values: argChoices,
        required: mandatory,
      })),
    ];
    return breaches(owner, before, now);
  });
  expect(found).toEqual([]);
});

test.each(promised('routes'))('%s %s still answers with its fields', async (method, path, ...fields) => {
  const response = await fetch(host.url + path, {
    method,
    headers: { Authorization: `Bearer ${host.token}` },
  });
  expect(response.status).toBe(200);
  const text = await response.text();
  for (const field of fields) expect(JSON.parse(text)).toHaveProperty(field);
});
