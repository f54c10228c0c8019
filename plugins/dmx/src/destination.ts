import { HIGHEST, type Output } from './model';

export const ART_NET_PORT = 6454;
const SACN_PORT = 5568;

export const isArtNet = ({ protocol }: Output): boolean => protocol.startsWith('artnet');

export const portOf = (output: Output): number =>
  output.port ?? (isArtNet(output) ? ART_NET_PORT : SACN_PORT);

/** A show counts its universes from 1. This is one's number in the packets, or undefined if they have none so high. */
export function wireUniverse(output: Output, universe: number): number | undefined {
  const [first, highest] = isArtNet(output)
    ? [output.firstArtNet, HIGHEST.artNet]
    : [output.firstSacn, HIGHEST.sacn];
  const number = first + universe - 1;
  return number <= highest ? number : undefined;
}

/** What to set on the node. Many Art-Net nodes want the port-address as net, sub-net and universe. */
export function wireName(output: Output, universe: number): string {
  const number = wireUniverse(output, universe);
  if (number === undefined) return '?';
  if (!isArtNet(output)) return `sACN ${number}`;
  return `Art-Net ${number} (${number >> 8}:${(number >> 4) & 15}:${number & 15})`;
}

/** E1.31, 9.3.1. */
export const multicastGroup = (sacnUniverse: number): string =>
  `239.255.${sacnUniverse >> 8}.${sacnUniverse & 255}`;

/** The four numbers of an IPv4 address. */
export function octetsOf(text: string): number[] | undefined {
  if (!/^(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){3}$/.test(text)) return undefined;
  const octets = text.split('.').map(Number);
  return octets.every((octet) => octet <= 255) ? octets : undefined;
}

/** Why the settings name nowhere to send to, if they don't. In English, which windows translate. */
export function destinationProblem({ protocol, host, interface: from }: Output): string | undefined {
  if (protocol === 'sacn-multicast')
    return octetsOf(from) ? undefined : "For multicast, give this computer's IPv4 address as the interface";
  const [first] = octetsOf(host) ?? [];
  if (first === undefined) {
    const isName = /^[\w.-]+$/.test(host) && /[a-z]/i.test(host);
    return isName ? undefined : `"${host}" is neither an IPv4 address nor a name`;
  }
  if (host === '255.255.255.255') return protocol === 'artnet-broadcast' ? undefined : broadcastRefused(host);
  if (first === 0 || first >= 224)
    return `${host} is no node's address. For multicast, choose sACN multicast.`;
  return undefined;
}

export const broadcastRefused = (address: string): string =>
  `${address} is a broadcast address; choose Art-Net broadcast, or give one node's address`;
