import { onMount } from 'svelte';
import type { Command } from '#contract/commands.ts';

type Actions = Partial<Record<Command, () => void>>;

const providers = new Set<Actions>();

/** Lets the calling component answer commands from the menu and the keyboard, for as long as it is on screen. */
export function provideCommands(actions: Actions): void {
  onMount(() => {
    providers.add(actions);
    return () => providers.delete(actions);
  });
}

export function runCommand(command: Command): void {
  for (const actions of providers) actions[command]?.();
}
