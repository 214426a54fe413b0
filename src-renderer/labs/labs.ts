import type { Component } from 'svelte';
import type { LabName } from '#contract/experiment.ts';
import CuresLab from './cures/CuresLab.svelte';
import CurveLab from './curve/CurveLab.svelte';
import GeometryLab from './geometry/GeometryLab.svelte';
import TableLab from './table/TableLab.svelte';

/** In the order of their tabs. */
export const LABS: Record<LabName, { name: string; component: Component }> = {
  curve: { name: 'Curve', component: CurveLab },
  geometry: { name: 'Geometry', component: GeometryLab },
  table: { name: 'Table', component: TableLab },
  cures: { name: 'Other cures', component: CuresLab },
};
