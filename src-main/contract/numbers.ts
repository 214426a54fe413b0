import * as v from 'valibot';

type NumberSchema = v.GenericSchema<number>;

export const numberBetween = (low: number, high: number): NumberSchema =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

export const wholeBetween = (low: number, high: number): NumberSchema =>
  v.pipe(numberBetween(low, high), v.integer());
