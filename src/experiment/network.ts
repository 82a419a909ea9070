// What Linux shows of the network at one moment. A passing command loads this too.
import { readFile } from 'node:fs/promises';

export interface Network {
  /** Each as `TCP 5432`, `UDP 8125` or the path of a Unix socket. */
  listeners: Set<string>;
  /** The TCP connections that have been made since the boot, less those that this machine accepted. */
  outgoing: number;
}

async function rowsOf(...tables: string[]): Promise<string[][]> {
  const texts = await Promise.all(tables.map((table) => readFile(`/proc/net/${table}`, 'utf8').catch(() => '')));
  return texts.flatMap((text) => text.split('\n')).map((row) => row.trim().split(/ +/));
}

export async function networkNow(): Promise<Network> {
  const [tcp, udp, unix, counters] = await Promise.all([
    rowsOf('tcp', 'tcp6'),
    rowsOf('udp', 'udp6'),
    rowsOf('unix'),
    rowsOf('snmp'),
  ]);
  const portOf = ([, address = '']: string[]): number => parseInt(address.split(':')[1] ?? '', 16);
  const [names = [], values = []] = counters.filter(([protocol]) => protocol === 'Tcp:');
  const counted = (name: string): number => Number(values[names.indexOf(name)]);
  return {
    listeners: new Set([
      ...tcp.filter((row) => row[3] === '0A').map((row) => `TCP ${portOf(row)}`),
      ...udp.map((row) => `UDP ${portOf(row)}`),
      ...unix.map((row) => row.slice(7).join(' ')),
    ]),
    outgoing: counted('ActiveOpens') - counted('AttemptFails') - counted('PassiveOpens'),
  };
}
