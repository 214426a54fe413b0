import { readFileSync } from 'node:fs';

const REACHES_OUT =
  /^(HOST_RESOLVER_|DNS_TRANSACTION|(TCP|UDP|SOCKET)_CONNECT|URL_REQUEST_START_JOB|QUIC_SESSION$)/;

interface NetLog {
  constants: { logEventTypes: Record<string, number> };
  events: { type: number; params?: object }[];
}

/** Every look-up, outgoing connection and request in a file written by Chromium's --log-net-log. */
export function networkActivity(file: string): string[] {
  const { constants, events }: NetLog = JSON.parse(readFileSync(file, 'utf8'));
  const watched = Object.entries(constants.logEventTypes).filter(([name]) => REACHES_OUT.test(name));
  const names = new Map(watched.map(([name, type]) => [type, name]));
  return events
    .filter(({ type }) => names.has(type))
    .map(({ type, params }) => `${names.get(type)} ${JSON.stringify(params)}`);
}
