<!-- @component The dial's position on a chart against λ. Dragging it turns the dial. -->
<script lang="ts">
  import Cursor from '#renderer/charts/Cursor.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import type { LambdaScale } from './lambda-scale.ts';

  let {
    lambda,
    scale,
    onchange,
  }: { lambda: number; scale: LambdaScale; onchange: (lambda: number) => void } = $props();

  function onkey(key: string): boolean {
    const next = scale.afterKey(lambda, key);
    if (next !== undefined) onchange(next);
    return next !== undefined;
  }
</script>

<Cursor
  label="λ on the chart"
  position={scale.positionOf(lambda)}
  text="λ = {shortFigure(lambda)}"
  onmove={(position) => onchange(scale.lambdaAt(position))}
  {onkey}
/>
