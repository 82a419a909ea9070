// A process that outlives a run, such as a database, may hold the change or what a run with the change did to it.
import { networkInterfaces } from 'node:os';
import type { CarryOver } from '../../model/observation.ts';
import type { Network } from '../network.ts';
import type { Call } from '../trace.ts';

/** Name lookups, the system's log and the display keep nothing for a project. */
const OF_THE_SYSTEM = /^(?:\/var)?\/run\/(?:nscd|systemd)\/|^\/var\/lib\/sss\/|^\/dev\/log$|\/\.X11-unix\//;
/** A resolver also connects to the first two, and sends nothing, to learn which of a host's addresses has a route. */
const LOOKUP_PORTS = [0, 9, 53];

const isLocal = (host: string): boolean =>
  /^(?:127\.|0\.0\.0\.0$|::1?$)/.test(host) ||
  Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === host));

/**
 * The first such process among those that a run called. A call that nothing answers is an outage, unless the change's
 * first run may have brought the service down. `first` is the network before and after that run.
 */
export function serviceAmong(calls: Call[], [before, after]: [Network, Network], now: Network): CarryOver[] {
  for (const { protocol, host, port, hasFailed } of calls) {
    if (OF_THE_SYSTEM.test(host) || port === 53 || (protocol === 'UDP' && LOOKUP_PORTS.includes(port))) continue;
    const isUnix = protocol === 'UNIX';
    const [file, listener] = isUnix ? [host, host] : [`${host}:${port}`, `${protocol} ${port}`];
    const isHere = isUnix || isLocal(host);
    // What the run itself started has been ended by now.
    const isAnswered = isUnix ? !hasFailed : now.listeners.has(listener);
    if (isHere && !isAnswered && before.listeners.has(listener)) return [{ route: 'service', file, found: file }];
    const isByTcp = calls.some((call) => call.host === host && call.protocol === 'TCP');
    const wasOutOfReach = isByTcp ? after.outgoing <= before.outgoing : hasFailed;
    if (isHere ? isAnswered : !wasOutOfReach) return [{ route: 'service', file }];
  }
  return [];
}
