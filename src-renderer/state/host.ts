import type { Host } from '#contract/host.ts';

export const host = (window as unknown as { host: Host }).host;
