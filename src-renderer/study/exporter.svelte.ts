import type { ExportRequest } from '#contract/calls/study.ts';
import { exportFile } from '#renderer/files/export.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { worker } from '#renderer/state/worker.ts';

/** Makes one export at a time. It outlives the menu that started it. */
class Exporter {
  running = $state.raw<{ cancel(): void }>();

  async export(name: string, request: ExportRequest): Promise<void> {
    const making = new Promise<string | undefined>((resolve, reject) => {
      const stop = worker.start('exportText', request, {
        onReply: resolve,
        onRefusal: (message) => reject(new Error(message)),
      });
      this.running = {
        cancel() {
          stop();
          resolve(undefined);
        },
      };
    });
    const text = await messages.attempt('Could not export.', () =>
      messages.during(`Making “${name}”…`, making),
    );
    this.running = undefined;
    if (text !== undefined) await exportFile(name, text);
  }
}

export const exporter = new Exporter();
