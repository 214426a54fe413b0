// Pictures for paper come from the real labs: each step is set up in turn, out of sight, while free play is parked.
import type { Experiment } from '#contract/experiment.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { LABS } from '#renderer/labs/labs.ts';
import { appearance } from '#renderer/state/appearance.svelte.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { startTimeline } from '#renderer/state/timeline.ts';
import { worker } from '#renderer/state/worker.ts';
import './lab-pictures.css';
import type { SheetKind, SheetStep } from './sheet.ts';

/** A size is measured in one frame and drawn in the next, and a reply may lead to another call. */
const QUIET_FRAMES = 4;

let latestJob: AbortController | undefined;

work.beforeReplace(() => latestJob?.abort());

/** A worksheet shows the lab as a step begins, and a key as it ends. Aborting `job` gives free play back at once. */
export async function addPictures(
  steps: SheetStep[],
  kind: SheetKind,
  job: AbortController,
  onStep: (number: number) => void,
): Promise<void> {
  work.returnToFreePlay();
  const { signal } = (latestJob = job);
  const [{ takePicture }] = await Promise.all([
    import('#renderer/classroom/picture.ts'),
    import('#renderer/charts/ChartCanvas.svelte'),
    ...steps.map(({ step }) => LABS[step.start.lab].load()),
  ]);
  if (signal.aborted) return;
  const lab = document.querySelector('main > [role="tabpanel"]') as HTMLElement;
  const giveBack = borrow(lab);
  signal.addEventListener('abort', giveBack);
  /** By what the lab shows. A lesson's steps are the same for every name. */
  const taken = new Map<string, HTMLImageElement[]>();

  async function picturesOf(experiment: Experiment, isPanelHidden: boolean): Promise<HTMLImageElement[]> {
    controls.isPanelHidden = isPanelHidden;
    session.show(startTimeline(experiment));
    work.generation++;
    await settled(lab);
    const figures = lab.querySelectorAll('figure');
    if (lab.style.getPropertyValue('--pictures') !== String(figures.length)) {
      lab.style.setProperty('--pictures', String(figures.length));
      await settled(lab);
    }
    const images: HTMLImageElement[] = [];
    for (const figure of figures) {
      if (signal.aborted) break;
      const picture = await takePicture(figure.closest<HTMLElement>('.pictured') ?? figure);
      images.push(await imageOf(picture, figure.ariaLabel ?? ''));
    }
    return images;
  }

  try {
    for (const [index, { step, worked, pictures }] of steps.entries()) {
      if (signal.aborted) return;
      onStep(index + 1);
      const isPanelHidden = kind === 'worksheet' && Boolean(step.question?.hidePanel);
      const key = JSON.stringify([worked.solved, isPanelHidden]);
      const images = taken.get(key) ?? (await picturesOf(worked.solved, isPanelHidden));
      taken.set(key, images);
      pictures.push(...(await Promise.all(images.map(loadedCopy))));
    }
  } finally {
    signal.removeEventListener('abort', giveBack);
    if (!signal.aborted) giveBack();
  }
}

/** Returns the function that undoes it. */
function borrow(lab: HTMLElement): () => void {
  work.parkFreePlay();
  controls.only = [];
  appearance.isOnPaper = lab.classList.toggle('on-paper', true);
  return () => {
    appearance.isOnPaper = lab.classList.toggle('on-paper', false);
    controls.only = undefined;
    controls.isPanelHidden = false;
    work.resumeFreePlay();
    work.generation++;
  };
}

/** Waits until the worker has answered, and nothing in the lab moves. */
async function settled(lab: HTMLElement): Promise<void> {
  let quietFrames = 0;
  const observer = new MutationObserver(() => (quietFrames = 0));
  observer.observe(lab, { subtree: true, childList: true, attributes: true, characterData: true });
  while (quietFrames < QUIET_FRAMES) {
    await new Promise(requestAnimationFrame);
    quietFrames = worker.isIdle ? quietFrames + 1 : 0;
  }
  observer.disconnect();
}

async function imageOf(blob: Blob, title: string): Promise<HTMLImageElement> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return Object.assign(new Image(), { src: reader.result, alt: title });
}

/** Printing does not wait for a picture to load. */
function loadedCopy({ src, alt }: HTMLImageElement): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise((resolve, onerror) =>
    Object.assign(image, { onload: () => resolve(image), onerror, alt, src }),
  );
}
