/** Whether the chart of error against λ that is on screen is lowest at its weak end. */
export const errorChart = $state({ hasNoDip: false });
