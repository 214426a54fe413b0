import type { Component } from 'svelte';
import type { LabName } from '#contract/experiment.ts';
import CurveLab from './curve/CurveLab.svelte';

interface Lab {
  name: string;
  /** Only the lab that the app opens on is loaded at launch. */
  load(): { default: Component } | Promise<{ default: Component }>;
}

/** In the order of their tabs. */
export const LABS: Record<LabName, Lab> = {
  curve: { name: 'Curve', load: () => ({ default: CurveLab }) },
  geometry: { name: 'Geometry', load: () => import('./geometry/GeometryLab.svelte') },
  table: { name: 'Table', load: () => import('./table/TableLab.svelte') },
  cures: { name: 'Other cures', load: () => import('./cures/CuresLab.svelte') },
};
