/** The text of the master that a teacher has open. It is never saved with their work, which may be passed on. */
export const desk = $state<{ master?: string }>({});

export function openDesk(master: string): void {
  desk.master = master;
}
