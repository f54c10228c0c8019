// `promised/` has what programs written against a release rely on. Add to it, and never take away.
// `!` marks what was already required, `=` a flag that takes a value, `a|b` the values that were accepted,
// and `:a|b` the JSON types.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { program } from '../../electron/cli/program';
import { argumentsFor, commandAt } from '../../electron/host/osc/request';
import { lampShow, listener } from '../support/devices';
import { cleanUp, type Host, serve } from '../support/host';
import { eventually, playOn, stateOf } from './operator';
import { promised } from './promised/read';

function parsed(word) {
  const [typed, values] = word.replace(/!$/, '').split('=');
  const [name, types] = typed.split(':');
  const required = word.endsWith('!');
  return { name, types: types?.split('|'), values: values?.split('|').filter(Boolean), required };
}

const typesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(typesOf) ?? [schema.type ?? 'any'].flat();

const takes = (types, type) =>
  types.some((one) => one === type || one === 'any' || (one === 'number' && type === 'integer'));

/** What would stop a call that was right before. Each side is a list of `{ name, types, values, required }`. */
function breaches(owner, before, now) {
  const lost = before.flatMap(({ name, types = [], values }) => {
    const found = now.find((one) => one.name === name);
    if (!found) return `${name} is gone`;
    if (found.values?.length && !values?.length) return `${name} now takes only ${found.values}`;
    const refused = [
      ...types.filter((type) => !takes(found.types, type)),
      ...(found.values?.length ? values.filter((one) => !found.values.includes(one)) : []),
    ];
    return refused.map((one) => `${name} no longer takes ${one}`);
  });
  const demanded = now
    .filter(({ name, required }) => required && !before.some((one) => one.name === name && one.required))
    .map(({ name }) => `${name} has become required`);
  return [...lost, ...demanded].map((breach) => `${owner}: ${breach}`);
}

let host: Host;
beforeAll(async () => {
  // A device that has been sent a cue, so that the state has every field.
  host = await serve(lampShow((await listener()).port, { lamp: { 3: 'go' } }));
  await host.run('outputs.arm');
  await eventually(async () => expect((await stateOf(host)).devices[0].status).toBe('unconfirmed'));
  await playOn(host, 5);
  await eventually(async () => expect((await stateOf(host)).devices[0].sent).toBe(1));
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
      types: typesOf(schema),
      values: schema.enum?.map(String),
      required: args.required?.includes(name),
    }));
    const moved = before.filter(({ name }, i) => now[i]?.name !== name);
    return [...breaches(id, before, now), ...moved.map(({ name }) => `${id}: ${name} has left its place`)];
  });
  expect(found).toEqual([]);
});

test('each command and argument is listed with its type, so that its place is kept from now on', async () => {
  const listed = new Map(
    promised('commands').map(([id, ...words]) => [id, words.filter((word) => parsed(word).types).length]),
  );
  const unlisted = (await host.get('/api/commands')).filter(
    ({ id, args }) => listed.get(id) !== Object.keys(args.properties ?? {}).length,
  );
  expect(unlisted.map(({ id }) => id)).toEqual([]);
});

test('each command is still at its OSC address', async () => {
  const commands = await host.get('/api/commands');
  const ids = promised('commands').map(([id]) => id);
  expect(ids.map((id) => commandAt(`/sequoia/${id.replaceAll('.', '/')}`, commands)?.id)).toEqual(ids);
});

// Giving one of these a number or a boolean as its first argument would have a release run it.
test("the same commands ignore an OSC button's release", async () => {
  const commands = await host.get('/api/commands');
  const released = (command) =>
    argumentsFor(command, { address: `/sequoia/${command.id.replaceAll('.', '/')}`, values: [0] });
  const buttons = commands.filter((command) => released(command) === undefined).map(({ id }) => id);
  expect(buttons.sort()).toEqual(promised('buttons').flat());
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

test('each command and flag of the command line is listed', () => {
  const flagsOf = (command, path) => [
    ...(command.commands.length > 0 && command !== program ? [] : [path]),
    ...command.options.map(({ long }) => `${path} ${long}`),
    ...command.commands.flatMap((one) => flagsOf(one, `${path} ${one.name()}`)),
  ];
  const listed = promised('command-line').flatMap((words) => {
    const path = words.filter((word) => /^\w/.test(word)).join(' ');
    return [
      path,
      ...words.filter((word) => word.startsWith('--')).map((word) => `${path} ${parsed(word).name}`),
    ];
  });
  expect(flagsOf(program, 'sequoia').filter((one) => !listed.includes(one))).toEqual([]);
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

test.each(['/api/state', '/api/cuts'])('GET %s has no field that is not promised', async (path) => {
  const fieldsOf = (value, above = []) =>
    typeof value === 'object' && value !== null && Object.keys(value).length > 0
      ? Object.entries(Array.isArray(value) ? [value[0]] : value).flatMap(([key, one]) =>
          fieldsOf(one, [...above, key]),
        )
      : [above.join('.')];
  const [, , ...fields] = promised('routes').find((words) => words[1] === path);
  expect(fieldsOf(await host.get(path)).sort()).toEqual(fields.sort());
});

test('GET /api/commands has no field that is not promised', async () => {
  const fields = (await host.get('/api/commands')).flatMap(Object.keys);
  expect([...new Set(fields)]).toEqual(['id', 'title', 'keys', 'args']);
});
